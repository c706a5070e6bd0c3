"""The steps of one trace that belong to the conversation: not the calls that route, grade or summarise out of sight."""

from collections.abc import Iterator
from dataclasses import replace

from .log import Entry, Fragment, Omissions
from .merging import key_of

_UNSEEN = "model call that the user did not see"


def visible_steps(steps: list[Fragment], omissions: Omissions) -> list[Fragment]:
    """The trace's own input and output, where it has them, tell what the user said and saw."""
    steps = _by_their_place(steps, omissions)
    roots = [step for step in steps if step.kind == "root" and (step.entries or step.reply)]
    inner = _without_doubles([step for step in steps if step.kind != "root"])
    calls = [step for step in inner if step.kind == "call"]
    if not calls:
        return roots + inner
    root = next(filter(_question, roots), None)
    asked = [call for call in calls if root and _shares_question(root, call)]
    if root and _answer(root) and not asked:
        omissions[_UNSEEN] += len(calls)  # they hold the question only inside the app's own prompts
        tools = [_tool_use_of(step) if step.kind == "call" else step for step in inner]
        return [
            replace(root, reply=[]),
            *tools,
            replace(root, entries=[], reply=root.reply, end=root.end or inner[-1].end),
        ]
    if root and asked:
        unseen = _unseen(calls, asked, root, roots)
        omissions[_UNSEEN] += len(unseen)
        inner = [step for step in inner if id(step) not in unseen]
        if not any(map(_prompt, calls)):
            inner.insert(0, Fragment("call", [entry for entry in root.entries if entry.is_instruction]))
    if not any(map(_answer, inner)):
        inner += [replace(root, entries=[], reply=[answer]) for root in roots if (answer := _answer(root))][:1]
    return inner


def _by_their_place(steps: list[Fragment], omissions: Omissions) -> list[Fragment]:
    """Without the inner chains, and without what a memory service did on its own, such as extracting facts."""
    by_id = {step.span: step for step in steps if step.span}

    def above(step: Fragment) -> Iterator[Fragment]:
        for _ in by_id:  # a damaged log may have a circle
            if step.parent not in by_id:
                return
            step = by_id[step.parent]
            yield step

    inside_memory = {id(step) for step in steps if any(each.memory and each.memory.operation for each in above(step))}
    omissions[_UNSEEN] += sum(step.kind == "call" for step in steps if id(step) in inside_memory)
    steps = [step for step in steps if id(step) not in inside_memory]
    roots = [step for step in steps if step.kind == "root" and (step.entries or step.reply)]
    ids = set(map(id, roots))
    outermost = [root for root in roots if not root.parent or not any(id(each) in ids for each in above(root))]
    # With no model call, the chains that stand side by side are all that the trace has to say.
    kept = outermost if len(outermost) == 1 or all(step.kind != "call" for step in steps) else []
    kept_ids = {id(root) for root in (*kept, *(root for root in outermost if not root.parent))}
    return [step for step in steps if not step.root_if_outermost or id(step) in kept_ids]


def _without_doubles(steps: list[Fragment]) -> list[Fragment]:
    """Two instrumentations may record one call, the outer with its output and the inner with its input."""
    kept: list[Fragment] = []
    for step in steps:
        outer = kept[-1] if kept and kept[-1].kind == step.kind == "call" and not kept[-1].entries else None
        if outer and step.entries and outer.end and step.end and step.end <= outer.end:
            kept[-1] = replace(outer, entries=step.entries, reply=outer.reply or step.reply)
        else:
            kept.append(step)
    return kept


def _unseen(calls: list[Fragment], asked: list[Fragment], root: Fragment, roots: list[Fragment]) -> set[int]:
    # A trace may span many turns. A later turn's call carries the history, or has a root of its own.
    unseen = {
        id(call)
        for call in calls
        if _question(call)
        and not any(_shares_question(each, call) for each in roots)
        and not any(entry.role == "assistant" for entry in call.entries)
    }
    answer = _answer(root)
    final = next((call for call in asked if answer and (own := _answer(call)) and own.text == answer.text), None)
    for call in asked if final else ():
        if final and _prompt(call) != _prompt(final) and _answer(call) and not any(each.calls for each in call.reply):
            unseen.add(id(call))
    return unseen


def _tool_use_of(call: Fragment) -> Fragment:
    results = [entry for entry in call.entries if entry.role == "tool"]
    return replace(call, entries=results, reply=[entry._replace(text="") for entry in call.reply if entry.calls])


def _question(step: Fragment) -> Entry | None:
    return next((entry for entry in reversed(step.entries) if entry.role == "user"), None)


def _shares_question(root: Fragment, call: Fragment) -> bool:
    question = _question(root)
    return bool(question and key_of(question) in map(key_of, call.entries))


def _answer(step: Fragment) -> Entry | None:
    return next((entry for entry in reversed(step.reply) if entry.role == "assistant" and entry.text), None)


def _prompt(call: Fragment) -> list[str]:
    return [entry.text for entry in call.entries if entry.is_instruction]
