"""The one way to the screen. Whatever passes through here stays text."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

import click

from memcontract.base.errors import MemcontractError, Problem
from memcontract.base.files import WriteError
from memcontract.base.wording import counted
from .text import Line, clip, for_log, line, lines, plain, visible

_COLOURS = frozenset({"red", "green", "yellow", "blue", "magenta", "cyan"})
_ERASE = "\r\x1b[K"
_MOST_PROBLEMS = 100

_lock = threading.RLock()
_status_shown = False


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and not stream.closed and stream.isatty() and os.environ.get("TERM") != "dumb"


def in_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _takes_colour(stream: TextIO | None) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return os.environ.get("FORCE_COLOR", "") not in ("", "0") or is_terminal(stream)


def _coloured(spans: Line) -> str:
    texts = [visible(text, keep="\t") for text, _ in spans]
    if (inert := plain([spans])) != "".join(texts):
        return inert  # a CI command may lie across two spans
    return "".join(_styled(text, style) for text, (_, style) in zip(texts, spans, strict=True))


def _styled(text: str, style: str | None) -> str:
    if not style or not text:
        return text
    words = style.split()
    colour = next((word for word in words if word in _COLOURS), None)
    return click.style(text, fg=colour, **{word: True for word in ("bold", "dim", "underline") if word in words})


def _send(data: str | bytes, stream: TextIO | None) -> None:
    """A reader that has gone, as with `| head`, never changes the exit code."""
    if stream is None:
        return
    try:
        click.echo(data, stream, nl=False, color=True)
    except OSError as error:
        # Python flushes the stream once more on exit, and would fail there.
        with contextlib.suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        if isinstance(data, bytes) and not isinstance(error, BrokenPipeError):
            raise WriteError(f"cannot write to standard output: {error.strerror}") from None


def write(text: str, err: bool = False) -> None:
    """Write text that is already safe."""
    global _status_shown
    stream = sys.stderr if err else sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    with _lock:
        if _status_shown:
            _status_shown = False
            _send(_ERASE, sys.stderr)
        _send(text.encode(encoding, "backslashreplace").decode(encoding), stream)


def write_document(text: str) -> None:
    """Write a whole file to standard output, in UTF-8 whatever the locale."""
    _send(text.encode("utf-8", "backslashreplace"), sys.stdout)


def show_status(text: str) -> None:
    """Draw a line on the terminal that the next output replaces."""
    global _status_shown
    with _lock:
        # With wrapping off, the line fits a window of any width.
        write(f"\x1b[?7l{for_log(text)}\x1b[?7h" if text else "", err=True)
        _status_shown = bool(text)


def print_lines(styled: Iterable[Line], err: bool = False) -> None:
    if rows := list(styled):
        colour = _takes_colour(sys.stderr if err else sys.stdout)
        write(("\n".join(map(_coloured, rows)) if colour else plain(rows)) + "\n", err)


def say(text: str = "", style: str | None = None, err: bool = False) -> None:
    """`style` is a colour, `bold` or `dim`, or several of them: `bold red`."""
    print_lines(lines(text, style), err)


def print_problems(problems: Iterable[Problem], label: str = "warning") -> None:
    found = list(problems)
    styled: list[Line] = []
    for problem in found[:_MOST_PROBLEMS]:
        if styled:
            styled.append(line())
        first, *rest = ([(clip(text, 2000), style) for text, style in spans] for spans in problem.lines())
        styled += [((f"{label}: ", "bold red" if label == "error" else "bold yellow"), *first), *rest]
    if len(found) > _MOST_PROBLEMS:
        styled += [line(), line(f"... and {counted(len(found) - _MOST_PROBLEMS, f'more {label}')}", "bold")]
    print_lines(styled, err=True)
    if in_github_actions():
        from . import github  # loads the models, which an error may not have needed

        write(github.problem_annotations(found, "error" if label == "error" else "warning"), err=True)


def print_error(error: MemcontractError) -> None:
    print_problems(error.problems or [Problem(str(error))], "error")
