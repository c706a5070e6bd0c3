import pytest
import vcr

from tests.support.proxy import Reply
from tests.support.remote import KEY

CASSETTE, HTTP = "cassettes/t/tea.yaml", "cassettes/t/tea.http.yaml"

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def recorded(remote):
    remote.target('watch = ["pipeline/*.yaml"]')
    remote.project.write("pipeline/a.yaml", "model: small\n")
    assert remote.project.run("--record").code == 0
    remote.proxy.calls.clear()
    return remote.project


@pytest.mark.parametrize("mode", [(), ("--wire",)])
def test_replay_needs_no_key_address_or_service(recorded, remote, monkeypatch, mode):
    monkeypatch.delenv("MEMORY_KEY")
    recorded.edit("memcontract.toml", remote.proxy.url, "${NOT_SET}")
    assert (recorded.run(*mode).code, remote.proxy.calls) == (0, [])


@pytest.mark.parametrize("mode", [(), ("--wire",)])
def test_an_edited_assertion_is_judged_offline(recorded, mode):
    recorded.edit("expectations/tea.yaml", "espresso", "oolong")
    result = recorded.run(*mode)
    assert (result.code, result.findings) == (1, [("forbidden", 2)])


@pytest.mark.parametrize(
    ("file", "old", "new", "what"),
    [
        ("transcripts/tea.yaml", "oolong", "sencha", "the messages of step 1 changed"),
        ("pipeline/a.yaml", "small", "small # note", "pipeline/a.yaml changed"),
        ("expectations/tea.yaml", "Which tea?", "What tea?", "step 2 changed"),
        ("expectations/tea.yaml", "    forbidden", "    limit: 3\n    forbidden", "step 2 changed"),
        ("expectations/tea.yaml", "    forbidden", "    within: 1s\n    forbidden", "step 2 changed"),
        ("expectations/tea.yaml", "    forbidden", "    as: bo\n    forbidden", "step 2 changed"),
        ("expectations/tea.yaml", "    operations", "    status: in_buffer\n    operations", "step 1 changed"),
        ("expectations/tea.yaml", "[espresso]", "[espresso]\n  - list: all", "step 3 is new"),
        ("expectations/tea.yaml", "steps:", "scope: {group: g}\nsteps:", "the scope changed"),
        ("memcontract.toml", "watch", "search = {limit = 3}\nwatch", "step 2 changed"),
        ("memcontract.toml", "watch", 'options = {seed_topic = "x"}\nwatch', "options is new"),
        ("memcontract.toml", '"engram"', '"hindsight"', "the adapter changed"),
    ],
)
def test_what_makes_a_cassette_stale(recorded, file, old, new, what):
    recorded.edit(file, old, new)
    result = recorded.run()
    assert result.code == 3
    assert what in result.case["reason"]
    assert "memcontract run tea --target t --record" in result.case["reason"]
    assert "stale" in recorded.cli("lint").err


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("expectations/tea.yaml", "steps:", "# why\ntags: [x]\ndescription: Tea.\nsteps:"),
        ("expectations/tea.yaml", "    forbidden", "    limit: 10\n    as: user\n    forbidden"),
        ("expectations/tea.yaml", "    operations: {create: 1}", "    status: completed"),
        ("transcripts/tea.yaml", '{"user":', '{"role": "user", "content":'),
        ("memcontract.toml", '"20s"', '"5m"'),
        ("memcontract.toml", "MEMORY_KEY", "OTHER_KEY"),
    ],
)
def test_what_does_not(recorded, file, old, new):
    recorded.edit(file, old, new)
    assert recorded.run().code == 0


def test_line_endings_of_a_watch_file_do_not_count_and_a_new_file_does(recorded):
    (recorded.root / "pipeline/a.yaml").write_bytes(b"model: small\r\n")
    assert recorded.run().code == 0
    recorded.write("pipeline/b.yaml", "")
    assert "pipeline/b.yaml is new" in recorded.run().case["reason"]


def test_an_assertion_under_within_steers_the_run(recorded):
    recorded.edit("expectations/tea.yaml", "    forbidden", "    within: 1s\n    forbidden")
    assert recorded.run("--record").code == 0
    recorded.edit("expectations/tea.yaml", "espresso", "mocha")
    assert recorded.run().code == 3


def test_a_missing_cassette_is_an_error(remote):
    result = remote.project.run()
    assert (result.code, remote.proxy.calls) == (3, [])
    assert "--record" in result.case["reason"]


def test_no_key_cookie_address_or_random_id_is_stored(remote):
    def rule(call):
        reply = call.forward()
        reply.headers = {"Set-Cookie": "session=c00k1e-value-9", "X-Echo": KEY}
        if reply.body:
            reply.body["debug"] = [KEY, "c00k1e-value-9"]
        return reply

    remote.proxy.rule = rule
    assert remote.project.run("--record").code == 0
    token = remote.proxy.calls[0].json["user_id"].rpartition("-")[2]
    on_disk = remote.project.everything_on_disk()
    assert not [secret for secret in (KEY, "c00k1e", token) if secret in on_disk]
    assert remote.proxy.url not in remote.project.read(HTTP)
    assert remote.project.run("--wire").code == 0


