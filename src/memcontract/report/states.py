"""What readers are told about a case's outcome, or its label under a gate. Files and the API keep the short keys."""

from memcontract.base.wording import counted

KNOWN_FAILURES = (
    "A known failure misses an expectation, and its file excuses that with `pending`. It does not turn the check red."
)


def state_name(state: str) -> str:
    return "known failure" if state == "pending" else state


def state_count(number: int, state: str) -> str:
    """Such as `2 passed` or `9 known failures`."""
    name = state_name(state)
    return counted(number, name, f"{name}s" if state in ("error", "pending") else name)
