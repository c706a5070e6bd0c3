"""`gate --against-ref` runs this tree's code beside a git revision's."""

import os
import subprocess
import tempfile

import pytest

from tests.support.own_code import OPTIONS, own_code

CORRECTS = """
def remember(user_id, text):
    NOTES[user_id][:] = [text]
"""
DROPS_CORRECTIONS = """
def remember(user_id, text):
    NOTES[user_id][:] = NOTES[user_id] or [text]
"""
AGAINST_MAIN = ("--against-ref", "main", "--live")


def git(folder, *arguments):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    command = ["git", "-C", folder, *who, "-c", "protocol.file.allow=always", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def commit_as_main(folder):
    git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--message=First")


def write_app(shop, code, **settings):
    own_code(shop, code, **{"target": "deterministic = true"} | settings)
    steps = "steps: [{add: old}, {add: new}, {search: tea, must_include: [sencha], forbidden: [oolong]}]"
    shop.case("correction", steps, old="My tea is oolong.", new="My tea is sencha now.")
    return shop


def gate(shop, *flags):
    return shop.gate(*AGAINST_MAIN, *flags)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_branch_that_drops_corrections_is_blocked_and_an_unchanged_one_passes(shop, scratch):
    write_app(shop, CORRECTS, target="").write(".gitignore", "record.json\n__pycache__\n")
    commit_as_main(shop.root.parent)
    git(shop.root, "switch", "--create", "branch")
    assert (gate(shop, "--strict").verdict, shop.cli("verify", "record.json").code) == ((0, "passed"), 0)

    write_app(shop, DROPS_CORRECTIONS, target="")
    git(shop.root, "add", "app.py")
    shop.write("untracked.txt", "Mine.")
    state = [git(shop.root, *asked) for asked in (["status", "--short"], ["worktree", "list"], ["stash", "list"])]
    result = gate(shop)
    assert (result.code, result.gate["broken"], result.gate["against"]) == (1, ["correction"], "main")
    assert result.gate["under_test"] == ["app.py"]
    assert "--against-ref main" in shop.cli("report", "record.json").out
    assert state == [
        git(shop.root, *asked) for asked in (["status", "--short"], ["worktree", "list"], ["stash", "list"])
    ]
    assert not list(scratch.iterdir())


def test_code_that_is_installed_from_the_working_tree_is_still_taken_from_the_revision(shop, monkeypatch):
    write_app(shop, "from logic import keep\ndef remember(user_id, text): keep(NOTES[user_id], text)")
    shop.write("lib/logic.py", "def keep(notes, text): notes[:] = [text]")
    shop.write(".gitattributes", "lib export-ignore")
    monkeypatch.setenv("PYTHONPATH", str(shop.root / "lib"), prepend=os.pathsep)
    commit_as_main(shop.root)
    shop.write("lib/logic.py", "def keep(notes, text): notes[:] = notes or [text]")
    assert gate(shop).gate["broken"] == ["correction"]


def test_the_revision_has_its_own_options_and_submodules_and_this_trees_env_file(shop, tmp_path):
    (library := tmp_path / "library").mkdir()
    (library / "logic.py").write_text("def keep(notes, text): notes[:] = [text]")
    commit_as_main(library)
    write_app(
        shop, "from vendor.logic import keep\nopen('.env')\ndef remember(user_id, text): keep(NOTES[user_id], text)"
    )
    commit_as_main(shop.root)
    git(shop.root, "submodule", "add", str(library), "vendor")
    git(shop.root, "commit", "--message=Second")
    shop.write(".env", "A=1")
    write_app(shop, DROPS_CORRECTIONS.replace("remember", "store"), options=OPTIONS.replace("remember", "store"))
    assert gate(shop).gate["broken"] == ["correction"]


def test_a_revision_from_before_the_suite_is_run_with_this_trees_config(shop):
    write_app(shop, CORRECTS).write(".gitignore", "memcontract.toml\nexpectations\ntranscripts")
    commit_as_main(shop.root)
    assert gate(write_app(shop, DROPS_CORRECTIONS)).gate["broken"] == ["correction"]


def test_a_revision_that_cannot_run_is_named_and_passes_nothing(shop, scratch):
    commit_as_main(write_app(shop, "import no_such_module").root)
    result = gate(write_app(shop, CORRECTS))
    assert (result.code in (2, 3), "app at main" in result.text, list(scratch.iterdir())) == (True, True, [])


def test_a_server_is_not_compared_with_itself(shop, serve, monkeypatch):
    monkeypatch.setenv("KEY", "not-a-real-key")
    shop.set_up(1).config(f'[targets.a]\nadapter = "engram"\nbase_url = "{serve().url}"\napi_key_env = "KEY"')
    commit_as_main(shop.root)
    result = gate(shop)
    assert (result.code, "compared with itself" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--against-ref", "main"], "--live"),
        (["--against-ref", "mian", "--live"], "git knows no revision `mian`"),
        (["--against-ref=--output=x", "--live"], "git knows no revision"),
        (["--against-ref", "", "--live"], "is empty"),
        ([*AGAINST_MAIN, "--against", "app"], "Leave out one"),
        ([*AGAINST_MAIN, "--shard", "1/2"], "Leave out --shard"),
    ],
)
def test_wrong_usage_is_refused(shop, flags, said):
    commit_as_main(write_app(shop, CORRECTS).root)
    result = shop.cli("gate", *flags)
    assert (result.code, said in result.err) == (2, True)


@pytest.mark.parametrize("folder", ["{root}", "${{SUITE}}"])
def test_an_absolute_path_does_not_give_the_revision_this_trees_file(shop, monkeypatch, folder):
    monkeypatch.setenv("SUITE", str(shop.root))
    shop.set_up(2, staging="deterministic = true")
    shop.edit("memcontract.toml", 'config = "', f'config = "{folder.format(root=shop.root)}/')
    commit_as_main(shop.root)
    assert "both sides ran the same code" in gate(shop).text
    assert "both sides ran the same code" in shop.cli("verify", "record.json").text
    shop.deploy(fault="silent-empty", fault_cases=["press-1"])
    result = gate(shop)
    assert (result.code, result.gate["broken"], "the same code" in result.text) == (1, ["press-1"], False)
    assert result.gate["under_test"] == ["staging.toml"]
