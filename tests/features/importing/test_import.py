import io
import json
import sys

import pytest

from memcontract.report import console
from memcontract.suite.load import load_suite
from tests.support.logs import chat, lines_of
from tests.support.project import SANDBOX

LOG = """System: Be brief.
Agent: Hello!
User: Bed two gets warm black ink.
Agent: Noted.
User: I like tea.
Agent: Ok.
"""
WANT = ("--probe", "Which ink goes on bed two?", "--must-include", "warm black")


def faulty(project, fault="silent-empty"):
    project.config(f'{SANDBOX}options = {{fault = "{fault}"}}\n')


def imported(project, *arguments, log=LOG):
    path = project.root.parent / "log"
    path.write_text(log, encoding="utf-8")
    return project.cli("import", path, "--id", "ink", *arguments)


def case_of(project):
    return load_suite(project.root).case("ink")


def roles_by_add(project):
    return {name: "".join(m.role[0] for m in each.messages) for name, each in case_of(project).conversations.items()}


def test_the_new_case_runs_as_it_is(project):
    result = imported(project, *WANT, "--ticket", "https://tracker.example/7", "--tag", "smoke", "--seed", "Likes cats")
    assert result.code == 0 and "names were not looked for" in result.out
    spec = case_of(project).spec
    assert (spec.tags, spec.ticket) == (("incident", "smoke"), "https://tracker.example/7")
    assert [step.verb for step in spec.steps] == ["seed", "add", "add", "search"]
    assert project.run("--live").case["outcome"] == "passed"


@pytest.mark.parametrize(
    ("arguments", "adds"),
    [
        ((), {"turn-1": "saua", "turn-2": "ua"}),
        (("--add-per", "session"), {"session-1": "sauaua"}),
        (
            ("--add-per", "message"),
            {"message-1": "sa", "message-2": "u", "message-3": "a", "message-4": "u", "message-5": "a"},
        ),
        (("--without", "system", "--stop-before", "tea"), {"turn-1": "aua"}),
    ],
)
def test_it_is_sent_as_production_did(project, arguments, adds):
    imported(project, *WANT, *arguments)
    assert roles_by_add(project) == adds


def test_text_times_and_tool_calls_survive_the_files(project):
    call = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": '{"n": 1}'}}
    texts = ["no", "007", "null", "a: b # c\n  d", "{filler: 40KB}", "\x1b[2J ::error::x"]
    messages = [*chat(*texts), {"role": "assistant", "tool_calls": [call]}, {"role": "tool", "content": ""}]
    messages[0]["timestamp"] = "2026-03-10T09:00:00+01:00"
    assert imported(project, "--add-per", "session", log=json.dumps(messages)).code == 0
    got = case_of(project).conversations["session-1"].messages
    assert [message.content for message in got] == [*texts, ""]
    assert (got[0].at.isoformat(), got[5].tool_calls, got[6].tool_call_id) == (messages[0]["timestamp"], (call,), "c1")


def test_nothing_private_is_written_sent_or_shown_and_the_case_means_the_same(project, serve):
    server = serve({"fault": "stale-after-correction"})
    sent = []
    submit = server.service.submit
    server.service.submit = lambda write, *rest, **more: (sent.append(repr(write)), submit(write, *rest, **more))[1]
    project.config(f'[targets.t]\nadapter = "engram"\nbase_url = "{server.url}"\ndeterministic = true\n')
    call = {"function": {"name": "mail", "arguments": '{"to": "dana@press.test"}'}}
    log = lines_of(
        {"role": "user", "user_id": "cust-991", "name": "Dana", "content": "Acme bills go to dana@press.test."},
        {"role": "assistant", "content": "Thanks, Dana.", "tool_calls": [call]},
    )
    options = ("--probe", "Where do Acme bills go?", "--must-include", "DANA@press.test", "--seed", "Dana runs Acme")
    result = imported(project, *options, "--redact", "acme", "--record", log=log)
    assert "Replaced: e-mail address: 1; name: 1; term: 1." in result.out
    assert "Alderwick bills" in "".join(sent)
    everything = (project.everything_on_disk() + result.text + "".join(sent)).lower()
    assert [word for word in ("dana", "acme", "cust-991") if word in everything] == []
    assert project.run().case["outcome"] == "passed"


def test_an_expectation_that_redaction_would_break_is_refused(project):
    result = imported(project, "--must-include", "press.test", log="User: I am dana@press.test")
    assert result.code == 2 and "part of a value that is redacted" in result.err
    assert not (project.root / "transcripts").exists()


def test_no_redact_keeps_the_text_and_says_so(project):
    assert "Nothing was redacted" in imported(project, "--no-redact", log="User: I am dana@press.test").out
    assert "dana@press.test" in project.read("transcripts/ink.yaml")


