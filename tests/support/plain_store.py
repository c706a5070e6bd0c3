"""An adapter over a list, whose options say how little it tells and what it gets wrong."""

import itertools
import threading
import time

from memcontract import Adapter, Capabilities, Listing, Memory, Operation, Run

ROWS = []
CALLS = []


def target(extra="", **options):
    pairs = ", ".join(f"{name} = {str(value).lower()}" for name, value in options.items())
    return f'[targets.t]\nadapter = "{__name__}:PlainStore"\nsettle = "10ms"\noptions = {{{pairs}}}\n{extra}\n'


class PlainStore(Adapter):
    def __init__(self, settings):
        super().__init__(settings)
        ROWS.clear()
        CALLS.clear()
        self.has = {"owners": True, "reports": True, "ids": True, "lists": True, "scopes": True} | dict(
            settings.options
        )
        self.numbers, self.lock = itertools.count(), threading.Lock()
        self.capabilities = Capabilities(
            consistent_reads=True,
            metadata=True,
            filters=True,
            times=True,
            options=True,
            update_metadata=True,
            global_ids=self.has["ids"],
            scopes=frozenset({"agent", "session", "team"} if self.has["scopes"] else ()),
            without=frozenset(() if self.has["lists"] else {"list", "delete", "update"}),
        )

    def store(self, scope, texts):
        with self.lock:
            rows = [
                {"id": f"row{next(self.numbers)}" if self.has["ids"] else t, "text": t, "scope": scope} for t in texts
            ]
            ROWS.extend(rows)
        operations = [Operation(kind="create", id=row["id"]) for row in rows]
        return Run(operations=operations if self.has["reports"] else None)

    def add(self, scope, request):
        CALLS.append((scope, request))
        texts = [message.content for message in request.messages]
        if not self.has.get("late"):
            return self.store(scope, texts)
        self.due = time.monotonic(), scope, texts
        return Run("running")

    def seed(self, scope, facts, key):
        CALLS.append((scope, facts))
        return self.store(scope, [fact.text for fact in facts])

    def reaches(self, scope, written, searching):
        if searching and self.has.get("leaks"):
            return True
        same = written.team_id == scope.team_id if scope.team_id else written.user_id == scope.user_id
        return same and scope.agent_id in (None, written.agent_id) and scope.session_id in (None, written.session_id)

    def read(self, scope, searching):
        if self.has.get("late") and getattr(self, "due", None) and self.due[2]:  # one more fact lands at each read
            self.store(self.due[1], [self.due[2].pop()])
        with self.lock:
            rows = [row for row in ROWS if self.reaches(scope, row["scope"], searching)]
        return [Memory(id=row["id"], text=row["text"], owner=self.owner(row, scope)) for row in rows]

    def owner(self, row, scope):
        if not self.has["owners"]:
            return None
        user_id = scope.user_id if self.has.get("echoes_reader") else row["scope"].user_id
        return user_id.strip() if self.has.get("trims") else user_id

    def search(self, scope, query):
        CALLS.append((scope, query))
        return self.read(scope, True)

    def list(self, scope):
        return Listing(self.read(scope, False))

    def update(self, scope, memory_id, text, metadata=None, options=None):
        CALLS.append((scope, {"metadata": metadata, "options": options}))
        for row in ROWS if not self.has.get("ignores_updates") else ():
            if row["id"] == memory_id:
                row["text"] = text

    def delete(self, scope, memory_id):
        with self.lock:
            ROWS[:] = [row for row in ROWS if row["id"] != memory_id or not self.reaches(scope, row["scope"], False)]

    def purge(self, scope):
        with self.lock:
            ROWS[:] = [row for row in ROWS if row["scope"].user_id != scope.user_id]
