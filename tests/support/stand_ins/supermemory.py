"""A stand-in for Supermemory's v5 API, after the types of its SDK."""

from itertools import count

from tests.support.stand_ins.base import StandIn, find, ranked
from tests.support.wire import KEY

TIMES = {"createdAt": "2026-03-10T09:00:00Z", "updatedAt": "2026-03-10T09:00:00Z"}
STAGES = [("extracting", "dreaming"), ("done", "dreaming"), ("done", "done")]


class SupermemoryStandIn(StandIn):
    authorization = ("Authorization", f"Bearer {KEY}")
    routes = (
        ("POST", "/ns/*/document", "add"),
        ("GET", "/ns/*/document/*", "document"),
        ("POST", "/ns/*/search", "search"),
        ("POST", "/ns/*/list/memories", "list"),
        ("DELETE", "/ns/*/memories", "forget"),
        ("DELETE", "/ns/*", "delete"),
    )

    def __init__(self):
        super().__init__()
        self.namespaces, self.documents, self.numbers = {}, {}, count(1)

    def add(self, body, params, namespace):
        self.namespaces.setdefault(namespace, {})
        number = f"d{next(self.numbers)}"
        self.documents[number] = (body, [*STAGES])
        return {"id": number, "status": "queued"}

    def document(self, body, params, namespace, number):
        sent, stages = find(self.documents, number)
        status, dreaming = stages.pop(0) if len(stages) > 1 else stages[0]
        if dreaming == "done":
            for at, line in enumerate(sent["content"].splitlines()):
                flags = {"isStatic": False, "isInference": False, "isLatest": True, "isForgotten": False}
                memory = {"id": f"{number}-{at}", "memory": line, "metadata": sent.get("metadata", {}), **flags}
                self.namespaces[namespace].setdefault(memory["id"], memory | {"version": 1, "system": TIMES})
        system = {"status": status, "dreamingStatus": dreaming, **TIMES}
        return {"id": number, "type": "text", "metadata": {}, "system": system}

    def search(self, body, params, namespace):
        kept = [memory for memory in find(self.namespaces, namespace).values() if not memory["isForgotten"]]
        hits = ranked(kept, "memory", body["query"])[: body["limit"]]
        return {"results": [hit | {"similarity": hit["score"]} for hit in hits], "searchTime": 1}

    def list(self, body, params, namespace):
        memories, page, size = [*find(self.namespaces, namespace).values()], int(params["page"]), int(params["limit"])
        pagination = {"currentPage": page, "totalItems": len(memories), "totalPages": -(-len(memories) // size)}
        return {
            "documents": [],
            "chunks": [],
            "memories": memories[(page - 1) * size :][:size],
            "pagination": pagination,
        }

    def forget(self, body, params, namespace):
        for memory_id in body["ids"]:
            find(self.namespaces[namespace], memory_id)["isForgotten"] = True
        return {"count": len(body["ids"]), "errors": [], "matches": []}

    def delete(self, body, params, namespace):
        find(self.namespaces, namespace)
        del self.namespaces[namespace]
        return {}
