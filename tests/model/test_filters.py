import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.model.filters import Condition, holds, split

VALUES = st.one_of(st.none(), st.booleans(), st.integers(-3, 3), st.floats(-3, 3), st.text("a1", max_size=2))


def meets(operator, value, actual):
    return holds(Condition(("x",), operator, value), {"x": actual})


def test_only_comparisons_are_translated():
    filters = {
        "age": {"gte": 18, "lt": 65},
        "home": {"city": {"eq": "Tartu"}, "zip": 5},
        "a": 1,
        "b": {"$gt": 2},
        "in": 3,
    }
    plain, conditions = split(filters)
    assert plain == {"a": 1, "b": {"$gt": 2}, "in": 3}
    assert [(*c.path, c.operator, c.value) for c in conditions] == [
        ("age", "gte", 18),
        ("age", "lt", 65),
        ("home", "city", "eq", "Tartu"),
        ("home", "zip", "eq", 5),
    ]


@pytest.mark.parametrize(
    ("operator", "value", "actual", "expected"),
    [
        ("gte", 18, 9, False),
        ("gte", 18, "9", False),
        ("eq", 1, True, False),
        ("eq", 1, 1.0, True),
        ("in", [0], False, False),
    ],
)
def test_values_are_compared_within_their_json_type(operator, value, actual, expected):
    assert meets(operator, value, actual) is expected


@given(VALUES, VALUES)
def test_equality_has_one_meaning(value, actual):
    assert meets("eq", value, actual) == meets("in", [value], actual) != meets("ne", value, actual)


@given(st.integers(-3, 3), VALUES)
def test_the_orders_agree_with_equality(value, actual):
    assert meets("gte", value, actual) == (meets("gt", value, actual) or meets("eq", value, actual))
    assert not (meets("lte", value, actual) and meets("gt", value, actual))
