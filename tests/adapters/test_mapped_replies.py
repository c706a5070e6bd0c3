"""A path that misses what a reply holds must not give an empty listing."""

import pytest

from memcontract.adapters.http_options import HttpOptions
from memcontract.adapters.mapped.options import MemoryPaths
from memcontract.adapters.mapped.replies import read_memories
from memcontract.base.errors import ServiceError

ListCall = HttpOptions.model_fields["list"].annotation
MEMORY = {"id": 1, "text": "I row.", "kind": "fact"}


def read(path, reply):
    return read_memories(ListCall(request="GET /", memories=path), MemoryPaths(), reply)


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        ("hits[].memori", {"hits": [{"memory": MEMORY}]}),
        ("hits[?type == 'fact']", {"hits": [MEMORY]}),
        ("results || `[]`", {"hits": [MEMORY]}),
    ],
)
def test_a_misspelt_key_is_an_error(path, reply):
    with pytest.raises(ServiceError, match="although the reply has some"):
        read(path, reply)


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        ("hits[].memory", {"hits": []}),
        ("hits[?kind == 'episode']", {"hits": [MEMORY]}),
        ("hits[:5]", {"hits": [], "passages": [MEMORY]}),
        ("results || `[]`", {"id": "request-1", "text": "the query", "warnings": [{"code": 7}]}),
    ],
)
def test_a_right_path_may_find_nothing(path, reply):
    assert read(path, reply) == []
