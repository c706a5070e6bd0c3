"""Saves a new recording of a case, and changes no more than it must.

A sample's history, HTTP and model calls belong together. They are all kept, or all replaced.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from memcontract.base.errors import UnknownFormat, UsageError
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.http_file import HttpFile, dump_http, parse_http
from memcontract.cassettes.models.format import Recording
from memcontract.cassettes.models.store import SampleRecording
from memcontract.cassettes.same_http import same_exchanges
from memcontract.cassettes.store import CassetteStore
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.history import History
from .chance import Recorded, shows_the_clock
from .same_behaviour import BehaviourComparison

PlayHttp = Callable[[Case, str, History], History | None]
"""What today's adapter makes of the recorded HTTP that belongs to a history. None if it cannot be played."""


def save_recording(
    cassettes: CassetteStore,
    case: Case,
    old: Cassette | None,
    histories: Sequence[History],
    identity: str | None,
    http: str | None,
    model_calls: Sequence[SampleRecording | None],
    play_http: PlayHttp | None = None,
) -> None:
    """`http` is the first sample's. A sample that came from the cassette has None for its model calls."""
    now, has_models = int(time.time()), bool(cassettes.target.models)
    old_http = _stored_http(cassettes, case, old)
    kept: dict[int, History] = {}
    if old and cassettes.asked_the_same(case, old):
        behaviour = BehaviourComparison(case, cassettes.name, cassettes.target, cassettes.file_texts)

        def plays_as(text: str | None, history: History) -> bool:
            played = play_http(case, text, history) if play_http and text else None
            return played is not None and behaviour.same(Recorded(history, now), Recorded(played, now))

        kept = {
            index: before
            for index, (before, after, calls) in enumerate(zip(old.samples, histories, model_calls, strict=False))
            if behaviour.same(Recorded(before, old.clock), Recorded(after, now))
            and (index > 0 or _same_http(old_http, http))
            and (not (has_models and calls) or _same_calls(cassettes.recordings.usable(case.id), index, calls))
        }
        # A service and its adapter may have moved on together, so that only the new HTTP is of use to `--wire`.
        if 0 in kept and not plays_as(cassettes.stored_http(case.id), kept[0]) and plays_as(http, histories[0]):
            del kept[0]
    if not has_models:
        cassettes.recordings.remove(case.id)
    if old and len(kept) == len(old.samples) == len(histories):
        cassettes.deployments.confirm_today(case.id, old, identity)
        if http is None:
            cassettes.remove_http(case.id)
        return
    if old and old.clock:  # one file has one clock, so samples that show the old one cannot stay beside new ones
        kept = {index: each for index, each in kept.items() if each == histories[index]}
    if has_models:
        # First, so that a cassette is never fresh beside the replies of an earlier recording.
        cassettes.recordings.save(case.id, [None if i in kept else calls for i, calls in enumerate(model_calls)])
    if old_http and 0 in kept:
        http = dump_http(replace(old_http, fingerprint=digest(cassettes.fingerprint(case))))
    samples = [kept.get(index, history) for index, history in enumerate(histories)]
    cassettes.save(case, samples, identity, http, now if shows_the_clock(samples, now) else None)


def _stored_http(cassettes: CassetteStore, case: Case, old: Cassette | None) -> HttpFile | None:
    """None unless it is readable, and belongs to the old cassette."""
    if (text := cassettes.stored_http(case.id)) is None:
        return None
    try:
        file = parse_http(text, cassettes.file(case.id, ".http.yaml"))
    except UnknownFormat:
        raise
    except UsageError:
        return None
    return file if old and file.fingerprint == digest(old.fingerprint) else None


def _same_http(old: HttpFile | None, new: str | None) -> bool:
    if old is None or new is None:
        return old is None and new is None
    with suppress(UsageError):
        return same_exchanges(old, parse_http(new, ""))
    return False


def _same_calls(old: Recording | None, index: int, new: SampleRecording) -> bool:
    """The model recorder hands back the stored calls wherever new ones differ from them only in ids and times."""
    if not old or index >= len(old.samples):
        return False
    return (
        len(old.samples[index]) == sum(not call.vector for call in new.calls)
        and all(call in (old.embeddings if call.vector else old.samples[index]) for call in new.calls)
        and all(call in old.on_start for call in new.on_start)
        and set(new.key_variables) <= set(old.key_variables)
    )
