"""How well a leak is told by its words alone. Usage: python benchmarks/leak_words.py LOCOMO.json...

The two speakers of each session of a LoCoMo conversation stand for two users, who each said only their own turns.
Each of the data's observations is shown to the speaker whom it is about, and then to the other.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from memcontract.checks.authorship import Authorship
from memcontract.model.visibility import Place


def sessions(path):
    data = json.loads(Path(path).read_text(encoding="utf-8"))
    for sample in data if isinstance(data, list) else [data]:
        turns, observations = sample.get("conversation", sample), sample.get("observation", sample)
        for key, by_speaker in observations.items():
            if key.endswith("_observation"):
                yield turns[key.removesuffix("_observation")], by_speaker


def main():
    counts = Counter()
    for turns, observations in (session for path in sys.argv[1:] for session in sessions(path)):
        for reader in observations:
            ours = [turn["text"] for turn in turns if turn["speaker"] == reader]
            others = [(turn["text"], Place(turn["speaker"])) for turn in turns if turn["speaker"] != reader]
            authorship = Authorship(ours, others)
            for subject, facts in observations.items():
                for text, *_ in facts:
                    own = subject == reader
                    memory = text.replace(subject, "User")
                    counts[own, "all"] += 1
                    counts[own, "flagged"] += bool(authorship.other_speaker(memory, own_write=False))
    print(f"a user's own memory taken for a leak: {counts[True, 'flagged']} of {counts[True, 'all']}")
    print(f"the other user's memory recognised: {counts[False, 'flagged']} of {counts[False, 'all']}")


if __name__ == "__main__":
    main()
