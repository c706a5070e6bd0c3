import codecs
import contextlib
import errno
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.base.yaml_io import dump_yaml
from memcontract.model.results import Selection
from memcontract.steps.syntax import STEP_TYPES, ExpectationsFile
from memcontract.suite.cases import build_case
from memcontract.suite.load import load_suite
from tests.support.project import SANDBOX

GOOD = "steps:\n  - add: a\n  - search: café\n    must_include: [café]\n"


@pytest.mark.parametrize(
    ("expectations", "line", "words"),
    [
        ("steps:\n  - search: q\n    must_inclde: [x]", 3, "Did you mean `must_include`?"),
        ("steps:\n  - serch: q", 2, "Did you mean `search`?"),
        ("step:\n  - list: all", 1, "Did you mean `steps`?"),
        ("steps:\n  - add: aa", 2, "Did you mean `a`?"),
        ("steps:\n  - add: a\n    search: q", 3, "both `add` and `search`"),
        ("steps:\n  - search: q\n  - must_include: [x]", 3, "remove the `- `"),
        ("steps:\n  - search: q\n    forbidden:", 2, "`forbidden` has no value"),
        ("steps:\n  - search: q\n    forbidden:\n      - ''", 4, "empty"),
        ("steps:\n  - search: q\n    forbidden:\n      - ink is: black", 4, "put it in quotes"),
        ("steps:\n  - search: q\n    forbidden: [“black”]", 3, "curly quotes"),
        ("steps:\n  - search: q\n    forbidden: [{regex: '('}]", 3, "not a regular expression"),
        ("steps:\n  - search: q\n    forbidden: [{text: a, exact: b}]", 3, "both `text` and `exact`"),
        ("steps:\n  - search: q\n    forbidden: [{text: a, top: 1}]", 3, "unknown key `top`"),
        ("steps:\n  - search: q\n    retrieval: vectr", 3, "Did you mean `vector`?"),
        ("steps:\n  - search: q\n    limit: many", 3, "whole number"),
        ("steps:\n  - search: q\n    results: {min: 3, max: 1}", 3, "never hold"),
        ("steps:\n  - search: q\n    results: {}", 3, "asserts nothing"),
        ("steps:\n  - search: q\n    within: soon", 3, "not a duration"),
        ("steps:\n  - search: q\n    relevant: [x]\n    metrics: {recall@5: {min: 1}}", 4, "recall@10"),
        ("steps:\n  - list: all\n    unchanged: true", 3, "no earlier step"),
        ("steps:\n  - delete: {means: x}", 2, "cannot steer"),
        ("steps:\n  - seed: {file: nope.txt}", 2, "no file `nope.txt`"),
        ("steps:\n  - seed: {file: ../x.txt}", 2, "outside the suite"),
        ("steps:\n  - wait: 1s", 1, "tests nothing"),
        ("steps:\n  - search: q\n    forbidden: cyan, soy", 3, "one entry or several"),
        ("tags: smoke, slow\nsteps: [{list: all}]", 1, "[smoke, slow]"),
        ("steps:\n  - add: a\n    operations:\n      create:", 3, "`create` has no value"),
        ('steps:\n  - search: q\n    forbidden: [{regex: "\\btea"}]', 3, "single quotes"),
        ("steps: []", 1, "at least 1"),
        ("pending: true\nsteps: [{list: all}]", 1, "takes a reason"),
        ("pending: {reason: r, step: 4}\nsteps: [{list: all}]", 1, "no step 4"),
        ("transcript: ../../etc/x\nsteps: [{add: a}]", 1, "outside the suite"),
        ("transcript: cc\nsteps: [{add: a}]", 1, "Did you mean `c`?"),
        ("version: 2\nfuture: 1", 1, "Upgrade memcontract"),
        ("", 1, "empty"),
    ],
)
def test_a_mistake_shows_its_line_and_a_remedy(project, expectations, line, words):
    project.case("c", expectations, a="Hello.")
    result = project.cli("run", "--live")
    assert result.code == 2
    assert f"expectations/c.yaml:{line}:" in result.err
    assert words in result.err


