"""The means that a set of cases has: pass rates and retrieval metrics, overall and by tag."""

from collections import defaultdict
from collections.abc import Sequence

from .means import PASS_RATE, Row, Series
from .pairs import Pair, SearchLog


def lower_is_better(metric: str) -> bool:
    return metric.startswith("noise")


def pass_rate(pairs: Sequence[Pair], tag: str | None = None) -> Series:
    counted = (pair for pair in pairs if not pair.pending and (tag is None or tag in pair.tags))
    return Series(PASS_RATE, [Row(pair, 1, pair.before.passes, pair.after.passes) for pair in counted], tag)


def pass_rates_by_tag(pairs: Sequence[Pair]) -> list[Series]:
    tagged: defaultdict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        for tag in set(pair.tags) if not pair.pending else ():
            tagged[tag].append(pair)
    return [pass_rate(tagged[tag], tag) for tag in sorted(tagged)]


def metrics(pairs: Sequence[Pair]) -> list[Series]:
    """A mean is over searches, but a case's searches share their memories, so they are tested as one row."""
    rows: defaultdict[str, list[Row]] = defaultdict(list)
    for pair in pairs:
        for name, after in pair.after.metrics.items():
            if before := pair.before.metrics.get(name):
                searches = sum(name in search.metrics for search in pair.after.searches.values())
                rows[name].append(Row(pair, searches, _upward(name, before), _upward(name, after)))
    return [Series(name, found, flipped=lower_is_better(name)) for name, found in rows.items()]


def metrics_by_tag(pairs: Sequence[Pair]) -> list[Series]:
    """These are shown and never tested, so a row is one search."""
    rows: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
    for pair in pairs:
        for key, search in pair.after.searches.items():
            earlier = pair.before.searches.get(key, SearchLog(""))
            for name in (name for name in search.metrics if name in earlier.metrics):
                row = Row(pair, 1, _upward(name, earlier.metrics[name]), _upward(name, search.metrics[name]))
                for tag in set(search.tags):
                    rows[tag, name].append(row)
    ordered = sorted(rows, key=lambda key: key[0])
    return [Series(name, rows[tag, name], tag, lower_is_better(name)) for tag, name in ordered]


def flip(series: Series) -> Series:
    rows = [row._replace(before=_inverse(row.before), after=_inverse(row.after)) for row in series.rows]
    return Series(series.name, rows, series.tag, not series.flipped)


def _upward(metric: str, values: Sequence[float]) -> Sequence[float]:
    return _inverse(values) if lower_is_better(metric) else values


def _inverse(values: Sequence[float]) -> list[float]:
    return [1 - value for value in values]
