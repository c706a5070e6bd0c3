import pytest

from memcontract.testing import CHECKS
from tests.support.conformance import applies

UNCLAIMED = {"repeated-write", "errors"}


@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check):
    assert applies(check, "sandbox", allow=["purge", "restart"], settle="50ms") == (check not in UNCLAIMED)
