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
from memcontract.checks.text import find_word
from memcontract.report import console
from memcontract.suite.load import Suite
from ..broken import Broken
from ..conversations import LogRequest, opened
from ..incident import Incident
from ..new_case import NewCase
from ..safety import redaction_for
from ..spool import Spool
from . import summary
from .case import draft_each
from .corpus import Corpus, Unit
from .earlier_cases import EarlierCase, earlier_cases, is_redacted_already
from .imported import Digests, Imported, Standing, digests_of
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
_NEAR_COPY = "nearly the same as a case"
_STANDINGS = {"imported": "imported before", "grown": "imported before, and has grown since"}


@dataclass(frozen=True)
class _Redacted:
    name: str
    incident: Incident
    digests: Digests
    secrets: tuple[str, ...]
    replaced: Counter[str]


def import_each(request: LogRequest, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> Exit:
    for name, option in _FOR_ONE_CASE.items():
        if getattr(options, name) not in (None, False, ()):
            remedy = "--sample N takes N conversations." if name == "samples" else "Leave one of the two out."
            raise UsageError(f"{option} is for one case, so it cannot be used with --each", remedy)
    job = _ImportEach(options, open_suite)
    if not job.outcome.can_seed:  # a seed would make the target skip its case
        request = replace(request, without=(*request.without, "seeds"))
    with opened(request, for_each=True) as reader:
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
        self._earlier = list(earlier_cases(self._suite, self._imported.cases)) if self._suite else []
        self._redaction = redaction_for(options)
        self._redactor = CorpusRedactor(self._redaction) if self._redaction else None
        self.outcome = summary.Outcome(
            self._new.id,
            len(self._imported.cases),
            self._imported.any,
            can_list="list" not in options.without and _may_offer("list", self._suite, options.target),
            can_seed=_may_offer("seed", self._suite, options.target),
        )

    def run(self, corpus: Corpus) -> None:
        with closing(Spool[Unit]()) as units:
            keys: list[str] = []
            for unit in _shown(corpus.units(), "Reading"):
                keys.append(str(len(keys)))
                units.add(keys[-1], unit)
                if self._redactor:
                    self._redactor.survey(unit.incident)
            self.outcome.with_terms = [case.id for case in self._earlier if self._holds_a_term(case)]
            try:
                (self._take_sample if self._options.sample else self._take_all)(keys, units, corpus)
            finally:
                if not self._options.dry_run:
                    self._imported.save()

    def _take_all(self, keys: list[str], units: Spool[Unit], corpus: Corpus) -> None:
        with closing(Spool[_Redacted]()) as redacted:
            conversations: dict[str, Digests] = {}
            named = set()
            for key in _shown(keys, "Redacting"):
                [unit] = units.get(key)
                case = self._redact(unit)
                corpus.passed_over["the same as another, once redacted"] += case.digests.case in conversations
                conversations[case.digests.case] = case.digests
                named |= {case.digests.case} if unit.named else set()
                redacted.add(case.digests.case, case)
            # Requests that repeat their history are joined only where the log has them in order.
            for start in {digest for each in conversations.values() for digest in each.starts - {each.case}} - named:
                corpus.passed_over["only the start of another"] += bool(conversations.pop(start, None))
            for digest, standing in _shown(self._imported.standings(conversations.values()).items(), "Writing"):
                self._write_if_new(redacted.get(digest)[0], standing, corpus)

    def _take_sample(self, keys: list[str], units: Spool[Unit], corpus: Corpus) -> None:
        """The folder is filled up to the size of the sample. Only what is chosen is redacted, which takes longest."""
        said = ((key, units.get(key)[0].incident.user_texts) for key in keys)
        earlier = (word_set(case.user_texts) for case in self._earlier)
        variety = Variety(((rank_of(texts), key, word_set(texts)) for key, texts in said), earlier)
        left, reason = len(keys), "not in the sample"
        while self.outcome.earlier + self.outcome.written < self._options.sample:
            if not (chosen := variety.next()):
                reason = _NEAR_COPY
                break
            left -= 1
            key, words = chosen
            case = self._redact(units.get(key)[0])
            [standing] = self._imported.standings([case.digests]).values()
            # Conversations that differ in names and secrets are closer once those are replaced.
            written = word_set(case.incident.user_texts)
            if standing == "new" and variety.has_near_copy(written):
                corpus.passed_over[_NEAR_COPY] += 1
                continue
            self._write_if_new(case, standing, corpus)
            variety.take(written)
            variety.take(words)
        corpus.passed_over[reason] += left

    def _holds_a_term(self, case: EarlierCase) -> bool:
        text = "\n".join(case.user_texts)
        terms = self._redaction.terms_in(text) if self._redaction else {}
        return any(find_word(text, term) for term in terms)

    def _redact(self, unit: Unit) -> _Redacted:
        if not self._redactor:
            incident = replace(unit.incident, description=self._options.description)
            return _Redacted(unit.name, incident, digests_of(incident.sessions, str), (), Counter())
        incident, redactor = self._redactor.redacted(unit, self._options.description)
        digests = digests_of(incident.sessions, redactor.without_stand_ins)
        return _Redacted(unit.name, incident, digests, redactor.secrets, redactor.replaced)

    def _write_if_new(self, case: _Redacted, standing: Standing, corpus: Corpus) -> None:
        if standing == "new" and is_redacted_already(case.incident, self._earlier):
            standing = "imported"
        if standing != "new":
            corpus.passed_over[_STANDINGS[standing]] += 1
            return
        new = replace(self._new, id=f"{self._new.id}/{case.digests.case}")
        # A seed is stored as it is, so one with a secret would fail the case on any service.
        seeds = tuple(seed for seed in case.incident.seeds if not any(secret in seed for secret in case.secrets))
        corpus.omissions["returned memory that holds a secret"] += len(case.incident.seeds) - len(seeds)
        try:
            draft = draft_each(replace(case.incident, seeds=seeds), case.secrets, new, can_list=self.outcome.can_list)
        except UsageError as error:
            corpus.unreadable[case.name] = Broken(0, error.problems[0].cause, None)
            return
        if self._suite and not self._options.dry_run:
            write_new(self._suite.root, draft.files)
        else:
            console.write_document("".join(f"---\n# {name}\n{text}" for name, text in draft.files.items()))
        self._imported.add(case.digests)
        self.outcome.written += 1
        self.outcome.with_secrets += bool(case.secrets)
        self.outcome.replaced += case.replaced


def _may_offer(function: str, suite: Suite | None, target: str | None) -> bool:
    """No service is asked, so only a target of the user's own functions is known to lack one."""
    if not suite or not suite.config.targets:
        return True
    targets = [suite.target(target)[1]] if target else suite.config.targets.values()
    return any(each.adapter != "python" or function in each.options for each in targets)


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
