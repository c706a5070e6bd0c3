from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.checks.outcome import judge
from memcontract.engine.sampler import Sampler
from memcontract.features.mutate.kinds import KINDS
from memcontract.features.mutate.suggest import suggest
from memcontract.features.mutate.trial import PassingCase
from memcontract.suite.cases import build_case
from memcontract.suite.load import load_suite
from tests.support.project import SANDBOX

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
STEPS = st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(["user", "user", "bo"])), min_size=1, max_size=6)


@settings(max_examples=40)
@given(STEPS)
def test_a_mutant_is_a_consistent_history_that_only_an_assertion_can_catch(project, steps):
    """Otherwise `phantom` or `resurrected` would give every suite credit for the injector's own slips."""
    project.config(SANDBOX + 'allow = ["purge"]\n')
    case = build_case("case", "steps:\n" + "".join(f"- {{{step}, as: {user}}}\n" for step, user in steps), TRANSCRIPT)
    with Sampler(load_suite(project.root), mode="live") as sampler:
        [sample] = sampler.draw([case], keep=False)
    assert sample.outcome == "passed"
    passing = PassingCase(case, sample.history, sampler.name, sampler.target)
    for kind in KINDS:
        for mutant in passing.mutants(kind):
            judged = judge(case, mutant, sampler.name, sampler.target)
            expected = {"leak"} if kind.name == "cross-scope-leak" else set()
            assert ({finding.kind for finding in judged.findings}, judged.reason) == (expected, None), kind.name
        suggestion = suggest(passing, kind)
        if kind.name == "silent-empty" and steps[-1] == ("add: intro", "user") and sample.history.steps[-1].operations:
            assert suggestion
