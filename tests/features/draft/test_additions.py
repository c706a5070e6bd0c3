import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.errors import NoVerdict
from memcontract.features.draft.additions import Addition, with_addition
from memcontract.suite.yaml_editing import read_data

LAYOUTS = {
    "no key": "steps:\n  - list: all  # one\n  # two\n  - wait: 1s\n",
    "no indent": "steps:\n- list: all  # one\n  must_include:\n  - tea  # two\n",
    "block list": "steps:\n  - list: all\n    must_include:  # one\n      - tea\n    # two\n    results: 1",
    "brackets": "steps:\n  - list: all  # one\n    must_include: [tea]  # two\n",
    "open brackets": "steps:\n  - list: all\n    must_include: [\n      tea,  # one\n    ]  # two\n",
    "empty brackets": "steps:\n  - list: all  # one\n    must_include: []  # two\n",
    "one entry": "steps:\n  - list: all  # one\n    must_include: 'tea'  # two\n",
    "one block": "steps:\n  - list: all\n    must_include:\n      text: tea  # one\n      count: 1  # two\n",
    "braces": "# one\nsteps: [{list: all}, {wait: 1s}]  # two\n",
    "folded text": "steps:  # one\n  - search: |  # two\n      é tea\n\n  - wait: 1s\n",
}
FIRST = ("steps", 0, "must_include")


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_an_entry_is_added_and_marked_in_any_layout(text):
    changed = with_addition(with_addition(text, Addition(FIRST, {"means": "a: b"})), Addition(FIRST, "c"))
    assert read_data(changed)["steps"][0]["must_include"][-2:] == [{"means": "a: b"}, "c"]
    assert all(comment in changed for comment in ("# one", "# two", "# drafted"))


@pytest.mark.parametrize(
    "start", ["", "targets: {}\n", "targets:\n  other: {skip: x}\n", "targets:\n  app:\n    pending: Old.\n"]
)
def test_missing_tables_are_made(start):
    changed = with_addition(
        start + "steps: [{list: all}]\n", Addition(("targets", "app", "pending"), {"reason": "New."})
    )
    assert read_data(changed)["targets"]["app"]["pending"][-1] == {"reason": "New."}


@pytest.mark.parametrize(
    "text",
    ["steps:\n  - list: all  # one\n    supported: if-any\n", "steps: [{list: all, supported: if-any}]  # one\n"],
)
def test_a_key_can_take_the_place_of_another(text):
    changed = with_addition(text, Addition(("steps", 0, "grounded"), True, is_entry=False, replaces="supported"))
    assert (read_data(changed)["steps"], "# one" in changed) == ([{"list": "all", "grounded": True}], True)


def test_an_edit_that_would_reach_another_step_through_an_alias_is_refused():
    with pytest.raises(NoVerdict, match="without rewriting"):
        with_addition("steps:\n  - &read\n    list: all\n  - *read\n", Addition(FIRST, "tea"))


@settings(max_examples=60)
@given(
    st.text(st.characters(codec="utf-8") | st.sampled_from("#:,'\"[]{}\n 07"), min_size=1),
    st.sampled_from([*LAYOUTS.values()]),
)
def test_any_text_stays_that_text(claim, text):
    changed = with_addition(text, Addition(FIRST, {"means": claim}))
    assert read_data(changed)["steps"][0]["must_include"][-1] == {"means": claim}
