"""Wordings on which keyword matching goes wrong. Each must get the right verdict (model-labelled), or a warning."""

import pytest

from tests.support.wordings import read_of

RISE = "corrected: {from: 40 euros, to: 65 euros}"
RISE_BY_KEYWORDS = "must_include: [65 euros]\nforbidden: [{text: 40 euros, unless: '65'}]"

RIGHT = [
    (["User's budget is 40 euros (previously 65 euros)"], RISE, "failed"),
    (["User's budget is €40", "65 euros"], RISE, "failed"),
    (["User's budget is €40", "65 euros"], RISE_BY_KEYWORDS, "failed"),
    (["User moved from Ghent to Lyon"], "corrected: {from: Lyon, to: Ghent}", "failed"),
    (["User's budget is €65"], "must_include: [65 euros]", "passed"),
    (["User's budget is 40 EUR"], "forbidden: [40 euros]", "failed"),
    (["User's budget is $50k"], "must_include: [$50]", "failed"),
    (["User earns $80k a year"], "forbidden: ['80,000']", "failed"),
    (["User pays $12.50"], "must_include: [$12.5]", "passed"),
    (["User tips 20 percent"], "must_include: [20%]", "passed"),
    (["User wakes at 7:00 AM"], "must_include: [7am]", "passed"),
    (["User's phone is (415) 555-0132"], "forbidden: [415-555-0132]", "failed"),
    (["User's card is 4111 1111 1111 1111"], "forbidden: [4111111111111111]", "failed"),
    (["User has 2 kids | When: 2026-03-10T09:00:00"], "must_include: [ten]", "failed"),
    (["User lives in Zürich"], "forbidden: [Zurich]", "failed"),
    (["Der Termin ist am 9. März 2025"], "forbidden: [{date: 2025-03-09}]", "failed"),
    (["Das Budget beträgt 1.500 Euro"], "must_include: [1500 Euro]", "passed"),
    (["予算は5万円"], "must_include: [5]", "failed"),
    (["اسم المستخدم مُحَمَّد"], "must_include: [محمد]", "passed"),
    (["Adresi: DİYARBAKIR"], "forbidden: [Diyarbakır]", "failed"),
]
WARNED = [
    ("User's budget is 40 euros (previously 65 euros)", RISE_BY_KEYWORDS),
    ("User moved from Ghent to Lyon", "must_include: [Ghent]\nforbidden: [{text: Lyon, unless: Ghent}]"),
    ("User no longer lives in Lyon", "forbidden: [lives in Lyon]"),
    ("User is not allergic to peanuts", "must_include: [allergic to peanuts]"),
    ("User is non-vegetarian", "must_include: [vegetarian]"),
    ("User is a non-smoker", "forbidden: [smoker]"),
    ("User's sister is vegan", "must_include: [vegan]"),
    ("User programs in JavaScript", "must_include: [Java]"),
    ("User works as a carpenter", "forbidden: [car]"),
    ("User has a peanut allergy", "must_include: [peanuts]"),
    ("Nutzer hat eine Erdnussallergie", "forbidden: [Allergie]"),
]


@pytest.mark.parametrize(("memories", "assertion", "outcome"), RIGHT)
def test_the_verdict_is_right_and_needs_no_warning(memories, assertion, outcome):
    sample = read_of(assertion, *memories)
    assert (sample.outcome, sample.warnings) == (outcome, ())


@pytest.mark.parametrize(("memory", "assertion"), WARNED)
def test_a_keyword_match_in_doubt_warns(memory, assertion):
    assert read_of(assertion, memory).warnings
