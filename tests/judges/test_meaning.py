from contextlib import closing

import pytest

from memcontract.base.errors import UsageError
from memcontract.base.secrets import Secrets
from memcontract.checks.outcome import judge
from memcontract.judges.meaning import ModelCalls
from memcontract.model.config import Config
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.suite.cases import build_case
from tests.support.chat_server import chat_server, in_turn

HITS = (Memory(id="m1", text="Eats no meat."), Memory(id="m2", text="Plays oboe."))
SEARCHED = History(steps=[StepRecord(step=1, memories=HITS)])
MEANS = build_case("diet", "steps: [{search: diet, must_include: {means: is vegetarian}}]")
ANSWER = build_case("diet", "steps: [{answer: Steak for dinner, must_include: meat, means: is vegetarian}]")


def sensible(body):
    asked = body["messages"][-1]["content"]
    if "Question:" in asked:
        return "No, you eat no meat."
    return "yes" if "meat" in asked and "vegetarian" in asked else "no"


def models(**tables):
    return closing(ModelCalls(Config(targets={"t": {"adapter": "sandbox"}}, **tables), Secrets()))


def endpoint(server, **settings):
    return {"base_url": server.url, "model": "m", **settings}


def outcome(case, history):
    return judge(case, history, "t", Config(targets={"t": {"adapter": "sandbox"}}).targets["t"]).outcome


def test_verdicts_go_into_the_history_and_are_asked_for_once():
    with chat_server(sensible) as server, models(judge=endpoint(server)) as live:
        history = live.complete(MEANS, SEARCHED)
        asked = len(server.requests)
        assert live.complete(MEANS, SEARCHED) == history
        assert len(server.requests) == asked
    assert {verdict.text: verdict.holds for verdict in history.judgements} == {HITS[0].text: True, HITS[1].text: False}
    assert (outcome(MEANS, SEARCHED), outcome(MEANS, history)) == ("error", "passed")


def test_a_write_has_only_its_operations_judged():
    case = build_case("diet", "steps: [{seed: x, operations: {create: {must_include: {means: is vegetarian}}}}]")
    created = [Operation(kind="create", id="m1", text=HITS[0].text)]
    written = History(steps=[StepRecord(step=1, status="completed", operations=created, memories=HITS)])
    with chat_server(sensible) as server, models(judge=endpoint(server)) as live:
        assert [verdict.text for verdict in live.complete(case, written).judgements] == [HITS[0].text]


def test_the_answerer_sees_the_hits_and_the_judge_sees_the_answer():
    with chat_server(sensible) as server:
        answerer = endpoint(server, model="agent", instructions="Be brief.")
        with models(judge=endpoint(server), answerer=answerer) as live:
            history = live.complete(ANSWER, SEARCHED)
    system, question = (message["content"] for message in server.requests[0].body["messages"])
    assert (server.requests[0].body["model"], system) == ("agent", "Be brief.")
    assert all(text in question for text in ("Steak for dinner", HITS[0].text, HITS[1].text))
    assert history.steps[0].answer == history.judgements[0].text == "No, you eat no meat."
    assert outcome(ANSWER, history) == "passed"


def test_a_failing_judge_never_passes_an_absence():
    case = build_case("diet", "steps: [{search: diet, forbidden: {means: is vegetarian}}]")
    with chat_server(in_turn("It depends.")) as server, models(judge=endpoint(server)) as live:
        history = live.complete(case, SEARCHED)
    assert history.error.startswith("step 1: the judge model gave no plain verdict")
    assert outcome(case, history) == "error"


def test_only_cases_that_need_a_model_need_its_settings(monkeypatch):
    monkeypatch.delenv("JUDGE_KEY", raising=False)
    monkeypatch.setattr("memcontract.judges.local_judge.is_installed", lambda: False)
    with models() as live:
        plain = build_case("plain", "steps: [{search: diet, must_include: meat}]")
        live.check([plain])
        assert live.complete(plain, SEARCHED) == SEARCHED
        with pytest.raises(
            UsageError, match=r"expectations/diet.yaml: `means` needs a model\n.*`judge` extra.*\[judge\]"
        ):
            live.check([MEANS])
        with pytest.raises(UsageError, match=r"`answer` needs a model.*\[answerer\]"):
            live.check([build_case("diet", "steps: [{answer: Steak, must_include: meat}]")])
    with chat_server(sensible) as server, models(judge=endpoint(server, api_key_env="JUDGE_KEY")) as live:
        with pytest.raises(UsageError, match="JUDGE_KEY is not set"):
            live.check([MEANS])
        assert not server.requests
