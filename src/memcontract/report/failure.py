"""The story of one failed case in lines of text: what was expected, what was committed, and what came back."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import groupby

from memcontract.base.wording import counted
from memcontract.model.history import STRANGER, Memory, Operation, StepRecord
from memcontract.model.results import CaseResult, Finding, Sample, StepSummary
from memcontract.model.step import DEFAULT_USER
from memcontract.model.visibility import describe_labels
from memcontract.steps.syntax import step_type
from .text import Line, clip, line, lines, step_number

_MOST_FINDINGS = 10
_MOST_ROWS = 8
_MOST_WRITES = 6
_MOST_READS = 4
MOST_TRACEBACK_LINES = 80
_SIGNS = {"create": ("+", "green"), "update": ("~", "yellow"), "delete": ("-", "red")}
_ENDINGS = {
    "in_buffer": "held in the buffer",
    "refused": "refused",
    "failed": "the run failed",
    "running": "still running at the deadline",
    "no-match": "no memory matched",
}


def is_read(step: StepSummary) -> bool:
    kind = step_type(step.verb)
    return bool(kind.shows) and not kind.writes


def is_query(step: StepSummary) -> bool:
    return step_type(step.verb).shows in ("hits", "answer")


def step_title(step: StepSummary) -> str:
    subject = clip(step.subject, 120)
    if is_query(step):
        subject = f'"{subject}"'
    user = f" as {step.user}" if step.user != DEFAULT_USER else ""
    return f"{step.verb} {subject}".strip() + user + describe_labels(step.labels)


def ending(record: StepRecord) -> str:
    """How a write ended, unless it simply completed."""
    words = _ENDINGS.get(record.status or "", "")
    return f"{words}: {clip(_apart(record.detail)[0])}" if words and record.detail else words


def _apart(error: str) -> tuple[str, str]:
    """What went wrong, and its traceback if it has one."""
    words, start, rest = error.partition('\n  File "')
    return words, start[1:] + rest


def message_and_traceback(finding: Finding) -> tuple[str, str]:
    return _apart(finding.message) if finding.kind in ("run-failed", "crashed") else (finding.message, "")


def open_findings(sample: Sample) -> Sequence[Finding]:
    """The findings that no `pending` entry excuses; all of them, if each is excused."""
    return [finding for finding in sample.findings if not finding.excused] or sample.findings


def case_lines(case: CaseResult, sample: Sample) -> Iterator[Line]:
    findings = open_findings(sample)
    if case.ticket:
        yield line(f"Ticket: {case.ticket}", "dim")
    for place, together in groupby(findings[:_MOST_FINDINGS], lambda finding: finding.location):
        if place:
            yield line(str(place), "cyan")
            if place.text:
                yield (f"  {place.line} | ", "dim"), (clip(place.text.strip()), None)
        for finding in together:
            yield from _finding_lines(finding)
    if len(findings) > _MOST_FINDINGS:
        yield line(f"and {counted(len(findings) - _MOST_FINDINGS, 'more finding')}", "dim")
    if sample.reason:
        yield from lines(f"The case broke off: {sample.reason}" if findings else sample.reason, "yellow")
    if story := list(_story(case, sample, findings[:_MOST_FINDINGS])):
        yield line()
        yield from story


def _finding_lines(finding: Finding) -> Iterator[Line]:
    label = f"  {finding.kind} at step {step_number(finding.step, finding.part)}: "
    message, traceback = message_and_traceback(finding)
    yield (label, "bold magenta" if finding.excused else "bold red"), (clip(message, 600), None)
    yield from (line(f"  {clip(text)}", "dim") for text in traceback.splitlines()[:MOST_TRACEBACK_LINES])
    if finding.nearest:
        yield ("    nearest miss: ", "dim"), (clip(finding.nearest), None)
    if finding.excused:
        yield ("    known failure: ", "dim"), (finding.excused, None)


def _story(case: CaseResult, sample: Sample, findings: Sequence[Finding]) -> Iterator[Line]:
    """The reads that failed, and the writes that led up to them."""
    if not findings:
        return
    asked = {(step.step, step.part): step for step in case.steps}
    faulty = {(finding.step, finding.part) for finding in findings}
    records = [record for record in sample.history.steps if record.key in asked and record.key <= max(faulty)]
    reads = [r.key for r in records if is_read(asked[r.key]) and r.key in faulty][:_MOST_READS]
    writes = [r.key for r in records if not is_read(asked[r.key])]
    shown = {*reads, *writes[-_MOST_WRITES:], *faulty.intersection(writes)}
    if hidden := len(set(writes) - shown):
        yield line(f"({counted(hidden, 'earlier step')} not shown)", "dim")
    for record in records:
        if record.key in shown:
            blame = {id: f.kind for f in findings if (f.step, f.part) == record.key for id in f.memories}
            yield (f"step {step_number(*record.key)}: ", "dim"), (step_title(asked[record.key]), "bold")
            if record.key in reads:
                yield from _read_lines(record, is_query(asked[record.key]), blame)
            else:
                yield from _write_lines(record, blame)


def _pointer(id: str, blame: Mapping[str, str]) -> tuple[str, str]:
    return f"  <- {blame[id]}" if id in blame else "", "bold red"


def worth_showing(ids: Sequence[str], notable: Container[str], most: int = _MOST_ROWS) -> list[int]:
    """The positions of the first few, with the notable ones before all others."""
    return sorted(sorted(range(len(ids)), key=lambda index: ids[index] not in notable)[:most])


def _write_lines(record: StepRecord, blame: Mapping[str, str]) -> Iterator[Line]:
    if words := ending(record):
        yield line(f"  {words}", "yellow")
    operations = record.operations or ()
    for index in worth_showing([operation.id for operation in operations], blame):
        yield from _operation_lines(operations[index], blame)
    if len(operations) > _MOST_ROWS:
        yield line(f"  and {counted(len(operations) - _MOST_ROWS, 'more operation')}", "dim")
    if record.status == "completed" and not operations:
        yield line(
            "  no listing shows what was stored" if record.operations is None else "  nothing was committed", "dim"
        )
    touched = {operation.id for operation in operations}
    others = [m for m in (*(record.memories or ()), *record.strays) if m.id in blame and m.id not in touched]
    for memory in others[:_MOST_ROWS]:
        yield _memory_line("=", memory, blame)


def _operation_lines(operation: Operation, blame: Mapping[str, str]) -> Iterator[Line]:
    sign, colour = _SIGNS[operation.kind]
    text = "(no read ever showed its text)" if operation.text is None else clip(operation.text)
    yield (
        (f"  {sign} {operation.kind}d ", colour),
        (f"{operation.id} ", "dim"),
        (text, None),
        _pointer(operation.id, blame),
    )
    if operation.before is not None:
        yield line(f"    {'was':>{8 + len(operation.id)}} {clip(operation.before)}", "dim")


def _read_lines(record: StepRecord, ranked: bool, blame: Mapping[str, str]) -> Iterator[Line]:
    memories = record.memories or ()
    for index in worth_showing([memory.id for memory in memories], blame):
        yield _memory_line(f"{index + 1}." if ranked else "=", memories[index], blame)
    if len(memories) > _MOST_ROWS:
        yield line(f"  and {len(memories) - _MOST_ROWS:,} more", "dim")
    if record.memories == ():
        yield line("  nothing came back", "dim")
    for memory in record.strays[:_MOST_ROWS]:
        yield _memory_line("=", memory, blame)
    if record.answer is not None:
        yield ("  answer: ", "dim"), (clip(record.answer, 600), None)


def whose(memory: Memory) -> str:
    """Who wrote a memory, where that is not simply the user who reads it."""
    if memory.shared:
        return "shared, and not written by this case"
    writer = [f"belongs to {memory.owner.strip('()')}"] if memory.owner else []
    return ", ".join(writer + [f"{dimension} {name}" for dimension, name in memory.origin.items()])


def _memory_line(bullet: str, memory: Memory, blame: Mapping[str, str]) -> Line:
    owner = f"  ({whose(memory)})" if memory.owner or memory.origin else ""
    name, text = memory.id, clip(memory.text)
    if memory.owner == STRANGER:  # its id is the service's own, and its text only a hash
        name, text = f"id {memory.id}:", "its text is hidden, since it is not known to be a test user's"
    return (f"  {bullet} {name} ", "dim"), (text, None), (owner, "yellow"), _pointer(memory.id, blame)
