import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import click

from memcontract.base.errors import Exit, Invalid, UsageError
from memcontract.report.console import say

DEFAULT_PORT = 8765


@click.command(epilog="Example: memcontract serve --port 8765 --fault stale-after-correction")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, help="0: any free one.")
@click.option("--fault", "faults", multiple=True, metavar="NAME", help="Misbehave in this way. May be repeated.")
@click.option("--config", metavar="FILE", help="A file with the sandbox's options.")
@click.option("--api-key-env", metavar="NAME", help="Accept only the key in this environment variable.")
@click.option("--list-faults", is_flag=True, help="Print every fault and what it does.")
def command(port: int, faults: tuple[str, ...], config: str | None, api_key_env: str | None, list_faults: bool) -> Exit:
    """Serve the sandbox on 127.0.0.1, in Engram's wire format."""
    from memcontract.sandbox.config import load_settings
    from memcontract.sandbox.faults import FAULTS, describe
    from memcontract.sandbox.server import serving
    from memcontract.sandbox.settings import known_fault

    if list_faults:
        for name in FAULTS:
            say(f"{name:24}{describe(name)}")
        return Exit.OK
    api_key = os.environ.get(api_key_env, "").strip() if api_key_env else None
    if api_key == "":
        raise UsageError("the variable that --api-key-env names is not set", "Set it to the key to accept.")
    settings = load_settings({"config": config or ""}, Path())
    try:
        settings = settings.model_copy(update={"faults": (*settings.faults, *map(known_fault, faults))})
    except Invalid as error:
        raise UsageError([error.problem]) from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serving(settings, port, api_key) as server:
        click.echo(server.url)
        say(f"The sandbox is up (faults: {', '.join(settings.all_faults) or 'none'}). Ctrl-C stops it.", err=True)
        while True:
            time.sleep(3600)
    return Exit.OK
