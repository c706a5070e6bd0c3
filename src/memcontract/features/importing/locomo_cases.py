"""A LoCoMo file becomes retrieval cases: its turns are seeded once, and each question is a search."""

from pathlib import Path
from typing import Any

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import write_new
from memcontract.base.yaml_io import dump_yaml
from memcontract.suite.documents import inside
from .locomo import Dialogue, read_locomo

LIMIT = 5
_CREDIT = "From LoCoMo (Maharana et al., ACL 2024), with its authors' questions and evidence labels."


def import_locomo(root: Path, path: Path, case_id: str, *, notes: list[str] | None = None) -> list[Path]:
    """Gives the files that it wrote. A file of several conversations gives the cases `<id>/1`, `<id>/2`, ..."""
    dialogues = read_locomo(path)
    files: dict[Path, str] = {}
    for number, dialogue in enumerate(dialogues, 1):
        name = f"{case_id}/{number}" if len(dialogues) > 1 else case_id
        seeds = f"seeds/{name}.txt"
        files[inside(root, seeds)] = "".join(f"{turn}\n" for turn in dialogue.turns)
        files[inside(root / "expectations", f"{name}.yaml")] = dump_yaml(_expectations(dialogue, seeds))
        if notes is not None:
            notes += (f"{name}: {note}" for note in dialogue.notes)
    for file in [*files, *(file.with_suffix(".yml") for file in files if file.suffix == ".yaml")]:
        if file.exists():
            place = Location(file.relative_to(root).as_posix())
            raise UsageError("this file exists already", "Choose another --id, or remove the file.", place)
    write_new(root, {file.relative_to(root).as_posix(): text for file, text in files.items()})
    return list(files)


def _expectations(dialogue: Dialogue, seeds: str) -> dict[str, Any]:
    # Metrics alone fail nothing, so without a control a service that finds nothing at all would pass.
    control = dialogue.questions[0].evidence[0]
    searches = [
        {"search": each.text, "limit": LIMIT, "tags": [each.category], "relevant": _exactly(*each.evidence)}
        for each in dialogue.questions
    ]
    return {
        "version": 1,
        "description": _CREDIT,
        "tags": ["locomo"],
        "steps": [
            {"seed": {"file": seeds}},
            {"search": control, "limit": LIMIT, "results": {"min": 1}},
            *searches,
        ],
    }


def _exactly(*turns: str) -> list[dict[str, str]]:
    return [{"exact": turn} for turn in turns]
