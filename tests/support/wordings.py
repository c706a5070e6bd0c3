"""Judges one read of given memories, for the tests of wording."""

from memcontract.checks.outcome import judge
from memcontract.model.config import Target
from memcontract.model.history import History
from memcontract.suite.cases import build_case


def read_of(assertion, *memories, read="list: all", **record):
    shown = [{"text": memory} if isinstance(memory, str) else memory for memory in memories]
    steps = [{"step": 1, "memories": [{"id": f"m{at}", **memory} for at, memory in enumerate(shown)], **record}]
    lines = "\n".join(f"    {line}" for line in assertion.split("\n"))
    case = build_case("c", f"steps:\n  - {read}\n{lines}\n", None)
    return judge(case, History.model_validate({"steps": steps}), "t", Target(adapter="sandbox"))


def verdict(sample):
    return " ".join(finding.kind for finding in sample.findings) or sample.outcome
