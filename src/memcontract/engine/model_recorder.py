"""Stands between a target's code and its models for a whole run, and gives each sample its own calls."""

import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache, partial

from memcontract.base.errors import Problem, UsageError
from memcontract.base.secrets import Secrets
from memcontract.cassettes.models.answering import Reply, Request, SampleCalls
from memcontract.cassettes.models.format import Call
from memcontract.cassettes.models.lookup import RecordedCalls
from memcontract.cassettes.models.server import ModelServer
from memcontract.cassettes.models.store import SampleRecording, kept
from memcontract.cassettes.models.unchanged import same_calls
from memcontract.cassettes.models.varying import Masker
from memcontract.cassettes.store import CassetteStore
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.results import Mode, ModelUsage

_DUMMY_KEY = "memcontract-rerun-has-no-key"
_TURNED_AWAY = "a model call came without the path of the address under `models`. The code must use that address whole"
_USUAL_KEYS = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY")


class ModelRecorder:
    def __init__(self, cassettes: CassetteStore, mode: Mode) -> None:
        self._store, self._mode, self._target = cassettes.recordings, mode, cassettes.target
        self._masker, self._secrets = Masker(self._target.varying), Secrets()
        self._scrub = partial(self._secrets.hider().in_data, only_credentials=True)
        real = {name: None if mode == "rerun" else self._real_address(name) for name in self._target.models}
        self._playing: list[SampleCalls] = []
        # A request does not say whose it is, so samples whose calls are stored or replayed take turns.
        self._turn = nullcontext() if mode == "live" else threading.Lock()
        self._lock, self._usage = threading.Lock(), ModelUsage()
        self._under_way: list[tuple[Request, list[SampleCalls]]] = []
        """In a live run: the requests that wait for the model, each with the samples that may have sent it."""
        self._retried: set[int] = set()
        """Those of them that the code has sent again, with success."""
        self.was_asked = False
        """Whether any request came, even one that failed."""
        self._reuses = mode in ("rerun", "record-stale")
        self._on_start = SampleCalls([self._index(self._of_all_starts)] * self._reuses, "", self._scrub)
        self._server = ModelServer(real, self._answer, self._secrets, self._target.run_timeout)

    def _real_address(self, variable: str) -> str:
        address: str = self._secrets.expand(self._target.models[variable], variable)
        if not re.match(r"https?://[^/?#\s]+[^?#\s]*$", address):
            remedy = "Write it like https://api.openai.com/v1, with no query."
            raise UsageError([Problem(f"`{variable}` is not given a web address", remedy, key=("models", variable))])
        return address

    @property
    def environment(self) -> dict[str, str]:
        """What the worker is told. In a rerun a real key is withheld, so that no call can be paid for by mistake."""
        direct = ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), "127.0.0.1"]))
        variables = self._server.addresses | {"NO_PROXY": direct, "no_proxy": direct}
        if self._mode != "rerun":
            return variables
        recorded = [name for recording in self._store.all_but(None) for name in recording.key_variables]
        return dict.fromkeys([*_USUAL_KEYS, *recorded], _DUMMY_KEY) | variables

    @property
    def secrets(self) -> Secrets:
        """The run's own, so that a key that is seen here is hidden everywhere."""
        return self._secrets

    @property
    def usage(self) -> ModelUsage:
        return self._usage + self._on_start.usage

    def close(self) -> None:
        self._server.close()

    @contextmanager
    def sample(self, case: Case, index: int) -> Iterator[SampleCalls]:
        calls = SampleCalls(self._recorded(case.id, index), _said(case, self._target), self._scrub)
        calls.problems |= self._on_start.problems
        with self._turn:
            self._playing.append(calls)
            try:
                yield calls
            finally:
                self._playing.remove(calls)
                self._count(calls)

    def start_over(self, calls: SampleCalls, case: Case, index: int) -> None:
        """The sample is played again, and gets the same replies in the same order."""
        calls.recorded = self._recorded(case.id, index)

    def problems(self, calls: SampleCalls) -> list[str]:
        """Why the sample's code did not get every answer that it asked for."""
        with self._lock:
            theirs = (each for each, playing in self._under_way if calls in playing and id(each) not in self._retried)
            given_up = [request.given_up for request in theirs if not request.is_awaited()]
        return [*calls.problems.copy().values(), *given_up, *[_TURNED_AWAY] * bool(self._server.turned_away)]

    def recording(self, calls: SampleCalls, case: Case, index: int) -> SampleRecording:
        """What was recorded before stands wherever this run differs from it only in ids and times."""
        old = kept(self._store.usable(case.id) if self._mode != "live" else None, index)
        new, usage, on_start = [*calls.calls], calls.usage, [*self._on_start.calls]
        if self._mode == "record" and old.calls and same_calls(old.calls, new, self._masker, calls.said):
            recorded, usage = RecordedCalls(old.calls, self._masker), old.usage
            found = (recorded.find(c.variable, c.path, c.request, calls.said, c.at) for c in new if c.vector)
            new = [*(call for call in old.calls if not call.vector), *(pair[0] for pair in found if pair)]
        if on_start and same_calls(old.on_start, on_start, self._masker, ""):
            on_start = [*old.on_start]
        return SampleRecording(new, usage, on_start, sorted(self._server.key_variables))

    def usage_alone(self, calls: SampleCalls) -> SampleRecording:
        """For a sample whose calls must not be stored."""
        return SampleRecording((), calls.usage)

    def _recorded(self, case_id: str, index: int) -> list[Callable[[], RecordedCalls]]:
        """Where a sample's replies may come from. In a rerun that includes the other cases, since code with a cache
        asks only in whichever case comes first."""
        own = self._store.usable(case_id) if self._reuses else None
        calls = [*(own.samples[index] if index < len(own.samples) else ()), *own.embeddings] if own else []

        def of_other_cases() -> list[Call]:
            others = self._store.all_but(case_id)
            asked = [call for each in others for sample in (*each.samples, each.embeddings) for call in sample]
            return [*asked, *self._of_all_starts()]

        return [self._index(lambda: calls), *[self._index(of_other_cases)] * (self._mode == "rerun")]

    def _of_all_starts(self) -> list[Call]:
        return [call for recording in self._store.all_but(None) for call in recording.on_start]

    def _index(self, calls: Callable[[], Sequence[Call]]) -> Callable[[], RecordedCalls]:
        return cache(lambda: RecordedCalls(calls(), self._masker))

    def _answer(self, request: Request) -> Reply:
        playing, self.was_asked = [*self._playing], True
        if self._mode != "live":
            return (playing[0] if playing else self._on_start).answer(request)
        # Any of the samples that play side by side may have sent it, so an outage voids them all.
        alone = SampleCalls([], "", self._scrub)
        with self._lock:
            self._under_way.append((request, playing))
        reply = alone.answer(request)
        with self._lock:
            self._under_way.remove((request, playing))
            self._usage += alone.usage
            for calls in playing:
                if not alone.problems:
                    # Another sample may send the very same request, which makes up for nothing.
                    is_retry = len(playing) == 1 or not request.is_first_try
                    calls.forget_problems(request, earlier_tries=is_retry)
                    self._retried.update(
                        id(each) for each, _ in self._under_way if is_retry and each.data == request.data
                    )
                elif id(request) not in self._retried:
                    calls.problems |= alone.problems
            self._retried.discard(id(request))
        return reply

    def _count(self, calls: SampleCalls) -> None:
        with self._lock:
            self._usage += calls.usage


def _said(case: Case, target: Target) -> str:
    messages = [message.content for talk in case.conversations.values() for message in talk.messages]
    seeds = [seed.text or "" for action in case.actions for seed in action.step.seeds]
    seeds += [seed.text or "" for seed in target.background]
    return "\n".join([*messages, *seeds, *(action.step.subject for action in case.actions)])
