import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.base.yaml_io import dump_yaml, json_scalar, locate, parse_yaml
from memcontract.model.base import Plain, typed

TEXT = (
    st.text()
    | st.text(" \n\t#:-,'\"0123456789.e[]{}!&*|>%@`\\\x85\u2028\ufeff“")
    | st.sampled_from(["null", "no", "<<", "~"])
)
SCALARS = (
    TEXT | st.none() | st.booleans() | st.integers(-(10**30), 10**30) | st.floats(allow_nan=False, allow_infinity=False)
)
JSON = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4))


@given(st.dictionaries(TEXT, JSON, max_size=3))
def test_what_is_written_reads_back_the_same(data):
    assert parse_yaml(dump_yaml(data), "f", json_scalar) == data


@given(st.text() | st.text("ab: -\n#[]{},&*!|>'\"?<%\t1"))
def test_any_text_gives_a_value_or_a_usage_error(text):
    try:
        parse_yaml(text, "f")
    except UsageError as error:
        assert error.problems[0].location.file == "f"
    else:
        assert locate(text, "f", ("a", 0, "b")).line >= 1


@pytest.mark.parametrize(
    "text", ["no", "1.10", "007", "12:30", "null", "0x1F", "1_000", "2026-03-10", "~", "1e3", ".inf"]
)
def test_yamls_guesses_never_change_text(text):
    assert parse_yaml(f"a: {text}", "f", Plain) == {"a": text}


def test_free_form_values_get_a_type_only_where_nothing_is_lost():
    data = typed(parse_yaml("[3, '3', 1.5, 1.10, 007, true, no, null]", "f", Plain))
    assert data == [3, "3", 1.5, "1.10", "007", True, "no", None]


def test_anchors_and_merges_work():
    assert parse_yaml("a: &x {k: v, j: w}\nb: {<<: *x, k: z}", "f")["b"] == {"k": "z", "j": "w"}


BOMB = "a0: &a0 [xxxxxxxxxx]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
DEEP_BY_ALIAS = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "repeated"),
        ("a:\n\tb: 1", 2, "spaces"),
        ("a: 1\nuser: Change that: four", 2, "quotes"),
        ("a: [x, y\nb: 1", 1, "not valid YAML"),
        ("user: Order #42 is late", 1, "comment"),
        ("a: [1,000 sheets]", 1, "comma"),
        ("a: !!python/object/apply:os.getcwd []", 1, "tags"),
        ("```yaml\na: b\n```", 1, "Markdown"),
        ("version:\xa01\nsteps: []", 2, "no-break space"),
        ("a: *b", 1, "no anchor"),
        ("a: &a [*a]", 1, "no anchor"),
        ("a: 1\n---\nb: 2", 2, "second"),
        ("a: 1\nb: \x1b[0m", 2, "control"),
        ("[" * 100_000, 1, "50 levels"),
        (BOMB, 8, "10 MB"),
        (DEEP_BY_ALIAS, 50, "50 levels"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_line_and_cause(text, line, cause):
    with pytest.raises(UsageError) as raised:
        parse_yaml(text, "f")
    assert raised.value.problems[0].location.line == line
    assert cause in str(raised.value)


@pytest.mark.parametrize("text", ["a: b # 42", "a: b #note", "---\na: b\n...\n", "a: b\n---\n", "# see #42\na: b"])
def test_comments_and_markers_change_nothing(text):
    assert parse_yaml(text, "f") == {"a": "b"}
