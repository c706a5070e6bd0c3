import random
from pathlib import Path
from typing import Any

import click

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit
from . import options
from .outputs import Outputs, output_options, write_outputs


@click.command(epilog="Example: memcontract explore --target staging --for 5m --write")
@options.target_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Gives the same histories again (default: random).")
@click.option("--histories", type=click.IntRange(1), metavar="N", help="Stop after so many histories.")
@click.option(
    "--for",
    "seconds",
    callback=options.duration,
    metavar="TIME",
    help="Start no history after this long (default: 2m, unless --histories is given).",
)
@click.option("--conversations", is_flag=True, help="Test extraction, on generated lives, and report rates.")
@click.option("--write", is_flag=True, help="Save each finding as a case under expectations/found/.")
@click.option("--plan", "only_plan", is_flag=True, help="Say what the first histories would cost, and send nothing.")
@options.concurrency_option
@output_options
@options.config_option
def command(
    seed: int | None, write: bool, only_plan: bool, outputs: Outputs, config: Path | None, **asked: Any
) -> Exit:
    """Generate cases, play them on the live service, and shrink each kind of failure that they meet."""
    from memcontract.features.explore.explore import Request, explore, plan_of, save
    from memcontract.features.explore.output import report
    from memcontract.report.console import print_lines, say
    from memcontract.report.progress import progress

    if asked["seconds"] == 0:
        raise click.BadParameter("give a time above zero, such as 2m.", param_hint="--for")
    suite = options.open_suite(config)
    request = Request(random.randrange(1_000_000) if seed is None else seed, **asked)
    if only_plan:
        say(plan_of(suite, request))
        return Exit.OK
    with progress() as listener:
        explored = explore(suite, request, listener)
    to_stderr, record = None in outputs.values(), explored.record
    print_lines(report(explored), to_stderr)
    if explored.exploration.discoveries and write:
        files, record = save(suite, explored)
        say(f"Wrote {', '.join(files)}.", err=to_stderr)
        chosen = ["--target", request.target] if request.target else []
        say(f"Run them: {command_line('run', *chosen, '--live', cases=['found'])}", err=to_stderr)
    elif explored.exploration.discoveries:
        say("Nothing was saved: --write does that.", err=to_stderr)
    write_outputs(record, outputs)
    return record.exit_code
