from pathlib import Path

import click

from memcontract.base.errors import Exit
from . import options


@click.command("lint", epilog="\b\nExample:\n  memcontract lint --strict")
@click.option("--target", metavar="NAME", help="Check only this target's cassettes.")
@click.option("--strict", is_flag=True, help="Exit 1 if there is a warning.")
@options.config_option
def command(target: str | None, strict: bool, config: Path | None) -> int:
    """Validate the suite. Warn of orphans, stale cassettes, secrets, and cases that cannot fail."""
    from memcontract.base.wording import counted
    from memcontract.features.project.lint import lint
    from memcontract.report.console import print_problems, say

    found = lint(options.open_suite(config), target)
    print_problems(found.errors, "error")
    if found.errors and found.warnings:
        say(err=True)
    print_problems(found.warnings)
    counts = f"{counted(len(found.errors), 'error')}, {counted(len(found.warnings), 'warning')}"
    say(f"{counted(found.cases, 'case')}: {counts}", "red" if found.errors else "yellow" if found.warnings else "green")
    if found.errors:
        return Exit.USAGE
    return Exit.FAILED if strict and found.warnings else Exit.OK
