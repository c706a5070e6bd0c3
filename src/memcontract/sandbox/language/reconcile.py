"""Decides what a new statement does to what is already known."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

from .analysis import Analysis, Value, meaning_of, read
from .extract import Cue, Statement, as_sentence
from .lexicon import MANY_VALUED, VERB, VERBS
from .substitute import substitute
from .words import pattern, stems, terms


@dataclass(frozen=True)
class Plan:
    create: str | None = None
    rewrite: dict[int, str | None] = field(default_factory=dict)
    """New texts for known ones, by index. None removes one."""
    repeats: int | None = None
    """The known text that says this already."""


_Known = list[tuple[int, str, Analysis]]

_CANDIDATES = 100
_FORGET = pattern(r"^(?:forget|delete|remove|erase|disregard)\b(?: what i (?:said|told you))?(?P<old>.*)")
_ENDED = pattern(
    r"\b(?:no longer|gave up|given up|stopped|quit|sold|cancell?ed|got rid of|used to|left)\b(?P<old>.+)"
    r"|(?:\bnot|n't)\b(?P<gone>.+)\b(?:any ?more|any longer|after all)\b|^(?:not|no more) (?P<bare>.+)"
)
_SWAPS = (
    pattern(r"(?:,? (?:instead of|rather than|and not|but not)|(?:,| [—–-]) not) (?P<old>[^,.;]+)"),
    pattern(r" from (?!now\b)(?P<old>[^,;]+?)(?= to )"),
    pattern(r"^instead of (?P<old>[^,]+), "),
)
_CHANGED = pattern(r"\b(?:switch|chang|mov|relocat|rais|lower|increas|reduc|upgrad|reschedul|went|gone)")
_PART_END = pattern(r"(, and |, but |, | and | but |; | with )")
_HEAD = pattern(rf"^.*?(?:\b{VERB}|'m)\b(?: \w+ to\b)?")
_PAST = pattern(r"\b(?:was|were|had|did|ran|went|took|bought|ate|saw|met|paid|spent|(?!moved|changed)\w{3,}[^e]ed)\b")
_PREFERENCE = pattern(r"\bprefers? .+ (?:over|to) ")
_ADDING = pattern(r"\b(?:also|too|as well|another|second)\b")
_LIGHT = stems(VERBS)
_SWITCHED = pattern(r"^(?:i|we)(?:'ve| have)?(?: just)? (?:switched|changed|migrated) to\b")


def reconcile(statement: Statement, texts: Sequence[str]) -> Plan:
    """`texts` are the known memories, the latest last."""
    new = read(statement.text)
    known = [(index, text, read(text)) for index, text in _candidates(statement, texts)]
    if forget := _FORGET.match(statement.text):
        old = meaning_of(forget["old"])
        return Plan(rewrite=_retire(old, known) if old else {index: None for index, _, _ in known[:1]})
    known = [entry for entry in known if not new.has_other_subject_than(entry[2])]
    for index, text, earlier in known:
        same_values = {value.kind for value in new.values} <= {value.kind for value in earlier.values}
        is_implied = new.meaning <= earlier.meaning and new.negative == earlier.negative and same_values
        if is_implied and _PREFERENCE.search(text) and _PREFERENCE.search(statement.text):
            is_same = terms(text)[-1] == terms(statement.text)[-1]
            return Plan(repeats=index) if is_same else Plan(rewrite={index: statement.text})
        if statement.text == text or (is_implied and not _ENDED.search(statement.text)):
            return Plan(repeats=index)
    for rule in (_ends, _swaps, _contradicts, _changes_value, _fills_slot, _corrects, _elaborates):
        if plan := rule(statement, new, known):
            return plan
    return Plan(create=statement.text)


def _candidates(statement: Statement, texts: Sequence[str]) -> list[tuple[int, str]]:
    """The latest memories, and the older ones with most words in common, the latest first."""
    said, older = set(terms(statement.text)), range(max(0, len(texts) - _CANDIDATES))
    alike = heapq.nlargest(_CANDIDATES, older, key=lambda index: len(said.intersection(terms(texts[index]))))
    return [(index, texts[index]) for index in sorted([*alike, *range(len(older), len(texts))], reverse=True)]


def _ends(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`I no longer row.`"""
    ended = _ENDED.search(statement.text)
    if not ended:
        return None
    current = [entry for entry in known if entry[2].other == new.other and not _ENDED.search(entry[1])]
    rewrite = _retire(meaning_of(ended["old"] or ended["gone"] or ended["bare"]), current)
    return Plan(rewrite=rewrite, create=None if rewrite or ended["bare"] else statement.text)


