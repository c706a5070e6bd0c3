"""From the memory calls in a trace to the probe and the seeds of a case."""

from collections import Counter
from dataclasses import dataclass, field

from memcontract.base.wording import counted
from memcontract.checks.text import contains
from .conversations import Log
from .incident import Complaint
from .log import MemoryCall, Omissions

_WRITES = ("create_memory", "update_memory", "upsert_memory")


@dataclass
class FromTrace:
    probe: str | None = None
    seeds: tuple[str, ...] = ()
    omissions: Omissions = field(default_factory=Counter)
    """Every memory call that was not used."""
    notes: list[str] = field(default_factory=list)


def from_trace(log: Log, complaint: Complaint, *, seeds: bool) -> FromTrace:
    """A probe in the complaint chooses among the searches. `seeds` says whether the trace may give any."""
    searches = [call for call in log.memory_calls if call.operation == "search_memory"]
    search = _failed(searches, log, complaint)
    taken = FromTrace(omissions=Counter(_in_words(call) for call in log.memory_calls if call is not search))
    if search:
        taken.probe = search.query
        if not complaint.probe:
            taken.notes.append("The probe is a search from the trace; --probe chooses another.")
        said = (entry for session in log.sessions for entry in session.entries if entry.role == "user")
        if search.at and any(entry.at and entry.at > search.at for entry in said):
            taken.notes.append("The user said more after that search. --stop-before TEXT ends the transcript there.")
        _add_seeds(taken, search, log, wanted=seeds)
    elif not complaint.probe and searches and not any(call.query for call in searches):
        taken.notes.append("The trace does not say what was searched for (gen_ai.memory.query.text): pass --probe.")
    return taken


def _failed(searches: list[MemoryCall], log: Log, complaint: Complaint) -> MemoryCall | None:
    """The last whose results bear out the complaint. After --stop-before, the first: later ones follow the fault."""
    own = [call for call in searches if call.query and call.user in (None, log.asker)]
    own = [call for call in own if not complaint.probe or call.query == complaint.probe]
    if all(call.at for call in own):
        own.sort(key=lambda call: call.at.timestamp() if call.at else 0)
    after_stop = [call for call in own if log.stopped_at and call.at and call.at >= log.stopped_at]
    likeliest_first = after_stop or own[::-1]
    return next((call for call in likeliest_first if _went_wrong(call, complaint)), next(iter(likeliest_first), None))


def _went_wrong(search: MemoryCall, complaint: Complaint) -> bool:
    def returned(phrase: str) -> bool:
        return any(contains(text, phrase) for _, text in search.records)

    return any(map(returned, complaint.forbidden)) or not all(map(returned, complaint.must_include))


def _add_seeds(taken: FromTrace, search: MemoryCall, log: Log, *, wanted: bool) -> None:
    """A memory that the conversation itself made must be made again, or the case would prove nothing."""
    writes = [call for call in log.memory_calls if call.operation in _WRITES]
    writes = [call for call in writes if not (call.at and search.at and call.at > search.at)]
    written = {part for call in writes for record in call.records for part in record if part}
    several_users = len({session.user for session in log.sessions} - {None}) > 1
    seeds = []
    for memory_id, text in search.records:
        if not wanted or several_users or not text:  # in a leak, it may be the other user's
            taken.omissions["memory that the search returned"] += 1
        elif memory_id in written or text in written:
            taken.omissions["returned memory that the conversation itself wrote"] += 1
        else:
            seeds.append(text)
    taken.seeds = tuple(dict.fromkeys(seeds))
    if taken.seeds:
        taken.notes.append(
            f"What the search returned gives {counted(len(taken.seeds), 'seed')}; --without seeds leaves them out."
        )


def _in_words(call: MemoryCall) -> str:
    if call.operation:
        return f"`{call.operation}` call"
    return "step that may be a memory call (see --probe and --seed)"
