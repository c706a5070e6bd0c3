"""Keeps the judge's verdicts on disk as they come, so that a draft which is run again asks nothing twice."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from memcontract import __version__
from memcontract.base.files import WriteError, state_folder
from memcontract.judges.judge import Judge
from memcontract.model.base import digest
from memcontract.model.config import Config
from memcontract.model.history import Judgement

_Pairs = Sequence[tuple[str, str]]
_Verdict = tuple[tuple[bool, ...], float | None]


class SavedVerdicts:
    """A `Judge` around another. Its file holds digests of the questions, and none of their words."""

    def __init__(self, judge: Judge, config: Config, root: Path) -> None:
        self._judge, self._config, self._root = judge, config, root

    @property
    def pin(self) -> str | None:
        return self._judge.pin

    def ask(self, pairs: _Pairs) -> list[Judgement]:
        return self._verdicts(pairs, self._judge.ask)

    def denies(self, pairs: _Pairs) -> list[Judgement]:
        return self._verdicts(pairs, self._judge.denies, "denies")

    def close(self) -> None:
        self._judge.close()

    def _verdicts(self, pairs: _Pairs, ask: Callable[[_Pairs], list[Judgement]], *kind: str) -> list[Judgement]:
        keys = {pair: digest([*pair, *kind]) for pair in pairs}
        if new := [pair for pair, key in keys.items() if key not in self._known]:
            found = {keys[pair]: (each.votes, each.score) for pair, each in zip(new, ask(new), strict=True)}
            self._known.update(found)
            with suppress(OSError, WriteError):  # in a folder that cannot be written, drafting is only slower next time
                state_folder(self._root)
                with self._file.open("a", encoding="utf-8") as out:
                    out.write("\n" + json.dumps(found))
        verdicts = ((pair, self._known[keys[pair]]) for pair in pairs)
        return [
            Judgement(claim=claim, text=text, votes=votes, score=score) for (claim, text), (votes, score) in verdicts
        ]

    @cached_property
    def _file(self) -> Path:
        chat = self._config.chat_judge
        judge = digest([__version__, chat.model_dump(mode="json") if chat else self.pin])
        return self._root / ".memcontract" / f"verdicts-{judge}.jsonl"

    @cached_property
    def _known(self) -> dict[str, _Verdict]:
        known: dict[str, _Verdict] = {}
        with suppress(OSError), self._file.open("rb") as lines:
            for line in lines:
                with suppress(ValueError, TypeError, AttributeError):  # a line that was cut short
                    known |= {key: _checked(*verdict) for key, verdict in json.loads(line).items()}
        return known


def _checked(votes: object, score: object) -> _Verdict:
    judgement = Judgement.model_validate({"claim": "", "text": "", "votes": votes, "score": score})
    return judgement.votes, judgement.score
