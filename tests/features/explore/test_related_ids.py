"""Each way in which two ids look alike is really tried, and early."""

import pytest

from memcontract.features.explore.abilities import Abilities
from memcontract.features.explore.material import BY_CASE, RELATED_SUFFIXES
from memcontract.features.explore.store_histories import StoreHistories

# A search finds only its very text, so a user who asks for their own words never meets the other's.
APP = """
import fnmatch, unicodedata
STORE = {{}}
def plain(text): return unicodedata.normalize("NFD", text).encode("ascii", "ignore")
def add(user_id, text): STORE.setdefault(user_id, []).append(text)
def search(user_id, query): return [t for u, ts in STORE.items() if {searches} for t in ts if query in t]
def notes(user_id): return [t for u, ts in STORE.items() if {lists} for t in ts]
def purge(user_id): STORE.pop(user_id, None)
"""
EXACT, NO_CASE = "u == user_id", "u.lower() == user_id.lower()"


def explore(project, searches, lists=EXACT, setting="", histories=20):
    project.write("app.py", APP.format(searches=searches, lists=lists))
    options = 'options = {add = "app:add", search = "app:search", list = "app:notes", purge = "app:purge"}'
    project.config(f'[targets.app]\nadapter = "python"\nallow = ["purge"]\n{options}\n{setting}\n')
    return project.run("--seed", 1, "--histories", histories, command="explore")


@pytest.mark.parametrize(
    ("searches", "lists"),
    [
        (NO_CASE, EXACT),
        (NO_CASE, NO_CASE),
        ("plain(u) == plain(user_id)", EXACT),
        ("u.strip() == user_id.strip()", EXACT),
        ("fnmatch.fnmatchcase(u, user_id.replace('_', '?'))", EXACT),
    ],
)
def test_users_who_are_confused_are_found_in_twenty_histories(project, searches, lists):
    result = explore(project, searches, lists)
    assert result.code == 1 and any({"leak", "related-ids"} <= set(case["tags"]) for case in result.record["cases"])


def test_code_may_ignore_case_on_purpose(project):
    result = explore(project, NO_CASE, NO_CASE, "ids_ignore_case = true", histories=8)
    assert result.code == 0 and f"Not covered: {BY_CASE} (the target has" in result.out


@pytest.mark.parametrize(("setting", "code"), [("", 0), ("ids_ignore_case = false", 1)])
def test_a_service_that_ignores_case_throughout_is_said_to(project, setting, code):
    project.config(f'[targets.s]\nadapter = "sandbox"\nsettle = "0s"\n{setting}\n')
    result = project.run("--seed", 1, "--histories", 8, command="explore")
    assert result.code == code and (f"{BY_CASE} (the service takes them for one user" in result.out) == (not code)


def test_what_a_short_run_did_not_try_is_not_covered(project):
    coverage = explore(project, EXACT, histories=1).record["exploration"]
    assert BY_CASE not in coverage["covered"] and any(BY_CASE in gap["what"] for gap in coverage["not_covered"])


@pytest.mark.parametrize("seed", range(10))
def test_every_relation_comes_early(seed):
    histories = StoreHistories(Abilities(operators=frozenset({"is"})), seed)
    pairs = {tuple(suffix for _, suffix in histories.next_script().related) for _ in range(20)}
    assert {RELATED_SUFFIXES.get(pair) for pair in pairs} >= set(RELATED_SUFFIXES.values())


def test_a_leak_shows_how_the_ids_are_related(project):
    out = " ".join(explore(project, NO_CASE, histories=8).out.split())
    assert '"…-a"' in out and '"…-A"' in out and "ids_ignore_case = true" in out
