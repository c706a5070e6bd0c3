import json
from pathlib import Path

import click

from memcontract.base.errors import Exit
from memcontract.base.files import write_atomic
from memcontract.report import console


@click.command(
    "schema",
    epilog="\b\nExamples:\n  memcontract schema expectations\n  memcontract schema --write schemas",
)
@click.argument("kind", type=click.Choice(["config", "transcript", "expectations"]), required=False)
@click.option(
    "--write",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write DIR/KIND.schema.json, for every kind unless one is named.",
)
def command(kind: str | None, folder: Path | None) -> Exit:
    """Print the JSON Schema of a kind of file, for editors.

    With no kind, print one object that holds all three.
    """
    from memcontract.features.project.schema import schemas

    chosen = {name: schema for name, schema in schemas().items() if kind in (None, name)}
    if not folder:
        console.write_document(json.dumps(chosen[kind] if kind else chosen, indent=2) + "\n")
        return Exit.OK
    for name, schema in chosen.items():
        write_atomic(folder / f"{name}.schema.json", json.dumps(schema, indent=2) + "\n")
        console.say(f"Wrote {folder / name}.schema.json")
    return Exit.OK
