"""Two recordings compared in words, for the terminal and for a pull request."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from memcontract.base.wording import counted
from memcontract.report import markdown
from memcontract.report.text import Line, Span, clip, line, plain, step_number
from memcontract.report.word_diff import word_diff
from .differences import Difference, StepKey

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

    def conclusion(self) -> str:
        total = len(self.changed) + self.unchanged
        if not self.changed:
            return f"The service behaves the same in {counted(total, 'case')}."
        return f"{len(self.changed):,} of {counted(total, 'case')} {'differs' if len(self.changed) == 1 else 'differ'}."


def diff_lines(diff: Diff) -> Iterator[Line]:
    for case in diff.changed:
        yield line(case.id, "bold")
        yield from ((("  ", None), *spans) for spans in _case_lines(case))
        yield line()
    yield line(diff.conclusion(), "bold")


def diff_markdown(diff: Diff) -> str:
    cases = (f"#### {markdown.code(c.id)}\n\n{markdown.fenced(plain(_case_lines(c)))}" for c in diff.changed)
    return markdown.within_limit(["### memcontract: what changed in the recordings", diff.conclusion(), *cases])


def _case_lines(case: CaseDiff) -> Iterator[Line]:
    yield from (line(note, "yellow") for note in case.notes)
    for step, group in groupby(case.differences, lambda difference: difference.step):
        found, indent = list(group), "  " if step else ""
        if step:
            yield line(f"step {step_number(*step)}" + (f": {case.titles[step]}" if step in case.titles else ""), "cyan")
        for difference in found[:_MOST_IN_A_STEP]:
            yield (indent + clip(difference.words, 600), None), *_texts(difference.before, difference.after)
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
