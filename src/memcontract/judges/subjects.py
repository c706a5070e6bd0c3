"""Names the user as a statement's subject. To a judge, "Lives in Lyon" holds of anyone, and "I" is not "User"."""

import re

_VERBS = (
    "live|work|like|love|enjoy|prefer|want|own|play|use|drive|need|speak|eat|drink|hate|dislike|plan|take|keep|read|"
    "run|teach|watch|go|do|study|avoid|wear|hope|wish|make|write|cook|practise|practice|follow|believe|think|feel"
)
_ADVERBS = r"(?:(?:always|never|often|still|just|sometimes|only|(?!\w*(?:fly|ply|rely)\b)\w+ly) )*"
_UNCHANGED = (
    r"was|had|did(?:n['’]t)?|can(?:not|['’]t)?|could|will|won['’]t|would|must|should|may|might|\w*[^e\W]ed|went|got|"
    "bought|took|made|met|grew|ran|won|lost|left|quit|saw|began|became|sold|wrote|ate|came|gave|found|broke"
)
_IRREGULAR = {"am": "is", "have": "has", "haven't": "hasn't", "don't": "doesn't"}
_CONTRACTED = {"m": "is", "ve": "has", "ll": "will", "d": "would"}
_LATER = {"i am": "they are", "i'm": "they're", "i was": "they were", "i": "they", "my": "their", "me": "them"}
_FIRST_PERSON = re.compile(rf"I(?:['’](m|ve|ll|d)| ({_ADVERBS})([\w'’]+))\b")
_NO_SUBJECT = re.compile(
    rf"{_ADVERBS}(?:is|has|studies|(?:{_VERBS})e?s|(?:{_UNCHANGED})\b(?! (?:is|has|was|(?:{_VERBS})e?s)\b))\b", re.I
)
_NO_OWNER = re.compile(r"(?:My |(?=(?:Name|Age|Birthday|Budget|Favou?rite|Preferred)\b))")
_NEXT_VERB = re.compile(rf"(?<=\band )(?:am|have|{_VERBS})\b")


def about_user(statement: str) -> str:
    """In English, as far as simple rules go, so have a judge confirm it. Anything else stays as it is."""
    if start := _FIRST_PERSON.match(statement):
        verb = _CONTRACTED[start[1]] if start[1] else start[2] + _third_person(start[3])
        rest = statement[start.end() :]
        if not rest.startswith(" to "):  # in "I like to run and read", both verbs stay
            rest = _NEXT_VERB.sub(lambda found: _third_person(found[0]), rest)
        return f"User {verb}{_without_me(rest)}"
    if start := _NO_OWNER.match(statement):
        rest = statement[start.end() :]
        return f"User's {_without_me(rest if start.end() else rest[:1].lower() + rest[1:])}"
    return with_user_as_subject(statement)


def with_user_as_subject(statement: str) -> str:
    """Some services leave the subject out, as in "Is a baker", from which a model infers little about the user."""
    return f"User {statement[:1].lower()}{statement[1:]}" if _NO_SUBJECT.match(statement) else statement


def _third_person(verb: str) -> str:
    if irregular := _IRREGULAR.get(verb.replace("’", "'")):
        return irregular
    if re.fullmatch(_UNCHANGED, verb):
        return verb
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")


def _without_me(text: str) -> str:
    return re.sub(r"\b(?:I am|I'm|I was|I|my|me)\b", lambda found: _LATER[found[0].lower()], text)
