"""A suite on disk. Files are read only when a selection needs them."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from memcontract.base.errors import Location, Problem, UsageError
from memcontract.base.files import read_text
from memcontract.base.wording import suggest
from memcontract.model.case import Case
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.config import Target
from memcontract.model.results import Selection
from memcontract.model.transcript import Transcript
from memcontract.steps.syntax import ExpectationsFile
from .cases import assemble, place_in
from .code import code_files
from .config import ConfigFile, find_config, parse_config
from .documents import YAML_SUFFIXES, inside, parse_document
from .seeds import expand_seeds
from .watch import file_digests, watch_digests

PACK = Path(__file__).parent.parent / "pack"

# What an editor or a slip makes of the ending. One such as .yaml.bak is meant, and only `lint` mentions it.
_MISNAMED = re.compile(r"\.(ya?ml(\.txt|\.rtf|\.| +)|ymal|yalm|yam)$", re.IGNORECASE)


def load_suite(start: Path | None = None, *, pack: bool = False, timings: Timings = USUAL_TIMINGS) -> Suite:
    """The suite at or above `start` (default: the working folder). With `pack`, its cases are the starter pack's."""
    return Suite(find_config(Path(os.path.abspath(start or ""))), pack=pack, timings=timings)  # noqa: PTH100


def files_under(folder: Path, *, whole: bool = False) -> Iterator[str]:
    """Paths from `folder`, in order, without hidden files and editors' lock files.

    With `whole`, a sub-folder that is not entered is an error: a run without its cases could be green.
    """

    def shown(path: str | Path) -> Location:
        return Location(Path(path).relative_to(folder.parent).as_posix())

    def refuse(error: OSError) -> None:
        if whole and not isinstance(error, FileNotFoundError | NotADirectoryError):
            raise UsageError(f"cannot read the folder: {error.strerror}", location=shown(error.filename))

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if whole and (links := [path for name in folders if (path := Path(parent, name)).is_symlink()]):
            raise UsageError("a link to a folder is not followed", "Copy the folder in.", shown(links[0]))
        prefix = Path(parent).relative_to(folder).as_posix()
        for name in sorted(names):
            if not name.startswith((".", "~$")):
                if whole and _MISNAMED.search(name):
                    cause = "this file's ending keeps it from being read, so its case would not run"
                    raise UsageError(cause, "End its name in .yaml.", shown(Path(parent, name)))
                yield name if prefix == "." else f"{prefix}/{name}"


def _spelled(name: str) -> str:
    """A file's name or an argument as the same text on every system, whatever its locale and form of accents."""
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", name.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))


def id_of(file: str) -> str | None:
    """The id of the case or transcript in a file. None if it is not a YAML file."""
    stem, dot, suffix = file.rpartition(".")
    return _spelled(stem) if (dot + suffix).lower() in YAML_SUFFIXES else None


