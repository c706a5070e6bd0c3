"""E-mail addresses, phone and card numbers, IBANs and IP addresses. Dates and quantities must not be taken for any."""

import ipaddress
import re
from collections.abc import Iterator

from .numbers import GAP, OTHER_NUMBER_WORD, digits, words_before
from .phones import find_phones
from .spans import Span

_EMAIL = re.compile(
    r"(?<![A-Za-z0-9À-ɏ])[A-Za-z0-9À-ɏ][A-Za-z0-9À-ɏ._+'-]{0,63}(?:@|%40| ?[\[(]at[\])] ?)"
    r"(?:[A-Za-z0-9À-ɏ-]{1,63}(?:\.| ?[\[(]dot[\])] ?)){1,8}(?!(?:png|jpe?g|gif|svg|webp)\b)[A-Za-z]{2,24}"
)
_IBAN = re.compile(rf"(?<![A-Za-z0-9])[A-Za-z]{{2}}\d\d(?:[{GAP}]?[A-Za-z0-9]){{11,30}}")
_CARD = re.compile(
    rf"(?<![0-9A-Za-z_+-])(?<!\d[.,])(?=(\d{{12,19}}|\d{{4}}([.{GAP}])\d{{4,6}}\2\d{{4,5}}(?:\2\d{{1,4}})?)"
    r"(?![0-9A-Za-z_]|[.,-]\d))"
)
_CARD_ISSUER = re.compile(r"(?:4\d|5[0-8]|2[2-7]|6\d)\d{14}|3[47]\d{13}|3[0689]\d{12}|35\d{14}|4\d{12}|[46]\d{18}")
_CARD_WORD = re.compile(r"\b(?:cards?|visa|master ?card|amex|maestro|credit|debit|cc|pan)(?![a-z])\D{0,30}$", re.I)
_IPV4 = re.compile(r"(?<![0-9A-Za-z])(?<!\d\.)(?:\d{1,3}\.){3}\d{1,3}(?![0-9A-Za-z]|\.\d)")
_IPV6 = re.compile(r"(?<![0-9A-Za-z])(?:[0-9A-Fa-f]{1,4}::?){1,7}[0-9A-Fa-f]{1,4}(?![0-9A-Za-z]|:[0-9A-Fa-f])")
_VERSION_WORD = re.compile(r"(?:\b(?:version|ver|v|release|build|firmware|section|clause|chapter)\b\D{0,8}|==)$", re.I)


def find_identifiers(text: str) -> Iterator[Span]:
    """The surer kinds come first, for they win where two overlap."""
    yield from (Span("e-mail address", *match.span()) for match in _EMAIL.finditer(text))
    for find in (_ibans, _cards, _addresses, find_phones):
        yield from find(text)


def luhn_holds(number: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(number)))
    return sum(value // 10 + value % 10 for value in doubled) % 10 == 0


def iban_remainder(iban: str) -> int:
    """1 for a valid IBAN (ISO 13616)."""
    return int("".join(str(int(character, 36)) for character in iban[4:] + iban[:4])) % 97


def _ibans(text: str) -> Iterator[Span]:
    position = 0
    while match := _IBAN.search(text, position):
        position = match.start() + 4
        # The pattern may run on into the next words, so the checksum decides where the number ends.
        for word in reversed(list(re.finditer(r"[A-Za-z0-9]+", match[0]))):
            compact = re.sub(r"\W", "", match[0][: word.end()])
            end = match.start() + word.end()
            shaped = len(compact) >= 15 and len(digits(compact)) >= 10 and not re.match(r"[A-Za-z0-9]", text[end:][:1])
            named = not word[0].isalpha() and "iban" in words_before(text, match.start()).lower()
            if shaped and not (word[0].isalpha() and word[0].islower()) and (iban_remainder(compact) == 1 or named):
                yield Span("IBAN", match.start(), end)
                position = end
                break


def _cards(text: str) -> Iterator[Span]:
    for match in _CARD.finditer(text):
        number, before = digits(match[1]), words_before(text, match.start())
        if _CARD_WORD.search(before) and not OTHER_NUMBER_WORD.search(before):
            sure = luhn_holds(number) or len(number) in (15, 16)  # a mistyped card number is nearly the real one
        else:
            sure = bool(_CARD_ISSUER.fullmatch(number)) and luhn_holds(number)
        if sure:
            yield Span("card number", *match.span(1))


def _addresses(text: str) -> Iterator[Span]:
    for match in (*_IPV6.finditer(text), *_IPV4.finditer(text)):
        try:
            address = ipaddress.ip_address(match[0])
        except ValueError:
            continue
        says_nothing = address.is_loopback or address.is_unspecified or match[0].startswith("255.")
        if not says_nothing and len(match[0]) >= 7 and not _VERSION_WORD.search(words_before(text, match.start())):
            yield Span("IP address", *match.span())
