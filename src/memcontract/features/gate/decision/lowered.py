"""Is a new baseline lower than the one it replaces, by more than noise?"""

from collections.abc import Collection, Iterator, Sequence

from . import series
from .exact import fisher
from .grave import GRAVE_IF_NEW, newly_sighted
from .means import PASS_RATE, ROUNDING, levels, p_value
from .pairs import Pair, Terms

_ENOUGH = 40
"""New samples a case for testing a mean. An exact test of hundreds of scores would be slow, and add little."""
_Counts = tuple[str, Sequence[int], Sequence[int]]


def lowered(pairs: Sequence[Pair], terms: Terms, edited: Collection[str] = ()) -> list[str]:
    """In words, each count and mean that fell. The findings of `edited` cases may have other names now."""
    # Where all samples agree, a test can raise no alarm, so those take no share of the significance.
    counts = [
        (what, old, new)
        for pair in pairs
        for what, old, new in _counts(pair, pair.id not in edited)
        if len({*old, *new}) > 1
    ]
    level = 5 * terms.settings.significance / max(1, len(counts))
    found = [
        f"{what}: {sum(old)}/{len(old)} to {sum(new)}/{len(new)}"
        for what, old, new in counts
        if (all(old) if terms.deterministic else fisher(sum(old), len(old), sum(new), len(new)) <= level)
    ]
    found += (f"{pair.id}: it {GRAVE_IF_NEW[kind]}" for pair in pairs for kind in newly_sighted(pair))
    return [*found, *_means(pairs, terms)]


def _counts(pair: Pair, same_case: bool) -> Iterator[_Counts]:
    yield pair.id, pair.before.passes, pair.after.passes
    for name in pair.after.findings if pair.before.findings_known and same_case else ():
        if sum(before := pair.before.without(name)) > sum(pair.before.passes):
            yield f"{pair.id}, samples without {name}", before, pair.after.without(name)
    for key, search in pair.after.searches.items():
        if search.critical and (earlier := pair.before.searches.get(key)) and earlier.query == search.query:
            for old, new in zip(earlier.found, search.found, strict=False):
                yield f"{pair.id}, a relevant memory in step {key[0]}", old, new


def _means(pairs: Sequence[Pair], terms: Terms) -> Iterator[str]:
    settings = terms.settings
    means = [one for one in (series.pass_rate(pairs), *series.metrics(pairs)) if one.rows]
    for one in means:
        rows = one.cut(_ENOUGH, paired=False)
        before, after = levels(rows)
        margin = settings.margin if one.name == PASS_RATE else settings.margin_of(one.name)
        if before - after <= margin + ROUNDING:
            continue
        if terms.deterministic or p_value(one, rows) <= settings.significance / len(means):
            before, after = (1 - before, 1 - after) if one.flipped else (before, after)
            yield f"{one.name}: {before:.3f} to {after:.3f}"
