"""`memcontract import`, with its options grouped by what they are about."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import click

from memcontract.features.importing.job import import_log
from memcontract.features.importing.vocabulary import FIELDS, MEMORY_FIELDS
from .options import Command, config_option, open_suite, target_option

_EPILOG = """\b
Examples:
  memcontract import chats.jsonl --each --id prod --sample 50
  memcontract import chat.jsonl --id wrong-ink --live \\
    --probe "Which ink goes on bed two?" --must-include "warm black\""""
_ROLES = ("user", "assistant", "system", "developer", "tool", "skip", "text")
_FIELDS = (*FIELDS, *MEMORY_FIELDS)
_FILE = click.Path(path_type=Path)

Callback = Callable[[click.Context, click.Parameter, Any], Any]


def _pairs(keys: tuple[str, ...] = (), values: tuple[str, ...] = ()) -> Callback:
    def parse(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
        pairs = {}
        for text in given:
            key, _, value = (part.strip() for part in (text.partition("=") if keys else text.rpartition("=")))
            if not key or not value or (keys and key not in keys) or (values and value.lower() not in values):
                raise click.BadParameter(f"write {parameter.metavar}, with one of: {', '.join(keys or values)}.")
            pairs[key] = value.lower() if values else value
        return pairs

    return parse


def _time(context: click.Context, parameter: click.Parameter, text: str | None) -> datetime | None:
    if text is None:
        return None
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        raise click.BadParameter("write it like 2026-03-10 or 2026-03-10T09:00:00+01:00.") from None
    if parameter.name == "until" and len(text.strip()) <= len("2026-03-10"):
        time += timedelta(days=1, microseconds=-1)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _filled(context: click.Context, parameter: click.Parameter, value: Any) -> Any:
    """An unset shell variable must not pass for a choice."""
    if any(text is not None and not text.strip() for text in (value if isinstance(value, tuple) else [value])):
        raise click.BadParameter("this is empty.")
    return value


def _text(*names: str, help: str, metavar: str = "TEXT", many: bool = False) -> Callable[[Command], Command]:
    return click.option(
        *names, metavar=metavar, multiple=many, callback=_filled, help=help + " May be repeated." * many
    )


def _flag(*names: str, help: str) -> Callable[[Command], Command]:
    return click.option(*names, is_flag=True, help=help)


_CASE = (
    _text("--id", "case_id", metavar="ID", help="The new case's id."),
    _text("--probe", help="The search that went wrong (default: the trace's own, or else list all memories)."),
    _text("--must-include", many=True, help="What should have come back."),
    _text("--forbidden", many=True, help="What should not have."),
    _text("--seed", "seeds", many=True, help="A memory that the user already had."),
    click.option("--seed-file", type=_FILE, metavar="FILE", help="Such memories: one a line, or a JSON list."),
    _text("--ticket", metavar="URL", help="A link to the incident."),
    _text("--description", help="What happened."),
    _text("--tag", "tags", metavar="TAG", many=True, help="A tag besides `incident` or `imported`."),
    click.option(
        "--pending", is_flag=False, flag_value="", metavar="[REASON]", help="Excuse the failure until it is fixed."
    ),
    click.option(
        "--add-per",
        type=click.Choice(["turn", "session", "message"]),
        default="turn",
        show_default=True,
        help="How production sends messages.",
    ),
    click.option(
        "--without",
        type=click.Choice(["system", "assistant", "tool", "seeds", "scopes", "list"]),
        multiple=True,
        help="A role that production does not send, memory calls' seeds or scopes, or the listing. May be repeated.",
    ),
    _text("--stop-before", help="End before the user's last message with this text."),
)
_CHOICE = (
    _flag("--list", "list_only", help="Only list the log's conversations."),
    _text("--conversation", "ids", metavar="ID", many=True, help="Take this conversation or trace."),
    _text("--user", "users", metavar="ID", many=True, help="Take this user's conversations; the first one asks."),
    _text("--containing", help="Take the conversation with this text."),
    click.option("--since", metavar="TIME", callback=_time, help="Not those that ended earlier."),
    click.option("--until", metavar="TIME", callback=_time, help="Not those that began later."),
    _flag("--all", "take_all", help="Take every conversation that matches, as one case."),
    click.option(
        "--each",
        is_flag=False,
        flag_value="conversation",
        metavar="[conversation|user]",
        help="Write a case for each conversation, or each user, into the folder that --id names.",
    ),
    click.option("--sample", type=click.IntRange(1), metavar="N", help="With --each: only N that differ."),
)
_READING = (
    click.option(
        "--role",
        "roles",
        metavar="LABEL=ROLE",
        multiple=True,
        callback=_pairs(values=_ROLES),
        help="Who a speaker is: Dana=user.",
    ),
    click.option(
        "--field",
        "fields",
        metavar="MEANING=NAME",
        multiple=True,
        callback=_pairs(keys=_FIELDS),
        help="What a column or key holds: text=Remark.",
    ),
    click.option("--dates", type=click.Choice(["dmy", "mdy", "ymd", "none"]), help="How to read 01/02/2026."),
    _text("--encoding", metavar="NAME", help="For a log that is not Unicode: cp1252."),
    _flag("--skip-broken", help="Leave out the records that cannot be read."),
)
_REDACTION = (
    _text("--redact", "terms", metavar="TERM[=STAND-IN]", many=True, help="Replace this too."),
    click.option("--redact-file", type=_FILE, metavar="FILE", help="Such terms, one a line."),
    _text("--keep", many=True, help="Do not replace this value."),
    _flag("--names", help="Replace people's names too (needs the `names` extra)."),
    _text("--names-model", metavar="MODEL", help="Find names with this model: a folder, or a name on the hub."),
    _flag("--no-redact", help="Replace nothing."),
)
_RUNNING = (
    _flag("--dry-run", help="Print the files, and write nothing."),
    _flag("--live", help="Run the case, and say how often it reproduces."),
    _flag("--record", help="The same, and save its cassette."),
    click.option("--samples", type=click.IntRange(1, 1000), metavar="N", help="How often to run it (default: 5)."),
    target_option,
    config_option,
)


def _options(command: Command) -> Command:
    for option in reversed((*_CASE, *_CHOICE, *_READING, *_REDACTION, *_RUNNING)):
        command = option(command)
    return command


@click.command(epilog=_EPILOG)
@click.argument("log", type=click.Path(path_type=Path, allow_dash=True), default="-")
@_options
def command(log: Path, **given: Any) -> int:
    """Turn a production log into a redacted transcript and a case. LOG is a file, or - for standard input."""
    if given["each"] not in (None, "conversation", "user"):
        if str(log) != "-":
            raise click.BadParameter("write `conversation` or `user`, or nothing.", param_hint="'--each'")
        log, given["each"] = Path(given["each"]), "conversation"  # in `--each chat.jsonl` it is the log
    return import_log(log, SimpleNamespace(**given), lambda: open_suite(given["config"]))