class Suite:
    def __init__(self, config_file: ConfigFile, *, pack: bool = False, timings: Timings = USUAL_TIMINGS) -> None:
        self.config_file = config_file
        self.config = parse_config(config_file)
        self.root = config_file.path.parent
        self.pack, self.timings = pack, timings
        self.cases_root = PACK if pack else self.root
        self._cases: dict[str, Case] = {}
        self._transcripts: dict[str, Transcript] = {}

    def target(self, name: str | None = None) -> tuple[str, Target]:
        """A target by name, or the default one, with its background memories read in."""
        targets = self.config.targets
        name = name or self.config.default_target or (next(iter(targets)) if len(targets) == 1 else None)
        if name is None:
            raise UsageError("no target was chosen", f"Pass --target or set `default_target`: {', '.join(targets)}.")
        if name not in targets:
            raise UsageError(f"there is no target `{name}`", suggest(name, targets))
        try:
            background = expand_seeds(targets[name].background, self.root)
        except UsageError as error:
            raise UsageError(error.at(self.config_file.locate(("targets", name, "background")))) from None
        return name, targets[name].model_copy(update={"background": background})

    def watch(self, name: str) -> dict[str, str]:
        """The digests of the target's `watch` files, which for the `python` adapter include its code."""
        target = self.config.targets[name]
        try:
            listed = watch_digests(self.root, target.watch)
            return dict(sorted((listed | self.code(name)).items())) if target.adapter == "python" else listed
        except UsageError as error:
            raise UsageError(error.at(self.config_file.locate(("targets", name, "watch")))) from None

    def code(self, name: str) -> dict[str, str]:
        """The digests of the project's files that the target's adapter and options lead to, listed or not."""
        return file_digests(self.root, code_files(self.root, self.config.targets[name]))

    def case_ids(self) -> list[str]:
        return list(self.expectation_files)

    @cached_property
    def expectation_files(self) -> dict[str, list[str]]:
        return self._index("expectations")

    @cached_property
    def transcript_files(self) -> dict[str, list[str]]:
        return self._index("transcripts")

    def _index(self, folder: str) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for file in files_under(self.cases_root / folder, whole=True):
            if name := id_of(file):
                files.setdefault(name, []).append(f"{folder}/{file}")
        return dict(sorted(files.items()))

    def select(self, selection: Selection | None = None) -> list[Case]:
        """The selected cases. Raises one error with the problems of all their files."""
        selection = selection or Selection()
        return self.cases(selection.shard_of(self.selected_ids(selection)))

    def selected_ids(self, selection: Selection) -> list[str]:
        """The ids that a selection holds before it is sharded."""
        if not self.expectation_files:
            raise UsageError(f"there is no case in {self.cases_root / 'expectations'}", "Write one as <id>.yaml.")
        ids = self._named(selection.ids) if selection.ids else self.case_ids()
        return self._tagged(ids, selection.tags) if selection.tags else ids

    def _named(self, patterns: Iterable[str]) -> list[str]:
        chosen: set[str] = set()
        problems = []
        for pattern in patterns:
            found = self._matching(pattern)
            if not found:
                problems.append(Problem(f"there is no case `{pattern}`", suggest(pattern, self.expectation_files)))
            chosen.update(found)
        if problems:
            raise UsageError(problems)
        return sorted(chosen)

    def _matching(self, pattern: str) -> list[str]:
        """An id, a folder of ids, a glob, or the path of a file or folder under expectations/."""
        if _spelled(pattern) in self.expectation_files:
            return [_spelled(pattern)]
        path, folder = Path(os.path.abspath(pattern)), self.cases_root / "expectations"  # noqa: PTH100
        if path == folder:
            return self.case_ids()
        if path.is_relative_to(folder):
            pattern = path.relative_to(folder).as_posix()
        pattern = (id_of(pattern) or _spelled(pattern)).rstrip("/")
        return [
            case_id
            for case_id in self.expectation_files
            if case_id == pattern or case_id.startswith(f"{pattern}/") or fnmatchcase(case_id, pattern)
        ]

    def _tagged(self, ids: list[str], tags: tuple[str, ...]) -> list[str]:
        candidates = self.cases(case_id for case_id in ids if self._may_have(case_id, tags))
        found = {tag for case in candidates for tag in case.tags}
        if unknown := [tag for tag in tags if tag not in found]:
            known = sorted({tag for case in self.cases(ids) for tag in case.tags})
            raise UsageError(Problem(f"no selected case has the tag `{tag}`", suggest(tag, known)) for tag in unknown)
        return [case.id for case in candidates if set(tags).intersection(case.tags)]

    def _may_have(self, case_id: str, tags: tuple[str, ...]) -> bool:
        """False only if the file cannot spell any of the tags. This spares parsing a large suite for a small slice."""
        if case_id in self._cases or not all(tag.isascii() and " " not in tag and "'" not in tag for tag in tags):
            return True
        for file in self.expectation_files[case_id]:
            try:
                text = read_text(f"{self.cases_root}/{file}", file)
            except UsageError:
                return True
            if "\\" in text or any(tag in text for tag in tags):
                return True
        return False

    def cases(self, ids: Iterable[str]) -> list[Case]:
        cases: list[Case] = []
        problems: list[Problem] = []
        for case_id in ids:
            try:
                cases.append(self.case(case_id))
            except UsageError as error:
                problems.extend(error.problems)
        if problems:
            raise UsageError(problems)
        return cases

    def case(self, case_id: str) -> Case:
        if case_id not in self._cases:
            self._cases[case_id] = self._read_case(case_id)
        return self._cases[case_id]

    def _read_case(self, case_id: str) -> Case:
        file = _only(self.expectation_files[case_id])
        if case_id.endswith(".http"):
            raise UsageError("an id cannot end in `.http`, as cassettes use that", "Rename it.", Location(file))
        source = self._read(file)
        try:
            spec = parse_document(ExpectationsFile, source, file)
        except UsageError as error:
            raise UsageError([*error.problems, *self._transcript_problems(case_id)]) from None
        case = Case(case_id, spec, {}, file, source)
        if spec.transcript or case.added:
            try:
                transcript_file, transcript = self.transcript(spec.transcript or case_id)
            except UsageError as error:
                raise UsageError(error.at(place_in(case, ("transcript",)))) from None
            case = Case(case_id, spec, transcript.conversations, file, source, transcript_file)
        return assemble(case, self.cases_root)

    def _transcript_problems(self, name: str) -> tuple[Problem, ...]:
        try:
            if name in self.transcript_files:
                self.transcript(name)
        except UsageError as error:
            return error.problems
        return ()

    def transcript(self, name: str) -> tuple[str, Transcript]:
        """A transcript's file and content."""
        name = unicodedata.normalize("NFC", name.replace("\\", "/"))
        if name not in self.transcript_files:
            inside(self.cases_root / "transcripts", name)
            if id_of(name) not in self.transcript_files:
                remedy = suggest(name, self.transcript_files) if self.transcript_files else "Write it."
                raise UsageError(f"there is no transcripts/{name}.yaml", remedy)
            name = id_of(name) or name
        file = _only(self.transcript_files[name])
        if file not in self._transcripts:
            self._transcripts[file] = parse_document(Transcript, self._read(file), file)
        return file, self._transcripts[file]

    def _read(self, file: str) -> str:
        path = f"{self.cases_root}/{file}"
        if os.path.islink(path) and not Path(path).resolve().is_relative_to(self.cases_root.resolve()):  # noqa: PTH114
            raise UsageError("this link reaches outside the suite", "Copy the file in.", Location(file))
        return read_text(path, file)


def _only(files: list[str]) -> str:
    if len(files) > 1:
        raise UsageError(f"{files[1]} has the same id as this file", "Rename or remove one.", Location(files[0]))
    return files[0]
