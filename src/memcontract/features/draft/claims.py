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
from .cues import NOT_YET, typed_sentences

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
_OVER = re.compile(r"\b(?:until|used to|formerly|previously|back (?:then|when)|when I was|in my \w+ days)\b", re.I)
_PAST_FORMS = (
    "is:was has:had does:did goes:went runs:ran drives:drove rides:rode teaches:taught writes:wrote keeps:kept "
    "eats:ate drinks:drank swims:swam sings:sang wears:wore takes:took makes:made sells:sold leads:led flies:flew "
    "studies:studied holds:held speaks:spoke pays:paid sleeps:slept builds:built spends:spent gets:got"
)
_IRREGULAR_PAST = dict(pair.split(":") for pair in _PAST_FORMS.split())
_CONDITION = re.compile(r"(?:if|assuming|provided|unless|once|were I|say)\b", re.I)
_AIM = re.compile(r"\b(?:wants?|wish|hop|plan|would|might|may|consider|think|dream|intend|interested|if)", re.I)
_NO_FACT = re.compile(
    r"\?$|\byour?\b|^(?:the )?user .* the user\b|\bnot (?:specif|mention|state|provide)|\b(?:asked|greeted|thanked)\b|"
    r"^(?:the )?user['’]s (?:\w+ ){1,3}(?:is|are|remains?) (?:unknown|not known|unspecified|unclear)\.?$",
    re.I,
)
_LIKES = r"(?:likes|loves|enjoys|adores|prefers|is (?:an? )?(?:\w+ )?(?:fan of|interested in|into|passionate about))"
_LIKED = re.compile(rf"The user(?: (?:\w+ly |also )?{_LIKES}|['’]s favou?rite [\w ]+? (?:is|are)) (?:it )?(.+?)\.?")
_TASTE = re.compile(rf"The user (?:\w+ly |also )?(?:{_LIKES}|hates|dislikes|has always) ")
_LASTING = re.compile(
    r"The user(?: (?:\w*[^e\W]ed|was|went|grew|won|met|got|took|speaks|is (?:from|named|called|allergic|afraid))"
    r"|['’]s (?:favou?rite|name|native|birthday)) "
)
_PLAIN_VERBS = meaning(
    "like love enjoy prefer interested big fan favourite mention say state work live own named called want consider "
    "plan"
)


def subject_of(text: str) -> set[str]:
    """Its telling words, without the verbs that services choose for themselves."""
    return meaning(text) - _PLAIN_VERBS


def topic_of(text: str) -> set[str]:
    return telling_terms(text, _TERMS)


def spelt_out(claim: str) -> str:
    """With "The user" as its subject, where it has a way to name them."""
    return re.sub(r"^(?:the )?user\b", "The user", about_user(claim), flags=re.I)


def is_taste(claim: str) -> bool:
    return bool(_TASTE.match(spelt_out(claim)))


def liked_in(claim: str) -> str | None:
    return found[1] if (found := _LIKED.fullmatch(spelt_out(claim))) else None


def is_lasting(claim: str) -> bool:
    """Of a kind that events seldom end. Whatever is not known to be so counts as a state that can end."""
    return not _NEXT_VERB.search(claim) and (is_taste(claim) or bool(_LASTING.match(spelt_out(claim))))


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
    memory = re.sub(r"(?<=\d) years old\b", "", memory)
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
    """A judge reads "I worked there until May" and "I might work there" as "works there"."""
    about = meaning(memory)
    said = [each for turn in turns if turn.role == "user" for each in typed_sentences(turn.text)]
    most = max((len(about & meaning(each)) for each in said), default=0)
    nearest = [each for each in said if len(about & meaning(each)) == most > 0]
    return bool(nearest) and all(_is_past(each, memory) or _is_mere_aim(each, memory) for each in nearest)


def _is_mere_aim(sentence: str, memory: str) -> bool:
    before, *after = NOT_YET.split(sentence, maxsplit=1)
    about = subject_of(memory)
    is_aim = len(about & meaning(re.split("[,;]", "".join(after))[0])) > len(about & meaning(before))
    return (is_aim or bool(_CONDITION.match(sentence))) and not _AIM.search(memory)


def _is_past(sentence: str, memory: str) -> bool:
    verb = _PRESENT_VERB.match(memory)
    if not verb or _OVER.search(memory):
        return False
    past = _IRREGULAR_PAST.get(verb[1].lower()) or f"{verb[1][:-1].removesuffix('e')}ed"
    return bool(_OVER.search(sentence) or re.search(rf"\bI {past}\b", sentence, re.I))


def _with_question(passage: Passage) -> str:
    """An answer such as "Fifty euros" borrows the words of its question. A question in return borrows none."""
    is_answer = not all(sentence.endswith("?") for sentence in sentences(passage.text))
    return f"{passage.name or ''} {passage.question if is_answer else ''} {passage.text}"
