"""Keys, tokens and passwords: by the shape that their issuer gives them, or by the words before them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from .key_formats import PREFIXED, PRIVATE_KEY, SHAPES, WEBHOOK
from .passwords import find_in_reply, find_passwords
from .spans import Span, unescaped, without_overlaps
from .stand_ins import MARK, is_made_up_number

_AUTHORIZATION = re.compile(r"\b(?:Bearer|Basic|Token|SSWS|ApiKey) +([A-Za-z0-9._~+/-]{12,}=*)", re.I)
_KEY_WORD = (
    r"(?<!sort.)(?<!cache.)(?<!public.)(?<!primary.)(?<!foreign.)(?<!partition.)(?<!idempotency.)key|token|secret"
    r"|credentials?|signature|[?&]sig|session_?id|cookie|schlüssel|clave|chave|clé|kunci|ключ|токен|密钥|令牌|キー|トークン"
)
_WEAK_KEY_WORD = r"access|private|auth|api|login|licen[cs]e|crumb|password"
_VALUE = r"[A-Za-z0-9_+/][A-Za-z0-9_.~+/%=:-]"
_ASSIGNED = re.compile(
    rf"""(?:{_KEY_WORD})["'`*\]]{{0,2}}(?: for [\w .-]{{1,30}}?)?"""
    r"""(?: {0,30}(?:=>|:=|==?|[:,])| (?:is|was|to)(?: now)?:? )"""
    rf"""[\s*]{{0,30}}(?:(["'`])(?P<quoted>[!-~]{{8,200}}?)\1(?![^\s,;)}}\]])|["'`]{{0,2}}(?P<bare>{_VALUE}{{7,}}))""",
    re.I,
)
_NEARBY = r"(?:[\W_]{1,6}[^\W\d_]{1,12}(?![^\W_])){0,3}?(?:[\W_]{1,6}|[是为は])" + f"({_VALUE}{{11,}})"
_NEAR_KEY_WORD = re.compile(f"(?:{_KEY_WORD})(?={_NEARBY})", re.I)
_NEAR_ANY_WORD = re.compile(f"(?:{_KEY_WORD}|{_WEAK_KEY_WORD})(?={_NEARBY})", re.I)
_PLACEHOLDER = re.compile(
    rf"(?-i:{MARK}|^\$[A-Z_]+$)|x{{5}}|\*{{3}}|\.{{3}}|•|redacted|placeholder|your[_-].*(?:key|token|secret|pass|here)"
    r"|^\$?[<\[{(]+[a-z_. -]+[>\]})]*$|\$\{|\{\{|\[hidden",
    re.I,
)
_OPAQUE = re.compile(r"(?<![\w+/.-])[\w+/.~-]{19,}[\w+/]=*", re.A)
_GROUPED = re.compile(
    r"(?=.*\d)(?:[A-Za-z]+[_-])*[0-9a-z]{8}(?:-[0-9a-z]{4}){3}-[0-9a-z-]{12,}|[A-Z0-9]{4,}(?:-[A-Z0-9]{4,}){3,}"
)
_NO_KEY = re.compile(r"\w+://.*|\d{4}-\d\d-\d\d.*|[\d.:/-]{1,19}|[\w./-]+\.(?:pem|json|ya?ml|txt|key|py|js|com|md)")


def find_secrets(text: str) -> list[Span]:
    """The credentials that are no stand-ins."""
    return without_made_up_numbers(find_credentials(text), text)


def find_credentials(text: str) -> list[Span]:
    """What is surely one, in order. Kinds: key, token, private key, password."""
    return _real(_candidates(unescaped(text)), text)


def find_possible_keys(text: str) -> list[Span]:
    """Too unsure for `lint`. But an opaque id that `import` replaces in vain does a case no harm."""
    plain = unescaped(text)
    return _real(chain(_near(_NEAR_ANY_WORD, plain), _opaque(plain)), text)


def find_answers(question: str, reply: str) -> list[Span]:
    """The secrets in the reply to a message that asks for one."""
    return _real(find_in_reply(unescaped(question), unescaped(reply)), reply)


def without_made_up_numbers(spans: Iterable[Span], text: str) -> list[Span]:
    return [span for span in spans if not is_made_up_number(text[span.start : span.end])]


def _real(spans: Iterable[Span], text: str) -> list[Span]:
    return without_overlaps(span for span in spans if not _is_placeholder(span, text))


def _is_placeholder(span: Span, text: str) -> bool:
    value = text[span.start : span.end]
    return MARK in value if span.kind == "private key" else bool(_PLACEHOLDER.search(value))


def _candidates(text: str) -> Iterator[Span]:
    yield from (Span("private key", *match.span(1)) for match in PRIVATE_KEY.finditer(text))
    yield from (Span("key", *match.span()) for match in PREFIXED.finditer(text) if _looks_random(match["body"]))
    yield from (Span(kind, *match.span()) for kind, shape in SHAPES for match in shape.finditer(text))
    for match in chain(WEBHOOK.finditer(text), _AUTHORIZATION.finditer(text)):
        yield from _if_random("token", match)
    for match in _ASSIGNED.finditer(text):
        group = "quoted" if match["quoted"] else "bare"
        value = match[group] if match["quoted"] else match[group].rstrip(".:")
        short_code = value.isalnum() and _changes(value) and "," not in match[0]
        with_symbols = len(value) >= 16 and len(re.findall(r"[!#$%&*@^]", value)) >= 2
        if (short_code or with_symbols or _looks_random(value)) and not _NO_KEY.fullmatch(value):
            yield Span("key", match.start(group), match.start(group) + len(value))
    yield from find_passwords(text)
    yield from _near(_NEAR_KEY_WORD, text)


def _near(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    for match in pattern.finditer(text):
        yield from _if_random("key", match)


def _if_random(kind: str, match: re.Match[str]) -> Iterator[Span]:
    value = match[1].rstrip(".:")
    if _looks_random(value) and not _NO_KEY.fullmatch(value) and not value.startswith("/"):
        yield Span(kind, match.start(1), match.start(1) + len(value))


def _opaque(text: str) -> Iterator[Span]:
    for match in _OPAQUE.finditer(text):
        value = match[0]
        only_a_hash = re.fullmatch(r"(?:0x)?[0-9A-Fa-f-]+", value)
        if not only_a_hash and any(map(_is_opaque, re.findall(r"[A-Za-z0-9]{12,}", value))):
            in_address = "/" in value and (re.search(r"\.[a-z]{2,}/", value) or value[0] == "/")
            parts = re.compile(r"[\w-]{20,}", re.A).finditer(text, *match.span()) if in_address else [match]
            yield from (Span("token", *part.span()) for part in parts if not in_address or _changes(part[0]) >= 4)


def _is_opaque(run: str) -> bool:
    many_digits = len(run) >= 20 and 6 <= sum(map(str.isdigit, run)) < len(run)
    return many_digits or _changes(run) >= 4 + len(run) // 16


def _changes(value: str) -> int:
    """Words joined by hyphens, file names and camelCase change their kind of character seldom; keys do so often."""
    return len(re.findall(r"(?=[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]{2}|[a-z][A-Z][a-z][A-Z])", value))


def _looks_random(value: str) -> bool:
    longer_than_a_word = re.search(r"[a-z]{22}|[A-Z]{20}|\d{20}", value)
    enough_changes = 1 if re.search(r"[A-Za-z0-9]{14}", value) else 3
    return bool(longer_than_a_word or _GROUPED.fullmatch(value)) or _changes(value) >= enough_changes
