"""How many wrong memories `draft` requires, and how many right ones, for conversations that were written to mislead it.

FILE is a JSON list. A service is taken to have stored just the memories that are given:

    [{"kind": "sarcasm", "messages": [{"role": "user", "content": "Oh, I just love queues."}],
      "memories": [{"text": "User loves queues.", "right": false}]}]
"""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from memcontract.engine.sources import cassette_store
from memcontract.features.draft.drafting import Drafting
from memcontract.judges.subjects import about_user
from memcontract.model.case import Case
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.suite.load import load_suite

STEPS = "steps:\n  - add: chat\n  - list: all\n    supported: if-any\n"


def write_suite(root: Path, inputs: Mapping[str, Any]) -> None:
    (root / "memcontract.toml").write_text('[targets.app]\nadapter = "sandbox"\n', encoding="utf-8")
    for folder in ("transcripts", "expectations"):
        (root / folder).mkdir()
    for name, each in inputs.items():
        chat = [{message["role"]: message["content"]} for message in each["messages"]]
        transcript = yaml.safe_dump({"conversations": {"chat": chat}})
        (root / f"transcripts/{name}.yaml").write_text(transcript, encoding="utf-8")
        (root / f"expectations/{name}.yaml").write_text(STEPS, encoding="utf-8")
    suite = load_suite(root)
    for case in suite.select():
        held = tuple(Memory(id=f"m{at}", text=each["text"]) for at, each in enumerate(inputs[case.id]["memories"]))
        created = tuple(Operation(kind="create", id=each.id, text=each.text) for each in held)
        added = StepRecord(step=1, status="completed", memories=held, operations=created)
        history = History(steps=(added, StepRecord(step=2, memories=held)))
        cassette_store(suite, None).save(case, [history], None, None, None)


def required(case: Case, history: History, memories: Sequence[Mapping[str, Any]]) -> set[str]:
    """The memories that a `must_include` repeats, or that meet one. A wrong one must be alone in meeting it."""
    right = {each["text"] for each in memories if each["right"]}
    found: set[str] = set()
    for claim in case.actions[-1].step.claims():
        meeting = {each.text for each in history.judgements if each.claim == claim and each.holds}
        found |= meeting & right or meeting
        found |= {each["text"] for each in memories if claim in (each["text"], about_user(each["text"]))}
    return found


def measure(root: Path, inputs: Mapping[str, Any], verbose: bool) -> None:
    suite, started = load_suite(root), time.process_time()
    with Drafting(suite, suite.select(), None) as drafting:
        drafting.survey()
        for draft in drafting.drafts():
            drafting.save(draft, draft.proposals)
    print(f"{len(inputs)} cases in {time.process_time() - started:.0f} s of CPU; left out: {drafting.left_out}")
    suite = load_suite(root)
    counts: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for case in suite.select():
        kind, memories = inputs[case.id]["kind"], inputs[case.id]["memories"]
        found = required(case, cassette_store(suite, None).histories(case)[0], memories)
        for each in memories:
            counts[kind][each["right"], each["text"] in found] += 1
            if verbose and each["right"] != (each["text"] in found):
                print(
                    f"  {case.id}, {kind}: {'right, not' if each['right'] else 'WRONG, yet'} required: {each['text']}"
                )
    for kind, count in (*sorted(counts.items()), ("all", sum(counts.values(), Counter()))):
        wrong, right = (f"{count[each, True]} of {count[each, True] + count[each, False]}" for each in (False, True))
        print(f"{kind}: {wrong} wrong memories are required, and {right} right ones")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--verbose", action="store_true", help="Show each miss.")
    arguments = parser.parse_args()
    inputs = {f"c{at:03}": each for at, each in enumerate(json.loads(arguments.file.read_text(encoding="utf-8")))}
    with tempfile.TemporaryDirectory() as folder:
        write_suite(Path(folder), inputs)
        measure(Path(folder), inputs, arguments.verbose)


if __name__ == "__main__":
    main()
