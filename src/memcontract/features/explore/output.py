"""What `explore` prints at its end: each finding with its case, and then what was and was not covered."""

from collections.abc import Iterator

from memcontract.base.commands import command_line
from memcontract.base.wording import counted
from memcontract.model.exploration import Coverage, ExtractionRate
from memcontract.report.text import Line, Table, clip, duration, line, lines
from .discoveries import Discovery
from .explore import Explored
from .lives import CHECKPOINTS


def report(explored: Explored) -> Iterator[Line]:
    seen = explored.exploration
    for discovery in seen.discoveries:
        yield from _discovery(discovery)
    for case, sample in seen.saved:
        state = "is still a known failure" if sample.outcome == "pending" else "still fails"
        yield line(f"{case.id}, saved earlier, {state}: {clip(sample.findings[0].message)}", "yellow")
    yield from _covered(explored.coverage)
    if explored.scopes_left:
        yield line(f"Some scopes could not be emptied. Try: {command_line('sweep')}", "yellow")
    yield _last_line(explored)


def _discovery(discovery: Discovery) -> Iterator[Line]:
    finding = discovery.finding
    yield (f"FOUND {discovery.case.id}: ", "bold red"), (discovery.case.spec.description or "", "bold")
    yield line(f"  {finding.kind} at step {finding.step}: {clip(' '.join(finding.message.split()), 400)}")
    more = "" if discovery.minimal else " Shrinking was cut short, so less may fail too."
    yield line(f"  This case failed in {discovery.failures} of {counted(discovery.runs, 'run')}.{more}", "dim")
    if discovery.also_with:
        yield line(f"  The like of it also failed with: {', '.join(sorted(discovery.also_with))}.", "dim")
    for name, text in discovery.files.items():
        yield line()
        yield line(f"  # {name}", "cyan")
        yield from lines(text.rstrip(), indent="  ")
    yield line()


def _covered(coverage: Coverage) -> Iterator[Line]:
    if coverage.covered:
        counts = ", ".join(f"{name} ({count:,})" for name, count in coverage.covered.items())
        yield line(f"Covered, in so many histories: {counts}.")
        yield line(f"{coverage.pairs:,} different pairs of those were tried together.")
    if coverage.rates:
        cells = {(rate.name, rate.sessions): _cell(rate) for rate in coverage.rates}
        names = dict.fromkeys(rate.name for rate in coverage.rates)
        rows = [[name, *(cells.get((name, sessions), "-") for sessions in CHECKPOINTS)] for name in names]
        header = ["after", *(counted(sessions, "session") for sessions in CHECKPOINTS)]
        yield from Table("Extraction, with 95% intervals", header, rows).lines()
    yield from (line(f"Not covered: {gap.what} ({clip(gap.why, 200)}).") for gap in coverage.not_covered)
    yield from (line(clip(doubt, 300), "yellow") for doubt in coverage.doubts)


def _cell(rate: ExtractionRate) -> str:
    return f"{rate.right / rate.total:.0%} ({rate.low * 100:.0f}-{rate.high:.0%}) of {rate.total:,}"


def _last_line(explored: Explored) -> Line:
    seen, record = explored.exploration, explored.record
    new = "new " * bool(seen.saved)
    found = counted(len(seen.discoveries), f"{new}finding") if seen.discoveries else f"{new}findings: none"
    text = f"{found[0].upper()}{found[1:]} in {counted(seen.judged, 'history', 'histories')} on {record.target}"
    text += f" ({duration(record.elapsed)}, --seed {explored.coverage.seed})."
    if doubt := next(iter(record.errors), None):
        text += f" {'But' if record.counts['failed'] else 'No verdict:'} {doubt}."
    return line(text, "bold red" if record.counts["failed"] else "bold yellow" if doubt else "bold")
