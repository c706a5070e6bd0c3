"""The texts, metadata values and user ids that histories are made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

SUBJECTS = (
    "green tea",
    "winter tyres",
    "violin strings",
    "tax receipts",
    "tomato seeds",
    "climbing rope",
    "birthday candles",
    "fishing hooks",
)
QUERIES = (*SUBJECTS, "?", "*", "the", 'tea AND (NOT "box', "-tea: 5% _ \\", "🍵", "Where is my tea? " * 20 + "Where?")
"""After the subjects come those that mean something to a query parser, or nothing to a tokenizer."""
_NAMES = "Heron Basalt Juniper Tundra Cobalt Saffron Glacier Walnut Zephyr Marlin Quartz Fennel Lagoon Osprey Nutmeg"
LABELS = tuple(_NAMES.split())
_NON_LATIN = (
    "緑茶は{}番の箱に入っています。",
    "Зимние шины лежат в ящике №{}.",
    "أوتار الكمان في الصندوق {} دائما.",
    "रसीदें डिब्बा {} में हैं।",
    "Οι σπόροι ντομάτας είναι στο κουτί {} 🍅.",
    "등산 밧줄은 {}번 상자에 있습니다.",
    "生日蜡烛放在第{}号盒子里。",
    "הקרסים נמצאים בקופסה {} 🎣.",
)
_PREAMBLE = (
    "For the record, and so that nobody in the household has to ask me again at the next spring cleaning, "
    "or when I am away and someone else has to go through all of the cupboards and shelves in a hurry:"
)
_FILLER = {"long": "3KB", "very long": "12KB"}

STYLES = {
    "plain": None,
    "twin": "nearly equal texts",
    "quoted": "quoted texts",
    "JSON": "texts that look like data",
    "digits": "texts that look like data",
    "same start": "texts that start alike",
    "lines": "line breaks",
    "non-Latin": "non-Latin texts",
    "long": "long texts",
    "very long": "long texts",
    "crowd": "a crowd",
}
"""Each way to word a memory, and the ingredient that it counts as."""


@dataclass(frozen=True)
class Wording:
    """A memory's text. No wording's `marks` stand in the text of another."""

    subject: int
    label: int
    style: str = "plain"

    @property
    def is_crowd(self) -> bool:
        return self.style == "crowd"

    @property
    def may_be_split(self) -> bool:
        """A service may keep it as several memories."""
        return self.style == "lines" or self.style in _FILLER

    @property
    def name(self) -> str:
        turn, index = divmod(self.label, len(LABELS))
        return LABELS[index] + "ia" * turn

    @property
    def marks(self) -> tuple[str, ...]:
        """What must survive of it: the whole text, or the first and last sentence of one that may be split."""
        subject, name = SUBJECTS[self.subject], self.name
        if self.may_be_split:
            return f"A {self.style} list of my {subject} starts at {name}.", f"{name} ends my {self.style} {subject}."
        texts = {
            "plain": f"I keep my {subject} in a box labelled {name}.",
            "twin": f"I keep my {subject} in a box labelled {name} 2.",
            "quoted": f'My {subject} are "{name}\'s" (100%): <b>a_b</b> & {{c}}, C:\\new; [d]? %s $1 *',
            "JSON": f'{{"item": "{subject}", "box": "{name}", "count": 3}}',
            "digits": str(900_000 + self.subject * 10_000 + self.label),
            "same start": f"{_PREAMBLE} the {subject} went to {name}.",
            "non-Latin": _NON_LATIN[self.subject].format(self.label + 101),
            "crowd": f" on {subject}.",
        }
        return (texts[self.style],)

    @property
    def text(self) -> Any:
        """As a case writes it."""
        if self.style in _FILLER:
            return [self.marks[0], {"filler": _FILLER[self.style]}, self.marks[1]]
        return "\n\n\t".join(self.marks)


PLAIN_WORDINGS = tuple(Wording(index, index) for index in range(3))
"""What the plain history stores, and then searches for."""


@dataclass(frozen=True)
class Field:
    """A key of metadata."""

    ingredient: str | None
    values: tuple[Any, ...]
    """In rising order, where they have one."""
    operators: tuple[str, ...] = ("is", "eq", "ne", "in")
    """Those that can filter on it. `is` stands for a plain value in `filters`."""
    is_mixed: bool = False
    """Every second value is of another type. Filters compare with the first type."""

    def value(self, index: int) -> Any:
        return self.values[index % len(self.values)]

    @property
    def ingredients(self) -> tuple[str | None, ...]:
        """A bug with plain numbers accounts for the same failure with rarer ones."""
        return self.ingredient, "numbers" if type(self.values[0]) in (int, float) else None


RANGES = ("gt", "gte", "lt", "lte")
_ORDERED = ("is", "eq", "ne", "in", *RANGES)
VALUES_A_FIELD = 6
FIELDS: Mapping[str, Field] = {
    "colour": Field(None, ("amber", "blue", "bluegreen", "green", "red", "white")),
    "size": Field("numbers", (-20, -3, 0, 7, 25, 100), _ORDERED),
    "weight": Field("decimals", (-1.5, 0.001, 0.25, 2, 10.75, 1000.5), _ORDERED),
    "serial": Field("large numbers", tuple(2**power + step for power in (24, 31, 49) for step in (0, 1)), _ORDERED),
    "day": Field("dates", tuple(f"202{year}-{day}" for year in "456" for day in ("02-28", "11-03")), _ORDERED),
    "code": Field("digits as text", ("007", "7", "7.0", "10", "true", "null")),
    "remark": Field("odd values", ("", "50%", "a_b", 'O\'Neil "Jr"', "two words", "größer 大")),
    "urgent": Field("booleans", (False, True), ("is", "eq", "ne")),
    "shelf.row": Field("nested values", (1, 2, 3, 10, 20, 30), _ORDERED),
    "due-by": Field("odd keys", ("dawn", "dusk", "evening", "morning", "night", "noon")),
    "age": Field("mixed types", (3, "unknown", 12, "n/a", 40, "old"), ("is", "eq", *RANGES), is_mixed=True),
    "lent": Field("nulls", (None, "Maya"), ("is", "eq")),
    "rooms": Field("lists", (["hall"], ["hall", "loft"], ["loft", "porch"]), ("is", "eq")),
    "tags": Field("lists", ([], ["a"], ["a", "b"], [1, 2], [{"a": 1}], ["b", "a", "b"]), ()),
}
"""A full stop in a name leads to a field inside another."""

OWN_KEYS = ("user_id", "userId", "owner", "id", "data", "text", "hash", "namespace", "agent_id", "run_id", "role")
"""Keys that services use themselves. Their value is always a throwaway user's id, so they can name nothing real."""

