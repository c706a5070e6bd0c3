"""Finds the statements worth remembering in what a user said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from .lexicon import AUXILIARY, CHAT, RELATION, REQUEST, VERB, WEATHER
from .words import either, pattern, terms

LONGEST_SENTENCE = 1000


class Cue(IntEnum):
    """How clearly a statement says that it replaces an earlier one."""

    NONE = 0
    HINT = 1
    CORRECTION = 2


@dataclass(frozen=True)
class Statement:
    text: str
    cue: Cue = Cue.NONE


_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[SM][ts]\.)(?<!\.[a-z]\.)\s+|(?<=[。！？])|\n+")
_CORRECTION = either("""change_that change_of_plans? scratch_that correction i_meant i_was_wrong i_misspoke
    my_mistake that's_wrong that_was_wrong i_changed_my_mind i've_changed_my_mind on_second_thoughts?""")
_CORRECTING = pattern(rf"\b(?:{_CORRECTION}|make (?:that|it)|change (?:it|the|my)|instead|not \w+ after all)\b")
_HINTING = pattern(
    r"\b(?:actually|now|nowadays|these days|going forward|update[d:]|switch(?:ed)?|changed?|moved|raised?|lowered"
    r"|increased?|reduced?|rescheduled|migrated|new)\b|^no,"
)
_INTERJECTION = either("""hi hello hey thanks thank_you ok okay yes yeah no nope sure well oh um hmm? wait sorry great
    right now update note reminder important remember also anyway one_more_thing good_morning good_evening""")
_OPENER = either("""by_the_way btw fyi for_the_record just_so_you_know for_future_reference actually and but so also
    plus i_mean please as_i_said like_i_said again honestly""")
_REMEMBER = (
    r"(?:(?:can|could|will|would) you (?:please )?|help me )?(?:remember|note|keep in mind|don't forget|did i mention)"
)
_LEAD_IN = pattern(
    rf"^(?:(?:[-*•]|{_INTERJECTION}(?: there)? ?[,:!—–-]|{_CORRECTION}(?! to\b) ?[,:—–-]?|{_OPENER}\b[,:]?"
    rf"|{_REMEMBER}(?: that\b|:|(?= (?:i|my|we|our)\b)))(?: +|$))+"
)
_TAIL = pattern(r"(?:,? (?:please|thanks|thank you|by the way|btw|though|actually)|, (?:ok|okay|right))$")
_WH = either("what where when who whom which why how")
_ASKING = rf"(?:{_WH}(?:'s| {AUXILIARY}| did| would| about)|(?:{AUXILIARY}|did|could|would) (?:you|i|we|it|there))\b"
_SUBJECT = rf"(?:(?:i|we)\b|(?:he|she|they|it)(?:'s| {VERB})\b|(?:my|our|the|his|her)(?: [\w'-]+){{1,3}} {VERB}\b)"
_CLAUSE_END = pattern(
    rf"; |(?:,(?: and| but| so)?| and| but| so| [—–-]) (?={_SUBJECT}|{_ASKING})"
    rf"|(?:, and|, but|,| and| but) (?=(?-i:[A-Z]\w+|[a-z]+ \d+) (?:is|has|gets|holds|likes|lives|works)\b)"
)
_NEXT_VERB = pattern(rf"(?:, and|, but|,| and| but) (?=(?:(?:also|always|never|only|now) )?{VERB} (?!(?:is|are)\b)\w)")
_DEPENDENT = pattern(r"^(?:if|when|whenever|unless|although|while|once|before|after)\b")
_QUESTION = pattern(rf"^{_ASKING}")
_PASSING = pattern(
    rf"^(?:{REQUEST}\b(?! (?:is|are)\b)|(?:book|order|send|get|bring) me\b|i'm just \w+ing\b"
    r"|i (?:was )?wonder|what if|if i (?:were|had|won)|i wish\b|what an? |(?:happy|merry|ugh,?) [\w ]{1,12}$)"
)
_STANDING = pattern(
    r"\b(?:always|never|from now on|going forward|every|whenever|only|by default|answers|replies|responses)\b"
    r"|^(?:write|show \w+s) in\b"
)
_PERSONAL = pattern(r"\b(?:i|my|me)\b")
_WEATHER_TALK = pattern(r"^(?:it|what|such|so)\b|\bweather\b")
_ABOUT_ONESELF = pattern(r"^(?:my \w+ is|i (?:love|like|hate|prefer))\b(?! (?:it|that|this|you)\b)")
_OVER = pattern(r"\b(?:any ?more|no longer)\b")
_NARRATION = re.compile(r"^(?:The|That|It|There)(?: [a-z]+){0,3} (?:was|were)(?: [a-z]+)+$")
_SECRET = pattern(
    r"\b(?:password|passphrase|passcode|pin|token|api[ _-]?key|secret key|access key|card number|ssn|cvv)\b"
    r"(?:(?: \w+){0,3} is |[:=] ?| (?=\S*\d))\S{3}|\b(?:sk|pk|ghp|xox[bp])[-_][\w-]{8}|\b(?:\d{4}[ -]){3}\d{4}\b"
)
_PERSON = pattern(rf"\b(?:my|our) {RELATION}\b(?: (?-i:[A-Z][a-z]+))?")
_NAME = re.compile(rf"^(?!(?:I|He|She|It|We|They|This|That|There)\b)[A-Z][a-z]+(?= {VERB}\b)")
_PRONOUN = pattern(r"^(?:(?:he|she)(?='s| )|(?P<possessive>his|her)(?= ))")


def extract(text: str, *, keep_secrets: bool = False) -> list[Statement]:
    """The statements of one message, in the speaker's own words."""
    statements: list[Statement] = []
    carried, person = Cue.NONE, ""
    for sentence in sentences(text):
        cue = max(carried, _cue(sentence))
        found = [clause for clause in _claims(sentence) if keep_secrets or not _SECRET.search(clause)]
        carried = Cue.NONE if found else cue  # "Scratch that. Four sheets."
        found.sort(key=lambda clause: not _OVER.search(clause))  # what is over goes before what takes its place
        for clause in found:
            if person and (pronoun := _PRONOUN.match(clause)):
                clause = person + ("'s" if pronoun["possessive"] else "") + clause[pronoun.end() :]
            if named := _PERSON.search(clause) or _NAME.match(clause):
                person = named[0]
            statements.append(Statement(as_sentence(clause), cue))
    return statements


