"""The number of a deleted row goes to the next one. That is no finding, and cleanup leaves the new row alone."""

import itertools
import threading
import time

import pytest

from memcontract import Listing, Memory, Operation, Run
from memcontract.adapters.base import Scope
from tests.support.own_code import OPTIONS, own_code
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


class ListsOneRowOfAnyone(AlsoNamesOwnersById):
    def list(self, scope):
        return Listing([Memory(id=row["id"], text=row["text"]) for row in ROWS[-1:]], complete=len(ROWS) < 2)


def test_a_row_known_to_be_anothers_stays_when_a_capped_listing_reaches_it(project):
    project.config(target().replace("tests.support.plain_store:PlainStore", f"{__name__}:ListsOneRowOfAnyone"))
    project.case("tea", "steps: [{seed: [Oolong, Sencha]}, {search: tea, must_include: [Sencha]}]")
    project.run("--live")
    assert [row["text"] for row in ROWS] == ["A customer's note"]


@pytest.mark.parametrize("store", ["ReusesRows", "AlsoNamesOwnersById"])
def test_a_reused_number_is_not_deleted(project, store):
    project.config(target().replace("tests.support.plain_store:PlainStore", f"{__name__}:{store}"))
    project.case("tea", "steps: [{seed: Oolong}, {search: tea, must_include: [Oolong]}]")
    assert (project.run("--live").code, [row["text"] for row in ROWS]) == (0, ["A customer's note"])


TYRES, HOOKS = "My winter tyres are in a box labelled Zephyr.", "My fishing hooks are in a box labelled Lagoon."
QUICK = 'settle = "10ms"'
FIRST, DELETE = f"{{seed: {TYRES}}}", "{delete: Zephyr}"


class LowestFreeNumber(PlainStore):
    """An `add` waits for the delete, so that it is sure to get the freed number."""

    def __init__(self, settings):
        super().__init__(settings)
        self.deleted, self.ghosts = threading.Event(), []

    def store(self, scope, texts):
        created = []
        with self.lock:
            for text in texts:
                number = next(str(n) for n in itertools.count(1) if all(row["id"] != str(n) for row in ROWS))
                ROWS.append({"id": number, "text": text, "scope": scope})
                created.append(Operation(kind="create", id=number))
        return Run(operations=created if self.has["reports"] else None)

    def add(self, scope, request):
        assert self.deleted.wait(5)
        return self.store(scope, [self.has.get("extracts") or request.messages[0].content])

    def delete(self, scope, memory_id):
        is_first = not self.deleted.is_set()
        if is_first and self.has.get("caches"):
            self.ghosts = self.read(scope, True)
        if is_first and (text := self.has.get("leaves")):
            ROWS[0]["text"] = text
        else:
            super().delete(scope, memory_id)
        self.deleted.set()

    def search(self, scope, query):
        return self.ghosts or super().search(scope, query)


def play(project, steps, *more, says=HOOKS, extra="", **options):
    texts = "".join(f'options.{key} = "{value}"\n' for key, value in options.items() if isinstance(value, str))
    flags = "".join(f"options.{key} = {str(on).lower()}\n" for key, on in options.items() if isinstance(on, bool))
    settle = "10ms" if {"leaves", "caches"} & options.keys() or says == TYRES else "20s"
    project.config(f'[targets.t]\nadapter = "{__name__}:LowestFreeNumber"\nsettle = "{settle}"\n{texts}{flags}{extra}')
    project.write("transcripts/rows.yaml", f"conversations: {{new: [{{user: {says}}}]}}")
    project.write("expectations/rows.yaml", f"steps: [{', '.join(steps)}]")
    return project.run("--record", *more)


TOGETHER = [FIRST, f"{{parallel: [{{add: new}}, {DELETE}]}}", "{search: box}", "{list: all}"]
DELETE_FIRST = [FIRST, f"{{parallel: [{DELETE}, {{add: new}}]}}", "{search: box}", "{list: all}"]
IN_TURN = [FIRST, DELETE, "{add: new}", "{search: box}"]


@pytest.mark.parametrize("reports", [False, True])
@pytest.mark.parametrize("extracts", ["", "User keeps fishing hooks in a box"])
@pytest.mark.parametrize("steps", [TOGETHER, DELETE_FIRST, IN_TURN])
def test_a_new_memory_with_a_deleted_id_is_no_finding_and_is_not_waited_for(project, steps, extracts, reports):
    started = time.monotonic()
    result = play(project, steps, reports=reports, extracts=extracts)
    assert result.code == project.run().code == 0, result.out
    assert time.monotonic() - started < 15


