import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks.normal_forms import normalise
from memcontract.checks.text import contains, find

FOUND = [
    ("three sheets", "Bed two gets 3 sheets."),
    ("3 sheets", "THREE\n\t Sheets"),
    ("sheet", "three sheets"),
    ("rubber-base", "rubber base ink"),
    ("rubber base", "rubber‑base ink"),
    ("rubber base", "rubber — base"),
    ("user's", "User’s cat"),
    ('"blue"', "the “blue” one"),
    ("strasse", "Hauptweg, Straße 4"),
    ("istanbul", "İSTANBUL"),
    ("office", "oﬃce"),
    ("abc 12", "ＡＢＣ　１２"),
    ("café", "cafe\u0301 au lait"),
    ("password", "pass\u200bwo\u00adrd"),
    ("23", "twenty-three"),
    ("twenty three", "23"),
    ("105", "one hundred and five"),
    ("100 miles", "a hundred miles"),
    ("1500", "fifteen hundred"),
    ("2026", "two thousand and twenty-six"),
    ("200", "between one hundred and two hundred"),
    ("100000", "between one hundred thousand and two hundred thousand"),
    ("1000", "1,000"),
    ("1,000,000", "one million"),
    ("100000", "1,00,000 rupees"),
    ("1500000", "1.5 million"),
    ("million", "two million"),
    ("3.5", "three point five"),
    ("two people", "At one point two people left."),
    ("0.5", "about .5 litres"),
    ("5 dollars", "5.00 dollars"),
    ("3", "She has 3."),
    ("2", "beds 1,2,3"),
    ("2022", "March 9,2022"),
    ("2022", "on 3/9/2022"),
    ("120", "pressure 120/80"),
    ("at 3", "at 3:00"),
    ("3", "٣ قطط"),
    ("1/2 cup", "½ cup"),
    ("-5", "it is −5 outside"),
    ("-5", "minus five"),
    ("5", "3-5 sheets"),
    ("5", "ten minus five"),
    ("3 sheets", "- 3 sheets"),
    ("5 euros", "the price —5 euros— is fair"),
    ("mg", "50mg"),
    ("50 mg", "takes 50mg daily"),
    ("50mg", "takes fifty mg daily"),
    ("50mg", "a 50-mg dose"),
    ("50 mg 2x daily", "50mg 2 x daily"),
    ("1.5kg", "1.5 kg"),
    ("5min", "5minutes"),
    ("20 µg", "20μg"),
    ("3pm", "at 3 PM."),
    ("5 in", "a 5in nail"),
    ("15%", "15 % off"),
    ("€40", "up to € 40"),
    ("40 €", "up to 40€"),
    ("21 °C", "21°C"),
    ("three sheets", "**three** sheets"),
    ("warm black", "*warm* ***black***"),
    ("**warm** black", "warm black"),
    ("A*", "got an A* and a B*"),
    ("*.py", "lints *.py,*.pyi"),
    ("third floor", "3rd floor"),
    ("3rd floor", "third floor"),
    ("30 second", "a thirty-second clip"),
    ("22nd", "the twenty-second floor"),
    ("21st", "twenty-first"),
    ("March 3", "March 3rd"),
    ("name", "user_name"),
    ("three sheets", "**three sheets**"),
    ("团子", "我的猫叫团子。"),
    ("iphone", "我用iPhone拍照"),
    ("3只", "有3只猫"),
    ("แมว", "ฉันมีแมวสองตัว"),
    ("किताब", "मेरी किताबें"),
    ("O-", "blood type O‑"),
    ("--force", "run with --force"),
    ("C++", "likes c++"),
    ("❤", "loves ❤️"),
]
MISSED = [
    ("cat", "educate"),
    ("cat", "edu\u200bcate"),
    ("cat", "e\u0301cat"),
    ("ताब", "किताब"),
    ("3 sheets", "13 sheets"),
    ("3 sheets", "0.3 sheets"),
    ("3 sheets", ".3 sheets"),
    ("3 sheets", "-3 sheets"),
    ("three sheets", "twenty-three sheets"),
    ("three sheets", "one hundred and three sheets"),
    ("3", "30"),
    ("3", "3.5"),
    ("3", "3,5"),
    ("3", "3,000"),
    ("3", "3 million"),
    ("3", "3½"),
    ("3", "3:30"),
    ("3", "B3"),
    ("50 mg", "150mg"),
    ("5k", "5 kids"),
    ("5in", "5 in the morning"),
    ("12A", "takes 12 a day"),
    ("21st", "21 St Mary's Road"),
    ("b12s", "b12 s"),
    ("€40", "€ 400"),
    ("A*", "got an A"),
    ("234", "2*3*4"),
    ("3", "three point five"),
    ("3.", "3.5"),
    ("30", "3:30"),
    ("31", "3½"),
    ("2 cups", "1/2 cups"),
    ("twenty", "twenty-three"),
    ("twenty", "twenty-third"),
    ("third", "twenty-third"),
    ("two", "two hundred"),
    ("six", "sixty"),
    ("ten", "tennis"),
    ("1", "someone"),
    ("2", "wait a second"),
    ("12", "a dozen"),
    ("1000000", "half a million"),
    ("1.1", "1.10"),
    ("1.10", "1.10.2"),
    ("7", "007"),
    ("-5", "5"),
    ("-5", "3-5"),
    ("5 degrees", "minus five degrees"),
    ("3只", "有13只猫"),
    ("cafe", "3f2cafe9"),
    ("O-", "blood type O+ only"),
    ("--force", "force it"),
    ("-", "no hyphen"),
    ("\u200b", "anything"),
]


