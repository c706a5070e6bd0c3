"""Model calls are recorded beneath the code, and answered from the recording."""

import itertools
import json
import re
import textwrap
import threading
import uuid

import pytest

from tests.support.chat_server import chat_server
from tests.support.own_code import own_code

KEY = "sk-live-0123456789abcdef"
APP = """
import datetime, json, os, random, urllib.request, uuid
ROWS = collections.defaultdict(dict)

def post(path, body):
    headers = {"Authorization": "Bearer " + os.environ["MY_MODEL_KEY"]}
    request = urllib.request.Request(os.environ["MODEL_URL"] + path, json.dumps(body).encode(), headers)
    return json.load(urllib.request.urlopen(request))

def embed(texts):
    return [item["embedding"] for item in post("/embeddings", {"model": "e", "input": texts})["data"]]

def remember(user_id, text):
    known = "".join(f"[{row}] {fact}\\n" for row, fact in ROWS[user_id].items())
    prompt = f"Keep short notes on {user_id}, {datetime.datetime.now()}, run {uuid.uuid4()}.\\n{known}Said: {text}"
    reply = post("/chat/completions", {"model": "m", "messages": [{"role": "user", "content": prompt}]})
    plan = json.loads(reply["choices"][0]["message"]["content"])
    assert plan["user"] == user_id
    for row in plan["remove"]:
        del ROWS[user_id][row]
    assert embed([plan["add"], "tea"]) == [[len(plan["add"]), 0.5], [3, 0.5]]
    ROWS[user_id][random.randrange(100, 10**6)] = plan["add"]

def everything(user_id):
    return list(ROWS[user_id].values())

def recall(user_id, query):
    return everything(user_id)
"""
SWALLOWING = """
def remember(user_id, text, trying=remember):
    try:
        trying(user_id, text)
    except Exception:
        pass
"""
CASE = "steps: [{add: old}, {add: new}, {search: tea, must_include: [sencha], forbidden: [oolong]}]"


def scripted(body, take):
    if "input" in body:
        return 200, {"data": [{"index": i, "embedding": [len(text), 0.5]} for i, text in enumerate(body["input"])]}
    prompt = body["messages"][0]["content"]
    plan = {
        "user": re.search(r"memcontract-[\w-]+", prompt)[0],
        "remove": [int(row) for row in re.findall(r"\[(\d+)\]", prompt)],
        "add": f"{prompt.rpartition('Said: ')[2]} (take {take})",
    }
    choices = [{"message": {"content": json.dumps(plan)}}]
    return 200, {"id": f"chatcmpl-{uuid.uuid4()}", "choices": choices, "usage": {"total_tokens": 50}}


@pytest.fixture
def model():
    takes = itertools.count(1)
    with chat_server(lambda body: scripted(body, "messages" in body and next(takes))) as server:
        yield server


@pytest.fixture
def app(project, model, monkeypatch):
    monkeypatch.setenv("REAL_URL", model.url)
    monkeypatch.setenv("MY_MODEL_KEY", KEY)
    own_code(project, APP, target='models = {MODEL_URL = "${REAL_URL}"}')
    project.case("tea", CASE, old="I drink oolong.", new="Now I drink sencha.")
    return project


@pytest.fixture
def recorded(app, model, monkeypatch):
    """Recorded twice over, and then left with no key and no address."""
    result = app.run("--record", "--samples", 2)
    assert result.code == 0, result.text
    assert "8 model calls for 200 tokens" in result.out
    assert {request.headers["Authorization"] for request in model.requests} == {f"Bearer {KEY}"}
    model.requests.clear()
    monkeypatch.delenv("REAL_URL")
    monkeypatch.delenv("MY_MODEL_KEY")
    return app


def hits(result):
    return [sample["history"]["steps"][-1]["memories"][0]["text"] for sample in result.case["samples"]]


