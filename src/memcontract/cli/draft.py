import sys
from pathlib import Path
from typing import Any

import click

from . import options
from .outputs import Outputs, output_options, write_outputs


@click.command("draft", epilog="\b\nExample:\n  memcontract draft prod --record --write --html draft.html")
@options.selection_options
@options.target_option
@click.option("--write", is_flag=True, help="Add the expectations to the cases' files.")
@click.option("--review", is_flag=True, help="Ask about each one, and write those that you keep.")
@click.option("--record", is_flag=True, help="First add searches, and record the cases that lack a fresh cassette.")
@click.option("--samples", type=click.IntRange(1, 1000), metavar="N", help="With --record, samples of each case.")
@click.option("--again", is_flag=True, help="Also draft the cases that were drafted before.")
@output_options
@options.config_option
def command(write: bool, review: bool, samples: int | None, outputs: Outputs, config: Path | None, **asked: Any) -> int:
    """Show what the recordings got wrong, and propose expectations for what the user's words bear out.

    IDS are case ids, folders of them, globs, or paths under expectations/.
    """
    from memcontract.features.draft.session import Request, Session

    if samples and not asked["record"]:
        raise click.UsageError("--samples goes with --record; without it, all samples of a cassette are used.")
    if asked["record"] and not (write or review):
        raise click.UsageError("--record changes files, so it needs --write or --review.")
    if review and not (sys.stdin and sys.stdin.isatty()):
        raise click.UsageError("--review asks questions, so it needs a terminal. Use --write.")
    request = Request(
        action="review" if review else "write" if write else "show",
        samples=samples or 1,
        to_stderr=None in outputs.values(),
        **asked,
    )
    session = Session(options.open_suite(config), request)
    code = session.run()
    if outputs:
        write_outputs(session.run_record(), outputs)
    return code
