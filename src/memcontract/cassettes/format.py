"""The text of `<id>.yaml`: the history of every sample, written to be read in a PR."""

from typing import Any

from pydantic import Field, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT
from memcontract.base.yaml_io import OneLine, dump_yaml, json_scalar, locate, parse_yaml
from memcontract.model.base import Record, digest
from memcontract.model.history import History
from memcontract.model.listings import labelled_records, restore_listings, shorten_listings
from memcontract.model.validation import check_version, explain

VERSION = 2

_HEADER = "# What the service did, as recorded by memcontract. Record again rather than edit.\n"


class Cassette(Record):
    version: int = VERSION
    adapter: str
    identity: str | None = None
    clock: int | None = None
    """When it was recorded, in seconds since 1970. It is there only if some memory shows that time."""
    fingerprint: dict[str, str]
    depends_on: dict[str, str] = Field(default_factory=dict)
    """More digests, which older cassettes lack. Only those that are there can make it stale."""
    samples: tuple[History, ...] = Field(min_length=1)
    checksum: str = ""
    """Of the data in the file that it was read from, whatever the layout."""
    altered: bool = False
    """The file's data is not what was written: git may have joined the lines of two recordings."""

    @property
    def parts(self) -> dict[str, str]:
        return self.fingerprint | self.depends_on


def dump_cassette(cassette: Cassette) -> tuple[str, str]:
    """The text, and its checksum."""
    data = cassette.model_dump(mode="json", exclude_defaults=True, exclude={"version", "checksum", "altered"})
    for sample in data["samples"]:
        shorten_listings(sample, every_write=True)
        _lay_out(sample)
    text = dump_yaml({"version": VERSION} | data)
    checksum = digest(parse_yaml(text, "", json_scalar, RECORDING_LIMIT))
    return _HEADER + text + dump_yaml({"checksum": checksum}), checksum


def _lay_out(sample: dict[str, Any]) -> None:
    """A line for each memory, and one for all the times, keeps diffs small."""

    def one_to_a_line(holder: dict[str, Any], *keys: str) -> None:
        for key in holder.keys() & keys:
            holder[key] = [OneLine(item) for item in holder[key]]

    for _, record in labelled_records(sample):
        one_to_a_line(record, "operations", "memories", "strays")
        one_to_a_line(record.get("listing", {}), "with")
    one_to_a_line(sample, "judgements", "support")
    if steps := sample.get("steps"):
        sample["elapsed"] = [step.pop("elapsed", 0) for step in steps]


def _restore_repeated_memories(sample: dict[str, Any]) -> None:
    """Format 1 wrote a memory that a later write left unchanged as its id alone."""
    listed: dict[str, Any] = {}
    for step in sample.get("steps", ()):
        if "status" in step and "memories" in step:
            step["memories"] = [listed[memory] if isinstance(memory, str) else memory for memory in step["memories"]]
            listed |= {memory["id"]: memory for memory in step["memories"]}


def parse_cassette(text: str, name: str) -> Cassette:
    data = parse_yaml(text, name, json_scalar, RECORDING_LIMIT)
    version = check_version(data, lambda: locate(text, name, ("version",)), newest=VERSION)
    try:
        written = data.pop("checksum", None)
        checksum, has_short_listings = digest(data), "listing" in text
        for sample in data["samples"]:
            if has_short_listings:
                restore_listings(sample)
            if version == 1:
                _restore_repeated_memories(sample)
            for step, elapsed in zip(sample.get("steps", ()), sample.get("elapsed", ()), strict=False):
                step["elapsed"] = elapsed
        altered = (version > 1 or written is not None) and written != checksum
        return Cassette.model_validate(data | {"checksum": checksum, "altered": altered})
    except ValidationError as error:
        problem = explain(error, Cassette)[0]
        raise UsageError(
            f"the cassette is damaged: {problem.cause}", location=locate(text, name, problem.key)
        ) from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise UsageError("the cassette is damaged, or is not one", location=Location(name)) from None
