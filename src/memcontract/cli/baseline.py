from pathlib import Path
from typing import Any

import click

from memcontract.base.errors import Exit, Problem
from . import options
from .outputs import Outputs, output_options, write_outputs

_MOST_ROWS = 40


@click.command("baseline", epilog="\b\nExample:\n  memcontract baseline --target staging --live --changed")
@options.selection_options
@options.target_option
@options.mode_options
@click.option(
    "--samples", type=click.IntRange(1, 1000), metavar="N", help="Samples a case (default 10); twice that if critical."
)
@click.option("--changed", is_flag=True, help="Sample only new and edited cases, and drop removed ones.")
@click.option("--resume", is_flag=True, help="Carry on from the samples of a baseline that did not finish.")
@click.option("--accept-drop", is_flag=True, help="Store what is worse than before, or replace a damaged file.")
@click.option("--answers", is_flag=True, help="Sample the cases with an `answer` step, in place of the others.")
@options.concurrency_option
@click.option("--allow-skips", is_flag=True, help="Exit 0 even if the adapter cannot run some cases.")
@click.option("--plan", "only_plan", is_flag=True, help="Say what it would cost, and send nothing.")
@output_options
@options.config_option
def command(only_plan: bool, outputs: Outputs, config: Path | None, **asked: Any) -> int:
    """Store each case's pass count and metrics under baselines/, for the gate to compare with.

    It needs --live or --record, unless the target is deterministic. IDS select cases, as for `run`.
    """
    from memcontract.features.gate.baseline import BaselineJob
    from memcontract.features.gate.request import BaselineRequest
    from memcontract.report import console
    from memcontract.report.progress import progress

    job = BaselineJob(options.open_suite(config), BaselineRequest(**asked))
    if only_plan:
        console.say(job.plan())
        return Exit.OK
    with progress() as listener:
        result = job.run(listener)
    to_stderr = None in outputs.values()
    if (table := result.table()).rows:
        console.print_lines(table.head(_MOST_ROWS).lines(), to_stderr)
    console.print_problems(map(Problem, result.warnings))
    console.print_problems(result.problems, "error")
    console.say(result.last_line(), "bold", to_stderr)
    write_outputs(result.record, outputs)
    return result.exit_code
