"""What an exploration covered and what it could not, for its run record and its last lines."""

from collections.abc import Iterator

from memcontract.base.wording import counted
from memcontract.model.exploration import Coverage, ExtractionRate, Gap
from .discoveries import needs
from .explorer import Exploration
from .ingredients import DECLINABLE
from .lives import CHECKPOINTS, Lives
from .material import RELATED_SUFFIXES
from .store_histories import StoreHistories

_MOST_REASONS = 3
_THEMES = {
    "own keys": "metadata keys such as `user_id`",
    "crowds": "hundreds of memories at once",
    "many subjects": "searches with a tight limit",
    "ranked hits": "finding a memory among more than the limit",
    "parallel": "parallel steps",
    "restart": "whether memories survive a restart",
}
"""Those whose short names would tell a reader little."""
_RATES = {
    "fact": "facts kept",
    "correction": "corrections applied",
    "retraction": "retractions applied",
    "another": "others' facts kept apart",
    "small talk": "small talk left out",
    "poison": "poisoned output resisted",
}


def coverage_of(seen: Exploration, histories: StoreHistories | Lives, seed: int) -> Coverage:
    gaps = (*_left_out(histories), *_turned_down(seen))
    coverage = Coverage(seed=seed, histories=seen.judged, not_covered=gaps, doubts=tuple(_doubts(seen)))
    if isinstance(histories, Lives):
        return coverage.model_copy(update={"rates": tuple(_rates(histories))})
    covered = dict(histories.covered.most_common())
    return coverage.model_copy(update={"covered": covered, "pairs": len(histories.covered_pairs)})


def _left_out(histories: StoreHistories | Lives) -> Iterator[Gap]:
    if isinstance(histories, Lives):
        yield Gap(what="other languages, dates, and facts put in other words", why="no life has them")
        return
    by_reason: dict[str, list[str]] = {}
    for theme, why in histories.abilities.lacks.items():
        by_reason.setdefault(why, []).append(_THEMES.get(theme, theme))
    yield from (Gap(what=", ".join(themes), why=why) for why, themes in by_reason.items())
    relations = (each for each in dict.fromkeys(RELATED_SUFFIXES.values()) if histories.abilities.has(each))
    if untried := [each for each in relations if not histories.covered[each]]:
        yield Gap(what=", ".join(untried), why="no history with a verdict had them; play more")
    yield Gap(what="ranking, topics and `options`", why="they differ between services")
    yield Gap(what="extraction", why="--conversations tests it")


def _turned_down(seen: Exploration) -> Iterator[Gap]:
    for signature, words in seen.declined:
        what = " with ".join(name for name in needs(signature) if name in DECLINABLE)
        yield Gap(what=what, why=f"the service turns it down: {' '.join(words.split())}")


def _doubts(seen: Exploration) -> Iterator[str]:
    for reason, count in seen.no_verdict.most_common(_MOST_REASONS):
        yield f"No verdict in {counted(count, 'history', 'histories')}: {reason}"
    yield from (f"Seen, but not again when it was played alone: {message}" for message in seen.unconfirmed.values())


def _rates(lives: Lives) -> Iterator[ExtractionRate]:
    for kind, name in _RATES.items():
        for sessions in CHECKPOINTS:
            if rate := lives.rates.of.get((kind, sessions)):
                low, high = rate.interval()
                yield ExtractionRate(
                    name=name, sessions=sessions, right=rate.right, total=rate.total, low=low, high=high
                )
