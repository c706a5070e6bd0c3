"""The text of `<id>.yaml`: the history of every sample, written to be read in a PR."""

from typing import Any

from pydantic import Field, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT
from memcontract.base.yaml_io import OneLine, dump_yaml, json_scalar, locate, parse_yaml
from memcontract.model.base import FORMAT_VERSION, Record
from memcontract.model.history import History
from memcontract.model.validation import check_version, explain

_HEADER = "# What the service did, as recorded by memcontract. Record again rather than edit.\n"


class Cassette(Record):
    version: int = FORMAT_VERSION
    adapter: str
    identity: str | None = None
    fingerprint: dict[str, str]
    depends_on: dict[str, str] = Field(default_factory=dict)
    """More digests, which older cassettes lack. Only those that are there can make it stale."""
    samples: tuple[History, ...] = Field(min_length=1)


def dump_cassette(cassette: Cassette) -> str:
    data: dict[str, Any] = {"version": FORMAT_VERSION} | cassette.model_dump(mode="json", exclude_defaults=True)
    for sample in data["samples"]:
        _shorten(sample)
    return _HEADER + dump_yaml(data)


def _shorten(sample: dict[str, Any]) -> None:
    """A memory that is listed again unchanged is written as its id. Times go on one line, to keep diffs small."""
    steps = sample.get("steps", [])
    listed: dict[str, Any] = {}
    for step in steps:
        for key in ("operations", "strays"):
            if key in step:
                step[key] = [OneLine(item) for item in step[key]]
        for index, memory in enumerate(step.get("memories", ())):
            repeated = "status" in step and listed.get(memory["id"]) == memory
            step["memories"][index] = memory["id"] if repeated else OneLine(memory)
            if "status" in step:
                listed[memory["id"]] = memory
    for key in sample.keys() & {"judgements", "support"}:
        sample[key] = [OneLine(item) for item in sample[key]]
    if steps:
        sample["elapsed"] = [step.pop("elapsed", 0) for step in steps]


def _lengthen(sample: dict[str, Any]) -> None:
    listed: dict[str, Any] = {}
    steps = sample.get("steps", ())
    for step in steps:
        if "status" in step and "memories" in step:
            step["memories"] = [listed[memory] if isinstance(memory, str) else memory for memory in step["memories"]]
            listed |= {memory["id"]: memory for memory in step["memories"]}
    for step, elapsed in zip(steps, sample.get("elapsed", ()), strict=False):
        step["elapsed"] = elapsed


def parse_cassette(text: str, name: str) -> Cassette:
    data = parse_yaml(text, name, json_scalar, RECORDING_LIMIT)
    check_version(data, lambda: locate(text, name, ("version",)))
    try:
        for sample in data["samples"]:
            _lengthen(sample)
        return Cassette.model_validate(data)
    except ValidationError as error:
        problem = explain(error, Cassette)[0]
        raise UsageError(
            f"the cassette is damaged: {problem.cause}", location=locate(text, name, problem.key)
        ) from None
    except (KeyError, TypeError, AttributeError):
        raise UsageError("the cassette is damaged, or is not one", location=Location(name)) from None
