import socket
import time
from pathlib import Path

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


FACTORY = """
import os
from contextlib import AsyncExitStack

from memcontract.adapters.base import Settings
from memcontract.adapters.graphiti_setup import GraphitiOptions, open_graphiti

stack = AsyncExitStack()


async def make():
    options = GraphitiOptions(llm={"base_url": os.environ["OPENAI_BASE_URL"]})
    return await open_graphiti(options, Settings(), stack)


async def without_dates():
    graphiti = await make()
    generate = graphiti.llm_client.generate_response

    async def failing(*arguments, response_model=None, **more):
        if response_model.__name__ == "EdgeTimestamps":
            raise ConnectionResetError("the model went away")
        return await generate(*arguments, response_model=response_model, **more)

    graphiti.llm_client.generate_response = failing
    return graphiti


async def killed():
    server = (await make()).driver.client.client
    with open("left.txt", "w") as file:
        file.write(f"/proc/{server.pid}/cwd {server.redis_dir}")
    os.kill(os.getpid(), 9)


def nothing():
    pass
"""


def doctor_with(project, function):
    project.write("graph.py", FACTORY)
    project.config(target(f'options.factory = "graph:{function}"'))
    return project.cli("doctor")


@pytest.mark.parametrize(
    ("function", "code", "words"),
    [
        ("make", 0, "an added fact is listed and found"),
        ("without_dates", 3, "Graphiti went on after a failure: ConnectionResetError"),
        ("nothing", 3, "`graph:nothing` returned NoneType, and not a Graphiti"),
    ],
)
def test_a_factory(project, scripted_model, function, code, words):
    result = doctor_with(project, function)
    assert (result.code, words in result.text) == (code, True), result.text


def test_the_embedded_database_ends_with_a_worker_that_is_killed(project, scripted_model):
    assert "was killed" in doctor_with(project, "killed").text
    left, deadline = [*map(Path, project.read("left.txt").split())], time.monotonic() + 60
    while any(path.exists() for path in left) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not any(path.exists() for path in left)
