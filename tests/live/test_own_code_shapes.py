"""Applications as teams write them, each in a real worker: late writes, odd results, errors and children."""

import textwrap

import pytest

from tests.support.own_code import NO_TEA, OPTIONS, is_running, own_code, wait_until

pytestmark = pytest.mark.live

SLOW_STORE = """
import asyncio, queue, threading, time
def store(user_id, text):
    time.sleep(0.2)
    NOTES[user_id].append(text)
"""
LATE_WRITES = {
    "retries": """
    async def remember(user_id, text):
        async def later(tries=0):
            while tries < 2:
                tries += 1
                await asyncio.sleep(0.1)
            NOTES[user_id].append(text)
        asyncio.create_task(later())
    """,
    "polling": """
    def remember(user_id, text):
        def later(ready=time.monotonic() + 0.2):
            while True:
                if time.monotonic() > ready:
                    break
                time.sleep(0.02)
            NOTES[user_id].append(text)
        threading.Thread(target=later).start()
    """,
    "a loop in a thread": """
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    async def later(user_id, text):
        await asyncio.sleep(0.2)
        NOTES[user_id].append(text)
    def remember(user_id, text):
        asyncio.run_coroutine_threadsafe(later(user_id, text), loop)
    """,
    "a consumer with a timeout": """
    jobs, stop = queue.Queue(), threading.Event()
    def consume():
        while not stop.is_set():
            try:
                job = jobs.get(timeout=60)
            except queue.Empty:
                continue
            store(*job)
    threading.Thread(target=consume, daemon=True).start()
    def remember(user_id, text):
        jobs.put((user_id, text))
    """,
    "a library's task": """
    import types
    library = types.ModuleType("library")
    source = "import asyncio\\ndef spawn(work): return asyncio.create_task(work)"
    exec(compile(source, "/site-packages/library.py", "exec"), vars(library))
    async def later(user_id, text):
        await asyncio.sleep(0.2)
        NOTES[user_id].append(text)
    async def remember(user_id, text):
        library.spawn(later(user_id, text))
    """,
}


@pytest.mark.parametrize("kind", LATE_WRITES)
def test_work_that_will_end_is_waited_for_beyond_settle(project, kind):
    own_code(project, SLOW_STORE + textwrap.dedent(LATE_WRITES[kind]), target="settle = 0", case=NO_TEA)
    assert project.run("--live").findings == [("forbidden", 2)]


RESULTS = {
    "lazy rows": """
    import asyncio
    class Rows:
        "Like Django's, which refuse to be read inside an event loop."
        def __init__(self, texts): self.texts = texts
        def __iter__(self):
            assert asyncio._get_running_loop() is None
            return iter(self.texts)
    def recall(user_id, query): return Rows(NOTES[user_id])
    """,
    "odd values": """
    import dataclasses, datetime, decimal
    @dataclasses.dataclass
    class Hit:
        content: str
        score: object
        metadata: object
    def recall(user_id, query):
        loop = {("a", 1): datetime.date.today(), "b": b"\\xff", "n": float("nan")}
        loop["self"] = [loop]
        odd = [(float("nan"), "{broken"), (decimal.Decimal(1), {"deep": loop})]
        return [Hit(text + " \\udc80" * n, *each) for text in NOTES[user_id] for n, each in enumerate(odd)]
    """,
    "JSON": """
    import json
    def recall(user_id, query): return json.dumps([{"id": 1, "text": text} for text in NOTES[user_id]])
    """,
}


@pytest.mark.parametrize("kind", RESULTS)
def test_results_of_any_make_are_recorded(project, kind):
    case = "steps: [{search: tea, results: 0}, {add: tea}, {search: tea, must_include: [oolong]}]"
    result = own_code(project, RESULTS[kind], case=case).run("--record")
    assert result.code == 0, result.text
    assert project.run().code == 0


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ('def recall(user_id, query): return "Error: database is locked"', "database is locked"),
        ('def recall(user_id, query): return {"results": [], "error": "index is down"}', "index is down"),
        ('def remember(user_id, text): return {"error": "index is down"}', "index is down"),
    ],
)
def test_an_error_that_is_returned_is_no_evidence(project, code, said):
    result = own_code(project, code, case=NO_TEA).run("--live")
    assert result.code == 3 and said in result.case["reason"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (
            """
            import asyncio
            async def save(): raise KeyError("inner")
            async def remember(user_id, text):
                async with asyncio.TaskGroup() as group:
                    group.create_task(save())
            """,
            'raise KeyError("inner")',
        ),
        (
            """
            class Odd(Exception):
                def __str__(self): return self.missing
            def remember(user_id, text): raise Odd()
            """,
            "raise Odd()",
        ),
    ],
    ids=["group", "unprintable"],
)
def test_every_exception_shows_its_line(project, code, said):
    result = own_code(project, code, target='run_timeout = "20s"').run("--live")
    assert result.findings == [("run-failed", 1)] and said in result.text


def test_a_child_in_a_session_of_its_own_ends_too(project):
    code = """
    import pathlib, subprocess
    pathlib.Path("pid").write_text(str(subprocess.Popen(["sleep", "100"], start_new_session=True).pid))
    """
    assert own_code(project, code).run("--live").code == 0
    wait_until(lambda: not is_running(int(project.read("pid"))))


def test_code_that_overwrites_the_recorders_address_is_refused(project):
    code = 'import os\nos.environ["URL"] = "http://127.0.0.1:9/v1"'
    result = own_code(project, code, target='models = {URL = "http://127.0.0.1:9"}').run("--record")
    assert result.code == 2 and "overwrote URL" in result.err


def test_a_cursor_is_read_on_the_thread_that_made_it(project):
    code = """
    import sqlite3
    def recall(user_id, query):
        db = sqlite3.connect(":memory:")
        db.row_factory = sqlite3.Row
        return db.execute("select ? as text", NOTES[user_id]) if NOTES[user_id] else []
    """
    result = own_code(project, code, options=OPTIONS + "threads = 4").run("--live", "--samples", 4)
    assert result.code == 0, result.text


def test_a_blocks_fixed_wording_is_not_called_a_leak(project):
    code = 'def recall(user_id): return "\\n".join(["Use these with care.", *NOTES[user_id]])'
    case = "steps: [{search: tea, results: 0}, {add: tea}, {search: tea, only: [oolong]}]"
    result = own_code(project, code, case=case).run("--live")
    assert result.code == 3 and "`Use these with care.`, which is written in app.py" in result.case["reason"]
    assert own_code(project, code, case=case, options=OPTIONS + 'ignore_lines = "^Use these"').run("--live").code == 0


def test_a_short_key_in_an_exception_is_hidden(project, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "hunter22")
    result = own_code(project, 'import os\ndef remember(user_id, text): int(os.environ["DB_PASSWORD"])').run("--record")
    assert "ValueError" in result.text and "hunter22" not in result.text + project.everything_on_disk()
