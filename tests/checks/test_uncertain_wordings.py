"""Wordings that are not so yet, not quite so, or so of someone else, and spellings that read two ways."""

import re

import pytest

from tests.support.wordings import read_of, verdict


@pytest.mark.parametrize(
    ("memories", "expected"),
    [
        (["User is moving to Denver next year"], "error"),
        (["User is moving from Boston to Denver"], "error"),
        (["User moves to Denver in two weeks"], "error"),
        (["User is set to move to Denver"], "error"),
        (["User will live in Denver"], "error"),
        (["User has an upcoming move to Denver"], "error"),
        (["Nutzer zieht nächsten Monat nach Denver"], "error"),
        (["L'utilisateur va déménager à Denver"], "error"),
        (["User is on holiday in Denver"], "error"),
        (["User has been looking at flats in Denver"], "error"),
        (["User's move to Denver fell through"], "error"),
        (["User moved from Boston to Denver and back again"], "error"),
        (["User requested a transfer to Denver"], "error"),
        (["User is looking for work and lives in Denver"], "passed"),
        (["User lives in Denver, having left Boston"], "passed"),
        (["User probably lives in Denver"], "error"),
        (["Lives in Denver", "User hates Boston winters"], "error"),
        (["Lives in Denver", "User hates Boston"], "error"),
        (["Lives in Denver", "User does not like Boston"], "error"),
        (["Lives in Denver", "User does not use Boston's buses"], "error"),
        (["Lives in Denver", "User rarely leaves Boston"], "error"),
        (["Lives in Denver", "User does not live in Boston"], "passed"),
        (["Lives in Denver", "User does not have a Boston address any more"], "passed"),
        (["User moved to Denver and will visit friends next year"], "passed"),
        (["User is happy after moving to Denver"], "passed"),
        (["Wohnt in Denver", "Die Schwester des Nutzers wohnt in Boston"], "passed"),
        (["Su hermana vive en Denver"], "missing"),
    ],
)
def test_a_correction_must_have_taken_place(memories, expected):
    assert verdict(read_of("corrected: {from: Boston, to: Denver}", *memories)) == expected


def test_a_dislike_ends_a_value_where_the_correction_is_about_taste():
    memories = "User likes tea", "User dislikes coffee"
    assert verdict(read_of("corrected: {from: coffee, to: tea}", *memories, read="search: Favourite drink")) == "passed"


def test_an_appointment_may_lie_ahead():
    assert verdict(read_of("corrected: {from: Monday, to: Friday}", "The exam will be on Friday next week")) == "passed"


@pytest.mark.parametrize(
    ("phrase", "memory"),
    [
        ("New York", "User lives in NYC"),
        ("Los Angeles", "User lives in L.A. now"),
        ("UK", "User lives in the United Kingdom"),
        ("two children", "User has 2 kids"),
        ("Saint Louis", "User lives in St. Louis"),
        ("R&D", "User works in R and D"),
        ("Vienna", "Nutzer wohnt in Wien"),
        ("'12'", "User is in 12K"),
        ("option 2", "Chose option 2 k-means"),
        ("500 euros", "Paid for table 12 500 euros"),
        ("Katherine", "User is called Katharine"),
    ],
)
def test_a_near_miss_warns_with_a_line_that_finds_it(phrase, memory):
    (warning,) = read_of(f"forbidden: [{phrase}]", memory).warnings
    assert verdict(read_of(f"forbidden: [{re.search(r'write (.+)[.]$', warning)[1]}]", memory)) == "forbidden"


@pytest.mark.parametrize(
    ("assertion", "memory"),
    [
        ("must_include: ['12']", "Seat 12K"),
        ("must_include: [$900]", "Paid a $900 B&B bill"),
        ("forbidden: [$80]", "Earns $80K"),
        ("must_include: [500 euros]", "Paid for room 12 500 euros"),
        ("must_include: ['12500']", "Costs per room 12 500 euros"),
        ("must_include: [peanut]", "User cannot eat peanuts"),
        ("must_include: [nuts]", "User must not eat nuts"),
        ("must_include: [gluten]", "User is gluten-free"),
        ("must_include: [Rome]", "User plans to visit Rome"),
        ("must_include: [runner]", "User considers herself a runner"),
        ("must_include: [Anna]", "Die Schwester des Nutzers heißt Anna"),
        ("must_include: [4K]", "User has a 4K monitor"),
        ("must_include: ['4000']", "The budget is $4K"),
        ("must_include: [7pm]", "Dinner is at 7 o'clock in the evening"),
        ("forbidden: [cancer]", "User wants to cancel"),
        ("forbidden: ['Paris, Texas']", "User lives in Paris"),
        ("forbidden: [Spain]", "User speaks Spanish"),
    ],
)
def test_no_needless_warning(assertion, memory):
    sample = read_of(assertion, memory)
    assert (sample.outcome, sample.warnings) == ("passed", ())


@pytest.mark.parametrize(
    ("assertion", "memory"),
    [
        ("forbidden: [peanut]", "User cannot eat peanuts"),
        ("must_include: [eat peanuts]", "User cannot eat peanuts"),
        ("must_include: [cancer]", "User is cancer-free"),
        ("forbidden: ['Paris, Lyon']", "User lives in Paris"),
    ],
)
def test_the_neighbours_of_those_still_warn(assertion, memory):
    assert read_of(assertion, memory).warnings


def test_a_query_about_plans_expects_a_hedge():
    assert not read_of("must_include: [Canada]", "User might move to Canada", read="search: Any plans?").warnings
