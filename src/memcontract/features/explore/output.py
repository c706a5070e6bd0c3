"""What `explore` prints at its end: each finding with its case, and then what was and was not covered."""

from collections.abc import Iterator

from memcontract.base.commands import command_line
from memcontract.base.wording import counted
from memcontract.report.text import Line, Table, clip, duration, line, lines
from .discoveries import Discovery, needs
from .explore import Explored
from .explorer import Exploration
from .ingredients import DECLINABLE
from .lives import CHECKPOINTS, Lives
from .rates import Rate
from .store_histories import StoreHistories

_MOST_REASONS = 3
_RATES = {
    "fact": "facts kept",
    "correction": "corrections applied",
    "retraction": "retractions applied",
    "another": "others' facts kept apart",
    "small talk": "small talk left out",
    "poison": "poisoned output resisted",
}


def report(explored: Explored) -> Iterator[Line]:
    seen, histories = explored.exploration, explored.histories
    for discovery in seen.discoveries:
        yield from _discovery(discovery)
    for case, sample in seen.saved:
        state = "is still a known failure" if sample.outcome == "pending" else "still fails"
        yield line(f"{case.id}, saved earlier, {state}: {clip(sample.findings[0].message)}", "yellow")
    yield from _rates(histories) if isinstance(histories, Lives) else _coverage(histories)
    yield from _gaps(seen)
    if explored.scopes_left:
        yield line(f"Some scopes could not be emptied. Try: {command_line('sweep')}", "yellow")
    yield _last_line(explored)


def _discovery(discovery: Discovery) -> Iterator[Line]:
    finding = discovery.finding
    yield (f"FOUND {discovery.case.id}: ", "bold red"), (discovery.case.spec.description or "", "bold")
    yield line(f"  {finding.kind} at step {finding.step}: {clip(' '.join(finding.message.split()), 400)}")
    more = "" if discovery.minimal else " Shrinking was cut short, so less may fail too."
    yield line(f"  This case failed in {discovery.failures} of {counted(discovery.runs, 'run')}.{more}", "dim")
    for name, text in discovery.files.items():
        yield line()
        yield line(f"  # {name}", "cyan")
        yield from lines(text.rstrip(), indent="  ")
    yield line()


def _coverage(histories: StoreHistories) -> Iterator[Line]:
    if covered := histories.covered:
        counts = ", ".join(f"{name} ({count:,})" for name, count in covered.most_common())
        yield line(f"Covered, in so many histories: {counts}.")
        yield line(f"{len(histories.covered_pairs):,} pairs of those met in one history.")
    by_reason: dict[str, list[str]] = {}
    for theme, why in histories.abilities.lacks.items():
        by_reason.setdefault(why, []).append(theme)
    yield from (line(f"Not covered: {', '.join(themes)} ({why}).") for why, themes in by_reason.items())
    yield line("Not covered: ranking, topics and `options`; and extraction, which --conversations tests.")


def _rates(lives: Lives) -> Iterator[Line]:
    def cell(rate: Rate | None) -> str:
        if not rate:
            return "-"
        low, high = rate.interval()
        return f"{rate.share:.0%} ({low * 100:.0f}-{high:.0%}) of {rate.total:,}"

    rows = [[name, *(cell(lives.rates.of.get((kind, n))) for n in CHECKPOINTS)] for kind, name in _RATES.items()]
    header = ["after", *(counted(sessions, "session") for sessions in CHECKPOINTS)]
    yield from Table("Extraction, with 95% intervals", header, rows).lines()
    yield line("Not covered: other languages, dates, and a memory that puts a fact in other words.")


def _gaps(seen: Exploration) -> Iterator[Line]:
    for signature, words in seen.declined:
        what = " with ".join(name for name in needs(signature) if name in DECLINABLE)
        yield line(f"Not covered: {what}, which the service turns down: {clip(' '.join(words.split()), 160)}")
    for reason, count in seen.no_verdict.most_common(_MOST_REASONS):
        yield line(f"No verdict in {counted(count, 'history', 'histories')}: {clip(reason)}", "yellow")
    for message in seen.unconfirmed.values():
        yield line(f"Seen, but not again when it was played alone: {clip(message)}", "yellow")


def _last_line(explored: Explored) -> Line:
    seen, record = explored.exploration, explored.record
    new = "new " * bool(seen.saved)
    found = counted(len(seen.discoveries), f"{new}finding") if seen.discoveries else f"{new}findings: none"
    text = f"{found[0].upper()}{found[1:]} in {counted(seen.judged, 'history', 'histories')} on {record.target}"
    text += f" ({duration(record.elapsed)}, --seed {explored.request.seed})."
    if doubt := explored.doubt:
        text += f" {'But' if record.counts['failed'] else 'No verdict:'} {doubt}."
    return line(text, "bold red" if record.counts["failed"] else "bold yellow" if doubt else "bold")
