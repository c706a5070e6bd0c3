"""Names and personal values that rules can find, and the words that must not be taken for them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.redaction.name_cues import find_names
from memcontract.redaction.personal import find_personal


def found(text):
    return [text[start:end] for _, start, end in (*find_names([text])[0], *find_personal(text))]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Ich heiße Jörg Müller-Lang.", "Jörg Müller-Lang"),
        ("Hello Tendai, how can I help?", "Tendai"),
        ("Thanks, **Tendai**!", "Tendai"),
        ("Our youngest daughter is called Ilse.", "Ilse"),
        ("Ilse is my daughter.", "Ilse"),
        ("It is for Radka's birthday.", "Radka"),
        ("Kind regards,\nWim van Dekker", "Wim van Dekker"),
        ('{"first_name": "Oksana"}', "Oksana"),
        ("Ich wohne in der Lindenstraße 4.", "Lindenstraße"),
        ("my address is 4 old kent road", "old kent road"),
        ("My postcode is sw1a1aa.", "sw1a1aa"),
        ('{"postal_code": "K1A 0B1"}', "K1A 0B1"),
        ("Postcode: 1012 AB", "1012 AB"),
        ("ZIP 20500-0003", "20500-0003"),
        ("DOB: 1971-05-07", "1971-05-07"),
        ("My passport number is X4418822.", "X4418822"),
    ],
)
def test_a_cue_gives_the_value_away(text, value):
    assert found(text) == [value]


@pytest.mark.parametrize(
    "text",
    [
        "Got it, Paris!",
        "My laptop is an M2 8GB.",
        "Send the zip by 1030 AM.",
        "I miss Lyon, and my mother is Italian.",
        "I'm Vegan. I am Greek. This is Great, just great.",
        "I write in MS Word. Call me Monday.",
        "My name is not on the list.",
        "We moved to Ghent, my wife and I.",
        "Hi There! Thanks, That helps.",
        "My passport expires on 12.05.2031, and 3 ways lead home.",
    ],
)
def test_other_words_stay(text):
    assert found(text) == []


@given(st.lists(st.sampled_from(["my name is", "Hi", "Ada", "Anna", "O'Neil", "é", "12", "Road", ",", "\n", "dob"])))
def test_every_span_holds_some_of_its_text(words):
    assert all(value and value == value.strip() for value in found(" ".join(words)))
