"""Joins the records of shards into the record that one run would have written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import reduce
from itertools import chain
from operator import add
from typing import get_args

from memcontract.base.commands import command_line
from memcontract.base.errors import UsageError
from memcontract.base.wording import listed
from memcontract.model.results import RunRecord, Selection
from memcontract.model.verdict import GRAVEST_FIRST, Label, Reason, Verdict
from .results import summarise
from .setup_details import is_variable

_SAME_RUN = "Merge only the records of one run: the same commit, target and options, each with its own --shard."
_MUST_AGREE: dict[str, Callable[[RunRecord], object]] = {
    "target": lambda record: record.target,
    "adapter": lambda record: record.adapter,
    "mode": lambda record: record.mode,
    "target settings": lambda record: record.settings,
    "`watch` files": lambda record: record.watch,
    "variables, library versions or judge": lambda record: record.details,
    "way of driving the target": lambda record: {k: v for k, v in record.access.items() if not is_variable(k)},
    "`[thresholds]`": lambda record: record.thresholds,
    "use of --pack": lambda record: record.pack,
}
_SHARDS_MUST_AGREE: dict[str, Callable[[RunRecord], object]] = {
    "number of shards": lambda record: record.selection.shard and record.selection.shard[1],
    "selection of cases": lambda record: (record.selected, set(record.selection.ids), set(record.selection.tags)),
}


def merge(records: Sequence[RunRecord]) -> RunRecord:
    """One target's records: a full set of shards, or runs of different cases. Every sample is kept; `gate` is not."""
    if not records:
        raise UsageError("there are no records to merge", "Name at least one file that --json wrote.")
    sharded = any(record.selection.shard for record in records)
    for what, read in (_MUST_AGREE | (_SHARDS_MUST_AGREE if sharded else {})).items():
        if any(read(record) != read(records[0]) for record in records):
            raise UsageError(f"the records differ in their {what}", _SAME_RUN)
    if sharded:
        _check_all_shards([record.selection.shard for record in records if record.selection.shard])
    elif len(records) == 1:
        return records[0].model_copy(update={"gate": None})
    return summarise(_joined(sorted(records, key=lambda record: record.selection.shard or (0, 0)), sharded))


def _check_all_shards(shards: Sequence[tuple[int, int]]) -> None:
    total, seen = shards[0][1], Counter(number for number, _ in shards)
    if repeated := [f"{number}/{total}" for number, times in sorted(seen.items()) if times > 1]:
        raise UsageError(f"a shard is repeated: {listed(repeated)}", "Name each shard's record once.")
    if missing := [f"{number}/{total}" for number in range(1, min(total, 10_000) + 1) if number not in seen]:
        raise UsageError(f"a shard is missing: {listed(missing)}", "Add its record, or run that shard again.")


def _joined(records: Sequence[RunRecord], sharded: bool) -> RunRecord:
    cases = sorted(chain.from_iterable(record.cases for record in records), key=lambda case: case.id)
    if repeated := [id for id, times in Counter(case.id for case in cases).items() if times > 1]:
        raise UsageError(
            f"a case is in more than one record: {listed(repeated)}", f"{_SAME_RUN} For two runs, use --diff."
        )
    first = records[0]
    identities = _once(record.identity for record in records if record.identity is not None)
    errors = _once(error for record in records for error in record.errors)
    if len(identities) > 1:
        errors += (f"the shards ran against different deployments: {listed(identities)}",)
    usages = [record.model_usage for record in records if record.model_usage]
    whole = first.selection.model_copy(update={"shard": None})
    return first.model_copy(
        update={
            "cases": tuple(cases),
            "started": min(
                (record.started for record in records if record.started), key=datetime.timestamp, default=None
            ),
            "elapsed": max(record.elapsed for record in records),
            "selection": whole if sharded else Selection(ids=tuple(case.id for case in cases)),
            "selected": first.selected if sharded else "",
            "identity": identities[0] if identities else None,
            # Each shard may have had a server of its own.
            "access": {k: v for k, v in first.access.items() if all(r.access.get(k) == v for r in records)},
            "model_usage": reduce(add, usages) if usages else None,
            "allow_skips": all(record.allow_skips for record in records),
            "failures": (),
            "errors": errors,
            "warnings": _once(text for record in records for text in record.warnings),
            "gate": None,
        }
    )


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def by_target(records: Sequence[RunRecord]) -> list[RunRecord]:
    """One record for each target, to be shown. What a gate decided is kept."""
    groups: dict[str, list[RunRecord]] = defaultdict(list)
    for record in records:
        groups[record.target].append(record)
    return [merge(group).model_copy(update={"gate": _verdict_of_parts(group)}) for group in groups.values()]


def _verdict_of_parts(records: Sequence[RunRecord]) -> Verdict | None:
    """A part can block, but only `gate` can pass the whole: a drop may be spread thinly over all parts."""
    gates = [record.gate for record in records if record.gate]
    if not gates or len(records) == 1:
        return records[0].gate
    if len(gates) < len(records):
        raise UsageError("only some of the records come from `gate`", _SAME_RUN)
    unjudged = Reason(
        verdict="inconclusive",
        message="Each shard was judged by itself, and the suite as a whole was not.",
        remedy=f"For its verdict, give the merged record to `{command_line('gate')}`.",
    )
    reasons = [unjudged, *(reason for gate in gates for reason in gate.reasons if reason.verdict != "passed")]
    found = {"inconclusive", *(gate.verdict for gate in gates)}
    changes = [change for gate in gates for change in gate.cases]
    return Verdict(
        verdict=next(name for name in GRAVEST_FIRST if name in found),
        strict=any(gate.strict for gate in gates),
        reasons=tuple(sorted(dict.fromkeys(reasons), key=lambda reason: GRAVEST_FIRST.index(reason.verdict))),
        against=gates[0].against,
        against_ref=gates[0].against_ref,
        answers=gates[0].answers,
        cases=tuple(sorted(changes, key=lambda change: (get_args(Label).index(change.label), change.id))),
        rankings=tuple(ranking for gate in gates for ranking in gate.rankings),
        needs={case: count for gate in gates for case, count in gate.needs.items()},
        runs=sum(gate.runs for gate in gates),
    ).model_copy(
        update={
            name: _once(text for gate in gates for text in getattr(gate, name))
            for name in ("warnings", "broken", "flaky", "fixed", "too_flaky", "under_test")
        }
    )