def test_the_http_file_is_vcrpys_format(recorded):
    with vcr.use_cassette(str(recorded.root / HTTP), record_mode="none") as cassette:
        assert "/v1/memories" in [request.path for request in cassette.requests]


def test_wire_really_goes_through_the_adapter(recorded):
    recorded.write(
        HTTP,
        recorded.read(HTTP)
        .replace('is oolong.\\", \\"', "x")
        .replace('"content": "My favourite tea is oolong."', '"content": "Coffee."'),
    )
    assert (recorded.run().code, recorded.run("--wire").findings) == (0, [("missing", 2)])
    recorded.edit(HTTP, "/v1/memories/search", "/v2/search")
    assert "not recorded" in recorded.run("--wire").case["reason"]


def test_recording_the_same_behaviour_again_changes_no_file(recorded):
    before = recorded.read(CASSETTE), recorded.read(HTTP)
    assert recorded.run("--record").code == 0
    assert (recorded.read(CASSETTE), recorded.read(HTTP)) == before


@pytest.mark.parametrize("trouble", ["error", "run-failed"])
def test_a_recording_that_goes_wrong_keeps_the_old_files(recorded, remote, trouble):
    before = recorded.read(CASSETTE), recorded.read(HTTP)
    if trouble == "error":
        remote.proxy.on("search", lambda call: Reply(500))
    else:
        remote.behave(fault=trouble)
    result = recorded.run("--record")
    assert result.code
    assert "old cassette was kept" in result.text
    assert (recorded.read(CASSETTE), recorded.read(HTTP)) == before


def test_a_real_failure_is_recorded(recorded, remote):
    remote.behave(fault="silent-empty")
    live = recorded.run("--record")
    assert live.code == 1
    assert live.case["findings"] == recorded.run().case["findings"] == recorded.run("--wire").case["findings"]


def test_record_stale_calls_only_for_what_is_missing_or_stale(recorded, remote):
    recorded.case("bees", "steps: [{add: a}]", a="I keep bees.")
    assert (recorded.run("--record-stale").code, remote.proxy.count("add")) == (0, 1)
    assert (recorded.run("--record-stale").code, remote.proxy.count("add")) == (0, 1)


def test_every_sample_is_stored(recorded):
    assert recorded.run("--record", "--samples", 3).code == 0
    assert len(recorded.run("--samples", 5).case["samples"]) == 3


@pytest.mark.parametrize(
    "text",
    ["", "[]", "samples: 3", "samples: [{steps: [{status: completed, memories: [m9]}]}]", "<<<<<<< HEAD\na: 1\n"],
)
@pytest.mark.parametrize("file", [CASSETTE, HTTP])
def test_a_damaged_cassette_is_an_error(recorded, file, text):
    recorded.write(file, text)
    result = recorded.run("--wire")
    assert result.code == 3
    assert file in result.case["reason"]


@pytest.mark.parametrize("file", [CASSETTE, HTTP])
def test_tags_in_a_cassette_build_no_object(recorded, file):
    recorded.write(file, recorded.read(file) + "x: !!python/object/apply:os.mkdir [built]\n")
    assert recorded.run("--wire").code == 3
    assert not (recorded.root / "built").exists()


def test_identity_is_stored_and_a_change_during_the_run_certifies_nothing(remote):
    project = remote.project
    remote.target('identity = "cat deployed"')
    project.write("deployed", "v1\n")
    assert project.run("--record").record["identity"] == project.run().record["identity"] == "v1"
    (project.root / CASSETTE).unlink()
    remote.proxy.on("search", lambda call: project.write("deployed", "v2") and None)
    result = project.run("--record")
    assert (result.code, (project.root / CASSETTE).exists()) == (3, False)
    assert "changed during the run" in result.text


@pytest.mark.parametrize("earlier", [("baseline", "--live"), ("run", "--record")])
def test_an_edit_that_was_never_deployed_is_neither_certified_nor_recorded(recorded, remote, earlier):
    remote.target('watch = ["pipeline/*.yaml"]\nidentity = "cat deployed"')
    recorded.write("deployed", "v1")
    assert recorded.cli(*earlier).code == 0
    recorded.edit("pipeline/a.yaml", "small", "large")
    result = recorded.run("--record")
    assert (result.code, "never deployed" in result.text, recorded.run().code) == (3, True, 3)
    recorded.write("deployed", "v2")
    assert recorded.run("--record").code == 0


@pytest.mark.parametrize(("file", "code"), [(".env", 3), ("deep/x", 3), (".a.yaml.swp", 0), ("__pycache__/a.pyc", 0)])
def test_a_watched_folder_covers_all_but_what_tools_leave_in_it(recorded, remote, file, code):
    remote.target('watch = ["pipeline"]')
    recorded.write(f"pipeline/{file}", "x")
    assert recorded.run().code == code
