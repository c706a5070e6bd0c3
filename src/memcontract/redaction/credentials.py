"""Keys, tokens and passwords: by the shape that their issuer gives them, or by the words before them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from .spans import Span, unescaped, without_overlaps

MARK = "EXAMPLE"
"""Every stand-in for a credential holds this word, so that it is not taken for a secret in its turn."""

ISSUER_PREFIX = (
    r"sk-(?:proj-|svcacct-|admin-|ant-[a-z]+\d\d-|lf-|or-v1-)?|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_"
    r"|gl(?:pat|rt|dt|ptt)-|xox[abeprs]-|xapp-|AIza|ya29\.|GOCSPX-|hf_|gsk_|xai-|pplx-|r8_|m0-|lsv2_(?:pt|sk)_|pcsk_"
    r"|npm_|pypi-|dop_v1_|shp(?:at|ss|ca|pa)_|SG\.|hvs\.|dapi|sq0(?:atp|csp)-|lin_api_|ntn_|tvly-|ATATT|AGE-SECRET-KEY-"
)
_SHAPES = (
    ("key", re.compile(rf"(?<![A-Za-z0-9_-])(?:{ISSUER_PREFIX})(?P<body>[\w-]{{16,}}(?:\.[\w-]{{16,}})*=*)", re.A)),
    ("key", re.compile(r"\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b|\b(?:SK|key-)[0-9a-f]{32}\b")),
    ("token", re.compile(r"(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*[\w])*|\b\d{8,10}:AA[\w-]{32,}", re.A)),
)
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----\s*"
    r"((?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n]*\s+)*[A-Za-z0-9+/=]{16,}"
    r"(?:\s+[A-Za-z0-9+/=]{16,})*(?:(?:\s+[A-Za-z0-9+/=]{1,15}){1,2}(?=\s*-----))?)"
)
_WEBHOOK = re.compile(r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]{20,})")
_URL_PASSWORD = re.compile(r"://[^\s/:@]{0,100}:([^\s/]{3,200})@(?=[\w\[])")
_AUTHORIZATION = re.compile(r"\b(?:Bearer|Basic|Token) +([A-Za-z0-9._~+/-]{12,}=*)", re.I)
_LINK = r"""["'`*]{0,2}(?: for [\w .-]{1,30}?)?(?: {0,3}(?:=>|:=|[:=])| (?:is|was|to)(?: now)?:? )[\s*]{0,4}"""
_NAMED_KEY = re.compile(
    rf"(?:key|token|secret|credentials?|signature|[?&]sig|session_?id|cookie){_LINK}[\"'`]?([\w.~+/%=-]{{12,}})",
    re.I | re.A,
)
_NAMED_PASSWORD = re.compile(
    rf"(?:pass(?:word|wd|wort|phrase|code)|(?<![a-z])(?:pwd|pw|pin(?: code| number)?|cvv|cvc))(?P<link>{_LINK}| )"
    r"""(?:"(?P<double>[^"\n]{3,100})"|'(?P<single>[^'\n]{3,100})'|`(?P<tick>[^`\n]{3,100})`"""
    r"""|(?P<bare>(?:(?!&\w+=|;\w[\w ]{0,20}=)[^\s"'`]){3,100}))""",
    re.I,
)
_PLACEHOLDER = re.compile(
    rf"(?-i:{MARK}|^\$[A-Z_]+$)|x{{5}}|\*{{3}}|\.{{3}}|•|redacted|placeholder|your[_-].*(?:key|token|secret|pass|here)"
    r"|^\$?[<\[{(]+[a-z_. -]+[>\]})]*$",
    re.I,
)
_OPAQUE = re.compile(r"(?<![\w+/.-])[\w+/.~-]{23,}[\w+/]=*", re.A)
_NO_PASSWORD = re.compile(r"\d+(?:-\d+)?-?(?:digits?|char\w*|days?)|[a-z_.]+[(\[].*|\w+://.*", re.I)


def find_secrets(text: str) -> list[Span]:
    """What is surely a credential, in order, as (kind, start, end). Kinds: key, token, private key, password.

    PINs are not among them, since nothing tells one from its stand-in.
    """
    return [span for span in _real(_candidates(unescaped(text)), text) if not text[span.start : span.end].isdigit()]


def find_credentials(text: str) -> list[Span]:
    """Those, and whatever may be one. An opaque id that is replaced in vain does a case no harm."""
    plain = unescaped(text)
    return _real(chain(_candidates(plain), _opaque(plain)), text)


def _real(spans: Iterable[Span], text: str) -> list[Span]:
    return without_overlaps(span for span in spans if not _is_placeholder(span, text))


def _opaque(text: str) -> Iterator[Span]:
    for match in _OPAQUE.finditer(text):
        value = match[0]
        runs = re.findall(r"[A-Za-z0-9]{12,}", value)
        only_a_hash = re.fullmatch(r"(?:0x)?[0-9A-Fa-f-]+", value)
        if not only_a_hash and any(_changes(run) >= 4 + len(run) // 16 for run in runs):
            in_address = "/" in value and (re.search(r"\.[a-z]{2,}/", value) or value[0] == "/")
            parts = re.compile(r"[\w-]{24,}", re.A).finditer(text, *match.span()) if in_address else [match]
            yield from (Span("token", *part.span()) for part in parts if _changes(part[0]) >= 4)


def _is_placeholder(span: Span, text: str) -> bool:
    value = text[span.start : span.end]
    return MARK in value if span.kind == "private key" else bool(_PLACEHOLDER.search(value))


def _candidates(text: str) -> Iterator[Span]:
    yield from (Span("private key", *match.span(1)) for match in _PRIVATE_KEY.finditer(text))
    for kind, shape in _SHAPES:
        for match in shape.finditer(text):
            if "body" not in shape.groupindex or _looks_random(match["body"]):
                yield Span(kind, *match.span())
    yield from (Span("password", *match.span(1)) for match in _URL_PASSWORD.finditer(text))
    for kind, pattern in (("token", _WEBHOOK), ("token", _AUTHORIZATION), ("key", _NAMED_KEY)):
        for match in pattern.finditer(text):
            value = match[1].rstrip(".")
            if _looks_random(value):
                yield Span(kind, match.start(1), match.start(1) + len(value))
    yield from _passwords(text)


def _changes(value: str) -> int:
    """Words joined by hyphens, file names and camelCase change their kind of character seldom; keys do so often."""
    return len(re.findall(r"(?=[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]{2}|[a-z][A-Z][a-z][A-Z])", value))


def _looks_random(value: str) -> bool:
    return _changes(value) >= (1 if re.search(r"[A-Za-z0-9]{16}", value) else 3)


def _passwords(text: str) -> Iterator[Span]:
    for match in _NAMED_PASSWORD.finditer(text):
        group = match.lastgroup or "bare"
        value = match[group].rstrip(".,;:)}]?") if group == "bare" else match[group]
        if group == "bare":
            # "My password is wrong" names no password, but `password=wrong` does.
            word = re.fullmatch(r"[^\W\d_]+(?:[-/'’][^\W\d_]+)*[!*]*", value) and not re.search("[a-z][A-Z]", value)
            too_short = len(value) < (3 if value.isdigit() and match["link"] != " " else 4)
            if too_short or (word and match["link"] != "=") or _NO_PASSWORD.fullmatch(value):
                continue
        elif match["link"] == " " and value != value.strip():
            continue
        if value.lower() not in ("none", "null", "true", "false", "string", "password"):
            yield Span("password", match.start(group), match.start(group) + len(value))
