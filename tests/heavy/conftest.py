"""Tests that install large libraries. services/heavy-tests runs them."""

import pytest

from tests.live.conftest import service_url


@pytest.fixture
def scripted_model(monkeypatch):
    """OpenAI's clients go to scripted replies, with real embeddings."""
    url = service_url("scripted-chat")
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    monkeypatch.setenv("OPENAI_API_KEY", "unused-key")
    return url
