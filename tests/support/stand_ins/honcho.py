"""A stand-in for Honcho's v3 API, after the types of its SDK. Each message becomes a conclusion about its peer."""

from itertools import count

from tests.support.stand_ins.base import StandIn, find, ranked, require
from tests.support.wire import KEY

WORKSPACE = "/v3/workspaces/memcontract"
MADE = {"workspace_id": "memcontract", "created_at": "2026-03-10T09:00:00Z"}


class HonchoStandIn(StandIn):
    authorization = ("Authorization", f"Bearer {KEY}")
    routes = (
        ("POST", "/v3/workspaces", "get_or_create"),
        ("POST", f"{WORKSPACE}/peers", "get_or_create"),
        ("POST", f"{WORKSPACE}/sessions", "create_session"),
        ("POST", f"{WORKSPACE}/sessions/*/messages", "add"),
        ("DELETE", f"{WORKSPACE}/sessions/*", "delete_session"),
        ("GET", f"{WORKSPACE}/queue/status", "status"),
        ("POST", f"{WORKSPACE}/conclusions", "conclude"),
        ("POST", f"{WORKSPACE}/conclusions/list", "list"),
        ("POST", f"{WORKSPACE}/conclusions/query", "query"),
        ("DELETE", f"{WORKSPACE}/conclusions/*", "delete"),
    )

    def __init__(self):
        super().__init__()
        self.sessions, self.conclusions, self.numbers = {}, {}, count(1)

    def get_or_create(self, body, params):
        return body | MADE

    def create_session(self, body, params):
        self.sessions.setdefault(body["id"], {"pending": [], "completed": 0})
        return body | MADE | {"is_active": True}

    def add(self, body, params, session):
        require(1 <= len(body["messages"]) <= 100, 422)
        find(self.sessions, session)["pending"] += body["messages"]
        return [sent | MADE | {"id": "m", "session_id": session, "token_count": 1} for sent in body["messages"]]

    def status(self, body, params):
        queue = find(self.sessions, params["session_id"])
        pending, completed = len(queue["pending"]), queue["completed"]
        for message in queue["pending"]:
            peers = dict.fromkeys(("observer_id", "observed_id"), message["peer_id"])
            self.store(peers | {"content": message["content"], "session_id": params["session_id"]})
        queue.update(pending=[], completed=completed + pending)
        units = {"total": completed + pending, "completed": completed, "in_progress": 0, "pending": pending}
        return {f"{name}_work_units": number for name, number in units.items()}

    def store(self, conclusion):
        number = f"c{next(self.numbers)}"
        self.conclusions[number] = conclusion | MADE | {"id": number}
        return self.conclusions[number]

    def conclude(self, body, params):
        return [self.store(conclusion) for conclusion in body["conclusions"]]

    def matching(self, body):
        return [each for each in self.conclusions.values() if body["filters"].items() <= each.items()]

    def list(self, body, params):
        found, page, size = self.matching(body), int(params["page"]), int(params["size"])
        require(size <= 100, 422)
        return {"items": found[(page - 1) * size :][:size], "total": len(found), "page": page, "size": size}

    def query(self, body, params):
        return ranked(self.matching(body), "content", body["query"])[: body["top_k"]]

    def delete(self, body, params, number):
        del self.conclusions[find(self.conclusions, number)["id"]]

    def delete_session(self, body, params, session):
        find(self.sessions, session)
        del self.sessions[session]
        self.conclusions = {key: each for key, each in self.conclusions.items() if each.get("session_id") != session}
