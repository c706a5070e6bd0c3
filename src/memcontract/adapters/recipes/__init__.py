"""Ready-made targets for `init --adapter`: a TOML file each, and for the `python` adapter a module beside it."""

from pathlib import Path

_FOLDER = Path(__file__).parent

RECIPES = {"agno": "python", "google-adk": "python", "crewai": "python", "supermemory": "http", "honcho": "http"}
"""Services that need no adapter of their own, and the adapter that each one's recipe uses."""


def starter(name: str) -> str:
    """What goes under `[targets.NAME]`, after `adapter`."""
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


def files_of(name: str) -> dict[str, str]:
    """The code that a recipe's target names, by file name."""
    if RECIPES.get(name) != "python":
        return {}
    file = f"{name.replace('-', '_')}_memory.py"
    return {file: (_FOLDER / file).read_text(encoding="utf-8")}
