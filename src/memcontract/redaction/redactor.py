"""Gives each sensitive value one stand-in, wherever and however it is written."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain

import regex

from . import stand_ins
from .credentials import find_answers, find_credentials, find_possible_keys
from .identifiers import find_identifiers
from .numbers import digits
from .personal import find_personal
from .spans import Span, unescaped, without_overlaps
from .spellings import ALSO_WORDS, NUMBER_KINDS, pattern_for, used_as_name

NameFinder = Callable[[Sequence[str]], list[list[Span]]]

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u00ad\u200c\u200d]+|\p{Han}")  # with its vowel marks and soft hyphens
_NOT_NAMES = re.compile(r"mrs?|ms|miss|dr|prof|sir|jr|sr|van|von|de[rnl]?|d[aiu]|l[ae]|bin|al|the|and|of|user", re.I)
_LAST_FOUR = re.compile(
    r"(?:\bend(?:s|ing|ed)(?: in| with)?|\blast (?:four|4)(?: digits)?(?: are| is)?|[*x•]{3})[ :-]{0,2}(\d{4})(?!\d)",
    re.I,
)


class Redactor:
    """Call `learn` with all the texts of a case, and then `apply` to each.

    A value that gives itself away once ("my password is ...") is then replaced in every other place too.
    `terms` maps the user's own terms to a stand-in, or to None for a made-up one. Values in `keep` stay.
    A `thorough` one also looks for streets, postcodes, birth dates and id numbers.
    """

    def __init__(
        self,
        terms: Mapping[str, str | None] | None = None,
        keep: Iterable[str] = (),
        names: NameFinder | None = None,
        *,
        thorough: bool = False,
    ) -> None:
        self._thorough = thorough
        self._keep = {value.casefold() for value in keep}
        self._kept_phrases = [re.compile(pattern_for("term", value)) for value in self._keep if value.strip()]
        self._find_names = names
        self._stand_ins: dict[tuple[str, str], str] = {}
        self._patterns: dict[tuple[str, str], re.Pattern[str]] = {}
        self._openings: dict[tuple[str, str], str] = {}
        self._named: dict[str, list[Span]] = {}
        self._serials: Counter[str] = Counter()
        self._replaced: set[tuple[str, str]] = set()
        self._written: dict[str, tuple[str, str]] = {}
        self._sure_secrets: set[tuple[str, str]] = set()
        self._secrets_from_elsewhere: list[tuple[str, str]] = []
        self._made: set[tuple[str, str]] = set()
        self._all_text = self._all_digits = ""
        self._terms = {_prepared(term): stand_in for term, stand_in in (terms or {}).items() if term.strip()}

    @property
    def replaced(self) -> Counter[str]:
        """How many different values of each kind `apply` has replaced."""
        return Counter(kind for kind, _ in self._replaced)

    @property
    def secrets(self) -> tuple[str, ...]:
        """The stand-ins that `apply` has written for what is surely a secret, and not just any opaque id."""
        whole = (text for text, key in self._written.items() if _letters(text) == _letters(self._stand_ins[key]))
        return tuple(text for text in whole if self._written[text] in self._sure_secrets)

    def without_stand_ins(self, text: str) -> str:
        """For a text from `apply`: what stays the same whichever stand-ins it was given."""
        for stand_in in sorted(self._written, key=len, reverse=True):
            text = text.replace(stand_in, "\0")
        return text

    @property
    def finds_names(self) -> bool:
        return self._find_names is not None

    @property
    def unused_terms(self) -> int:
        return sum(not re.search(pattern_for("term", term.casefold()), self._all_text) for term in self._terms)

    def learn(self, texts: Iterable[str], speakers: Iterable[str] = ()) -> None:
        """`speakers` are known to be people's names, so they need no model."""
        plain = {text: unescaped(text) for text in map(_prepared, texts) if text not in self._named}
        self._all_text += "\n".join(plain).casefold()
        self._all_digits = re.sub(r"[ ().-]", "", self._all_text).upper()
        for term in sorted(self._terms, key=len, reverse=True):
            self._note("term", term, chosen=self._terms[term])
        self._sure_secrets.update(self._note(kind, value) for kind, value in self._secrets_from_elsewhere)
        for speaker in speakers:
            self._note_name(speaker, Span("name", 0, len(speaker)))
        names = self._find_names(list(plain.values())) if self._find_names else [[] for _ in plain]
        for text, people in zip(plain, names, strict=True):
            self._named[text] = []
            for span in without_overlaps([*self._detect(plain[text]), *people]):
                if span.kind == "name":
                    self._named[text] += self._note_name(plain[text], span)
                else:
                    key = self._note(span.kind, text[span.start : span.end])
                    if span.kind == "card number" or span in _credentials(plain[text]):
                        self._sure_secrets.add(key)

    def learn_secrets(self, secrets: Iterable[tuple[str, str]]) -> None:
        """Before `learn`: the kind and the value of secrets that gave themselves away somewhere else."""
        self._secrets_from_elsewhere += [(kind, value) for kind, value in secrets if not self._stays(kind, value)]

    def learn_answers(self, exchanges: Iterable[tuple[str, str]]) -> None:
        """After `learn`: each message with the reply to it, which may be a bare password."""
        for question, reply in exchanges:
            text = _prepared(reply)
            for span in find_answers(_prepared(question), text):
                value = text[span.start : span.end]
                covered = any(known.start <= span.start and span.end <= known.end for known in self.find(text))
                if not covered and not self._stays(span.kind, value):
                    self._sure_secrets.add(self._note(span.kind, value))

    def apply(self, text: str, *, expectation: bool = False) -> str:
        """In an `expectation` a bare "Will" or "4242" stands for the name or the card, as nothing else is near it."""
        prepared = _prepared(text)
        pieces, position = [], 0
        for span, key in self._places(prepared, expectation).items():
            self._replaced.add(key)
            stand_in = stand_ins.spelled_like(span.kind, prepared[span.start : span.end], self._stand_ins[key])
            self._written[stand_in] = key
            pieces += [prepared[position : span.start], stand_in]
            position = span.end
        return "".join([*pieces, prepared[position:]]) if pieces else text

    def find(self, text: str) -> list[Span]:
        """What `apply` would replace."""
        return list(self._places(_prepared(text), expectation=False))

    def _places(self, text: str, expectation: bool) -> dict[Span, tuple[str, str]]:
        plain = unescaped(text)
        keys = {
            span: self._note(span.kind, text[span.start : span.end])
            for span in chain(self._detect(plain), self._named.get(text, ()))
        }
        keys = dict(self._known(plain, expectation)) | keys
        kept = [Span("", *match.span()) for phrase in self._kept_phrases for match in phrase.finditer(plain)]
        longest_first = sorted([*kept, *keys], key=lambda span: span.start - span.end)
        return {span: keys[span] for span in without_overlaps(longest_first) if span.kind}

    def _detect(self, plain: str) -> list[Span]:
        spans = _detected(plain, self._thorough)
        return [span for span in spans if not self._stays(span.kind, plain[span.start : span.end])]

    def _stays(self, kind: str, value: str) -> bool:
        """A user who has been shown a stand-in may type it."""
        return value.casefold() in self._keep or (kind, stand_ins.identity(kind, value)) in self._made

    def _known(self, plain: str, expectation: bool) -> Iterator[tuple[Span, tuple[str, str]]]:
        endings = [match.span(1) for match in _LAST_FOUR.finditer(plain)]
        if expectation and re.fullmatch(r"\d{4}", plain):
            endings.append((0, 4))
        folded, compact = plain.casefold(), re.sub(r"\W", "", plain).upper()
        for key, pattern in self._patterns.items():
            kind, identity = key
            # A substring is far quicker to rule out than a pattern, and a long log has hundreds of them.
            likely = identity[-7:] in compact if kind in NUMBER_KINDS else self._openings[key] in folded
            for match in pattern.finditer(plain) if likely else ():
                if kind != "name" or not ALSO_WORDS.fullmatch(identity) or used_as_name(match, expectation):
                    yield Span(kind, *match.span()), key
            if kind in NUMBER_KINDS:
                yield from ((Span(kind, *at), key) for at in endings if identity.endswith(plain[slice(*at)]))

    def _note_name(self, text: str, span: Span) -> list[Span]:
        """A name is replaced word by word, so that "Ada Byron" and a later "Ada" remain one person."""
        if text[span.start : span.end].casefold() in self._keep:
            return []
        words = [word for word in _WORD.finditer(text, span.start, span.end) if not _NOT_NAMES.fullmatch(word[0])]
        words = [word for word in words if not self._stays("name", word[0])]
        for word in words:
            self._note("name", word[0], family_name=word is not words[0])
        return [Span("name", *word.span()) for word in words]

    def _note(self, kind: str, value: str, *, chosen: str | None = None, family_name: bool = False) -> tuple[str, str]:
        key = kind, stand_ins.identity(kind, value)
        if kind == "phone number":  # with and without its area code, it is one number
            key = next((old for old in self._stand_ins if old[0] == kind and _same_line(old[1], key[1])), key)
        if key not in self._stand_ins:
            self._stand_ins[key] = chosen or self._unused(kind, value, family_name)
            self._patterns[key] = re.compile(pattern_for(kind, value))
            self._openings[key] = "" if stand_ins.is_number(value) else "".join(value.casefold().split()[:1])
        elif kind == "phone number" and len(digits(value)) > len(key[1]) and len(key[1]) < 9:
            self._patterns[key] = re.compile(pattern_for(kind, value))
        return key

    def _unused(self, kind: str, value: str, family_name: bool) -> str:
        """A stand-in that the case holds already would make two things one."""
        is_pin = kind == "password" and stand_ins.is_number(value)  # `lint` knows only the first of their stand-ins
        counter = "family name" if family_name else "PIN" if is_pin else kind
        for _ in range(1000):
            stand_in = stand_ins.make(kind, value, self._serials[counter], family_name=family_name)
            self._serials[counter] += 1
            made = kind, stand_ins.identity(kind, stand_in)
            held = stand_in.casefold() in self._all_text or (kind in NUMBER_KINDS and made[1] in self._all_digits)
            if not held and stand_in not in self._stand_ins.values():
                break
        self._made.add(made)
        return stand_in


@lru_cache(maxsize=256)
def _detected(plain: str, thorough: bool) -> list[Span]:
    """Each text is looked at twice, and a system prompt comes back in every conversation."""
    personal = find_personal(plain) if thorough else ()
    return without_overlaps(chain(_credentials(plain), personal, find_identifiers(plain), find_possible_keys(plain)))


_credentials = lru_cache(maxsize=256)(find_credentials)


def _prepared(text: str) -> str:
    """One spelling for accents, and none of JSON's `\\u00e9`, behind which a value would go unseen."""
    if "\\u" in text and text.lstrip()[:1] in ("{", "["):
        try:
            text = json.dumps(json.loads(text), ensure_ascii=False)
        except (ValueError, RecursionError):
            return text
    return unicodedata.normalize("NFC", text)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)


def _same_line(one: str, other: str) -> bool:
    return one.endswith(other) or other.endswith(one)
