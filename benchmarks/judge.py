"""How often a judge, and a plain `text` matcher, agree with labelled pairs; and the judge's speed and memory."""

import argparse
import resource
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from memcontract.base.errors import NoVerdict
from memcontract.base.secrets import Secrets
from memcontract.checks.text import contains
from memcontract.judges.chat import Chat
from memcontract.judges.chat_judge import ChatJudge
from memcontract.judges.claims import as_judged
from memcontract.judges.judge import Judge
from memcontract.judges.local_judge import LocalJudge
from memcontract.model.history import Judgement
from memcontract.model.llm_settings import JudgeSettings, LocalJudgeSettings

STATED = ("literal", "paraphrase")
COLUMNS = ("pairs", "text", "right", "wrong", "unsure")
MOST_MEMORY_MB = 2000


def verdicts(judge: Judge, pairs: list[tuple[str, str]]) -> list[Judgement]:
    """A chat judge that fails on one pair counts as unsure of it."""
    try:
        return judge.ask(pairs)
    except NoVerdict as error:
        if len(pairs) > 1:
            return [verdict for pair in pairs for verdict in verdicts(judge, [pair])]
        print(error)
        return [Judgement(claim=pairs[0][0], text=pairs[0][1])]


def measure(judge: Judge, file: Path, show: bool) -> dict[str, Counter[str]]:
    rows = [
        (kind, entry, memory)
        for entry in yaml.safe_load(file.read_text(encoding="utf-8"))
        for kind, memories in entry.items()
        if isinstance(memories, list)
        for memory in memories
    ]
    found = verdicts(judge, [(entry["claim"], as_judged(memory, entry["claim"])) for _, entry, memory in rows])
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for (kind, entry, memory), verdict in zip(rows, found, strict=True):
        label = kind in STATED
        result = "unsure" if verdict.unsure else "right" if verdict.holds == label else "wrong"
        tallies[kind].update({"pairs": 1, "text": contains(memory, entry["text"]) == label, result: 1})
        if show and result != "right":
            print(f"{result}, {verdict.score}: {memory} => {verdict.claim}")
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=Path, default=Path(__file__).with_name("judge_pairs.yaml"))
    parser.add_argument("--model", default="english", help="a local model, or the model's name at --base-url")
    parser.add_argument("--base-url", help="an OpenAI-style endpoint, such as http://localhost:11434/v1")
    parser.add_argument("--api-key-env")
    parser.add_argument("--votes", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    judge: Judge = LocalJudge(LocalJudgeSettings(model=options.model), Path.cwd())
    if options.base_url:
        settings = JudgeSettings(base_url=options.base_url, model=options.model, api_key_env=options.api_key_env)
        judge = ChatJudge(Chat("judge", settings, Secrets()), options.votes)
    judge.ask([("The model is loaded.", "It takes a while.")])
    loaded, started = time.process_time(), time.monotonic()
    tallies = measure(judge, options.pairs, options.show)
    cpu, wall = time.process_time() - loaded, time.monotonic() - started
    total = sum(tallies.values(), Counter[str]())
    print(f"{'kind':16}", *(f"{column:>7}" for column in COLUMNS))
    for kind, tally in [*tallies.items(), ("all", total)]:
        print(f"{kind:16}", *(f"{tally[column]:7}" for column in COLUMNS))
    print(f"{total['pairs'] / wall:.1f} pairs a second")
    if not options.base_url:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        print(f"{total['pairs'] / cpu:.1f} pairs a second of CPU, after {loaded:.0f} s of CPU to start")
        print(f"{peak:.0f} MB at the peak, against a goal of {MOST_MEMORY_MB}")
        sys.exit(peak > MOST_MEMORY_MB)


if __name__ == "__main__":
    main()
