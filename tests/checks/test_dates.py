from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.base.errors import NoVerdict
from memcontract.checks.dates import find_day, names_day

DAY = date(2022, 3, 9)


@pytest.mark.parametrize(
    "written",
    [
        *("2022-03-09", "2022/3/9", "2022.03.09", "20220309", "2022年3月9日", "2022년 3월 9일", "2022‑03‑09"),
        *("March 9, 2022", "Mar. 9th 2022", "march the 9th, 2022", "March 9 '22", "March ninth", "March 9"),
        *("9 March 2022", "9 March, 2022", "9th of March 2022", "ninth of March", "09-Mar-2022", "9MAR22"),
        *("9. March 2022", "March 9-11, 2022", "9-11 March 2022", "2022-Mar-09"),
    ],
)
def test_spellings(written):
    text = f"Ran a 10k on {written}, with Teo."
    assert names_day(text, None, DAY)
    assert not names_day(text, None, DAY + timedelta(days=1))
    assert [text[start:end] for start, end in find_day(text, DAY)] == [written]


@pytest.mark.parametrize("text", ["2022-03-09T10:00:00Z", "When: Wednesday, March 9, 2022", "在2022年3月9日跑步"])
def test_in_context(text):
    assert names_day(text, None, DAY)


@pytest.mark.parametrize(
    "text",
    [
        *("March 19, 2022", "29 March 2022", "March 9, 2026", "9 March 2026", "2026-03-09", "2022-09-03"),
        *("March 2022", "March 90", "March 9:30", "12022-03-09", "marching 9", "twenty-ninth of March"),
        *("March 9 | When: 2026-03-09", "03/09/2026", "March 9-11, 2026", "March 9th in 2026", "March 9 (2026)"),
    ],
)
def test_other_days(text):
    assert not names_day(text, None, DAY)


def test_may_the_verb_is_no_month():
    assert not names_day("Locker 9 may be empty.", None, date(2022, 5, 9))
    assert not names_day("User may first ask Teo.", None, date(2022, 5, 1))
    assert names_day("Left on 9 May with Teo.", None, date(2022, 5, 9))


def test_the_event_time_counts_in_its_own_zone():
    assert names_day("Ran a 10k.", datetime.fromisoformat("2022-03-09T23:30-08:00"), DAY)
    assert not names_day("Ran a 10k.", datetime.fromisoformat("2022-03-10T00:30+01:00"), DAY)


def test_the_event_time_supplies_a_missing_year():
    assert not names_day("Ran on March 9.", datetime(2026, 3, 9), DAY)


@pytest.mark.parametrize("written", ["03/09/2022", "9.3.2022", "9-3-22"])
def test_the_order_of_day_and_month_is_never_guessed(written):
    with pytest.raises(NoVerdict, match="order of day and month"):
        names_day(f"Ran on {written}.", None, DAY)
    assert names_day(f"Ran on {written}.", datetime(2022, 3, 9), DAY)
    assert not names_day(f"Ran on {written} (3 September 2022).", None, DAY)


@given(
    st.dates(date(1950, 1, 1), date(2090, 1, 1)),
    st.integers(-800, 800),
    st.sampled_from(["%Y-%m-%d", "%A, %B %d, %Y", "%d %b %Y", "%d-%b-%y", "%d/%m/%Y", "%m/%d/%Y", "%Y年%m月%d日"]),
)
def test_a_written_day_names_that_day_alone(day, offset, spelling):
    text = f"Seen on {day.strftime(spelling)}."
    if "/" in spelling and day.day <= 12:
        text = f"Seen on {day.replace(day=day.day + 12).strftime(spelling)}."
        day = day.replace(day=day.day + 12)
    assert names_day(text, None, day)
    assert names_day(text, None, day + timedelta(days=offset)) == (offset == 0)
