"""Stands in for the local judge's entailment model, so that tests need neither the extra nor a download."""

import re

from memcontract.judges import local_judge
from memcontract.judges.model_files import ModelFiles, wanted_model

_LEFT_OUT = {"the", "user", "user's", "is", "a", "has", "in", "s"}


def stems(text):
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.lower()) if word not in _LEFT_OUT}


class ScriptedModel:
    """A claim follows from a text that holds all of its words. With "perhaps" in the text, the model is unsure."""

    can_deny = False

    def __init__(self, monkeypatch):
        self.installed, self.loads, self.asked = True, 0, []
        monkeypatch.setattr(local_judge, "is_installed", lambda: self.installed)
        monkeypatch.setattr(local_judge, "find_model", self._find)
        monkeypatch.setattr(local_judge, "load_model", self._load)

    def _find(self, settings, root, tell):
        name, revision = wanted_model(settings)
        return ModelFiles(root, f"{name}@{revision or 'abc123'}")

    def _load(self, folder):
        self.loads += 1
        return self

    def scores(self, pairs):
        self.asked += pairs
        for index, (claim, text) in enumerate(pairs):
            yield index, (0.5 if "perhaps" in text.lower() else 0.99) if stems(claim) <= stems(text) else 0.01
