"""Transactions on PostgreSQL, for the adapters that keep memories there. Needs psycopg."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row

from memcontract.base.errors import Problem, Refused, ServiceError, UsageError
from .base import Settings

Connection = psycopg.Connection[dict[str, Any]]

_REFUSALS = (
    errors.CheckViolation,
    errors.ProgramLimitExceeded,
    errors.StringDataRightTruncation,
    errors.UniqueViolation,
    errors.UntranslatableCharacter,
)
# A failed connection has no error code, only the server's words.
_LASTING = ("authentication failed", "no password supplied", "does not exist", "pg_hba.conf")


class Database:
    """Each transaction has a connection of its own, so a restart leaves no dead ones behind."""

    def __init__(self, settings: Settings, session: Mapping[str, str | int | float | bool]) -> None:
        try:
            self.parameters: dict[str, Any] = conninfo_to_dict((settings.base_url or "").strip())
        except psycopg.Error:
            self.parameters = {}
        if not self.parameters:
            raise UsageError("`base_url` is not a PostgreSQL address", "Write it like postgresql://user@host:5432/db.")
        if settings.api_key:
            self.parameters["password"] = settings.api_key
        self.session = session

    @property
    def address(self) -> str:
        host, port, name = (self.parameters.get(key, "") for key in ("host", "port", "dbname"))
        return f"postgresql://{host}:{port or 5432}/{name}"

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with _database_errors(), self._connect() as connection:
            self._begin(connection)
            yield connection

    def close(self) -> None:
        """No connection outlives its transaction."""

    def _connect(self) -> Connection:
        parameters: dict[str, Any] = {"connect_timeout": 10, "application_name": "memcontract"} | self.parameters
        try:
            # A prepared statement may keep a plan that the agent's own query would not get.
            return Connection.connect(row_factory=dict_row, prepare_threshold=None, **parameters)
        except psycopg.OperationalError as error:
            lasting = any(words in str(error) for words in _LASTING)
            raise ServiceError(_message(error), transient=not lasting, not_accepted=True) from None

    def _begin(self, connection: Connection) -> None:
        if self.session:
            # Until pgvector is loaded, PostgreSQL accepts any misspelling of its settings.
            connection.execute("SELECT '[1]'::vector")
        for name, value in self.session.items():
            connection.execute("SELECT set_config(%s, %s, true)", (name, str(value)))


class RolledBackDatabase(Database):
    """Everything happens in one transaction that is never committed, one call at a time."""

    def __init__(self, settings: Settings, session: Mapping[str, str | int | float | bool]) -> None:
        super().__init__(settings, session)
        self.connection: Connection | None = None
        self.turn = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.turn, _database_errors():
            connection = self.connection or self._open()
            if connection.closed:
                # A new transaction would be empty, which would look like lost memories.
                raise ServiceError("the connection was lost, and with it all that this run had written")
            with connection.transaction():
                yield connection

    def _open(self) -> Connection:
        connection = self._connect()
        try:
            connection.execute("SELECT 1")  # now that a transaction is open, `transaction()` makes only savepoints
            self._begin(connection)
        except psycopg.Error:
            connection.close()
            raise
        self.connection = connection
        return connection

    def close(self) -> None:
        if self.connection is not None:
            self.connection.close()


@contextmanager
def _database_errors() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        if isinstance(error, _REFUSALS) or (isinstance(error, psycopg.DataError) and "NUL" in str(error)):
            raise Refused(_message(error)) from None
        if isinstance(error, errors.InvalidTextRepresentation) and "type uuid" in str(error):
            remedy = "name each column of that type in `uuid_columns`"
            raise ServiceError(Problem(_message(error), remedy), not_accepted=True) from None
        if isinstance(error, errors.ForeignKeyViolation):
            remedy = "if it refers to a table of users, name that as `user_table`"
            raise ServiceError(Problem(_message(error), remedy), not_accepted=True) from None
        transient = isinstance(error, psycopg.OperationalError)
        # After an error of the server's own the transaction is undone; after a lost connection nobody knows.
        undone = error.diag.severity_nonlocalized == "ERROR"
        raise ServiceError(_message(error), transient=transient, not_accepted=undone) from None


def _message(error: psycopg.Error) -> str:
    """The first line only: the details can quote another user's row."""
    return "PostgreSQL: " + (error.diag.message_primary or str(error).partition("\n")[0])
