"""Phone numbers: by the numbering plans that `phonenumbers` keeps, by their layout, or by the words before them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from .numbers import GAP, OTHER_NUMBER_WORD, digits, words_before
from .spans import Span

_NUMBER = re.compile(
    rf"(?<![0-9A-Za-z_+$€£¥])(?<!\d[.,:/-])(?<![A-Za-z]-)(?:\(?\+ ?|\()?\d{{1,15}}"
    rf"(?:(?:[./{GAP}]|\)[.{GAP}]?|[.{GAP}]?\()\d{{1,10}}){{0,7}}(?=x\d|[^0-9A-Za-z_]|$)(?![:,]\d\d)"
)
_NORTH_AMERICAN = re.compile(
    rf"(?:(?:00)?1[.{GAP}]?)?(?:\(\d{{3}}\)[{GAP}]?\d{{3}}[.{GAP}]?|[2-9]\d\d([.{GAP}])\d{{3}}\1)\d{{4}}(?!\d)"
)
_DATE = re.compile(r"(?:\d{4}([./-])\d\d?\1\d\d?|\d\d?([./ -])\d\d?\2(?:19|20)\d\d)(?!\d)|(?:19|20)\d\d.(?:19|20)\d\d$")
_PHONE_WORD = re.compile(
    r"(?:(?<![a-z])(?:(?:tele|cell)?phone|tel|telefon\w*|tél\w*|teléfono|телефон\w*|celular|móvil|handy\w*|portable|mobile?|cell|fax|call(?:ed|ing)?|dial|ring|text|sms"
    r"|whatsapp|landline|hotline|reach|contact|(?:my|her|his|our|their|new|home|work|office) number)(?![a-z])"
    r"|电话|手机|電話|携帯|전화|هاتف|جوال|फ़?ोन|मोबाइल|ফোন)\D{0,25}$",
    re.I,
)
_PHONE_WORD_AFTER = re.compile(r"[ (-]{1,2}(?:office|fax|mobile|cell|home|work)\b", re.I)
_UNIT = re.compile(r" ?(?:[%€$£]|(?:kg|km|mm|ms|[kmgt]b|bytes|units|tokens|euros?|dollars|usd|eur|times)\b)", re.I)
_WITHOUT_TRUNK_PREFIX = ("US", "IN", "CN", "BR", "RU")
"""Large countries whose people write a number as a bare run of 10 or 11 digits."""
_UNIX_TIME = re.compile(r"1\d{9}")


def find_phones(text: str) -> Iterator[Span]:
    position = 0
    while match := _NUMBER.search(text, position):
        start, number = match.start(), match[0]
        if known := _NORTH_AMERICAN.match(number) or _DATE.match(number):
            number = known[0]
        while len(digits(number)) > 15 and " " in number:
            number = number.rpartition(" ")[0]
        position = start + len(number)
        if _is_phone(number, words_before(text, start), text[position : position + 12]):
            yield Span("phone number", start + (number[0] == "(" and ")" not in number), position)
        elif " " in number and not known:
            position = start + number.index(" ")  # a quantity may stand right before a phone number


def _is_phone(number: str, before: str, after: str) -> bool:
    count = len(digits(number))
    if not 7 <= count <= 15 or _DATE.match(number) or _UNIT.match(after) or re.fullmatch(r"\+?\d+\.\d+", number):
        return False
    if "+" in number:
        return count >= 8
    if OTHER_NUMBER_WORD.search(before) or re.fullmatch(r"[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000", number):
        return False
    if _NORTH_AMERICAN.fullmatch(number) or _PHONE_WORD.search(before) or _PHONE_WORD_AFTER.match(after):
        return True
    in_one_piece = re.fullmatch(rf"(?:00)?\d{{10,13}}|\d{{2,5}}[{GAP}]\d{{4,5}}(?:[{GAP}]\d{{4}})?", number)
    if in_one_piece and count >= 10 and not _UNIX_TIME.fullmatch(number) and is_in_service_range(number):
        return True
    with_area_code = re.match(r"\(\d{2,5}\)", number) and count >= 8
    with_trunk_prefix = re.match(r"\(?0(?:[1-9]|0[1-9])", number) and (count in (10, 11) or not number.isdigit())
    return bool(with_area_code or (with_trunk_prefix and count >= 9))


def is_in_service_range(number: str) -> bool:
    """Whether some country gives out such a number. Without a `+`, only a few countries are tried."""
    import phonenumbers  # here, since most commands never meet a phone number

    international = "+" in number or number.startswith("00")
    written = "+" + digits(number).removeprefix("00") if international else digits(number)
    for region in (None,) if international else _WITHOUT_TRUNK_PREFIX:
        with suppress(phonenumbers.NumberParseException):
            parsed = phonenumbers.parse(written, region)
            # The other countries' fixed lines would take in most numbers of this length.
            mobile = phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.MOBILE
            if phonenumbers.is_valid_number(parsed) and (mobile or region in (None, "US")):
                return True
    return False
