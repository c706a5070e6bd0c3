"""The `python` adapter: how a team's functions are called, and how what they return is read."""

import pytest

from memcontract.adapters.prompt_block import memory_lines, reads_as_an_error
from memcontract.adapters.worker.returned import memories_in
from memcontract.base.errors import ServiceError
from tests.support.own_code import OPTIONS, own_code

WITHOUT_LIST = 'add = "app:remember"\nsearch = "app:recall"\npurge = "app:erase"\n'
BLOCK = """
def recall(user_id, query):
    return "\\n".join(["<memories>", "About this user:", *(f"- {note}" for note in NOTES[user_id]), "</memories>"])

def erase(user_id):
    del NOTES[user_id]
    open("erased", "a").write("x")
"""
FRAMEWORK = """
import contextlib, datetime, types

class Store:
    def __init__(self, name):
        self.rows, self.name = {}, name

    async def put(self, uid, /, text, app, metadata=None, team_id=None, expires_in=None, now=None):
        ends = expires_in and now + datetime.timedelta(seconds=expires_in)
        row = dict(id=len(self.rows), content=f"{text} {self.name} {app}", user_id=uid, metadata=metadata, ends=ends)
        self.rows[row["id"]] = types.SimpleNamespace(**row)

    def all(self, uid, now):
        return [row for row in self.rows.values() if row.user_id == uid and not (row.ends and row.ends < now)]

    def find(self, uid, now, filters=None, **ignored):
        return {"results": [row for row in self.all(uid, now) if row.metadata["age"] >= filters["age"]["gte"]]}

    def drop(self, memory_id):
        self.rows[memory_id].user_id = None

async def opened(name):
    yield types.SimpleNamespace(memory=Store(name))
    open("closed", "w").close()
"""
METHODS = """
factory = "app:opened"
factory_arguments = {name = "north"}
add = "memory.put"
seed = "memory.put"
search = "memory.find"
list = "memory.all"
delete = "memory.drop"
arguments = {uid = "user_id"}
constants = {app = "shop"}
"""
EVERYTHING = """
steps:
  - {seed: [Adult], metadata: {age: 30}}
  - {seed: [Child], metadata: {age: 3}, expires_in: 1d}
  - {search: who, filters: {age: {gte: 18}}, only: [Adult north shop]}
  - advance: 2d
  - {list: all, only: [Adult]}
  - delete: Adult
  - {list: all, results: 0}
"""


def test_a_frameworks_object_fits_by_a_factory_and_method_names(project):
    result = own_code(project, FRAMEWORK, options=METHODS, case=EVERYTHING).run("--live")
    assert result.code == 0, result.text
    assert (project.root / "closed").exists() and not project.ledger()


def test_without_list_the_cases_that_need_it_are_skipped_by_name_and_the_rest_work(project):
    case = "steps: [{search: tea, results: 0}, {add: tea}, {search: tea, only: [oolong]}]"
    own_code(project, BLOCK, options=WITHOUT_LIST, target='allow = ["purge"]', case=case)
    project.case("listed", "steps: [{list: all, results: 0}]")
    result = project.run("--live")
    assert [(case["outcome"], case.get("reason")) for case in result.record["cases"]] == [
        ("skipped", "the adapter `python` lacks `list`"),
        ("passed", None),
    ]
    assert project.read("erased") == "x"


def test_a_block_that_holds_another_users_words_is_a_leak(project):
    code = BLOCK.replace("NOTES[user_id])", "sum(NOTES.values(), []))")
    case = "steps: [{add: tea, as: ann}, {search: tea, as: bob, forbidden: [coffee]}]"
    own_code(project, code, options=WITHOUT_LIST, target='allow = ["purge"]', case=case)
    assert project.run("--live").findings == [("leak", 2)]


def test_doctor_shows_how_each_function_is_called_and_whether_cleanup_works(project):
    own_code(project, BLOCK, options=WITHOUT_LIST, target='allow = ["purge"]\nmodels = {URL = "http://127.0.0.1:9"}')
    result = project.cli("doctor")
    assert result.code == 0, result.text
    assert "app:remember(user_id, text)" in result.out and "Lacks: list, " in result.out
    assert "no call came through URL" in result.out
    project.edit("app.py", "del NOTES[user_id]", "pass")
    assert "still has 1 memory" in project.cli("doctor").out


def test_init_starts_a_suite_whose_cases_need_no_list(project):
    (project.root / "memcontract.toml").unlink()
    assert project.cli("init", "--adapter", "python").code == 0
    assert "cannot load `myapp.memory:remember`" in project.cli("doctor", "--target", "python").err
    own_code(project, BLOCK, options=WITHOUT_LIST, target='allow = ["purge"]')
    assert "3 of 3 cases would run" in project.cli("doctor").out


