"""Finds the days that a text names."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, lru_cache

from memcontract.base.errors import NoVerdict
from .normal_forms import WITH_HYPHENS, Span, in_original, normalise
from .numbers import CARDINALS, ORDINALS

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {name[:size]: month for month, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 9)} | {"sept": 9}
# German, French, Spanish, Italian, Portuguese, Dutch, the Nordic languages, Polish and Russian, folded as texts are.
_OTHER_MONTH_NAMES = (
    "januar janner janvier janv enero ene gennaio janeiro januari stycznia января",
    "februar fevrier fevr febrero febbraio fevereiro februari lutego февраля",
    "marz maerz mrz mars marzo marco maart mrt marts marca марта",
    "avril avr abril abr aprile kwietnia апреля",
    "mai mayo maggio maio mei maj maja мая",
    "juni juin junio giugno junho czerwca июня",
    "juli juillet juil julio luglio julho lipca июля",
    "aout agosto augustus augusti sierpnia августа",
    "septembre septiembre setiembre settembre setembro wrzesnia сентября",
    "oktober okt octobre octubre ottobre outubro pazdziernika октября",
    "novembre noviembre novembro listopada ноября",
    "dezember dez decembre diciembre dic dicembre dezembro desember grudnia декабря",
)
_ALL_MONTHS = MONTHS | {name: month for month, names in enumerate(_OTHER_MONTH_NAMES, 1) for name in names.split()}
_DAY_WORDS = CARDINALS | ORDINALS


@dataclass(frozen=True)
class Mention:
    """A date in a text. `span` is a range of the text in its `WITH_HYPHENS` form."""

    span: Span
    year: str
    """Four digits, two, or none."""
    readings: frozenset[tuple[int, int]]
    """Month and day; two of them where the order is open, as in 03/09/2022."""

    def may_be(self, day: date) -> bool:
        return (day.month, day.day) in self.readings and f"{day.year:04}".endswith(self.year)


@cache
def _spellings() -> tuple[re.Pattern[str], ...]:
    """Where two overlap, the earlier one counts."""
    start, end = r"(?<![a-z\d])(?<!\d[.,:/])", r"(?!\d|[.,:/]\d)"
    ordinals = "|".join(word for word, value in ORDINALS.items() if value <= 30)
    in_words = rf"(?:twenty|thirty)[ -](?:{ordinals})|{ordinals}"
    day = rf"(?P<day>\d\d?(?:st|nd|rd|th)?|{in_words})(?![a-z\d])"
    last_day = r"(?: ?(?:-+|to|and) ?\d\d?(?:st|nd|rd|th)?)?"
    month = rf"(?P<month>{'|'.join(MONTHS)})(?![a-z])"
    any_month = rf"(?P<month>{'|'.join(_ALL_MONTHS)})(?![^\W\d])"
    year = r"(?:\.?,? ?(?:of |in |\()?'?(?P<year>(?<!')[12]\d{3}|(?<=')\d\d)(?!\d))"
    not_the_verb = r"(?!(?<=may) (?:be|have|not|also|still|need|want|get|go|come|take)\b)"
    patterns = (
        rf"{start}(?P<year>\d{{4}})(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)(?!\d)",
        r"(?<!\d)(?:(?P<year>\d{4}) ?[年년] ?)?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日号일]",
        rf"{start}(?P<either>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)(?P<year>\d{{4}}|\d\d){end}",
        rf"{start}(?P<day>\d\d?)(?P<mark>[-/.]?){month}(?P=mark)(?P<year>\d{{4}}|\d\d){end}",
        rf"{start}(?P<year>\d{{4}})(?P<mark>[-/.]){month}(?P=mark)(?P<day>\d\d?){end}",
        rf"{start}{month}\.?[ /-]?(?:the )?{day}{last_day}[/-]?{year}",
        rf"{start}{day}{last_day}\.? (?:day )?(?:of )?{month}{year}",
        rf"{start}(?P<day>\d\d?)(?:er|\.?[o°]|\.)? ?(?:de )?{any_month}\.?,? (?:del? )?(?P<year>[12]\d{{3}})(?!\d)",
        rf"{start}(?P<year>[12]\d{{3}}),? {month}\.? {day}{end}",
        rf"{start}(?!may first [a-z]){month}\.? (?:the )?{day}{end}",
        rf"{start}{day}\.?[ -](?:day )?(?:of )?{month}{not_the_verb}",
        rf"{start}(?P<day>\d\d?)(?:er|\.?[o°]|\.)? (?:de )?{any_month}{not_the_verb}",
        rf"{start}(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d){end}",
    )
    return tuple(map(re.compile, patterns))


@lru_cache(maxsize=4096)
def mentions(text: str) -> tuple[Mention, ...]:
    normal = normalise(text, WITH_HYPHENS)
    found: list[Mention] = []
    taken: set[int] = set()
    for spelling in _spellings():
        for match in spelling.finditer(normal):
            if (readings := _readings(match.groupdict())) and taken.isdisjoint(range(*match.span())):
                found.append(Mention(match.span(), match.groupdict().get("year") or "", readings))
                taken.update(range(*match.span()))
    return tuple(found)


def _readings(parts: dict[str, str]) -> frozenset[tuple[int, int]]:
    if "either" in parts:
        either, other = int(parts["either"]), int(parts["other"])
        pairs = [(either, other), (other, either)]
    else:
        digits = re.match(r"\d+", parts["day"])
        day = int(digits[0]) if digits else sum(_DAY_WORDS[word] for word in re.split("[ -]", parts["day"]))
        pairs = [(_ALL_MONTHS.get(parts["month"]) or int(parts["month"]), day)]
    return frozenset((month, day) for month, day in pairs if 1 <= month <= 12 and 1 <= day <= 31)


def names_day(text: str, at: datetime | None, day: date) -> bool:
    """Whether a memory's text or event time is this day. `NoVerdict` if that hangs on the order of day and month."""
    if at and at.date() == day:
        return True
    certain = [mention for mention in mentions(text) if len(mention.readings) == 1]
    if any(mention.year and mention.may_be(day) for mention in certain):
        return True
    dated = {reading for mention in certain if mention.year for reading in mention.readings}
    dated |= {(at.month, at.day)} if at else set()
    for mention in sorted(mentions(text), key=lambda mention: len(mention.readings)):
        # What leaves its year or its order open is settled where the memory also gives that date in full.
        if not mention.may_be(day) or mention.readings & dated:
            continue
        if len(mention.readings) == 1:
            return True
        written = normalise(text, WITH_HYPHENS)[slice(*mention.span)]
        raise NoVerdict(
            f"a memory has the date {written}, which is {day} only in one order of day and month; "
            "match this service's own spelling with `text`"
        )
    return False


def find_day(text: str, day: date) -> list[Span]:
    spans = [mention.span for mention in mentions(text) if len(mention.readings) == 1 and mention.may_be(day)]
    return in_original(text, WITH_HYPHENS, spans)
