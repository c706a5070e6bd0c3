import yaml

from tests.support.project import SANDBOX

NOISY = """
    # Why it matters.
    users:
      ann: {id_suffix: _a}
      bob: {id_suffix: -a}
      cy: {id_suffix: zz}
    steps:
      - seed: [I keep bees., I like tea., {generate: 30}]
        as: cy
      - as: bob
        seed:
          - I own a kayak.  # the one that leaks
      - parallel:
          - {seed: [I speak Czech.], as: cy}
          - {list: all, as: cy}
      - repeat: 2
        steps:
          - {search: tea, as: cy, must_include: [tea]}
          - {list: all, as: ann}
"""


def shrunk(project, fault, text):
    """Shrinks a case on a faulty sandbox. It must then still fail there, and pass on a sound one."""
    sound = SANDBOX if "allow" in SANDBOX else f'{SANDBOX}allow = ["purge", "restart"]\n'
    project.config(f'{sound}options = {{fault = "{fault}"}}\n')
    project.write("expectations/x.yaml", text)
    result = project.cli("shrink", "x", "--live", "--write", "--repeats", 1)
    assert (result.code, project.run("--live").code) == (0, 1), result.err
    project.config(sound)
    assert project.run("--live").code == 0
    return result.out, yaml.safe_load(project.read("expectations/x.yaml"))


def test_users_steps_and_seeds_go_also_inside_groups(project):
    out, case = shrunk(project, "related-ids", NOISY)
    assert list(case["users"]) == ["ann", "bob"]
    assert case["steps"] == [
        {"as": "bob", "seed": ["I own a kayak."]},
        {"repeat": 2, "steps": [{"list": "all", "as": "ann"}]},
    ]
    assert "from 5 seeds to 1, from 6 steps to 2, from 3 users to 2" in out
    assert "# the one that leaks" in project.read("expectations/x.yaml")


def test_the_seed_that_is_missed_stays(project):
    steps = "[{seed: [I like tea., I keep bees., {generate: 5}]}, {list: all}, {restart: service}, "
    _, case = shrunk(project, "lost-on-restart", f"steps: {steps} {{search: bees, must_include: [bees]}}]")
    assert case["steps"][:2] == [{"seed": ["I keep bees."]}, {"restart": "service"}]


def test_what_makes_a_text_forbidden_stays(project):
    steps = "[{seed: [I like tea.]}, {seed: [I keep bees.], expires_in: 1d}, {delete: tea}, {advance: 2d}, "
    _, case = shrunk(project, "expired-still-served", f"steps: {steps} {{list: all, forbidden: [bees]}}]")
    assert [next(iter(step)) for step in case["steps"]] == ["seed", "advance", "list"]
    steps = "[{seed: [I like tea., I keep bees.]}, {delete: tea}, {delete: bees}, {search: bees, forbidden: [bees]}]"
    _, case = shrunk(project, "deleted-still-served", f"steps: {steps}")
    assert {"delete": "bees"} in case["steps"]


def test_a_count_keeps_all_that_is_counted(project):
    steps = "[{seed: [I like tea., {generate: 24}]}, {search: tea}, {list: all, results: 25}]"
    _, case = shrunk(project, "listing-truncated", f"steps: {steps}")
    assert [len(case["steps"]), len(case["steps"][0]["seed"])] == [2, 2]
