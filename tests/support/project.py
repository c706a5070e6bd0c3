"""A temporary suite, and the command line run on it in this process."""

import contextlib
import io
import json
import textwrap
from dataclasses import dataclass
from pathlib import Path

from memcontract.cli import invoke
from memcontract.model.conditions import Timings

SANDBOX = '[targets.sandbox]\nadapter = "sandbox"\ndeterministic = true\nsettle = "50ms"\n'


@dataclass
class Result:
    code: int
    out: str
    err: str
    record: dict | None = None

    @property
    def text(self):
        return self.out + self.err

    @property
    def case(self):
        (only,) = self.record["cases"]
        return only

    @property
    def findings(self):
        return [(finding["kind"], finding["step"]) for case in self.record["cases"] for finding in case["findings"]]


class Project:
    def __init__(self, root: Path):
        self.root = root
        self.timings = Timings()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        self.write(name, text.replace(old, new))

    def config(self, text=SANDBOX):
        self.write("memcontract.toml", text)

    def case(self, case_id, expectations, **said):
        """Each keyword is a conversation of one user message."""
        self.write(f"expectations/{case_id}.yaml", expectations)
        if said:
            conversations = {name: [{"user": text}] for name, text in said.items()}
            self.write(f"transcripts/{case_id}.yaml", json.dumps({"conversations": conversations}, ensure_ascii=False))

    def cli(self, *arguments):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
        with contextlib.chdir(self.root), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            code = invoke([str(argument) for argument in arguments], self.timings)
        return Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())

    def run(self, *arguments, command="run"):
        """The result also has the run record, if one was written."""
        path = self.root / "record.json"
        path.unlink(missing_ok=True)
        result = self.cli(command, *arguments, "--json", path)
        result.record = json.loads(path.read_text(encoding="utf-8")) if path.exists() else None
        return result

    def everything_on_disk(self):
        return "\n".join(path.read_text(errors="replace") for path in self.root.rglob("*") if path.is_file())

    def ledger(self):
        return sorted((self.root / ".memcontract" / "ledger").glob("*.json"))
