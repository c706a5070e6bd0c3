"""What `import` tells the user, and asks."""

from collections import Counter

import click

from memcontract.base.wording import counted
from memcontract.redaction.redactor import Redactor
from memcontract.report.console import say
from memcontract.report.text import clip
from .conversations import Log
from .incident import Complaint


def tally(counts: Counter[str]) -> str:
    return "; ".join(f"{kind}: {count:,}" for kind, count in sorted(counts.items()))


def tell_what_was_read(log: Log, err: bool) -> None:
    messages = sum(len(session.entries) for session in log.sessions)
    say(f"Read {counted(messages, 'message')} in {counted(len(log.sessions), 'session')} ({log.format}).", err=err)
    if log.omissions:
        say(f"Left out: {tally(log.omissions)}.", "yellow", err)
    for doubt in log.doubts:
        say(doubt, "yellow", err)


def tell_what_was_replaced(redactor: Redactor | None, err: bool) -> None:
    if not redactor:
        say("Nothing was redacted. Read the files before you commit them.", "yellow", err)
        return
    say(f"Replaced: {tally(redactor.replaced)}." if redactor.replaced else "Found nothing to replace.", err=err)
    if not redactor.finds_names:
        say("People's names were not looked for: pass --names, or list them with --redact.", "yellow", err)
    if unused := redactor.unused_terms:
        say(f"{counted(unused, 'term')} to redact did not occur.", "yellow", err)


def show_memories(memories: list[str], err: bool) -> None:
    say(f"The service stored {counted(len(memories), 'memory', 'memories')}{':' if memories else '.'}", "bold", err)
    for number, text in enumerate(memories, 1):
        say(f"{number:4}  {clip(' '.join(text.split()))}", err=err)


def ask_what_was_wrong(probe: str | None, memories: list[str]) -> Complaint:
    say("\nWhat was wrong? An empty answer moves on.", "bold", err=True)
    missing = _answers("Words that should have been remembered")
    numbers = {str(number): text for number, text in enumerate(memories, 1)}
    wrong = _answers("Words that should not have come back" + (", or a memory's number" if memories else ""))
    probe = probe or _answer("The search that went wrong (empty: check all memories)") or None
    return Complaint(probe, missing, tuple(numbers.get(answer, answer) for answer in wrong))


def _answer(question: str) -> str:
    return str(click.prompt(question, default="", show_default=False, err=True)).strip()


def _answers(question: str) -> tuple[str, ...]:
    return tuple(iter(lambda: _answer(question), ""))