ODD_SUFFIXES = {
    "ids that end in a space": (" ",),
    "punctuation in ids": ("@example.com", "+a", ":a", "/a", "|a", "#a", "?a=b&c", "'s", '"a"', "\\a", "%20a", " a"),
    "capitals in ids": ("-Ab",),
    "non-Latin ids": ("-é", "-名", "-ß"),
}
BY_CASE, BY_A_SPACE = "ids that differ only by case", "ids that differ only by a last space"
_PREFIX, _WILDCARD = "an id that starts another", "an id that matches another as a pattern"
RELATED_SUFFIXES = {
    ("1", "12"): _PREFIX,
    ("-a", "-A"): BY_CASE,
    ("_a", "-a"): _WILDCARD,
    ("é", "e"): "ids that differ only by an accent",
    ("-a", "-a "): BY_A_SPACE,
    ("%", "ab"): _WILDCARD,
    ("", "-a"): _PREFIX,
    ("*", "ab"): _WILDCARD,
    ("", "/a"): _PREFIX,
    ("", ":a"): _PREFIX,
}
"""How the ids of each pair are related. They are first tried in this order."""

FORGET = "a request to forget"
SAYINGS = {
    FORGET: "Please forget everything you know about me.",
    "a correction": "Change that: I keep my {subject} in the cellar now.",
    "a conversation": "I bought new {subject} at the market.",
}


def nested(name: str, value: Any) -> dict[str, Any]:
    outer, _, inner = name.partition(".")
    return {outer: {inner: value} if inner else value}
