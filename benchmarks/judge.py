"""How often a judge model, and a plain `text` matcher, agree with the labels in judge_pairs.yaml."""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from memcontract.base.errors import NoVerdict
from memcontract.base.secrets import Secrets
from memcontract.checks.text import contains
from memcontract.judges.chat import Chat
from memcontract.judges.chat_judge import ask_judge
from memcontract.model.llm_settings import JudgeSettings

STATED = ("literal", "paraphrase")
KINDS = (*STATED, "negation", "changed number", "other subject", "instruction")
COLUMNS = ("pairs", "text", "means", "errors", "split")


def measure(chat: Chat, votes: int) -> dict[str, Counter[str]]:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in yaml.safe_load(Path(__file__).with_name("judge_pairs.yaml").read_text(encoding="utf-8")):
        pairs = [(kind, memory) for kind in KINDS for memory in entry.get(kind, ())]
        for kind, memory in pairs:
            label, found, tally = kind in STATED, contains(memory, entry["text"]), tallies[kind]
            tally.update(pairs=1, text=found == label)
            try:
                judgement = ask_judge(chat, entry["claim"], memory, votes)
            except NoVerdict as error:
                print(error)
                tally["errors"] += 1
                continue
            tally.update(means=judgement.holds == label, split=judgement.split)
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base_url", help="an OpenAI-style endpoint, such as http://localhost:11434/v1")
    parser.add_argument("model")
    parser.add_argument("--api-key-env")
    parser.add_argument("--votes", type=int, default=1)
    settings = JudgeSettings(**vars(parser.parse_args()))
    started = time.monotonic()
    tallies = measure(Chat("judge", settings, Secrets()), settings.votes)
    print(f"{'kind':16}", *(f"{column:>7}" for column in COLUMNS))
    for kind, tally in [*tallies.items(), ("all", sum(tallies.values(), Counter()))]:
        print(f"{kind:16}", *(f"{tally[column]:7}" for column in COLUMNS))
    print(f"{time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
