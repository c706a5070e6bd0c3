import json
import os

import pytest

from memcontract.base.files import WriteError
from memcontract.cli import outputs
from tests.support.print_shop import write_shop


@pytest.fixture
def shop(project):
    write_shop(project)
    return project


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--html", "expectations"], "that is a folder"),
        (["--html", "reports/"], "that is a folder"),
        (["--json", "memcontract.toml/run.json"], "is not a folder"),
        (["--json", ""], "the name is empty"),
        (["--json", "--live"], "looks like an option"),
        (["--junit", "expectations/ink.yaml"], "the name of a suite file"),
        (["--json", "x" * 300], "too long"),
        (["--json", "out", "--junit", "./out"], "--json and --junit both write to"),
        (["--json", "-", "--html", "/dev/stdout"], "--json and --html both write to"),
    ],
)
def test_a_path_that_cannot_be_written_is_refused_before_the_run(shop, arguments, cause):
    result = shop.cli("run", "--record", *arguments)
    assert result.code == 2
    assert cause in result.err
    assert not (shop.root / "cassettes").exists()


def test_a_folder_without_permission_is_refused(shop, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    assert "no permission to write in" in shop.cli("run", "--live", "--html", "new/report.html").err


def test_missing_folders_are_made(shop):
    assert shop.cli("run", "--live", "--html", "build/reports/run.html").code == 0
    assert shop.read("build/reports/run.html").startswith("<!doctype html>")


def test_a_file_on_standard_output_has_it_to_itself(shop, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    result = shop.cli("run", "--json", "-")
    assert json.loads(result.out)["target"] == "sandbox"
    assert "NO VERDICT" in result.err
    assert "::error" in result.err


def test_a_failed_write_keeps_the_other_files_and_is_not_green(shop, monkeypatch):
    def full_disk(path, text):
        if path.suffix == ".json":
            raise WriteError("cannot write run.json: No space left on device")
        path.write_text(text)

    monkeypatch.setattr(outputs, "write_atomic", full_disk)
    result = shop.cli("run", "--live", "--json", "run.json", "--junit", "junit.xml")
    assert result.code == 3
    assert "No space left" in result.err
    assert (shop.root / "junit.xml").exists()


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_shell_completion_knows_commands_and_options(shop, monkeypatch, capsys, shell):
    from memcontract.cli import invoke

    monkeypatch.setenv("_MEMCONTRACT_COMPLETE", f"{shell}_complete")
    monkeypatch.setenv("COMP_WORDS", "memcontract report --mark")
    monkeypatch.setenv("COMP_CWORD", "--mark" if shell == "fish" else "2")
    with pytest.raises(SystemExit):
        invoke([])
    assert "--markdown" in capsys.readouterr().out
