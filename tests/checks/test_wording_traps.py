"""Wordings in which a rule for one language, unit or idiom could misread another."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks import normal_forms
from memcontract.checks.text import contains, find
from tests.support.wordings import read_of, verdict


@pytest.mark.parametrize(
    ("phrase", "text", "is_found"),
    [
        ("1/12/2025", "due 11/2/2025", False),
        ("2025-1-12", "due 2025-11-2", False),
        ("1/12/2025", "due 1/12/2025", True),
        ("1234567", "balance is -1234567", False),
        ("50000", "预算十五万", False),
        ("150000", "预算十五万", True),
        ("100000", "预算十万", True),
        ("500円", "千五百円", False),
        ("1500円", "千五百円", True),
        ("25", "二十五岁", True),
        ("£150", "weighs 150 pounds", False),
        ("150 lbs", "weighs 150 pounds", True),
        ("150 pounds", "weighs 150 pounds", True),
        ("£150", "pays 150 pounds", True),
        ("401k", "saved 401,000", False),
        ("401", "has a 401k", True),
        ("221", "lives at 221 K Street", True),
        ("221 K", "lives at 221 K Street", True),
        ("555 000", "call 555 000 1234", True),
        ("€1.200", "costs €1.200-1.500", True),
        ("80 000", "costs 80 000 000", False),
        ("80k", "weighs 80kg", False),
        ("3万", "3万5千円", False),
        ("7am", "dinner at 7:00 tonight", False),
        ("7am", "um 7 Uhr abends", False),
        ("7pm", "um 7 Uhr abends", True),
        ("8pm", "a las 8 de la tarde", True),
        ("2am", "takes 2 every night", False),
        ("bán nhà", "bàn nhà", False),
        ("bán nhà", "ban nha", True),
        ("Nguyễn", "Nguyên", True),
    ],
)
def test_only_the_same_value_is_found(phrase, text, is_found):
    assert contains(text, phrase) == bool(find(text, phrase)) == is_found


@pytest.mark.parametrize(
    ("phrase", "memory", "why"),
    [
        ("works at Google", "User's husband works at Google", "someone else"),
        ("has a dog", "User's neighbour has a dog", "someone else"),
        ("is vegan", "User's sister is vegan", "someone else"),
        ("drinks coffee", "User rarely drinks coffee", "negated"),
        ("fume", "L'utilisateur ne fume pas", "negated"),
        ("gatto", "Non possiede un gatto", "negated"),
        ("teacher", "User is a retired teacher", "past"),
        ("Tuesday", "Dentist appointment | When: Tuesday", "just misses"),
        ("2026-03-10", "Dentist appointment | When: 2026-03-10T09:00:00", "just misses"),
        ("room 12", "Meeting | Involving: guest in room 12", "just misses"),
        ("5k", "User ran 5km", "just misses"),
        ("150 pounds", "User weighs 150 lbs", "just misses"),
    ],
)
@pytest.mark.parametrize("key", ["must_include", "forbidden"])
def test_a_verdict_in_doubt_warns(key, phrase, memory, why):
    (warning,) = read_of(f"{key}: ['{phrase}']", memory).warnings
    assert why in warning


@pytest.mark.parametrize(
    ("matcher", "memory"),
    [
        ("food", "Dog food is in the shed"),
        ("treats", "User's dog treats are in the shed"),
        ("guitar", "User has not stopped playing guitar"),
        ("Postgres", "The database is PostgreSQL"),
        ("/home/", "Files are in /home/ann"),
        (r"'C:\data'", r"Files are in C:\data"),
        ("{regex: /api/}", "Calls /api/v1"),
        ("grade A*", "Got grade A*"),
    ],
)
def test_a_plain_match_does_not_warn(matcher, memory):
    sample = read_of(f"must_include: [{matcher}]", memory)
    assert (sample.outcome, sample.warnings) == ("passed", ())


@pytest.mark.parametrize(
    ("old", "new", "memories", "expected"),
    [
        ("Boston", "Denver", ["User decided against moving from Boston to Denver"], "error"),
        ("Boston", "Denver", ["User almost moved from Boston to Denver"], "error"),
        ("Boston", "Denver", ["User would love to live in Denver"], "error"),
        ("Boston", "Denver", ["Lives in Denver", "User now works from Boston"], "stale"),
        ("Acme", "Globex", ["User turned down Globex"], "missing"),
        ("Acme", "Globex", ["User is interviewing at Globex"], "error"),
        ("tea", "coffee", ["Drinks coffee", "User never stopped drinking tea"], "error"),
        ("Lyon", "Nantes", ["N'habite plus à Nantes"], "missing"),
        ("Lyon", "Nantes", ["Habite à Nantes", "N'habite plus à Lyon"], "passed"),
        ("Lyon", "Nantes", ["Habite à Nantes", "Il n'habite pas à Lyon"], "passed"),
        ("Lyon", "Nantes", ["Habite à Nantes", "Vit depuis plus de dix ans à Lyon"], "stale"),
        ("Lille", "Nice", ["Elle a quitté Lille pour Nice"], "passed"),
        ("Android", "iPhone", ["User is saving up for an iPhone"], "error"),
        ("Gent", "Leuven", ["Woont in Leuven", "Is pas verhuisd naar Gent"], "stale"),
        ("Gent", "Leuven", ["Is van Gent naar Leuven verhuisd"], "passed"),
        ("Porto", "Recife", ["Mora em Recife", "Mora no Porto"], "stale"),
        ("Porto", "Recife", ["Mudou-se do Porto para o Recife"], "passed"),
        ("Roma", "Milano", ["Si è trasferito da Milano a Roma"], "stale missing"),
        ("北京", "上海", ["用户从北京搬到了上海"], "passed"),
        ("北京", "上海", ["用户从上海搬到了北京"], "stale missing"),
        ("北京", "上海", ["住在上海", "用户不久前搬到北京"], "stale"),
        ("大阪", "東京", ["東京に住む", "大阪から通勤しています"], "stale"),
    ],
)
def test_the_direction_of_a_correction(old, new, memories, expected):
    assert verdict(read_of(f"corrected: {{from: {old}, to: {new}}}", *memories)) == expected


@pytest.mark.parametrize("entry", ["lives in\n    Lyon", "text: lives in\n      Lyon", ">-\n    lives in\n    Lyon"])
def test_a_phrase_that_is_wrapped_early_loads_and_warns_only_if_it_finds_nothing(entry):
    found, missed = (read_of(f"forbidden:\n  - {entry}", memory) for memory in ("User lives in Lyon", "Likes Lyon"))
    assert (verdict(found), found.warnings) == ("forbidden", ())
    assert "Write [lives in, Lyon] for several" in missed.warnings[0]


PIECES = ["a", "tea", "one", "ten", "hundred", "minus", "k", "m", "mio", "noon", "pm", "eur", "万", "5", "12", "000"]


@given(st.lists(st.sampled_from([*PIECES, *"    .,:'*-$\n"]), max_size=8).map("".join))
def test_the_shortcut_for_plain_text_changes_nothing(text):
    for form in (normal_forms.WITH_HYPHENS, normal_forms.WORDS, normal_forms.NUMBERS, normal_forms.VALUES):
        expected = text
        for stage in form:
            for start, end, new in reversed(list(stage(expected))):
                expected = expected[:start] + new + expected[end:]
        assert normal_forms.normalise(text, form) == expected
