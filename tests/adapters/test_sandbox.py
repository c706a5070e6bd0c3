import pytest

from memcontract.testing import CHECKS, check_adapter


@pytest.mark.parametrize("check", [check for check in CHECKS if check != "errors"])
def test_conformance(check):
    check_adapter(check, "sandbox", allow=["purge", "restart"], settle="50ms")
