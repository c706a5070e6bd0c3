"""The real services. One that is missing fails its tests: a skip would look like a pass."""

import os
import socket
import subprocess
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

MANAGE = Path(__file__).parents[2] / "services" / "manage"


def service_url(name):
    url = subprocess.check_output([MANAGE, "env", name], text=True).strip().partition("=")[2]
    address = urlsplit(url)
    try:
        socket.create_connection((address.hostname, address.port), timeout=10).close()
    except OSError:
        pytest.fail(f"{name} is not running at {url}; start it with: services/manage start {name}", pytrace=False)
    return url


@pytest.fixture(scope="session")
def postgres_url():
    return service_url("postgres")


@pytest.fixture(scope="session")
def embeddings_url():
    return service_url("embeddings")


@pytest.fixture(scope="session")
def hindsight_url():
    return service_url("hindsight")


@pytest.fixture
def embeddings(embeddings_url):
    return {"base_url": embeddings_url, "model": "all-MiniLM-L6-v2"}


@pytest.fixture
def database_url(postgres_url):
    """A new database, which is dropped after the test."""
    import psycopg

    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield f"{postgres_url.rpartition('/')[0]}/{name}"
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database(database_url):
    import psycopg

    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("CREATE EXTENSION vector")
        yield connection


@contextmanager
def further_instance(kind, port, **environment):
    """Its address, and its name for services/manage."""
    name = f"{kind}@{port}"
    try:
        subprocess.run([MANAGE, "start", name], env=os.environ | environment, check=True)
        yield service_url(name), name
    finally:
        subprocess.run([MANAGE, "stop", name], check=True)


@pytest.fixture
def restart_instance():
    """restart_instance(kind, port, **environment) stops the one before; the last stops with the test."""
    with ExitStack() as running:

        def restart(kind, port, **environment):
            running.close()
            running.enter_context(further_instance(kind, port, **environment))

        yield restart


@pytest.fixture
def spare_postgres(postgres_url):
    """A server that a test may restart without disturbing Hindsight."""
    with further_instance("postgres", urlsplit(postgres_url).port + 9) as instance:
        yield instance


@pytest.fixture
def consolidating_hindsight_url(hindsight_url):
    """Hindsight with its own mock model, which is enough to make it derive observations in the background."""
    port = urlsplit(hindsight_url).port + 5
    with further_instance("hindsight", port, HINDSIGHT_API_LLM_PROVIDER="mock") as (url, _):
        yield url
