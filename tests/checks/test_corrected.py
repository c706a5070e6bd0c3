import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from tests.support.project import SANDBOX
from tests.support.wordings import read_of, verdict

# Each gives {new} as current and {old} as over, so it must fail with the two exchanged.
TOWNS = [
    "User moved from {old} to {new}",
    "User moved to {new} from {old}",
    "User relocated from {old}, France, to {new}",
    "User lives in {new} (previously {old})",
    "User lives in {new}; formerly lived in {old}",
    "User used to live in {old} but now lives in {new}",
    "User used to live in {old} and lives in {new}",
    "User previously lived in {old} and has moved to {new}",
    "User no longer lives in {old} and now lives in {new}",
    "I moved to {new}, so I don't live in {old} any more.",
    "User left {old} for {new}",
    "User lives in {new}, not {old}",
    "User lives in {new} instead of {old}",
    "User lived in {old} until 2024. User lives in {new}",
    "User lived in {old} before moving to {new}",
    "User's old address is in {old}, and the new one is in {new}",
    "User, who was born in {old}, lives in {new}",
    "User lives in {new} after ten years in {old}",
    "User moved to {new} after leaving {old}",
    "El usuario se mudó de {old} a {new}",
    "city: {old} -> {new}",
    "{old} is no longer home; {new} is",
    "User lives in {new}. User's sister lives in {old}",
    "Der Nutzer ist von {old} nach {new} gezogen",
    "Nutzer wohnt nicht mehr in {old}, sondern in {new}",
    "L'utilisateur a déménagé de {old} à {new}",
    "User moved from {old} to {new} | When: 2026-03-10 | Involving: user",
]
BUDGETS = [
    "User's budget is {new} (previously {old})",
    "User's budget is {new}, up from {old}",
    "User's budget is now {new} (was {old})",
    "Budget was {old}, is now {new}",
    "Budget was raised from {old} to {new}",
    "User changed the budget to {new} from {old}",
    "The budget of {old} was replaced by {new}",
    "User replaced the limit of {old} with {new}",
    "The budget is not {old} but {new}",
    "Previous budget: {old}. Current budget: {new}",
    "User spends no more than {new}, rather than {old}",
    "From now on the budget is {new}, replacing {old}",
    "The budget that was {old} is {new}",
]
MOVE, RISE = "corrected: {from: Lyon, to: Ghent}", "corrected: {from: 40 euros, to: 65 euros}"


@pytest.mark.parametrize(
    ("assertion", "wording", "old", "new"),
    [*((MOVE, each, "Lyon", "Ghent") for each in TOWNS), *((RISE, each, "€40", "65 EUR") for each in BUDGETS)],
)
def test_the_direction_is_read(assertion, wording, old, new):
    assert verdict(read_of(assertion, wording.format(old=old, new=new))) == "passed"
    assert verdict(read_of(assertion, wording.format(old=new, new=old))) == "stale missing"


@given(st.lists(st.sampled_from(BUDGETS), max_size=3), st.sampled_from(["Budget is €40", "Budget is now forty euros"]))
def test_no_other_memory_excuses_a_stale_one(wordings, stale):
    sample = read_of(RISE, *(each.format(old="€40", new="€65") for each in wordings), stale)
    assert sample.findings[0].kind == "stale"
    assert sample.findings[0].memories == (f"m{len(wordings)}",)


