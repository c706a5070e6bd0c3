"""Has something that failed really got worse? It is repeated until the evidence says yes or no.

The failure that names a suspect is no part of the evidence: only the samples after it count.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, log, log2

from .exact import fisher
from .pairs import Check, Pair, SearchKey, Terms

MOST_REPEATS = 60
TELLING_REPEATS = 12
"""A suspect is not repeated if even this many failures in a row would look like its usual noise."""
_RELIABLE = 0.8
"""What passed this often is repeated even where its few samples can never support a verdict."""
_COLLAPSE = 1 / 3
"""A suspect is cleared once its repeats speak for its old pass rate, and against this part of that rate."""
_CLEARING_ODDS, _STRICT_CLEARING_ODDS = 8, 200
_NEARLY = 10
"""A p-value within this factor of blocking leaves the verdict `inconclusive`."""
_SHARES = (1 / 2, 1 / 4, 1 / 8, 1 / 8)
"""Of the significance, for suspects named by the first sample, the second, the third or fourth, and any later one."""
_SHARD_RESERVE = 100
"""The merged gate has more suspects than a shard and so a stricter level, for which the shard draws ahead."""


@dataclass(frozen=True)
class _Suspect:
    pair: Pair
    before: Sequence[int]
    after: Sequence[int]
    """On both sides, 1 for each sample in which all was well."""
    search: SearchKey | None = None
    finding: str | None = None
    part: float = 1.0
    """Of its case's share of the significance."""

    @property
    def named_at(self) -> int:
        return self.after.index(0)

    @property
    def group(self) -> int:
        return min(self.named_at.bit_length(), len(_SHARES) - 1)


def follow_suspects(pairs: Sequence[Pair], terms: Terms) -> list[Check]:
    """One check for each case that failed, each finding in it, and each memory that a critical search missed."""
    doubted = (pair for pair in pairs if 0 in pair.after.passes or pair.after.searches)
    suspects = [suspect for pair in doubted for suspect in _suspects(pair, terms)]
    if terms.deterministic:
        return [Check(s.pair, "fell" if s.before[0] else "held", search=s.search, finding=s.finding) for s in suspects]
    if not terms.paired:
        suspects = [s for s in suspects if worth_repeating(sum(s.before), len(s.before), terms)]
    sizes: defaultdict[int, float] = defaultdict(float)
    for suspect in suspects:
        sizes[suspect.group] += suspect.part
    return [_follow(s, terms, level_among(sizes[s.group] / s.part, len(s.before), terms, s.group)) for s in suspects]


def _suspects(pair: Pair, terms: Terms) -> Iterator[_Suspect]:
    drawn = 1 if terms.deterministic else terms.drawn(pair)
    before, after = pair.before, pair.after
    if 0 in after.passes[:drawn]:
        whole = _Suspect(pair, before.passes, after.passes[:drawn])
        known = after.findings if before.findings_known else ()
        found = (_Suspect(pair, before.without(name), after.without(name)[:drawn], finding=name) for name in known)
        # Where the other side failed in no other way, the test of the whole case is the stronger one.
        findings = [one for one in found if 0 in one.after and sum(one.before) > sum(before.passes)]
        yield replace(whole, part=1 / 2) if findings else whole
        yield from (replace(one, part=1 / 2 / len(findings)) for one in findings)
    for key, search in after.searches.items():
        if search.critical and key in before.searches:
            both = zip(before.searches[key].found, search.found, strict=False)
            yield from (_Suspect(pair, old, new[:drawn], key) for old, new in both if 0 in new[:drawn])


def level_among(suspects: float, stored: int, terms: Terms, group: int = 0) -> float:
    """The p-value that blocks one of so many suspects, where the other side has `stored` samples."""
    # Testing after every repeat gives noise more chances, and the more so the finer the other side's count is.
    allowance = 4.25 if terms.paired else max(1.0, (0.6 if stored <= 20 else 0.75) * log2(stored))
    return terms.settings.significance * _SHARES[group] / max(1.0, suspects) / allowance


def worth_repeating(passed: int, samples: int, terms: Terms, to_come: int = 0) -> bool:
    """`to_come` is how many more samples the other side may get, which are taken to pass."""
    at_best = fisher(passed + to_come, samples + to_come, 0, TELLING_REPEATS)
    return passed >= _RELIABLE * samples or at_best <= terms.settings.significance / 4


def _follow(suspect: _Suspect, terms: Terms, level: float) -> Check:
    start = suspect.named_at + 1
    repeats = suspect.after[start:]
    count, passes = len(repeats), sum(repeats)

    passed, samples = sum(suspect.before), len(suspect.before)
    chance, so_far = 1.0, list(accumulate(repeats, initial=0))
    for look in (*range(min(count, MOST_REPEATS + 1)), count):
        if terms.paired:
            passed, samples = sum(suspect.before[: start + look]), start + look
        chance = min(chance, fisher(passed, samples, so_far[look], look))
    check = Check(suspect.pair, "held", search=suspect.search, finding=suspect.finding)
    left = MOST_REPEATS - count
    if chance <= level:
        if terms.shard and left > 0 and chance > level / _SHARD_RESERVE and not suspect.pair.spent:
            return replace(check, status="open", wanted=start + count + 1)
        return replace(check, status="fell", p_value=chance)

    if terms.paired and not worth_repeating(passed, samples, terms, max(0, TELLING_REPEATS - count)):
        return check
    usual = (passed + 1) / (samples + 2)
    odds = passes * log(1 / _COLLAPSE) + (count - passes) * log((1 - usual) / (1 - usual * _COLLAPSE))
    to_clear = passes_to_clear(terms, odds)
    if to_clear <= 0:
        return check

    def blocks_after(more: int) -> bool:
        grown = more * terms.paired
        return fisher(passed + grown, samples + grown, passes, count + more) <= level

    to_block = next((more for more in range(1, left + 1) if blocks_after(more)), None)
    if left > 0 and (to_block or count < TELLING_REPEATS):
        # No fewer samples could decide it, so they may as well be drawn side by side.
        more = min(to_clear, to_block or TELLING_REPEATS - count)
        return replace(check, status="open", wanted=start + count + more)
    # The doubt is tied to the level, or a large suite would always have some case in it.
    nearly = fisher(passed, samples, passes, count) <= min(_NEARLY * level, terms.settings.significance)
    unprovable = passes <= count * usual * _COLLAPSE and repeats_to_confirm(passed, samples, level) is None
    doubtful = nearly or unprovable or not passes
    return replace(check, status="doubtful", p_value=chance) if doubtful else check


def passes_to_clear(terms: Terms, odds: float = 0.0) -> int:
    """How many more passes in a row clear a suspect. `odds` is the logarithm of those that speak for it so far."""
    return ceil((log(_STRICT_CLEARING_ODDS if terms.thorough else _CLEARING_ODDS) - odds) / log(1 / _COLLAPSE))


def repeats_to_confirm(passed: int, samples: int, level: float) -> int | None:
    """How many failed repeats show that a case with this baseline is broken."""
    return next((count for count in range(1, MOST_REPEATS + 1) if fisher(passed, samples, 0, count) <= level), None)
