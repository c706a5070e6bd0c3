"""What every judge can do, and which one a config names."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from memcontract.base.secrets import Secrets
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.config import Config
from memcontract.model.events import Listener, ignore
from memcontract.model.history import Judgement
from memcontract.model.llm_settings import JudgeSettings, LocalJudgeSettings
from .chat import Chat
from .chat_judge import ChatJudge
from .local_judge import LocalJudge


class Judge(Protocol):
    """Safe to share between threads. It remembers its verdicts, so asking twice costs nothing."""

    @property
    def pin(self) -> str | None:
        """A local model as name@revision, which this may have to download. None for a chat judge."""

    def ask(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """For each (claim, text), whether the text says the claim. Many pairs in one call are judged faster.

        An `unsure` verdict does not hold, and is no denial either. Raises `NoVerdict` if the judge fails, and
        `UsageError` if its model cannot be had.
        """

    def denies(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """Like `ask`, for whether the text contradicts the claim. No check rests on it, so no cassette keeps it."""

    def close(self) -> None: ...


def open_judge(
    config: Config,
    root: Path,
    secrets: Secrets | None = None,
    timings: Timings = USUAL_TIMINGS,
    tell: Listener = ignore,
    stop: threading.Event | None = None,
) -> Judge:
    """The config's judge, or else the default local one. Nothing is loaded or sent before the first question."""
    if isinstance(settings := config.judge, JudgeSettings):
        return ChatJudge(Chat("judge", settings, secrets or Secrets(), timings), settings.votes)
    return LocalJudge(settings or LocalJudgeSettings(), root, tell, stop)
