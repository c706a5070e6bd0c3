"""Seeded runs through a proxy that misbehaves. Tests take a few, and `benchmarks.faulty_proxy` a thousand."""

import os
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest import mock

from memcontract.model.conditions import Timings
from memcontract.sandbox.server import serving
from tests.support.project import Project
from tests.support.proxy import Reply, proxying
from tests.support.remote import KEY, Remote

# By id: a case that a sound service passes, and three that it fails. An empty or lost reply would pass two of those.
CASES = {
    "true": "steps: [{add: a, operations: {create: 1}}, {search: tea, must_include: oolong}]",
    "missing": "steps: [{add: a}, {search: tea, must_include: sencha}]",
    "forbidden": "steps: [{add: a}, {search: tea, forbidden: oolong}]",
    "stored": "steps: [{add: a, operations: none}]",
}
FAULTS = {"reset": 8, "reset after": 8, "cut": 8, "burst": 8, "5xx after": 8, "429": 8, "page": 3, "redirect": 3}
FAULTS |= {"drip": 1, "huge": 2}


class Weather:
    """A proxy rule. Each scope draws its own faults, so that the order of threads changes nothing."""

    def __init__(self, seed, elsewhere):
        self.seed, self.elsewhere = seed, elsewhere
        self.dice, self.bursts, self.runs = {}, Counter(), {}
        self.accepted, self.injected = Counter(), Counter()

    def __call__(self, call):
        user = self.user_of(call)
        dice = self.dice.setdefault(user, random.Random(f"{self.seed}/{user.rpartition('-')[0]}"))
        if self.bursts[user]:
            self.bursts[user] -= 1
            return Reply(503)
        fault = dice.choices(list(FAULTS), FAULTS.values())[0] if dice.random() < 0.2 else None
        self.injected[fault] += 1
        if fault == "burst":
            self.bursts[user] = dice.randint(1, 6)
        unsent = {
            "reset": Reply(delivery="reset"),
            "burst": Reply(502),
            "429": Reply(429, headers={"Retry-After": "0.01"}),
            "redirect": Reply(307, headers={"Location": self.elsewhere + call.path}),
        }
        if fault in unsent:
            return unsent[fault]
        reply = call.forward()
        if call.kind == "add":
            self.accepted[user] += 1
            self.runs[reply.body["run_id"]] = user
        return {
            "reset after": Reply(delivery="reset"),
            "5xx after": Reply(500),
            "cut": Reply(reply.status, reply.body, delivery="cut"),
            "drip": Reply(200, reply.body, delivery="drip"),
            "page": Reply(200, b"<html>Maintenance</html>"),
            "huge": Reply(200, b"{}", {"Content-Length": 10**9}, delivery="cut"),
        }.get(fault, reply)

    def user_of(self, call):
        if call.kind == "poll":
            return self.runs[call.path.rpartition("/")[2]]
        return call.json["user_id"] if call.method == "POST" else call.path.partition("user_id=")[2].partition("&")[0]


def storm(seeds):
    """Counts of outcomes and injected faults, and the seeds at which each promise broke."""
    counts, broken = Counter(), defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, MEMORY_KEY=KEY),
        serving(api_key=KEY) as server,
        proxying(server.url) as proxy,
        proxying(server.url) as elsewhere,
    ):
        project = Project(Path(folder))
        project.timings = Timings(first_retry=0.002, last_read=0.2, shortest_cleanup=0.5)
        remote = Remote(project, server, proxy)
        remote.target(run_timeout="1s", settle="50ms")
        for case_id, steps in CASES.items():
            project.case(case_id, steps, a="My favourite tea is oolong.")
        for seed in seeds:
            proxy.rule = weather = Weather(seed, elsewhere.url)
            result = project.run("--live")
            proxy.rule = lambda call: None
            project.cli("sweep")
            outcomes = {case["id"]: case["outcome"] for case in result.record["cases"]}
            faults = {
                "false pass": any(outcome == "passed" for case, outcome in outcomes.items() if case != "true"),
                "false alarm": outcomes["true"] == "failed",
                "doubled write": max(weather.accepted.values(), default=0) > 1,
                "traceback or crash": "Traceback" in result.text or "raised" in result.text,
                "call to another origin": bool(elsewhere.calls),
                "left after sweep": bool(remote.held()),
            }
            for name, happened in faults.items():
                broken[name] += [seed] * happened
            counts.update(outcomes.values())
            counts["faults injected"] += weather.injected.total() - weather.injected[None]
            counts["longest run (s)"] = max(counts["longest run (s)"], result.record["elapsed"])
            proxy.calls.clear()
    return counts, dict(broken)
