"""Whatever the environment puts into a request stays out of files and messages, and hiding it changes no verdict."""

import json

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.secrets import OfflineSecrets, Secrets
from memcontract.cassettes.playback import Playback
from memcontract.cassettes.recorder import Recorder
from memcontract.replay.transport import GuardedTransport

LITERAL = "literal-0a9b8c7d6e"
CONFIG = f"""
[targets.t]
adapter = "http"
base_url = "http://127.0.0.1:9/${{MOUNT:-api}}"
settle = "10ms"
deterministic = true
[targets.t.options]
consistent_reads = true
memory = {{id = "id", text = "text", owner = "user"}}
delete = {{request = "DELETE /notes/{{{{id}}}}"}}
search = {{request = "GET /notes/{{{{user_id}}}}", query = {{q = "{{{{query}}}}"}}, memories = "notes"}}
[targets.t.options.add]
request = "POST /add/${{FUNC_CODE}}/{{{{user_id}}}}"
body = {{text = "{{{{text}}}}", signed = "by ${{FUNC_CODE}}"}}
[targets.t.options.list]
request = "GET /notes/{{{{user_id}}}}"
query = {{access_token = "{LITERAL}", code = "${{FUNC_CODE}}"}}
memories = "notes"
"""


class Service:
    """Stores one note for each add, and repeats every request's parameters in its reply."""

    def __init__(self):
        self.notes, self.down, self.keeps, self.text = [], False, False, "User speaks English"

    def answer(self, request):
        last = request.url.path.rpartition("/")[2]
        if request.method == "POST" and self.down:
            return httpx.Response(403, json={"detail": f"no entry for {request.url} or {request.content.decode()}"})
        if request.method == "POST":
            self.notes.append({"id": f"n-{last}", "text": self.text, "user": last})
        elif request.method == "DELETE" and not self.keeps:
            self.notes = [note for note in self.notes if note["id"] != last]
        notes = [note for note in self.notes if note["user"] == last]
        echo = {"self": f"?{request.url.query.decode()}", "given": dict(request.url.params)}
        return httpx.Response(200, json={"notes": notes, **echo})


@pytest.fixture
def service(project, monkeypatch):
    service = Service()
    monkeypatch.setattr(GuardedTransport, "_exchange", lambda self, request, ends: service.answer(request))
    project.config(CONFIG)
    project.case("talk", "steps: [{add: hi}, {list: all, must_include: [speaks]}]", hi="Je parle anglais.")
    return service


def written(project):
    return project.everything_on_disk().replace(project.read("memcontract.toml"), "")


@pytest.mark.parametrize("code", ["Zx81/kQ+77pLm==", "sunflower", "q7z"])
def test_no_value_is_recorded_and_the_recording_plays_with_any_environment(project, service, monkeypatch, code):
    monkeypatch.setenv("FUNC_CODE", code)
    done = project.run("--record")
    assert done.code == 0, done.text
    assert "[hidden:FUNC_CODE]" in project.read("cassettes/t/talk.http.yaml")
    assert code[:4] not in written(project) + done.text and LITERAL not in written(project)
    assert project.run("--wire").code == 0
    monkeypatch.setenv("FUNC_CODE", "another")
    assert project.run("--wire").code == 0
    monkeypatch.delenv("FUNC_CODE")
    assert project.run("--wire").code == 0


@pytest.mark.parametrize("code", ["Zx81/kQ+77pLm==", "sunflower"])
def test_an_error_that_quotes_the_request_shows_no_value(project, service, monkeypatch, code):
    monkeypatch.setenv("FUNC_CODE", code)
    service.down = True
    done = project.run("--live")
    assert "by [hidden:FUNC_CODE]" in done.text
    assert code[:4] not in written(project) + done.text + project.cli("doctor").text


@pytest.mark.parametrize("variable", ["FUNC_CODE", "DB_PASSWORD"])
@pytest.mark.parametrize("value", ["English", "speaks", "User", "e", "notes", "1"])
def test_an_ordinary_value_changes_no_memory_and_no_verdict(project, service, monkeypatch, variable, value):
    project.config(CONFIG.replace("FUNC_CODE", variable))
    project.case("talk", "steps: [{add: hi}, {list: all, forbidden: [{regex: 'User spea.s Engl.sh'}]}]")
    monkeypatch.setenv(variable, value)
    assert project.run("--record").findings == [("forbidden", 2)]
    monkeypatch.delenv(variable)
    assert project.run().findings == project.run("--wire").findings == [("forbidden", 2)]


