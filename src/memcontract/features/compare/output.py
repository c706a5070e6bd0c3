"""Two recordings compared in words, for the terminal and for a pull request."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from memcontract.base.wording import counted
from memcontract.report import markdown
from memcontract.report.text import Line, Span, clip, line, plain, step_number
from memcontract.report.word_diff import word_diff
from .differences import Difference, StepKey
from .rewrites import CHANGED_FACT

_MOST_IN_A_STEP = 12
_MARKS = {"same": ("{}", None), "removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}


@dataclass(frozen=True)
class CaseDiff:
    id: str
    notes: Sequence[str] = ()
    differences: Sequence[Difference] = ()
    titles: Mapping[StepKey, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Diff:
    changed: Sequence[CaseDiff]
    unchanged: int
    caveat: str | None = None
    """Why some changes of meaning could not be told from new wording."""

    def conclusion(self) -> str:
        total = len(self.changed) + self.unchanged
        if not self.changed:
            return f"The service behaves the same in {counted(total, 'case')}."
        differ = (
            f"{len(self.changed):,} of {counted(total, 'case')} {'differs' if len(self.changed) == 1 else 'differ'}."
        )
        facts = sum(each.words == CHANGED_FACT for case in self.changed for each in case.differences)
        return f"{differ} {counted(facts, 'fact')} changed." if facts else differ


def diff_lines(diff: Diff) -> Iterator[Line]:
    for case in diff.changed:
        yield line(case.id, "bold")
        yield from ((("  ", None), *spans) for spans in _case_lines(case))
        yield line()
    if diff.caveat:
        yield line(diff.caveat, "dim")
    yield line(diff.conclusion(), "bold")


def diff_markdown(diff: Diff) -> str:
    cases = (f"#### {markdown.code(c.id)}\n\n{markdown.fenced(plain(_case_lines(c)))}" for c in diff.changed)
    head = ["### memcontract: what changed in the recordings", diff.conclusion()]
    return markdown.within_limit([*head, *([markdown.code(diff.caveat)] if diff.caveat else []), *cases])


def _case_lines(case: CaseDiff) -> Iterator[Line]:
    yield from (line(note, "yellow") for note in case.notes)
    for step, group in groupby(case.differences, lambda difference: difference.step):
        found, indent = list(group), "  " if step else ""
        if step:
            yield line(f"step {step_number(*step)}" + (f": {case.titles[step]}" if step in case.titles else ""), "cyan")
        for difference in found[:_MOST_IN_A_STEP]:
            style = "bold red" if difference.words == CHANGED_FACT else None
            yield (indent + clip(difference.words, 600), style), *_texts(difference.before, difference.after)
        if len(found) > _MOST_IN_A_STEP:
            yield line(f"{indent}and {counted(len(found) - _MOST_IN_A_STEP, 'more difference')}", "dim")


def _texts(before: str | None, after: str | None) -> Iterator[Span]:
    if before and after and before != after:
        yield " ", None
        for text, kind in word_diff(before, after):
            form, style = _MARKS[kind]
            yield form.format(text if len(text) < 200 else f"{text[:90]} ... {text[-90:]}"), style
    elif only := before or after:
        yield f" {clip(only)}", None if before == after else "red" if before else "green"
