"""`draft --record`: gives cases the reads that expectations go on, and records those that lack a fresh cassette."""

from contextlib import suppress
from typing import Any

from memcontract.base.errors import NoVerdict
from memcontract.engine.run import run_suite
from memcontract.model.case import Case
from memcontract.model.events import Listener
from memcontract.model.results import Selection
from memcontract.model.step import DEFAULT_USER
from memcontract.redaction.credentials import find_secrets
from memcontract.suite.load import Suite
from memcontract.suite.searches import suggested_searches
from .additions import Addition, is_drafted, with_addition
from .case_files import save_text


def lacking_searches(case: Case) -> list[dict[str, Any]]:
    """For a case that has none, in the place of its last add. They go last, so that steps keep their numbers."""
    adds = [action for action in case.actions if action.step.conversation]
    if not adds or is_drafted(case.source) or any(action.step.shows == "hits" for action in case.actions):
        return []
    place = adds[-1].place
    talks = (case.conversations[add.step.conversation or ""] for add in adds if add.place == place)
    said = [each.content for talk in talks for each in talk.messages if each.role == "user"]
    own = {**({} if place.user == DEFAULT_USER else {"as": place.user}), **place.labels}
    searches = suggested_searches(text for text in said if not find_secrets(text))
    return [each if "as" in each else each | own for each in searches if each.get("as") not in case.users]


def record(
    suite: Suite, selection: Selection, target: str | None, samples: int, listener: Listener
) -> tuple[Suite, dict[str, str]]:
    """The suite as it is afterwards, and by case why a recording failed."""
    for case in suite.select(selection):
        with suppress(NoVerdict):  # a file that cannot take them is still drafted
            text = case.source
            for search in lacking_searches(case):
                text = with_addition(text, Addition(("steps",), search))
            if text != case.source:
                save_text(suite.root, case.file, text)
    suite = reopened(suite)
    run = run_suite(suite, selection, target=target, mode="record-stale", samples=samples, listener=listener)
    if run.errors:
        raise NoVerdict("\n".join(run.errors), "The same command goes on from here.")
    return suite, {case.id: case.reason for case in run.cases if case.reason}


def reopened(suite: Suite) -> Suite:
    """A `Suite` reads each file once."""
    return Suite(suite.config_file, timings=suite.timings)
