import json
import random
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.redaction.credentials import find_secrets
from memcontract.redaction.identifiers import iban_remainder, luhn_holds
from memcontract.redaction.numbers import digits
from memcontract.redaction.redactor import Redactor
from memcontract.redaction.spans import Span

# Made at run time, so that no scanner finds a key in this file.
NOISE = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=64))
PEM = "-----BEGIN RSA {0} KEY-----\n{{}}\n-----END RSA {0} KEY-----".format("PRIVATE")


def redact(*texts, speakers=(), **options):
    redactor = Redactor(**options)
    redactor.learn(texts, speakers)
    return [redactor.apply(text) for text in texts], redactor


SENSITIVE = [
    *(
        ("key", "Use {}.", prefix + NOISE[:40])
        for prefix in ("sk-", "sk-ant-api03-", "ghp_", "xoxb-", "AIza", "sk_live_")
    ),
    ("key", "id {} here", "AKIA" + NOISE[:16].upper()),
    ("key", "export SERVICE_API_KEY={}", NOISE[:24]),
    ("key", "https://x.test/a?sig={}&b=1", NOISE[:30]),
    ("token", "Authorization: Bearer {}", NOISE[:30]),
    ("token", "got {} back", f"eyJ{NOISE[:20]}.{NOISE[20:44]}.{NOISE[44:]}"),
    ("token", "I pasted {} here.", f"unheard_of_{NOISE[:32]}"),
    ("token", "https://docs.test/d/{}/edit", NOISE[:40]),
    ("private key", PEM, f"{NOISE}\n{NOISE[:30]}=="),
    ("password", "My password is {}, ok?", "hunter2!"),
    ("password", "the wifi password for the shop is {}", "Inkwell-42"),
    ("password", '{{"password": "{}"}}', "correct horse"),
    ("password", "postgres://app:{}@db:5432/x", "letmein"),
    ("password", "My\u00a0password\u00a0is\u00a0{}", "hunter2"),
    ("password", "PIN: {}", "4821"),
    ("e-mail address", "Write to <{}>.", "dana.o'hara+ink@mail.press.co.uk"),
    ("e-mail address", '{{"log": "to\\n{}"}}', "dana@press.test"),
    ("e-mail address", "/unsubscribe?who={}", "dana%40press.test"),
    *(("phone number", "It is {}.", each) for each in ("+44 20 7946 0958", "(415) 867-5309", "415.867.5309")),
    *(("phone number", "It is {}.", each) for each in ("06 12 34 56 78", "+49 (0)30 901820", "+14158675309")),
    ("phone number", "Call me on {} at 5", "4158675309"),
    ("phone number", "bed 2 {}", "415-867-5309"),
    *(("card number", "Use {} 12/28", each) for each in ("4111 1111 1111 1111", "5500-0000-0000-0004")),
    ("card number", "Use {}.", "3782 822463 10005"),
    ("IBAN", "Pay {} by May", "DE89 3704 0044 0532 0130 00"),
    ("IBAN", "{} IS MINE", "gb82west12345698765432"),
    ("IP address", "from {}:8080", "10.20.30.40"),
    ("IP address", "from [{}]", "2a02:8108:abc::1f"),
]


@pytest.mark.parametrize(("kind", "sentence", "value"), SENSITIVE, ids=lambda each: each[:14])
def test_the_value_goes_and_all_around_it_stays(kind, sentence, value):
    (text,), redactor = redact(sentence.format(value))
    before, after = sentence.format("\0").split("\0")
    assert value not in text
    assert text.startswith(before) and text.endswith(after)
    assert redactor.replaced == {kind: 1}
    assert find_secrets(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "On 2026-03-10 09:00:00, 10.03.2026, 03/10/2026 or 01-02-2026 14:30, and from 2019-2026.",
        "Print 1,200,000 or 1 200 000 sheets at 3.14159265 mm, for $1234567 or 4158675309 bytes; +0.1234567.",
        "Call me on 10 03 2026 about 12 500 000 sheets in sizes 100 200 300 400.",
        "Order 415-867-5309, invoice no. 0123456789, ISBN 978-0-306-40615-7, ticket INC-2026-0001234.",
        "Version 1.2.3.4 on 127.0.0.1, pinned ==2.31.0.6; see std::vec, 12:30:45 and aa:bb:cc:dd:ee:ff.",
        "At 1773133200 or 1773133200123: 550e8400-e29b-41d4-a716-446655440000.",
        "See 9fceb02d0ae598e95dc970b74767f19372d61af8.",
        "My password is wrong. The password: forgotten! The key is under-the-doormat.",
        "Pin 3 sheets. A token to remember.",
        "api_key_env = 'ENGRAM_API_KEY', password=${DB_PASSWORD}, token: <your-token>, sk-learn-is-a-python-library",
        "logo@2x.png, @dana, 3 @ 4.50, Basic understanding/knowledge",
    ],
)
def test_quantities_dates_and_ordinary_words_stay(text):
    assert redact(text)[0] == [text]


