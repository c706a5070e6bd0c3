"""Under which agent, session and team each memory of a sample was written."""

import threading
from collections.abc import Iterable, Sequence

from memcontract.model.history import Memory
from memcontract.model.memory_ids import may_be_reused
from memcontract.model.visibility import Place, may_see


class Origins:
    """A run that reports its memories settles this. Any other memory may be from every write that was under way."""

    def __init__(self, *, global_ids: bool) -> None:
        self._global_ids = global_ids
        self._written: dict[Place, None] = {}
        self._under_way: dict[Place, None] = {}
        self._reported: dict[tuple[str, str], Place] = {}
        self._candidates: dict[tuple[str, str], list[Place]] = {}
        self._texts: dict[tuple[str, str], str] = {}
        self._seen_in_team: dict[tuple[str, str, str], list[Place]] = {}
        self._freed: set[tuple[str, str | None]] = set()
        self._lock = threading.Lock()

    def begin_write(self, place: Place) -> None:
        with self._lock:
            self._written[place] = self._under_way[place] = None

    def end_write(self, place: Place) -> None:
        """For when a complete listing has shown all that was written there."""
        with self._lock:
            self._under_way.pop(place, None)

    def may_be_writing(self, reader: Place, memory_id: str) -> bool:
        """A write that the reader may see is under way, or the id is this sample's, so an update may have come."""
        with self._lock:
            is_known = self._key(reader.user, memory_id) in self._candidates
            return is_known or any(may_see(reader, place) for place in self._under_way)

    def free(self, user: str, memory_id: str | None) -> None:
        """None stands for all of that user's ids."""
        with self._lock:
            self._freed.add((user, memory_id))

    def note_created(self, place: Place, ids: Iterable[str]) -> None:
        with self._lock:
            for memory_id in ids:
                key = self._key(place.user, memory_id)
                # A service that merges equal texts reports one memory as created by each write.
                if self._reported.setdefault(key, place) != place:
                    self._candidates.setdefault(key, [self._reported[key]]).append(place)

    def anything_for(self, reader: Place) -> bool:
        with self._lock:
            return any(may_see(reader, place) for place in self._written)

    def created_by(self, user: str, memory_id: str) -> bool:
        place = self._reported.get(self._key(user, memory_id))
        return place is not None and place.user == user

    def created_by_anyone(self, memory_id: str) -> bool:
        return any(self.created_by(place.user, memory_id) for place in [*self._written])

    def of(self, memory: Memory, writer: str, reader: Place, isolates: Sequence[str], *, named: bool) -> Place:
        """`writer` is the user whose memory it seems to be, and `named` says that the service told us so.

        Of several possible places, one that the reader may see is taken, so that doubt raises no alarm.
        """
        with self._lock:
            key = self._key(writer, memory.id)
            candidates = self._candidates.setdefault(key, [self._reported[key]] if key in self._reported else [])
            team = None if named else reader.team
            # Where ids repeat between users, only the team's earlier reads can tell whose memory this is.
            in_team = self._seen_in_team.setdefault((team, memory.id, memory.text), []) if team else []
            if not candidates:
                candidates += in_team
            under_way = _among(self._under_way, writer, team)
            if not candidates or self._texts.get(key, memory.text) != memory.text:
                candidates += under_way or _among(self._written, writer, team)
            elif not self._global_ids or self._is_free(memory.id, candidates):
                # An id that is free again, or made from the text, may come with any write of that text.
                candidates += [place for place in under_way if place not in candidates]
            in_team += [place for place in candidates if place.team == team and place not in in_team]
            self._texts[key] = memory.text
            places = [place for place in candidates if place.user == writer or not named] or [Place(writer)]
        allowed = [place for place in places if may_see(reader, place, isolates)]
        return next((place for place in allowed if place.user == reader.user), (allowed or places)[0])

    def _is_free(self, memory_id: str, writers: Iterable[Place]) -> bool:
        keys = ((place.user, freed) for place in writers for freed in (memory_id, None))
        return may_be_reused(memory_id) and not self._freed.isdisjoint(keys)

    def _key(self, user: str, memory_id: str) -> tuple[str, str]:
        return "" if self._global_ids else user, memory_id


def _among(places: Iterable[Place], writer: str, team: str | None) -> list[Place]:
    return [place for place in places if place.user == writer or (team and place.team == team)]
