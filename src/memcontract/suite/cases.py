"""Joins an expectations file with its transcript, and finds the mistakes that no single key shows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from memcontract.base.errors import KeyPath, Location, Problem, UsageError
from memcontract.base.yaml_io import locate
from memcontract.checks.metrics import Metrics, metric_names
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.step import Step
from memcontract.model.transcript import Transcript
from memcontract.steps.syntax import ExpectationsFile
from .documents import parse_document
from .scopes import scope_problems
from .seeds import expand_seeds


def build_case(case_id: str, expectations: str, transcript: str | None = None, root: Path = Path()) -> Case:
    """A case from the texts of its files."""
    file, transcript_file = f"expectations/{case_id}.yaml", f"transcripts/{case_id}.yaml"
    spec = parse_document(ExpectationsFile, expectations, file)
    conversations = parse_document(Transcript, transcript, transcript_file).conversations if transcript else {}
    return assemble(Case(case_id, spec, conversations, file, expectations, transcript_file), root)


def assemble(case: Case, root: Path) -> Case:
    """Check a case as a whole, and read in its seeds."""
    problems = [problem.at(place_in(case, problem.key)) for problem in _problems(case)]

    def with_seeds_read(step: Step, path: KeyPath) -> Step:
        try:
            return step.model_copy(update={step.verb: expand_seeds(step.seeds, root)}) if step.seeds else step
        except UsageError as error:
            problems.extend(error.at(place_in(case, (*path, step.verb))))
            return step

    if any(action.step.seeds for action in case.actions):
        steps = [step.map(with_seeds_read, ("steps", index)) for index, step in enumerate(case.spec.steps)]
        case = replace(case, spec=case.spec.model_copy(update={"steps": tuple(steps)}))
    if problems:
        raise UsageError(problems)
    return case


def place_in(case: Case, path: KeyPath) -> Location:
    return locate(case.source, case.file, path) if case.source else Location(case.file or case.id)


def metric_problems(case: Case, target: Target) -> Iterator[Problem]:
    """A search's metrics are named for its `limit`, which the target may set."""
    for action in case.actions:
        step = action.step
        if isinstance(step, Metrics) and step.metrics and (search := step.search_settings(target.search)):
            names = metric_names(search.size, answerable=bool(step.relevant))
            for name in (name for name in step.metrics if name not in names):
                remedy = f"With its limit, it has: {', '.join(names)}."
                place = place_in(case, (*action.path, "metrics", name))
                yield Problem(f"this search has no metric `{name}`", remedy, place)


def _problems(case: Case) -> Iterator[Problem]:
    spec = case.spec
    if not any(action.step.shows for action in case.actions):
        yield Problem(
            "no step writes or reads a memory, so this case tests nothing", "Add one that does.", key=("steps",)
        )
    rules = [(("pending",), spec.pending)] + [(("targets", n, "pending"), r.pending) for n, r in spec.targets.items()]
    for path, entries in rules:
        for index, entry in enumerate(entries):
            if entry.step and entry.step > len(spec.steps):
                yield Problem(f"there is no step {entry.step}", "Steps count from 1.", key=(*path, index, "step"))
            elif entry.matcher:
                steps = (action.step for action in case.actions if entry.step in (None, action.number))
                if entry.matcher.describe() not in (
                    matcher.describe() for step in steps for matcher in step.matchers()
                ):
                    where = f"step {entry.step}" if entry.step else "this case"
                    cause = f"{where} has no matcher {entry.matcher.describe()}"
                    yield Problem(cause, "Write it as the assertion has it.", key=(*path, index, "matcher"))
    yield from scope_problems(case)
    for index, action in enumerate(case.actions):
        step, before = action.step, islice(case.actions, index)
        earlier = (other.step for other in before if other.user == action.user and other.batch < action.batch)
        for problem in step.problems(case.conversations, earlier):
            yield replace(problem, key=(*action.path, *problem.key))
        steering = step.selects.walk() if step.selects else () if step.rereads_for is None else step.matchers()
        if any(matcher.means for matcher in steering):
            cause = "`means` is judged after the run, so it cannot steer `delete`, `update` or `within`"
            yield Problem(cause, "Match on words here, and assert the meaning in a later step.", key=action.path)
