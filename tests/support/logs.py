"""Reads a log that is given as text, bytes or JSON data."""

import io
import json
from contextlib import closing

import pytest

from memcontract.base.errors import UsageError
from memcontract.features.importing.index import Filter
from memcontract.features.importing.reader import Hints, LogReader
from memcontract.features.importing.source import Source


def lines_of(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def chat(*texts):
    return [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]


class Read:
    def __init__(self, log, wanted=None, encoding=None, chunk_size=1 << 18, **hints):
        text = log if isinstance(log, str | bytes) else json.dumps(log)
        source = Source(io.BytesIO(text if isinstance(text, bytes) else text.encode()), "log", encoding, chunk_size)
        with closing(LogReader(source, wanted or Filter(), Hints(**hints))) as reader:
            self.found = reader.read(reader.index.summaries(100))
            self.left_out, self.doubts, self.format = dict(+reader.omissions), reader.doubts, reader.format
        self.ids = [each.summary.id for each in self.found]
        self.sessions = [session for each in self.found for session in each.sessions]
        self.entries = [entry for session in self.sessions for entry in session.entries]
        self.said = [(entry.role, entry.text) for entry in self.entries]
        self.texts = [entry.text for entry in self.entries]
        self.times = [entry.at and entry.at.isoformat() for entry in self.entries]


def refusal(log, **options):
    with pytest.raises(UsageError) as raised:
        Read(log, **options)
    return str(raised.value)