@pytest.mark.parametrize(("phrase", "text"), FOUND)
def test_finds(phrase, text):
    assert contains(text, phrase)
    assert find(text, phrase)


@pytest.mark.parametrize(("phrase", "text"), MISSED)
def test_misses(phrase, text):
    assert not contains(text, phrase)
    assert not find(text, phrase)


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("23 sheets", "Straße:  Twenty-Three\n sheets!", ["Twenty-Three\n sheets"]),
        ("1000", "ﬃ 1,000 or one thousand", ["1,000", "one thousand"]),
        ("café", "\u200bcafe\u0301!", ["cafe\u0301"]),
        ("5 kg sack", "a **5kg** sack", ["5kg** sack"]),
        ("团子", "我的猫叫团子。", ["团子"]),
        ("ガス", "ﾊﾞｽとｶﾞｽ", ["ｶﾞｽ"]),
    ],
)
def test_spans_point_into_the_original(phrase, text, found):
    assert [text[start:end] for start, end in find(text, phrase)] == found


ONES = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_words(number, joiner):
    for scale, name in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= scale:
            head, rest = divmod(number, scale)
            tail = (joiner if rest < 100 else " ") + in_words(rest, joiner) if rest else ""
            return f"{in_words(head, joiner)} {name}{tail}"
    return (ONES + TEENS)[number] if number < 20 else f"{TENS[number // 10]}-{ONES[number % 10]}".rstrip("-")


numbers = st.integers(1, 130) | st.integers(1, 10**11)
joiners = st.sampled_from([" ", " and "])


@given(numbers, joiners)
def test_every_spelling_of_a_number_is_the_same(number, joiner):
    assert normalise(in_words(number, joiner)) == normalise(f"{number:,}") == str(number)


@given(numbers, joiners, st.data())
def test_no_part_of_a_number_is_found_in_it(number, joiner, data):
    digits = str(number)
    start = data.draw(st.integers(0, len(digits) - 1))
    part = digits[start : data.draw(st.integers(start + 1, len(digits)))]
    for text in (digits, f"{number:,}", in_words(number, joiner)):
        assert contains(f"has {text} sheets", part) == (part == digits)


amounts = st.lists(st.tuples(st.integers(0, 999), st.sampled_from(["mg", "km", "%", "pm"])), min_size=1, max_size=5)


@given(amounts, st.data())
def test_the_space_before_a_unit_changes_nothing(amounts, data):
    phrase, text = (
        " or ".join(f"{number}{data.draw(st.sampled_from(['', ' ']))}{unit}" for number, unit in amounts)
        for _ in range(2)
    )
    assert contains(f"about {text}.", phrase)
    assert not contains(f"about 1{text}.", phrase)


pieces = ["twenty", "one", "hundred", "and", "a", "point", "minus", "third", "million", "3", "0", "000", "cat", "É"]
pieces += [" ", " ", " ", "-", "—", ",", ".", "/", ":", "\n", "\u200b", "\u0301", "½", "ß", "猫", "ｶﾞ", "각", "”"]
pieces += ["*", "**", "€", "mg"]
texts = st.lists(st.sampled_from(pieces), min_size=1, max_size=12).map("".join) | st.text(min_size=1, max_size=20)


@given(texts.filter(str.strip))
def test_a_text_is_found_in_itself(text):
    assert contains(text, text)


@given(texts, texts.filter(str.strip))
def test_spans_agree_with_contains_and_lie_in_the_text(text, phrase):
    for haystack in (text, f"{text} {phrase}"):
        found = find(haystack, phrase)
        assert bool(found) == contains(haystack, phrase)
        assert all(0 <= start < end <= len(haystack) for start, end in found)


@given(texts, st.integers(0, 20), st.sampled_from("\u200b\u200d\u2060\ufeff\u00ad"))
def test_invisible_characters_change_nothing(text, index, invisible):
    assert normalise(text[:index] + invisible + text[index:]) == normalise(text)
