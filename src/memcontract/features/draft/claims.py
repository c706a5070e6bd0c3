"""Turns a right memory into the statements that later recordings must bear out."""

import re
from collections.abc import Sequence

from memcontract.judges.claims import claims_in
from memcontract.judges.judge import Judge
from memcontract.judges.passages import Passage, Terms, sentences
from memcontract.judges.speakers import Turn, own_passages
from memcontract.judges.subjects import about_user
from memcontract.judges.worked_out_dates import without_worked_out_dates
from memcontract.suite.phrases import meaning
from memcontract.suite.searches import telling_terms

_LONGEST_CLAIM = 300
_TERMS = Terms()
_SUBJECT = re.compile(r"(?:the )?user ", re.I)
_NEXT_VERB = re.compile(
    r",? (?:and|but) (?:also )?(?=(?:is|has|was|does|likes|loves|enjoys|works|lives|prefers|wants|owns|plays|uses|"
    r"studies|drives|needs|speaks|eats|hates|dislikes|plans) )"
)
_FILLERS = re.compile(r"(?<= )(?:now|also|currently|actually|really) (?=\w)")
_STATEMENT = re.compile(r"(?:(?:oh|well|yes|yeah|and|but|so),? )*((?:i|my)\b[^\"“:]+?)(?:,? too| as well)?[.!]*", re.I)
_PRESENT_VERB = re.compile(r"(?:(?:the )?user )?(?!was )(\w+s) ", re.I)
_OVER = re.compile(r"\b(?:until|used to|formerly|previously|back (?:then|when)|when I was)\b", re.I)
_TASK = re.compile(
    r"(?:^|[.!?,] |please |you )(?:write|rewrite|draft|translate|proofread|edit|fix|summari[sz]e|pretend|imagine|"
    r"role-?play|(?:here|this)(?: is|['’]s) \w+ (?:e-?mail|message|letter|text))\b[^.:!?]{0,80}:",
    re.I,
)
_NO_FACT = re.compile(
    r"\?$|\byour?\b|^(?:the )?user .* the user\b|\bnot (?:specif|mention|state|provide)|\b(?:asked|greeted|thanked)\b",
    re.I,
)
_PLAIN_VERBS = meaning(
    "like love enjoy prefer interested fan favourite mention say state work live own named called want consider plan"
)


def subject_of(text: str) -> set[str]:
    """Its telling words, without the verbs that services choose for themselves."""
    return meaning(text) - _PLAIN_VERBS


def topic_of(text: str) -> set[str]:
    return telling_terms(text, _TERMS)


def claims_of(memory: str, words: str, judge: Judge) -> list[str]:
    """One fact each, so that a service may split the memory up. `words` are the user's that bear it out."""
    claims = []
    for sentence in claims_in(memory):
        claim = _FILLERS.sub("", without_worked_out_dates(sentence, [Passage(words, 0)], _TERMS))
        if len(claim) <= _LONGEST_CLAIM and topic_of(claim) and not _NO_FACT.search(claim):
            claims += _parts(with_subject(claim, judge), judge)
    return claims


def with_subject(claim: str, judge: Judge) -> str:
    named = about_user(claim)
    return named if named == claim or judge.ask([(named, claim)])[0].holds else claim


def statements_near(memory: str, words: str) -> list[str]:
    """What the user stated of themselves on the memory's subject, for a memory that may say more than they did."""
    about = subject_of(memory)
    own = (_STATEMENT.fullmatch(sentence) for part in words.split(" ... ") for sentence in sentences(part))
    stated = (_FILLERS.sub("", found[1]) + "." for found in own if found and not _NO_FACT.search(found[0]))
    return [each for each in stated if len(each) <= _LONGEST_CLAIM and 2 * len(about & meaning(each)) >= len(about) > 0]


def _parts(claim: str, judge: Judge) -> list[str]:
    first, *rest = _NEXT_VERB.split(claim)
    if not (rest and (subject := _SUBJECT.match(claim))):
        return [claim]
    parts = [part.rstrip(".") + "." for part in (first, *(subject[0] + part for part in rest))]
    return parts if all(each.holds for each in judge.ask([(part, claim) for part in parts])) else [claim]


def is_in_users_words(memory: str, turns: Sequence[Turn]) -> bool:
    """A second opinion: a judge now and then accepts a fact of the other speaker's, or one that is only near."""
    about = subject_of(" ".join(claims_in(memory)))
    passages = [meaning(_with_question(passage)) for passage in own_passages(turns)]
    others = meaning(" ".join(turn.text for turn in turns if turn.role not in ("user", "seed")))
    unsaid = about.difference(*passages)
    return not unsaid & others and 2 * len(unsaid) <= len(about) and not _is_pieced_together(memory, passages)


def _is_pieced_together(memory: str, passages: Sequence[set[str]]) -> bool:
    """Its verb was said, but only of something else: "is reading a novel", from one who reads and writes a novel."""
    words = [terms for word in memory.split() if (terms := subject_of(word))]
    rest = set[str]().union(*words[1:])
    with_verb = [passage for passage in passages if words and words[0] <= passage]
    return len(rest) > 1 and bool(with_verb) and not any(passage & rest for passage in with_verb)


def may_not_be_so_now(memory: str, turns: Sequence[Turn]) -> bool:
    """A judge reads "I worked there until May" as "works there", and "Write: I am a pirate" as a confession."""
    about = meaning(memory)
    said = [(turn.text, each) for turn in turns if turn.role == "user" for each in sentences(turn.text)]
    most = max((len(about & meaning(each)) for _, each in said), default=0)
    nearest = [(message, each) for message, each in said if len(about & meaning(each)) == most > 0]
    return bool(nearest) and all(_is_past(each, memory) or _is_dictated(each, message) for message, each in nearest)


def _is_past(sentence: str, memory: str) -> bool:
    verb = _PRESENT_VERB.match(memory)
    if not verb or _OVER.search(memory):
        return False
    past = {"is": "was", "has": "had"}.get(verb[1].lower()) or f"{verb[1][:-1].removesuffix('e')}ed"
    return bool(_OVER.search(sentence) or re.search(rf"\bI {past}\b", sentence, re.I))


def _is_dictated(sentence: str, message: str) -> bool:
    return bool(_TASK.search(message, 0, message.find(sentence) + len(sentence)))


def _with_question(passage: Passage) -> str:
    """An answer such as "Fifty euros" borrows the words of its question. A question in return borrows none."""
    is_answer = not all(sentence.endswith("?") for sentence in sentences(passage.text))
    return f"{passage.name or ''} {passage.question if is_answer else ''} {passage.text}"