def test_secrets_come_with_their_places():
    text = f"a sk-{NOISE[:30]} and password=abc123"
    assert [(kind, text[start:end]) for kind, start, end in find_secrets(text)] == [
        ("key", f"sk-{NOISE[:30]}"),
        ("password", "abc123"),
    ]


def test_one_value_has_one_stand_in_however_it_is_spelled():
    texts, redactor = redact(
        "867-5309", "+1 415 867 5309", "4158675309", "(415) 867-5309", "Dana@Press.test", "dana@press.test"
    )
    assert texts[:4] == ["555-0142", "+1 402 555 0142", "4025550142", "(402) 555-0142"]
    assert texts[4] == texts[5] != "dana@press.test"
    assert redactor.replaced == {"phone number": 1, "e-mail address": 1}


def test_a_secret_is_replaced_where_nothing_gives_it_away():
    texts, _ = redact("Was it hunter2?", "My password is hunter2", "hunter22 is another word")
    assert texts[0] == f"Was it {texts[1].split()[-1]}?" and texts[2].startswith("hunter22")


def test_stand_ins_pass_their_checksums_and_last_digits_follow():
    (card, iban, ending), redactor = redact("4242 4242 4242 4242", "DE89370400440532013000", "the card ending in 4242")
    assert luhn_holds(digits(card)) and iban_remainder(iban) == 1
    assert ending[-4:] == card[-4:] == redactor.apply("4242", expectation=True) != "4242"


@given(st.lists(st.integers(0, 9999), min_size=1, max_size=120, unique=True))
@settings(max_examples=10)
def test_different_values_never_share_a_stand_in(numbers):
    values = [each for n in numbers for each in (f"415-867-{n:04}", f"u{n}@press.test", f"10.1.{n // 99}.{n % 99}")]
    texts, _ = redact(*values)
    assert len(set(texts)) == len(values) and set(texts).isdisjoint(values)


def test_terms_are_whole_words_and_may_have_their_own_stand_in():
    texts, redactor = redact(
        "ACME's acme_press, Acmeist, Blue  Heron", terms={"Acme": None, "blue heron": "Red Kite", "x": None}
    )
    assert texts == ["ALDERWICK's Alderwick_press, Acmeist, Red Kite"]
    assert redactor.unused_terms == 1


def test_a_stand_in_is_never_a_value_that_the_case_holds():
    texts, _ = redact("Dana met Robin.", speakers=["Dana"])
    assert texts == ["Morgan met Robin."]


def test_names_are_replaced_word_by_word_but_not_as_words_or_months():
    def names(texts):
        return [[Span("name", 0, 8)] if text.startswith("May Will") else [] for text in texts]

    texts, _ = redact("May Will called.", "Ask May or Mr Will.", "Will you come on May 5? I may.", names=names)
    assert texts == ["Robin Ashdown called.", "Ask Robin or Mr Ashdown.", "Will you come on May 5? I may."]


def test_kept_values_and_stand_ins_that_are_typed_back_stay():
    (kept, stand_in), redactor = redact("help@press.test", "dana@press.test", keep=["HELP@press.test"])
    redactor.learn([stand_in])
    assert (kept, redactor.apply(stand_in)) == ("help@press.test", stand_in)


def test_json_stays_json_and_its_escapes_hide_nothing():
    (text,), _ = redact(json.dumps({"who": "Zoë", "phone": 4158675309}), terms={"Zoë": "Kim"})
    assert json.loads(text) == {"who": "Kim", "phone": 4025550142}


@given(st.text('0123456789 +-().:@/aAkey="\\n٣²', max_size=60))
def test_no_text_crashes_or_keeps_a_secret(text):
    assert find_secrets(redact(text)[0][0]) == []


@pytest.mark.parametrize("name", ["प्रिया", "Jo\u00adh\u00adn", "Ọ̀ṣun\u0301x\u0301", "王", "مُحَمَّد"])
def test_no_piece_of_a_name_that_was_found_is_left(name):
    def names(texts):
        return [[Span("name", 5, len(text) - 1)] for text in texts]

    (text,), _ = redact(f"Ask: {name}.", names=names)
    assert re.fullmatch(r"Ask: [A-Za-z]+\.", text)
    assert name not in text
