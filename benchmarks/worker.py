"""What the worker costs: its start, and one call, beside the same function in this process."""

import resource
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from memcontract import Add, Message, Query, Scope
from memcontract.engine.connection import connect
from memcontract.suite.load import load_suite

STARTS, CALLS = 9, 2000
APP = """
{kind}def remember(user_id, messages): pass
{kind}def recall(user_id, query): return ["Likes tea", "Lives in Porto"]
"""
CONFIG = """
[targets.app]
adapter = "python"
options = {add = "app:remember", search = "app:recall", ephemeral = true}
"""


def processor_seconds() -> float:
    """Ours, and those of the workers that have ended."""
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def measure(folder: Path, kind: str) -> None:
    """The functions do nothing, so all that is measured is the worker's."""
    (folder / "app.py").write_text(APP.format(kind=kind))
    (folder / "memcontract.toml").write_text(CONFIG)
    suite, scope = load_suite(folder), Scope("memcontract-benchmark")
    add, query = Add(messages=[Message(role="user", content="I like tea.")], key="key"), Query(text="tea")
    connect(suite).close()
    before, services = processor_seconds(), []
    starts = [seconds(lambda: services.append(connect(suite))) for _ in range(STARTS)]
    for service in services:
        service.close()
    start_processor = (processor_seconds() - before) / STARTS
    print(f"{kind or 'plain '}functions")
    print(f"  start   {median(starts):.2f} s ({start_processor:.2f} s of processor); goal 0.5 s")
    for method, request in (("search", query), ("add", add)):
        before = processor_seconds()
        with connect(suite) as service:
            call = getattr(service.adapter, method)
            times = [seconds(lambda call=call, request=request: call(scope, request)) for _ in range(CALLS)]
        processor = (processor_seconds() - before - start_processor) / CALLS
        print(f"  {method:7} {median(times) * 1000:.2f} ms ({processor * 1000:.2f} ms of processor); goal 2 ms")


if __name__ == "__main__":
    for kind in ("", "async "):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), kind)
