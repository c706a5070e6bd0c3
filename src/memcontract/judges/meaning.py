"""Adds what models say to a history, before it is stored, so that the checks stay pure and replay stays offline."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from memcontract.base.errors import Location, NoVerdict, UsageError
from memcontract.base.secrets import Secrets
from memcontract.model.case import Case
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.config import Config
from memcontract.model.events import Listener, ignore
from memcontract.model.history import History, StepRecord
from memcontract.model.llm_settings import JudgeSettings
from memcontract.model.step import Step
from .answerer import ask_answerer
from .chat import Chat

if TYPE_CHECKING:  # the judges are slow to import, and most live runs need none
    from .judge import Judge


class ModelCalls:
    """The judge and the answerer of a live run. Safe to share between threads."""

    def __init__(
        self,
        config: Config,
        secrets: Secrets,
        timings: Timings = USUAL_TIMINGS,
        root: Path = Path(),
        tell: Listener = ignore,
        stop: threading.Event | None = None,
    ) -> None:
        self._config, self._secrets, self._timings = config, secrets, timings
        self._local = root, tell, stop
        self._open_judge: Judge | None = None
        self._open_answerer: Chat | None = None
        self._lock = threading.Lock()

    def check(self, cases: Iterable[Case]) -> None:
        """Raise `UsageError` now, before anything is sent, if one of these cases could not be completed."""
        for case in cases:
            place = Location(case.file or case.id)
            if case.asks_model:
                self._answerer(place)
            for step in (action.step for action in case.actions if action.step.needs_judge):
                from . import local_judge

                if not isinstance(self._config.judge, JudgeSettings) and not local_judge.is_installed():
                    key = "means" if step.claims() else "supported"
                    raise UsageError(f"`{key}` needs a model", local_judge.INSTALL, place)
                _ = self._judge().pin  # a local model is downloaded to tell it

    def complete(self, case: Case, history: History) -> History:
        steps = {action.key: action.step for action in case.actions}
        records = list(history.steps)
        try:
            for index, record in enumerate(records):
                if steps[record.key].shows == "answer" and record.memories is not None and record.answer is None:
                    records[index] = record.model_copy(update={"answer": self._answer(steps[record.key], record)})
        except NoVerdict as failure:
            history = history.model_copy(update={"error": history.error or f"step {record.step}: {failure}"})
        history = history.model_copy(update={"steps": tuple(records)})
        if not any(step.needs_judge for step in steps.values()):
            return history
        from .verdicts import with_verdicts

        try:
            return with_verdicts(case, history, self._judge())
        except NoVerdict as failure:
            return history.model_copy(update={"error": history.error or str(failure)})

    def close(self) -> None:
        with self._lock:
            if self._open_judge:
                self._open_judge.close()
            if self._open_answerer:
                self._open_answerer.close()

    def _answer(self, step: Step, record: StepRecord) -> str:
        instructions = self._config.answerer.instructions if self._config.answerer else None
        return ask_answerer(self._answerer(), step.subject, record.memories or (), instructions)

    def _judge(self) -> Judge:
        """One for the whole run, so that samples differ only where the service does."""
        from .judge import open_judge

        root, tell, stop = self._local
        with self._lock:
            if self._open_judge is None:
                self._open_judge = open_judge(self._config, root, self._secrets, self._timings, tell, stop)
            return self._open_judge

    def _answerer(self, place: Location | None = None) -> Chat:
        settings = self._config.answerer or self._config.chat_judge
        if settings is None:
            raise UsageError(
                "`answer` needs a model, and the config has no [answerer] table",
                'Add [answerer] with base_url = "http://localhost:11434/v1" (say) and model = "...".',
                place,
            )
        with self._lock:
            if self._open_answerer is None:
                role = "answerer" if self._config.answerer else "judge"
                self._open_answerer = Chat(role, settings, self._secrets, self._timings)
            return self._open_answerer
