"""A stand-in for Zep's v4 API, after the types of its SDK."""

from uuid import uuid4

from memcontract.model.filters import Condition, holds
from tests.support.stand_ins.base import StandIn, find, ranked, require
from tests.support.wire import KEY


class ZepStandIn(StandIn):
    authorization = ("Authorization", f"Api-Key {KEY}")
    routes = (
        ("POST", "/users", "create_user"),
        ("POST", "/users/lookup", "lookup"),
        ("POST", "/users/list", "list_users"),
        ("DELETE", "/users/*", "delete_user"),
        ("POST", "/threads", "create_thread"),
        ("POST", "/threads/*/messages", "add_messages"),
        ("GET", "/tasks/*", "task"),
        ("POST", "/graphs/*/edges", "add_edges"),
        ("POST", "/graphs/*/edges/list", "list_edges"),
        ("POST", "/graphs/*/search/edges", "search"),
        ("PATCH", "/graphs/*/edges/*", "update"),
        ("DELETE", "/graphs/*/edges/*", "delete"),
    )

    def __init__(self):
        super().__init__()
        self.metadata = {}
        self.users, self.graphs, self.threads, self.tasks, self.replies = {}, {}, {}, {}, {}

    def answer(self, request):
        key = request.headers.get("Idempotency-Key")
        if key in self.replies:
            return self.replies[key]
        response = super().answer(request)
        if key and response.is_success:
            self.replies[key] = response
        return response

    def create_user(self, body, params=None):
        require(all(user["user_id"] != body["user_id"] for user in self.users.values()), 409)
        user = body | {"uuid": str(uuid4()), "graph_uuid": str(uuid4())}
        self.users[user["uuid"]], self.graphs[user["graph_uuid"]] = user, {}
        return user

    def lookup(self, body, params=None):
        return find({user["user_id"]: user for user in self.users.values()}, body["user_id"])

    def list_users(self, body, params):
        return _page([user for user in self.users.values() if body["search"] in user["user_id"]], params, 100)

    def delete_user(self, body, params, uuid):
        del self.graphs[find(self.users, uuid)["graph_uuid"]], self.users[uuid]
        return self.start(None, [])

    def create_thread(self, body, params):
        uuid = str(uuid4())
        self.threads[uuid] = find(self.users, body["user_uuid"])
        return {"uuid": uuid, "user_uuid": body["user_uuid"]}

    def add_messages(self, body, params, thread):
        require(len(body["messages"]) <= 30 and all(len(message["content"]) <= 4096 for message in body["messages"]))
        facts = [message["content"] for message in body["messages"] if message["role"] == "user"]
        return self.start(find(self.threads, thread)["graph_uuid"], facts)

    def add_edges(self, body, params, graph):
        find(self.graphs, graph)
        require(len(body["edges"]) <= 100)
        self.metadata |= {(graph, edge["fact"]): edge.get("metadata", {}) for edge in body["edges"]}
        return self.start(graph, [edge["fact"] for edge in body["edges"]])

    def start(self, graph, facts):
        task = {"uuid": str(uuid4()), "status": "pending"}
        self.tasks[task["uuid"]] = (task, graph, facts)
        return {"task": dict(task)}

    def task(self, body, params, uuid):
        task, graph, facts = find(self.tasks, uuid)
        if task["status"] == "processing":
            for fact in facts:
                self.store(graph, fact)
        task["status"] = {"pending": "processing", "processing": "succeeded"}.get(task["status"], task["status"])
        return task

    def store(self, graph, fact, **more):
        uuid = str(uuid4())
        self.graphs[graph][uuid] = {"uuid": uuid, "fact": fact, "graph_uuid": graph, **more}
        return uuid

    def list_edges(self, body, params, graph):
        return _page([*find(self.graphs, graph).values()], params, 100)

    def search(self, body, params, graph):
        predicates = body.get("filters", {}).get("metadata_filters", {}).get("filters", ())
        conditions = [Condition((each["property_name"],), each["operator"], each["value"]) for each in predicates]
        edges = [
            edge
            for edge in find(self.graphs, graph).values()
            if all(holds(condition, self.metadata.get((graph, edge["fact"]), {})) for condition in conditions)
        ]
        return _page(ranked(edges, "fact", body["query"]), params, 50)

    def update(self, body, params, graph, uuid):
        edge = find(find(self.graphs, graph), uuid)
        edge["fact"] = body["fact"]
        return edge

    def delete(self, body, params, graph, uuid):
        del self.graphs[graph][find(find(self.graphs, graph), uuid)["uuid"]]
        return self.start(graph, [])


def _page(items, params, most):
    start, size = int(params.get("cursor", 0)), int(params.get("page_size", 50))
    require(size <= most)
    page = {"items": items[start : start + size]} if items else {}
    return page | ({"next_cursor": str(start + size)} if start + size < len(items) else {})
