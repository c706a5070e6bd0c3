"""The conformance kit, where a check that does not apply must not pass for a skipped test."""

import unittest

from memcontract.testing import check_adapter


def applies(check, *adapter, **target):
    """False if the adapter does not claim what the check is about. Raises if the check fails."""
    try:
        check_adapter(check, *adapter, **target)
    except unittest.SkipTest:
        return False
    return True