def test_changed_code_runs_on_each_samples_own_replies_with_this_runs_ids(recorded, model):
    before = hits(recorded.run("--samples", 2))
    recorded.edit("app.py", 'embed([plan["add"], "tea"])', 'embed([plan["add"]]) + embed("tea")')
    assert "the watch file app.py changed" in recorded.run().text
    result = recorded.run("--rerun", "--samples", 3)
    assert result.code == 0, result.text
    assert hits(result) == before and len(set(before)) == 2
    assert result.record["model_usage"] == {"calls": 0, "tokens": 0, "replayed_calls": 12, "replayed_tokens": 200}
    assert model.requests == []
    assert KEY not in recorded.everything_on_disk() and model.url not in recorded.everything_on_disk()
    assert "About 12 model calls for 300 tokens" in recorded.cli("run", "--live", "--plan", "--samples", 3).out


def test_a_bug_around_the_model_fails(recorded):
    recorded.edit("app.py", "del ROWS[user_id][row]", "pass")
    assert recorded.run("--rerun").findings == [("forbidden", 3)]


def test_an_edited_prompt_is_an_error_that_shows_the_words_even_if_the_code_swallows_it(recorded):
    recorded.edit("app.py", "Keep short notes", "Keep long notes")
    recorded.write("app.py", recorded.read("app.py") + SWALLOWING)
    recorded.write("expectations/tea.yaml", CASE.replace("must_include: [sencha], ", ""))
    result = recorded.run("--rerun")
    assert (result.code, result.findings) == (3, [])
    assert "messages[0].content: Keep [-short-] {+long+} notes" in result.out
    assert "--record-stale" in result.out


def test_recording_what_is_stale_pays_only_for_changed_requests(recorded, model, monkeypatch):
    monkeypatch.setenv("REAL_URL", model.url)
    monkeypatch.setenv("MY_MODEL_KEY", KEY)
    recorded.edit("transcripts/tea.yaml", "Now I drink", "These days it is")
    result = recorded.run("--record-stale")
    assert result.code == 0, result.text
    chat, embedding = (request.body for request in model.requests)
    assert "These days" in chat["messages"][0]["content"]
    assert embedding["input"] == ["These days it is sencha. (take 5)"]
    assert recorded.run("--rerun").code == 0


def test_an_exception_in_a_read_that_once_worked_is_a_crash(recorded):
    recorded.edit("app.py", "return everything(user_id)", "return everything(user_id)[99]")
    result = recorded.run("--rerun")
    assert result.findings == [("crashed", 3)] and "IndexError" in result.out


def test_an_exception_that_does_not_come_again_gives_no_verdict(recorded):
    recorded.edit("app.py", "return everything(user_id)", "return everything(user_id) * (1 // next(TRIES))")
    recorded.write("app.py", recorded.read("app.py") + "TRIES = iter(range(99))")
    result = recorded.run("--rerun")
    assert result.code == 3 and "ZeroDivisionError" in result.out


def test_recording_again_changes_no_file_unless_the_model_says_something_else(app, model, monkeypatch):
    app.edit("app.py", "random.randrange(100, 10**6)", "random.randrange(100, 10**9)")
    with chat_server(lambda body: scripted(body, take=1)) as steady:
        monkeypatch.setenv("REAL_URL", steady.url)
        assert app.run("--record", "--samples", 2).code == 0
        before = app.read("cassettes/app/tea.models.json")
        assert app.run("--record", "--samples", 2).code == 0
    assert app.read("cassettes/app/tea.models.json") == before
    monkeypatch.setenv("REAL_URL", model.url)
    assert app.run("--record").code == 0
    assert "take 2" in app.read("cassettes/app/tea.models.json")


