"""Turns a right memory into the statements that later recordings must bear out."""

import re
from collections.abc import Sequence

from memcontract.judges.claims import claims_in, without_worked_out_dates
from memcontract.judges.judge import Judge
from memcontract.judges.passages import Passage, Terms, sentences
from memcontract.judges.speakers import Turn, own_passages
from memcontract.suite.phrases import meaning
from memcontract.suite.searches import telling_terms

_LONGEST_CLAIM = 300
_SUBJECT = re.compile(r"(?:the )?user ", re.I)
_NEXT_VERB = re.compile(
    r",? (?:and|but) (?:also )?(?=(?:is|has|was|does|likes|loves|enjoys|works|lives|prefers|wants|owns|plays|uses|"
    r"studies|drives|needs|speaks|eats|hates|dislikes|plans) )"
)
_FILLERS = re.compile(r"(?<= )(?:now|also|currently|actually|really) (?=\w)")
_NO_FACT = re.compile(r"\?$|\byour?\b|\bnot (?:specif|mention|state|provide)|\b(?:asked|greeted|thanked)\b", re.I)
_PLAIN_VERBS = meaning(
    "like love enjoy prefer interested fan favourite mention say state work live own named called want consider plan"
)


def claims_of(memory: str, words: str, judge: Judge) -> list[str]:
    """One fact each, so that a service may split the memory up. `words` are the user's that bear it out."""
    terms, claims = Terms(), []
    for sentence in claims_in(memory):
        claim = _FILLERS.sub("", without_worked_out_dates(sentence, words))
        if len(claim) <= _LONGEST_CLAIM and telling_terms(claim, terms) and not _NO_FACT.search(claim):
            claims += _parts(claim, judge)
    return claims


def _parts(claim: str, judge: Judge) -> list[str]:
    first, *rest = _NEXT_VERB.split(claim)
    if not (rest and (subject := _SUBJECT.match(claim))):
        return [claim]
    parts = [part.rstrip(".") + "." for part in (first, *(subject[0] + part for part in rest))]
    return parts if all(each.holds for each in judge.ask([(part, claim) for part in parts])) else [claim]


def is_in_users_words(memory: str, turns: Sequence[Turn]) -> bool:
    """A second opinion: a judge now and then accepts a fact of the other speaker's, or one that is only near."""
    about = meaning(" ".join(claims_in(memory))) - _PLAIN_VERBS
    own = meaning(" ".join(_with_question(passage) for passage in own_passages(turns)))
    others = meaning(" ".join(turn.text for turn in turns if turn.role not in ("user", "seed")))
    unsaid = about - own
    return not unsaid & others and 2 * len(unsaid) <= len(about)


def _with_question(passage: Passage) -> str:
    """An answer such as "Fifty euros" borrows the words of its question. A question in return borrows none."""
    is_answer = not all(sentence.endswith("?") for sentence in sentences(passage.text))
    return f"{passage.name or ''} {passage.question if is_answer else ''} {passage.text}"