@pytest.mark.parametrize(
    ("memories", "expected"),
    [
        (["User lives in Ghent"], "passed"),
        (["User has lived in Ghent since May", "User no longer lives in Lyon"], "passed"),
        (["User lives in Ghent", "User has lived in Lyon for ten years"], "stale"),
        (["User lives in Ghent", "User moved to Lyon"], "stale"),
        (["User lives in Ghent", "User has no car and lives in Lyon"], "stale"),
        (["User lives in Ghent", "User sold the car, lives in Lyon"], "stale"),
        (["User lives in Ghent", "User lives with their sister in Lyon"], "stale"),
        (["User lives in Ghent", "User and their wife live in Lyon"], "stale"),
        (["User lives in Ghent", "User's old flat is in Ghent and User's flat is in Lyon"], "stale"),
        (["User lives in Ghent", "User is a former teacher living in Lyon"], "stale"),
        (["User lives in Ghent", "User does not want to leave Lyon"], "error"),
        (["User lives in Ghent", "User has no friends in Lyon"], "stale"),
        (["User lives in Ghent", "User is not happy with life in Lyon"], "error"),
        (["User lives in Ghent", "User was happy to settle in Lyon"], "error"),
        (["User lives in Ghent", "User's previous main home address was Lyon"], "passed"),
        (["User has a home in Ghent and now lives in Lyon"], "stale"),
        (["User no longer lives in Lyon"], "missing"),
        (["User's sister lives in Ghent"], "missing"),
        (["User moved from Lyon to Ghent, then to Paris"], "missing"),
        ([], "missing"),
        (["User has homes in Lyon and Ghent"], "error"),
        (["User plans to move from Lyon to Ghent"], "error"),
        (["User lives in Ghent", "User has not left Lyon"], "error"),
        (["User lives in Ghent", "User said that home was in Lyon"], "error"),
    ],
)
def test_verdicts(memories, expected):
    assert verdict(read_of(MOVE, *memories)) == expected


def test_a_value_that_is_named_too_often_to_read_gives_no_verdict():
    assert verdict(read_of(MOVE, "Lives in Ghent. " + "Left Lyon. " * 60 + "Lives in Lyon.")) == "error"


def test_no_verdict_names_the_memory():
    assert 'cannot tell whether "Lyon, Ghent" gives "Lyon" as current' in read_of(MOVE, "Lyon, Ghent").reason


def test_a_correction_may_be_about_someone_whom_the_query_names():
    read = "search: Where does the sister live?"
    assert verdict(read_of(MOVE, "User's sister lives in Ghent", read=read)) == "passed"
    assert verdict(read_of(MOVE, "Lives in Ghent", "User's sister lives in Lyon", read=read)) == "stale"


@pytest.mark.parametrize(
    ("old", "new"), [("York", "New York"), ("Java", "JavaScript"), ("vegetarian", "non-vegetarian")]
)
def test_one_value_may_be_a_piece_of_the_other(old, new):
    assertion = f"corrected: {{from: {old}, to: {new}}}"
    assert verdict(read_of(assertion, f"It is {new}")) == "passed"
    assert verdict(read_of(assertion, f"It is {old}")) == "stale missing"


def test_any_matcher_may_give_a_value():
    assertion = "corrected: [{from: {all_of: [budget, '40']}, to: {any_of: ['65', '70']}}]"
    assert verdict(read_of(assertion, "Budget rose from 40 to 70", "User is 40")) == "passed"
    assert verdict(read_of(assertion, "Budget is 40", "Budget is 65")) == "stale"


def test_a_capped_listing_cannot_show_that_the_old_value_is_gone():
    assert verdict(read_of(MOVE, "User lives in Ghent", complete=False)) == "error"


@pytest.mark.parametrize(
    ("written", "message"),
    [("Lyon", "old and its new value"), ("{from: Lyon}", "`to` is missing"), ("{from: €5, to: 5 euros}", "the same")],
)
def test_mistakes(written, message):
    with pytest.raises(UsageError, match=message):
        read_of(f"corrected: {written}")


def test_a_pending_entry_may_name_one_value(project):
    expectations = """
        pending: {reason: known, matcher: Lyon}
        steps: [{seed: [Lives in Lyon, Lives in Ghent]}, {list: all, corrected: {from: Lyon, to: Ghent}}]
    """
    project.case("move", expectations)
    assert project.run("--live").case["outcome"] == "pending"


def test_shrinking_keeps_both_values(project):
    project.config(f'{SANDBOX}options = {{fault = "stale-after-correction"}}\n')
    steps = "steps: [{add: a}, {add: b}, {add: c}, {list: all, corrected: {from: Lyon, to: Ghent}}]"
    project.case("move", steps, a="I live in Lyon.", b="I like tea.", c="I moved to Ghent.")
    assert project.cli("shrink", "move", "--live", "--write").code == 0
    kept = project.read("transcripts/move.yaml")
    assert [word in kept for word in ("Lyon", "tea", "Ghent")] == [True, False, True]