def test_a_failure_after_a_number_that_may_be_an_id_gives_no_verdict(app, monkeypatch):
    def answer(body):
        status, reply = scripted(body, take=1)
        return status, [json.dumps(reply).replace("remove", "bygones").encode()]

    app.edit("app.py", 'plan["remove"]', 'plan["bygones"]')
    app.edit("app.py", "random.randrange(100, 10**6)", 'int(os.environ["FIRST_ROW"]) + len(text)')
    app.edit("app.py", "del ROWS[user_id][row]", "ROWS[user_id].pop(row, None)")
    monkeypatch.setenv("FIRST_ROW", "100")
    with chat_server(answer) as server:
        monkeypatch.setenv("REAL_URL", server.url)
        assert app.run("--record").code == 0
        assert app.run("--rerun").code == 0
        monkeypatch.setenv("FIRST_ROW", "200")
        result = app.run("--rerun")
        assert result.code == 3 and '`"bygones": 115`' in result.case["reason"]
        app.write("app.py", app.read("app.py") + "# edited")
        assert app.run("--record-stale").code == 0


def test_a_damaged_recording_is_named(recorded):
    recorded.write("cassettes/app/tea.models.json", "<<<<<<< ours\n" + recorded.read("cassettes/app/tea.models.json"))
    result = recorded.run("--rerun")
    assert result.code == 3
    assert "cassettes/app/tea.models.json:1: the recording is damaged" in result.text


@pytest.mark.parametrize(
    ("mode", "status", "said"),
    [
        ("--live", 429, "gave no usable answer"),
        ("--record", 200, "gave no usable answer"),
        ("--live", 400, "refused a request"),
        ("--record", 404, "refused a request"),
    ],
)
def test_a_failure_that_the_code_swallows_gives_no_verdict(app, monkeypatch, mode, status, said):
    monkeypatch.setenv("MY_MODEL_KEY", "k3y-42")
    app.write("app.py", app.read("app.py") + SWALLOWING)
    app.write("expectations/tea.yaml", CASE.replace("must_include: [sencha], ", ""))
    with chat_server(lambda body: (status, {"error": "not with k3y-42"})) as busy:
        monkeypatch.setenv("REAL_URL", busy.url)
        result = app.run(mode)
    assert result.code == 3
    assert said in result.out and "k3y-42" not in result.text + app.everything_on_disk()
    assert not (app.root / "cassettes").exists()


def test_a_refusal_is_made_up_for_by_the_same_question_with_other_settings(app, monkeypatch):
    fallback = """
    def post(path, body, plain=post):
        try:
            return plain(path, body | {"temperature": 0} if "chat" in path else body)
        except OSError:
            return plain(path, body)
    """
    app.write("app.py", app.read("app.py") + textwrap.dedent(fallback))
    with chat_server(lambda body: (400, {"error": "no"}) if "temperature" in body else scripted(body, 1)) as server:
        monkeypatch.setenv("REAL_URL", server.url)
        assert app.run("--record").code == 0
    assert app.run("--rerun").code == 0
    app.edit("app.py", "        return plain(path, body)\n", "        raise\n")
    app.write("app.py", app.read("app.py") + SWALLOWING)
    assert "the model refused a request" in app.run("--rerun").case["reason"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("urlopen(request)", "urlopen(request, timeout=0.05)", "went on without the model's answer"),
        ('os.environ["MODEL_URL"] + path', 'urllib.parse.urljoin(os.environ["MODEL_URL"], path)', "without the path"),
    ],
)
def test_a_call_that_never_got_its_answer_gives_no_verdict(app, monkeypatch, right, wrong, said):
    app.edit("app.py", right, wrong)
    app.write("app.py", app.read("app.py") + SWALLOWING)
    app.write("expectations/tea.yaml", CASE.replace("must_include: [sencha], ", ""))
    over = threading.Event()
    with chat_server(lambda body: over.wait() and "late") as server:
        monkeypatch.setenv("REAL_URL", server.url)
        results = [app.run(mode) for mode in ("--record", "--live")]
        over.set()
    assert [said in (result.case.get("reason") or "") for result in results] == [True, True]


def test_a_service_has_no_rerun(project):
    project.case("tea", "steps: [{list: all, results: 0}]")
    result = project.run("--rerun")
    assert result.code == 2 and "has no rerun" in result.err
