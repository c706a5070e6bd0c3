"""Passwords, PINs and one-time codes: by the words around them, or by the question that they answer."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from . import secret_words as words
from .sentences import as_sentence, lead_to_another, with_joined_words
from .spans import Span
from .stand_ins import is_number

_NAME = re.compile(f"(?P<password>{words.PASSWORD})|(?P<code>{words.CODE})|(?P<any>{words.ANY_CODE})", re.I)
_CARD_CODE = re.compile(words.CARD_CODE, re.I)
_MOST_WORDS_BETWEEN = 7
_MOST_WORDS_IN_A_REPLY = 14
_REACH = 300

_BARE = rf"""(?:(?!&\w+=|;\w[\w ]{{0,20}}=|</)[^\s"'`’“”«»{words.UNSPACED}])"""
_QUOTED = (
    r""""([^"\n]{3,100})"|(?<!\w)'([^'\n]{3,100})'|`([^`\n]{3,100})`"""
    r"""|[“„«「‘] ?([^”“»」’\n]{3,100}?) ?[”“»」’]"""
)
_PIECE = re.compile(
    rf"(?P<link>{words.LINK})(?![\w-]*\d)|(?P<sign>=>|:=|==?|[:：＝是为為は는은]|है)|{_QUOTED}"
    rf"|(?P<bare>\d{{3,4}}(?: \d{{3,4}})(?! ?\d)|\d(?: \d){{3,7}}(?!\d)"
    rf"|{_BARE}{{1,100}}(?:['’]\w{_BARE}{{0,50}})?)|(?P<end>[。！？\n])",
    re.I,
)
_AFTER_NAME = re.compile(r"""(?:_\w{1,20}|\d(?= ?[:=]))?["'`*\]]{0,2}(?:(?P<tag>>)|\s+value(?==))?""")
_NEXT_LINE = re.compile(rf"(?:{words.LINK})[ :*]*\n\s*(?=\S+[ \t]*(?:\n|$))", re.I)
_BEFORE_NAME = re.compile(
    rf"(?<![^\s\"'`{words.UNSPACED}])({_BARE}{{4,100}})[\"'`]? ?"
    r"(?:(?:is|as|ist|als|es|est|é|è|como|comme|adalah|это|—) "
    r"(?:[^\W\d]+ ){0,3}|[是が][^\W\d]{0,4})$",
    re.I,
)
_IN_COMMANDS = re.compile(
    r"""://[^\s/:@]{0,100}:([^\s/]{3,200})@(?=[\w\[])"""
    r"""|\s(?:-u|--user)[ =]["']?[\w.@+-]{1,60}:([^\s"'/]{3,100})"""
    r"""|(?:\s-u ?\S{1,60}|sshpass) -p ?["']?([^\s"'$-][^\s"']{3,100})"""
    r"""|Credentials?\(\s*"[^"\n]{1,100}",\s*"([^"\n]{3,100})\""""
)
_LETTERED_CODE = re.compile(r"(?=.*\d)(?=.{5,24}$)[A-Za-z0-9]+(?:-[A-Za-z0-9]+)*")
_NO_SECRET = re.compile(
    r"\d+(?:-\d+)?\+?-?(?:digits?|char\w*|days?|stellig\w*|bit|min\w*|[ap]m|st|nd|rd|th|x)|[a-z_.]+[(\[].*|\w+://.*"
    r"|\d{4}-\d\d-\d\d.*|\d\d?[./:-]\d\d?(?:[./:-]\d+)?|\d\d?-\d{1,3}|v?\d+(?:\.\d+)+|\S+@\S+\.[a-z]{2,}|[$€£#][\d.,]+"
    r"|[2m]fa|cv[vc]2|wpa\d\S*|(?:sha|aes|utf|base|argon|pbkdf|oauth)-?\d+\w{0,2}|1password|[\W_]+"
    r"|(?:[a-z_]+[.])+[a-z_]+|i(?:phone|pad|os)\d*",
    re.I,
)
_ANOTHER_VALUE = re.compile(r" (?:to|zu|para|на) |, [\w-]*\d")
_YEAR_OR_MODEL = re.compile(r"(?:19|20)\d\d|[A-Za-z]+\d+")
_UNIT = re.compile(
    r" ?(?:[%€$£位桁年]|(?:digits?|char\w*|times|days?|euros?|dollars|sheets|lines|zeichen|caract\w+)\b)", re.I
)
_PHRASE = re.compile(r"[^\W\d_]+(?:[-/'’][^\W\d_]+)*+[!*]*(?!\w*\d)(?: \w[\w'’!#$%&*@-]*){0,23}")
_DESCRIBES = re.compile(r".{3,}(?:ed|ble|ive|ous|ful|less|iert|ad[ao]|id[ao]|ée?)|ge.{3,}(?:t|en)")


def find_passwords(text: str) -> Iterator[Span]:
    for match in _IN_COMMANDS.finditer(text):
        yield Span("password", *match.span(match.lastindex or 0))
    for name in _names_in(text):
        kind = _kind(name)
        if kind:
            found = [sentence] if kind == "password" and (sentence := as_sentence(name)) else list(_after(name, kind))
            yield from found
            yield from _further(text, found[-1].end, kind) if found else ()
            before = _BEFORE_NAME.search(text, max(0, name.start() - 140), name.start())
            if before and _is_value(before[1], kind):
                yield Span("password", *before.span(1))


def find_in_reply(question: str, reply: str) -> list[Span]:
    """What gives itself away only as the answer to, say, "Please type your password"."""
    kinds = {"code" if kind == "any" else kind for kind in map(_kind, _names_in(question)) if kind}
    pieces = list(islice(_PIECE.finditer(reply, 0, _REACH), 2 * _MOST_WORDS_IN_A_REPLY)) if kinds else []
    found = [
        span
        for index, piece in enumerate(pieces)
        if (span := _value_span(piece))
        and not (index and pieces[index - 1][0].lower() in words.PREPOSITIONS)
        and any(_is_value(reply[span.start : span.end], kind, _following(piece)) for kind in kinds)
    ]
    if found or "password" not in kinds or not words.REQUEST.search(question) or reply.rstrip().endswith("?"):
        return found
    # Plain words count only where they are the whole reply, or all that follows "it's".
    opening = re.match(rf"\W*(?:(?:\w+\W+){{0,2}}?\w*(?:{words.LINK})\s*)?", reply[:_REACH], re.I)
    start = opening.end() if opening else 0
    phrase = _phrase(reply, start)
    end = len(reply.rstrip(" \n.!"))
    several_words = phrase and " " in reply[start : phrase.end] and _PHRASE.fullmatch(reply, start, end)
    return [Span("password", start, max(end, phrase.end))] if phrase and (phrase.end >= end or several_words) else []


@lru_cache(maxsize=256)
def _names_in(text: str) -> tuple[re.Match[str], ...]:
    """The slowest search here. A message gets it as a text, and again as the question before the next."""
    return tuple(_NAME.finditer(text))


def _kind(name: re.Match[str]) -> str | None:
    """`password`, `code`, `card` for the three digits on one, or `any` for a code that may be no secret."""
    if name.lastgroup == "any":
        return None if words.OTHER_CODE.search(name.string, max(0, name.start() - 14), name.end() + 12) else "any"
    if name.lastgroup == "password" and re.match(r"[a-z]", _following(name)) and name[0].isascii():
        return None  # "passwords", "passwordless"
    return "card" if _CARD_CODE.fullmatch(name[0]) else name.lastgroup


def _after(name: re.Match[str], kind: str) -> Iterator[Span]:
    """The first value in the sentence that follows a link such as "is", or else the first that looks like one."""
    text = name.string
    suffix = _AFTER_NAME.match(text, name.end())
    assert suffix
    next_line = _NEXT_LINE.match(text, suffix.end())
    link = "=" if suffix["tag"] else "\n" if next_line else ""
    start = next_line.end() if next_line else suffix.end()
    unlinked: list[Span] = []
    previous, between = "", 0
    for piece in _PIECE.finditer(text, start, start + _REACH):
        if piece["link"] or piece["sign"] or piece[0].lower() in ("now", "from", "jetzt", "ahora"):
            link = piece[0] if piece["link"] or piece["sign"] else link or "to"
            continue
        span = _value_span(piece)
        if not span or between > _MOST_WORDS_BETWEEN:
            break
        value = text[span.start : span.end]
        if _is_value(value, kind, _following(piece), linked=bool(link)):
            if link or not between:
                yield span
                if not _ANOTHER_VALUE.match(text, span.end):
                    return
                link = ","
                continue
            elif previous not in words.PREPOSITIONS or not (name[0].isascii() or value.isdigit()):
                unlinked += [] if kind != "password" and _YEAR_OR_MODEL.fullmatch(value) else [span]
        elif kind == "password" and (plain := _plain_value(piece, span, link, between, name[0])):
            yield plain
            return
        if piece["bare"] and piece[0][-1] in ".?!;।؟":
            break
        previous, between, link = value.lower(), between + 1, ""
    yield from unlinked[:1]


def _further(text: str, end: int, kind: str) -> Iterator[Span]:
    """The values that follow one in its sentence, as in "... and the old one was hunter2"."""
    while (lead := lead_to_another(text, end)) and (piece := _PIECE.match(text, lead.end)):
        span = _value_span(piece)
        if span and not _is_value(text[span.start : span.end], kind, _following(piece)):
            is_plain = kind == "password" and lead.names_one
            span = _plain_value(piece, span, "is", 0, "password") if is_plain else None
        if not span:
            return
        yield span
        end = span.end


def _following(match: re.Match[str]) -> str:
    return match.string[match.end() : match.end() + 12]


def _value_span(piece: re.Match[str]) -> Span | None:
    if piece.lastgroup in ("link", "sign", "end"):
        return None
    start, end = piece.span(piece.lastindex or 0)
    if not piece["bare"] and piece.string[piece.end() : piece.end() + 1] == " ":
        start += piece.string[start] == " "  # what is left of an escaped quote
    if piece["bare"]:
        start += len(piece[0]) - len(piece[0].lstrip("(*")) if piece[0][-1] in ")*.," else 0
        end = start + len(piece.string[start:end].rstrip(".,;:)}]?।،؟۔").removesuffix("**"))
        end -= bool(re.fullmatch(r"\d+!", piece.string[start:end]))
    return Span("password", start, max(start, end))


def _is_value(value: str, kind: str, after: str = "", *, linked: bool = False) -> bool:
    """Whether it looks like a secret of that kind by itself, as a plain word does not."""
    if not value or _NO_SECRET.fullmatch(value):
        return False
    if is_number(value):
        count = sum(map(str.isdigit, value))
        least = 6 if kind == "any" else 3 if kind == "card" or linked else 4
        return least <= count <= (20 if kind == "password" else 8) and not _UNIT.match(after)
    if kind != "password":
        return kind != "any" and bool(_LETTERED_CODE.fullmatch(value))
    mixed = re.search(r"\d|[@#$%^&*+=~]|[!_?].*\w|[a-z][A-Z].*[a-z][A-Z]", value.strip("*")) is not None
    return len(value) >= 4 and " " not in value and (mixed or (linked and bool(re.search("[a-z][A-Z]", value))))


def _plain_value(piece: re.Match[str], span: Span, link: str, between: int, name: str) -> Span | None:
    """ "My password is wrong" names no password, but "my password is tulip" and `password=wrong` do."""
    text = piece.string
    value = text[span.start : span.end]
    if link.isalpha() and not between and re.fullmatch(r"[a-z]+(?:\.[a-z]+)+", value):
        return span  # after `=` it would be a program's attribute
    if value.lower() in ("none", "null", "true", "false", "string", "password") or _NO_SECRET.fullmatch(value):
        return None
    if not piece["bare"]:
        said_of_it = between and value.lower() in words.STATE_WORDS
        return span if value == value.strip() and (link or not between) and not said_of_it else None
    if link == "=" and not between and text[span.start - 1] != " ":
        return span if len(value) >= 4 else None
    lead_up = text[max(0, span.start - 60) : span.start]
    if lead_up.lower().endswith("la clave es "):  # "the key is to ..."
        return None
    other_script = value.isascii() and not re.search("[A-Za-z]", name)
    if link.lower() not in ("", "to", ",") or (other_script and not between):
        about_it = between == 0 or re.search(r"\b(?:for|of|to|on|für|del?|da|do|du|от|saya)\b", lead_up)
        return _phrase(text, span.start) if about_it else None
    changed = re.search(r"\b(?:chang|set|updat)\w* (?:\w+ ){1,2}\w+ to $", lead_up, re.I)
    return _phrase(text, span.start) if changed else None


def _phrase(text: str, start: int) -> Span | None:
    """The plain words from `start` to the end of the clause, unless they speak about the password."""
    run = _PHRASE.match(text, start)
    if not run:
        return None
    latin = run[0][0].isascii()
    clause = re.split(r"[^\0-ɏ’]", run[0])[0] if latin else run[0]
    said = list(takewhile(lambda word: _folded(word) not in words.GRAMMAR_WORDS, clause.split()))
    if not said or not re.match(f"[{words.LETTER}]", said[0], re.I) or len(" ".join(said)) < 4:
        return None
    first = _folded(said[0])
    goes_on = len(clause.split()) > 1 and first.endswith(("ing", "ly"))
    if (
        goes_on
        or _DESCRIBES.fullmatch(first)
        or (first in words.STATE_WORDS and (len(said) < 3 or len(said) < len(clause.split())))
    ):
        return None
    return Span("password", start, with_joined_words(text, start + len(" ".join(said))))


def _folded(word: str) -> str:
    return word.lower().replace("’", "'").rstrip("!*")
