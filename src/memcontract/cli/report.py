from pathlib import Path

import click

from memcontract.base.errors import Exit, UsageError
from . import options
from .outputs import Outputs, emit, output_options, spare_records, write_output

_EPILOG = """\b
Examples:
  memcontract report shard-1.json shard-2.json --json run.json --html run.html
  memcontract report --diff main"""


@click.command("report", epilog=_EPILOG)
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--diff", is_flag=True, help="Say what the service does differently in NEW than in OLD.")
@output_options
@options.config_option
def command(files: tuple[str, ...], diff: bool, outputs: Outputs, config: Path | None) -> Exit:
    """Merge and render run records, and exit as their run did.

    The shards of one target are merged; several targets are set side by side.

    With --diff, FILES are OLD and NEW: each a run record, a cassette, a folder of cassettes, a git revision or
    REVISION:PATH. Without NEW, a revision is compared with the working tree.
    """
    if diff:
        return _diff(files, outputs, config)
    from memcontract.engine.merge import by_target
    from memcontract.engine.records import read_record

    spare_records(files, outputs)
    return emit(by_target([read_record(Path(file)) for file in files]), outputs)


def _diff(files: tuple[str, ...], outputs: Outputs, config: Path | None) -> Exit:
    from memcontract.features.compare.compare import compare
    from memcontract.features.compare.output import diff_lines, diff_markdown
    from memcontract.report.console import print_lines
    from memcontract.report.progress import progress

    if len(files) > 2:
        raise UsageError(f"--diff compares two recordings, not {len(files)}", "Name OLD and NEW.")
    if others := [name for name in outputs if name != "markdown"]:
        raise UsageError(f"--diff cannot write --{others[0]}", "Use --markdown.")
    spare_records(files, outputs)
    with progress() as listener:
        found = compare(files[0], files[1] if len(files) > 1 else None, config, listener)
    for path in outputs.values():
        write_output(path, diff_markdown(found))
    print_lines(diff_lines(found), err=None in outputs.values())
    return Exit.OK
