"""The one thing that reports take from the command line rather than from a record: where the suite is."""

from __future__ import annotations

from pathlib import Path

import click


def config_option() -> Path | None:
    """`--config` of the running command. Records hold no path, since they travel between machines."""
    context = click.get_current_context(silent=True)
    given = context.params.get("config") if context else None
    return Path(given) if given else None
