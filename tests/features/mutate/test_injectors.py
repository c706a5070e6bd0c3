import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import memcontract
from memcontract.checks.outcome import judge
from memcontract.features.mutate.kinds import KINDS
from memcontract.features.mutate.trial import PassingCase
from memcontract.suite.load import load_suite
from tests.support.project import SANDBOX

BY_NAME = {kind.name: kind for kind in KINDS}
TRANSCRIPT = """
conversations:
  intro: [{user: "Hi! I live in Ghent and I cycle to work."}, {assistant: Try a folding bike.}]
  move: [{user: I moved to Porto.}]
  quit: [{user: "I gave up cycling, I take the tram."}]
  chat: [{user: "Thanks!"}]
"""
ACTIONS = [
    *(f"add: {name}" for name in ("intro", "intro", "move", "quit", "chat")),
    "seed: [I live in Oslo., I row.]",
    "search: Where do I live",
    "search: tram, limit: 1",
    "list: all",
    "purge: user",
    "parallel: [{add: move}, {add: quit}]",
    "repeat: 2, steps: [{add: intro}, {add: move}]",
]
STEPS = st.lists(
    st.builds("{{{}, as: {}}}".format, st.sampled_from(ACTIONS), st.sampled_from(["user", "user", "bo"])),
    min_size=1,
    max_size=6,
)


@pytest.fixture
def suite(project):
    project.config(SANDBOX + 'allow = ["purge"]\n')
    project.write("transcripts/talk.yaml", TRANSCRIPT)
    return project


def write(suite, case_id, steps):
    suite.case(case_id, yaml.safe_dump({"transcript": "talk", "steps": steps}, sort_keys=False))


def passing(suite, *ids):
    """Each case by its id, with the history of a run on the sandbox, which it must pass."""
    record = memcontract.run(suite.root, ids=ids, mode="live")
    assert {result.id: result.outcome for result in record.cases} == dict.fromkeys(ids, "passed")
    loaded = load_suite(suite.root)
    cases = {case.id: case for case in loaded.select(record.selection)}
    return {
        result.id: PassingCase(cases[result.id], result.samples[0].history, *loaded.target(record.target))
        for result in record.cases
    }


def judged_mutants(sound, kind):
    return [judge(sound.case, mutant, sound.target_name, sound.target) for mutant in sound.mutants(kind)]


def followed(steps, suggestion):
    """What `mutate` tells its user to do: add a last step, or add to a step's keys and to its lists."""
    if suggestion["step"] is None:
        return [*steps, suggestion["add"]]
    at = suggestion["step"] - 1
    keys = {key: steps[at][key] + value if key in steps[at] else value for key, value in suggestion["add"].items()}
    return [*steps[:at], steps[at] | keys, *steps[at + 1 :]]


def check_suggestions(suite, written):
    """Follows each suggestion in a case of its own, and returns the faults that got one."""
    steps = [yaml.safe_load(step) for step in written]
    write(suite, "weak", steps)
    suggestions = suite.run("weak", "--live", command="mutate").record["suggestions"]
    kinds = [suggestion["kind"] for suggestion in suggestions]
    for suggestion in suggestions:
        write(suite, suggestion["kind"], followed(steps, suggestion))
    for kind, sound in passing(suite, *kinds).items() if kinds else ():
        assert {judged.outcome for judged in judged_mutants(sound, BY_NAME[kind])} == {"failed"}, kind
    return set(kinds)


@settings(max_examples=40)
@given(STEPS)
def test_a_mutant_is_a_consistent_history_that_only_an_assertion_can_catch(suite, steps):
    """Otherwise `phantom` or `resurrected` would give every suite credit for the injector's own slips."""
    write(suite, "weak", [yaml.safe_load(step) for step in steps])
    sound = passing(suite, "weak")["weak"]
    for kind in KINDS:
        for judged in judged_mutants(sound, kind):
            expected = {"leak"} if kind.name == "cross-scope-leak" else set()
            assert ({finding.kind for finding in judged.findings}, judged.reason) == (expected, None), kind.name


@settings(max_examples=40)
@given(STEPS)
def test_a_suggestion_holds_on_the_sandbox_and_catches_its_fault(suite, steps):
    check_suggestions(suite, steps)


@pytest.mark.parametrize(
    ("steps", "without"),
    [
        (["add: intro", "add: move", "search: live and work"], set()),
        (
            ["{add: intro, as: bo}", "{add: move, as: bo}", "{search: live and work, as: bo, forbidden: [Oslo]}"],
            set(),
        ),
        (["add: intro", "add: move"], {"ranking-inverted", "stored-not-searchable"}),
    ],
    ids=["a bare search", "a list to add to", "no read"],
)
def test_every_fault_with_a_place_in_the_case_gets_a_suggestion(suite, steps, without):
    assert check_suggestions(suite, steps) == set(BY_NAME) - without
