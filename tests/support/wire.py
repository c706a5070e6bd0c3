"""Helpers for testing HTTP adapters without a socket."""

import json

import httpx

from memcontract.adapters.base import Add, Scope, Settings
from memcontract.model.transcript import Message

URL = "http://127.0.0.1:9"
KEY = "test-key-123456"
SCOPE = Scope("memcontract-case-abc123")
WRITE_KEY = "0b9f1c52-6f0e-4c1b-9d55-1f6f4b0f2a77"


def make(adapter_class, client=None, **options):
    return adapter_class(Settings(base_url=URL, api_key=KEY, options=options), client or httpx.Client())


def said(*texts, **more):
    return Add(messages=[Message(role="user", content=text) for text in texts], key=WRITE_KEY, **more)


def finish(adapter, run, scope=SCOPE):
    """Poll a stand-in, which moves a run on each time that it is asked."""
    for _ in range(5):
        if run.status == "running":
            run = adapter.poll(scope, run.id)
    return run


def texts(memories):
    return [memory.text for memory in memories]


def body(request):
    return json.loads(request.content) if request.content else None


def essence(request):
    """All of a request that the service acts on."""
    url = request.url
    return (
        request.method,
        url.raw_path.partition(b"?")[0],
        dict(url.params),
        body(request),
        request.headers["Authorization"],
    )