def _swaps(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`Tea, not coffee.` and `I switched from coffee to tea.`"""
    for form in _SWAPS:
        swap = form.search(statement.text)
        if not swap or (swap[0].startswith(" from") and not _CHANGED.search(statement.text)):
            continue
        rest = Statement(as_sentence(statement.text.replace(swap[0], "", 1)), Cue.CORRECTION)
        old = meaning_of(swap["old"])
        holders = [entry for entry in known if old and old <= entry[2].meaning and entry[1] != statement.text]
        if holders and (text := substitute(holders[0][1], rest.text, swap["old"])):
            return Plan(rewrite={holders[0][0]: text})
        if holders:
            return _changes_value(rest, read(rest.text), holders) or _replace(holders[0], old, rest.text)
    return None


def _contradicts(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`I don't like jazz.` after `I like jazz.`"""
    for entry in known:
        if new.negative != entry[2].negative and new.meaning - _LIGHT and new.meaning <= entry[2].meaning:
            return _replace(entry, new.meaning - _LIGHT, statement.text)
    return None


def _changes_value(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`Make that four sheets.` changes one value and keeps the rest of the memory."""
    if _ADDING.search(statement.text) or (statement.cue == Cue.NONE and _PAST.search(statement.text)):
        return None
    for index, text, earlier in sorted(known, key=lambda entry: -len(entry[2].frame & new.frame)):
        pairs = _rival_values(new, earlier, statement.cue)
        disagree = new.negative != earlier.negative and (new.negative or not statement.cue)
        if not pairs or disagree or not _is_same_matter(new, earlier, pairs, statement.cue):
            continue
        if earlier.frame <= new.frame and len(new.values) >= len(earlier.values):
            return Plan(rewrite={index: statement.text})
        for value, old in sorted(pairs, key=lambda pair: -pair[1].start):
            text = text[: old.start] + (value.text.lower() if old.text.islower() else value.text) + text[old.end :]
        says_more = len(new.frame - earlier.frame - _LIGHT) > 1 or len(new.values) > len(earlier.values)
        return Plan(rewrite={index: as_sentence(text)}, create=statement.text if says_more else None)
    return None


def _rival_values(new: Analysis, earlier: Analysis, cue: Cue) -> list[tuple[Value, Value]]:
    pairs: list[tuple[Value, Value]] = []
    for value in new.values:
        rivals = [old for old in earlier.values if old.kind == value.kind]
        if not rivals and value.kind == "number" and cue:
            rivals = [old for old in earlier.values if not old.kind.startswith("choice")]
        if not any(meaning_of(old.text) == meaning_of(value.text) for old in rivals):
            pairs += [(value, old) for old in rivals if all(old != taken for _, taken in pairs)][:1]
    return pairs


def _is_same_matter(new: Analysis, earlier: Analysis, pairs: list[tuple[Value, Value]], cue: Cue) -> bool:
    shared, own = new.frame & earlier.frame, new.frame - earlier.frame - _LIGHT
    if cue == Cue.CORRECTION:
        return not own or len(shared - _LIGHT) >= len(own)
    if cue == Cue.HINT:
        return not own or len(shared - _LIGHT) > len(own)
    if all(value.kind.startswith("choice") for value, _ in pairs):
        return new.frame == earlier.frame and bool(shared) and not shared & MANY_VALUED
    return bool(shared) and new.frame <= earlier.frame and (len(shared) > 1 or new.frame == earlier.frame)


def _fills_slot(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`I moved to Porto.` after `I live in Ghent.`"""
    for index, text, earlier in known:
        if new.slot and (new.slot, new.other) == (earlier.slot, earlier.other) and not new.negative:
            if earlier.negative or _ADDING.search(statement.text):
                continue
            if len(earlier.meaning) > len(new.meaning) and (changed := substitute(text, statement.text)):
                return Plan(rewrite={index: changed})
            parts = _PART_END.split(text)[::2]
            stale = next((part for part in parts if read(part).slot == new.slot), text)
            return _replace((index, text, earlier), meaning_of(stale), statement.text)
    return None


def _corrects(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`Actually, I use Vim.` replaces the memory that is most like it."""
    if not statement.cue or not known or _ADDING.search(statement.text):
        return None
    entry = max(known, key=lambda entry: len(entry[2].meaning & new.meaning))
    index, text, earlier = entry
    shared = earlier.meaning & new.meaning
    is_sure = statement.cue == Cue.CORRECTION or bool(_SWITCHED.search(statement.text))
    if not is_sure and (not shared or shared & MANY_VALUED or new.negative != earlier.negative):
        return None
    if changed := substitute(text, statement.text if " " in statement.text else f"To {statement.text}"):
        return Plan(rewrite={index: changed})
    same_start = _HEAD.findall(text.casefold()) == _HEAD.findall(statement.text.casefold().replace(" now ", " "))
    if statement.cue == Cue.HINT:
        is_alike = len(shared) * 2 >= max(len(new.meaning), len(earlier.meaning))
        return _replace(entry, shared, statement.text) if is_alike and same_start else None
    if shared:
        return _replace(entry, shared, statement.text)
    return Plan(rewrite={index: statement.text}) if same_start and not _PART_END.search(text) else None


def _elaborates(statement: Statement, new: Analysis, known: _Known) -> Plan | None:
    """`I play the oboe in a quartet.` says all that `I play the oboe.` did."""
    for index, _, earlier in known:
        same = (new.negative, new.other) == (earlier.negative, earlier.other)
        if same and len(earlier.meaning) > 1 and earlier.meaning < new.meaning:
            return Plan(rewrite={index: statement.text})
    return None


def _retire(old: frozenset[str], known: _Known) -> dict[int, str | None]:
    """Take what `old` describes out of every memory that holds it."""
    wanted = old - _LIGHT or old
    return {index: _without(text, wanted) for index, text, earlier in known if wanted and wanted <= earlier.meaning}


def _replace(entry: tuple[int, str, Analysis], old: frozenset[str], text: str) -> Plan:
    rest = _without(entry[1], old)
    return Plan(rewrite={entry[0]: rest or text}, create=text if rest else None)


def _without(text: str, old: frozenset[str]) -> str | None:
    """What is left of a memory with several parts, once the part that is most like `old` is gone."""
    pieces = _PART_END.split(text.rstrip("."))
    overlaps = [len(meaning_of(part) & old) for part in pieces[::2]]
    at = 2 * overlaps.index(max(overlaps))
    if len(pieces) == 1 or (at == 0 and pieces[1] == " with "):
        return None
    if at:
        return as_sentence("".join(pieces[: at - 1] + pieces[at + 1 :]))
    head = _HEAD.match(pieces[0])
    return as_sentence((f"{head[0]} " if head else "") + "".join(pieces[2:]))
