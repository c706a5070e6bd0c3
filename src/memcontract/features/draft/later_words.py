"""Asks the judge whether what a user said afterwards may have ended a fact. It is then not required, nor blamed.

A small model does not see that "Friday was my last day" ends "works at Acme", but it does see that something has ended.
So news of the user's own counts against every earlier fact that can end, unless it is plain which one it is about.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from memcontract.judges.attribution import about_me
from memcontract.judges.judge import Judge
from memcontract.judges.passages import cut
from memcontract.judges.speakers import ME, Turn
from memcontract.judges.subjects import about_user
from memcontract.model.history import Judgement
from memcontract.suite.phrases import meaning
from . import cues
from .claims import is_lasting, is_taste, spelt_out, subject_of
from .cues import typed_sentences

_NEWS = ("Something has ended.", "Something happened recently.", "Something has changed.")
_MOST_COMPARED = 5
"""The passages that come next, and as many later ones on its subject. Each is a chance of a false contradiction."""
_OTHER_SUBJECT = re.compile(r"(?:^|, )(?:[\w'’]+,? ){0,2}?(?:the|my|our|they|he|she|everyone|someone)\b", re.I)
_CLAUSE = re.compile(r", (?=(?:so|the|my|our|they|he|she|i|we|which)\b)", re.I)
_VERB = re.compile(r"The user (is an?|is(?! an?\b)|(?!has )\w+s)\b")


@dataclass(frozen=True)
class _Said:
    turn: int
    text: str
    about: set[str]


class LaterWords:
    def __init__(self, turns: Sequence[Turn], known: Sequence[str], judge: Judge) -> None:
        """`known` are the claims that news could be about."""
        own = ((index, turn) for index, turn in enumerate(turns) if turn.role in ("user", "seed"))
        self._said = [
            _Said(index, each, subject_of(each)) for index, turn in own for each in typed_sentences(turn.text)
        ]
        self._answers = {index + 1 for index, turn in enumerate(turns) if turn.role == "assistant" and "?" in turn.text}
        self._judge = judge
        self._later = {claim: self._after(claim) for claim in known if not is_lasting(claim)}

    def may_end(self, claim: str, words: str) -> bool:
        """`words` are the user's that bear the claim out."""
        later, about = self._after(claim, words), subject_of(claim)
        related = [each for each in later[_MOST_COMPARED:] if about & each.about][-_MOST_COMPARED:]
        if any(self._is_against(claim, each, each is later[0]) for each in (*later[:_MOST_COMPARED], *related)):
            return True
        news = (each for each in reversed(later) if not is_lasting(claim) and self._is_news(_of_the_user(each.text)))
        return any(self._ends(claim, each) or not self._is_about_another(each) for each in news)

    def _after(self, claim: str, words: str = "") -> list[_Said]:
        """The passages after the first sentence that is nearest to the claim, without mere questions."""
        about = subject_of(claim)
        nearness = [(len(about & each.about), each.text in words) for each in self._said]
        start = nearness.index(max(nearness)) + 1 if nearness else 0
        told: dict[int, list[str]] = {}
        for each in self._said[start:]:
            if not each.text.endswith("?") or ME.search(cues.stated(each.text)):
                told.setdefault(each.turn, []).append(each.text)
        return [_Said(turn, text, subject_of(text)) for turn, texts in told.items() for text in cut(" ".join(texts))]

    def _is_against(self, claim: str, later: _Said, is_next: bool) -> bool:
        """To a model, any two tastes or occupations contradict each other, so it takes a second sign."""
        is_related = bool(subject_of(claim) & later.about)
        is_answer = later.turn in self._answers
        if any(
            _revises(claim, each, is_next and not at, is_answer) for at, each in enumerate(typed_sentences(later.text))
        ):
            return True
        is_fragment = not ME.search(later.text)
        has_cue = cues.is_about_change(later.text) or ((is_next or is_related) and cues.DENIES.search(later.text))
        may_replace = not (is_taste(claim) or cues.ADDS.search(later.text)) and (
            is_related or is_fragment or _has_same_verb(claim, later.text)
        )
        is_suspect = has_cue or may_replace or self._is_news(later.text if is_related else _of_the_user(later.text))
        return bool(is_suspect) and self._contradicts(claim, later)

    def _contradicts(self, claim: str, later: _Said) -> bool:
        told = about_me(later.text)
        return bool(told) and may_hold(*self._judge.denies([(spelt_out(claim), f'The user said: "{told}"')]))

    def _is_news(self, text: str) -> bool:
        return bool(text) and any(self._judge.ask([(news, text)])[0].holds for news in _NEWS)

    def _ends(self, claim: str, news: _Said) -> bool:
        if subject_of(claim) & news.about and self._contradicts(claim, news):
            return True
        return bool(cues.rival_values(claim, news.text)) or may_hold(*self._judge.ask([is_over(claim, news.text)]))

    def _is_about_another(self, news: _Said) -> bool:
        """The model's word is not enough, since it often picks the wrong fact."""
        others = (claim for claim, later in self._later.items() if news in later)
        tied = (claim for claim in others if subject_of(claim) & news.about or cues.rival_values(claim, news.text))
        return any(self._ends(claim, news) for claim in tied)


def is_over(claim: str, later: str) -> tuple[str, str]:
    """A question for the judge."""
    statement = re.sub(r"^The user", "the user", spelt_out(claim))
    return f"It is no longer true that {statement}", f'The user said: "{later}"'


def may_hold(verdict: Judgement) -> bool:
    return verdict.holds or verdict.unsure


def _revises(claim: str, sentence: str, is_next: bool, is_answer: bool) -> bool:
    """Signs that need no judge: the sentence reaches back to the claim with a denial, an ending or a new value."""
    is_related = bool(subject_of(claim) & subject_of(sentence))
    points_back = is_next and bool(cues.POINTS_BACK.search(sentence))
    if (is_next or is_related) and cues.RETRACTS.search(sentence):
        return True
    if is_next and cues.OPENS_WITH_NO.match(sentence) and not is_answer:
        return True
    if cues.ADDS.search(sentence):
        return False
    if (points_back or is_related) and cues.ENDS.search(sentence):
        return points_back or not cues.rival_values(claim, sentence) or _has_rival(claim, sentence)
    return (
        _has_rival(claim, sentence)
        or ((points_back or is_related) and cues.has_other(claim, sentence, cues.numbers, cues.weekdays))
        or (points_back and cues.has_other(claim, sentence, cues.names))
        or (not ME.search(sentence) and cues.has_other_of_the_same_form(claim, sentence))
    )


def _has_rival(claim: str, sentence: str) -> bool:
    values = cues.rival_values(claim, sentence)
    return bool(values and not meaning(values[0]) <= meaning(values[1]))


def _of_the_user(text: str) -> str:
    """Without what happened to others, as in "The neighbours have sold up"."""
    clauses = (clause for sentence in typed_sentences(text) for clause in _CLAUSE.split(sentence))
    own = (each for each in clauses if cues.SPEAKER.search(each) or not _OTHER_SUBJECT.match(each))
    return " ".join(each for each in own if not is_taste(each))


def _has_same_verb(claim: str, later: str) -> bool:
    verbs = (_VERB.match(spelt_out(about_user(each))) for each in (claim, *typed_sentences(later)))
    own, *others = (found and found[1].removesuffix("n") for found in verbs)
    return bool(own) and own in others
