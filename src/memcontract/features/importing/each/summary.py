"""What `import --each` tells the user at its end."""

from collections import Counter
from dataclasses import dataclass, field
from types import SimpleNamespace

from memcontract.base.commands import command_line
from memcontract.base.errors import UsageError
from memcontract.base.wording import counted
from memcontract.report.console import say
from ..broken import Broken
from ..dialogue import tally
from ..failed_search import UNSEEDED
from .corpus import Corpus

_MOST_NAMED = 50


@dataclass
class Outcome:
    folder: str
    earlier: int
    """How many cases the folder held before."""
    imported_before: bool
    """Whether it ever held any."""
    can_list: bool
    can_seed: bool
    written: int = 0
    with_secrets: int = 0
    replaced: Counter[str] = field(default_factory=Counter)
    with_terms: list[str] = field(default_factory=list)
    """The earlier cases that hold a term which is now to be redacted."""


def tell(corpus: Corpus, outcome: Outcome, options: SimpleNamespace) -> None:
    err, reader = options.dry_run, corpus.reader
    say(f"Read {counted(reader.matching, 'conversation')} ({reader.format}).", err=err)
    if omissions := reader.omissions + corpus.omissions:
        say(f"Left out: {tally(omissions)}.", "yellow", err)
    if not outcome.can_seed and omissions[UNSEEDED]:
        say("The target has no `seed` function, so what the log's searches returned gives no seeds.", "yellow", err)
    for doubt in (*reader.doubts, *corpus.notes):
        say(doubt, "yellow", err)
    _tell_unreadable(corpus, err)
    if outcome.with_terms:
        say(f"Earlier cases hold a term to redact, so remove them: {', '.join(outcome.with_terms)}", "yellow", err)
    if passed_over := +corpus.passed_over:
        say(f"Passed over: {tally(passed_over)}.", err=err)
    if outcome.written:
        _tell_written(outcome, options)
    elif options.sample and outcome.earlier >= options.sample:
        say(
            f"{outcome.folder}/ holds {counted(outcome.earlier, 'case')} already. A larger --sample adds more.", err=err
        )
    elif passed_over and outcome.imported_before:
        say("Nothing is new.", err=err)
        if {"seeds", "scopes", "list"} & set(options.without):
            folders = f"expectations/{outcome.folder} and transcripts/{outcome.folder}"
            say(f"--without changes only new cases. To write the others again, remove {folders}.", "yellow", err)
    else:
        raise UsageError("no conversation could be made a case", "The lines above say why.")


def _tell_unreadable(corpus: Corpus, err: bool) -> None:
    named = sorted(corpus.unreadable.items(), key=lambda pair: pair[1].line)
    if not named:
        return
    fate = "only the broken records are left out" if corpus.request.hints.skip_broken else "not imported"
    say(f"Could not read {counted(len(named), 'conversation')} ({fate}):", "yellow", err)
    for name, broken in named[:_MOST_NAMED]:
        say(f"  {_about(name, broken)}", "yellow", err)
    if rest := [name for name, _ in named[_MOST_NAMED:]]:
        say(f"  And also: {', '.join(rest)}", "yellow", err)


def _about(name: str, broken: Broken) -> str:
    place = f" (line {broken.line})" if broken.line and name != f"line {broken.line}" else ""
    return f"{name}{place}: {broken.cause}. {broken.remedy or ''}".strip()


def _tell_written(outcome: Outcome, options: SimpleNamespace) -> None:
    err = options.dry_run
    if options.no_redact:
        say("Nothing was redacted, and no secret is forbidden. Read the files before you commit them.", "yellow", err)
    else:
        say(f"Replaced: {tally(outcome.replaced)}." if outcome.replaced else "Found nothing to replace.", err=err)
        if not (options.names or options.names_model):
            say("Names were found by rules, which miss many that nobody introduces: --names finds more.", "yellow", err)
    if not outcome.can_list:
        say("The cases do not list, so they check only what their searches return.", "yellow", err)
    secrets = f"; {outcome.with_secrets:,} with a `never` for a secret" if outcome.with_secrets else ""
    cases = counted(outcome.written, "new case" if outcome.earlier else "case")
    say(f"{'Would write' if err else 'Wrote'} {cases} under {outcome.folder}/{secrets}.", "bold", err)
    if not err:
        target = ["--target", options.target] if options.target else []
        draft = command_line("draft", outcome.folder, *target, "--record", "--write")
        say(f"Record them, and add what the service must remember: {draft}")
