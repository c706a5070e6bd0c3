"""Keeps a large log's conversations out of memory, in a temporary database whose file has no name."""

import pickle
import sqlite3
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Spool(Generic[Item]):
    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(
            "PRAGMA journal_mode = OFF; CREATE TABLE item (key, data); CREATE INDEX k ON item (key);"
        )

    def close(self) -> None:
        self._db.close()

    def add(self, key: str, item: Item) -> None:
        self._db.execute("INSERT INTO item VALUES (?, ?)", (key, pickle.dumps(item)))

    def size(self, key: str) -> int:
        """In bytes."""
        return int(self._db.execute("SELECT total(length(data)) FROM item WHERE key = ?", (key,)).fetchone()[0])

    def get(self, key: str) -> list[Item]:
        """In the order in which they were added."""
        rows = self._db.execute("SELECT data FROM item WHERE key = ? ORDER BY rowid", (key,))
        return [pickle.loads(data) for (data,) in rows]
