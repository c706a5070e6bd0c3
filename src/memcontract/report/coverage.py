"""What `explore` tried, and what it did not."""

from collections.abc import Iterator

from memcontract.base.wording import counted
from memcontract.model.exploration import Coverage
from .text import Table


def coverage_tables(coverage: Coverage) -> Iterator[Table]:
    # The gaps come first: they are few, and they say what a run without findings is worth.
    if coverage.not_covered:
        yield Table("What was not covered", ["what", "why"], [[gap.what, gap.why] for gap in coverage.not_covered])
    if coverage.covered:
        yield Table(
            "What was covered",
            ["ingredient", "histories"],
            [[name, f"{count:,}"] for name, count in coverage.covered.items()],
            (1,),
            shares=[count / max(coverage.histories, count, 1) for count in coverage.covered.values()],
            note=f"A history is a generated case. {counted(coverage.pairs, 'pair')} of ingredients met in one.",
        )
    if rates := [rate for rate in coverage.rates if rate.total]:
        rows = [
            [
                f"{rate.name}, after {counted(rate.sessions, 'session')}",
                f"{rate.right / rate.total:.0%}",
                f"{rate.right:,} of {rate.total:,}",
                f"{rate.low:.0%} to {rate.high:.0%}",
            ]
            for rate in rates
        ]
        shares = [rate.right / rate.total for rate in rates]
        yield Table("Extraction", ["measure", "rate", "right", "95% interval"], rows, (1, 2, 3), shares=shares)
