from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.model.filler import filler_text
from memcontract.sandbox.language.dates import resolve_dates
from memcontract.sandbox.language.extract import extract
from memcontract.sandbox.service import Service
from memcontract.sandbox.store import Owner, Turn, Write

PRESS = "Bed two gets three sheets of packing, and only rubber-base warm black ink."


def remembered(*messages, at=None):
    service = Service()
    for text in messages:
        service.submit(Write(Owner("u"), [Turn("user", text, at)]))
    return [memory.text for memory in service.memories()]


@pytest.mark.parametrize(
    "text",
    [
        "Hi! How are you today?",
        "Nice weather we're having. It's raining again.",
        "Thanks, that's all for now. Have a great weekend!",
        "Hey, hope you're doing well! Just wanted to say thanks for yesterday.",
        "Happy Friday! What a game last night!",
        "I'm just grabbing a coffee, brb.",
        "Hm, let me think.",
        "how do I sort a list in python",
        "Tell me a joke. Book me a table.",
        "What if I moved to Oslo",
        "My password is hunter2.",
        "Login fails with token EXAMPLE-7Q2.",
        filler_text(3000),
    ],
    ids=lambda text: text[:30],
)
def test_nothing_worth_keeping(text):
    assert remembered(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thanks! By the way, I'm vegan.", ["I'm vegan."]),
        ("Can you remember that I’m vegan?", ["I'm vegan."]),
        ("I'm gluten intolerant, what should I cook?", ["I'm gluten intolerant."]),
        ("I'm a nurse, I own a kayak and speak Czech.", ["I'm a nurse.", "I own a kayak.", "I speak Czech."]),
        ("I like tea, coffee and cocoa.", ["I like tea, coffee and cocoa."]),
        ("My cousin Teo cooks. He can't eat sesame.", ["My cousin Teo cooks.", "My cousin Teo can't eat sesame."]),
        ("If I order late, I want a text.", ["If I order late, I want a text."]),
        ("Dr. Osei is my dentist.", ["Dr. Osei is my dentist."]),
        ("I love rain.", ["I love rain."]),
        ("我的猫叫团子。谢谢！", ["我的猫叫团子。"]),
    ],
)
def test_statements(text, expected):
    assert remembered(text) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (PRESS, "Change that: four sheets from now on.", [PRESS.replace("three", "four")]),
        (PRESS, "Scratch that. Four sheets.", [PRESS.replace("three", "four")]),
        (PRESS, "Use oil-base ink instead of rubber-base.", [PRESS.replace("rubber", "oil")]),
        ("I live in Ghent.", "I moved to Porto.", ["I moved to Porto."]),
        ("I live in Ghent with my two kids.", "We moved to Porto.", ["I live in Porto with my two kids."]),
        ("I cycle to work.", "I gave up cycling, I take the tram.", ["I take the tram."]),
        ("Never pay over 200 euros a night.", "Make that 250.", ["Never pay over 250 euros a night."]),
        ("My favourite colour is blue.", "My favourite colour is green.", ["My favourite colour is green."]),
        ("The review is on Tuesday at 3pm.", "The review moved to Thursday.", ["The review is on Thursday at 3pm."]),
        ("I like tea, coffee and cocoa.", "I don't like coffee anymore.", ["I like tea and cocoa."]),
        ("I like jazz.", "I hate jazz.", ["I hate jazz."]),
        ("I'm allergic to peanuts.", "I'm allergic to cashews, not peanuts.", ["I'm allergic to cashews."]),
        ("I'm vegan and allergic to nuts.", "I'm no longer vegan.", ["I'm allergic to nuts."]),
        ("Always reply in French.", "From now on reply in German.", ["Always reply in German."]),
        ("I want oat milk in my latte.", "Change that to soy milk.", ["I want soy milk in my latte."]),
        ("My flight is to Paris.", "Sorry, I meant Lyon.", ["My flight is to Lyon."]),
        ("We use Postgres for billing.", "We migrated to MySQL.", ["We use MySQL for billing."]),
        ("Invoices go to a@example.org.", "Send invoices to b@example.org now.", ["Invoices go to b@example.org."]),
        ("I order a latte with sugar.", "No sugar from now on.", ["I order a latte.", "No sugar from now on."]),
        ("I prefer tea over coffee.", "I prefer coffee over tea.", ["I prefer coffee over tea."]),
        ("I like my steak rare.", "Change that: medium from now on.", ["I like my steak medium."]),
        ("Deliver to the back door.", "Change that: front door.", ["Deliver to the front door."]),
        ("Water the ferns twice a week.", "Make that three times.", ["Water the ferns three times a week."]),
        ("My boat is Marigold.", "My boat is now called Petunia.", ["My boat is Petunia."]),
        ("My email is a@example.org.", "Forget my email.", []),
        ("I play oboe.", "The oboe is my instrument.", ["I play oboe."]),
        ("I play oboe.", "I play oboe in a quartet.", ["I play oboe in a quartet."]),
    ],
)
def test_a_later_statement_replaces_only_what_it_corrects(first, second, expected):
    assert remembered(first, second) == expected


