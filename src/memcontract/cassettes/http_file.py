"""The text of `<id>.http.yaml`. It is in vcrpy's format, except where a reply repeats much of an earlier one.

Such a body has `pieces` in place of `string`. Each is new text, or `[interaction, start, end]`: the characters to take
from the body of an earlier interaction, counted from 0.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT
from memcontract.base.yaml_io import dump_yaml, json_scalar, locate, parse_yaml
from memcontract.model.base import digest
from memcontract.model.validation import check_version

_VCR_VERSION, _VERSION_WITH_PIECES = 1, 2
_LONG_BODY = 2000
_SHORTEST_COPY = 200
_MOST_CHARACTERS = 10 * RECORDING_LIMIT
"""In all the bodies together. A small file could otherwise unfold into more than the machine can hold."""
_CHUNK = re.compile(r"[^,\n]+[,\n]?|[,\n]")

Interaction = dict[str, Any]


@dataclass(frozen=True)
class HttpFile:
    fingerprint: str
    """A digest of the fingerprint in the cassette beside it."""
    interactions: Sequence[Interaction]
    """As vcrpy has them, with whole bodies."""


def body_of(interaction: Interaction) -> str:
    return str(interaction["response"]["body"]["string"])


def dump_http(file: HttpFile) -> str | None:
    """None if it would be too large to read back."""
    earlier, stored, version = _EarlierBodies(), [], _VCR_VERSION
    for number, interaction in enumerate(file.interactions):
        body = body_of(interaction)
        pieces = earlier.pieces_of(number, body) if len(body) >= _LONG_BODY else [body]
        if pieces == [body]:
            stored.append(interaction)
        else:
            response = interaction["response"] | {"body": {"pieces": pieces, "checksum": digest(body)}}
            stored.append(interaction | {"response": response})
            version = _VERSION_WITH_PIECES
    text = dump_yaml({"version": version, "fingerprint": file.fingerprint, "interactions": stored})
    unfolded = sum(len(body_of(interaction)) for interaction in file.interactions)
    return text if len(text.encode()) <= RECORDING_LIMIT and unfolded <= _MOST_CHARACTERS else None


class _EarlierBodies:
    """Bodies are cut at commas and line ends. A memory's id is then a chunk that leads to its last listing."""

    def __init__(self) -> None:
        self._chunks: dict[int, list[str]] = {}
        self._offsets: dict[int, list[int]] = {}
        self._last_seen: dict[str, tuple[int, int]] = {}
        self._shared: dict[str, str] = {}

    def pieces_of(self, number: int, body: str) -> list[Any]:
        """The body then counts as an earlier one."""
        chunks = [self._shared.setdefault(chunk, chunk) for chunk in _CHUNK.findall(body)]
        pieces: list[Any] = []
        done = at = 0
        while at < len(chunks):
            if found := self._long_match(chunks, at):
                copy, count = found
                pieces += ["".join(chunks[done:at]), copy]
                done = at = at + count
            else:
                at += 1
        self._chunks[number], self._offsets[number] = chunks, [0, *accumulate(map(len, chunks))]
        self._last_seen.update((chunk, (number, index)) for index, chunk in enumerate(chunks))
        return [piece for piece in (*pieces, "".join(chunks[done:])) if piece]

    def _long_match(self, chunks: Sequence[str], at: int) -> tuple[list[int], int] | None:
        """What to copy from `at` on, and how many chunks that is."""
        if chunks[at] not in self._last_seen:
            return None
        number, first = self._last_seen[chunks[at]]
        source, offsets, count = self._chunks[number], self._offsets[number], 1
        most = min(len(source) - first, len(chunks) - at)
        while count < most and source[first + count] is chunks[at + count]:
            count += 1
        start, end = offsets[first], offsets[first + count]
        return ([number, start, end], count) if end - start >= _SHORTEST_COPY else None


def parse_http(text: str, name: str) -> HttpFile:
    # Read by our own loader, which builds no objects and keeps to the limits, whatever vcrpy's version does.
    data = parse_yaml(text, name, json_scalar, RECORDING_LIMIT)
    check_version(data, lambda: locate(text, name, ("version",)), newest=_VERSION_WITH_PIECES)
    try:
        bodies: list[str] = []
        room = _MOST_CHARACTERS
        for interaction in data["interactions"]:
            response = interaction["response"]
            if "pieces" in response["body"]:
                response["body"] = {"string": _joined(response["body"], bodies, room)}
            bodies.append(response["body"]["string"])
            room -= len(bodies[-1])
        return HttpFile(data["fingerprint"], data["interactions"])
    except (LookupError, TypeError, ValueError):
        raise damaged(name) from None


def _joined(body: dict[str, Any], earlier: Sequence[str], room: int) -> str:
    texts = []
    for piece in body["pieces"]:
        texts.append(piece if isinstance(piece, str) else earlier[piece[0]][piece[1] : piece[2]])
        room -= len(texts[-1])
        if room < 0:
            raise ValueError("the bodies are too large")
    whole = "".join(texts)
    if digest(whole) != body["checksum"]:
        raise ValueError("an earlier body was edited")
    return whole


def damaged(name: str) -> UsageError:
    return UsageError("the HTTP cassette is damaged, or is not one", location=Location(name))
