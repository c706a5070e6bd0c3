import pytest

from tests.support.scripted_model import ScriptedModel


@pytest.fixture
def model(monkeypatch):
    return ScriptedModel(monkeypatch)
