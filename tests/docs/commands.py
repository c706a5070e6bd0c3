"""Checks a shell example without running it."""

import re
import shlex
import tomllib

import click

from memcontract.cli import cli
from tests.docs.pages import ROOT

_SEPARATORS = {"&&", "||", "|", ";", "&", "(", ")", "<("}
_REDIRECTIONS = {">", ">>", "<", ">&"}
_OWN_FOLDERS = ("services/", "benchmarks/", ".ci/", "examples/", "tests/")


def script_of(block):
    """In a `console` block, only the lines after a prompt are commands."""
    text = block.text.replace("\\\n", " ")
    if block.language != "console":
        return text
    return "\n".join(line[2:] for line in text.splitlines() if line.startswith("$ "))


def simple_commands(script):
    script = re.sub(r"<<-?\s*['\"]?(\w+)['\"]?(.*)\n(?s:.*?)\n\1$", r"\2", script.replace("\\\n", " "), flags=re.M)
    for line in script.splitlines():
        lexer = shlex.shlex(
            re.sub(r"(^|\s)#.*", "", line) if '"' not in line else line, posix=True, punctuation_chars=True
        )
        lexer.whitespace_split = True
        words, tokens = [], iter([*lexer, ";"])
        for token in tokens:
            if token in _REDIRECTIONS:
                words = words[:-1] if words[-1:] == ["2"] else words
                next(tokens)
            elif token in _SEPARATORS:
                yield from [words] if words else []
                words = []
            elif words or not re.match(r"\w+=|(do|then|if|time|exec)$", token):
                words.append(token)


def check_script(script, in_prose=False):
    for words in simple_commands(script):
        program = words[0].rpartition("/")[2]
        if program == "memcontract":
            check_memcontract(words[1:], in_prose)
        elif program == "make":
            targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
            assert {word for word in words[1:] if word[0] != "-" and "=" not in word} <= set(targets), words
        elif "install" in words[:4] and {"pip", "pipx", "uv"} & {program, *words[:3]}:
            _check_install(words[words.index("install") + 1 :])
        script_name = words[1] if program.startswith("python") and words[1:] else words[0]
        if script_name.removeprefix("./").startswith(_OWN_FOLDERS):
            assert (ROOT / script_name).exists(), f"there is no {script_name}"


def _check_install(words):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    for word in words:
        assert not re.fullmatch(r"memcontract(\[.*\])?([=<>~].*)?", word), "the project is not on a package index"
        if asked := re.search(r"(?:^\.|memcontract)\[(.*?)\]", word):
            unknown = {extra.strip() for extra in asked[1].split(",") if not extra.isupper()} - set(extras)
            assert not unknown, f"there is no extra {unknown}"


def check_memcontract(words, in_prose=False):
    """Prose may leave out what a command requires, and a word in capitals stands for any value."""
    if not words or words[0] in ("--help", "-h", "--version") or words[0].isupper():
        return
    context = click.Context(cli, info_name="memcontract")
    command = cli.get_command(context, words[0])
    assert command, f"there is no command `{words[0]}`"
    if "--help" in words or "-h" in words:
        return
    context = click.Context(command, parent=context)
    try:
        values, rest, _ = command.make_parser(context).parse_args(list(words[1:]))
    except click.BadOptionUsage:
        if in_prose:
            return
        raise
    assert not rest, f"`{words[0]}` takes no argument {rest}"
    for parameter in command.params:
        value = values.get(parameter.name)
        given = [item for item in (value if isinstance(value, list | tuple) else [value]) if isinstance(item, str)]
        assert given or in_prose or not parameter.required, f"`{words[0]}` needs {parameter.name}"
        if given and not isinstance(parameter.type, click.Path | click.File) and not any(map(_stands_for_any, given)):
            parameter.process_value(context, value)


def _stands_for_any(word):
    return word.isupper() or any(sign in word for sign in "$<…") or "..." in word
