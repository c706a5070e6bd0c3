"""The files that a target uses although its `watch` does not list them, such as the modules that its code imports."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from memcontract.base.files import text_digest
from .fingerprint import USED_FILE, WATCH_DIGEST_LENGTH, Fingerprint


class UsedFiles:
    def __init__(self, root: Path, watched: Collection[str], code: Callable[[], Mapping[str, str]]) -> None:
        """`code` gives the digests of the files that the target's settings lead to."""
        self._root, self._watched, self._code = root, watched, cache(code)
        self._on_disk = cache(self._digest_on_disk)
        self._noted: Fingerprint = {}

    def note(self, names: Iterable[str]) -> None:
        self._noted |= self.now([*self.named_by_settings(), *self._parts(names)])

    def named_by_settings(self) -> list[str]:
        return self._parts(self._code())

    def noted(self) -> Fingerprint:
        return dict(sorted(self._noted.copy().items()))

    def now(self, parts: Iterable[str]) -> Fingerprint:
        """The digests of the files among these parts, as they were when first asked for. One that is gone has none."""
        digests = {part: self._on_disk(part.removeprefix(USED_FILE)) for part in parts if part.startswith(USED_FILE)}
        return {part: value for part, value in digests.items() if value}

    def texts(self) -> list[str]:
        """Of these files and the watched ones, as far as they can be read."""
        texts = []
        for name in (*self._watched, *(part.removeprefix(USED_FILE) for part in self.noted())):
            with suppress(OSError, ValueError):
                texts.append((self._root / name).read_text("utf-8", "replace"))
        return texts

    def _parts(self, names: Iterable[str]) -> list[str]:
        return [USED_FILE + name for name in names if name not in self._watched]

    def _digest_on_disk(self, name: str) -> str | None:
        with suppress(OSError, ValueError):
            return text_digest(self._root / name)[:WATCH_DIGEST_LENGTH] if (self._root / name).is_file() else None
        return None
