"""What a user or a service said never acts as markup or as a command, in any output."""

import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from hypothesis import example, given, settings
from hypothesis import strategies as st

from memcontract.base.errors import Location
from memcontract.model.results import CaseResult, Finding, RunRecord
from memcontract.model.verdict import CaseChange, Hit, RankingChange, Reason, Verdict
from memcontract.report import github, html, junit, markdown, terminal
from memcontract.report.text import plain, visible
from tests.support.print_shop import AWKWARD, write_awkward

PIECES = [*"<>&|\\`*_[]()#:@$~!%\"' \n\r\t\x00\x1b\x85\u2028", "::error::", "##[", "]]>", "</script>", "www.", "a", "1"]
texts = st.lists(st.sampled_from(PIECES) | st.characters(), min_size=1, max_size=12).map("".join)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def rendered(source):
    """With GitHub's own parser, and raw HTML let through so that none can hide."""
    return Page(cmarkgfm.github_flavored_markdown_to_html(source, Options.CMARK_OPT_UNSAFE))


def assert_inert_in_a_log(text):
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e]", text)
    assert not [line for line in text.splitlines() if line.lstrip().startswith("::") or "##[" in line]


def records_full_of(text):
    finding = Finding(kind="missing", step=1, message=text, nearest=text, location=Location(text, 1, text))
    cases = [
        CaseResult.model_construct(id=text, outcome="failed", findings=(finding,), file=text, ticket=text),
        CaseResult.model_construct(id=f"{text}2", outcome="error", reason=text, file=text),
    ]
    run = RunRecord(target=text, mode="live", cases=cases, warnings=[text], metrics_by_tag={text: {text: 1}})
    ranking = RankingChange(case=text, step=1, query=text, lost=True, before=[Hit(text=text)])
    change = CaseChange(id=text, label="broken", note=text, remembered_before=[text], remembered_after=[])
    reason = Reason(verdict="regressed", message=text, remedy=text)
    gate = Verdict(verdict="regressed", against=text, reasons=[reason], cases=[change], rankings=[ranking])
    return [run, run.model_copy(update={"gate": gate})]


def structure(records):
    return [tag for tag in rendered(markdown.render(records)).tags if tag != "code"]


@settings(max_examples=settings().max_examples // 2)
@given(texts)
@example(AWKWARD)
def test_any_text_leaves_every_format_with_the_shape_of_plain_words(text):
    records, ordinary = records_full_of(f"{text}x"), records_full_of("words")
    assert structure(records) == structure(ordinary)
    assert Page(html.render(records)).tags == Page(html.render(ordinary)).tags
    assert len(ElementTree.fromstring(junit.render(records).encode()).findall(".//failure")) == 3
    for record in records:
        assert_inert_in_a_log(plain(terminal.run_lines(record)))
        commands = github.run_annotations(record).splitlines()
        assert len(commands) == 3
        assert all(re.fullmatch(r"::error (file=[^,:]+,line=1,)?title=[^,:]+::.*", line) for line in commands)


@given(texts)
@example("a \\| b @c\\|d")
def test_a_markdown_cell_reads_as_the_text_itself(text):
    text = f"a{text}b".replace("\n", " ").replace("##[", "")
    for cell in (markdown.prose(text, True), markdown.code(text, True)):
        assert "".join(rendered(f"| {cell} |\n| --- |").texts).strip("\n") == visible(text, keep="\t")


@pytest.mark.parametrize("colour", ["0", "1"])
def test_a_memory_from_a_real_run_stays_text_everywhere(project, monkeypatch, colour):
    monkeypatch.setenv("FORCE_COLOR", colour)
    write_awkward(project)
    result = project.run("--record", "--junit", "r.xml", "--markdown", "r.md", "--html", "r.html")
    out = re.sub(r"\x1b\[\d+m", "", result.out) if colour == "1" else result.out
    spelled = visible(AWKWARD).replace("##[", "##\\[")
    assert result.code == 1
    assert_inert_in_a_log(out)
    assert f"1. m1 {spelled}" in out
    assert spelled in ElementTree.parse(project.root / "r.xml").find(".//failure").text
    comment = rendered(project.read("r.md"))
    assert spelled in "".join(comment.texts)
    assert not {"script", "a", "h1", "img"} & set(comment.tags)
    page = Page(project.read("r.html"))
    assert page.tags.count("script") == 2
    data = json.loads(next(text for text in page.texts if text.startswith('{"version"')))
    assert data["runs"][0]["cases"][0]["description"] == visible(AWKWARD, keep="\n")
    project.write("cassettes/edited.yaml", project.read("cassettes/sandbox/awkward.yaml").replace("loud", "soft"))
    diff = project.cli("report", "--diff", "cassettes/sandbox/awkward.yaml", "cassettes/edited.yaml").out
    assert "soft" in diff
    assert_inert_in_a_log(re.sub(r"\x1b\[\d+m", "", diff))


def test_mentions_references_and_addresses_go_into_code_spans():
    assert markdown.prose("ask @ana about #12, a@b.example or https://b.example :tada: at recall@5") == (
        "ask `@ana` about `#12,` `a@b.example` or `https://b.example` `:tada:` at recall@5"
    )
