"""How quick the service was, how much its searches returned, and what its models were asked."""

from memcontract.base.wording import counted
from memcontract.model.figures import NAMES, Ratio, in_words
from memcontract.model.results import ModelUsage, RunRecord
from .text import Table

_STATISTICS = {"median": "median", "p95": "95th percentile"}
_IN_TERMINAL = ("add_latency", "search_latency", "search_size")


def figures_table(record: RunRecord) -> Table | None:
    rows = [
        [NAMES[name], in_words(name, spread.median), in_words(name, spread.p95), f"{spread.count:,}"]
        for name in NAMES
        if (spread := record.figures.get(name))
    ]
    return Table("Speed and size", ["measure", *_STATISTICS.values(), "calls"], rows, (1, 2, 3)) if rows else None


def figures_sentences(record: RunRecord) -> list[str]:
    """The table in short, for the terminal."""
    return [
        f"{NAMES[name].capitalize()}: median {in_words(name, each.median)}, 95th percentile {in_words(name, each.p95)}"
        for name in _IN_TERMINAL
        if (each := record.figures.get(name))
    ]


def ratios_table(ratios: tuple[Ratio, ...], sides: tuple[str, str]) -> Table:
    rows = [
        [
            f"{NAMES.get(ratio.name, ratio.name)}, {_STATISTICS[ratio.statistic]}",
            in_words(ratio.name, ratio.baseline),
            in_words(ratio.name, ratio.candidate),
            f"{ratio.candidate / ratio.baseline:.2f}" if ratio.baseline else "-",
            _limit(ratio),
        ]
        for ratio in ratios
    ]
    wrong = [index for index, ratio in enumerate(ratios) if ratio.exceeded]
    header = ["measure", *sides, "ratio", "limit"]
    return Table("Speed and size on both sides", header, rows, (1, 2, 3, 4), wrong=wrong)


def _limit(ratio: Ratio) -> str:
    if ratio.limit is None:
        return "none"
    if ratio.exceeded:
        return f"{ratio.limit:g}, exceeded"
    is_over = ratio.candidate > ratio.baseline * ratio.limit
    return f"{ratio.limit:g}, over but not proven" if is_over else f"{ratio.limit:g}"


def model_calls(usage: ModelUsage) -> str:
    real = f"{counted(usage.calls, 'model call')} for {counted(usage.tokens, 'token')}"
    if not usage.replayed_calls:
        return real if usage.calls else "no model call"
    if usage.calls:
        return f"{real} and {usage.replayed_calls:,} replayed"
    return f"{counted(usage.replayed_calls, 'model call')} of {counted(usage.replayed_tokens, 'token')} replayed"


def model_table(usage: ModelUsage) -> Table:
    rows = [
        ["a real model", f"{usage.calls:,}", f"{usage.tokens:,}"],
        ["a recording, at no cost", f"{usage.replayed_calls:,}", f"{usage.replayed_tokens:,}"],
    ]
    return Table("Model calls", ["answered by", "calls", "tokens"], rows, (1, 2))
