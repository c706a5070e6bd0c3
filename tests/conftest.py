import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from memcontract.model.conditions import Timings
from memcontract.sandbox.server import serving
from tests.support.project import Project
from tests.support.proxy import proxying
from tests.support.remote import KEY, TEA, Remote

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("fuzz", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    """Output must not depend on the CI system or terminal that runs the tests."""
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def project(tmp_path):
    """A suite with no cases, whose one target is the in-process sandbox."""
    project = Project(tmp_path / "suite")
    project.config()
    return project


@pytest.fixture
def serve():
    """serve(settings=None, api_key=None) starts the sandbox on loopback until the test ends."""
    with ExitStack() as servers:
        yield lambda settings=None, api_key=None: servers.enter_context(serving(settings, api_key=api_key))


@pytest.fixture
def remote(project, serve, monkeypatch):
    """`project` with one case, `tea`, and a target that reaches a served sandbox through a proxy."""
    monkeypatch.setenv("MEMORY_KEY", KEY)
    server = serve(api_key=KEY)
    with proxying(server.url) as proxy:
        remote = Remote(project, server, proxy)
        remote.target()
        project.case("tea", TEA, tea="My favourite tea is oolong.")
        yield remote


@pytest.fixture
def quick_retries(project):
    project.timings = Timings(first_retry=0.002)
