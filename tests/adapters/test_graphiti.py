"""What can be said without Graphiti. tests/heavy runs the real library."""

from contextlib import closing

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


def test_an_untested_version_is_told_and_one_that_is_too_old_is_refused(monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: True)
    monkeypatch.delenv("GRAPHITI_TELEMETRY_ENABLED", raising=False)

    def note_on(version):
        monkeypatch.setattr("importlib.metadata.version", lambda name: version)
        with closing(GraphitiAdapter(Settings())) as adapter:
            return adapter.notes()[0].text, adapter.notes()[0].warning

    assert note_on("0.31.9") == ("graphiti-core 0.31.9", False)
    assert note_on("0.32.0rc1") == ("graphiti-core 0.32.0rc1, which is outside what was tested (0.31)", True)
    with pytest.raises(UsageError, match=r"0\.11\.6 is installed, and the adapter needs 0\.18 or later"):
        note_on("0.11.6")
