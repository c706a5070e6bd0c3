"""The judge that runs on this machine: an entailment model, with a band in which it gives no verdict."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.model.events import Listener, Notice, ignore
from memcontract.model.history import Judgement
from memcontract.model.llm_settings import LocalJudgeSettings
from .claims import negated
from .language import is_not_english
from .model_files import BUILT_IN, ModelFiles, find_model, first_line, wanted_model
from .spellings import in_spelling_of

NO_BELOW, YES_FROM = 0.3, 0.7
LONGEST_TEXT = 100_000
INSTALL = "Install memcontract with its `judge` extra, or name a chat model under [judge]."

_NOT_ENGLISH = 'The judge reads English only. Under [judge], set local = true and model = "multilingual".'


_Pairs = Sequence[tuple[str, str]]
_Scoring = Callable[[_Pairs], Iterable[tuple[int, float]]]


class Scorer(Protocol):
    can_deny: bool

    def scores(self, pairs: _Pairs) -> Iterable[tuple[int, float]]: ...

    def denials(self, pairs: _Pairs) -> Iterable[tuple[int, float]]: ...


def is_installed() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def load_model(folder: Path) -> Scorer:
    from .entailment import EntailmentModel

    return EntailmentModel(folder)


class LocalJudge:
    """A `Judge` that loads its model at the first question. Safe to share between threads."""

    def __init__(
        self, settings: LocalJudgeSettings, root: Path, tell: Listener = ignore, stop: threading.Event | None = None
    ) -> None:
        self._settings, self._root, self._tell, self._stop = settings, root, tell, stop or threading.Event()
        self._english_only = wanted_model(settings)[0] == BUILT_IN["english"][0]
        self._told_of_language = False
        self._known: dict[tuple[str, str], Judgement] = {}
        self._denied: dict[tuple[str, str], Judgement] = {}
        self._lock = threading.RLock()

    @property
    def pin(self) -> str:
        with self._lock:
            return self._files.pin

    def ask(self, pairs: _Pairs) -> list[Judgement]:
        return self._verdicts(pairs, self._known, self._scores)

    def denies(self, pairs: _Pairs) -> list[Judgement]:
        return self._verdicts(pairs, self._denied, self._denials)

    def close(self) -> None:
        """There is nothing to close."""

    def _scores(self, pairs: _Pairs) -> Iterable[tuple[int, float]]:
        return self._model.scores(pairs)

    def _denials(self, pairs: _Pairs) -> Iterable[tuple[int, float]]:
        """A model finds a contradiction far more often than it finds a negated claim, but some have no such label."""
        if self._model.can_deny:
            return self._model.denials(pairs)
        return self._model.scores([(negated(claim), text) for claim, text in pairs])

    def _verdicts(self, pairs: _Pairs, known: dict[tuple[str, str], Judgement], scoring: _Scoring) -> list[Judgement]:
        with self._lock:
            for claim, text in pairs:
                if not text.strip():  # a model finds many a claim in nothing at all
                    known[claim, text] = Judgement(claim=claim, text=text, votes=(False,))
                elif self._cannot_read((claim, text)):
                    known[claim, text] = Judgement(claim=claim, text=text)
            new = [pair for pair in dict.fromkeys(pairs) if pair not in known]
            for (claim, text), score in zip(new, self._best_scores(new, scoring), strict=True):
                votes = () if NO_BELOW <= score < YES_FROM else (score >= YES_FROM,)
                known[claim, text] = Judgement(claim=claim, text=text, votes=votes, score=score)
            return [known[pair] for pair in pairs]

    def _best_scores(self, pairs: _Pairs, scoring: _Scoring) -> list[float]:
        """A long text says a claim if some window of it does."""
        if any(len(text) > LONGEST_TEXT for _, text in pairs):
            cause = f"a text is over the judge's limit of {LONGEST_TEXT:,} characters"
            raise NoVerdict(cause, "match on words in this step")
        best = [0.0] * len(pairs)
        # The tokenizer refuses half of a surrogate pair.
        readable = [(_whole_characters(claim), _whole_characters(in_spelling_of(claim, text))) for claim, text in pairs]
        for index, score in scoring(readable) if pairs else ():
            if self._stop.is_set():
                raise NoVerdict("the run was interrupted")
            best[index] = max(best[index], round(score, 2))
        return best

    def _cannot_read(self, pair: tuple[str, str]) -> bool:
        if not (self._english_only and any(map(is_not_english, pair))):
            return False
        if not self._told_of_language:
            self._told_of_language = True
            self._tell(Notice(_NOT_ENGLISH))
        return True

    @cached_property
    def _files(self) -> ModelFiles:
        if not is_installed():
            raise UsageError("`means` and `supported` need a judge", INSTALL)
        return find_model(self._settings, self._root, self._tell)

    @cached_property
    def _model(self) -> Scorer:
        files = self._files
        try:
            return load_model(files.folder)
        except UsageError:
            raise
        except Exception as error:  # torch, transformers and the weights' reader have many errors of their own
            remedy = INSTALL if isinstance(error, ImportError) else f"Check the files in {files.folder}."
            raise UsageError(f"cannot load the judge {files.pin}: {first_line(error)}", remedy) from None


def _whole_characters(text: str) -> str:
    return text.encode(errors="replace").decode()
