"""Gets the judge model's verdicts on edited histories, which no cassette holds."""

import threading

from memcontract.base.errors import NoVerdict
from memcontract.judges.recorded import RecordedVerdicts
from memcontract.judges.verdicts import lacks_verdicts
from memcontract.model.case import Case
from memcontract.model.events import Listener
from memcontract.model.history import History
from memcontract.suite.load import Suite

_NOT_ASKED = (
    "no judge was asked, so `means` and `supported` caught nothing that needs a new verdict. "
    "Install the `judge` extra, or use --live for a chat judge."
)


class MutantJudge:
    def __init__(self, suite: Suite, listener: Listener, *, online: bool) -> None:
        """A chat judge is asked only if the run is `online`."""
        stop = threading.Event()
        self._verdicts = RecordedVerdicts(suite.config, suite.root, suite.timings, listener, stop, online=online)
        self.errors: tuple[str, ...] = ()
        self.warnings: tuple[str, ...] = ()

    def added_to(self, case: Case, history: History) -> History:
        """As it is, where there is no judge, or that has failed once."""
        if self.errors or not lacks_verdicts(case, history):
            return history
        try:
            (history,), was_asked = self._verdicts.complete(case, [history])
        except NoVerdict as error:
            self.errors = (f"the judge failed, so the score may be too low: {error}",)
        else:
            self.warnings = () if was_asked else (_NOT_ASKED,)
        return history

    def close(self) -> None:
        self._verdicts.close()
