"""Every step that a case can take, apart from the two that only group others."""

from memcontract.steps.pauses import RestartStep, WaitStep
from memcontract.steps.reads import AnswerStep, ListStep, SearchStep
from memcontract.steps.writes import AddStep, DeleteStep, PurgeStep, SeedStep, UpdateStep

STEPS = (AddStep, SeedStep, DeleteStep, UpdateStep, PurgeStep, SearchStep, ListStep, AnswerStep, WaitStep, RestartStep)
