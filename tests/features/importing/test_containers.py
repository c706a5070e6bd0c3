import csv
import gzip
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.features.importing import source
from memcontract.features.importing.containers import json_stream
from tests.support.logs import Read, chat, lines_of, refusal

SAID = [("user", "Café; 3 sheets, please"), ("assistant", "Noted.")]
MESSAGES = chat(*(text for _, text in SAID))
TABLE = 'role,content\nuser,"Café; 3 sheets, please"\nassistant,Noted.\n'
TEXT = "User: Café; 3 sheets, please\nAssistant: Noted.\n"


def zipped(**files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, text in files.items():
            # With no time in it, so that each xdist worker makes the same test id of these bytes.
            writer.writestr(zipfile.ZipInfo(".".join(name.rsplit("_", 1))), text)
    return archive.getvalue()


def pasted(user, assistant):
    return f"{user}Café; 3 sheets, please\n{assistant}Noted.\n"


FORMS = {
    "array": json.dumps(MESSAGES, indent=2),
    "lines": lines_of(*MESSAGES),
    "lines with commas": lines_of(*MESSAGES).replace("}\n", "},\n"),
    "objects run together": "".join(json.dumps(each, indent=1) for each in MESSAGES),
    "envelope": json.dumps({"status": "ok", "data": {"items": MESSAGES}}),
    "comments": "// saved by hand\n" + json.dumps({"messages": MESSAGES}, indent=1).replace("}\n ]", "}, /* x */\n ],"),
    "python": repr({"messages": MESSAGES, "stream": False, "stop": None}),
    "fenced": f"```json\n{json.dumps(MESSAGES)}\n```\n",
    "quoted twice": json.dumps(json.dumps(MESSAGES)),
    "logger": "starting\n" + "".join(f"2026-03-10 09:00:00,123 INFO chat {json.dumps(m)}\n" for m in MESSAGES),
    "sharegpt": json.dumps(
        {"conversations": [{"from": "human", "value": SAID[0][1]}, {"from": "gpt", "value": "Noted."}]}
    ),
    "pairs": json.dumps([list(pair) for pair in SAID]),
    "speaker keys": json.dumps([dict([pair]) for pair in SAID]),
    "nested author": lines_of(*({"author": {"type": role}, "body": text} for role, text in SAID)),
    "gzip": gzip.compress(TABLE.encode()),
    "zip": zipped(conversations_json=json.dumps(MESSAGES), user_json="{}"),
    "csv": TABLE,
    "semicolons": 'Speaker;Message\r\nCustomer;"Café; 3 sheets, please"\r\nAgent;Noted.\r\n',
    "excel": "sep=;\nChat export;;\nAgent: Sam;;\n;;\n"
    'Speaker;Message;\nCustomer;"Café; 3 sheets, please";\n;;\nAgent;Noted.;',
    "tsv": "Sender Type\tText\nvisitor\tCafé; 3 sheets, please\nbot\tNoted.\n",
    "no header": TABLE.partition("\n")[2],
    "header repeated": TABLE.replace("assistant", "role,content\nassistant"),
    "footer": TABLE + "Total: 2\n",
    "markdown table": "| Role | Text |\n|---|---|\n| user | Café; 3 sheets, please |\n| assistant | Noted. |\n",
    "fenced table": f"```csv\n{TABLE}```\n",
    "exchange": 'Question,Answer\n"Café; 3 sheets, please",Noted.\n',
    "chat in a cell": f'ticket,transcript\n7,"{TEXT}"\n',
    "text": TEXT,
    "title": "Chat log\nExported on Tuesday\n\n" + TEXT,
    "fenced text": f"```\n{TEXT}```\n",
    "colours": pasted("\x1b[32mUser:\x1b[0m ", "\x1b[31mAssistant:\x1b[0m "),
    "bold": pasted("**Customer:** ", "\n---\n\n**Agent**: "),
    "headings": pasted("## User\n\n", "\n## Assistant\n\n"),
    "copied page": pasted("You said:\n", "ChatGPT said:\n"),
    "brackets": pasted("[user] ", "[assistant] "),
    "quoted": pasted("> USER : ", "> AI : "),
    "numbered": pasted("1. Human: ", "2. Bot: "),
    "q and a": pasted("Q: ", "A: "),
    "named": pasted("Dana (Customer): ", "Agent (Sam): "),
    "stamped": pasted("[2026-03-10\u00a009:00] User: ", "[2026-03-10 09:01] Bot: "),
    "messenger": pasted("3/25/26, 9:00\u202fAM - Customer: ", "3/25/26, 9:01\u202fAM - Agent: "),
    "dashes": pasted("Customer - ", "Agent 2 - "),
    "heading block": "Customer: Acme Ltd\nAgent: Sam\n\n" + pasted("[09:00] Customer: ", "[09:01] Agent: "),
    "titled table": "Customer: Acme Ltd\nAgent: Sam\n\n" + TABLE,
    "numbered rows": 'turn,role,text\n2,bot,Noted.\n1,user,"Café; 3 sheets, please"\n',
    "sender ids": 'user_id,role,text\nu1,user,"Café; 3 sheets, please"\nsam,agent,Noted.\n',
    "wide colon": pasted("用户：", "助手："),
}


@pytest.mark.parametrize("log", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_conversation(log):
    read = Read(log)
    assert read.said == SAID
    assert len(read.sessions) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("log", [TABLE, TEXT, json.dumps(MESSAGES, ensure_ascii=False)])
def test_every_unicode_encoding(log, encoding):
    assert Read(log.replace("\n", "\r\n").encode(encoding)).said == SAID


def test_a_code_page_must_be_named():
    assert "log:2: this is not UTF-8 text" in refusal(TABLE.encode("cp1252"))
    assert Read(TABLE.encode("cp1252"), encoding="cp1252").said == SAID


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("  \n", "log: the log is empty"),
        (lines_of(*MESSAGES)[:-9], "log:2: the JSON that starts on this line is cut off"),
        ('{"role": "user", "content": "a\n' + lines_of(*MESSAGES), "log:1: the JSON that starts on this line is cut"),
        (lines_of(*MESSAGES)[9:], "log:1: this line is the end of some JSON whose start is missing"),
        (json.dumps(MESSAGES, indent=1)[:-2], "the list that starts on line 1 never ends"),
        ('{\n "messages": [\n  {"role": "user" "content": "a"}\n ]\n}', "line 3, column 19"),
        ("[{“role”: “user”}]", "curly quotes"),
        ('{"role": "user", "content": "a", "content": "b"}', "two values for `content`"),
        ("[" * 100_000, "nested too deeply"),
        ('{"messages": [{"role": "user", "content": "a"}, {"content": "b"}]}', "message 2 of this conversation has no"),
        (lines_of(MESSAGES[0], {"content": "Who said it?"}), "log:2: this record has text but no speaker"),
        (lines_of({"cpu": 1}), "found no messages"),
        (TABLE + 'user,"cut off', "log:4: a quote in this row is never closed"),
        (TABLE + "user,one, two\n", "log:4: this row has 3 cells"),
        (TABLE + "user\n", "log:4: this row has 1 of 2 cells"),
        (TABLE + "and a second line\n", "log:4: this row has 1 of 2 cells"),
        (TABLE + ",Who said it?\n", "log:4: this row has text but no `role`"),
        (TABLE + "Dana,Hello\n", "log:4: cannot tell whether `Dana` is the user"),
        ("role,text,Text\nuser,a,b\n", "log:1: two columns are named"),
        ("Wer,Was\nKundin,a\nTeam,b\n", "log:1: cannot tell which columns"),
        ("Dana: Hello\nSam: Hi\nDana: Bye\n", "cannot tell whether `Dana:` starts a message"),
        ("Dana: Hello\nAssistant: Hi\n", "log:1: cannot tell whether `Dana:` starts a message"),
        ("Human: a Assistant: b", "log:1: several messages seem to be on one line"),
        ("Just some prose.\n", "found no conversation"),
        (gzip.compress(TABLE.encode())[:-12], "the archive is cut off"),
        (zipped(**{"[Content_Types]_xml": "", "sheet_xml": ""}), "Save it as CSV"),
        (bytes(range(1, 32)) * 40, "not a text file"),
        (TEXT.encode()[:10], "cut off in the middle of a character"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_refusal_names_the_place_and_the_cause(log, expected):
    assert expected in refusal(log)


def test_broken_records_are_skipped_only_on_request_and_counted():
    read = Read(lines_of(MESSAGES[0]) + '{"role": "us\n' + lines_of(MESSAGES[1], {"cpu": 1}), skip_broken=True)
    assert read.said == SAID
    assert read.left_out == {"broken record (line 2)": 1, "record that holds no message (line 4)": 1}


def test_hints_explain_unknown_columns_and_speakers():
    read = Read(
        "Wer;Was\nDana;a\nTeam;b\n", fields={"role": "Wer", "text": "was"}, roles={"dana": "user", "Team": "assistant"}
    )
    assert [(entry.role, entry.name) for entry in read.entries] == [("user", "Dana"), ("assistant", None)]


def test_what_only_looks_like_a_speaker_stays_in_its_message():
    reply = "Like this:\n```\nUser: root\n```\nNote: one\nNote: two\n"
    reply += "- User: a bullet\nModel: T-1000\nSession 1\nWarm up\n\n| Q | Answer |\n|-|-|"
    assert Read(f"User: How?\nAssistant: {reply}\nUser: Thanks").texts == ["How?", reply, "Thanks"]


def test_a_fence_that_is_never_closed_hides_no_speaker():
    assert Read("User: a\n```\nAssistant: b\nUser: c").texts == ["a\n```", "b", "c"]


def test_a_single_unknown_label_is_kept_and_pointed_out():
    read = Read(TEXT + "Manager: I agree.\n")
    assert read.texts[-1] == "Noted.\nManager: I agree."
    assert "`Manager:` on line 3" in read.doubts[0]


def test_pasted_sessions_and_days():
    read = Read(
        "--- Session 1 (2026-03-10) ---\n[09:00] User: a\nAI: b\n=== New session ===\n2026-03-12\n[17:30] User: c"
    )
    assert [len(session.entries) for session in read.sessions] == [2, 1]
    assert [read.times[0], read.times[2]] == ["2026-03-10T09:00:00+00:00", "2026-03-12T17:30:00+00:00"]


def test_a_message_is_what_its_own_cell_holds():
    read = Read('role,text,comment\nuser,NULL,x\nbot,,a remark\nuser,"[{""type"": ""dog""}]",\n')
    assert (read.texts, read.left_out) == (["NULL", '[{"type": "dog"}]'], {"empty message": 1})


def test_quotes_that_are_part_of_a_tsv_cell():
    assert Read('role\ttext\nuser\t"Warm" black\nbot\tA 5" roller\n').texts == ['"Warm" black', 'A 5" roller']


def test_a_large_wrapper_is_streamed(monkeypatch):
    monkeypatch.setattr(json_stream, "RECORD_LIMIT", 100_000)
    rows = [{"chat_id": index // 2, "role": "user", "text": "x" * 3000} for index in range(200)]
    assert len(Read({"count": 200, "data": rows, "meta": {"page": 1}}).ids) == 100


def test_limits(monkeypatch):
    monkeypatch.setattr(json_stream, "RECORD_LIMIT", 100_000)
    assert "over the limit" in refusal({"role": "user", "content": "x" * 900_000})
    monkeypatch.setattr(source, "LOG_LIMIT", 1000)
    assert "the log is over the limit" in refusal(gzip.compress(TEXT.encode() * 100))


_TEXTS = st.lists(st.text('ab ,;"\\\n\t|{[é😀:', min_size=1).map(str.strip).filter(bool), min_size=1, max_size=5)


@given(_TEXTS, st.sampled_from(",;\t|"), st.integers(4, 40))
@settings(max_examples=60)
def test_any_text_survives_any_layout_and_chunk_size(texts, delimiter, chunk):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("role", "text"), *(each.values() for each in chat(*texts))])
    for log in (table.getvalue(), lines_of(*chat(*texts)), json.dumps(chat(*texts), indent=1), repr(chat(*texts))):
        assert Read(log, chunk_size=chunk).texts == texts


@pytest.mark.parametrize("log", [json.dumps(MESSAGES, indent=1), json.dumps({"messages": MESSAGES})])
def test_json_that_is_cut_anywhere_is_refused(log):
    for end in range(len(log)):
        refusal(log[:end])


@given(st.sampled_from([log for log in FORMS.values() if isinstance(log, str)]), st.data())
@settings(max_examples=150)
def test_damage_never_crashes(log, data):
    start = data.draw(st.integers(0, len(log)))
    damaged = (
        log[:start] + data.draw(st.text("\"'{}[],:\n\\ a1`#", max_size=3)) + log[start + data.draw(st.integers(0, 9)) :]
    )
    try:
        assert Read(damaged).ids
    except UsageError as error:
        assert error.problems[0].location.file == "log"
