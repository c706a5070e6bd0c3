from pathlib import Path
from typing import Any

import click

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit
from . import options
from .outputs import Outputs, emit, output_options


@click.command("run", epilog="\b\nExample:\n  memcontract run --tag smoke --target staging --record")
@options.selection_options
@options.target_option
@options.mode_options
@click.option("--samples", type=click.IntRange(1, 1000), default=1, metavar="N", help="Samples to draw of each case.")
@options.concurrency_option
@click.option("--allow-skips", is_flag=True, help="Exit 0 even if the adapter cannot run some cases.")
@click.option("--pack", is_flag=True, help="Run the starter pack's cases in place of the suite's.")
@click.option("--plan", "only_plan", is_flag=True, help="Say what a live run would cost, and send nothing.")
@output_options
@options.config_option
def command(pack: bool, only_plan: bool, outputs: Outputs, config: Path | None, **asked: Any) -> int:
    """Judge each case strictly, on its first sample. Without a mode, cassettes are replayed offline.

    IDS are case ids, folders of them, globs, or paths under expectations/.
    """
    from memcontract.engine.all_cores import run_on_all_cores
    from memcontract.report.console import say
    from memcontract.report.progress import progress

    suite = options.open_suite(config, pack=pack)
    if only_plan:
        from memcontract.engine.plan import plan

        how = (asked[name] for name in ("samples", "target", "concurrency"))
        only_stale, rerun = asked["mode"] == "record-stale", asked["mode"] == "rerun"
        say(plan(suite, suite.select(asked["selection"]), *how, only_stale=only_stale, rerun=rerun))
        return Exit.OK
    record = run_on_all_cores(suite, progress, **asked)
    code = emit([record], outputs)
    # `init` makes the sandbox the default target, which has no cassettes of cases written for one's own.
    own = [name for name, target in suite.config.targets.items() if target.adapter != "sandbox"]
    unrecorded = any(sample.cassette_problem for case in record.cases for sample in case.samples)
    if own and unrecorded and record.adapter == "sandbox" and not asked["target"]:
        chosen = record.selection
        live = command_line("run", "--target", own[0], "--live", cases=chosen.ids, tags=chosen.tags)
        say(f"That was the built-in sandbox, the default_target. To test `{own[0]}`: {live}", "yellow", err=True)
    return code
