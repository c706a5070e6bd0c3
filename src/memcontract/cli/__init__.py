"""The command line. A command's module is imported only when it is used, so that `--help` answers at once."""

import gc
import importlib
import os
import sys
from collections.abc import Sequence

import click

from memcontract import __version__
from memcontract.base.errors import Exit, MemcontractError
from memcontract.model.conditions import USUAL_TIMINGS, Timings

COMMANDS_BY_JOB = {
    "Start and run a suite": {
        "init": "Start a suite that passes at once.",
        "doctor": "Check that a target can be reached and used.",
        "run": "Judge each case, from cassettes or live.",
        "report": "Merge, render or compare the records of runs.",
    },
    "Find bugs and make cases": {
        "explore": "Generate cases, and find bugs that have none.",
        "import": "Turn production logs into cases.",
        "draft": "Show what recordings got wrong, and propose expectations.",
        "shrink": "Cut a failing case down to what makes it fail.",
    },
    "Block regressions": {
        "baseline": "Store pass counts for the gate to compare with.",
        "gate": "Block real regressions, and ignore noise.",
        "verify": "Check that a verdict covers the config as it is now.",
    },
    "Look after a suite": {
        "lint": "Check the suite's files without a service.",
        "mutate": "Show which faults the suite would miss.",
        "sweep": "Remove the test memories that earlier runs left.",
        "schema": "Print the JSON Schemas of suite files, for editors.",
        "serve": "Run the sandbox service on loopback.",
    },
}
_COMMANDS = [name for commands in COMMANDS_BY_JOB.values() for name in commands]
_INTERRUPTED = 130
_EPILOG = """\b
Example:
  memcontract init demo && cd demo && memcontract run

\b
Exit codes:
  0  passed
  1  a case failed, or the gate found a regression
  2  wrong usage, config or suite; nothing was sent
  3  no verdict: an error, an undeclared skip, or no pass at all"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{'import_' if cmd_name == 'import' else cmd_name}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for job, commands in COMMANDS_BY_JOB.items():
            with formatter.section(job):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in commands.items()])


@click.group(cls=_Commands, epilog=_EPILOG, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="memcontract")
def cli() -> None:
    """Find bugs in what an AI application remembers, and keep them from coming back."""


def invoke(arguments: Sequence[str] | None = None, timings: Timings = USUAL_TIMINGS) -> int:
    """Run a command, and return its exit code."""
    try:
        return int(cli.main(arguments, prog_name="memcontract", standalone_mode=False, obj=timings) or Exit.OK)
    except click.ClickException as error:
        error.show()
        return Exit.USAGE
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
        return _INTERRUPTED
    except MemcontractError as error:
        return _complain(error)
    except OSError as error:
        return _complain(MemcontractError(f"{error.filename or 'a file'} cannot be used: {error.strerror or error}"))


def _complain(error: MemcontractError) -> int:
    from memcontract.report.console import print_error

    print_error(error)
    return error.exit_code


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # In a forced C locale Python cannot name a file with an accent, and only start-up can change that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    gc.set_threshold(50_000, 20)  # a large suite is millions of objects that live to the end; scanning them is waste
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # they trace what is validated, and are slow to find
    # Where rich is installed, httpx would load it for a command line of its own.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    code = invoke()
    gc.freeze()  # or Python scans and frees them all on its way out, which takes a tenth of a replay's time
    sys.exit(code)
