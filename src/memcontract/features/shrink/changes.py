"""A shrunk case as changes to its files."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from memcontract.base.errors import KeyPath, Location, UsageError
from memcontract.base.files import read_text, write_atomic, write_new
from memcontract.base.wording import iso_time
from memcontract.model.case import Case
from memcontract.reduction.subset import Items, subset
from memcontract.suite.cases import build_case
from memcontract.suite.load import Suite, id_of
from memcontract.suite.yaml_editing import edited, read_data


@dataclass(frozen=True)
class Change:
    old_file: str
    old_text: str
    file: str
    text: str

    def diff(self) -> Iterator[str]:
        before, after = self.old_text.splitlines(), self.text.splitlines()
        return difflib.unified_diff(before, after, self.old_file, self.file, n=2, lineterm="")


def changes_for(suite: Suite, case: Case, kept: Items) -> list[Change]:
    """The case's file, and then its transcript: a copy, if other cases use it too."""
    if not subset(case, kept).case.conversations:
        expectations = _expectations(case, kept, None)
        build_case(case.id, expectations, None, suite.root)
        return [Change(case.file, case.source, case.file, expectations)]
    old_file = str(case.transcript_file)
    old_text = read_text(suite.root / old_file, old_file)
    if build_case(case.id, case.source, old_text, suite.root).conversations != case.conversations:
        raise UsageError("the file was changed while the case was shrunk", "Shrink it again.", Location(old_file))
    copy = _free_name(suite, case.id) if _is_shared(suite, case) else None
    transcript = _transcript(old_text, case, kept)
    expectations = _expectations(case, kept, copy)
    build_case(case.id, expectations, transcript, suite.root)
    return [
        Change(case.file, case.source, case.file, expectations),
        Change(old_file, old_text, f"transcripts/{copy}.yaml" if copy else old_file, transcript),
    ]


def save(suite: Suite, changes: list[Change]) -> list[str]:
    """In an order that leaves the case able to run after each write."""
    for change in changes:
        if read_text(suite.root / change.old_file, change.old_file) != change.old_text:
            place = Location(change.old_file)
            raise UsageError("the file was changed while the case was shrunk", "Shrink it again.", place)
    copies = {change.file: change.text for change in changes if change.file != change.old_file}
    write_new(suite.root, copies)
    rewritten = [change for change in changes if change.file not in copies and change.text != change.old_text]
    for change in rewritten:
        write_atomic(suite.root / change.file, change.text)
    return [*copies, *(change.file for change in rewritten)]


def _is_shared(suite: Suite, case: Case) -> bool:
    """A case that cannot be read may be one that shares it."""
    for other in suite.case_ids():
        try:
            if other != case.id and suite.case(other).transcript_file == case.transcript_file:
                return True
        except UsageError:
            name = str(id_of(str(case.transcript_file).removeprefix("transcripts/")))
            texts = ((suite.root / file).read_bytes() for file in suite.expectation_files[other])
            if other == name or any(name.encode() in text for text in texts):
                return True
    return False


def _free_name(suite: Suite, case_id: str) -> str:
    taken = {name.casefold() for name in suite.transcript_files}
    names = chain((case_id, f"{case_id}-shrunk"), (f"{case_id}-shrunk-{number}" for number in count(2)))
    return next(name for name in names if name.casefold() not in taken)


def _transcript(text: str, case: Case, kept: Items) -> str:
    left = subset(case, kept).case.conversations
    remove: list[KeyPath] = []
    put: dict[KeyPath, str | int] = {}
    for name, written in read_data(text)["conversations"].items():
        if name not in left:
            remove.append(("conversations", name))
            continue
        path: KeyPath = ("conversations", name) if isinstance(written, list) else ("conversations", name, "messages")
        messages = case.conversations[name].messages
        remove += [(*path, index) for index in range(len(messages)) if (name, index) not in kept]
        first = next(index for index in range(len(messages)) if (name, index) in kept)
        if (time := left[name].messages[0].at) and not messages[first].at:
            put[(*path, first, "at")] = iso_time(time)
    return edited(text, remove, put)


def _expectations(case: Case, kept: Items, transcript: str | None) -> str:
    smaller = subset(case, kept)
    steps, remove = smaller.steps, list(smaller.removed)
    data = read_data(case.source)
    put: dict[KeyPath, str | int] = {("transcript",): transcript} if transcript else {}
    for path, entry in _pending_entries(data):
        if isinstance(entry, dict) and entry.get("step"):
            if (index := int(entry["step"]) - 1) in steps:
                put[(*path, "step")] = steps.index(index) + 1
            else:
                remove.append(path)
    return edited(case.source, remove, put)


def _pending_entries(data: dict[str, Any]) -> Iterator[tuple[KeyPath, Any]]:
    holders: list[tuple[KeyPath, Any]] = [((), data)]
    holders += [(("targets", name), rule) for name, rule in (data.get("targets") or {}).items()]
    for path, holder in holders:
        pending = holder.get("pending")
        if isinstance(pending, list):
            yield from (((*path, "pending", index), entry) for index, entry in enumerate(pending))
        else:
            yield (*path, "pending"), pending
