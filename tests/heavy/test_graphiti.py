import socket

import pytest

from tests.support.installed import installed

pytestmark = pytest.mark.live

SUPERSEDED = """
    steps:
      - {seed: [I live in Ghent.], options: {expired_at: "2026-01-01T00:00:00Z"}}
      - seed: [I live in Porto.]
      - {search: Where do I live, must_include: [Porto], forbidden: [Ghent]}
"""


def target(options):
    return f'[targets.t]\nadapter = "graphiti"\npython = "{installed("graphiti")}"\nrun_timeout = "5m"\n{options}'


@pytest.mark.parametrize(("latest_only", "served"), [("true", False), ("false", True)])
def test_a_superseded_fact_is_served_unless_latest_only_is_set(project, scripted_model, latest_only, served):
    project.config(target(f"options.latest_only = {latest_only}"))
    project.case("moved", SUPERSEDED)
    result = project.run("--live")
    assert result.code in (0, 1) and "no hit matches" not in result.text, result.text
    assert ("matches the forbidden" in result.text) == served, result.text


def test_a_model_that_is_down_gives_no_verdict(project, scripted_model):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        project.config(target(f'options.llm.base_url = "http://127.0.0.1:{unused.getsockname()[1]}/v1"'))
        result = project.cli("doctor")
    assert (result.code, "APIConnectionError" in result.text) == (3, True), result.text
