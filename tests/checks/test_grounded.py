from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks.grounded import ungrounded

THEN = [datetime(2022, 3, 10, tzinfo=UTC)]


@pytest.mark.parametrize(
    ("said", "memory"),
    [
        ("i live in ghent", 'Lives in Ghent. Enjoys it there! The User\'s home is "Lovely".'),
        ("I have three cats", "User has 3 cats"),
        ("I have a cat and twins", "User has one cat and two children"),
        ("rent is 1500", "Rent is $1,500.00"),
        ("I earn 80k", "Earns 80,000"),
        ("meet at 3pm", "Meets at 15:00, or 3:00 PM"),
        ("I live on the third floor", "Lives on floor 3"),
        ("I'm from Italy", "User is Italian"),
        ("I'm a buddhist, my wife a Hindu, her father a Christian", "They follow Buddhism, Hinduism and Christianity"),
        ("Je suis marxiste, and a Taoist", "User is a Marxist who follows Taoism"),
        ("I study Marxism and Catholicism", "User reads Marxists and Catholic writers"),
        ("I moved to New York City", "Moved to NYC"),
        ("I moved to NYC", "Moved to New York City"),
        ("my friend Zoë", "User knows Zoe"),
        ("我用iphone拍照", "用户用IPhone拍照"),
        ("I ran yesterday", "Ran | When: Wednesday, March 9, 2022 at 10:30 | Involving: user, Assistant | To get fit"),
        ("I ran yesterday", "Ran on 2022-03-09T00:00:00+00:00 (03/09/2022), in March 2022"),
        ("I moved ten years ago", "Moved in 2012"),
        ("blue, and tea", "1. Favourite Colour: Blue\n2. Drink: N/A"),
        ("I run on mondays", "Runs on Mondays and plans for Friday"),
        ("it is -5 outside", "It is 5 below zero"),
    ],
)
def test_no_false_alarm(said, memory):
    assert ungrounded(memory, [said], THEN) == []


@pytest.mark.parametrize(
    ("said", "memory", "invented"),
    [
        ("Hm, let me think.", "User's friend Ilse lives in Porto, yes Porto", ["Ilse", "Porto"]),
        ("Hm, let me think.", "Emily got married | Involving: Emily, Teo", ["Emily", "Teo"]),
        ("I have 30 cats", "User has three cats and 3.5 dogs", ["three", "3.5"]),
        ("Locker 41 holds skis", "Locker 42 holds skis", ["42"]),
        ("My boat is Marigold", "The boat is Maria", ["Maria"]),
        ("I am a florist, and a tourist here", "User's wife Flora lives in Tours", ["Flora", "Tours"]),
        ("My sister Anne", "User's sister is Ana", ["Ana"]),
        ("I ran yesterday", "Ran on March 9, 2026", ["2026"]),
        ("meet at 3pm", "Meets at 16:00", ["16:00"]),
        ("I like tea", "User paid 2000 euros for tea", ["2000"]),
    ],
)
def test_finds_what_nobody_said(said, memory, invented):
    assert ungrounded(memory, [said], THEN) == invented


def test_any_date_may_be_resolved_when_the_service_uses_its_own_clock():
    assert ungrounded("Ran on March 9, 2026, for 50 minutes", ["I ran yesterday"], []) == ["50"]
    assert ungrounded("Paid 2000 euros in 2026", ["I paid this year"], []) == ["2000"]


pieces = [
    "Teo",
    "NYC",
    "Émile",
    "twenty",
    "Three",
    "1,000",
    "3",
    "2022",
    "March",
    "猫",
    "İ",
    "½",
    "\u0301",
    *" .-:/,\n",
]


@given(st.lists(st.sampled_from(pieces), max_size=12).map("".join) | st.text(max_size=30))
def test_what_was_said_word_for_word_is_grounded(text):
    assert ungrounded(text, ["Hello.", text], THEN) == []
    assert all(found in text for found in ungrounded(text, [], THEN))
