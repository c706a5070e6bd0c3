"""The clock, the network and cleanup are switched apart from each other."""

import threading

from memcontract.engine.connection import connect
from memcontract.model.conditions import Conditions
from memcontract.replay.player import play
from memcontract.replay.sample_context import SampleContext
from memcontract.suite.cases import build_case
from memcontract.suite.load import load_suite


def played(remote, steps, conditions):
    with connect(load_suite(remote.project.root), conditions=conditions) as service:
        sample = SampleContext(service, build_case("c", steps), threading.Event())
        return play(sample, lambda history: True, lambda action: None).history


def test_a_simulated_clock_skips_waits_and_still_cleans_a_real_service(remote):
    history = played(remote, "steps: [{seed: I row.}, {wait: 7d}, {list: all}]", Conditions(real_time=False))
    assert (history.error, history.steps[1].elapsed) == (None, 7 * 86400)
    assert [memory.text for memory in history.steps[2].memories] == ["I row."]
    assert (remote.held(), remote.project.ledger()) == ([], [])


def test_a_scope_that_is_not_cleaned_up_is_left_to_sweep(remote):
    played(remote, "steps: [{seed: I row.}]", Conditions(cleanup=False))
    assert remote.held() == ["I row."]
    assert (remote.project.cli("sweep").code, remote.held()) == (0, [])
