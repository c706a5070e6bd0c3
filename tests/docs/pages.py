"""The manual's pages, as the examples that they hold."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELLS = ("sh", "bash", "shell", "console")


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    text: str
    marker: str = ""
    """The HTML comment on the line above, without its brackets."""

    def __str__(self):
        return f"{name_of(self.page)}:{self.line}"

    @property
    def file(self):
        """The name that a first-line comment, or `<!-- file: NAME -->`, gives this block."""
        if self.marker.startswith("file:"):
            return self.marker.removeprefix("file:").strip()
        named = re.match(r"# ([\w./-]*\.\w+)(?:[\s,:]|$)", self.text)
        return named[1] if named and self.language not in (*SHELLS, "text") else None

    @property
    def exit_code(self):
        """What `<!-- run -->` or `<!-- run: exit 1 -->` expects; None if the block is not to be run."""
        marked = re.fullmatch(r"run(?:: exit (\d+))?", self.marker)
        return int(marked[1] or 0) if marked else None


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    found, marker = [], ""
    for token in _tokens(page):
        if token.type in ("fence", "code_block"):
            found.append(Block(page, token.map[0] + 1, token.info.strip().partition(" ")[0], token.content, marker))
        comment = token.type == "html_block" and re.fullmatch(r"<!--(.*)-->", token.content.strip(), re.S)
        marker = comment[1].strip() if comment else ""
    return found


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or ()]


def inline_code(page):
    return [token.content for token in _inline(page) if token.type == "code_inline"]


def links(page):
    return [
        token.attrs.get("href") or token.attrs["src"] for token in _inline(page) if token.type in ("link_open", "image")
    ]


def anchors(page):
    """The ids that GitHub gives the page's headings."""
    tokens = _tokens(page)
    titles = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}