def test_the_files_that_the_code_uses_are_watched_without_being_listed(project):
    code = """
    import importlib, pathlib
    from lib import words
    importlib.import_module("plug" + "in")
    pathlib.Path("prompt.txt").read_text()
    pathlib.Path("journal.txt").write_text(str(id(words)))
    pathlib.Path("journal.txt").read_text()
    """
    files = {
        "lib/words.py": "def later():\n    from . import rare",
        "lib/rare.py": "",
        "plugin.py": "",
        "prompt.txt": "",
    }
    for name, text in (files | {"unused.py": ""}).items():
        project.write(name, text)
    assert own_code(project, code, options=OPTIONS).run("--record").code == 0
    project.write("unused.py", "# edited")
    project.write("journal.txt", "edited")
    assert project.run().code == 0
    for name, text in files.items():
        project.write(name, f"{text}\n# edited")
        assert f"file {name} changed" in project.run().case["reason"]
        project.write(name, text)


@pytest.mark.parametrize(
    ("block", "lines"),
    [
        ("", []),
        ("No relevant memories found.", []),
        ("No relevant information found.", []),
        ("I don't have any stored facts about you yet.", []),
        ('<memories count="0"></memories>', []),
        ("# Memories", []),
        ("Could not find any relevant memories.", []),
        ("No allergies found", ["No allergies found"]),
        ("# Lives in Paris", ["# Lives in Paris"]),
        ("# User lives in Paris\n# Has a dog", ["# User lives in Paris", "# Has a dog"]),
        ('<all><fact id="1">Likes tea</fact><fact id="2">Has a dog</fact></all>', ["Likes tea", "Has a dog"]),
        ("Writes <b>bold</b> text", ["Writes <b>bold</b> text"]),
        ("## Memory\n\n1. Likes tea\n* No known allergies\r\n---", ["Likes tea", "No known allergies"]),
        ("Known:\nVegetarian since May:\n- avoids fish", ["Vegetarian since May:", "avoids fish"]),
        ("Use these with care\n-5 degrees is too cold", ["-5 degrees is too cold"]),
    ],
)
def test_a_prompt_block_is_read_a_line_at_a_time(block, lines):
    assert [*memory_lines(block, ["^Use these"])] == lines


@pytest.mark.parametrize(
    ("returned", "texts"),
    [("[]", []), ("{}", []), ("['a', 'b']", ["a", "b"]), ('```json\n{"results": [{"text": "a"}]}\n```', ["a"])],
)
def test_data_that_is_returned_as_text_is_read_as_data(returned, texts):
    assert [memory["text"] for memory in memories_in(returned, "app:recall")] == texts


def test_an_error_is_told_from_a_memory_about_one():
    errors = ["Error searching memories: timeout", "KeyError: 'id'", "Failed to load the memories", "[ERROR] no index"]
    memories = [
        "Terror: a film",
        "Error handling is a hobby",
        "Failed to save enough money",
        "- Error: 404 at work",
    ]
    assert [text for text in errors + memories if reads_as_an_error(text)] == errors


def test_a_memory_may_read_as_an_error(project):
    own_code(project, 'def recall(user_id): return "\\n".join(NOTES[user_id])')
    project.case("tea", "steps: [{add: tea}, {search: tea, must_include: [teapot]}]", tea="Error: I am a teapot")
    assert project.run("--live").code == 0


@pytest.mark.parametrize(
    "returned", [None, 3, '[{"fact": "tea"}]', {"hits": []}, [{"fact": "tea"}], [("tea", 1)], [None]]
)
def test_what_cannot_be_read_never_passes_for_no_memories(returned):
    with pytest.raises(ServiceError, match="`app:recall` returned"):
        memories_in(returned, "app:recall")


def test_none_means_no_memories_unless_the_function_forgot_its_return(project):
    case = "steps: [{search: tea, results: 0}, {add: tea}, {search: tea, must_include: [oolong]}]"
    assert own_code(project, "def recall(user_id): return NOTES[user_id] or None", case=case).run("--live").code == 0
    assert "returned None" in own_code(project, "def recall(user_id): NOTES[user_id]", case=case).run("--live").out


def test_a_cases_limit_holds_where_the_function_has_none(project):
    case = "steps: [{search: tea, limit: 1, must_include: [second]}, {search: tea, must_include: [last]}]"
    code = "def recall(user_id): return NOTES[user_id] and ['first', 'second', *'abcdefghijk', 'last']"
    result = own_code(project, code, case=case.replace("[{", "[{add: tea}, {", 1)).run("--live")
    assert [finding for finding in result.findings if finding[0] == "missing"] == [("missing", 2)]


@pytest.mark.parametrize("option", ["user_id: a-real-user", "unknown: 1"])
def test_a_steps_option_that_cannot_be_passed_gives_no_verdict(project, option):
    result = own_code(project, case=f"steps: [{{add: tea, options: {{{option}}}}}, {{list: all, results: 0}}]").run(
        "--live"
    )
    assert result.code == 3 and "cannot be passed to `app:remember`" in result.out


def test_cleanup_spares_what_a_leaky_list_shows_of_other_users(project):
    code = """
    ROWS = {1: "A customer's address"}
    def remember(user_id, text): ROWS[2] = text
    def everything(user_id): return [{"id": id, "text": text} for id, text in ROWS.items()]
    def forget(memory_id): open("deleted", "a").write(str(memory_id)); del ROWS[memory_id]
    """
    result = own_code(project, code, options=OPTIONS.replace("ephemeral = true", 'delete = "app:forget"')).run("--live")
    assert result.code != 0 and "customer" not in result.text + project.read("record.json")
    assert project.read("deleted") == "2"
