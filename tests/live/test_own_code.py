"""The example application, and the vendors' own SDKs, on recorded model replies. No model is reached."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.action import ROOT
from tests.support.own_code import own_code
from tests.support.sdk_server import sdk_server

pytestmark = pytest.mark.live

EXAMPLE = ROOT / "examples/own-code"
BUGS = {
    "keeps corrected facts": ('and topic = ?"', 'and topic = ? and 0"', "correction"),
    "recalls everyone's facts": (
        'vector from facts where user_id = ?"',
        'vector from facts where ? is not null"',
        "two-users",
    ),
    "ranks the worst first": (", reverse=True", "", "best-match"),
    "stores only a message's first fact": (
        "in zip(facts, vectors, strict=True)",
        "in zip(facts[:1], vectors)",
        "correction",
    ),
    "erases nothing": (
        'facts where user_id = ?", (user_id,))\n\n',
        'facts where topic = ?", (user_id,))\n\n',
        "erased",
    ),
}


@pytest.fixture
def example(project, monkeypatch):
    for name in ("OPENAI_API_KEY", "REAL_CHAT_URL", "REAL_EMBEDDINGS_URL", "MEMORY_DB"):
        monkeypatch.delenv(name, raising=False)
    shutil.copytree(EXAMPLE, project.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("memory.db"))
    return project


def test_the_example_needs_ten_lines_of_config_and_its_cassettes_are_fresh(example):
    assert len(example.read("memcontract.toml").splitlines()) <= 10
    assert not any("import memcontract" in path.read_text() for path in Path(example.root).rglob("*.py"))
    assert example.run().code == 0


def test_a_refactoring_passes(example):
    one_by_one = "[(await embed([fact['text']]))[0] for fact in facts]"
    example.edit("assistant/memory.py", 'await embed([fact["text"] for fact in facts])', one_by_one)
    example.edit("assistant/memory.py", "similarity", "closeness")
    assert example.run().code == 3
    result = example.run("--rerun")
    assert result.code == 0, result.text
    assert result.record["model_usage"]["calls"] == 0


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_around_the_model_fails(example, bug):
    right, wrong, case = BUGS[bug]
    example.edit("assistant/memory.py", right, wrong)
    result = example.run("--rerun", case)
    assert result.code == 1 and "run-failed" not in dict(result.findings), result.text


def test_an_edited_prompt_shows_its_changed_words(example):
    example.edit("assistant/prompts.py", "lasting", "important")
    result = example.run("--rerun")
    assert result.code == 3
    assert "messages[0].content: List the [-lasting-] {+important+} facts that the user states" in result.out


def test_the_examples_workflow_passes_actionlint(example):
    (example.root / "vendor/memcontract").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", example.root / "vendor/memcontract")
    subprocess.run(["git", "init", "-q", example.root], check=True)
    subprocess.run(["actionlint"], cwd=example.root, check=True)


SLOW = 'run_timeout = "5m"'
SDK_APP = """
import anthropic, openai, uuid
gpt, claude = openai.OpenAI(), anthropic.Anthropic()

def remember(user_id, text):
    asked = [{"role": "user", "content": f"{user_id} {uuid.uuid4()}"}]
    chunks = gpt.chat.completions.create(model="g", messages=asked, stream=True)
    with claude.messages.stream(model="c", max_tokens=9, messages=asked) as stream:
        echoes = [stream.get_final_text(), "".join(chunk.choices[0].delta.content for chunk in chunks)]
    echoes.append(claude.messages.create(model="c", max_tokens=9, messages=asked).content[0].input["echo"])
    echoes.append(gpt.chat.completions.create(model="g", messages=asked).choices[0].message.content)
    assert echoes == [asked[0]["content"]] * 4, echoes
    assert gpt.embeddings.create(model="e", input=text).data[0].embedding == [0.25, 0.5]
    NOTES[user_id].append(text)
"""


def test_both_vendors_sdks_read_replayed_replies_and_streams(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai-0123456789")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-0123456789")
    with sdk_server() as url:
        models = json.dumps(url)
        own_code(
            project, SDK_APP, target=f"models = {{OPENAI_BASE_URL = {models}, ANTHROPIC_BASE_URL = {models}}}\n{SLOW}"
        )
        recorded = project.run("--record")
    assert recorded.code == 0, recorded.text
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    result = project.run("--rerun")
    assert result.code == 0, result.text
    assert result.record["model_usage"]["replayed_calls"] == 5
    assert "0123456789" not in project.everything_on_disk()
