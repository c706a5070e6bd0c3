import io
import os
import subprocess
import sys
import threading

import pytest

from memcontract.base.errors import Location, UsageError
from memcontract.model.events import Notice, SampleFinished, SamplesPlanned, StepStarted
from memcontract.model.results import Sample
from memcontract.report import console, progress


class Screen(io.StringIO):
    def __init__(self, terminal):
        super().__init__()
        self.terminal, self.counted = terminal, threading.Event()

    def isatty(self):
        return self.terminal

    def write(self, text):
        written = super().write(text)
        if "waiting for" in text:
            self.counted.set()
        return written


@pytest.mark.parametrize(
    ("terminal", "environment", "coloured"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"NO_COLOR": "1"}, False),
        (True, {"NO_COLOR": ""}, True),
        (True, {"TERM": "dumb"}, False),
        (False, {"FORCE_COLOR": "1"}, True),
        (False, {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
    ],
)
def test_colour(monkeypatch, terminal, environment, coloured):
    for name, value in ({"TERM": "xterm"} | environment).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "stdout", Screen(terminal))
    console.say("done", "green")
    assert sys.stdout.getvalue() == ("\x1b[32mdone\x1b[0m\n" if coloured else "done\n")


def test_an_error_shows_its_place_line_and_remedy(capsys):
    console.print_error(UsageError("unknown key `x`", "Remove it.", Location("a.yaml", 3, "x: 1")))
    assert capsys.readouterr().err == "error: a.yaml:3: unknown key `x`\n  3 | x: 1\n  Remove it.\n"


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_counts_and_names_what_it_waits_for(monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", Screen(terminal))
    with progress.progress(redraw=0.01, log_pauses=[0.01]) as listener:
        listener(SamplesPlanned("staging", 3, True))
        listener(SampleFinished("staging", "ink", Sample(outcome="failed")))
        listener(StepStarted("staging", "press-bed", 2, "add"))
        assert sys.stderr.counted.wait(60)
    text = sys.stderr.getvalue()
    assert "1 of 3 samples, 1 failed; waiting for press-bed (step 2, add)" in text
    assert text.endswith("\r\x1b[K") if terminal else "\x1b" not in text


def test_a_short_run_in_a_pipe_shows_only_notices(capsys):
    with progress.progress(log_pauses=[600]) as listener:
        listener(SamplesPlanned("staging", 1, True))
        listener(Notice("cleaning up"))
    assert tuple(capsys.readouterr()) == ("", "cleaning up\n")


def command(project, *arguments, **options):
    program = [sys.executable, "-c", "from memcontract.cli import main; main()", *arguments]
    return subprocess.run(program, cwd=project.root, stderr=subprocess.PIPE, **options)


def test_a_closed_pipe_costs_neither_the_files_nor_the_exit_code(stale_shop):
    reader, writer = os.pipe()
    os.close(reader)
    done = command(stale_shop, "run", "--live", "--junit", "junit.xml", stdout=writer)
    os.close(writer)
    assert done.returncode == 1
    assert b"Error" not in done.stderr
    assert "<failure" in stale_shop.read("junit.xml")


def test_an_ascii_locale_gets_escapes_and_its_files_stay_utf8(project):
    project.case("tea", "steps: [{seed: [緑茶が好き]}, {list: all, results: 0}]")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = command(project, "run", "--live", "--markdown", "-", stdout=subprocess.PIPE, env=ascii_only)
    assert done.returncode == 1
    assert "\\u7dd1\\u8336" in done.stderr.decode("ascii")
    assert "緑茶が好き" in done.stdout.decode("utf-8")
