"""Cleanup leaves alone a row whose number has gone to someone else since the last listing."""

import pytest

from memcontract import Memory
from memcontract.adapters.base import Scope
from tests.support.plain_store import ROWS, PlainStore, target


class ReusesRows(PlainStore):
    def search(self, scope, query):
        hits = super().search(scope, query)
        ROWS[0] |= {"text": "A customer's note", "scope": Scope("customer-17", None, {})}
        return hits

    def delete(self, scope, memory_id):
        ROWS[:] = [row for row in ROWS if row["id"] != memory_id]


class AlsoNamesOwnersById(ReusesRows):
    def get(self, scope, memory_id):
        rows = (row for row in ROWS if row["id"] == memory_id)
        return next((Memory(id=row["id"], text=row["text"], owner=row["scope"].user_id) for row in rows), None)


@pytest.mark.parametrize("store", ["ReusesRows", "AlsoNamesOwnersById"])
def test_a_reused_number_is_not_deleted(project, store):
    project.config(target().replace("tests.support.plain_store:PlainStore", f"{__name__}:{store}"))
    project.case("tea", "steps: [{seed: Oolong}, {search: tea, must_include: [Oolong]}]")
    assert (project.run("--live").code, [row["text"] for row in ROWS]) == (0, ["A customer's note"])