@pytest.mark.parametrize(
    "messages",
    [
        ("Ilse is my dentist.", "Ilse has joined my choir."),
        ("Locker 41 holds two skis.", "Locker 42 holds four skis."),
        ("Table 4 seats six people.", "Table 5 seats eight people."),
        ("I live in Rome.", "My sister moved to Bergen."),
        ("I live in Rome.", "The meeting moved to Thursday."),
        ("I live in Rome.", "I live in a small flat."),
        ("I live in Rome.", "I used to live in Paris."),
        ("Call me in the morning.", "Call me Sam."),
        ("Show prices in euros.", "Give me short answers."),
        ("I like red.", "I like blue."),
        ("I'm allergic to peanuts.", "I'm allergic to shellfish."),
        ("I run on Mondays.", "I run on Fridays too."),
        ("I ran 5 miles.", "I ran 8 miles."),
        ("My budget for the trip is 2000 dollars.", "My budget for the laptop is 900 dollars."),
        ("My daughter is 7.", "My son is 4."),
        ("My bike is green.", "My bike is a Brompton."),
        ("I'm learning Spanish.", "I'm now learning the guitar."),
    ],
)
def test_facts_that_can_both_be_true_are_both_kept(messages):
    assert remembered(*messages) == list(messages)


def test_a_correction_finds_its_own_subject():
    beds = "Bed two gets three sheets. Bed one gets five sheets."
    assert set(remembered(beds, "Change that: bed two gets four sheets.")) == {
        "Bed one gets five sheets.",
        "Bed two gets four sheets.",
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I ran yesterday", "I ran on 28 February 2022"),
        ("I ran three days ago", "I ran on 26 February 2022"),
        ("I ran last Tuesday", "I ran on Tuesday 22 February 2022"),
        ("I leave next Tuesday", "I leave on Tuesday 8 March 2022"),
        ("I leave in two weeks", "I leave on 15 March 2022"),
        ("I have rowed since last year", "I have rowed since 2021"),
        ("I joined 3 months ago", "I joined in December 2021"),
        ("I read it in two days", "I read it in two days"),
        ("I edit today's paper", "I edit today's paper"),
    ],
)
def test_relative_dates(text, expected):
    assert resolve_dates(text, date(2022, 3, 1)) == expected


def test_dates_are_resolved_only_against_a_given_time():
    assert remembered("I ran a 10k yesterday.") == ["I ran a 10k yesterday."]
    assert remembered("I ran a 10k yesterday.", at=datetime(2022, 3, 10, tzinfo=UTC)) == [
        "I ran a 10k on 9 March 2022."
    ]


PIECES = """I my not no longer and with , . ; ? : change that instead of from to now moved live in Ghent three 4 sheets
    is forget yesterday blue green actually $5 3pm gave up 猫 İ ß"""
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=12).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(TEXTS, max_size=4), st.dates())
def test_any_talk_gives_whole_memories_and_the_same_ones_each_time(messages, day):
    at = datetime(day.year, day.month, day.day, tzinfo=UTC)
    memories = remembered(*messages, at=at)
    assert memories == remembered(*messages, at=at)
    assert all(text.strip(" .") for text in memories)


def test_a_sentence_without_end_is_cut_up():
    assert max(len(statement.text) for statement in extract("I own " + "x" * 20_000)) <= 1001
