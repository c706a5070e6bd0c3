"""Cleanup waits for a listing only where reads can lag."""

from memcontract.replay.clock import Clock

TEAM = """
users: {ann: {id_suffix: a}, bob: {id_suffix: b}}
steps:
  - {seed: The van is red., as: ann, team: shop}
  - {seed: The ink is teal., as: bob, team: shop}
  - {list: all, as: ann, team: shop, must_include: [van, ink]}
"""


def test_a_teammates_memory_is_left_to_its_own_cleanup_without_a_wait(project, monkeypatch):
    waits = []
    sleep = Clock.sleep
    monkeypatch.setattr(Clock, "sleep", lambda clock, seconds: (waits.append(seconds), sleep(clock, seconds)))
    project.case("team", TEAM)
    result = project.run("--live")
    assert (result.code, result.case["warnings"], waits) == (0, [], [])
