"""The English words by which a user takes something back, and the values that such a sentence holds."""

import re
from collections.abc import Callable
from itertools import pairwise

from memcontract.judges.passages import sentences
from memcontract.suite.phrases import meaning


def _words(source: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{source})\b", re.I)


ENDS = _words(
    "no longer|any ?more|any longer|quit|stopped|sold|g[ai]ve up|given up|switched|changed|instead|moved|relocated|"
    "left|cancell?ed|broke up|divorced|retired|died|passed away|joined|got rid of|replaced|traded|swapped|"
    r"upgraded|laid off|fired|put \w+ down|from now on"
)
PRESENT = _words("now|nowadays|these days|again|new|started|became")
CORRECTS = _words(
    "actually|sorry|oops|whoops|wrong|typo|correction|make (?:that|it)|change that|scratch that|i meant|my mistake|"
    "my bad|or rather|update"
)
RETRACTS = _words(
    "kidding|joking|second thoughts?|never ?mind|i lied|take that back|no one ever|forget|delete|erase|"
    "(?:not|don['’]t|never) (?:remember|store|save|keep)"
)
OPENS_WITH_NO = re.compile(r"(?:no|nope|wait)[,.!]", re.I)
POINTS_BACK = _words("it|its|that(?! (?:my|i|we|the|a) )|them|he|him|his|she|her|they|no|wait")
SPEAKER = _words("i|we")
ADDS = _words("too|also|as well|another|a second")
DENIES = re.compile(r"\b(?:not|never|no)\b|n['’]t\b", re.I)
DENIED_WORD = re.compile(r"\b(?:not|instead of|rather than)\s+(?:an? |the )?(\w+)", re.I)

NOT_YET = _words("if|wish|would|might|maybe|hope|want to|plan(?:ning)? to|thinking (?:of|about)")
_QUESTION = re.compile(r"[,;] (?:so |and |but )?(?:what|where|when|which|who|how|why|can|could|do|is|are|any)\b", re.I)
_WEEKDAY = _words("(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_FIGURE = re.compile(r"[$€£]?\d+(?:[:.,]\d+)*[a-z%]*")
_VALUE = r"\s+(.+?)(?:\s(?:and|but|with|in|at|as|since|for|because|last|this)\s|[,;]|[.!]?$)"
_I = r"(?:i|we)(?:['’]\w+| (?:am|are|have|just|now|actually|recently|finally|got a|new|started))* "
_ONE_AT_A_TIME = [
    (re.compile(rf"\b(?:{stored}){_VALUE}", re.I), re.compile(rf"\b{_I}(?:{said}){_VALUE}", re.I))
    for stored, said in (
        ("(?:lives?|living|resides|based) in", r"(?:live|living) in|(?:moved|relocated)(?: back| from [\w ]+?)? to"),
        ("(?:works?|working) (?:at|for)", "(?:work|working|job) (?:at|for)|joined(?= (?-i:[A-Z]))"),
        ("(?:works?|working) as", "(?:work|working|job) as"),
    )
]
"""Facts of which a person has one at a time: how a memory gives one, and how a user does."""
_POSSESSION = re.compile(
    rf"\b(?:my|our|user['’]s)\s+(?:new\s+)?([\w' ]{{1,30}}?)\s+is(?: now| actually)?{_VALUE}", re.I
)
_SINGLE = _words("favou?rite|name|budget|address|number|email|birthday|age|deadline")


def is_about_change(text: str) -> bool:
    return any(cue.search(text) for cue in (ENDS, PRESENT, CORRECTS))


def typed_sentences(text: str) -> list[str]:
    """Also where a new one starts in lower case, as in a chat."""
    return [part for sentence in sentences(text) for part in re.split(r"(?<=\w{3}[.!?]) +", sentence)]


def stated(sentence: str) -> str:
    """Without what it only asks or wishes, as in "I moved to Ghent, so where should I eat?"."""
    if sentence.endswith("?"):
        asked = _QUESTION.search(sentence)
        sentence = sentence[: asked.start()] if asked else ""
    wished = NOT_YET.search(sentence)
    return (sentence[: wished.start()] if wished else sentence).rstrip(" ,")


def rival_values(claim: str, later: str) -> tuple[str, str] | None:
    """The two values, where both texts give a fact of which there is one at a time."""
    pairs = [(stored.search(claim), said.search(later)) for stored, said in _ONE_AT_A_TIME]
    values = [(old[1], new[1]) for old, new in pairs if old and new]
    old, new = _POSSESSION.search(claim), _POSSESSION.search(later)
    if old and new and meaning(old[1]) == meaning(new[1]) and _SINGLE.search(old[1]):
        values.append((old[2], new[2]))
    return next(iter(values), None)


def has_other(claim: str, sentence: str, *kinds: Callable[[str], set[str]]) -> bool:
    """Whether each holds a value of one of these kinds that the other lacks."""
    return any(kind(claim) - kind(sentence) and kind(sentence) - kind(claim) for kind in kinds)


def has_other_of_the_same_form(claim: str, sentence: str) -> bool:
    """As "26:05 today!" has, after a best time of 27:40."""
    old, new = (set(_FIGURE.findall(text)) for text in (claim, sentence))
    return bool({re.sub(r"\d+", "0", each) for each in old - new} & {re.sub(r"\d+", "0", each) for each in new - old})


def counts_something_else(claim: str, sentence: str) -> bool:
    """As "Sorry, one more question" does, after "I have two cats"."""
    words = re.findall(r"\w+|[^\w\s]", sentence.lower())
    counted = [after for word, after in pairwise(words) if numbers(word) and after.isalpha()]
    return any(word not in ("not", "instead", "now", "please") and word[:3] not in claim.lower() for word in counted)


def weekdays(text: str) -> set[str]:
    return {day.lower() for day in _WEEKDAY.findall(text)}


def numbers(text: str) -> set[str]:
    return {term for term in meaning(text) if term[0].isdigit()}


def names(text: str) -> set[str]:
    return meaning(" ".join(re.findall(r"(?<=[\w,] )[A-ZÀ-Þ]\w+", text)))
