"""Promoting a second real Hindsight's settings. It has no chat model, and the gate treats it as noisy all the same."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

pytestmark = pytest.mark.live

ROOT = Path(__file__).parents[2]
CASES = ("best-match-first", "decimal-measure", "press-bed", "seat-preference")
PROMOTE = ("--target", "staging", "--against", "production", "--live", "--strict")


@pytest.fixture
def deploy(project, hindsight_url, restart_instance):
    """Writes staging's settings to its `watch` file, and starts staging with them."""
    port = urlsplit(hindsight_url).port + 14
    for folder in ("expectations", "transcripts"):
        shutil.copytree(ROOT / folder, project.root / folder)
    for file in (project.root / "expectations").iterdir():
        if file.stem not in CASES:
            file.unlink()
    project.config(f"""
        [targets.production]
        adapter = "hindsight"
        base_url = "{hindsight_url}"
        run_timeout = "5m"
        [targets.staging]
        adapter = "hindsight"
        base_url = "http://127.0.0.1:{port}"
        run_timeout = "5m"
        watch = ["staging.env"]
    """)

    def start(settings):
        project.write("staging.env", "".join(f"{key}={value}\n" for key, value in settings.items()))
        restart_instance("hindsight", port, **settings)

    return start


def test_unchanged_settings_are_promoted_and_harmful_ones_are_blocked(project, deploy):
    deploy({})
    unchanged = project.run(*PROMOTE, command="gate")
    print(unchanged.text)
    assert (unchanged.code, project.cli("verify", "record.json").code) == (0, 0)

    deploy({"HINDSIGHT_API_RETAIN_CHUNK_SIZE": "24"})  # cuts facts in two
    assert project.cli("verify", "record.json").code == 3
    harmful = project.run(*PROMOTE, command="gate")
    print(harmful.text)
    assert (harmful.code, project.cli("verify", "record.json").code) == (1, 1)
    assert "press-bed" in harmful.record["gate"]["broken"]
