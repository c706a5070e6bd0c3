import unittest

import pytest

from memcontract.testing import CHECKS, check_adapter

UNCLAIMED = {"repeated-write", "errors"}


@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check):
    try:
        check_adapter(check, "sandbox", allow=["purge", "restart"], settle="50ms")
    except unittest.SkipTest as skip:  # pytest would report a lost capability as a skip
        assert check in UNCLAIMED, skip
    else:
        assert check not in UNCLAIMED
