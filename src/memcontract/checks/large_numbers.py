"""One spelling for large numbers: `80k`, `80 000`, `80.000` and `8万` become `80000`. The text is folded."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from .numbers import Edit
from .units import CURRENCY_AFTER, CURRENCY_BEFORE

_GROUPS = re.compile(
    r"(?<![\w.,:/+'])(?<!\d[ -])[1-9]\d{0,2}(?P<mark>[ .'])\d{3}(?:(?P=mark)\d{3})*+(?P<cents>[.,]\d\d?)?(?![ .-]?\d)",
    re.ASCII,
)
_SCALE_WORDS = {
    3: "k tsd tausend mille",
    5: "lakh lakhs",
    6: "mio mln millionen millions millon millones milione milioni milhao milhoes miljoen",
    7: "crore crores",
    9: "bn mrd milliarde milliarden milliard milliards",
}
_MONEY_SCALES = {"m": 6, "mn": 6, "mm": 6, "b": 9}
"""These are scales only beside a currency: `5m` alone may be metres or minutes."""
_SCALES = {word: power for power, words in _SCALE_WORDS.items() for word in words.split()} | _MONEY_SCALES
SCALE_WORDS = frozenset(_SCALES)
_SCALED = re.compile(
    rf"(?<![a-z\d#])(?<!\d[.,:/])(?!401 ?k)"  # 401k is a pension plan
    rf"(\d{{1,6}}(?:\.\d{{1,6}})?) ?({'|'.join(_SCALES)})(?![a-z\d&])(?!(?<= k) (?:st|street)\b)"
)

_NUMBERED = "seat room gate apartment apt suite row platform bus route locker bay zimmer chambre"
_LABELS = tuple(f"{word} " for word in _NUMBERED.split())

_HAN_DIGITS = {char: str(value) for value, char in enumerate("零一二三四五六七八九")} | {"两": "2"}
_HAN_SCALES = {"十": 1, "百": 2, "千": 3, "천": 3, "万": 4, "萬": 4, "만": 4, "亿": 8, "億": 8, "억": 8}
_HAN_VALUE = rf"(?:\d{{1,6}}(?:\.\d{{1,6}})?|零?[{''.join(_HAN_DIGITS)}])"
_HAN_SCALE = f"[{''.join(_HAN_SCALES)}]"
_HAN_UNIT = "[克米卡瓦]"  # 千克 is a kilogram


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(rf"{CURRENCY_BEFORE} ?$"), re.compile(rf" ?{CURRENCY_AFTER}")


def _currency(text: str, start: int, end: int) -> str:
    """The currency that stands beside a range, if any."""
    before, after = _patterns()
    found = before.search(text, max(0, start - 5), start) or after.match(text, end)
    return found[0].strip() if found else ""


def _is_label(text: str, start: int) -> bool:
    """Whether a number names something and counts nothing, as in "seat 12K"."""
    before = text[max(0, start - 20) : start]
    return before.endswith(_LABELS) and not re.search(r"\b(?:a|per|each) \w+ $", before)


def group_edits(text: str) -> Iterator[Edit]:
    """Digits in groups of three. `1.500` and `100 200` have another reading, so they need a sign of this one."""
    for match in _GROUPS.finditer(text):
        mark, cents = match["mark"], match["cents"] or ""
        whole = match[0].removesuffix(cents)
        if cents.startswith(mark) or (mark == " " and _is_label(text, match.start())):
            continue  # a version, a network address, or two numbers
        is_plain = mark == "'" or cents or f"{mark}000" in whole or (mark == "." and whole.count(".") == 2)
        # Fuel is priced like $3.499.
        if is_plain or _currency(text, *match.span()) not in (("", "$", "£") if mark == "." else ("",)):
            yield *match.span(), whole.replace(mark, "") + cents.replace(",", ".")


def scale_edits(text: str) -> Iterator[Edit]:
    for match in _SCALED.finditer(text):
        if _is_label(text, match.start()):
            continue
        if match[2] not in _MONEY_SCALES or _currency(text, *match.span()):
            yield *match.span(), _digits(Decimal(match[1]).scaleb(_SCALES[match[2]]))


def han_edits(text: str) -> Iterator[Edit]:
    """Chinese, Japanese and Korean numbers that have a scale, such as `5万`, `1万5000` and `三千五百`."""
    if text.isascii():
        return
    part = rf"{_HAN_VALUE}{_HAN_SCALE}{{1,2}}(?!{_HAN_UNIT})"
    with_no_digit = rf"十[万萬亿億]|十(?=[{''.join(_HAN_DIGITS)}])|[百千](?={part})"  # 十五 is 15, and 千五百 is 1,500
    pattern = rf"(?<![\d.])(?:{part}|{with_no_digit}){{1,8}}(?:{_HAN_VALUE}(?!\d))?"
    for match in re.finditer(pattern, text):
        yield *match.span(), _digits(_han_value(match[0]))


def _han_value(number: str) -> Decimal:
    total = below_myriad = Decimal(0)
    last = 0
    for value, scale in re.findall(rf"({_HAN_VALUE})?({_HAN_SCALE}|$)", number):
        amount, power = Decimal(_HAN_DIGITS.get(value[-1:], value or 0)), _HAN_SCALES.get(scale, 0)
        if not value and 0 < power < 4:
            amount = Decimal(1)
        if not scale and len(value) == 1:
            power = last - 1  # 三万五 is 35,000
        if power >= 4:
            total, below_myriad = total + (below_myriad + amount).scaleb(power), Decimal(0)
        else:
            below_myriad += amount.scaleb(power)
        last = power
    return total + below_myriad


def _digits(value: Decimal) -> str:
    return f"{value.normalize():f}"
