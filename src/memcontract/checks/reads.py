"""Assertions on a search, a listing or an answer."""

from __future__ import annotations

from memcontract.checks.grounded import ungrounded
from memcontract.checks.memory_set import CAPPED, MemorySet, assertable
from memcontract.checks.metrics import score_search
from memcontract.checks.notes import Notes, quoted
from memcontract.checks.past import Past, UserPast
from memcontract.model.history import Memory, StepRecord
from memcontract.model.matcher import Required
from memcontract.model.steps import AnswerStep, ListStep, ReadStep, SearchStep


def check_read(notes: Notes, step: ReadStep, record: StepRecord, past: UserPast) -> None:
    memories = record.memories or ()
    reading = MemorySet(notes, memories, "hit" if isinstance(step, SearchStep) else "memory", _gap(record))
    reading.must_include(step.must_include)
    reading.forbidden(step.forbidden)
    if step.only is not None:
        reading.only(step.only)
    if step.results:
        reading.count(assertable(memories), step.results, "results", ("results",))
    if record.blind and (step.forbidden or step.only is not None or step.grounded or step.results):
        notes.doubt(
            "search never found what was just written, so it proves no absence; if it only lags, raise `settle`"
        )
    if step.grounded:
        _check_grounded(notes, record, past)
    if isinstance(step, SearchStep) and step.ranks_above:
        reading.ranks_above(*step.ranks_above)
    if isinstance(step, ListStep) and step.unchanged:
        _check_same_listing(notes, record, past.listing)


def check_metrics(notes: Notes, step: SearchStep, record: StepRecord, past: Past, limit: int, background: int) -> None:
    with notes.attempt():
        score = score_search(past.case, notes.action, record.memories or (), limit, notes.judged)
        notes.scores.append(score)
        for name, bounds in step.metrics.items():
            if name not in score.metrics:
                notes.doubt(f"`{name}` is not defined for this search")
            elif not bounds.holds(round(score.metrics[name], 9)):
                message = f"{name}: expected {bounds.describe()}, got {score.metrics[name]:.3g}"
                notes.find("metric", message, ("metrics", name))
    listing = past.users[notes.action.user].listing
    held = background + (len(listing.memories or ()) if listing else 0)
    if held <= limit and (listing is None or listing.complete):
        notes.warnings.append(
            f"the scope holds {held} memories, no more than the limit of {limit}, so any ranking finds them all; "
            "seed more, or give the target `background`"
        )


def check_answer(notes: Notes, step: AnswerStep, record: StepRecord) -> None:
    if record.answer is None:
        notes.doubt("no answer was recorded")
        return
    reading = MemorySet(notes, [Memory(id="answer", text=record.answer)], "answer")
    reading.must_include(step.must_include)
    reading.forbidden(step.forbidden)
    if step.means:
        with notes.attempt():
            if not reading.matching(Required(means=step.means)):
                notes.find("missing", f'the answer does not mean "{step.means}"', ("means",), nearest=record.answer)


def _gap(record: StepRecord) -> str | None:
    return None if record.complete else CAPPED


def _check_grounded(notes: Notes, record: StepRecord, past: UserPast) -> None:
    times = () if past.undated else past.times
    for memory in assertable(record.memories or ()):
        if not memory.shared and (invented := ungrounded(memory.text, past.said, times)):
            message = f"nobody said {', '.join(invented)}, which {quoted([memory])} holds"
            notes.find("ungrounded", message, ("grounded",), [memory])
    if not record.complete:
        notes.doubt(f"`grounded` cannot be judged: {CAPPED}")


def _check_same_listing(notes: Notes, record: StepRecord, earlier: StepRecord | None) -> None:
    if earlier is None or not (earlier.complete and record.complete):
        notes.doubt(f"`unchanged` cannot be judged: {CAPPED}")
        return
    before, after = ({m.id: m for m in listing.memories or () if not m.owner} for listing in (earlier, record))
    changes = {
        "gone": [memory for memory in before.values() if memory.id not in after],
        "new": [memory for memory in after.values() if memory.id not in before],
        "rewritten": [m for m in after.values() if m.id in before and m.text != before[m.id].text],
    }
    for change, memories in changes.items():
        if memories:
            notes.find("changed", f"{change} since step {earlier.step}: {quoted(memories)}", ("unchanged",), memories)
