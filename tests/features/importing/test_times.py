import pytest

from memcontract.features.importing.log import Unreadable
from memcontract.features.importing.times import TimeReader
from tests.support.logs import Read, refusal


@pytest.mark.parametrize(
    "value",
    [
        *("2026-03-25T09:00:00Z", "2026-03-25 09:00", "2026/03/25 9:00", "2026-03-25 09:00:00 UTC", "20260325090000"),
        *("25/03/2026 09:00", "3/25/26 9:00 AM", "25.03.2026, 09:00", "25-Mar-2026 09:00", "March 25, 2026 at 9:00 am"),
        *("Wed, 25 Mar 2026 10:00:00 +0100", "Wed Mar 25 2026 10:00:00 GMT+0100 (Central European Time)"),
        *(
            "2026-03-25 05:00 EDT",
            1774429200,
            "1774429200000",
            1774429200 * 10**9,
            "46106,375",
            {"$date": 1774429200000},
        ),
    ],
)
def test_spellings_of_one_moment(value):
    assert TimeReader().read(value).timestamp() == 1774429200


@pytest.mark.parametrize(
    "value", ["yesterday", "March 25", "2026-13-45", "2026-03-25 09:00 IST", 17, "1e999", "31/31/26"]
)
def test_what_is_no_time_is_not_guessed(value):
    with pytest.raises(Unreadable):
        TimeReader().read(value)


def table(*times):
    return "time,role,text\n" + "".join(f"{time},user,m{index}\n" for index, time in enumerate(times))


def test_day_or_month_first_is_asked_unless_the_log_tells():
    assert "log:2: cannot tell whether `01/02/2026`" in refusal(table("01/02/2026"))
    assert "cannot tell" in refusal(table("01/02/2026", "13/02/2026", "02/14/2026"))
    assert Read(table("01/02/2026"), dates="mdy").times[0].startswith("2026-01-02")
    assert Read(table("01/02/2026", "13/02/2026")).times[0].startswith("2026-02-01")
    assert Read(table("soon"), dates="none").times == [None]


def test_date_and_time_in_two_columns():
    assert Read("Date,Time,Role,Text\n2026-03-25,9:05,user,a\n").times == ["2026-03-25T09:05:00+00:00"]


def test_a_log_that_has_the_newest_first_is_turned_round():
    assert Read(table("2026-03-25 09:01", "2026-03-25 09:00", "2026-03-25 09:00")).texts == ["m2", "m1", "m0"]


def test_without_ids_a_long_pause_is_a_session_break():
    read = Read(table("2026-03-25 09:00", "2026-03-25 09:50", "2026-03-25 15:00"))
    assert [len(session.entries) for session in read.sessions] == [2, 1]
