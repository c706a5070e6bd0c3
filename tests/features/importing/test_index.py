from datetime import UTC, datetime

import pytest

from memcontract.features.importing.index import Filter
from tests.support.logs import Read, chat, lines_of

LOG = """conversation_id,user_id,created_at,role,content
a,ann,2026-03-01T09:00Z,user,Warm  black
b,bob,2026-03-02T09:00Z,user,Cyan
a,,2026-03-01T09:01Z,assistant,Noted
c,ann,2026-03-03T09:00Z,user,Four sheets
,,2026-03-03T09:01Z,assistant,Done
"""


@pytest.mark.parametrize(
    ("wanted", "texts"),
    [
        (Filter(ids=("b",)), ["Cyan"]),
        (Filter(users=("ann",)), ["Warm  black", "Noted", "Four sheets", "Done"]),
        (Filter(text="WARM BLACK"), ["Warm  black", "Noted"]),
        (Filter(users=("ann",), since=datetime(2026, 3, 2, tzinfo=UTC)), ["Four sheets", "Done"]),
        (Filter(until=datetime(2026, 3, 1, 9, tzinfo=UTC)), ["Warm  black", "Noted"]),
        (Filter(users=("bob",), text="black"), []),
    ],
)
def test_conversations_are_chosen_whole(wanted, texts):
    assert Read(LOG, wanted).texts == texts


@pytest.mark.parametrize(
    "log",
    [
        lines_of(chat("Hi", "a"), chat("Hi", "b", "c")),
        lines_of({"messages": chat("Hi", "a")}, {"messages": chat("Hi", "b", "c")}),
        [{"task": 1, "steps": chat("Hi", "a")}, {"task": 2, "steps": chat("Hi", "b", "c")}],
        {"chat-1": chat("Hi", "a"), "chat-2": chat("Hi", "b", "c")},
        [
            each | {"user_id": user}
            for user, said in (("x", chat("Hi", "a")), ("y", chat("Hi", "b", "c")))
            for each in said
        ],
    ],
)
def test_conversations_without_ids_stay_apart(log):
    assert [len(session.entries) for session in Read(log).sessions] == [2, 3]


def test_requests_without_ids_are_joined_by_their_history():
    requests = chat("Hi"), chat("Hello"), chat("Hi", "a", "b"), chat("Hello", "c", "d"), chat("Hi", "a", "b", "e", "f")
    read = Read(lines_of(*({"id": f"req-{n}", "messages": each} for n, each in enumerate(requests))))
    assert read.texts == ["Hi", "a", "b", "e", "f", "Hello", "c", "d"]


def test_a_session_within_a_conversation_is_a_break():
    read = Read("thread,session,role,text\nt,1,user,a\nt,2,user,b\n")
    assert (read.ids, len(read.sessions)) == (["t"], 2)
