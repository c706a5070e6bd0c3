from pathlib import Path
from typing import Any

import click

from . import options
from .outputs import checked_outputs, write_output


def _share(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:
        raise click.BadParameter("write a share between 0 and 1, such as 0.8.")
    return value


@click.command("mutate", epilog="\b\nExample:\n  memcontract mutate --target staging --min-score 0.8")
@options.selection_options
@options.target_option
@click.option("--from", "record_file", type=click.Path(path_type=Path), metavar="FILE", help="Use this run record.")
@click.option("--live", is_flag=True, help="Call the service once, in place of the cassettes.")
@click.option("--pack", is_flag=True, help="Score the starter pack's cases in place of the suite's.")
@click.option("--fault", "faults", multiple=True, metavar="NAME", help="Only this fault; may be repeated.")
@click.option("--min-score", type=float, callback=_share, metavar="SHARE", help="Exit 1 below this score (0 to 1).")
@click.option("--json", "json_file", metavar="FILE", help="Write the result; - is standard output.")
@options.config_option
def command(pack: bool, json_file: str | None, config: Path | None, **asked: Any) -> int:
    """Inject faults into the recorded histories, offline, and name those that the suite would miss."""
    from memcontract.features.mutate.mutate import mutate
    from memcontract.features.mutate.output import print_mutation
    from memcontract.report.progress import progress

    if asked["live"] and asked["record_file"]:
        raise click.UsageError("--live and --from cannot be used together.")
    outputs = checked_outputs({"json": json_file})
    with progress() as listener:
        report = mutate(options.open_suite(config, pack=pack), listener=listener, **asked)
    print_mutation(report, err=None in outputs.values())
    for path in outputs.values():
        write_output(path, report.model_dump_json(indent=2) + "\n")
    return report.exit_code