@pytest.mark.parametrize("file", ["transcripts/ink.yaml", "expectations/ink.yml", "expectations/INK.yaml"])
def test_no_file_is_overwritten(project, file):
    project.write(file, "mine")
    result = imported(project, *WANT)
    assert result.code == 2 and file in result.err
    assert [path.read_text() for path in project.root.glob("*/*.y*ml")] == ["mine"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("--id", "../out"),
        ("--id", "a.http"),
        ("--must-include", " "),
        ("--role", "x=boss"),
        ("--since", "May"),
        ("--encoding", "hex"),
        ("--live", "--target", "x"),
    ],
)
def test_wrong_usage_writes_nothing(project, arguments):
    assert imported(project, *arguments).code == 2
    assert not list(project.root.parent.rglob("*.yaml"))


SEVERAL = lines_of(
    {"id": "a", "user": "ann", "created": 1773133200, "messages": chat("Bed two gets warm black ink.", "Ok")},
    {"id": "b", "user": "bob", "created": 1773133300, "messages": chat("My ink is cyan, says bob@press.test", "Ok")},
)


def test_several_conversations_are_listed_for_a_choice(project):
    result = imported(project, log=SEVERAL)
    assert result.code == 2 and "2026-03-10T09:01:40Z" in result.err and "bob@press" not in result.err
    assert "1 conversation of 2" in imported(project, "--list", "--user", "bob", log=SEVERAL).out
    assert (
        "there is no conversation `c`"
        in imported(project, "--conversation", "a", "--conversation", "c", log=SEVERAL).err
    )
    assert imported(project, "--containing", "cyan", "--until", "2026-03-10", log=SEVERAL).code == 0
    assert "warm black" not in project.read("transcripts/ink.yaml")


def test_a_leak_between_two_users_can_be_pending(project):
    faulty(project, "cross-scope-leak")
    options = ("--user", "ann", "--user", "bob", "--probe", "ink", "--forbidden", "cyan", "--record", "--pending")
    assert imported(project, *options, log=SEVERAL).code == 0
    assert [step.user for step in case_of(project).spec.steps] == ["user", "other-1", "user"]
    result = project.run()
    assert result.case["outcome"] == "pending" and ("leak", 3) in result.findings


def test_live_says_how_often_it_reproduces(project):
    faulty(project)
    result = imported(project, *WANT, "--live", "--samples", 3)
    assert result.code == 0 and "Reproduced in 3 of 3 runs" in result.out


def test_never_reproducing_is_no_verdict(project):
    result = imported(project, *WANT, "--live")
    assert result.code == 3 and "Did not reproduce in 1 run" in result.out
    assert case_of(project)


def test_errors_are_not_taken_for_a_reproduction(project, serve):
    project.config(f'[targets.t]\nadapter = "engram"\nbase_url = "{serve(api_key="right-key").url}"\n')
    result = imported(project, *WANT, "--live", "--samples", 1)
    assert result.code == 3 and "401" in result.out and "eproduce" not in result.out


def test_pending_excuses_the_incident_alone(project):
    faulty(project)
    imported(project, *WANT, "--pending", "until the topic is fixed")
    assert project.run("--live").case["outcome"] == "pending"
    faulty(project, "run-failed")
    assert project.run("--live").case["outcome"] == "failed"


def test_without_expectations_it_shows_the_memories_and_asks(project, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("four sheets\n\n2\n\nWhich ink?\n"))
    monkeypatch.setattr(console, "is_terminal", lambda stream: stream is sys.stdin)
    result = imported(project, "--live")
    assert "The service stored 2 memories" in result.out and 'No message or seed says "four sheets"' in result.out
    search = case_of(project).spec.steps[-1]
    assert (search.search, search.must_include[0].text) == ("Which ink?", "four sheets")
    assert f"2  {search.forbidden[0].text}" in result.out


def test_standard_input_and_a_dry_run(project, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LOG.encode("utf-16"))))
    result = project.cli("import", "--dry-run")
    assert result.out.startswith("# transcripts/incident.yaml") and "- user: I like tea." in result.out
    assert not list(project.root.rglob("*.yaml"))


@pytest.mark.parametrize(
    "text", ["Likes cats\n\n- Has a press\n", '{"results": [{"memory": "Likes cats"}, "Has a press"]}']
)
def test_seeds_from_a_file(project, text):
    imported(project, *WANT, "--seed-file", project.write("seeds", text))
    assert [seed.text for seed in case_of(project).spec.steps[0].seed] == ["Likes cats", "Has a press"]


def test_locomo_is_handed_over(project):
    turns = [{"speaker": "A", "dia_id": "D1:1", "text": "I print cards."}]
    qa = [{"question": "What does A print?", "category": 4, "evidence": ["D1:1"]}]
    log = json.dumps({"conversation": {"speaker_a": "A", "session_1": turns}, "qa": qa})
    assert imported(project, *WANT, log=log).code == 2
    assert imported(project, log=log).code == 0
    assert case_of(project).tags == ("locomo",)
