"""Turns `file` and `generate` seeds into plain ones."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import RootModel

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import read_text
from memcontract.model.filler import filler_memories
from memcontract.model.requests import MOST_SEEDS, Seed
from .documents import YAML_SUFFIXES, inside, parse_document


def expand_seeds(seeds: Iterable[Seed], root: Path) -> tuple[Seed, ...]:
    expanded: list[Seed] = []
    for seed in seeds:
        expanded.extend(_expand(seed, root))
        if len(expanded) > MOST_SEEDS:
            raise UsageError(f"these seeds pass the limit of {MOST_SEEDS:,} memories", "Seed fewer.")
    return tuple(expanded)


def _expand(seed: Seed, root: Path) -> Iterator[Seed]:
    if seed.text:
        yield seed
        return
    for item in _read(seed.file, root) if seed.file else map(_plain, filler_memories(seed.generate or 0, seed.about)):
        yield item.model_copy(update={"topic": item.topic or seed.topic, "metadata": seed.metadata | item.metadata})


def _plain(text: str) -> Seed:
    return Seed(text=text)


def _read(name: str, root: Path) -> tuple[Seed, ...]:
    path = inside(root, name)
    if not path.is_file():
        raise UsageError(f"there is no file `{name}`", "Give its path from the folder that holds the config.")
    text = read_text(path, name)
    if path.suffix.lower() in (*YAML_SUFFIXES, ".json"):
        seeds = parse_document(RootModel[tuple[Seed, ...]], text, name).root
    elif path.suffix.lower() in (".csv", ".tsv", ".jsonl"):
        raise UsageError("a seed file is not read as a table", "Save it as .txt, .yaml or .json.", Location(name))
    else:
        seeds = tuple(_plain(line.strip()) for line in text.split("\n") if line.strip())
    if not seeds or not all(seed.text for seed in seeds):
        raise UsageError("a seed file must hold memories, each with a text", "Write them in.", Location(name))
    return seeds
