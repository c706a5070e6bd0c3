"""CSV, TSV and Markdown tables. The header is found by its words, so titles may stand above it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..log import Record, Unreadable
from ..source import RECORD_LIMIT, Source
from ..times import TimeReader
from ..vocabulary import Vocabulary, squeezed
from .skipped import Skipped

_DELIMITERS = ",;\t|"
_EMPTY_CELLS = ("NULL", "#N/A")
_WHOLE_CHAT = {"messages", "transcript", "dialog", "dialogue", "chathistory"}
_DECORATION = re.compile(r":?-{2,}[-+:]*|```")
_FOOTER = re.compile(r"# |(?:grand )?totals?\b|\(?\d+ rows?\b|(?:exported|generated|source)\b", re.I)
_SEVERAL = "Rename one, or choose with --field."


@dataclass(frozen=True)
class Layout:
    delimiter: str
    columns: tuple[str, ...]
    start: int
    """How many lines come before the header."""
    has_header: bool = True

    @property
    def is_markdown(self) -> bool:
        return self.delimiter == "|" and not self.columns[0]


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        return []


def find_layout(lines: list[str], words: Vocabulary) -> Layout | None:
    for start, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            columns = tuple(_cells(line, delimiter))
            if len(columns) > 1 and _is_header(columns, words):
                return Layout(delimiter, columns, start)
    return next(filter(None, (_without_header(lines, delimiter, words) for delimiter in _DELIMITERS)), None)


def _is_header(columns: tuple[str, ...], words: Vocabulary) -> bool:
    fields = words.fields(columns)
    speaker = {"role", "user", "name"} & set(fields) or "type" in map(squeezed, columns)
    exchange = "asked" in fields and "answered" in fields
    return bool((speaker and "text" in fields) or exchange or not _WHOLE_CHAT.isdisjoint(map(squeezed, columns)))


def _without_header(lines: list[str], delimiter: str, words: Vocabulary) -> Layout | None:
    """Needs no header if one column holds roles, at most one times, and just one is left for the text."""
    try:
        rows = [row for row in islice(csv.reader(lines, delimiter=delimiter), 20) if any(row)]
    except csv.Error:
        return None
    if len(rows) < 2 or len({len(row) for row in rows}) > 1:
        return None
    names = tuple(_meaning(column, words) for column in zip(*rows, strict=True))
    return Layout(delimiter, names, 0, False) if sorted(names) in (["role", "text"], ["role", "text", "time"]) else None


def _meaning(column: tuple[str, ...], words: Vocabulary) -> str:
    if all(words.role(cell) for cell in column):
        return "role"
    try:
        return "time" if all(TimeReader().read(cell) for cell in column) else "text"
    except Unreadable:
        return "text"


def explain_unknown_header(source: Source, lines: list[str]) -> None:
    """Refuses what is plainly a table, if its columns are not known."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()][:10]
    for delimiter in _DELIMITERS:
        rows = [(number, _cells(line, delimiter)) for number, line in filled if not re.match(r"[\w ]+: ", line)]
        width, count = (Counter(len(cells) for _, cells in rows).most_common(1) or [(0, 0)])[0]
        if width > 1 and count > max(1, len(filled) / 2):
            source.refuse(
                "cannot tell which columns of this table hold the speaker and the text",
                "Name them with --field role=HEADING --field text=HEADING, or add a header row such as role,text.",
                next(number for number, cells in rows if len(cells) == width),
            )


def read_rows(source: Source, layout: Layout, words: Vocabulary, skipped: Skipped) -> Iterator[Record]:
    columns, fields = layout.columns, words.fields(layout.columns)
    for keys in fields.values():
        if len(keys) > 1 and squeezed(keys[0]) == squeezed(keys[1]):
            source.refuse(f"two columns are named `{keys[0]}`", _SEVERAL, layout.start + 1)
    speaker, text = (fields.get(meaning, ("",))[0] for meaning in ("role", "text"))
    headings = list(filter(None, columns))
    width = columns.index(headings[-1]) + 1 if len(set(headings)) == len(headings) else len(columns)
    for cells, line in _rows(source, layout, skipped):
        filled = [cell for cell in cells if cell]
        if filled == headings or all(_DECORATION.fullmatch(cell) for cell in filled):
            continue
        row = {
            name: "" if cell == "\\N" or (cell in _EMPTY_CELLS and name != text) else cell
            for name, cell in zip(columns, cells, strict=False)
            if name
        }
        is_remark = _FOOTER.match(cells[0]) or (len(filled) == 1 and text in row and not row[text])
        if is_remark and not any(map(words.role, filled)) and not (speaker and row.get(speaker) and row.get(text)):
            skipped.add("row that is no message", line)
        elif any(cells[width:]):
            cause = f"this row has {len(cells)} cells, more than the header has names"
            skipped.broken(cause, f"Put text that holds a {layout.delimiter!r} in double quotes.", line, row)
        elif not {speaker, text or headings[-1]} <= {"", *row}:
            cause = f"this row has {len(cells)} of {width} cells: it is cut off, or a line break is not quoted"
            skipped.broken(cause, "Complete or remove it.", line, row)
        elif speaker and row.get(text) and not words.get(row, "role"):
            skipped.broken(f"this row has text but no `{speaker}`", "Say who spoke.", line, row)
        else:
            yield Record(row, line)


def _rows(source: Source, layout: Layout, skipped: Skipped) -> Iterator[tuple[list[str], int]]:
    lines = source.lines()
    for number, title in enumerate(islice(lines, layout.start + layout.has_header), 1):
        if (
            number <= layout.start
            and title.strip(f" \n{layout.delimiter}")
            and not title.lower().startswith(("sep=", "```"))
        ):
            skipped.add("line above the header", number)
    before = layout.start + layout.has_header
    if layout.is_markdown:
        for number, line in enumerate(lines, before + 1):
            yield [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)], number
        return
    csv.field_size_limit(RECORD_LIMIT)
    raw: list[str] = []
    reader = csv.reader(_keeping(lines, raw), delimiter=layout.delimiter, skipinitialspace=True, strict=True)
    while True:
        number = before + reader.line_num + 1
        raw.clear()
        try:
            yield [cell.strip() for cell in next(reader)], number
        except StopIteration:
            return
        except csv.Error as error:
            if "end of data" in str(error):
                skipped.broken("a quote in this row is never closed: it may be cut off", "Close the quote.", number)
            elif cells := _with_stray_quotes("".join(raw), layout):
                yield cells, number
            else:
                skipped.broken("a quote in this row is out of place", 'Write a quote inside a cell as "".', number)


def _keeping(lines: Iterator[str], seen: list[str]) -> Iterator[str]:
    for line in lines:
        seen.append(line)
        yield line


def _with_stray_quotes(raw: str, layout: Layout) -> list[str] | None:
    """Spaces after a closing quote, or quotes that are simply part of the text, as TSV has them."""
    cell = rf' *(?:"((?:[^"]|"")*+)" *|([^{layout.delimiter}\n]*))'
    if match := re.fullmatch(f"[{layout.delimiter}]".join([cell] * len(layout.columns)) + r"\n?", raw):
        pairs = zip(match.groups("")[::2], match.groups("")[1::2], strict=True)
        return [(quoted.replace('""', '"') or bare).strip() for quoted, bare in pairs]
    return None
