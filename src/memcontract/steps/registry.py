"""Every step that a case can take, apart from the two that only group others."""

from .pauses import AdvanceStep, RestartStep, WaitStep
from .reads import AnswerStep, ListStep, SearchStep
from .writes import AddStep, DeleteStep, PurgeStep, SeedStep, UpdateStep

_WRITES = (AddStep, SeedStep, DeleteStep, UpdateStep, PurgeStep)
STEPS = (*_WRITES, SearchStep, ListStep, AnswerStep, WaitStep, AdvanceStep, RestartStep)