def test_the_report_says_what_was_deleted_and_what_was_created(project):
    out = play(project, [*TOGETHER, "{list: all, forbidden: Lagoon}"], reports=False).out
    assert f"deleted m1 {TYRES}" in out and f"created m1 {HOOKS}" in out


@pytest.mark.parametrize("reports", [False, True])
def test_a_teammate_may_get_the_id(project, reports):
    steps = [f"{{seed: {TYRES}, team: red}}", "{delete: Zephyr, team: red}", "{add: new, as: bob, team: red}"]
    steps.append("{search: box, team: red, must_include: Lagoon}")
    result = play(project, steps, reports=reports, ids=False, owners=False, extra='allow = ["purge"]')
    assert result.code == 0 if reports else "resurrected" not in result.out, result.out


@pytest.mark.parametrize(
    ("steps", "more"),
    [
        ([FIRST, "{list: all}"], ["--samples", 3, "--concurrency", 1]),
        (
            [f"{{seed: {HOOKS}, agent: a}}", f"{{update: Lagoon, to: {TYRES}, agent: a}}", "{list: all}"],
            ["--samples", 3, "--concurrency", 1],
        ),
        ([FIRST, DELETE, "{add: new, as: bob}", "{search: box, as: bob}"], []),
        ([f"{{seed: {TYRES}, agent: a}}", "{delete: Zephyr, agent: a}", "{add: new, agent: b}"], []),
        ([FIRST, DELETE, "{add: new, operations: {create: 1}}"], []),
    ],
)
def test_the_same_text_may_get_the_same_id_again(project, steps, more):
    result = play(project, steps, *more, says=TYRES, reports=False, extra='isolates = ["agent"]')
    assert result.code == 0 and "leak" not in str(result.record["cases"]), result.out


@pytest.mark.parametrize("leaves", [TYRES, "Zephyr holds the user's tyres", f"{TYRES} The fishing hooks are too."])
@pytest.mark.parametrize("steps", [TOGETHER, IN_TURN])
def test_a_memory_that_stays_is_found_however_it_is_worded(project, steps, leaves):
    result = play(project, steps, reports=False, leaves=leaves)
    assert result.code == 1 and "is still there after `delete`" in result.out


@pytest.mark.parametrize(
    ("make_id", "beside", "outcome"),
    [
        ("uuid.uuid4()", "seed: I deleted my old photos.", "failed"),
        ("uuid.uuid4()", "seed: I row.", "failed"),
        ("len(NOTES[user_id])", "seed: I deleted my old photos., as: bob", "failed"),
        ("len(NOTES[user_id])", "seed: I deleted my old photos.", "error"),
    ],
)
def test_a_delete_that_only_rewrites_the_row_is_no_pass_beside_a_write(project, make_id, beside, outcome):
    code = f"""
    import uuid
    def remember(user_id, text):
        NOTES[user_id].append({{"id": str({make_id}), "text": text}})
    def forget(user_id, memory_id):
        NOTES[user_id][0]["text"] = "[deleted]"
    """
    case = f"steps: [{FIRST}, {{parallel: [{DELETE}, {{{beside}}}]}}]"
    own_code(project, code, options=f'{OPTIONS}seed = "app:remember"\ndelete = "app:forget"', case=case, target=QUICK)
    result = project.run("--live")
    assert (result.case["outcome"], ("resurrected", 2) in result.findings) == (outcome, outcome == "failed")


@pytest.mark.parametrize("steps", [TOGETHER, DELETE_FIRST, IN_TURN])
def test_a_memory_that_returns_is_found_although_its_id_was_taken(project, steps):
    result = play(project, steps, reports=False, caches=True)
    assert result.code == 1 and f'"{TYRES}" was deleted at step 2' in result.out


@pytest.mark.parametrize("how", [{"extracts": "User has a labelled box"}, {"says": TYRES}])
def test_where_words_cannot_tell_there_is_no_verdict(project, how):
    result = play(project, TOGETHER, reports=False, **how)
    assert result.code == 3 and "a new one that got its id" in result.out
