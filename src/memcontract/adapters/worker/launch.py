"""How a target's worker is started."""

import os
import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from memcontract.base.errors import Problem, UsageError
from memcontract.base.secrets import Secrets, map_text
from memcontract.model.config import Target


@dataclass(frozen=True)
class Checkout:
    """A copy of the user's repository, such as another revision of it, whose code must run in place of theirs."""

    copy: Path
    original: Path

    def original_of(self, path: Path) -> Path:
        return self.original / path.relative_to(self.copy)


@dataclass(frozen=True)
class Launch:
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Variables that the worker has beside ours, or in their place."""
    checkout: Checkout | None = None
    secrets: Secrets | None = None
    """Those that are known already, to which the target's own are added."""

    def with_models(self, target: Target, secrets: Secrets) -> Self:
        """Where no recorder stands in for a model, the code gets its real address."""
        real = {name: address for name, address in target.models.items() if name not in self.environment}
        return replace(self, environment={**secrets.expand(real), **self.environment})

    def fill_in(self, options: Mapping[str, Any]) -> Any:
        """Options with these variables filled in, so that `${OPENAI_BASE_URL}` means the same there as in the code."""
        variable = re.compile(r"\$\{(\w+)(?::-[^}]*)?\}")
        return map_text(options, lambda text: variable.sub(lambda m: self.environment.get(m[1], m[0]), text))

    def interpreter(self, python: str | None, root: Path) -> str:
        """A link is not followed, since a virtual environment is known by the place of its link to Python."""
        if python is None:
            return sys.executable
        # A virtual environment is seldom committed, so a checkout borrows the original's.
        folder = self.checkout.original_of(root) if self.checkout else root
        path = folder / os.path.expanduser(python)  # noqa: PTH111
        places = [path, path / "bin" / "python", path / "Scripts" / "python.exe"]
        if found := next((str(place.absolute()) for place in places if place.is_file()), None) or shutil.which(python):
            return found
        remedy = "Name an interpreter or a virtual environment, from the config's folder."
        raise UsageError([Problem(f"there is no interpreter `{python}`", remedy, key=("python",))])
