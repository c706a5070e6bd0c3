"""A stand-in for Mem0 Platform, after its OpenAPI description."""

from uuid import uuid4

from tests.support.stand_ins.base import StandIn, find, ranked, require
from tests.support.wire import KEY

NOW = "2026-03-10T09:00:00Z"


class Mem0StandIn(StandIn):
    authorization = ("Authorization", f"Token {KEY}")
    routes = (
        ("GET", "/v1/ping/", "ping"),
        ("POST", "/v3/memories/add/", "add"),
        ("GET", "/v1/event/*/", "event"),
        ("POST", "/v3/memories/search/", "search"),
        ("POST", "/v3/memories/", "list"),
        ("PUT", "/v1/memories/*/", "update"),
        ("DELETE", "/v1/memories/*/", "delete"),
        ("GET", "/v1/entities/", "entities"),
        ("DELETE", "/v2/entities/user/*/", "delete_user"),
    )

    def __init__(self):
        super().__init__()
        self.memories, self.events, self.users = {}, {}, set()

    def store(self, user_id, text, **more):
        id = str(uuid4())
        self.users |= {user_id} - {None}
        self.memories[id] = {"id": id, "memory": text, "user_id": user_id, "metadata": None, "created_at": NOW, **more}
        return id

    def ping(self, body, params):
        return {"org_id": "org", "project_id": "project"}

    def add(self, body, params):
        require(body.get("user_id") and body["messages"])
        event_id = str(uuid4())

        def commit():
            more = {name: body.get(name) for name in ("metadata", "run_id", "expiration_date")}
            agent, said = body.get("agent_id"), [(m["role"], m["content"]) for m in body["messages"]]
            # Extraction files a fact under whoever stated it. Only a direct import gets both ids.
            both = {"agent_id": agent} if body.get("infer") is False else {}
            ids = [self.store(body["user_id"], text, **more, **both) for role, text in said if role == "user"]
            ids += [self.store(None, text, agent_id=agent, **more) for role, text in said if agent and role != "user"]
            return [{"id": id, "data": {"memory": self.memories[id]["memory"]}, "event": "ADD"} for id in ids]

        if body.get("infer") is False:
            return {"status": "SUCCEEDED", "event_id": event_id, "results": commit()}
        self.events[event_id] = {"id": event_id, "status": "PENDING", "commit": commit}
        return {"status": "PENDING", "event_id": event_id}

    def event(self, body, params, event_id):
        event = find(self.events, event_id)
        if event["status"] == "PENDING":
            event["status"] = "RUNNING"
        elif event["status"] == "RUNNING":
            event.update(status="SUCCEEDED", results=event["commit"]())
        return {name: value for name, value in event.items() if name != "commit"}

    def visible(self, body):
        return [
            memory
            for memory in self.memories.values()
            if _meets(memory, body["filters"])
            and (body.get("show_expired") or (memory.get("expiration_date") or "9") >= NOW[:10])
            and not (memory.get("replaced_by") and body.get("latest_only"))
            and (body.get("include_merged") or not memory.get("merged"))
        ]

    def search(self, body, params):
        require(1 <= body["top_k"] <= 1000)
        memories = self.visible(body)
        hits = [hit | {"score": 0.1 + 0.9 * hit["score"]} for hit in ranked(memories, "memory", body["query"])]
        # As with embeddings, a memory that shares no word with the query still scores a little.
        hits += [memory | {"score": 0.1} for memory in memories if all(hit["id"] != memory["id"] for hit in hits)]
        return {"results": [hit for hit in hits if hit["score"] >= body.get("threshold", 0.1)][: body["top_k"]]}

    def list(self, body, params):
        return _page(self.visible(body), params)

    def update(self, body, params, id):
        find(self.memories, id)["memory"] = body["text"]
        if "metadata" in body:
            self.memories[id]["metadata"] = body["metadata"]
        return self.memories[id]

    def delete(self, body, params, id):
        del self.memories[find(self.memories, id)["id"]]
        return {"message": "deleted"}

    def entities(self, body, params):
        return _page([{"id": f"e-{name}", "name": name, "type": "user"} for name in sorted(self.users)], params)

    def delete_user(self, body, params, user_id):
        require(user_id in self.users, 404)
        self.users.remove(user_id)
        self.memories = {id: memory for id, memory in self.memories.items() if memory["user_id"] != user_id}
        return {"message": "queued", "event_id": str(uuid4())}


def _meets(memory, clause):
    ((name, wanted),) = clause.items()
    if name in ("AND", "OR"):
        return (all if name == "AND" else any)(_meets(memory, inner) for inner in wanted)
    return wanted.items() <= (memory["metadata"] or {}).items() if name == "metadata" else memory.get(name) == wanted


def _page(items, params):
    page, size = int(params.get("page", 1)), int(params.get("page_size", 100))
    require(size <= 200)
    following = f"http://127.0.0.1:9/elsewhere?page={page + 1}" if page * size < len(items) else None
    return {"count": len(items), "next": following, "previous": None, "results": items[(page - 1) * size : page * size]}
