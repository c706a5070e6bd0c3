import shlex
from pathlib import Path

import click

from memcontract.base.commands import pointing_at
from memcontract.base.errors import Exit


@click.command("init", epilog="\b\nExample:\n  memcontract init memory-tests --adapter hindsight")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default=".")
@click.option("--adapter", default="sandbox", metavar="NAME", help="Also write a target for this adapter.")
@click.option("--pack", is_flag=True, help="Copy in the starter pack: a case for each known kind of failure.")
def command(folder: Path, adapter: str, pack: bool) -> int:
    """Start a suite in DIR, with cassettes from the built-in sandbox, so that `run` passes at once."""
    from memcontract.features.project.init import init, target_name
    from memcontract.report.console import say
    from memcontract.report.terminal import print_runs

    files, record = init(folder, adapter, pack=pack)
    cases = sum(name.startswith("expectations/") for name in files)
    say(f"Wrote {cases} cases to {folder / 'expectations'}.", "green")
    if record and record.exit_code:
        with pointing_at(None if folder == Path() else folder):
            print_runs([record])
        return record.exit_code
    commands = [] if folder == Path() else [f"cd {shlex.quote(str(folder))}"]
    commands.append(
        "memcontract run    # offline, on the sandbox's cassettes" if record else "memcontract run --record"
    )
    if adapter != "sandbox":
        name = target_name(adapter)
        commands.append(f"memcontract doctor --target {name}    # after you edit [targets.{name}] in memcontract.toml")
        commands.append(f"memcontract run --target {name} --live    # once it suits you, make it the default_target")
    say("\nNext:\n" + "\n".join(f"  {line}" for line in commands))
    return Exit.OK
