"""One HTML file that needs no network. The page draws itself from embedded data, and only ever as text nodes."""

import base64
import hashlib
import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from memcontract import __version__
from memcontract.model.results import RunRecord
from .. import summary, terminal
from ..states import MEANINGS, state_name, state_plural
from ..text import plain, visible
from .runs import run_data

_SCRIPTS = ("dom", "tables", "states", "search", "gate", "timeline", "case", "matrix", "overview", "sidebar", "app")
_STYLES = ("frame", "content", "case", "tables", "gate")


def _assets(suffix: str, *names: str) -> str:
    return "\n".join((files(__name__) / "assets" / f"{name}.{suffix}").read_text("utf-8") for name in names)


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def render(records: Sequence[RunRecord]) -> str:
    script, style = '"use strict";\n' + _assets("js", *_SCRIPTS), _assets("css", *_STYLES)
    states = {state: [state_name(state), state_plural(state), meaning] for state, meaning in MEANINGS.items()}
    data = {"version": __version__, "states": states, "runs": [run_data(record) for record in records]}
    title = ", ".join(f"{record.target}: {summary.conclusion(record).word}" for record in records)
    return Template(_assets("html", "page")).substitute(
        title=escape(visible(title)),
        policy=f"default-src 'none'; img-src data:; style-src {_allowed(style)}; script-src {_allowed(script)}",
        style=style,
        script=script,
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        # For viewers that block scripts, as some CI servers do.
        plain=escape("\n\n".join(plain([terminal.last_line(r), (), *terminal.run_lines(r)]) for r in records)),
    )
