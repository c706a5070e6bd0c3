"""BM25, scaled to lie between 0 and 1."""

import math
from collections.abc import Sequence

from .language.lexicon import RELATED
from .language.words import terms

_K1, _B = 1.2, 0.75
_RELATED_WEIGHT = 0.3


def scores(query: str, texts: Sequence[str], *, related: bool = False) -> list[float]:
    """With `related`, words on the same subject as the query's count a little too."""
    asked = dict.fromkeys(terms(query), 1.0)
    near = sorted({term for group in RELATED if related and not group.isdisjoint(asked) for term in group})
    weights = dict.fromkeys(near, _RELATED_WEIGHT) | asked
    documents = [terms(text) for text in texts]
    mean_length = sum(map(len, documents)) / len(documents) if any(documents) else 1.0
    totals = [0.0] * len(documents)
    best = 0.0
    for term, weight in weights.items():
        holders = [index for index, document in enumerate(documents) if term in document]
        rarity = math.log(1 + (len(documents) - max(len(holders), 1) + 0.5) / (max(len(holders), 1) + 0.5))
        best += rarity * (term in asked)
        for index in holders:
            count, length = documents[index].count(term), len(documents[index]) / mean_length
            totals[index] += weight * rarity * count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * length))
    # One scale for the whole query keeps BM25's order, and gives a threshold the same sense in every scope.
    return [round(1 - math.exp(-2 * total / best), 6) if total else 0.0 for total in totals]
