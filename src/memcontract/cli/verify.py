from pathlib import Path

import click

from . import options


@click.command("verify", epilog="\b\nExample:\n  memcontract verify verdict.json --target staging --max-age 1d")
@click.argument("verdict", type=click.Path(path_type=Path))
@click.option("--target", metavar="NAME", help="The target that the verdict must be about.")
@click.option("--max-age", metavar="TIME", callback=options.duration, help="Refuse an older verdict: 12h, 7d.")
@options.config_option
def command(verdict: Path, target: str | None, max_age: float | None, config: Path | None) -> int:
    """Check, offline, that VERDICT is a live `passed` of the whole suite, for the `watch` files as they are now.

    VERDICT is a file that `gate --json` wrote.
    """
    from memcontract.features.gate.verify import verify
    from memcontract.report.console import print_problems, say

    result = verify(options.open_suite(config), verdict, target, max_age)
    print_problems(result.warnings)
    print_problems(result.problems, "error")
    say(result.summary, "bold red" if result.problems else "bold green")
    return result.exit_code
