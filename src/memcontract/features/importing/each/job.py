"""The steps of `import --each`: read the conversations, choose some, redact them, and write those that are new."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import TypeVar

from memcontract.base.errors import Exit, UsageError
from memcontract.base.files import write_new
from memcontract.report import console
from memcontract.suite.load import Suite
from ..broken import Broken
from ..conversations import LogRequest, opened
from ..incident import Incident
from ..new_case import NewCase
from ..spool import Spool
from . import summary
from .case import draft_each
from .corpus import Corpus, Unit
from .imported import Digests, Imported, digests_of
from .redaction import CorpusRedactor
from .variety import Variety, rank_of, word_set

Item = TypeVar("Item")

_FOR_ONE_CASE = {
    **{name: f"--{name}" for name in ("probe", "forbidden", "pending", "live", "record", "samples")},
    "must_include": "--must-include",
    "seeds": "--seed",
    "seed_file": "--seed-file",
    "stop_before": "--stop-before",
}
_STANDINGS = {"imported": "imported before", "grown": "imported before, and has grown since"}


@dataclass(frozen=True)
class _Redacted:
    name: str
    incident: Incident
    secrets: tuple[str, ...]
    replaced: Counter[str]


def import_each(request: LogRequest, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> Exit:
    for name, option in _FOR_ONE_CASE.items():
        if getattr(options, name) not in (None, False, ()):
            remedy = "--sample N takes N conversations." if name == "samples" else "Leave one of the two out."
            raise UsageError(f"{option} is for one case, so it cannot be used with --each", remedy)
    job = _ImportEach(options, open_suite)
    with opened(request, note_broken=True) as reader:
        corpus = Corpus(reader, request, by_user=options.each == "user")
        job.run(corpus)
        summary.tell(corpus, job.outcome, options)
    return Exit.OK


class _ImportEach:
    def __init__(self, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> None:
        self._options = options
        self._new = NewCase((options.case_id or "imported").rstrip("/"), options.add_per, options.ticket, options.tags)
        self._suite = open_suite() if options.case_id or not options.dry_run else None
        self._imported = Imported(self._suite, self._new.id, _telling_options(options))
        self._redactor = CorpusRedactor(options)
        self.outcome = summary.Outcome(self._new.id, earlier=len(self._imported.cases))

    def run(self, corpus: Corpus) -> None:
        with closing(Spool[Unit]()) as units:
            keys = []
            for unit in _shown(corpus.units(), "Reading"):
                keys.append(str(len(keys)))
                units.add(keys[-1], unit)
                self._redactor.survey(unit)
            try:
                (self._take_sample if self._options.sample else self._take_all)(keys, units, corpus)
            finally:
                if not self._options.dry_run:
                    self._imported.save()

    def _take_all(self, keys: list[str], units: Spool[Unit], corpus: Corpus) -> None:
        with closing(Spool[_Redacted]()) as redacted:
            conversations: dict[str, Digests] = {}
            for key in _shown(keys, "Redacting"):
                case, digests = self._redact(units.get(key)[0])
                corpus.passed_over["the same as another"] += digests[-1] in conversations
                conversations[digests[-1]] = digests
                redacted.add(digests[-1], case)
            for digest, standing in _shown(self._imported.standings(conversations).items(), "Writing"):
                if standing == "new":
                    self._write(digest, redacted.get(digest)[0], corpus)
                else:
                    corpus.passed_over[_STANDINGS[standing]] += 1

    def _take_sample(self, keys: list[str], units: Spool[Unit], corpus: Corpus) -> None:
        """The folder is filled up to the size of the sample. Only what is chosen is redacted, which takes longest."""
        said = ((key, units.get(key)[0].incident.user_texts) for key in keys)
        variety = Variety(((rank_of(texts), key, word_set(texts)) for key, texts in said), self._earlier_words())
        left, reason = len(keys), "not in the sample"
        while self.outcome.earlier + self.outcome.written < self._options.sample:
            if not (chosen := variety.next()):
                reason = "nearly the same as a case"
                break
            left -= 1
            key, words = chosen
            case, digests = self._redact(units.get(key)[0])
            if (standing := self._imported.standings({key: digests})[key]) != "new":
                corpus.passed_over[_STANDINGS[standing]] += 1
            elif not self._write(digests[-1], case, corpus):
                continue
            variety.take(words)
        corpus.passed_over[reason] += left

    def _earlier_words(self) -> Iterator[int]:
        if self._suite:
            for case in self._suite.cases(self._imported.cases):
                messages = (message for each in case.conversations.values() for message in each.messages)
                yield word_set(message.content for message in messages if message.role == "user")

    def _redact(self, unit: Unit) -> tuple[_Redacted, Digests]:
        incident, redactor = self._redactor.redacted(
            replace(unit.incident, description=self._options.description), unit.ids
        )
        if not redactor:
            return _Redacted(unit.name, incident, (), Counter()), digests_of(incident.entries(), str)
        case = _Redacted(unit.name, incident, redactor.secrets, redactor.replaced)
        return case, digests_of(incident.entries(), redactor.without_stand_ins)

    def _write(self, digest: str, case: _Redacted, corpus: Corpus) -> bool:
        try:
            draft = draft_each(case.incident, case.secrets, replace(self._new, id=f"{self._new.id}/{digest}"))
        except UsageError as error:
            corpus.unreadable[case.name] = Broken(0, error.problems[0].cause, None)
            return False
        if self._suite and not self._options.dry_run:
            write_new(self._suite.root, draft.files)
        else:
            console.write_document("".join(f"---\n# {name}\n{text}" for name, text in draft.files.items()))
        self._imported.add(digest)
        self.outcome.written += 1
        self.outcome.with_secrets += bool(case.secrets)
        self.outcome.replaced += case.replaced
        return True


def _telling_options(options: SimpleNamespace) -> str:
    words = ["--each user" if options.each == "user" else "--each"]
    words += ["--names"] * bool(options.names or options.names_model) + ["--no-redact"] * options.no_redact
    return " ".join(words + [f"--without {role}" for role in ("assistant", "tool") if role in options.without])


def _shown(items: Iterable[Item], doing: str) -> Iterator[Item]:
    """Counts them on a terminal."""
    on_terminal = console.is_terminal(sys.stderr)
    for count, item in enumerate(items):
        if on_terminal and count % 10 == 0:
            console.show_status(f"{doing}: {count:,}")
        yield item
    if on_terminal:
        console.show_status("")
