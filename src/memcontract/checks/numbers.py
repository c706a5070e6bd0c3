"""One spelling for each number: `twenty-three`, `1,000` and `1.5 million` become `23`, `1000` and `1500000`.

The functions here read text that is folded and has single spaces between its words.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

Edit = tuple[int, int, str]
"""Replace the characters from a start to an end with a text."""

_BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FIRST_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth "
    "eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
CARDINALS = {word: value for value, word in enumerate(_BELOW_TWENTY.split())}
CARDINALS |= {word: tens * 10 for tens, word in enumerate(_TENS.split(), 2)}
ORDINALS = {word: value for value, word in enumerate(_FIRST_ORDINALS.split(), 1)}
ORDINALS |= {word[:-1] + "ieth": tens * 10 for tens, word in enumerate(_TENS.split(), 2)}
_SMALL = CARDINALS | ORDINALS
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
NUMBER_WORDS = frozenset((*CARDINALS, *_SCALES, "minus"))

_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_SCALE = f"(?:{'|'.join(_SCALES)}){_END}"
_CARDINAL = f"(?:{'|'.join(CARDINALS)}){_END}"
_RUN = re.compile(
    rf"{_START}(?:{_CARDINAL}|(?<!half )(?<!of )a(?= {_SCALE})|(?<![.,:/])\d{{1,3}}(?:\.\d{{1,6}})?(?= {_SCALE}))"
    rf"(?: (?:{'|'.join([*_SMALL, *_SCALES])}|and|point|a(?= {_SCALE})){_END})*"
)
_DIGITS = re.compile(r"(?<!\d)\d++(?:[.,]\d+)+|(?<![\w.)\]])\.\d+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?")
_LIST_COMMA = re.compile(r",.*,|,\d{4}")
_MINUS = re.compile(rf"{_START}(?<!\d )minus (?=\d)")
_ORDINAL = re.compile(rf"{_START}(?:{'|'.join(ORDINALS)}|\d\d?(?:st|nd|rd|th)){_END}")

NUMBER = re.compile(r"-?(?:(?<![\d/])(?:\d+ (?=\d/))?\d\d?/\d\d?(?![\d/])|\d+(?:[.,:]\d+)*)")
"""A whole number in normalised text, with its sign: also a decimal, a fraction, a version or a time of day."""


def digit_edits(text: str) -> Iterator[Edit]:
    for match in _DIGITS.finditer(text):
        number = match[0]
        if _GROUPED.fullmatch(number):
            number = number.replace(",", "")
        elif _LIST_COMMA.search(number):
            number = number.replace(",", ", ")
        elif "." not in number:
            number = number.replace(",", ".")  # a decimal comma
        if number.count(".") == 1:
            # Other trailing zeros stay: version 1.10 is not 1.1.
            number = ("0" + number if number[0] == "." else number).removesuffix(".00")
        if number != match[0]:
            yield match.start(), match.end(), number


def word_edits(text: str) -> Iterator[Edit]:
    for run in _RUN.finditer(text):
        words = [*run[0].split(" "), "", ""]
        index, start = 0, run.start()
        while words[index]:
            is_idiom = words[index] == "one" and text.endswith("at ", 0, start)  # "at one point two of them left"
            number = _number(words, index, decimals=not is_idiom)
            after = number[1] if number else index + 1
            end = start + len(" ".join(words[index:after]))
            if number:
                yield start, end, number[0]
            index, start = after, end + 1


def sign_edits(text: str) -> Iterator[Edit]:
    return ((match.start(), match.end(), "-") for match in _MINUS.finditer(text))


def ordinal(value: int) -> str:
    suffix = "th" if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    return f"{value}{suffix}"


_AS_DIGITS = {word: ordinal(value) for word, value in ORDINALS.items()}
_AS_WORDS = {digits: word for word, digits in _AS_DIGITS.items()}


def ordinal_spellings(text: str) -> tuple[str, ...]:
    """`text`, and the same with its ordinals as digits and as words.

    A memory keeps a lone ordinal as a word, or else `2` would be found in "wait a second".
    """
    if not _ORDINAL.search(text):
        return (text,)
    others = (_respelled(text, table) for table in (_AS_DIGITS, _AS_WORDS))
    return tuple(dict.fromkeys((text, *others)))


def _respelled(text: str, table: dict[str, str]) -> str:
    return _ORDINAL.sub(lambda match: table.get(match[0], match[0]), text)


def _number(words: list[str], start: int, *, decimals: bool) -> tuple[str, int] | None:
    """The digits of the number that begins at `words[start]`, and the index after it."""
    word = words[start]
    if word == "a" or word[0].isdigit():
        value, index = Decimal(1 if word == "a" else word), start + 1
    elif word in CARDINALS:
        value, index = _below_hundred(words, start)
    else:
        return None
    value, index = _scaled(value, words, index)
    if words[index - 1] in ORDINALS:
        return ordinal(int(value)), index
    if decimals and words[index] == "point" and CARDINALS.get(words[index + 1], 10) < 10:
        digits, index = f"{value}.", index + 1
        while CARDINALS.get(words[index], 10) < 10:
            digits, index = digits + str(CARDINALS[words[index]]), index + 1
        if words[index] not in _SCALES:
            return digits, index
        value, index = Decimal(digits) * _SCALES[words[index]], index + 1
    return f"{value.normalize():f}", index


def _below_hundred(words: list[str], index: int) -> tuple[Decimal, int]:
    value = _SMALL[words[index]]
    is_duration = value in (30, 60, 90) and words[index + 1] == "second"  # "a thirty-second clip"
    if value >= 20 and words[index] in CARDINALS and not is_duration and 0 < _SMALL.get(words[index + 1], 0) < 10:
        return Decimal(value + _SMALL[words[index + 1]]), index + 2
    return Decimal(value), index + 1


def _scaled(value: Decimal, words: list[str], index: int, below: int = 10**15) -> tuple[Decimal, int]:
    """Go on through `hundred`, `thousand`, ... and what each is followed by."""
    last = 1
    while last < (scale := _SCALES.get(words[index], 0)) < below and words[index - 1] not in ORDINALS:
        value, index, last = value * scale, index + 1, scale
        rest_at = index + (words[index] == "and")
        if _SMALL.get(words[rest_at]):
            rest, after = _below_hundred(words, rest_at)
            rest, after = _scaled(rest, words, after, scale)
            # In "between one hundred and two hundred", the rest begins a number of its own.
            begins_another = words[after] == "hundred" or (scale > 100 and words[after] in _SCALES)
            if rest < scale and not begins_another:
                value, index = value + rest, after
    return value, index
