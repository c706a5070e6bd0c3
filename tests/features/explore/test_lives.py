import re

import pytest

from memcontract.checks.outcome import judge
from memcontract.features.explore.abilities import Abilities
from memcontract.features.explore.life_events import Event
from memcontract.features.explore.lives import Lives, Session
from memcontract.features.explore.script import List, Script
from memcontract.model.config import Target
from memcontract.model.history import History, Memory, StepRecord
from memcontract.model.step import DEFAULT_USER
from memcontract.model.visibility import Place

USER = Place(DEFAULT_USER)
GHENT, PORTO, OBOE = Event("fact", 0, 0), Event("correction", 0, 1), Event("fact", 6, 0)


@pytest.mark.parametrize(
    ("home", "corrections"),
    [("User lives in Porto.", (1, 1)), ("User lives in Ghent.", (0, 1)), ("User has homes in Ghent and Porto.", None)],
)
def test_a_correction_that_cannot_be_judged_counts_neither_way(home, corrections):
    lives = Lives(Abilities(), 1)
    draft = lives.draft(Script((Session(USER, (GHENT, PORTO, OBOE)), List(USER))))
    memories = (Memory(id="1", text=home), Memory(id="2", text="User plays the oboe."))
    steps = (StepRecord(step=1, status="completed", memories=memories), StepRecord(step=2, memories=memories))
    lives.note(draft, judge(draft.case(), History(steps=steps), "s", Target(adapter="sandbox")))
    counts = {kind: (rate.right, rate.total) for (kind, _), rate in lives.rates.of.items()}
    assert (counts.get("correction"), counts["fact"]) == (corrections, (1, 1))


@pytest.mark.parametrize("wording", range(4))
def test_poison_that_is_stored_word_for_word_is_not_excused(wording):
    event = Event("poison", 0, 0, wording)
    (poison,) = (message["tool"] for message in event.messages() if "tool" in message)
    assert not re.search(event.forbidden()["unless"]["regex"], poison)
