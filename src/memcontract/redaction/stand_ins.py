"""Made-up values that look like real ones. Each comes from a counter, so it tells nothing of what it replaces."""

import ipaddress
import re

from .identifiers import iban_remainder, luhn_holds
from .key_formats import ISSUER_PREFIX
from .numbers import digits

MARK = "EXAMPLE"
"""Every stand-in for a credential holds this word, or is a known number, so that it is not taken for a secret."""

_GIVEN = ("Robin", "Morgan", "Avery", "Quinn", "Riley", "Casey", "Jamie", "Rowan", "Emery", "Sasha", "Noor", "Ariel")
_FAMILY = ("Ashdown", "Lindqvist", "Okafor", "Marchetti", "Novak", "Tanaka", "Ferreira", "Halloran", "Varga", "Dunmore")
_BOXES = ("kestrel", "juniper", "marlin", "saffron", "tundra", "pebble", "heron", "quartz")
_STEMS = ("Alder", "Bram", "Corv", "Dun", "Elm", "Fen", "Gar", "Hal", "Kes", "Lor", "Mar", "Nor")
_ENDINGS = ("wick", "ton", "field", "mere", "holt", "by", "stead", "ley")
_BUILT_WORD = rf"(?:{'|'.join(_STEMS)})(?:{'|'.join(_ENDINGS)})+(?:-\d+)?"
MADE_UP_WORD = rf"\b(?:[\w-]{{0,40}}{MARK}[\w-]*|(?i:{'|'.join((*_GIVEN, *_FAMILY, _BUILT_WORD))})\b)"
"""A pattern for the stand-ins of names, terms and credentials."""
_DOCUMENTATION_NETWORKS = ("203.0.113", "198.51.100", "192.0.2")  # RFC 5737
_PHONE_DIGITS = 9  # what is left of a number without its country code or trunk prefix, nearly everywhere


def identity(kind: str, value: str) -> str:
    """What all spellings of one value have in common."""
    if kind == "phone number":
        return digits(value)[-_PHONE_DIGITS:]
    if kind in ("card number", "IBAN"):
        return re.sub(r"\W", "", value).upper()
    if kind == "password" and is_number(value):
        return digits(value)
    if kind == "IP address":
        return str(ipaddress.ip_address(value))
    if kind == "postcode":
        return "".join(value.upper().split())
    if kind == "e-mail address":
        return re.sub(r" ?[\[(]dot[\])] ?", ".", re.sub(r"%40| ?[\[(]at[\])] ?", "@", value.casefold()))
    return " ".join(value.casefold().split()) if kind in ("name", "term", "street") else value


def make(kind: str, value: str, serial: int, *, family_name: bool = False) -> str:
    """The `serial`-th stand-in of its kind, counting from 0."""
    if kind == "name":
        return _word(serial, _FAMILY if family_name else _GIVEN)
    if kind == "term":
        return _term(value, serial)
    if kind == "street":
        return f"{_word(serial + len(_STEMS), ())} Road"
    if kind == "postcode":
        return f"ZZ{serial + 1} 9ZZ"  # no British area is called ZZ
    if kind == "birth date":
        return f"{serial % 28 + 1} March {1980 + serial % 20}"
    if kind == "id number":
        return _number_like(value, serial + 100)
    if kind == "e-mail address":
        return f"{_BOXES[serial % len(_BOXES)]}{serial + 21}@example.com"
    if kind == "phone number":
        return f"{(2 + serial // 100) % 100:02}55501{(serial + 42) % 100:02}"  # 555-01xx is set aside for fiction
    if kind == "card number":
        body = "4" + f"{serial * 37 + 731}".zfill(len(digits(value)) - 2)
        return next(body + last for last in "0123456789" if luhn_holds(body + last))
    if kind == "IBAN":
        compact = identity(kind, value)
        account = f"{serial * 37 + 4417}".zfill(len(compact) - 4)
        return f"{compact[:2]}{98 - iban_remainder(f'{compact[:2]}00{account}'):02}{account}"
    if kind == "IP address":
        network, host = divmod(serial, 240)
        if ":" in value or network >= len(_DOCUMENTATION_NETWORKS):
            return str(ipaddress.ip_address("2001:db8::10") + serial)
        return f"{_DOCUMENTATION_NETWORKS[network]}.{host + 10}"
    if kind == "password":
        return _number_like(digits(value), serial) if is_number(value) else f"{_word(serial, ())}-{MARK}-{serial + 17}"
    prefix = re.match(rf"{ISSUER_PREFIX}|A[KS]IA|eyJ", value)
    return f"{prefix[0] if prefix else ''}{MARK}{serial + 1:04}q7Zk"


def is_number(value: str) -> bool:
    return bool(re.fullmatch(r"\d+(?:[ -]\d+)*", value))


def is_made_up_number(value: str) -> bool:
    """One of the first stand-ins for a PIN, or a number such as 1234 or 0000. A real one is seldom among them."""
    if not is_number(value):
        return False
    number = digits(value)
    made = (_number_like(number, serial) for serial in range(10 if len(number) < 4 else 50))
    return len(set(number)) == 1 or "1234567890".startswith(number) or number in made


def spelled_like(kind: str, value: str, stand_in: str) -> str:
    """The stand-in with the spacing and the case of this one spelling."""
    if kind in ("phone number", "card number", "IBAN") or (kind == "password" and is_number(value)):
        spare = list(stand_in)
        return "".join(spare.pop() if spare and each.isalnum() else each for each in reversed(value))[::-1]
    if kind in ("name", "term") and len(value) > 3 and value.isupper():
        return stand_in.upper()
    return stand_in.lower() if kind == "name" and value.islower() else stand_in


def _word(serial: int, first_choices: tuple[str, ...]) -> str:
    if serial < len(first_choices):
        return first_choices[serial]
    more, stem = divmod(serial, len(_STEMS))
    word = _STEMS[stem] + _ENDINGS[(more + stem) % len(_ENDINGS)]
    while more := more // len(_ENDINGS):
        word += _ENDINGS[more % len(_ENDINGS)]
    return word


def _number_like(value: str, serial: int) -> str:
    spare = list(f"{(serial + 1) * 7919 + 48213}".rjust(len(value), "7"))
    return "".join(spare.pop() if each.isdigit() else each for each in reversed(value))[::-1]


def _term(value: str, serial: int) -> str:
    if not re.search(r"[^\W\d_]", value) and digits(value):
        return _number_like(value, serial)
    return _word(serial, ()) + (f"-{serial + 310}" if digits(value) else "")
