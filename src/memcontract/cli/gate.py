from pathlib import Path
from typing import Any

import click

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit
from . import options
from .outputs import Outputs, emit, output_options, spare_records

_EXAMPLES = """\b
Examples:
  memcontract gate --tag smoke
  memcontract gate --target staging --against production --live --strict --json verdict.json
  memcontract gate --against-ref origin/main --live
  memcontract gate shard-1.json shard-2.json --live"""


@click.command("gate", epilog=_EXAMPLES)
@options.selection_options
@options.target_option
@click.option("--against", metavar="NAME", help="Compare with this target, sampled alongside, not with the baseline.")
@click.option("--against-ref", metavar="REF", help="Compare with the target's code in this git revision. Needs --live.")
@click.option("--migration", is_flag=True, help="Ignore `operations`, as is done when the two adapters differ.")
@options.mode_options
@click.option("--strict", is_flag=True, help="Exit 3 if inconclusive; live, also sample every case more.")
@click.option("--samples", type=click.IntRange(1, 1000), default=1, metavar="N", help="Draw at least N of each case.")
@click.option("--answers", is_flag=True, help="Gate the cases with an `answer` step, in place of the others.")
@options.concurrency_option
@click.option("--allow-skips", is_flag=True, help="Pass even if an adapter cannot run some cases.")
@click.option("--plan", "only_plan", is_flag=True, help="Say what a live gate would cost, and send nothing.")
@output_options
@options.config_option
def command(only_plan: bool, outputs: Outputs, config: Path | None, **asked: Any) -> int:
    """Block real regressions, and ignore noise. Without a mode, cassettes are replayed offline.

    IDS select cases, as for `run`. Any that ends in .json is a run record to judge: one run, or all of its shards.
    """
    from memcontract.engine.records import read_record
    from memcontract.features.gate.gate import plan_gate, run_gate, save_verdict
    from memcontract.features.gate.request import GateRequest
    from memcontract.report.console import say
    from memcontract.report.progress import progress

    suite, selection = options.open_suite(config), asked.pop("selection")
    files = [name for name in selection.ids if name.lower().endswith(".json") and name not in suite.case_ids()]
    spare_records(files, outputs)
    selection = selection.model_copy(update={"ids": tuple(name for name in selection.ids if name not in files)})
    request = GateRequest(selection=selection, records=[read_record(Path(name)) for name in files], **asked)
    if only_plan:
        say(plan_gate(suite, request))
        return Exit.OK
    with progress() as listener:
        record = run_gate(suite, request, listener)
    if request.other_side and "json" not in outputs:
        say(f"The verdict is saved, for `{command_line('verify', str(save_verdict(suite, record)))}`", "dim", err=True)
    return emit([record], outputs)
