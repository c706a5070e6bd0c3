import pickle

import httpx
import pytest

from memcontract import ServiceError, Settings
from memcontract.adapters.embeddings import Embedder, EmbeddingOptions
from memcontract.base.errors import KeyRejected, Location, NoVerdict, Problem


@pytest.mark.parametrize(
    ("problem", "one_line", "lines"),
    [
        (Problem("it is down"), "it is down", "it is down"),
        (Problem("it is down", "start it"), "it is down; start it", "it is down\n  start it"),
        (
            Problem("no such key", "Remove it.", Location("a.yaml", 3, "x: 1")),
            "a.yaml:3: no such key. Remove it.",
            "a.yaml:3: no such key\n  3 | x: 1\n  Remove it.",
        ),
    ],
)
def test_a_problem_reads_alike_in_one_line_and_in_several(problem, one_line, lines):
    assert (str(NoVerdict(problem)), str(problem)) == (one_line, lines)


def test_an_adapters_error_takes_any_message_and_survives_pickling():
    error = pickle.loads(pickle.dumps(ServiceError(OSError("refused"), transient=True)))
    assert (str(error), error.transient) == ("refused", True)


def test_an_error_that_is_passed_on_keeps_its_kind_and_its_remedy(respx_mock):
    respx_mock.post().mock(return_value=httpx.Response(401))
    with pytest.raises(KeyRejected, match=r"^embeddings: .*401; check the key") as raised:
        Embedder(EmbeddingOptions(base_url="http://127.0.0.1:1/v1", model="m"), Settings())(["tea"])
    (problem,) = raised.value.problems
    assert problem.in_one_line() == str(raised.value)
    assert problem.remedy == "check the key that `api_key_env` names"
