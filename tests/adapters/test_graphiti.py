"""What can be said without Graphiti. tests/heavy runs the real library."""

import pytest

from memcontract.adapters.base import Settings
from memcontract.adapters.graphiti import GraphitiAdapter
from memcontract.base.errors import UsageError


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, r"(?s)needs `graphiti-core`, which .* lacks.*name that in `python`"),
        ({"base_url": "redis://127.0.0.1:9"}, r"options\.factory"),
        ({"options": {"factory": "app:make", "llm": {"model": "m"}}}, "no effect beside `factory`"),
    ],
)
def test_a_mistake_or_a_missing_package_is_named(settings, message):
    with pytest.raises(UsageError, match=message):
        GraphitiAdapter(Settings(**settings))
