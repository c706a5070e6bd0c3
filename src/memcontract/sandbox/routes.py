"""Answers one HTTP request. `/v1` is Engram's API, and `/sandbox` holds what that lacks."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import ValidationError

from memcontract.base.errors import Refused
from . import wire
from .service import Service
from .store import Owner, Search


@dataclass(frozen=True)
class Reply:
    status: int
    body: Any = None


def problem(status: int, detail: str, **more: Any) -> Reply:
    return Reply(status, {"title": HTTPStatus(status).phrase, "status": status, "detail": detail, **more})


_NO_MEMORY = problem(404, "memory not found")


def answer(service: Service, method: str, target: str, body: bytes) -> Reply:
    try:
        url = urlsplit(target)
    except ValueError:
        return problem(400, "the request's address is malformed")
    query = dict(parse_qsl(url.query))
    owner = wire.Scoped(user_id=query.get("user_id"), group=query.get("group")).owner
    try:
        return _route(service, [method, *map(unquote, url.path.strip("/").split("/"))], owner, body)
    except Refused as refusal:
        return problem(422, str(refusal))
    except ValidationError as error:
        errors = [
            {"location": ".".join(["body", *map(str, each["loc"])]), "message": each["msg"]} for each in error.errors()
        ]
        status = 400 if error.errors()[0]["type"] == "json_invalid" else 422
        return problem(status, "{location}: {message}".format(**errors[0]), errors=errors)


def _route(service: Service, call: list[str], owner: Owner, body: bytes) -> Reply:
    match call:
        case ["POST", "v1", "memories"]:
            return Reply(200, wire.accepted_json(service.submit(wire.AddBody.model_validate_json(body).as_write())))
        case ["GET", "v1", "runs", run_id]:
            run = service.run(run_id)
            return Reply(200, wire.run_json(run)) if run else problem(404, "run not found")
        case ["POST", "v1", "memories", "search"]:
            search = wire.SearchBody.model_validate_json(body)
            hits = service.search(search.owner, search.as_search())
            return _memories([wire.memory_json(hit.memory, hit.score) for hit in hits])
        case ["POST", "v1", "memories", "list"]:
            asked = wire.ListBody.model_validate_json(body)
            memories = service.listing(asked.owner, Search("", topics=asked.topic_filters))
            return _memories([wire.memory_json(memory) for memory in memories[: asked.limit or 20]])
        case ["GET", "v1", "memories", memory_id]:
            memory = service.get(owner, memory_id)
            return Reply(200, wire.memory_json(memory)) if memory else _NO_MEMORY
        case ["DELETE", "v1", "memories", memory_id]:
            return Reply(204) if service.delete(owner, memory_id) else _NO_MEMORY
        case ["PATCH", "sandbox", "memories", memory_id]:
            update = wire.UpdateBody.model_validate_json(body)
            return Reply(204) if service.update(update.owner, memory_id, update.content) else _NO_MEMORY
        case ["GET", "sandbox", "users"]:
            return Reply(200, {"users": service.users()})
        case ["DELETE", "sandbox", "users", user]:
            service.purge(Owner(user))
            return Reply(204)
    return problem(404, "no such route")


def _memories(memories: list[dict[str, Any]]) -> Reply:
    return Reply(200, {"memories": memories, "total": len(memories)})
