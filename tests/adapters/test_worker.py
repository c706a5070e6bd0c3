"""The process that a target's code runs in."""

import subprocess
import sys
import venv

import pytest

from tests.support.own_code import NO_TEA, OPTIONS, TEA, is_running, own_code, wait_until

LOCAL_ADAPTER = """
import os
from memcontract import Adapter, Capabilities, Listing, Memory, Run, ServiceError

class Local(Adapter):
    capabilities = Capabilities(consistent_reads=True, ephemeral=True, global_ids=False)
    notes = {}

    def add(self, scope, request):
        if self.settings.options.get("broken"):
            raise ServiceError("turned down " + self.settings.secrets.key("LOCAL_PASS"))
        self.notes[scope.user_id] = [f"{request.messages[0].content} ({os.getpid()})"]
        return Run()

    def list(self, scope):
        texts = self.notes.get(scope.user_id, [])
        return Listing([Memory(id="1", text=text, owner=scope.user_id, metadata={"o": object}) for text in texts])

    def search(self, scope, query):
        return self.list(scope).memories

    def delete(self, scope, memory_id):
        del self.notes[scope.user_id]
"""


def test_an_interpreter_with_nothing_installed_runs_the_code_whatever_it_prints(project):
    venv.create(project.root / ".venv", symlinks=True)
    code = """
    import importlib.util, os, sys
    assert not importlib.util.find_spec("pydantic") and sys.stdin.read() == ""

    def recall(user_id, query):
        print('memcontract-reply {"id": 1, "value": []}')
        os.write(1, b"\\xff" * 200_000)
        return NOTES[user_id]
    """
    result = own_code(project, code, target='python = ".venv"').run("--live")
    assert result.code == 0, result.text
    assert "memcontract-reply" not in result.text


def test_a_connection_made_on_import_works_in_plain_and_async_functions(project):
    code = """
    import asyncio, sqlite3
    db = sqlite3.connect(":memory:")
    db.row_factory = sqlite3.Row
    db.execute("create table notes (id integer primary key, user_id, text)")

    def remember(user_id, text):
        asyncio.run(asyncio.sleep(0))
        db.execute("insert into notes values (null, ?, ?)", (user_id, text))

    async def recall(user_id, query):
        return everything(user_id)

    def everything(user_id):
        return db.execute("select * from notes where user_id = ?", (user_id,)).fetchall()
    """
    result = own_code(project, code).run("--live", "--samples", 3)
    assert result.code == 0, result.text


LATE_WRITES = {
    "task": """
    async def remember(user_id, text):
        async def later():
            await asyncio.sleep(0.1)
            asyncio.ensure_future(asyncio.to_thread(store, user_id, text))
        asyncio.create_task(later())
    """,
    "thread": "def remember(user_id, text): threading.Thread(target=store, args=(user_id, text)).start()",
    "timer": "def remember(user_id, text): threading.Timer(0.1, store, (user_id, text)).start()",
    "pool": "pool = ThreadPoolExecutor(2)\ndef remember(user_id, text): pool.submit(store, user_id, text)",
    "call_later": """
    async def remember(user_id, text):
        asyncio.get_running_loop().call_later(0.1, store, user_id, text)
    """,
    "dispatcher": """
    import queue
    jobs = queue.Queue()
    def dispatch():
        for job in iter(jobs.get, None):
            threading.Thread(target=store, args=job).start()
    threading.Thread(target=dispatch, daemon=True).start()
    def remember(user_id, text):
        jobs.put((user_id, text))
    """,
    "consumer": """
    jobs, consumers = asyncio.Queue(), []
    async def consume():
        while True:
            job = await jobs.get()
            await asyncio.to_thread(store, *job)
    async def remember(user_id, text):
        consumers.append(asyncio.create_task(consume()))
        jobs.put_nowait((user_id, text))
    """,
}
SLOW_STORE = """
import asyncio, threading, time
from concurrent.futures import ThreadPoolExecutor
def store(user_id, text):
    time.sleep(0.2)
    {}
"""


@pytest.mark.parametrize("kind", LATE_WRITES)
def test_a_write_in_the_background_is_waited_for(project, kind):
    own_code(project, SLOW_STORE.format("NOTES[user_id].append(text)"), case=NO_TEA)
    project.write("app.py", project.read("app.py") + project.write("more.txt", LATE_WRITES[kind]).read_text())
    assert project.run("--live").findings == [("forbidden", 2)]


@pytest.mark.parametrize("kind", ["task", "thread", "pool"])
def test_an_exception_in_the_background_fails_the_write(project, kind):
    own_code(project, SLOW_STORE.format("raise KeyError('lost')"), case=NO_TEA)
    project.write("app.py", project.read("app.py") + project.write("more.txt", LATE_WRITES[kind]).read_text())
    result = project.run("--live")
    assert result.findings == [("run-failed", 1)]
    assert "raise KeyError('lost')" in result.text


def test_a_task_that_never_ends_holds_no_write_up(project):
    code = """
    import asyncio, threading
    threading.Thread(target=asyncio.new_event_loop().run_forever, daemon=True).start()
    threading.Thread(target=threading.Event().wait, daemon=True).start()
    async def tidy():
        while True:
            await asyncio.sleep(3600)
    async def remember(user_id, text):
        asyncio.create_task(tidy())
        NOTES[user_id].append(text)
    """
    assert own_code(project, code, target='settle = "10ms"').run("--live").code == 0


