from pathlib import Path
from typing import Any

import click

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit, UsageError
from memcontract.report.console import say
from memcontract.report.text import clip
from .options import concurrency_option, config_option, open_suite, target_option

DEFAULT_BUDGET = 200
_DIFF_COLOURS = {"-": "red", "+": "green", "@": "dim"}


@click.command(epilog="Example: memcontract shrink wrong-ink --live --write")
@click.argument("case_id", metavar="ID")
@click.option("--live", is_flag=True, help="Call the service. No cassette holds the smaller cases, so this is needed.")
@click.option("--write", is_flag=True, help="Save the smaller case.")
@click.option(
    "--budget", type=click.IntRange(1), default=DEFAULT_BUDGET, show_default=True, metavar="N", help="The most runs."
)
@click.option(
    "--repeats",
    type=click.IntRange(1, 20),
    metavar="N",
    help="About how many passes show that a part is needed (default: from how often the case fails).",
)
@click.option("--keep", multiple=True, metavar="TEXT", help="The message or seed with this text stays. Repeatable.")
@target_option
@concurrency_option
@config_option
def command(case_id: str, live: bool, write: bool, target: str | None, config: Path | None, **asked: Any) -> Exit:
    """Find the fewest messages, seeds, steps and users of a case that still fail in the same way."""
    from memcontract.features.shrink.changes import changes_for, save
    from memcontract.features.shrink.shrink import print_summary, shrink_case
    from memcontract.model.results import Selection
    from memcontract.report.progress import progress

    suite = open_suite(config)
    cases = suite.select(Selection(ids=(case_id,)))
    if len(cases) > 1:
        raise UsageError(f"`{case_id}` names {len(cases)} cases", "Name one.")
    if not live:
        raise UsageError("shrinking tries new cases, which no cassette holds", "Pass --live to call the service.")
    with progress() as listener:
        result = shrink_case(suite, cases[0], target, listener=listener, **asked)
    smaller = result.is_smaller
    changes = changes_for(suite, result.case, result.kept) if smaller else []
    for line in (line for change in changes for line in change.diff()):
        say(clip(line), _DIFF_COLOURS.get(line[:1]))
    print_summary(result)
    if smaller and write:
        say(f"Wrote {' and '.join(save(suite, changes))}.")
        chosen = ["--target", target] if target else []
        say(f"Record it: {command_line('run', *chosen, '--record', cases=[result.case.id])}")
    elif smaller:
        say("Nothing was saved: --write does that.")
    return Exit.NO_VERDICT if result.broke_off else Exit.OK
