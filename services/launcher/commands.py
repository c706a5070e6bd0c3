"""The command line of services/manage."""

import argparse
import sys

from launcher.hindsight import Hindsight, HindsightWithChat
from launcher.models import Chat, Embeddings
from launcher.postgres import Postgres
from launcher.service import Service, ServiceError, parse_port

# A service comes after those that it needs.
KINDS: tuple[type[Service], ...] = (Postgres, Embeddings, Chat, Hindsight, HindsightWithChat)
SERVICES = {kind.name: kind for kind in KINDS}


def main() -> int:
    parser = argparse.ArgumentParser(description="Run real services on 127.0.0.1, installing them on first use.")
    parser.add_argument("action", choices=["start", "stop", "restart", "install", "status", "env"])
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME[@PORT]",
        help=f"{', '.join(SERVICES)}; a port makes a further instance; stop, status and env default to all",
    )
    arguments = parser.parse_args()
    if not arguments.names and arguments.action in ("start", "restart", "install"):
        parser.error(f"name the services to {arguments.action}: {', '.join(SERVICES)}")
    try:
        if sys.platform != "linux":
            raise ServiceError("the services run on Linux only; use a container or a virtual machine")
        _act(arguments.action, [_find(name) for name in arguments.names or SERVICES])
    except (ServiceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _find(argument: str) -> Service:
    name, at, port = argument.partition("@")
    if name not in SERVICES:
        raise ServiceError(f"no service is called {name!r}; choose from {', '.join(SERVICES)}")
    return SERVICES[name](parse_port(port) if at else None)


def _act(action: str, services: list[Service]) -> None:
    if action in ("stop", "restart"):
        for service in sorted(services, key=lambda service: -KINDS.index(type(service))):
            service.stop()
    for service in services:
        if action == "install":
            service.ensure_installed()
            continue
        if action in ("start", "restart"):
            service.start()
        if action == "env":
            print(f"export MEMCONTRACT_{service.name.upper().replace('-', '_')}_URL={service.url}")
        else:
            print(f"{service.name:15}{'running' if service.pid() else 'stopped':9}{service.url}")
