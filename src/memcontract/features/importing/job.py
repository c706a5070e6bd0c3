"""The steps of `import`, in order: read the log, ask what was wrong, redact, try the case, and write it."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit, UsageError
from memcontract.base.files import MB, write_new
from memcontract.base.wording import counted
from memcontract.model.results import Mode, RunRecord
from memcontract.report import console
from memcontract.report.console import say
from memcontract.report.progress import progress
from memcontract.report.terminal import failure_text
from memcontract.suite.load import Suite
from . import dialogue
from . import new_case as cases
from .conversations import LogRequest, list_conversations, read_log
from .each.job import import_each
from .failed_search import from_log
from .incident import Complaint, Incident
from .index import Filter
from .locomo import is_locomo
from .locomo_cases import import_locomo
from .memories import read_memories
from .reader import Hints
from .safety import redacted, redaction_for
from .source import LOG_LIMIT

_SLOW_TO_SEARCH = 100 * MB
_FOR_LOCOMO = ("case_id", "config", "add_per")


def import_log(log: Path, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> Exit:
    """`options` are the command's. The suite is opened only where it is needed, since a log can be read without one."""
    path = None if str(log) == "-" else log
    if not path and console.is_terminal(sys.stdin):
        say("Paste the log, and end it with Ctrl-D on a line of its own.", err=True)
    if path and path.is_file() and _SLOW_TO_SEARCH < (size := path.stat().st_size) <= LOG_LIMIT:
        say(f"Searching {size // MB:,} MB. A gigabyte takes a few minutes.", err=True)
    if options.list_only:
        console.print_lines(list_conversations(_request(path, options)).lines())
        return Exit.OK
    if not options.case_id and not options.dry_run:
        raise UsageError("the new case needs an id", "Pass --id, or look at the log first with --list or --dry-run.")
    if options.each:
        return import_each(_request(path, options), options, open_suite)
    if options.sample:
        raise UsageError("--sample chooses among the cases of --each", "Add --each, or did you mean --samples?")
    if path and is_locomo(path):
        return _import_locomo(path, options, open_suite)
    return _Import(path, options, open_suite).run()


def _request(path: Path | None, options: SimpleNamespace) -> LogRequest:
    wanted = Filter(options.ids, options.users, options.since, options.until, options.containing)
    hints = Hints(options.roles, options.fields, options.dates, options.skip_broken)
    return LogRequest(path, wanted, hints, options.encoding, options.take_all, options.without, options.stop_before)


def _import_locomo(path: Path, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> Exit:
    if any(value not in (None, False, (), {}) for name, value in vars(options).items() if name not in _FOR_LOCOMO):
        raise UsageError("a LoCoMo file brings its own questions, and is not redacted", "Give it only --id.")
    root = open_suite().root
    notes: list[str] = []
    for file in import_locomo(root, path, options.case_id, notes=notes):
        say(f"Wrote {file.relative_to(root).as_posix()}.")
    for note in notes:
        say(note, "yellow")
    return Exit.OK


class _Import:
    def __init__(self, path: Path | None, options: SimpleNamespace, open_suite: Callable[[], Suite]) -> None:
        if options.dry_run and options.record:
            raise UsageError("--dry-run writes nothing, so it cannot --record", "Use --live.")
        self._path, self._options, self._suite = path, options, cache(open_suite)
        self._err: bool = options.dry_run  # standard output is then the files alone
        self._live = options.live or options.record
        pending = None if options.pending is None else options.pending.strip() or options.ticket or "not fixed yet"
        self._new = cases.NewCase(options.case_id or "incident", options.add_per, options.ticket, options.tags, pending)
        if self._live:
            self._suite().target(options.target)
        if not options.dry_run:
            cases.check_unused(self._suite(), self._new.id)
        redaction = redaction_for(options)
        self._redactor = redaction.redactor() if redaction else None

    def run(self) -> Exit:
        incident = self._read()
        if not incident.complaint.phrases:
            incident = self._with_complaint(incident)
        incident = self._safe(incident)
        dialogue.tell_what_was_replaced(self._redactor, self._err)
        for caution in cases.cautions(incident):
            say(caution, "yellow", self._err)
        trial = self._live and bool(incident.complaint.phrases or self._options.record)
        record = self._try(incident, "record" if self._options.record else "live") if trial else None
        self._put(cases.draft_case(incident, self._new, record.cases[0].samples if record else ()))
        code = self._report(record) if record and incident.complaint.phrases else Exit.OK
        if not self._options.dry_run:
            self._advise(reproduced=bool(record) and code == Exit.OK)
        return code

    def _read(self) -> Incident:
        options = self._options
        seeds = (*options.seeds, *(read_memories(options.seed_file) if options.seed_file else ()))
        log = read_log(_request(self._path, options))
        complaint = Complaint(options.probe, options.must_include, options.forbidden)
        taken = from_log(log, complaint, seeds=not seeds and "seeds" not in options.without)
        dialogue.tell_what_was_read(replace(log, omissions=log.omissions + taken.omissions), self._err)
        for note in (*taken.notes, *taken.remarks):
            say(note, "yellow", self._err)
        return replace(taken.incident, seeds=seeds or taken.incident.seeds, description=options.description)

    def _safe(self, incident: Incident) -> Incident:
        return redacted(incident, self._redactor) if self._redactor else incident

    def _with_complaint(self, incident: Incident) -> Incident:
        memories: list[str] = []
        if self._live:
            everything = replace(self._safe(incident), complaint=Complaint())
            memories = cases.stored_memories(self._try(everything, "live", samples=1))
            dialogue.show_memories(memories, self._err)
        if self._path and console.is_terminal(sys.stdin) and (self._live or not self._options.dry_run):
            return replace(incident, complaint=dialogue.ask_what_was_wrong(incident.complaint.probe, memories))
        return incident

    def _try(self, incident: Incident, mode: Mode, samples: int | None = None) -> RunRecord:
        case = cases.draft_case(incident, replace(self._new, pending=None)).case
        samples = samples or self._options.samples
        with progress() as listener:
            return cases.try_case(
                self._suite(), case, self._options.target, mode=mode, samples=samples, listener=listener
            )

    def _put(self, draft: cases.Draft) -> None:
        if self._options.dry_run:
            console.write_document("---\n".join(f"# {name}\n{text}" for name, text in draft.files.items()))
        else:
            write_new(self._suite().root, draft.files)
            say(f"Wrote {' and '.join(draft.files)} ({counted(len(draft.case.added), 'add')}).")

    def _report(self, record: RunRecord) -> Exit:
        found = cases.reproduction(record)
        if found.example:
            say(f"\n{failure_text(found.example, record)}\n", err=self._err)
        if found.problem:
            say(f"Not every run gave a verdict: {found.problem}", "yellow", self._err)
        if found.failed:
            say(f"Reproduced in {found.failed} of {counted(found.judged, 'run')}.", "bold", self._err)
        elif found.judged:
            say(f"Did not reproduce in {counted(found.judged, 'run')}.", "bold red", self._err)
            say("Try more --samples, the user's earlier memories (--seed), or another --add-per.", err=self._err)
        return Exit.OK if found.failed else Exit.NO_VERDICT

    def _advise(self, *, reproduced: bool) -> None:
        case = [self._new.id, *(["--target", self._options.target] if self._options.target else [])]
        if reproduced:
            say(f"Make it small: {command_line('shrink', *case, '--live', '--write')}")
        if not self._options.record:
            say(f"An offline run needs its cassette: {command_line('run', *case, '--record')}")
