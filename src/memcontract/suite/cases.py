"""Joins an expectations file with its transcript, and finds the mistakes that no single key shows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from memcontract.base.errors import KeyPath, Location, Problem, UsageError
from memcontract.base.wording import suggest
from memcontract.base.yaml_io import locate
from memcontract.checks.metrics import metric_names
from memcontract.model.case import Action, Case, Expectations
from memcontract.model.config import Target
from memcontract.model.steps import (
    AddStep,
    BaseStep,
    DeleteStep,
    ListStep,
    ParallelStep,
    ReadStep,
    RepeatStep,
    SearchStep,
    SeedStep,
    UpdateStep,
    WriteStep,
)
from memcontract.model.transcript import Conversation, Transcript
from memcontract.suite.documents import parse_document
from memcontract.suite.seeds import expand_seeds


def build_case(case_id: str, expectations: str, transcript: str | None = None, root: Path = Path()) -> Case:
    """A case from the texts of its files."""
    file, transcript_file = f"expectations/{case_id}.yaml", f"transcripts/{case_id}.yaml"
    spec = parse_document(Expectations, expectations, file)
    conversations = parse_document(Transcript, transcript, transcript_file).conversations if transcript else {}
    return assemble(Case(case_id, spec, conversations, file, expectations, transcript_file), root)


def assemble(case: Case, root: Path) -> Case:
    """Check a case as a whole, and read in its seeds."""
    problems = [problem.at(place_in(case, problem.key)) for problem in _faults(case)]
    if any(isinstance(action.step, SeedStep) for action in case.actions):
        steps = [_seeded(step, ("steps", index), case, root, problems) for index, step in enumerate(case.spec.steps)]
        case = replace(case, spec=case.spec.model_copy(update={"steps": tuple(steps)}))
    if problems:
        raise UsageError(problems)
    return case


def place_in(case: Case, path: KeyPath) -> Location:
    return locate(case.source, case.file, path) if case.source else Location(case.file or case.id)


def metric_problems(case: Case, target: Target) -> Iterator[Problem]:
    """A search's metrics are named for its `limit`, which the target may set."""
    for action, step in case.searches():
        for name in step.metrics:
            if name not in (names := metric_names(step.over(target.search).size, answerable=bool(step.relevant))):
                remedy = f"With its limit, it has: {', '.join(names)}."
                location = place_in(case, (*action.path, "metrics", name))
                yield Problem(f"this search has no metric `{name}`", remedy, location)


def _seeded(step: BaseStep, path: KeyPath, case: Case, root: Path, problems: list[Problem]) -> BaseStep:
    if isinstance(step, ParallelStep | RepeatStep):
        key = "parallel" if isinstance(step, ParallelStep) else "steps"
        inner = [_seeded(item, (*path, key, i), case, root, problems) for i, item in enumerate(getattr(step, key))]
        return step.model_copy(update={key: tuple(inner)})
    if isinstance(step, SeedStep):
        try:
            return step.model_copy(update={"seed": expand_seeds(step.seed, root)})
        except UsageError as error:
            problems.extend(error.at(place_in(case, (*path, "seed"))))
    return step


def _faults(case: Case) -> Iterator[Problem]:
    spec = case.spec
    if not any(action.step.verb not in ("wait", "restart") for action in case.actions):
        yield Problem(
            "no step writes or reads a memory, so this case tests nothing", "Add one that does.", key=("steps",)
        )
    rules = [(("pending",), spec.pending)] + [(("targets", n, "pending"), r.pending) for n, r in spec.targets.items()]
    for path, entries in rules:
        for index, entry in enumerate(entries):
            if entry.step and entry.step > len(spec.steps):
                yield Problem(f"there is no step {entry.step}", "Steps count from 1.", key=(*path, index, "step"))
    for index, action in enumerate(case.actions):
        yield from _conversation_faults(action, case.conversations)
        yield from _assertion_faults(action)
        yield from _order_faults(action, case.actions, index)


def _conversation_faults(action: Action, conversations: Mapping[str, Conversation]) -> Iterator[Problem]:
    if isinstance(action.step, AddStep) and (name := action.step.add) not in conversations:
        yield Problem(
            f"the transcript has no conversation `{name}`", suggest(name, conversations), key=(*action.path, "add")
        )


def _assertion_faults(action: Action) -> Iterator[Problem]:
    step = action.step
    steering = []
    if isinstance(step, DeleteStep | UpdateStep):
        steering = list(getattr(step, step.verb).walk())
    elif isinstance(step, ReadStep) and step.within is not None:
        steering = list(step.matchers())
    if any(matcher.means for matcher in steering):
        cause = "`means` is judged after the run, so it cannot steer `delete`, `update` or `within`"
        yield Problem(cause, "Match on words here, and assert the meaning in a later step.", key=action.path)
    if isinstance(step, ListStep) and any(required.top for required in step.must_include):
        yield Problem(
            "a listing has no ranks, so `top` means nothing", "Use a search.", key=(*action.path, "must_include")
        )
    if isinstance(step, SearchStep) and step.metrics and step.relevant is None:
        yield Problem("`metrics` needs `relevant`", "List what a good search finds.", key=(*action.path, "metrics"))


def _order_faults(action: Action, actions: tuple[Action, ...], index: int) -> Iterator[Problem]:
    def follows(*kinds: type[BaseStep]) -> bool:
        earlier = (other for other in actions[:index] if other.user == action.user and other.batch < action.batch)
        return any(isinstance(other.step, kinds) for other in earlier)

    step = action.step
    if isinstance(step, AddStep) and step.with_hits and not follows(SearchStep):
        yield Problem("this user has not searched yet", "Put a `search` step first.", key=(*action.path, "with_hits"))
    if isinstance(step, ListStep) and step.unchanged and not follows(WriteStep, ListStep):
        yield Problem(
            "this user has no earlier step to compare with", "Put a write first.", key=(*action.path, "unchanged")
        )
