"""Words, their stems, and which of them carry meaning."""

import re
import threading
import unicodedata
from functools import lru_cache

import snowballstemmer

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]+|\d+(?:[.,:]\d+)*|[^\W\d_{_UNSPACED}]+(?:'[a-z]+)?")
_STEMMER = snowballstemmer.stemmer("english")
_STEMMER_LOCK = threading.Lock()  # a stemmer keeps the word in hand as its own state


def listed(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def either(text: str) -> str:
    """A pattern for one of the words in `text`, where `_` stands for a space."""
    return "(?:" + "|".join(word.replace("_", " ") for word in sorted(listed(text), key=len, reverse=True)) + ")"


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_UNITS = listed("""zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""")
_TENS = listed("twenty thirty forty fifty sixty seventy eighty ninety")
NUMBERS = {word: value for value, word in enumerate(_UNITS)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
NUMBER = (
    rf"(?:\d+(?:[.,]\d+)*|{either(' '.join(NUMBERS))}(?:[- ]{either(' '.join(_UNITS[1:10]))})?"
    r"(?: hundred| thousand)?\b)"
)

_STOP_WORDS = frozenset(
    listed("""a an the this that these those i me my mine myself we us our ours you your yours he him his she her hers
    it its they them their am is are was were be been being do does did have has had having will would shall
    should can could might must and or but so if then than as of in on at to for from with by about into onto over up
    out off there here
    what which who whom whose when where why how not no nor never cannot ca wo any some all each every very really quite
    just only also too still now anymore always please user actually currently much many more most got get gets s""")
)
_IRREGULAR = dict(
    pair.split(":")
    for pair in listed("""ate:eat drank:drink drove:drive ran:run took:take went:go spoke:speak bought:buy sold:sell
    kept:keep wrote:write taught:teach flew:fly rode:ride swam:swim children:child favorite:favourite color:colour
    allergy:allergic allergies:allergic mom:mother mum:mother dad:father""")
)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if word in NUMBERS:
        return str(NUMBERS[word])
    with _STEMMER_LOCK:
        return str(_STEMMER.stemWord(_IRREGULAR.get(word, word)))


def words(text: str) -> list[str]:
    """Lower-case words without their endings after an apostrophe. Scripts without spaces give pairs of characters."""
    found: list[str] = []
    for word in _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'")):
        if re.match(f"[{_UNSPACED}]", word):
            found += [word[at : at + 2] for at in range(max(1, len(word) - 1))]
        else:
            found.append(word.removesuffix("n't").partition("'")[0])
    return found


@lru_cache(maxsize=200_000)
def terms(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning."""
    return tuple(stem(word) for word in words(text) if word and word not in _STOP_WORDS)


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, listed(text)))


def mentions(text: str, phrase: str) -> bool:
    wanted, found = ([stem(word) for word in words(side)] for side in (phrase, text))
    return bool(wanted) and any(found[at : at + len(wanted)] == wanted for at in range(len(found)))
