"""`init`: a suite on which `run` passes at once."""

import json
import re
from pathlib import Path

from memcontract.adapters.recipes import RECIPES, files_of, starter
from memcontract.adapters.registry import adapter_class
from memcontract.base.errors import Location, Problem, UsageError
from memcontract.base.files import write_new
from memcontract.engine.run import run_suite
from memcontract.model.results import RunRecord, Selection
from memcontract.suite.config import CONFIG_NAME
from memcontract.suite.load import PACK, Suite, files_under, id_of, load_suite
from .schema import schemas

STARTER = Path(__file__).parent / "starter"

_STARTER_WITHOUT_LIST = STARTER.with_name("starter_without_list")
"""Takes the place of the cases that a team's own code, which seldom has a `list`, would have to skip."""
_SCHEMAS = "schemas"
_SCHEMA_OF = {"transcripts": "transcript", "expectations": "expectations"}
_CONFIG = f"""\
#:schema {_SCHEMAS}/config.schema.json
default_target = "sandbox"

# A small memory service inside memcontract, to learn on. Passing here says nothing about yours.
[targets.sandbox]
adapter = "sandbox"
deterministic = true
allow = ["purge", "restart"]
"""
_GIT_ATTRIBUTES = """\
*.http.yaml linguist-generated
*.models.json linguist-generated
confirmed.jsonl linguist-generated merge=union
"""


def target_name(adapter: str) -> str:
    return re.sub(r"[^\w-]+", "-", adapter.rpartition(":")[2]).lower()


def init(folder: Path, adapter: str = "sandbox", *, pack: bool = False) -> tuple[list[str], RunRecord | None]:
    """The files that were written, and the run that recorded their cassettes on the sandbox. Nothing is overwritten.

    With `pack`, the pack's cases are added to the suite in `folder` if there is one.
    """
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder", "Name a new or existing folder.")
    existing = _existing_suite(folder)
    if existing and not pack:
        cause = f"there is a suite here already, in {existing.config_file.path.name}"
        raise UsageError(
            cause, "Name another folder, or add the starter pack to it with --pack.", Location(str(folder))
        )
    cases = _cases(PACK if pack else STARTER)
    if not pack and RECIPES.get(adapter, adapter) == "python":
        cases |= _cases(_STARTER_WITHOUT_LIST)
    files = cases if existing else {CONFIG_NAME: _config(adapter, folder), **files_of(adapter), **cases}
    if taken := [name for name in files if (folder / name).exists()]:
        raise UsageError(Problem("this file exists, and is not overwritten", "Move it.", Location(n)) for n in taken)
    extras = {
        f"{_SCHEMAS}/{kind}.schema.json": json.dumps(schema, indent=1) + "\n" for kind, schema in schemas().items()
    }
    extras["cassettes/.gitattributes"] = _GIT_ATTRIBUTES
    files |= {name: text for name, text in extras.items() if not (folder / name).exists()}
    write_new(folder, files)
    suite = load_suite(folder)
    if not (sandbox := suite.config.targets.get("sandbox")) or sandbox.adapter != "sandbox":
        return list(files), None
    ids = tuple(id_of(name.partition("/")[2]) or "" for name in cases if name.startswith("expectations/"))
    return list(files), run_suite(suite, Selection(ids=ids), target="sandbox", mode="record")


def _existing_suite(folder: Path) -> Suite | None:
    pyproject = folder / "pyproject.toml"
    if (folder / CONFIG_NAME).exists() or (pyproject.is_file() and b"[tool.memcontract" in pyproject.read_bytes()):
        return load_suite(folder)
    return None


def _config(adapter: str, folder: Path) -> str:
    if adapter == "sandbox":
        return _CONFIG
    name = target_name(adapter)
    settings = starter(adapter) if adapter in RECIPES else adapter_class(adapter, folder.absolute()).starter_config
    settings = settings.replace("targets.NAME", f"targets.{name}")
    return f"{_CONFIG}\n[targets.{name}]\nadapter = {json.dumps(RECIPES.get(adapter, adapter))}\n{settings.strip()}\n"


def _cases(source: Path) -> dict[str, str]:
    """Each file starts with the line that points an editor at its schema."""
    files = {}
    for folder, kind in _SCHEMA_OF.items():
        for file in files_under(source / folder):
            schema = "../" * (file.count("/") + 1) + f"{_SCHEMAS}/{kind}.schema.json"
            text = (source / folder / file).read_text(encoding="utf-8")
            files[f"{folder}/{file}"] = f"# yaml-language-server: $schema={schema}\n{text}"
    return files
