"""What readers are told about a case's outcome, or its label under a gate. Files and the API keep the short keys."""

from memcontract.base.wording import counted

KNOWN_FAILURES = (
    "A known failure misses an expectation, and its file excuses that with `pending`. It does not turn the check red."
)

MEANINGS = {
    "broken": "The case does worse on the candidate than on the baseline, or has a finding that always blocks.",
    "failed": "The service did not do what the case expects.",
    "error": "There is no verdict, because something went wrong on the way.",
    "unconfirmed": "The case failed, and there are too few samples to tell a regression from noise.",
    "new": "The baseline does not have the case, so it cannot be compared.",
    "edited": "The case has changed since the baseline, so it cannot be compared.",
    "flaky": "The case failed now and then, but no more than noise explains.",
    "pending": "The service misses an expectation, and the case excuses that with `pending`, so the run can pass.",
    "fixed": "The case passes clearly more often than on the baseline.",
    "skipped": "The case was not run, so it shows nothing.",
    "removed": "Only the baseline has the case.",
    "passed": "The service did all that the case expects.",
    "unchanged": "The case ends as it does on the baseline, whether that is a pass or a failure.",
}
"""In the order in which the HTML report lists cases."""


def state_name(state: str) -> str:
    return "known failure" if state == "pending" else state


def state_plural(state: str) -> str:
    return state_name(state) + "s" * (state in ("error", "pending"))


def state_count(number: int, state: str) -> str:
    """Such as `2 passed` or `9 known failures`."""
    return counted(number, state_name(state), state_plural(state))
