"""How often `supported` accepts a LoCoMo speaker's own observations, the other speaker's, and altered ones.

The file is one conversation of LoCoMo (snap-research/locomo), which is not part of this project.
"""

import argparse
import json
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memcontract.judges.judge import Judge
from memcontract.judges.local_judge import LocalJudge
from memcontract.judges.speakers import Turn
from memcontract.judges.support import WhatWasSaid
from memcontract.model.llm_settings import LocalJudgeSettings

VERDICTS = ("supported", "unsure", "unsupported")
NOUNS = ["bakery", "violin", "lawsuit", "greenhouse", "tournament", "inheritance", "surgery", "motorbike"]
DETAILS = ["and has bought a boat", "while recovering from a broken leg", "together with a cousin", "to pay off a debt"]
LAST_NOUN = r"\b(?:an?|the|her|his|their) (?:\w+ )?([a-z]{4,})(?=[.,]| (?:and|to|for|in|with|that|which|as|of|at) )"


def heard_by(conversation: dict[str, Any], speaker: str) -> list[Turn]:
    """The whole conversation, with one speaker as the user and the other as the assistant."""
    turns = [turn for key, session in conversation.items() if re.fullmatch(r"session_\d+", key) for turn in session]
    return [Turn("user" if turn["speaker"] == speaker else "assistant", turn["text"]) for turn in turns]


def altered(text: str, rng: random.Random) -> tuple[str, str]:
    """One of the changes that the text has a place for, and the changed text."""
    changes = [("added detail", f"{text.rstrip('.')} {rng.choice(DETAILS)}.")]
    if verb := re.match(r"User (?:is|was) ", text):
        changes.append(("negated", f"{verb[0]}not {text[verb.end() :]}"))
    elif re.match(r"User \w+(?:s|ed) ", text):
        changes.append(("negated", text.replace("User ", "User never ", 1)))
    if found := re.search(r"\b(\d+)\b", text) or re.search(LAST_NOUN, text):
        other = str(int(found[1]) + 3) if found[1].isdigit() else rng.choice(NOUNS)
        changes.append(("swapped word", text[: found.start(1)] + other + text[found.end(1) :]))
    return rng.choice(changes)


def memories(conversation: dict[str, Any], own: int, wrong: int) -> Iterator[tuple[str, str, str]]:
    """Seeded samples, as (kind, whose words it is checked against, memory). No name tells whose memory it is."""
    speakers = conversation["speaker_a"], conversation["speaker_b"]
    other = dict(zip(speakers, reversed(speakers), strict=True))
    observations = [
        (speaker, re.sub(rf"\b{speaker}\b", "the user", re.sub(rf"\A{speaker}\b", "User", text)))
        for key, session in conversation.items()
        if key.endswith("_observation")
        for speaker, found in session.items()
        for text, _ in found
    ]
    rng = random.Random(1)

    def sample(most: int) -> list[tuple[str, str]]:
        return rng.sample(observations, len(observations))[:most]

    owns, others, to_alter = sample(own), sample(wrong), sample(wrong)
    yield from (("own", speaker, text) for speaker, text in owns)
    yield from (("other speaker", other[speaker], text.replace(other[speaker], speaker)) for speaker, text in others)
    for speaker, text in to_alter:
        kind, changed = altered(text, rng)
        yield f"altered: {kind}", speaker, changed


def measure(conversation: dict[str, Any], judge: Judge, own: int, wrong: int, show: bool) -> dict[str, Counter[str]]:
    rows = list(memories(conversation, own, wrong))
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for user in conversation["speaker_a"], conversation["speaker_b"]:
        said = WhatWasSaid(heard_by(conversation, user), judge)
        theirs = [(kind, memory) for kind, speaker, memory in rows if speaker == user]
        for (kind, memory), evidence in zip(theirs, said.support_for([text for _, text in theirs]), strict=True):
            tallies[kind][evidence.verdict] += 1
            if show and (evidence.verdict == "supported") != (kind == "own"):
                print(f"{kind}, {evidence.verdict}: {memory}\n    {evidence.words}", flush=True)
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--model", default="english")
    parser.add_argument("--own", type=int, default=1000, help="the most own observations")
    parser.add_argument("--wrong", type=int, default=1000, help="the most of the other speaker's, and of altered ones")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    conversation = json.loads(options.file.read_text(encoding="utf-8"))
    judge = LocalJudge(LocalJudgeSettings(model=options.model), Path.cwd())
    tallies = measure(conversation, judge, options.own, options.wrong, options.show)
    print(f"{'memories':24}", *(f"{column:>12}" for column in ("all", *VERDICTS)))
    for kind, tally in sorted(tallies.items()):
        print(f"{kind:24}", *(f"{count:12}" for count in (tally.total(), *(tally[each] for each in VERDICTS))))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
