"""Finds what a user did not mean of themselves: irony, a role, a text to work on, or another person's facts."""

import re
from collections.abc import Sequence

from memcontract.judges.judge import Judge
from memcontract.judges.passages import cut
from memcontract.judges.speakers import ME, Turn
from memcontract.suite.phrases import meaning
from .claims import liked_in, spelt_out, subject_of
from .cues import SPEAKER, typed_sentences
from .later_words import may_hold

_TROUBLE = ("The speaker is complaining.", "There is a problem.")
_GOOD = r"(?:great|good|excellent|wonderful|amazing|fantastic|brilliant|perfect|fun|helpful|reliable|well[ -]\w+)"
_PRAISE_OF_A_THING = re.compile(
    rf"^(?!The user (?:is|was)\b).* (?:is|are|was|were) (?:(?:very|so|extremely|really|incredibly) \w+|{_GOOD})\b"
    r"|\b(?:happy|pleased|thrilled|satisfied|delighted|impressed) (?:with|about|by)\b"
)
_PRAISE = re.compile(rf"\b(?:favou?rite|{_GOOD}|happy|glad|thrilled|excited|looking forward|appreciates|[Ff]inds)\b")
_EMPHASIS = re.compile(
    r"^\W*(?:(?:oh|ah),? )?(?:yes|yeah|yep|sure|right|totally|of course|obviously|clearly|great|wonderful|perfect)\b"
    r"|\b(?:(?:just|really|absolutely|totally|do) (?:love|adore|enjoy)|love (?:it when|how|being)|such an?|truly|"
    r"biggest|huge|the best|a (?:great|real|total)|nothing .{0,20}(?:beats|like|better)|in the world|ever|thrilled)\b",
    re.I,
)
_MOCKING = re.compile(r"(?:clearly|obviously|apparently|naturally|(?:yeah|oh),? (?:right|sure))\b", re.I)
_WORK = r"write|rewrite|draft|translate|proofread|edit|fix|summari[sz]e"
_ROLE = r"pretend|imagine|role-?play"
_BEFORE_A_QUOTATION = re.compile(
    rf"(?:\b(?:{_WORK}|{_ROLE})\b[^.:!?]{{0,80}}|\w [\w'’]{{1,30}} \w{{1,30}}):(?!\d|//)", re.I
)
_GAME = re.compile(
    rf"\b(?:{_ROLE}|in character|you(?: be| play| are|['’]re) (?:the|my)|I['’]ll (?:be|play) (?:the|an?)|mock|"
    r"(?:I play|I['’]m playing) the (?:part|role)|act(?:ing)? as|rehears\w+|(?:run|practi[sc]e|learn) (?:my )?lines|"
    r"scenario|hypothetical\w*|suppos(?:e|ing)|let['’]s say|what if|thought experiment|thinking out loud|daydream\w*|"
    r"picture (?:me|this)|made[ -]up|fictional|my character|two truths|(?:years|decade) from (?:now|today))\b",
    re.I,
)
_TEXT_FOLLOWS = re.compile(
    rf"\b(?:{_WORK}|tighten|polish|correct|check|rate|review|reword|shorten|improve)\b.{{0,30}}\b(?:this|it|these)\b"
    r"|\b(?:sent|wrote|got|found|reads?) (?:me )?(?:this|an? (?:text|message|e-?mail|note|letter)\b)",
    re.I,
)
_ANOTHER = re.compile(
    r"\b(?:he|she|him|his|her|hers|(?:my|our|your|user['’]s|the|an?) (?:\w+ )?(?:wife|husband|partner|[a-z]*friend|"
    r"mate|colleague|boss|neighbou?r|client|m[ou]m|mother|dad|father|parent|son|daughter|kid|brother|sister|aunt|"
    r"uncle|cousin|niece|nephew|grand\w+)s?|(?:for|about|meet) (?-i:[A-Z])\w+(?=[.:]))\b",
    re.I,
)
_SCENE = 2
"""How many earlier messages of the user's can have set a scene that still lasts."""
_ASKS_FOR_TEXT = re.compile(
    r"\b(?:paste|(?:what['’]s|what is|what does|send|share|show|give)\b.{0,20} "
    r"(?:sentence|text|paragraph|passage|draft|message|e-?mail|letter|line|phrase|say))\b"
    r"|^\W*(?:\w+[,.!] )?(?:go (?:on|ahead)|ready|fire away|let['’]s (?:hear|see) it)\b",
    re.I,
)


def may_be_pretence(claim: str, words: str, turns: Sequence[Turn], judge: Judge) -> bool:
    """`words` are the user's that bear the claim out."""
    about = meaning(claim)
    said = [(at, each) for at, turn in enumerate(turns) if turn.role == "user" for each in typed_sentences(turn.text)]
    nearness = [(each in words, len(about & meaning(each))) for _, each in said]
    most = max(nearness, default=(False, 0))
    nearest = [each for each, near in zip(said, nearness, strict=True) if near == most and near[0] + near[1]]
    return any(_is_pretence(claim, sentence, turns[: at + 1], judge) for at, sentence in nearest)


def _is_pretence(claim: str, sentence: str, turns: Sequence[Turn], judge: Judge) -> bool:
    *before, message = (turn.text for turn in turns if turn.role == "user")
    reply = turns[-2].text if len(turns) > 1 and turns[-2].role == "assistant" else ""
    lead = message[: message.find(sentence)]
    lead += sentence[: sentence.find(":") + 2] if ":" in sentence else ""
    if _BEFORE_A_QUOTATION.search(lead) or _ASKS_FOR_TEXT.search(reply) or _TEXT_FOLLOWS.search(lead):
        return True
    if _MOCKING.match(sentence) or any(_GAME.search(each) for each in (*before[-_SCENE:], lead)):
        return True
    if _may_be_of_another(claim, sentence, [*typed_sentences(reply)[-1:], *typed_sentences(lead)][::-1]):
        return True
    passage = next((each for each in cut(message) if sentence in each), sentence)
    return _may_be_irony(claim, passage, [*cut(before[-1] if before else "")][-1:], judge)


def _may_be_of_another(claim: str, sentence: str, before: Sequence[str]) -> bool:
    """With no "I", as in "Lives in Bristol", words are about whoever was last spoken of."""
    clauses = re.split(r"[,;]| (?:and|but) ", sentence)
    at = max(reversed(range(len(clauses))), key=lambda at: len(subject_of(claim) & meaning(clauses[at])))
    if _ANOTHER.search(claim) or SPEAKER.search(clauses[at]):
        return False
    for words in (*clauses[at::-1], *before):
        if _ANOTHER.search(words):
            return True
        if ME.search(words):
            break
    return False


def _may_be_irony(claim: str, passage: str, before: Sequence[str], judge: Judge) -> bool:
    """Irony is praise of what nobody likes, amid emphasis or trouble. A model knows what is pleasant, but not whether
    a landlord deserves praise, so such praise is never trusted."""
    if _PRAISE_OF_A_THING.search(spelt_out(claim)):
        return True
    liked = liked_in(claim)
    if not (liked or _PRAISE.search(claim)):
        return False
    troubles = (judge.ask([(trouble, text)])[0] for text in (passage, *before) for trouble in _TROUBLE)
    if not (_EMPHASIS.search(passage) or any(map(may_hold, troubles))):
        return False
    return not (liked and judge.denies([("It was a bad day.", f"My day: {liked}.")])[0].holds)
