"""A log's text, piece by piece: from a file or standard input, packed or not, in any Unicode encoding."""

import codecs
import gzip
import re
import stat
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import IncrementalNewlineDecoder
from pathlib import Path
from typing import IO, NoReturn

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import MB, encoding_of

LOG_LIMIT = 2000 * MB
RECORD_LIMIT = 50 * MB
_CHUNK = 1 << 18
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1a]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_EXPORTED = re.compile(r"(?:^|/)conversations(?:-\d+)?\.json$")


class Source:
    """Can be read many times: once to search the log, and again for the conversations that were chosen."""

    def __init__(self, file: IO[bytes], name: str, encoding: str | None = None, chunk_size: int = _CHUNK) -> None:
        self.name, self.chunk_size = name, chunk_size
        self._file, self._encoding = file, encoding

    def refuse(self, cause: str, remedy: str | None = None, line: int | None = None) -> NoReturn:
        # The line itself is not quoted, since it has not been redacted.
        raise UsageError(cause, remedy, Location(self.name, line)) from None

    def chunks(self) -> Iterator[str]:
        """Text with `\\n` line endings."""
        size = 0
        try:
            for stream in self._streams():
                for chunk, length in self._decode(stream):
                    size += length
                    _check_size(size, self.name)
                    yield chunk
        except EOFError:
            self.refuse("the archive is cut off", "Copy or download it again.")
        except (OSError, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
            self.refuse(f"cannot read the file: {error}")

    def lines(self) -> Iterator[str]:
        rest = ""
        for chunk in self.chunks():
            *whole, rest = (rest + chunk).split("\n")
            yield from (line + "\n" for line in whole)
            if len(rest) > RECORD_LIMIT:
                self.refuse(f"a line is over the limit of {RECORD_LIMIT // MB} MB")
        if rest:
            yield rest

    def _streams(self) -> Iterator[IO[bytes] | gzip.GzipFile]:
        self._file.seek(0)
        magic = self._file.read(4)
        self._file.seek(0)
        if magic.startswith(b"\x1f\x8b"):
            yield gzip.GzipFile(fileobj=self._file, mode="rb")
        elif magic == b"PK\x03\x04":
            archive = zipfile.ZipFile(self._file)
            yield from map(archive.open, self._members(archive))
        else:
            yield self._file

    def _members(self, archive: zipfile.ZipFile) -> list[str]:
        names = [name for name in sorted(archive.namelist()) if not name.endswith("/") and "__MACOSX" not in name]
        if "[Content_Types].xml" in names or "mimetype" in names:
            self.refuse("this is a spreadsheet or an office document", "Save it as CSV or plain text, in UTF-8.")
        if any(member.flag_bits & 1 for member in archive.infolist()):
            self.refuse("the archive needs a password", "Unpack it, and name the log.")
        exported = [name for name in names if _EXPORTED.search(name)]
        if not exported and len(names) != 1:
            self.refuse(f"the archive holds {len(names)} files and no conversations.json", "Unpack it, and name one.")
        return exported or names

    def _decode(self, stream: IO[bytes] | gzip.GzipFile) -> Iterator[tuple[str, int]]:
        data = stream.read(self.chunk_size)
        encoding = self._encoding or encoding_of(data[:4])
        decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
        line = 1
        while True:
            try:
                text = decoder.decode(data, final=not data)
            except UnicodeError as error:
                self._refuse_bytes(error, encoding, line, at_end=not data)
            if line == 1 and len(_CONTROL.findall(text, 0, 4000)) > 8 + min(len(text), 4000) // 50:
                self.refuse("this is not a text file", "Export the log as JSON, CSV or plain text.")
            line += text.count("\n")
            # Joined files keep their byte-order marks, exports pad with zeros, and terminals add colours.
            text = text.replace("\ufeff", "").replace("\0", "")
            yield _COLOUR.sub("", text) if "\x1b" in text else text, len(data)
            if not data:
                return
            data = stream.read(self.chunk_size)

    def _refuse_bytes(self, error: UnicodeError, encoding: str, line: int, *, at_end: bool) -> NoReturn:
        if isinstance(error, UnicodeDecodeError):
            line += error.object[: error.start].decode(error.encoding, "replace").count("\n")
        if at_end:
            self.refuse("the file is cut off in the middle of a character", "Copy or export it again.", line)
        self.refuse(
            f"this is not {encoding.removesuffix('-sig').upper()} text",
            "Save the file as UTF-8, or name its encoding: --encoding cp1252 suits Excel in Western Europe and the US.",
            line,
        )


def _check_size(size: int, name: str) -> None:
    if size > LOG_LIMIT:
        raise UsageError(
            f"the log is over the limit of {LOG_LIMIT / 1000 / MB:g} GB", "Cut it down to the day.", Location(name)
        )


@contextmanager
def open_source(path: Path | None, encoding: str | None = None) -> Iterator[Source]:
    """None is standard input."""
    name = str(path) if path else "standard input"
    try:
        b"".decode(encoding or "utf-8") or "a".encode(encoding or "utf-8")
    except LookupError:
        raise UsageError(f"`{encoding}` is not an encoding", "Try utf-8, cp1252 or shift_jis.") from None
    with ExitStack() as stack:
        try:
            file: IO[bytes] = stack.enter_context(path.open("rb")) if path else sys.stdin.buffer
            if path and stat.S_ISREG(path.stat().st_mode):
                _check_size(path.stat().st_size, name)
            else:
                # A pipe can be read only once. The copy has no name, so the raw log cannot outlive the process.
                pipe, file = file, stack.enter_context(tempfile.SpooledTemporaryFile(32 * MB))
                while data := pipe.read(_CHUNK):
                    file.write(data)
                    _check_size(file.tell(), name)
        except OSError as error:
            raise UsageError(f"cannot read the file: {error.strerror}", location=Location(name)) from None
        yield Source(file, name, encoding)
