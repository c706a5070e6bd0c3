"""A step or a check that is written but not registered would be passed over in silence."""

import importlib
import inspect
import pkgutil

import pytest

import memcontract.checks
import memcontract.steps
from memcontract.checks.context import Check, checks_of
from memcontract.model.step import Step
from memcontract.steps.registry import STEPS
from memcontract.steps.syntax import STEP_TYPES


def classes_in(package):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        members = inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        yield from (found for _, found in members if found.__module__ == module.name)


def test_every_step_is_registered_under_a_verb_of_its_own():
    written = {found for found in classes_in(memcontract.steps) if "verb" in vars(found)}
    assert written == set(STEP_TYPES.values())


def test_every_check_is_on_some_step():
    written = {found for found in classes_in(memcontract.checks) if found is not Check and "check" in vars(found)}
    assert written == {check for step in STEPS for check in checks_of(step)}


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.verb)
def test_a_step_can_be_written_and_taken(step):
    assert step.model_fields[step.verb].is_required()
    assert not (step.model_fields.keys() - {step.verb}) & STEP_TYPES.keys(), "a key would be read as a second action"
    assert (step.send is not Step.send, step.take is not Step.take) == (step.writes, not step.writes)
    keys = [key for check in checks_of(step) for key in check.model_fields]
    assert len(keys) == len(set(keys))
