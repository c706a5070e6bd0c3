import pytest

from tests.support.print_shop import configure, write_shop


@pytest.fixture
def shop(project):
    write_shop(project)
    return project


@pytest.fixture
def stale_shop(shop):
    """`press-bed` fails, and `ink` passes."""
    configure(shop, "stale-after-correction")
    return shop
