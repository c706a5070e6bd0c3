"""In the worker: tells from its stack whether a task or thread is at work, or only waits for more."""

import ast
import linecache
import re
from collections.abc import Iterator
from functools import cache
from types import FrameType
from typing import Literal

from .own_code import OwnCode

State = Literal["done", "busy", "idle", "paused", "serving"]
"""The last three never end: `idle` waits for a queue, `paused` for its next round, and `serving` turns a loop."""

_WAITING_MODULES = ("asyncio", "queue", "threading")
_SHUTS_DOWN = re.compile(r"stop|clos|shut|cancel|exit|quit|running|alive|active|enabled|started|is_set|\.wait\(", re.I)


def state_at(stack: list[FrameType], code: OwnCode) -> State:
    if any(frame.f_code.co_name in ("run_forever", "serve_forever") for frame in stack[-4:]):
        return "busy" if any(frame.f_code.co_name == "run_until_complete" for frame in stack) else "serving"
    own = [index for index, frame in enumerate(stack) if code.is_own(frame)]
    if not any(_loops_at(stack[index].f_code.co_filename, stack[index].f_lineno) for index in own):
        return "busy"
    last, below = stack[own[-1]], stack[own[-1] + 1 :]
    if below and (not below[0].f_globals.get("__name__", "").startswith(_WAITING_MODULES) or _has_work(below[0])):
        return "busy"
    file, number = last.f_code.co_filename, last.f_lineno
    line, loops = linecache.getline(file, number), _loops_at(file, number)
    if re.search(r"\.get\((?:block=)?(?:True)?\)|iter\(.*\.get,", line) and "wait_for" not in line:
        return "idle"
    # A pause deeper down, or in a loop that ends by itself, as between retries, is part of the work.
    if (loops and re.search(r"\bget\(", line)) or (re.search(r"\b(sleep|wait)\(", line) and _never_ends(loops)):
        return "paused"
    return "busy"


def _has_work(frame: FrameType) -> bool:
    """A consumer that has not yet woken up to what is in its queue."""
    queue = frame.f_locals.get("self") if frame.f_code.co_name == "get" else None
    return bool(queue is not None and hasattr(queue, "qsize") and queue.qsize())


@cache
def _loops_at(file: str, line: int | None) -> tuple[ast.While | ast.For, ...]:
    """The `while` loops around a line, and those like `for item in iter(queue.get, None)`; outermost first."""
    try:
        nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
    except (SyntaxError, ValueError):  # a template's frames name the template
        return ()
    return tuple(
        node
        for node in nodes
        if isinstance(node, ast.While) or (isinstance(node, ast.For) and ast.unparse(node.iter).startswith("iter("))
        if node.lineno <= (line or 0) <= (node.end_lineno or 0)
    )


@cache
def _never_ends(loops: tuple[ast.While | ast.For, ...]) -> bool:
    """Whether the innermost one goes on until the program shuts down."""
    if not loops or not isinstance(loop := loops[-1], ast.While):
        return False
    goes_on = isinstance(loop.test, ast.Constant) or _SHUTS_DOWN.search(ast.unparse(loop.test))
    return bool(goes_on) and not any(_exits(loop))


def _exits(node: ast.AST, breaks_count: bool = True) -> Iterator[ast.AST]:
    """The ways out of a loop, apart from those for shutting down."""
    for child in ast.iter_child_nodes(node):
        condition = getattr(child, "test" if isinstance(child, ast.If) else "type", None)
        if isinstance(child, ast.Return) or (breaks_count and isinstance(child, ast.Break)):
            yield child
        elif isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        elif not (condition and _SHUTS_DOWN.search(ast.unparse(condition))):
            yield from _exits(child, breaks_count and not isinstance(child, ast.For | ast.AsyncFor | ast.While))