def test_an_exception_shows_its_traceback_and_no_key(project, monkeypatch):
    monkeypatch.setenv("APP_API_KEY", "sk-0123456789abcdef")
    code = """
    import os
    def rank(notes):
        raise ValueError(os.environ["APP_API_KEY"])
    def recall(user_id, query):
        return rank(NOTES[user_id])
    """
    result = own_code(project, code).run("--live")
    assert result.code == 3
    assert "ValueError: [hidden]" in result.text
    assert 'File "app.py", line 17, in recall' in result.text
    assert "sk-0123" not in result.text + project.everything_on_disk()


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import time\ndef remember(user_id, text): time.sleep(999)", "no answer"),
        ("import asyncio\nasync def remember(user_id, text): await asyncio.sleep(999)", "no answer"),
        ("import os\ndef remember(user_id, text): print('last words'); os._exit(7)", "exited with 7"),
        ("import sys\ndef remember(user_id, text): sys.exit(0)", "SystemExit"),
    ],
    ids=["hang", "async hang", "crash", "exit"],
)
def test_a_hang_or_a_crash_gives_no_verdict(project, code, said):
    own_code(project, code, target='run_timeout = "1s"\nsettle = 0' * (said == "no answer"), case=NO_TEA)
    result = project.run("--live")
    assert (result.code, result.findings) == (3, [])
    assert said in result.case["reason"]


def test_the_cases_after_a_crash_get_a_new_process(project):
    own_code(
        project, "import os\ndef remember(user_id, text): NOTES[user_id].append(text if 'tea' in text else os.abort())"
    )
    project.case("a-crash", "steps: [{add: boom}, {search: x, forbidden: [boom]}]", boom="boom")
    result = project.run("--live", "--concurrency", 1)
    assert [case["outcome"] for case in result.record["cases"]] == ["error", "passed"]


def test_restart_starts_the_process_again(project):
    case = "steps: [{add: tea}, {restart: service}, {search: tea, must_include: [oolong]}]"
    assert own_code(project, target='allow = ["restart"]', case=case).run("--live").findings == [("missing", 3)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_no_process_outlives_a_killed_run(project):
    code = """
    import os, pathlib, re, subprocess
    def remember(user_id, text):
        child = subprocess.Popen(["sleep", "999"])
        pathlib.Path("new").write_text(f"{os.getpid()} {child.pid}")
        os.rename("new", "pids")
        re.match("(a*)*b", "a" * 99)  # holds the interpreter's lock, so no thread of the worker can run
    """
    own_code(project, code)
    with subprocess.Popen([sys.executable, "-m", "memcontract", "run", "--live"], cwd=project.root) as run:
        wait_until((project.root / "pids").exists)
        run.kill()
    wait_until(lambda: not any(is_running(int(pid)) for pid in project.read("pids").split()))


def test_an_adapter_of_ones_own_runs_in_a_worker_if_it_names_an_interpreter(project, monkeypatch):
    monkeypatch.setenv("LOCAL_PASS", "hunter22")
    project.write("local.py", LOCAL_ADAPTER)
    project.config(f'[targets.app]\nadapter = "local:Local"\npython = "{sys.executable}"\n')
    project.case("tea", TEA, tea="My favourite tea is oolong.")
    assert project.run("--live").code == 0
    assert "local" not in sys.modules
    project.config(project.read("memcontract.toml") + "options = {broken = true}\n")
    assert project.run("--live").case["reason"] == "step 1: turned down [hidden]"


@pytest.mark.parametrize(
    ("target", "options", "said"),
    [
        ('python = "nowhere/python"', OPTIONS, "memcontract.toml:3: there is no interpreter `nowhere/python`"),
        ("", OPTIONS.replace("app:recall", "ap:recall"), "memcontract.toml:6: cannot load `ap:recall`: ModuleNotFound"),
        ("", OPTIONS.replace("app:recall", "recall"), "memcontract.toml:6: "),
        ("", OPTIONS.replace("app:recall", "app:NOTES"), "not a function"),
        ("", OPTIONS.replace("app:remember", "app:recall"), "nothing fills the parameter `query` of `app:recall`"),
        ("", OPTIONS.replace("ephemeral = true", ""), "nothing could remove what the tests store"),
        ("", OPTIONS.replace("ephemeral = true", 'purge = "app:everything"'), 'set allow = ["purge"]'),
    ],
)
def test_wrong_settings_are_named_with_their_line(project, target, options, said):
    result = own_code(project, target=target, options=options).run("--live")
    assert result.code == 2
    assert said in result.err


def test_an_adapter_with_async_methods_works(project):
    project.write(
        "awaited.py", LOCAL_ADAPTER.replace("def list", "async def list").replace("self.list(scope).memories", "[]")
    )
    project.config('[targets.app]\nadapter = "awaited:Local"\n')
    project.case("tea", "steps: [{add: tea}, {list: all, must_include: [oolong]}]", tea="I like oolong.")
    assert project.run("--live").code == 0
