from contextlib import ExitStack
from pathlib import Path

import click

from memcontract.base.errors import Exit
from . import options

_STYLES = {"ok": "green", "warning": "yellow", "skipped": "dim", "failed": "red", "error": "red"}


@click.command("doctor", epilog="\b\nExample:\n  memcontract doctor --target staging")
@options.target_option
@click.option("--conformance", is_flag=True, help="Also run the conformance kit, which seeds 250 memories.")
@options.config_option
def command(target: str | None, conformance: bool, config: Path | None) -> int:
    """Check a target's address and key, one round trip and cleanup, and list the cases that it would skip.

    It writes to the live service, as a throwaway user. Exits 1 if the service did the wrong thing, and 3 if a check
    could not be made.
    """
    from memcontract.base.wording import counted
    from memcontract.engine.connection import open_target
    from memcontract.engine.interrupts import stop_request
    from memcontract.engine.sources import cassette_store
    from memcontract.features.doctor.doctor import abilities, case_skips, examine
    from memcontract.replay.clock import Interrupted
    from memcontract.report.console import print_lines, say

    suite = options.open_suite(config)
    states = set()
    with stop_request() as stop, ExitStack() as resources:
        service, recorder = open_target(suite, cassette_store(suite, target), "live", resources)
        say(f"Target {service.name} (adapter {service.target.adapter})", "bold")
        try:
            for check in examine(service, stop, conformance=conformance, recorder=recorder):
                states.add(check.state)
                rest, *traceback = f"{check.name:{21 if conformance else 12}}{check.detail}".rstrip().split("\n")
                print_lines([((f"  {check.state:9}", _STYLES[check.state]), (rest, None))])
                print_lines([((f"{'':11}{text}", "dim"),) for text in traceback])
        except Interrupted:
            raise click.Abort from None
        able, cases = abilities(service), [*case_skips(suite, service)]
    say()
    say("Has:   " + (", ".join(name for name in able if able[name]) or "add and search alone"))
    say("Lacks: " + (", ".join(name for name in able if not able[name]) or "nothing"))
    say()
    left_out = [case for case in cases if case.state != "ok"]
    say(f"{len(cases) - len(left_out)} of {counted(len(cases), 'case')} would run.", "bold")
    for case in left_out:
        say(f"  {case.name}: {case.detail}", _STYLES[case.state])
    return Exit.FAILED if "failed" in states else Exit.NO_VERDICT if "error" in states else Exit.OK
