"""Gives a fresh cassette the judge's verdicts that it lacks, and saves them, so that the next run needs no model."""

import threading
from contextlib import ExitStack

from memcontract.base.errors import NoVerdict
from memcontract.base.files import WriteError
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.store import CassetteStore
from memcontract.model.case import Case
from memcontract.model.events import Listener, Notice
from memcontract.model.history import History
from memcontract.suite.load import Suite


class LateVerdicts:
    def __init__(
        self,
        suite: Suite,
        cassettes: CassetteStore,
        stop: threading.Event,
        tell: Listener,
        resources: ExitStack,
        *,
        online: bool,
    ) -> None:
        from memcontract.judges.recorded import RecordedVerdicts  # most suites need no judge

        self._cassettes, self._tell = cassettes, tell
        self._verdicts = RecordedVerdicts(suite.config, suite.root, suite.timings, tell, stop, online=online)
        self._lock = threading.Lock()
        resources.callback(self._verdicts.close)

    def for_rerun(self, case: Case, history: History) -> History:
        """A rerun may give memories that were never judged. Their verdicts are not saved."""
        try:
            with self._lock:
                return self._verdicts.complete(case, [history])[0][0]
        except NoVerdict as error:
            return history.model_copy(update={"error": history.error or str(error)})

    def added_to(self, case: Case, cassette: Cassette) -> Cassette:
        samples, has_new = self._verdicts.complete(case, cassette.samples)
        cassette = cassette.model_copy(update={"samples": tuple(samples)})
        try:
            self._cassettes.revise(case, cassette, save=has_new)
        except WriteError as error:
            self._tell(Notice(f"The judge's new verdicts count for this run, but were not saved: {error}"))
        else:
            if has_new:
                self._tell(Notice(f"Added the judge's new verdicts to {self._cassettes.file(case.id)}."))
        return cassette
