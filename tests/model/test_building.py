import subprocess
import sys

UNBUILT = """
import pydantic
pydantic.VERSION = "2.13.5"
import memcontract.adapters.engram, memcontract.features.gate.gate, memcontract.engine.sources
from memcontract.model.base import Model, Record

def family(model):
    return [model, *(each for child in model.__subclasses__() for each in family(child))]

print([model.__name__ for model in family(Model) + family(Record) if not model.__pydantic_complete__])
"""


def test_an_older_pydantic_has_no_model_left_to_build_in_a_thread():
    assert subprocess.check_output([sys.executable, "-c", UNBUILT], text=True).strip() == "[]"
