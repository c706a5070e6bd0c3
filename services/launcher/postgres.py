"""PostgreSQL with pgvector, from conda-forge."""

import os
import pwd
import signal
from pathlib import Path
from typing import Any

from launcher.service import HOST, Service, ServiceError, create_from_conda_forge, run


class Postgres(Service):
    name = "postgres"
    port_offset = 0
    packages = ("postgresql=18", "pgvector=0.8.1")
    stop_signal = signal.SIGINT  # on SIGTERM it would wait for every client to leave

    @property
    def url(self) -> str:
        return self.database_url("postgres")

    @property
    def home(self) -> Path:
        # It refuses to run as root, and the account that it runs as instead cannot enter root's home.
        return Path("/var/cache/memcontract-services/postgres") if os.geteuid() == 0 else super().home

    @property
    def data(self) -> Path:
        return self.home.with_name(f"postgres-data-{self.port}")

    def database_url(self, database: str) -> str:
        return f"postgresql://postgres@{HOST}:{self.port}/{database}"

    def process_options(self) -> dict[str, Any]:
        options = super().process_options()
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        return options

    def install(self) -> None:
        create_from_conda_forge(self.home, *self.packages)

    def prepare(self) -> None:
        if (self.data / "PG_VERSION").exists():
            return
        options = self.process_options()
        self.data.mkdir(mode=0o700, exist_ok=True)
        os.chown(self.data, options.get("user", -1), options.get("group", -1))
        settings = ("--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8")
        run(self.home / "bin/initdb", *settings, self.data, **options)

    def command(self) -> list[object]:
        address = ("-h", HOST, "-p", self.port, "-k", "")
        return [self.home / "bin/postgres", "-D", self.data, *address, "-N", 300]

    def is_ready(self) -> bool:
        try:
            self.query("CREATE EXTENSION IF NOT EXISTS vector")
        except ServiceError:
            return False
        return True

    def create_database(self, database: str) -> None:
        if database not in self.query("SELECT datname FROM pg_database").split():
            self.query(f"CREATE DATABASE {database}")

    def query(self, statement: str) -> str:
        return run(self.home / "bin/psql", "-XAt", "--command", statement, self.url)
