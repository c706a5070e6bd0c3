"""The checks of the manual's examples can fail."""

import click
import pytest
from pydantic import ValidationError

from memcontract.base.errors import UsageError
from tests.docs import commands, files


@pytest.mark.parametrize(
    ("check", "example"),
    [
        (commands.check_script, "memcontract rerun"),
        (commands.check_script, "cd suite && KEY=1 memcontract run --tags smoke > log"),
        (commands.check_script, "memcontract run --shard 4/3"),
        (commands.check_script, "memcontract report"),
        (commands.check_script, "memcontract schema cassette"),
        (commands.check_script, "pip install memcontract"),
        (commands.check_script, 'python -m pip install ".[no-such-extra]"'),
        (commands.check_script, "python benchmarks/no_such_script.py"),
        (files.check_yaml, "steps: [{search: tea, must_includ: [tea]}]"),
        (files.check_yaml, "- list: some"),
        (files.check_yaml, "forbidden: [{regex: '('}]"),
        (files.check_yaml, "colour: blue"),
        (files.check_yaml, "- uses: ./vendor/memcontract\n  with: {arguments: --live}"),
        (files.check_yaml, "- uses: ./vendor/memcontract\n  with: {args: --lively}"),
        (files.check_toml, '[targets.a]\nsettle = "soon"'),
        (files.check_toml, "[tool.memcontract.gate]\nmargins = 0.1"),
        (files.check_python, "from memcontract.base.errors import NoSuchError"),
    ],
)
def test_a_wrong_example_is_caught(check, example):
    with pytest.raises((AssertionError, ImportError, UsageError, ValidationError, click.UsageError)):
        check(example)