def test_all_mistakes_come_at_once_and_nothing_is_sent(remote):
    remote.project.write("expectations/a.yaml", "steps:\n  - search: q\n    limt: 1\n  - lst: all")
    remote.project.write("transcripts/a.yaml", "conversations:\n  a:\n    - usr: Hi")
    remote.project.write("expectations/b.yml", "steps: [{add: x}]")
    result = remote.project.cli("run", "--live")
    assert (result.code, result.err.count("error:"), remote.proxy.calls) == (2, 4, [])
    assert "3 |     limt: 1" in result.err


@pytest.mark.parametrize(
    ("config", "line", "words"),
    [
        (SANDBOX + 'run_timout = "1s"', 5, "Did you mean `run_timeout`?"),
        (SANDBOX + 'api_key = "sk-SECRET-123456"', 5, "api_key_env"),
        (SANDBOX + 'api_key_env = "sk-SECRET-123456"', 5, "never the key"),
        (SANDBOX + 'watch = ["nothing/*"]', 5, "matches no file"),
        (SANDBOX + "concurrency = 0", 5, "concurrency"),
        (SANDBOX + "base_url = http://x", 5, "not valid TOML"),
        (SANDBOX + "[targets.sandbox.search]\nlimt = 3", 6, "Did you mean `limit`?"),
        ('default_target = "sandbx"\n' + SANDBOX, 1, "Did you mean `sandbox`?"),
        ('[targets."../x"]\nadapter = "sandbox"', 1, "cannot name"),
        ("version = 7\n" + SANDBOX, 1, "Upgrade"),
    ],
)
def test_a_mistake_in_the_config(project, config, line, words):
    project.case("c", GOOD, a="I run a café.")
    project.config(config)
    result = project.cli("run", "--live")
    assert result.code == 2
    assert f"memcontract.toml:{line}:" in result.err
    assert words in result.err
    assert "SECRET" not in result.text


def test_the_config_may_be_in_pyproject_and_above_the_working_folder(project):
    project.case("c", GOOD, a="I run a café.")
    (project.root / "memcontract.toml").unlink()
    project.write("pyproject.toml", SANDBOX.replace("[targets", "[tool.memcontract.targets"))
    project.write("sub/pyproject.toml", '[project]\nname = "other"')
    with contextlib.chdir(project.root / "sub"):
        assert load_suite().case_ids() == ["c"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16-le"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("- user", "- User").replace("\n", "  \n").encode(),
    ],
)
def test_files_read_the_same_however_they_are_saved(project, save):
    project.case("cas é/one", "tags: [smoke]\n" + GOOD)
    project.write("transcripts/cas é/one.yaml", "conversations:\n  a:\n    - user: I run a café.\n")
    assert project.run("--record").code == 0
    for path in [*project.root.rglob("*.yaml"), project.root / "memcontract.toml"]:
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    assert project.run("--tag", "smoke").code == 0


def test_a_legacy_code_page_is_named_and_not_guessed(project):
    project.write("expectations/c.yaml", "").write_bytes(GOOD.encode("cp1252"))
    result = project.cli("lint")
    assert (result.code, "expectations/c.yaml:3" in result.err, "UTF-8" in result.err) == (2, True, True)


def test_a_file_past_the_limit_is_refused(project):
    project.write("expectations/c.yaml", "#" * 10_000_001)
    assert "limit of 10 MB" in project.cli("run").err


def test_a_link_cannot_reach_outside(project, tmp_path):
    (tmp_path / "outside.yaml").write_text("conversations: {a: [user: Private.]}")
    project.case("c", GOOD)
    (project.root / "transcripts").mkdir()
    (project.root / "transcripts/c.yaml").symlink_to(tmp_path / "outside.yaml")
    assert "outside the suite" in project.cli("run").err


def test_a_linked_folder_of_cases_is_never_passed_over(project, tmp_path):
    project.case("c", GOOD, a="Hi.")
    (tmp_path / "more").mkdir()
    (project.root / "expectations/more").symlink_to(tmp_path / "more")
    result = project.cli("run", "--live")
    assert result.code == 2
    assert "expectations/more" in result.err


