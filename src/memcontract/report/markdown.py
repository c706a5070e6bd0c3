"""GitHub-flavoured Markdown, short enough for a pull request comment."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from memcontract.base.wording import counted, listed
from memcontract.model.results import CaseResult, RunRecord
from memcontract.model.verdict import Reason
from . import summary
from .failure import open_findings
from .states import KNOWN_FAILURES, state_name
from .tables import matrix, tables
from .terminal import failure_text
from .text import Table, clip, for_log
from .verdict import advice

LONGEST = 60_000
"""Bytes. GitHub refuses a comment of more than 65,536 characters."""
_MOST_ROWS = 30
_MOST_OPEN = 2
_IN_VIEW = ("failure", "error", "note")
_PLURALS = {"warning": "warnings", "pending": "known failures"}
_SIGNS = {"good": "✅", "bad": "❌", "unsure": "⚠️"}
_CUT = "*The rest does not fit here. The HTML report (`--html`) has all of it.*"
_QUOTED = re.compile(r"(?<!\S)`([^`\n]+)`(?=[.,:;]?(?:\s|$))")
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>|&~$]")
# Escapes do not keep a forge from making a mention, a reference, a link or an emoji of these. Code spans do.
_LINKED = re.compile(r"(?<!\S)(\S*(?:(?<![a-z])@\w|@\w\S*\.|[#!]\d|gh-\d|://|www\.|:[\w+-]+:)\S*)", re.I)


def code(text: str, in_table: bool = False) -> str:
    text = for_log(text)
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text or not text.strip() else ""
    return ticks + padding + (text.replace("|", "\\|") if in_table else text) + padding + ticks


def prose(text: str, in_table: bool = False) -> str:
    """For use inside a line, never at its start."""
    pieces = _LINKED.split(for_log(clip(text.replace("\n", " "), 600)))
    return "".join(code(p, in_table) if n % 2 else _PUNCTUATION.sub(r"\\\g<0>", p) for n, p in enumerate(pieces))


def message(text: str) -> str:
    """Our own messages put names and commands in backticks."""
    pieces = _QUOTED.split(clip(text, 1000))
    return "".join(code(piece) if n % 2 else prose(piece) for n, piece in enumerate(pieces))


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence}{language}\n{text}\n{fence}"


def within_limit(blocks: Iterable[str], longest: int = LONGEST) -> str:
    """Whole blocks only, so that no fence or tag is left open."""
    kept: list[str] = []
    for block in filter(None, blocks):
        longest -= len(block.encode("utf-8", "backslashreplace")) + 2
        if longest < len(_CUT):
            kept.append(_CUT)
            break
        kept.append(block)
    return "\n\n".join(kept) + "\n"


def render(records: Sequence[RunRecord]) -> str:
    share = LONGEST // (len(records) + (len(records) > 1))
    grid = matrix(records)
    parts = [within_limit([_table(grid)], share)] if grid else []
    return "\n".join([*parts, *(within_limit(_blocks(record), share) for record in records)])


def _grid(header: Sequence[str], rows: Iterable[Sequence[str]], figures: Sequence[int] = ()) -> str:
    rule = ["--:" if index in figures else "---" for index in range(len(header))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def _table(table: Table) -> str:
    header, *rows = ([prose(cell, True) for cell in row] for row in (table.header, *table.head(_MOST_ROWS).rows))
    grid = _grid(header, rows, table.figures) + (f"\n\nChange: {prose(table.caption)}." if table.caption else "")
    grid += f"\n\n{message(table.note)}" if table.note else ""
    return _folded(_in_html(table.title), grid) if table.folded else f"#### {prose(table.title)}\n\n{grid}"


def _in_html(text: str) -> str:
    return f"<code>{html.escape(for_log(text))}</code>"


def _folded(title: str, body: str, unfolded: bool = False) -> str:
    return f"<details{' open' if unfolded else ''}>\n<summary>{title}</summary>\n\n{body}\n\n</details>"


def _blocks(record: RunRecord) -> Iterator[str]:
    end, failing = summary.conclusion(record), summary.failing_cases(record)
    yield f"### {_SIGNS[end.tone]} memcontract: {end.word}"
    if record.gate:
        yield f"**{message(advice(record))}**"
    yield f"**{end.counts}** ({prose(end.context)})"
    if record.counts["pending"]:
        yield KNOWN_FAILURES
    if end.why and not (record.gate and end.word == record.gate.verdict):
        yield f"Why: {message(end.why)}."
    if record.gate:
        yield "\n".join(map(_reason, record.gate.reasons))
    if failing:
        rows = [_failure_row(case, record) for case in failing[:_MOST_ROWS]]
        if len(failing) > _MOST_ROWS:
            rows.append([f"and {len(failing) - _MOST_ROWS:,} more", "", ""])
        yield _grid(["Case", "What went wrong", "Where"], rows)
    yield from map(_table, tables(record))
    yield from _remarks(summary.remarks(record))
    for case in failing:
        story = fenced(failure_text(case, record))
        yield _folded(f"What happened in {_in_html(case.id)}", story, len(failing) <= _MOST_OPEN)


def _reason(reason: Reason) -> str:
    return f"- **{reason.verdict.capitalize()}:** {message(reason.message)} {message(reason.remedy or '')}".rstrip()


def _failure_row(case: CaseResult, record: RunRecord) -> list[str]:
    findings = open_findings(summary.telling_sample(case, bool(record.gate)))
    what = prose(clip(findings[0].message), True) if findings else "see below"
    if len(findings) > 1:
        what += f" (and {counted(len(findings) - 1, 'more finding')})"
    place = str(findings[0].location or case.file) if findings else case.file
    return [f"{code(case.id, True)} {summary.sample_tally(case)}".strip(), what, place and code(place, True)]


def _remarks(remarks: Sequence[summary.Remark]) -> Iterator[str]:
    yield _bullets([remark for remark in remarks if remark.kind in _IN_VIEW])
    if mild := [remark for remark in remarks if remark.kind not in _IN_VIEW]:
        kinds = ", ".join(dict.fromkeys(_PLURALS.get(remark.kind, remark.kind) for remark in mild))
        yield _folded(kinds.capitalize(), _bullets(mild))


def _bullets(remarks: Sequence[summary.Remark]) -> str:
    items = [
        f"- **{state_name(remark.kind).capitalize()}**{' in ' if remark.cases else ''}"
        f"{listed([code(case) for case in remark.cases])}: {message(remark.text)}"
        for remark in remarks[:_MOST_ROWS]
    ]
    return "\n".join([*items, f"- and {len(remarks) - _MOST_ROWS:,} more"] if len(remarks) > _MOST_ROWS else items)
