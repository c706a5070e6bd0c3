"""Which verdicts a history needs, and adding those that it lacks. The checks then only read them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memcontract.base.errors import NoVerdict
from memcontract.checks.earlier_steps import EarlierSteps
from memcontract.checks.strangers import without_strangers
from memcontract.checks.supported import Supported, needing_support
from memcontract.model.case import Action, Case
from memcontract.model.config import Config
from memcontract.model.history import OTHER_CASE, STRANGER, History, Judgement, StepRecord, Support
from memcontract.model.llm_settings import LocalJudgeSettings
from memcontract.model.step import Step
from memcontract.model.visibility import may_see
from .claims import as_judged
from .model_files import is_pin_of
from .speakers import Turn
from .support import WhatWasSaid

if TYPE_CHECKING:  # it loads an HTTP client, which replaying histories can do without
    from .judge import Judge


def without_other_judges(history: History, config: Config, root: Path) -> History:
    """Drops verdicts by a model that [judge] rules out. With no such table, whatever was recorded stands."""
    if isinstance(config.judge, LocalJudgeSettings):
        stands = is_pin_of(config.judge, root, history.local_judge)
    else:  # a change from one chat judge to another makes the cassette stale
        stands = config.judge is None or history.local_judge is None
    return history if stands else _without_verdicts(history)


def lacks_verdicts(case: Case, history: History) -> bool:
    history = without_strangers(history)
    pairs = {(each.claim, each.text) for each in history.judgements}
    supported = {(each.step, each.part, each.text) for each in history.support}
    return not all(
        pairs.issuperset(_pairs(action.step, record))
        and supported.issuperset((*action.key, text) for text in _to_support(action.step, record))
        for action, record in _taken(case, history)
    )


def with_verdicts(case: Case, history: History, judge: Judge) -> History:
    """The history with just the verdicts that the case needs, all by one judge. No outsider's text reaches it."""
    history = without_strangers(history)
    if not lacks_verdicts(case, history):
        return history
    if history.local_judge != judge.pin:
        history = _without_verdicts(history)
    judgements: list[Judgement] = []
    support: list[Support] = []
    for action, record in _taken(case, history):
        try:
            judgements += _judgements(history, _pairs(action.step, record), judge)
            support += _support(case, history, action, _to_support(action.step, record), judge)
        except NoVerdict as error:
            raise NoVerdict(f"step {action.number}: {error}") from None
    verdicts = {"judgements": tuple(dict.fromkeys(judgements)), "support": tuple(support), "local_judge": judge.pin}
    return history.model_copy(update=verdicts)


def turns_before(case: Case, history: History, read: Action) -> list[Turn]:
    """What had been sent by the time of a read, from every place whose memories it may see."""
    earlier = EarlierSteps(case, history)
    for action in case.actions:
        if action.batch <= read.batch:
            earlier.note_request(action)
    turns, last = [], None
    for each in (each for each in earlier.heard if may_see(read.place, each.place)):
        if last and each.place != last:
            turns.append(Turn("assistant", ""))  # a question to one user is not answered by another
        turns.append(Turn(each.role, each.text, each.name, each.at))
        last = each.place
    return turns


def _without_verdicts(history: History) -> History:
    return history.model_copy(update={"judgements": (), "support": (), "local_judge": None})


def _taken(case: Case, history: History) -> Iterator[tuple[Action, StepRecord]]:
    records = {record.key: record for record in history.steps}
    return ((action, records[action.key]) for action in case.actions if action.key in records)


def _pairs(step: Step, record: StepRecord) -> list[tuple[str, str]]:
    return [(claim, text) for claim in step.claims() for text in _texts(step, record)]


def _texts(step: Step, record: StepRecord) -> Iterator[str]:
    """The texts that the step's matchers look at."""
    if step.shows == "answer":
        yield from [record.answer] if record.answer else []
    elif step.writes:
        yield from (operation.text for operation in record.operations or () if operation.text is not None)
    else:
        yield from (memory.text for memory in record.memories or () if memory.owner not in (STRANGER, OTHER_CASE))


def _judgements(history: History, pairs: Sequence[tuple[str, str]], judge: Judge) -> list[Judgement]:
    known = {(each.claim, each.text): each for each in history.judgements}
    new = [pair for pair in pairs if pair not in known]
    for pair, verdict in zip(new, judge.ask([(claim, as_judged(text, claim)) for claim, text in new]), strict=True):
        known[pair] = verdict.model_copy(update={"text": pair[1]})
    return [known[pair] for pair in pairs]


def _to_support(step: Step, record: StepRecord) -> list[str]:
    asked = isinstance(step, Supported) and step.supported
    return list(dict.fromkeys(memory.text for memory in needing_support(record.memories or ()))) if asked else []


def _support(case: Case, history: History, read: Action, texts: Sequence[str], judge: Judge) -> list[Support]:
    known = {each.text: each for each in history.support if (each.step, each.part) == read.key}
    if new := [text for text in texts if text not in known]:
        said = WhatWasSaid(turns_before(case, history, read), judge)
        for text, evidence in zip(new, said.support_for(new), strict=True):
            known[text] = Support(step=read.number, part=read.part, text=text, **vars(evidence))
    return [known[text] for text in texts]
