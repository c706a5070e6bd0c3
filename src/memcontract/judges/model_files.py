"""Where a local judge's model comes from: the Hugging Face hub, or a folder."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from memcontract.base.errors import UsageError
from memcontract.model.events import Listener, Notice
from memcontract.model.llm_settings import LocalJudgeSettings

BUILT_IN = {
    "english": ("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"),
    "multilingual": (
        "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
        "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    ),
}
"""Each one's name on the hub, and the commit that was measured."""
_FILES = ["config.json", "*token*.json", "vocab.*", "merges.txt", "*.model", "model*.safetensors*"]
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")


@dataclass(frozen=True)
class ModelFiles:
    folder: Path
    pin: str
    """name@revision, which a cassette keeps. A folder's revision is a hash of its files."""


def wanted_model(settings: LocalJudgeSettings) -> tuple[str, str | None]:
    """The model's name, and its revision if that is fixed."""
    name, revision = BUILT_IN.get(settings.model, (settings.model, None))
    return name, settings.revision or revision


def is_pin_of(settings: LocalJudgeSettings, root: Path, pin: str | None) -> bool:
    """Whether the settings allow the model that a cassette names. It needs neither the model nor the extra."""
    name, revision = wanted_model(settings)
    recorded_name, _, recorded_revision = (pin or "").rpartition("@")
    if name != recorded_name:
        return False
    if _is_whole(folder := root / Path(name).expanduser()):
        revision = _hash_of_model(folder)
    return revision in (None, recorded_revision)


def find_model(settings: LocalJudgeSettings, root: Path, tell: Listener) -> ModelFiles:
    """Downloads the model unless it is on this machine. A folder is taken from `root`."""
    name, revision = wanted_model(settings)
    if (folder := root / Path(name).expanduser()).is_dir():
        if settings.revision:
            raise UsageError(f"the judge {name} is a folder, which has no `revision`", "Remove it from [judge].")
        if not _is_whole(folder):
            cause = f"the judge's folder {name} holds no model"
            raise UsageError(cause, "It needs config.json, a tokenizer and safetensors weights.")
        return ModelFiles(folder, f"{name}@{_hash_of_model(folder)}")
    folder = _from_hub(name, revision, tell)
    return ModelFiles(folder, f"{name}@{folder.name}")


def _from_hub(name: str, revision: str | None, tell: Listener) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    def snapshot(*, cached: bool) -> Path:
        found = snapshot_download(
            name, revision=revision, allow_patterns=_FILES, ignore_patterns=["*/*"], local_files_only=cached
        )
        return Path(str(found))

    with suppress(OSError, ValueError):
        if _is_whole(folder := snapshot(cached=True)):
            return folder
    tell(Notice(f"Downloading the judge, {name}, from Hugging Face. This happens once."))
    try:
        folder = snapshot(cached=False)
    except Exception as error:  # the hub's client has many errors of its own
        remedy = "Check the network and the name, or set `model` under [judge] to a folder that holds the model."
        raise UsageError(f"cannot download the judge {name}: {first_line(error)}", remedy) from None
    if not _is_whole(folder):
        raise UsageError(f"the judge {name} has no safetensors weights or no tokenizer", "Choose another model.")
    return folder


def _is_whole(folder: Path) -> bool:
    """A download that was broken off leaves only some of the files."""
    has_vocabulary = any(any(folder.glob(pattern)) for pattern in _VOCABULARIES)
    return has_vocabulary and (folder / "config.json").is_file() and any(folder.glob("*.safetensors"))


def _hash_of_model(folder: Path) -> str:
    """Labels and vocabulary decide a verdict as much as the weights do."""
    paths = sorted({path for pattern in (*_FILES, "*.safetensors") for path in folder.glob(pattern) if path.is_file()})
    return _hash_of_files(tuple((path, path.stat().st_size, path.stat().st_mtime_ns) for path in paths))


@cache
def _hash_of_files(files: tuple[tuple[Path, int, int], ...]) -> str:
    """Each path comes with its size and time, so that a file is read again only once it has changed."""
    whole = hashlib.sha256()
    for path, _, _ in files:
        try:
            with path.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
        except OSError as error:
            raise UsageError(f"cannot read the judge's file {path}: {error.strerror}", "Check its rights.") from None
    return whole.hexdigest()[:16]


def first_line(error: Exception) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
