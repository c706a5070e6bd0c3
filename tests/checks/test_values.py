"""The same value in another spelling is the same, and another value is not."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks.dates import find_day, names_day
from memcontract.checks.grounded import ungrounded
from memcontract.checks.matchers import matches, spans
from memcontract.checks.text import contains, find, find_word
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher

SAME = [
    ("65 euros", "€65", "65 EUR", "EUR 65", "65€", "sixty-five euros", "65,00 €", "€65 euros"),
    ("$12.5", "$12.50", "12.50 USD", "US$12.50", "12,50 dollars"),
    ("£1,200", "1200 pounds", "GBP 1.2k", "1 200 £"),
    ("80,000", "80k", "80 K", "80.000", "80 000", "80\u202f000", "80'000", "8万", "八万", "eighty thousand"),
    ("1500 Euro", "1.500 Euro", "1 500 €", "€1,500", "1.500,00 EUR"),
    ("$2,500,000", "$2.5M", "2.5 million dollars", "2,5 Mio USD", "2.500.000 $"),
    ("35000円", "3万5千円", "¥35,000", "3.5万円", "3万5000円", "三万五千円", "35k yen"),
    ("120000000", "1億2000万", "12 crore"),
    ("20%", "20 percent", "twenty per cent", "20 Prozent", "20.0 %", "20 pour cent"),
    ("7am", "7:00 AM", "7 a.m.", "07:00", "7 Uhr", "7h00", "seven in the morning"),
    ("7:30 pm", "19:30", "7.30pm", "19h30", "half past seven in the evening", "19.30 Uhr"),
    ("12am", "00:00", "12 midnight", "midnight"),
    ("GB29 NWBK 6016 1331 9268 19", "GB29NWBK60161331926819"),
    ("3.5 kg", "3,5 kg", "3.50 kilos", "three point five kilograms"),
    ("21°C", "21 degrees Celsius"),
    ("415-555-0132", "(415) 555-0132", "4155550132", "415.555.0132"),
    ("4111111111111111", "4111 1111 1111 1111", "4111-1111-1111-1111"),
    ("DE89 3704 0044 0532", "DE89370400440532"),
    ("06 12 34 56 78", "06.12.34.56.78", "0612345678"),
    ("Zürich", "Zurich", "ZÜRICH"),
    ("Müller", "Mueller"),
    ("Diyarbakır", "DİYARBAKIR", "Diyarbakir"),
    ("Łódź", "Lodz"),
    ("محمد", "مُحَمَّد"),
    ("שלום", "שָׁלוֹם"),
    ("Αθήνα", "ΑΘΗΝΑ"),
    ("Пётр", "Петр"),
    ("Zoë", "Zoe"),
]


@pytest.mark.parametrize("spellings", SAME, ids=lambda spellings: ascii(spellings[0]))
def test_each_spelling_finds_every_other(spellings):
    for phrase in spellings:
        for written in spellings:
            text = f"It is {written} for now"
            assert contains(text, phrase), (phrase, written)
            assert all(start >= 6 and end <= 6 + len(written) for start, end in find(text, phrase)), (phrase, written)


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("budget is 65", "budget is €65"),
        ("415-555-0132", "call +14155550132"),
        ("1.500", "1.500 Euro"),
        ("1.5m", "raised $1.5m"),
        ("7:30", "at 7:30 PM"),
        ("2pm", "from 2-3pm"),
        ("40-65", "€40-65"),
        ("200 euros", "100-200 euros"),
        ("$5", "bought 2 $5 bills"),
        ("192.168.100.200", "host 192.168.100.200."),
        ("5", "5千克"),
    ],
)
def test_finds(phrase, text):
    assert contains(text, phrase)


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("$50", "$50k"),
        ("$1.5", "$1.5M"),
        ("5", "予算は5万円"),
        ("500 euros", "1 500 €"),
        ("65 euros", "$65"),
        ("65 euros", "€650"),
        ("65 euros", "€65.50"),
        ("$50", "50 CAD"),
        ("7am", "7pm"),
        ("7am", "7:00 PM"),
        ("7am", "7:30 am"),
        ("7am", "17:00"),
        ("11pm", "from 11-1pm"),
        ("12pm", "00:00"),
        ("19", "at 7pm"),
        ("5000000", "5m of cable"),
        ("5 metres", "5 min"),
        ("1250 kg", "1.250 kg"),
        ("$3499", "$3.499"),
        ("1234567", "12345.67"),
        ("10.11.1.100", "10.1.11.100"),
        ("555-0132", "555-01329"),
        ("thé", "the tea"),
        ("Mueller", "Muller"),
        ("мой", "мои"),
        ("ガス", "カス"),
    ],
)
def test_misses(phrase, text):
    assert not contains(text, phrase)
    assert not find(text, phrase)


MONEY = ["€{:,}", "{} euros", "EUR {}", "{:,}.00 €"]


@given(st.integers(1, 10**8), st.integers(1, 10**8), st.sampled_from(MONEY), st.sampled_from(MONEY), st.booleans())
def test_an_amount_is_found_only_as_itself(amount, other, asked, written, continental):
    text = written.format(amount)
    text = text.translate(str.maketrans(",.", ".,")) if continental else text
    assert contains(f"pays {text} a year", asked.format(amount))
    assert contains(f"pays {text} a year", asked.format(other)) == (other == amount)


@given(st.times(), st.times())
def test_a_time_is_found_only_as_itself(time, other):
    same = f"{time:%H:%M}" == f"{other:%H:%M}"
    assert contains(f"wakes at {time:%H:%M}.", f"{time:%I:%M %p}")
    assert contains(f"wakes at {time:%I:%M %p}.", f"{other:%I:%M %p}") == same


@pytest.mark.parametrize(
    "written",
    ["9. März 2025", "9 mars 2025", "9 de marzo de 2025", "9 marzo 2025", "9 de março", "9 maart 2025", "9 марта 2025"],
)
def test_dates_in_other_languages(written):
    text = f"Termin: {written}."
    assert [text[start:end] for start, end in find_day(text, date(2025, 3, 9))] == [written]
    assert not names_day(text, None, date(2025, 9, 3))


def test_the_year_counts_in_other_languages():
    assert names_day("le 1er août 2025", None, date(2025, 8, 1))
    assert not names_day("el 9 de marzo de 2024", None, date(2025, 3, 9))


@pytest.mark.parametrize(
    ("word", "found", "missed"),
    [
        ("Java", "java.", "JavaScript"),
        ("car", "car's", "cars"),
        ("C", "C, Go", "C++"),
        ("can", "can", "can’t"),
    ],
)
def test_a_whole_word(word, found, missed):
    assert find_word(found, word)
    assert contains(missed, word)
    assert not matches(Matcher(word=word), Memory(id="m", text=missed), {})


def test_what_a_service_appends_is_not_remembered():
    memory = Memory(id="m", text="Has 2 kids | When: 2026-03-10T09:00:00 | Involving: Noor | To plan a trip")
    assert not any(matches(Matcher(text=phrase), memory, {}) for phrase in ("ten", "Noor", "when"))
    assert matches(Matcher(exact="Noor"), memory, {})
    assert matches(Matcher(date=date(2026, 3, 10)), memory, {})
    assert [memory.text[slice(*span)] for span in spans(Matcher(text="trip"), memory.text)] == ["trip"]


@pytest.mark.parametrize(
    ("said", "memory", "invented"),
    [
        ("Ich wohne in München", "User lives in Munich", []),
        ("我住在北京", "User lives in Beijing", []),
        ("I run k8s, postgres and js", "User runs Kubernetes, PostgreSQL and JavaScript", []),
        ("Ich mag Tee", "Der Nutzer hat eine Vorliebe für Tee", []),
        ("I ran a 5k", "User ran 5 km", []),
        ("I ran 5 km", "User ran a 5K", []),
        ("Ich zahle 1.500 Euro", "User pays €1,500", []),
        ("Ich wohne in München", "User lives in Vienna", ["Vienna"]),
        ("I am romantic", "User lives in Rome", ["Rome"]),
        ("Ich mag Tee", "Der Nutzer wohnt in Bremen und ist mit Emily verheiratet", ["Bremen", "Emily"]),
        ("I earn 80k", "User earns 90k", ["90k"]),
    ],
)
def test_grounded_knows_other_names_for_what_was_said(said, memory, invented):
    assert ungrounded(memory, [said], []) == invented
