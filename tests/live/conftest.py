"""The real services. One that is missing fails its tests: a skip would look like a pass."""

import socket
import subprocess
import uuid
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


@pytest.fixture
def spare_postgres(postgres_url):
    """A second server, which a test may restart without disturbing Hindsight: its address and its name."""
    name = f"postgres@{urlsplit(postgres_url).port + 9}"
    subprocess.run([MANAGE, "start", name], check=True)
    yield service_url(name), name
    subprocess.run([MANAGE, "stop", name], check=True)
