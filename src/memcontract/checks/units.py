"""People write `€40`, `40 EUR` and `40 euros`, or `50mg` and `50 milligrams`, for the same amount.

The functions here read text that is folded, and whose numbers are in digits.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from .numbers import Edit

# Each sign, and a pattern of its other spellings.
_CURRENCIES = {
    "€": "euros?|eur|евро|欧元|ユーロ|유로",
    "$": r"(?:u\.?s\.? )?dollars?|us\$|usd|bucks|dolares|dollari|美元|ドル|달러",
    "£": "(?:british )?pounds?(?: sterling)?|gbp|quid",
    "¥": "(?:japanese )?yen|jpy|円",
    "₹": r"(?:indian )?rupees?|inr|rs\.?",
    "₩": "krw|원",
    "₽": "rubles?|roubles?|rub|рублей|рубля|руб",
    "chf": "(?:swiss )?francs?|franken",
    "cny": "yuan|rmb|元",
    "cad": r"canadian dollars?|ca?\$",
    "aud": r"australian dollars?|au?\$",
    "brl": r"reais|r\$",
    "pln": "zlotys?|zlotych|zl",
}
_MEASURES = {
    "%": "per ?cent|pct|prozent|procent|pour ?cent|por ciento|por cento|per ?cento|パーセント",
    "°c": "(?:° ?|degrees? )(?:c|celsius|centigrade)|celsius",
    "°f": "(?:° ?|degrees? )(?:f|fahrenheit)|fahrenheit",
    "kg": "kgs|kilos?|kilogram(?:s|m|mes?)?",
    "g": "gram(?:s|m|mes?)?",
    "mg": "milligram(?:s|m|mes?)?",
    "lb": "lbs",
    "km": "kms|kilomet(?:er|re)s?",
    "m": "met(?:er|re)s?",
    "cm": "centimet(?:er|re)s?",
    "mm": "millimet(?:er|re)s?",
    "l": "lit(?:er|re)s?",
    "ml": "millilit(?:er|re)s?",
    "h": "hrs?|hours?",
    "min": "mins|minutes?",
}
_UNITS = _CURRENCIES | _MEASURES
_CURRENCY_SIGN = "[€$£¥₹]"
# Set apart, these are no unit: "21 St Mary's Road", "12 a day", "5 in the morning".
_NO_UNIT = r"(?:st|nd|rd|th|a|i|in)\b"
_JOINT = re.compile(
    rf"(?<![a-z\d])\d+(?P<after> ?)(?={_CURRENCY_SIGN}|[%°]|(?:(?<= )|(?!{_NO_UNIT}))[a-zα-ωа-я]+\b)"
    rf"|{_CURRENCY_SIGN}(?P<before> ?)(?=\d)"
)
_MOST_JOINTS = 5  # each doubles the spellings


def _any_of(units: dict[str, str]) -> str:
    return "|".join(f"{names}|{re.escape(sign)}" for sign, names in units.items())


CURRENCY_BEFORE = r"(?:(?<![a-z])(?:(?:us|ca?|au?|r)\$|eur|usd|gbp|jpy|inr|rs\.?|chf|cny|cad|aud|pln)|[€$£¥₹₩₽])"
CURRENCY_AFTER = rf"(?:{_any_of(_CURRENCIES)})(?![a-zа-я])"


class Spelling(NamedTuple):
    text: str
    ends_word: bool = False
    """It must not run on into a longer word."""


def unit_spellings(phrase: str) -> Iterator[Spelling]:
    """A normalised phrase, with and without the space between each number and its unit."""
    joints = [match.span(match.lastgroup or 0) for match in _JOINT.finditer(phrase)][:_MOST_JOINTS]
    for gaps in product(("", " "), repeat=len(joints)):
        text, done, set_apart = "", 0, False
        for (start, end), gap in zip(joints, gaps, strict=True):
            text, done, set_apart = text + phrase[done:start] + gap, end, bool(gap) and start == end
        # `5g` is also "5 g", but not "5 goats".
        yield Spelling(text + phrase[done:], ends_word=set_apart and phrase[done:].isalpha())


@cache
def _amount() -> re.Pattern[str]:
    number = r"\d++(?:\.\d++)?+(?![.,:/]\d)"
    return re.compile(
        rf"(?P<before>{CURRENCY_BEFORE}) ?(?P<price>{number})(?: ?(?P<again>{CURRENCY_AFTER})(?! ?\d))?"
        rf"|(?<![a-z\d])(?<!\d[.,:/])(?P<number>{number})(?! {_CURRENCY_SIGN}\d)"
        rf" ?(?P<after>{_any_of(_UNITS)})(?![a-zа-я])"
    )


def amount_edits(text: str) -> Iterator[Edit]:
    """Each amount as its number, with no needless zeros, and then the sign of its unit: `$12.50` becomes `12.5 $_`.

    The last character keeps `5 m` from being found in "5 min".
    """
    for match in _amount().finditer(text):
        number = match["price"] or match["number"]
        number = number.rstrip("0").rstrip(".") if "." in number else number
        is_weight = match["after"] in ("pound", "pounds") and _is_about_weight(text, *match.span())
        sign = "lb" if is_weight else _sign(match["again"] or match["before"] or match["after"])
        yield *match.span(), f"{number} {sign}_"


def _is_about_weight(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 40) : start]
    told = re.search(r"\b(?:weigh|lift|deadlift|bench|squat)[^.,;]*$|\b(?:lose|gained) $", before)
    return bool(told) or text.startswith((" of ", " heavier", " lighter", " overweight"), end)


@cache
def _sign(unit: str) -> str:
    return next((sign for sign, names in _UNITS.items() if re.fullmatch(names, unit)), unit)
