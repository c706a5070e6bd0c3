"""Judges recorded histories that lack a verdict, as after a claim is reworded. The service is not called."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.model.case import Case
from memcontract.model.conditions import Timings
from memcontract.model.config import Config
from memcontract.model.events import Listener
from memcontract.model.history import History
from . import local_judge
from .verdicts import lacks_verdicts, with_verdicts, without_other_judges

if TYPE_CHECKING:
    from .judge import Judge


class RecordedVerdicts:
    def __init__(
        self, config: Config, root: Path, timings: Timings, tell: Listener, stop: threading.Event, *, online: bool
    ) -> None:
        """A chat judge is asked only if the run is `online`."""
        self._config, self._root, self._timings, self._tell, self._stop = config, root, timings, tell, stop
        self._online = online
        self._judge: Judge | None = None
        self._unavailable: NoVerdict | None = None

    def complete(self, case: Case, histories: Sequence[History]) -> tuple[list[History], bool]:
        """The histories to go by, and whether they have new verdicts. With no judge to ask, the gaps stay."""
        standing = [without_other_judges(history, self._config, self._root) for history in histories]
        if not any(lacks_verdicts(case, history) for history in standing):
            return standing, False
        if not (self._online if self._config.chat_judge else local_judge.is_installed()):
            return standing, False
        if self._unavailable:
            raise self._unavailable
        try:
            return [with_verdicts(case, history, self._opened()) for history in standing], True
        except UsageError as error:  # the other cases can still be judged
            self._unavailable = NoVerdict(error.problems[0])
            raise self._unavailable from None

    def close(self) -> None:
        if self._judge:
            self._judge.close()

    def _opened(self) -> Judge:
        from .judge import open_judge

        if self._judge is None:
            self._judge = open_judge(self._config, self._root, None, self._timings, self._tell, self._stop)
        return self._judge
