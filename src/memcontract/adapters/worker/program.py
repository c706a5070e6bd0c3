"""The worker's main program. It is run by its path, since memcontract need not be installed for its interpreter."""

import os
import sys

MARK = b"memcontract-reply "
"""Starts each line that the worker sends back."""


def main() -> None:
    # The pipes are ours alone: what the code prints goes to standard error, and what it reads is empty.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("memcontract needs Python 3.10 or later to run this code, and this is " + sys.version.split()[0])
    import importlib.util
    from pathlib import Path

    here = Path(__file__).resolve().parent
    sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != here]
    # Only this package is lent. Its folder may be a site-packages, whose libraries must not stand in for the code's.
    spec = importlib.util.spec_from_file_location("memcontract", here.parent.parent / "__init__.py")
    assert spec and spec.loader
    sys.modules["memcontract"] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    importlib.import_module("memcontract.adapters.worker.serving").Server(requests, replies).serve()


if __name__ == "__main__":
    main()
