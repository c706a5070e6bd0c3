"""How a drafted suite takes new wording, swapped values and lost facts, and what it scores in `mutate`.

FOLDER is a suite that has been imported and recorded but not drafted; it is copied, and stays as it is. Its
`labels.yaml` describes each memory that a case ends with, and is written before anyone sees a draft:

    prod/03aae43429fa:
      User is a carpenter.: {right: true, reworded: User works as a carpenter., swapped: User is a plumber.}
      User has two cats.: {right: false, reworded: User owns two cats.}

A right memory without `swapped` adds no fact of its own, so it is neither swapped nor lost.
"""

import argparse
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from memcontract.cassettes.store import CassetteStore
from memcontract.checks.outcome import judge as judge_sample
from memcontract.engine.sources import cassette_store
from memcontract.features.compare.rewrites import Rewrites, local_judge_of
from memcontract.features.draft.claims import claims_of
from memcontract.features.draft.drafting import Drafting
from memcontract.features.mutate.mutate import mutate
from memcontract.judges.judge import Judge, open_judge
from memcontract.judges.verdicts import with_verdicts
from memcontract.model.case import Case
from memcontract.model.events import ignore
from memcontract.model.history import History
from memcontract.model.results import Sample, Selection
from memcontract.model.survey import Survey
from memcontract.suite.load import load_suite

Labels = Mapping[str, Mapping[str, Any]]


def edited(history: History, texts: Mapping[str, str | None]) -> History:
    """With these texts replaced in every step, or gone where the new one is None. Hits keep their order."""

    def changed(items: Any) -> Any:
        kept = (item for item in items or () if texts.get(item.text, True) is not None)
        return items and tuple(item.model_copy(update={"text": texts.get(item.text, item.text)}) for item in kept)

    steps = (
        record.model_copy(update={"memories": changed(record.memories), "operations": changed(record.operations)})
        for record in history.steps
    )
    return history.model_copy(update={"steps": tuple(steps)})


def edits(labels: Labels) -> Iterator[tuple[str, dict[str, str | None]]]:
    yield "as recorded", {}
    yield "reworded", {text: label["reworded"] for text, label in labels.items()}
    if wrong := [text for text, label in labels.items() if not label["right"]]:
        yield "without the wrong memories", dict.fromkeys(wrong)
    for text, label in labels.items():
        if "swapped" in label:
            yield "swapped", {text: label["swapped"]}
            yield "lost", {text: None}


def judged(case: Case, history: History, cassettes: CassetteStore, judge: Judge) -> Sample:
    """`supported` costs the most, so it is left out where the case fails without it."""
    steps = tuple(step.model_copy(update={"supported": False}) if step.reads else step for step in case.spec.steps)
    for each in (replace(case, spec=case.spec.model_copy(update={"steps": steps})), case):
        sample = judge_sample(each, with_verdicts(each, history, judge), cassettes.name, cassettes.target)
        if sample.outcome == "failed":
            break
    return sample


def print_diffs(labels: Mapping[str, Labels]) -> None:
    """What `report --diff` says of each rewording and each swap."""
    judge = local_judge_of(None, ignore)
    for kind in ("reworded", "swapped"):
        pairs = [(text, label[kind]) for each in labels.values() for text, label in each.items() if kind in label]
        said = Counter(next((w for *_, w in Rewrites(judge).between([a], [b])), "gone, and new:") for a, b in pairs)
        print(f"report --diff, {len(pairs)} {kind}: {dict(said)}")


def wrongly_required(case: Case, labels: Labels, judge: Judge) -> set[str]:
    required = {each.means for action in case.actions for each in getattr(action.step, "must_include", ())}
    claims = {text: set(claims_of(text, "", judge)) for text in labels}
    right = {claim for text, label in labels.items() if label["right"] for claim in claims[text]}
    return {text for text, label in labels.items() if not label["right"] and (claims[text] - right) & required}


def draft(root: Path) -> Survey:
    suite = load_suite(root)
    with Drafting(suite, suite.select(), None) as drafting:
        survey = drafting.survey()
        for each in drafting.drafts():
            drafting.save(each, each.proposals)
    for case, why in drafting.left_out.items():
        print(f"left out: {case}: {why}")
    return survey


def measure(root: Path, labels: Mapping[str, Labels], verbose: bool) -> None:
    started = time.process_time()
    survey = draft(root)
    print(
        f"drafted {survey.cases} cases with {survey.memories} memories in {time.process_time() - started:.0f} s of CPU"
    )
    suite = load_suite(root)
    cassettes, judge = cassette_store(suite, None), open_judge(suite.config, root)
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    required: list[str] = []
    for case in suite.select():
        required += wrongly_required(case, labels[case.id], judge)
        for kind, texts in edits(labels[case.id]):
            sample = judged(case, edited(cassettes.histories(case)[0], texts), cassettes, judge)
            outcome = "passed" if sample.outcome == "pending" else sample.outcome
            outcomes[kind][outcome] += 1
            if verbose and outcome != ("failed" if kind in ("swapped", "lost") else "passed"):
                messages = [finding.message for finding in sample.findings if not finding.excused]
                print(f"  {kind}, {outcome}: {case.id} {texts if len(texts) == 1 else ''} {messages or sample.reason}")
    for kind, counts in outcomes.items():
        print(f"{kind}: " + ", ".join(f"{n} {name} ({n / counts.total():.0%})" for name, n in counts.most_common()))
    blamed = {(each.case, each.text) for each in survey.wrong if each.fault != "duplicated"}
    wrong = {(case, text) for case, each in labels.items() for text, label in each.items() if not label["right"]}
    print(f"of {len(wrong)} wrong memories, {len(wrong & blamed)} were shown and {len(required)} required {required}")
    print(f"right memories shown as wrong: {sorted(text for _, text in blamed - wrong)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--verbose", action="store_true", help="Show each miss.")
    parser.add_argument("--mutate", type=int, metavar="N", help="Score only N cases: more could only raise the score.")
    arguments = parser.parse_args()
    labels = yaml.safe_load((arguments.folder / "labels.yaml").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        root = shutil.copytree(arguments.folder, Path(folder) / "suite")
        measure(root, labels, arguments.verbose)
        if ids := tuple(sorted(labels)[: arguments.mutate]):
            report = mutate(load_suite(root), Selection(ids=ids))
            print(f"mutate: {report.score:.2f}; missed: {', '.join(report.missed)}", *report.errors, *report.warnings)
            print(", ".join(f"{each.kind} {len(each.caught_by)}/{len(each.injected)}" for each in report.kinds))
    print_diffs(labels)


if __name__ == "__main__":
    main()