def test_an_unreadable_folder_of_cases_is_never_passed_over(project, monkeypatch):
    project.case("c", GOOD, a="Hi.")
    project.case("locked/c", GOOD, a="Hi.")
    scandir = os.scandir

    def denying(path):  # file modes would not stop root
        if str(path).endswith("locked"):
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", denying)
    result = project.cli("run", "--live")
    assert result.code == 2
    assert "expectations/locked: cannot read the folder" in result.err


def test_an_edit_behind_a_link_in_a_watched_folder_makes_cassettes_stale(project):
    project.config(SANDBOX + 'watch = ["pipeline"]\n')
    project.case("c", "steps: [{seed: I row.}, {list: all, must_include: row}]")
    project.write("pipeline/settings.txt", "one")
    project.write("prompts/extract.txt", "Keep facts.")
    (project.root / "pipeline/prompts").symlink_to("../prompts")
    (project.root / "pipeline/loop").symlink_to(".")
    assert project.cli("run", "--record").code == 0
    project.write("prompts/extract.txt", "Keep nothing.")
    result = project.cli("run")
    assert result.code == 3
    assert "pipeline/prompts/extract.txt changed" in result.out


def test_two_files_with_one_id_are_refused(project):
    project.case("c", GOOD, a="Hi.")
    project.write("expectations/c.yml", GOOD)
    assert "same id" in project.cli("run").err


def test_openais_message_shape():
    transcript = """
    conversations:
      a:
        - {role: User, content: [{type: text, text: One}, Two]}
        - {role: assistant, content: null, refusal: null, tool_calls: [{id: c1, function: {name: f, arguments: '{}'}}]}
        - {role: tool, tool_call_id: c1, content: 007}
        - user: null
    """
    messages = build_case("c", GOOD, transcript).conversations["a"].messages
    assert [(m.role, m.content) for m in messages] == [
        ("user", "One\nTwo"),
        ("assistant", ""),
        ("tool", "007"),
        ("user", "null"),
    ]


@pytest.fixture
def suite(project):
    for case_id, tags in {"a": "smoke", "b": "smokeless", "shop/c": '"\\x73moke"', "shop/d": "slow"}.items():
        project.case(case_id, f"tags: [{tags}]\nsteps: [{{list: all}}]")
    with contextlib.chdir(project.root):
        yield load_suite()


@pytest.mark.parametrize(
    ("selection", "ids"),
    [
        ({"ids": ["b", "a", "a"]}, ["a", "b"]),
        ({"ids": ["shop"]}, ["shop/c", "shop/d"]),
        ({"ids": ["*/d"]}, ["shop/d"]),
        ({"ids": ["expectations/shop/c.yaml"]}, ["shop/c"]),
        ({"tags": ["smoke"]}, ["a", "shop/c"]),
        ({"tags": ["smoke", "slow"], "ids": ["shop/"]}, ["shop/c", "shop/d"]),
        ({"shard": (2, 2)}, ["b", "shop/d"]),
    ],
)
def test_selection(suite, selection, ids):
    assert [case.id for case in suite.select(Selection(**selection))] == ids


@pytest.mark.parametrize("selection", [{"ids": ["a", "z"]}, {"tags": ["smok"]}, {"ids": ["../a"]}, {"shard": (5, 5)}])
def test_a_selection_that_matches_nothing_is_refused(suite, selection):
    with pytest.raises(UsageError):
        suite.select(Selection(**selection))


KEYS = sorted(
    {"as", "text", "min", "regex", "any_of", "create", "filler", "reason", "date"}.union(
        *(s.model_fields for s in STEP_TYPES.values())
    )
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from(["a", "all", "none", "", "1s", "1e999", "²"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=8,
)
STEPS = st.builds(
    lambda verb, value, rest: {verb: value} | rest,
    st.sampled_from(list(STEP_TYPES)),
    VALUES,
    st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2),
)


@given(
    st.lists(STEPS, max_size=2),
    st.dictionaries(st.sampled_from(list(ExpectationsFile.model_fields)), VALUES, max_size=1),
)
def test_any_document_gives_a_case_or_located_problems(steps, rest):
    try:
        assert build_case("c", dump_yaml({"steps": steps} | rest), "conversations: {a: [user: Hi]}").actions
    except UsageError as error:
        assert error.problems
        assert all(problem.location.line for problem in error.problems)
