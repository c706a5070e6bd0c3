"""Adds what models say to a history, before it is stored, so that the checks stay pure and replay stays offline."""

import threading
from collections.abc import Iterable, Iterator

from memcontract.base.errors import Location, NoVerdict, UsageError
from memcontract.base.secrets import Secrets
from memcontract.model.case import Case
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.config import Config
from memcontract.model.history import History, Judgement, StepRecord
from memcontract.model.step import Step
from .answerer import ask_answerer
from .chat import Chat
from .chat_judge import ask_judge


class ModelCalls:
    """The judge and the answerer of a live run. Safe to share between threads."""

    def __init__(self, config: Config, secrets: Secrets, timings: Timings = USUAL_TIMINGS) -> None:
        self._config, self._secrets, self._timings = config, secrets, timings
        self._chats: dict[str, Chat] = {}
        self._judgements: dict[tuple[str, str], Judgement] = {}
        self._lock = threading.Lock()

    def check(self, cases: Iterable[Case]) -> None:
        """Raise `UsageError` now, before anything is sent, if one of these cases could not be completed."""
        for case in cases:
            for action in case.actions:
                step, place = action.step, Location(case.file or case.id)
                if step.claims():
                    self._chat("judge", place)
                if step.shows == "answer":
                    self._chat("answerer", place)

    def complete(self, case: Case, history: History) -> History:
        steps = {action.key: action.step for action in case.actions}
        records = list(history.steps)
        judgements = {(judgement.claim, judgement.text): judgement for judgement in history.judgements}
        error = history.error
        try:
            for index, record in enumerate(records):
                step = steps[record.key]
                if step.shows == "answer" and record.memories is not None and record.answer is None:
                    records[index] = record = record.model_copy(update={"answer": self._answer(step, record)})
                for pair in ((claim, text) for claim in step.claims() for text in _texts(step, record)):
                    if pair not in judgements:
                        judgements[pair] = self._judge(*pair)
        except NoVerdict as failure:
            error = error or f"step {record.step}: {failure}"
        done = {"steps": tuple(records), "judgements": tuple(judgements.values()), "error": error}
        return history.model_copy(update=done)

    def close(self) -> None:
        with self._lock:
            for chat in self._chats.values():
                chat.close()

    def _answer(self, step: Step, record: StepRecord) -> str:
        instructions = self._config.answerer.instructions if self._config.answerer else None
        return ask_answerer(self._chat("answerer"), step.subject, record.memories or (), instructions)

    def _judge(self, claim: str, text: str) -> Judgement:
        """One verdict a run for each pair, so that samples differ only where the service does."""
        chat = self._chat("judge")
        assert self._config.judge
        if (claim, text) in self._judgements:
            return self._judgements[claim, text]
        return self._judgements.setdefault((claim, text), ask_judge(chat, claim, text, self._config.judge.votes))

    def _chat(self, role: str, place: Location | None = None) -> Chat:
        settings = self._config.answerer if role == "answerer" else None
        if settings is None and self._config.judge is None:
            raise UsageError(
                f"`{'means' if role == 'judge' else 'answer'}` needs a model, and the config has no [{role}] table",
                f'Add [{role}] with base_url = "http://localhost:11434/v1" (say) and model = "...".',
                place,
            )
        role, endpoint = (role, settings) if settings else ("judge", self._config.judge)
        assert endpoint
        with self._lock:
            if role not in self._chats:
                self._chats[role] = Chat(role, endpoint, self._secrets, self._timings)
            return self._chats[role]


def _texts(step: Step, record: StepRecord) -> Iterator[str]:
    """The texts that the step's assertions look at."""
    if step.shows == "answer":
        yield from [record.answer] if record.answer else []
    elif step.writes:
        yield from (operation.text for operation in record.operations or () if operation.text is not None)
    else:
        yield from (memory.text for memory in record.memories or ())