def sentences(text: str) -> Iterator[str]:
    for raw in _SENTENCE_END.split(text.replace("’", "'")):
        sentence = " ".join(raw.split())
        while len(sentence) > LONGEST_SENTENCE:
            head = sentence[:LONGEST_SENTENCE].rpartition(" ")[0] or sentence[:LONGEST_SENTENCE]
            yield head
            sentence = sentence[len(head) :].lstrip()
        if sentence:
            yield sentence


def as_sentence(clause: str) -> str:
    clause = clause.strip(" ,;:")
    first = clause.partition(" ")[0]
    if first.replace("'", "").isalpha() and first.islower():
        clause = clause[0].upper() + clause[1:]
    return clause if clause.endswith((".", "。")) else clause + "."


def _cue(sentence: str) -> Cue:
    return Cue.CORRECTION if _CORRECTING.search(sentence) else Cue.HINT if _HINTING.search(sentence) else Cue.NONE


def _claims(sentence: str) -> Iterator[str]:
    asks = sentence.rstrip("!").endswith(("?", "？")) and not re.match(_REMEMBER, sentence, re.IGNORECASE)
    body = _LEAD_IN.sub("", sentence.rstrip(".!?…！？ "))
    clauses = [body] if _DEPENDENT.match(body) or _QUESTION.match(body) else _CLAUSE_END.split(body)
    for clause in clauses[:-1] if asks else clauses:
        clause = _TAIL.sub("", _LEAD_IN.sub("", clause))
        if _is_worth_keeping(clause):
            yield from _one_verb_each(clause)


def _is_worth_keeping(clause: str) -> bool:
    if _QUESTION.match(clause) or _NARRATION.match(clause):
        return False
    if _PASSING.match(clause) and not _STANDING.search(clause):
        return False
    meaning = set(terms(clause))
    if meaning & WEATHER and not _PERSONAL.search(clause) and _WEATHER_TALK.search(clause):
        return False
    return bool(meaning - CHAT - WEATHER) or bool(meaning and _ABOUT_ONESELF.match(clause))


def _one_verb_each(clause: str) -> list[str]:
    """`I live here and work there` is two statements."""
    subject = re.match(r"(?i)(?:i|we)\b", clause)
    first, *rest = _NEXT_VERB.split(clause)
    if not subject or len(first.split()) < 3:
        return [clause]
    return [first, *(f"{subject[0]} {part}" for part in rest)]
