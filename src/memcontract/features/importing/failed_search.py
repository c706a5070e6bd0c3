"""From the memory calls in a log to the probe, the seeds and the scopes of a case."""

from collections import Counter
from dataclasses import dataclass, field, replace

from memcontract.checks.text import contains
from .conversations import Log
from .formats.memory_spans import SEARCH, TELLING_NAME
from .incident import Complaint, Incident
from .log import MemoryCall, Omissions, Scope
from .memory_calls import WRITES

UNSEEDED = "memory that the search returned"


@dataclass
class FromLog:
    incident: Incident
    omissions: Omissions = field(default_factory=Counter)
    """Every memory call that was not used."""
    notes: list[str] = field(default_factory=list)
    """About the choice of the probe."""
    remarks: list[str] = field(default_factory=list)
    """About what else the calls gave."""


def from_log(log: Log, complaint: Complaint, *, seeds: bool, only_sure_seeds: bool = False) -> FromLog:
    """A probe in the complaint chooses among the searches. `seeds` says whether the log may give any.

    `only_sure_seeds` leaves out a memory unless the log shows that it is older than the conversation.
    """
    searches = [call for call in log.memory_calls if call.operation == SEARCH]
    search = _failed(searches, log, complaint)
    taken = FromLog(Incident(log.sessions, complaint, log.asker))
    taken.omissions.update(_in_words(call) for call in log.memory_calls if call is not search)
    if search:
        if not complaint.probe:
            taken.notes.append("The probe is a search from the log; --probe chooses another.")
        if _said_more(search, taken.incident):
            taken.notes.append("The user said more after that search. --stop-before TEXT ends the transcript there.")
        complaint = replace(complaint, probe=search.query)
        taken.incident = replace(taken.incident, complaint=complaint, scope=_probe_scope(search, taken))
        own = [call for call in searches if call.user in (None, log.asker)]
        _add_seeds(taken, own if only_sure_seeds else [search], log, wanted=seeds, only_sure=only_sure_seeds)
    elif not complaint.probe and searches and not any(call.query for call in searches):
        taken.notes.append(
            "The log does not say what was searched for (gen_ai.memory.query.text, --field query=NAME): pass --probe."
        )
    taken.remarks += _remarks(taken.incident)
    return taken


def _said_more(search: MemoryCall, incident: Incident) -> bool:
    return search.turn < sum(entry.role == "user" for entry in incident.entries())


def _failed(searches: list[MemoryCall], log: Log, complaint: Complaint) -> MemoryCall | None:
    """The last whose results bear out the complaint. After --stop-before, the first: later ones follow the fault."""
    own = [call for call in searches if call.query and call.user in (None, log.asker)]
    own = [call for call in own if not complaint.probe or call.query == complaint.probe]
    if all(call.at for call in own):
        own.sort(key=lambda call: call.at.timestamp() if call.at else 0)
    likeliest_first = [call for call in own if _follows_stop(call, log)] or own[::-1]
    return next((call for call in likeliest_first if _went_wrong(call, complaint)), next(iter(likeliest_first), None))


def _follows_stop(call: MemoryCall, log: Log) -> bool:
    if log.stopped_at and call.at:
        return call.at >= log.stopped_at
    return log.stopped_after is not None and call.turn > log.stopped_after


def _went_wrong(search: MemoryCall, complaint: Complaint) -> bool:
    def returned(phrase: str) -> bool:
        return any(contains(record.text, phrase) for record in search.records)

    return any(map(returned, complaint.forbidden)) or not all(map(returned, complaint.must_include))


def _probe_scope(search: MemoryCall, taken: FromLog) -> Scope:
    """A search within one session could never return what was said in another, however well the service works."""
    scope, incident = search.scope, taken.incident
    for phrase in incident.complaint.must_include:
        where = [entry.scope for entry in incident.entries() if contains(entry.text, phrase)]
        for dimension, name in scope._asdict().items():
            if name and where and all(getattr(each, dimension) != name for each in where):
                scope = scope._replace(**{dimension: None})
                taken.notes.append(f"The probe names no {dimension}, since what it must find was said outside its own.")
    return scope


def _add_seeds(taken: FromLog, searches: list[MemoryCall], log: Log, *, wanted: bool, only_sure: bool) -> None:
    """A memory that the conversation itself made must be made again, or the case would prove nothing."""
    several_users = len({session.user for session in log.sessions} - {None}) > 1
    writes = [call for call in log.memory_calls if call.operation in WRITES]
    seeds: dict[str, None] = {}
    for search in searches:
        earlier = [call for call in writes if not call.failed and _precedes(call, search, log)]
        written = {part for call in earlier for record in call.records for part in record if part}
        # A write's records may be what was sent and not what was stored, so only ids show that a memory is older.
        traced = all(call.records and all(record.id for record in call.records) for call in earlier)
        taken.omissions["returned memory whose text the log lacks"] += search.unrecorded
        for record in search.records:
            if not wanted or several_users or not record.text:  # in a leak, it may be the other user's
                taken.omissions[UNSEEDED] += 1
            elif record.id in written or record.text in written:
                taken.omissions["returned memory that the conversation itself wrote"] += 1
            elif (
                not only_sure
                or (search.turn <= 1 and not earlier)
                or (writes and traced and (record.id or not earlier))
            ):
                seeds[record.text] = None
            elif record.text not in seeds:
                taken.omissions["returned memory that the conversation may have written"] += 1
    taken.incident = replace(taken.incident, seeds=tuple(seeds))
    if seeds:
        taken.remarks.append("What the search returned gives the seeds; --without seeds leaves them out.")


def _precedes(write: MemoryCall, search: MemoryCall, log: Log) -> bool:
    if write.at and search.at:
        return write.at <= search.at
    return next(call for call in log.memory_calls if call is write or call is search) is write


def _remarks(incident: Incident) -> list[str]:
    remarks = []
    if any(incident.scope) or any(any(entry.scope) for entry in incident.entries()):
        remarks.append(
            "The memory calls' agent and session ids became scopes. A target that has no such scopes skips the case; "
            "--without scopes leaves them out."
        )
    if any(TELLING_NAME.search(call.name) for entry in incident.entries() for call in entry.calls):
        remarks.append(
            "A tool call looks like a memory call. It stays in the transcript with its result; --without tool leaves "
            "both out."
        )
    return remarks


def _in_words(call: MemoryCall) -> str:
    if call.operation:
        return f"{'failed ' * call.failed}`{call.operation}` call"
    return "step that may be a memory call (see --field, --probe and --seed)"
