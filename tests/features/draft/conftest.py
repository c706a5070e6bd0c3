import json

import pytest

from memcontract.engine.sources import cassette_store
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.suite.load import load_suite
from tests.support.scripted_model import ScriptedModel

IMPORTED = "steps:\n  - add: chat\n  - list: all\n    supported: if-any\n"


@pytest.fixture(autouse=True)
def model(monkeypatch):
    return ScriptedModel(monkeypatch)


class Corpus:
    """Cases whose cassettes say whatever a test wants a service to have stored."""

    def __init__(self, project):
        self.project, self.can_list = project, True

    def case(self, said, *samples, id="chat", text=IMPORTED):
        """A sample is the texts that the user's every step shows. In `said`, a bare text is the user's."""
        messages = [{"user": each} if isinstance(each, str) else each for each in said]
        self.project.write(f"transcripts/{id}.yaml", json.dumps({"conversations": {"chat": messages}}))
        self.project.write(f"expectations/{id}.yaml", text)
        self.record(*samples, id=id)

    def record(self, *samples, id="chat"):
        suite = load_suite(self.project.root)
        case = suite.case(id)
        cassette_store(suite, None).save(
            case, [_history(case, texts, self.can_list) for texts in samples], None, None, None
        )

    def draft(self, *options, code=0):
        result = self.project.cli("draft", *options)
        assert result.code == code, result.text
        return result

    def text(self, id="chat"):
        return self.project.read(f"expectations/{id}.yaml")

    def step(self, number=2, id="chat"):
        return load_suite(self.project.root).case(id).spec.steps[number - 1]

    def claims(self, id="chat"):
        return sorted(each.means for each in self.step(id=id).must_include if each.means)

    def wrong(self):
        survey = self.project.run(command="draft").record["survey"]
        return [(each["fault"], each["text"]) for each in survey.get("wrong", ())]

    def outcome(self, *texts):
        """Of the case, once the service stores these texts."""
        self.record(texts)
        return self.project.run("chat").case["outcome"]


def _history(case, texts, can_list):
    memories = tuple(Memory(id=f"m{number}", text=text) for number, text in enumerate(texts, 1))
    created = tuple(Operation(kind="create", id=each.id, text=each.text) for each in memories)
    write = {"memories": memories, "operations": created} if can_list else {"memories": (), "complete": False}
    records = (
        StepRecord(step=action.number, status="completed", **write)
        if action.step.writes
        else StepRecord(step=action.number, memories=memories)
        for action in case.actions
    )
    return History(steps=tuple(records))


@pytest.fixture
def corpus(project):
    return Corpus(project)
