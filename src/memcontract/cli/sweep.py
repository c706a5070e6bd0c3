from collections import Counter
from pathlib import Path

import click

from memcontract.base.errors import Exit
from . import options

_STYLES = {"emptied": "green", "watched": "yellow", "in use": "dim", "left": "red"}


@click.command("sweep", epilog="\b\nExample:\n  memcontract sweep --target staging --older-than 1d")
@click.option("--target", metavar="NAME", help="Only this target's scopes.")
@click.option(
    "--older-than",
    metavar="AGE",
    callback=options.duration,
    help="Also ask the service for our users of this age (2h, 1d), which needs no ledger.",
)
@options.config_option
def command(target: str | None, older_than: float | None, config: Path | None) -> int:
    """Empty the scopes that killed, stuck or buffered runs left. Exits 3 if one could not be emptied."""
    from memcontract.features.project.sweep import sweep
    from memcontract.report.console import say

    counts: Counter[str] = Counter()
    for swept in sweep(options.open_suite(config), target, older_than):
        counts[swept.state] += 1
        say(f"{swept.state:8}{swept.scope}" + (f": {swept.detail}" if swept.detail else ""), _STYLES[swept.state])
    say(", ".join(f"{count} {state}" for state, count in counts.items()) or "Nothing to sweep.", "bold")
    return Exit.NO_VERDICT if counts["left"] else Exit.OK
