"""Every step that a case can take, apart from the two that only group others."""

from .pauses import RestartStep, WaitStep
from .reads import AnswerStep, ListStep, SearchStep
from .writes import AddStep, DeleteStep, PurgeStep, SeedStep, UpdateStep

STEPS = (AddStep, SeedStep, DeleteStep, UpdateStep, PurgeStep, SearchStep, ListStep, AnswerStep, WaitStep, RestartStep)
