"""A rerun asks no judge or answerer. What they once said holds for as long as they would be shown the same."""

from memcontract.cassettes.store import CassetteStore
from memcontract.checks.strangers import without_strangers
from memcontract.model.case import Case
from memcontract.model.history import History, StepRecord


def with_stored_verdicts(history: History, case: Case, cassettes: CassetteStore) -> History:
    """They come from the case's cassette, even if an edit to the code has made that stale."""
    if not (cassette := cassettes.stored(case.id)):
        return history
    now = cassettes.fingerprint(case)
    changed = [part for part, value in cassette.fingerprint.items() if now.get(part) != value]
    same_steps = not any(part.startswith(("step ", "the messages of ")) for part in changed)
    if same_steps and "the answerer" not in changed:
        answers = {_shown(record): record.answer for stored in cassette.samples for record in stored.steps}
        steps = tuple(record.model_copy(update={"answer": answers.get(_shown(record))}) for record in history.steps)
        history = history.model_copy(update={"steps": steps})
    if "the judge" in changed:
        return history
    samples = [without_strangers(stored) for stored in cassette.samples]
    verdicts = {
        name: tuple(dict.fromkeys(each for stored in samples for each in getattr(stored, name)))
        for name in ("judgements", *["support"] * same_steps)  # support rests on what was said before its step
    }
    return history.model_copy(update={"local_judge": cassette.samples[0].local_judge, **verdicts})


def _shown(record: StepRecord) -> tuple[object, ...]:
    return record.key, *(memory.text for memory in record.memories or ())
