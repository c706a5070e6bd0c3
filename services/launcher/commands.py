"""The command line of services/manage."""

import argparse
import shlex
import sys

from launcher.hindsight import Hindsight, HindsightWithChat
from launcher.libraries import Agno, CrewAi, GoogleAdk, Graphiti, McpMemory
from launcher.models import Chat, Embeddings, ScriptedChat
from launcher.postgres import Postgres
from launcher.service import Installation, Service, ServiceError, parse_port

# A service comes after those that it needs.
KINDS: tuple[type[Service], ...] = (Postgres, Embeddings, Chat, ScriptedChat, Hindsight, HindsightWithChat)
SERVICES = {kind.name: kind for kind in KINDS}
LIBRARIES = {kind.name: kind for kind in (McpMemory, Graphiti, Agno, GoogleAdk, CrewAi)}
NAMES = ", ".join([*SERVICES, *LIBRARIES])


def main() -> int:
    parser = argparse.ArgumentParser(description="Run real services on 127.0.0.1, installing them on first use.")
    parser.add_argument("action", choices=["start", "stop", "restart", "install", "status", "env"])
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME[@PORT]",
        help=f"{NAMES}; a port makes a further instance; stop, status and env default to all",
    )
    arguments = parser.parse_args()
    if not arguments.names and arguments.action in ("start", "restart", "install"):
        parser.error(f"name the services to {arguments.action}: {NAMES}")
    try:
        if sys.platform != "linux":
            raise ServiceError("the services run on Linux only; use a container or a virtual machine")
        _act(arguments.action, [_find(name) for name in arguments.names or [*SERVICES, *LIBRARIES]])
    except (ServiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _find(argument: str) -> Installation:
    if argument in LIBRARIES:
        return LIBRARIES[argument]()
    name, at, port = argument.partition("@")
    if name not in SERVICES:
        raise ServiceError(f"no service is called {name!r}; choose from {NAMES}")
    return SERVICES[name](parse_port(port) if at else None)


def _act(action: str, chosen: list[Installation]) -> None:
    if action in ("stop", "restart"):
        services = [each for each in chosen if isinstance(each, Service)]
        for service in sorted(services, key=lambda service: -KINDS.index(type(service))):
            service.stop()
    for each in chosen:
        if action in ("start", "restart") and isinstance(each, Service):
            each.start()
        elif action in ("install", "start", "restart"):
            each.ensure_installed()
        name, value = each.variable()
        if action == "env":
            print(f"export MEMCONTRACT_{name.upper().replace('-', '_')}={shlex.quote(value)}")
        elif action != "install" and isinstance(each, Service):
            print(f"{each.name:15}{'running' if each.pid() else 'stopped':10}{value}")
        elif action not in ("install", "stop"):
            print(f"{each.name:15}{'installed' if each.is_installed() else 'absent':10}{value}")
