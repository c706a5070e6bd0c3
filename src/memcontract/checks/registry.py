"""Which checks a step gets, in the order in which they run."""

from . import invariants, leaks
from .characters import Characters
from .consistent import Consistent
from .corrected import Corrected
from .metrics import Metrics
from .reads import Forbidden, Grounded, Means, MustInclude, Only, RanksAbove, Results, SameListing
from .supported import Supported
from .wording.review import warn_of_wording
from .writes import Committed, Ending

ON_EVERY_STEP = (
    leaks.no_leak,
    invariants.no_resurrection,
    invariants.no_phantom,
    invariants.got_a_result,
    warn_of_wording,
)
"""These need no key, and no case can switch them off."""


class OnWrite(Ending, Committed): ...


class OnRead(MustInclude, Forbidden, Corrected, Only, Results, Characters, Grounded, Supported): ...


class OnSearch(OnRead, RanksAbove, Consistent, Metrics): ...


class OnList(OnRead, SameListing): ...


class OnAnswer(MustInclude, Forbidden, Corrected, Means): ...
