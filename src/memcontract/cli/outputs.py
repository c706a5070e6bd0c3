"""The report options that `run`, `baseline`, `gate` and `report` share."""

from __future__ import annotations

import functools
import importlib
import os
import stat
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memcontract.base.errors import Exit, UsageError
from memcontract.base.files import WriteError, write_atomic

if TYPE_CHECKING:
    from memcontract.model.results import RunRecord

FORMATS = {
    "json": "Write the run record, which report, gate and mutate read.",
    "junit": "Write JUnit XML.",
    "html": "Write a one-file HTML report.",
    "markdown": "Write Markdown for a PR comment or job summary.",
}
"""An option and its help. Apart from `json`, each names a module of `report/` with `render(records) -> str`."""

_SUITE_FOLDERS = ("expectations", "transcripts", "cassettes", "baselines")

Outputs = Mapping[str, Path | None]
"""Where each requested format goes. None is standard output."""


def output_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add an option for each format, passed as `outputs`. A bad path is refused before the command starts."""

    @functools.wraps(command)
    def with_outputs(*args: Any, **options: Any) -> Any:
        given = {name: options.pop(f"{name}_file") for name in FORMATS}
        return command(*args, outputs=checked_outputs(given), **options)

    decorated: Callable[..., Any] = with_outputs
    for name, text in reversed(FORMATS.items()):
        kind = click.Path(allow_dash=True, readable=False)
        decorated = click.option(f"--{name}", f"{name}_file", type=kind, metavar="FILE", help=text)(decorated)
    return decorated


def checked_outputs(given: Mapping[str, str | None]) -> Outputs:
    outputs: dict[str, Path | None] = {}
    taken: dict[str, str] = {}
    for name, text in given.items():
        if text is None:
            continue
        path = None if text in ("-", "/dev/stdout") else Path(os.path.expanduser(text))  # noqa: PTH111
        if path and (obstacle := _obstacle(text, path)):
            raise UsageError(f"--{name} cannot write `{text}`: {obstacle}", "Name a file to write, or - for stdout.")
        place = os.path.realpath(path) if path else "-"
        if (other := taken.setdefault(place, name)) != name and place != os.devnull:
            raise UsageError(f"--{other} and --{name} both write to `{text}`", "Give each a file of its own.")
        outputs[name] = path
    return outputs


def spare_records(files: Sequence[str], outputs: Outputs) -> None:
    """Refuse a report that would overwrite a record that it is made from. Another record may."""
    read = {os.path.realpath(file) for file in files}
    for name, path in outputs.items():
        if name != "json" and path and os.path.realpath(path) in read:
            raise UsageError(f"--{name} would overwrite the record {path}", "Name another file.")


def _kind(path: Path) -> int | None:
    """None if nothing is there. Not `is_dir` and its like: from Python 3.14 they hide why a name cannot be used."""
    try:
        return stat.S_IFMT(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _obstacle(text: str, path: Path) -> str | None:
    if not text.strip():
        return "the name is empty"
    if text.startswith("--"):
        return "that looks like an option"
    try:
        kind = _kind(path)
        if kind == stat.S_IFDIR or text.endswith(("/", os.sep)):
            return "that is a folder"
        if kind not in (None, stat.S_IFREG):
            return None  # a pipe or a device
        if path.suffix.lower() in (".yaml", ".yml", ".toml"):
            return "that is the name of a suite file, not of a report"
        if kind and (kept := _suite_folder_of(path)):
            return f"that would overwrite a file under {kept}/"
        folder = next(parent for parent in path.resolve().parents if parent.exists())
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        return getattr(error, "strerror", None) or str(error)
    if not folder.is_dir():
        return f"{folder} is not a folder"
    return None if os.access(folder, os.W_OK | os.X_OK) else f"no permission to write in {folder}"


def _suite_folder_of(path: Path) -> str | None:
    for folder in path.resolve().parents:
        if folder.name in _SUITE_FOLDERS and (folder.parent / "expectations").is_dir():
            return folder.name
    return None


def _render(name: str, records: Sequence[RunRecord]) -> str:
    if name == "json":
        from memcontract.engine.records import record_text

        return record_text(records[0])
    return str(importlib.import_module(f"memcontract.report.{name}").render(records))


def write_output(path: Path | None, text: str) -> None:
    from memcontract.report import console

    if path:
        write_atomic(path, text)
    else:
        console.write_document(text)


def _write_all(records: Sequence[RunRecord], outputs: Outputs) -> list[WriteError]:
    """One file that cannot be written does not cost the others."""
    if len(records) > 1 and "json" in outputs:
        raise UsageError("--json writes the record of one target, and these are of several", "Merge one at a time.")
    unwritten = []
    for name, path in outputs.items():
        try:
            write_output(path, _render(name, records))
        except WriteError as error:
            unwritten.append(error)
    return unwritten


def write_outputs(record: RunRecord, outputs: Outputs) -> None:
    """Write a run's files without printing it."""
    if unwritten := _write_all([record], outputs):
        raise WriteError("\n".join(map(str, unwritten)))


def emit(records: Sequence[RunRecord], outputs: Outputs) -> Exit:
    """Print the run of each target, write the files, and return the exit code."""
    from memcontract.report import console, github, terminal

    codes = {record.exit_code for record in records}
    unwritten = _write_all(records, outputs)
    to_stderr = None in outputs.values()
    if console.in_github_actions():
        console.write("".join(map(github.run_annotations, records)), to_stderr)
    terminal.print_runs(records, to_stderr)
    for failure in unwritten:
        console.print_error(failure)
        codes.add(failure.exit_code)
    return Exit.FAILED if Exit.FAILED in codes else max(codes)