def test_a_value_that_an_assertion_names_is_no_secret(project, service, monkeypatch):
    monkeypatch.setenv("FUNC_CODE", "likes_v2")
    service.text = "User speaks of likes_v2"
    project.case("talk", "steps: [{add: hi}, {list: all, must_include: [speaks, likes_v2]}]")
    assert project.run("--record").code == 0
    monkeypatch.delenv("FUNC_CODE")
    assert project.run("--wire").code == 0


def test_the_ledger_hides_a_part_of_the_address_and_still_tells_addresses_apart(project, service, monkeypatch):
    monkeypatch.setenv("FUNC_CODE", "x")
    monkeypatch.setenv("MOUNT", "tenant-8f3a61")
    service.keeps = True
    project.run("--live")
    assert project.ledger() and "8f3a61" not in written(project)
    service.keeps = False
    monkeypatch.setenv("MOUNT", "tenant-77c0d2")
    assert project.cli("sweep").code == 3
    monkeypatch.setenv("MOUNT", "tenant-8f3a61")
    assert (project.cli("sweep").code, project.ledger()) == (0, [])


def test_a_host_and_a_default_are_shown_and_an_opaque_part_of_an_address_is_not(monkeypatch):
    monkeypatch.setenv("URL", "https://memory.test/v1/default/hook8f3a61c09b2d77e1")
    monkeypatch.setenv("HOST", "search.test")
    monkeypatch.setenv("MODEL", "model-4o-mini")
    secrets = Secrets()
    shown = secrets.scrub(" ".join(secrets.expand(["${URL}", "http://${HOST}:80", "${MODEL:-model-4o-mini}"])))
    assert shown == "https://memory.test/v1/default/[hidden:part_of_URL] http://search.test:80 model-4o-mini"


def sent(code, page=2):
    return httpx.Request("POST", f"http://service.invalid/t-{code}/x", params={"code": code, "page": page}, json=[code])


def recording(hider, *requests):
    recorder = Recorder("http://service.invalid")
    for number, request in enumerate(requests):
        recorder.handle("1", request, lambda _, n=number: httpx.Response(200, json={"reply": n}))
    return recorder.text("f", str, hider)


@pytest.mark.parametrize("template", ["${CODE}", "${CODE:-fallback}"])
def test_a_recording_that_hides_nothing_plays_with_no_variable_set(template, monkeypatch):
    """As the first release wrote them."""
    monkeypatch.delenv("CODE", raising=False)
    offline = OfflineSecrets()
    playback = Playback(recording(Secrets().hider(), sent("abc123", 2), sent("abc123", 3)), "f", offline)
    code = offline.expand(template)
    assert playback.handle("1", sent(code, 3), None).json() == {"reply": 1}
    with pytest.raises(Exception, match="not recorded"):
        playback.handle("1", sent(code, 4), None)


def test_a_hidden_value_does_not_answer_for_another_recorded_request(monkeypatch):
    monkeypatch.setenv("CODE", "2")
    live = Secrets()
    live.expand("${CODE}")
    playback = Playback(recording(live.hider(), sent("a", 2), sent("a", 3)), "f")
    assert [playback.handle("1", sent("a", page), None).json()["reply"] for page in (3, 3, 2)] == [1, 1, 0]


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.text('aZ7 /+&=%"\\é:-', max_size=8))
def test_a_value_goes_however_a_request_must_escape_it(middle):
    value = f"Qq9{middle}9Qq"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CODE", value)
        live = Secrets()
        live.expand("${CODE}")
    request = httpx.Request("POST", "http://service.invalid/x", params={"c": value}, json={"a": json.dumps([value])})
    text = recording(live.hider(), request)
    assert "Qq" not in text
    assert Playback(text, "f").handle("1", request, None).json() == {"reply": 0}


@pytest.mark.parametrize(
    "option",
    [
        *(f'{name} = "VALUE"' for name in ("passphrase", "sig", "jwt", "apiKeyValue")),
        'auth = {value = "VALUE"}',
        'hook = "https://example.com/x?token=VALUE"',
        'hook = "https://VALUE@example.com/x"',
        'token = "VALUE:{{user_id}}"',
        'token = "VALUE:${FUNC_CODE}"',
        'proof = "${UNSET_TOKEN:-VALUE}"',
    ],
)
def test_a_credential_in_the_config_reaches_no_other_file(project, service, monkeypatch, option):
    monkeypatch.setenv("FUNC_CODE", "Zx81kQ77pLm")
    value = "Xk29a8b7c6d5e4"
    project.edit("memcontract.toml", "signed =", f"{option.replace('VALUE', value)}, signed =")
    assert project.run("--record", command="baseline").code == 0
    assert value not in written(project)
    assert project.cli("run", "--wire").code == 0
    project.edit("memcontract.toml", "signed =", "= signed =")
    broken = project.cli("run")
    assert (broken.code, value in broken.text) == (2, False)
