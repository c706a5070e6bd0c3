"""The options that several commands share."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memcontract.base.commands import pointing_at

if TYPE_CHECKING:
    from memcontract.suite.load import Suite

Command = Callable[..., Any]

_MODES = {
    "live": "Call the service.",
    "record": "Call the service, and save cassettes.",
    "record-stale": "Record only the cassettes that are missing or stale.",
    "wire": "Replay the recorded HTTP through the adapter.",
    "rerun": "Run the target's code, on recorded model replies.",
}

target_option = click.option("--target", metavar="NAME", help="A target in the config (default: default_target).")
concurrency_option = click.option(
    "--concurrency", type=click.IntRange(1, 512), metavar="N", help="Cases at once (default: the target's)."
)


def _point_at(context: click.Context, parameter: click.Parameter, value: Path | None) -> Path | None:
    context.find_root().with_resource(pointing_at(value))
    return value


config_option = click.option(
    "--config",
    callback=_point_at,
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The config, or a folder to search upwards from (default: the working folder).",
)


def open_suite(config: Path | None, *, pack: bool = False) -> Suite:
    from memcontract.suite.load import load_suite

    return load_suite(config, pack=pack, timings=click.get_current_context().obj)


def mode_options(command: Command) -> Command:
    """Passes one argument, `mode`."""

    @functools.wraps(command)
    def with_mode(*args: Any, **options: Any) -> Any:
        chosen = [mode for mode in _MODES if options.pop(mode.replace("-", "_"))]
        if "live" in chosen and len(chosen) > 1 and not {"wire", "rerun"}.intersection(chosen):
            chosen.remove("live")  # recording is live anyway
        if len(chosen) > 1:
            raise click.UsageError(f"--{chosen[0]} and --{chosen[1]} cannot be used together.")
        return command(*args, mode=chosen[0] if chosen else "replay", **options)

    decorated: Command = with_mode
    for mode, text in reversed(_MODES.items()):
        decorated = click.option(f"--{mode}", is_flag=True, help=text)(decorated)
    return decorated


def _shard(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", value.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write it like 2/4, for the second of four.")
    return int(match[1]), int(match[2])


def selection_options(command: Command) -> Command:
    """Passes one argument, `selection`."""

    @functools.wraps(command)
    def with_selection(*args: Any, ids: tuple[str, ...], tags: tuple[str, ...], shard: Any, **options: Any) -> Any:
        from memcontract.model.results import Selection

        return command(*args, selection=Selection(ids=ids, tags=tags, shard=shard), **options)

    decorated: Command = with_selection
    for decorator in (
        click.option("--shard", metavar="I/N", callback=_shard, help="Only the Ith of N equal parts."),
        click.option("--tag", "tags", metavar="TAG", multiple=True, help="Only cases with this tag; may be repeated."),
        click.argument("ids", nargs=-1),
    ):
        decorated = decorator(decorated)
    return decorated


def duration(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    from memcontract.model.base import seconds

    try:
        return None if value is None else seconds(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
