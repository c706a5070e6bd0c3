"""Time and peak memory of `import --each` on 500 conversations: at first, again, and as a sample.

    python benchmarks/import_each.py [LOG [OPTION...]]

Without a log, one is made here: 500 interleaved conversations of 20 messages, with a system prompt, a name in each and
a password in every tenth. Exits with 1 if a run takes a minute of CPU or 200 MB.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONVERSATIONS, MESSAGES = 500, 20
GOAL_SECONDS, GOAL_MB = 60, 200
PROMPT = "You help the customers of a print shop. Be brief, and never promise a date that the press cannot keep. " * 10
WORDS = "I my the a for on and with need like order card ink paper linen proof press Monday spring 12 300 cyan".split()  # noqa: SIM905


def sentence(chance: random.Random, topic: list[str]) -> str:
    return " ".join(chance.choices(WORDS + topic, k=chance.randint(6, 14))).capitalize() + "."


def write_log(path: Path) -> None:
    chance = random.Random(0)
    topics = [["".join(chance.choices("aeioulmnrst", k=7)) for _ in range(30)] for _ in range(CONVERSATIONS)]
    with path.open("w", encoding="utf-8") as log:
        for turn in range(MESSAGES + 1):
            for number, topic in enumerate(topics):
                role = "system" if not turn else "user" if turn % 2 else "assistant"
                text = " ".join(sentence(chance, topic) for _ in range(2 if role == "user" else 8))
                if turn == 1:
                    text += f" My name is {topic[0].title()}son."
                if turn == 3 and number % 10 == 0:
                    text += f" My password is Tulip#{number}x."
                ids = {"conversation_id": f"chat-{number}", "user_id": f"user-{number % 200}"}
                message = {"timestamp": 1773133200 + turn * 60, "role": role, "content": text if turn else PROMPT}
                log.write(json.dumps(ids | message) + "\n")


def measure(title: str, root: Path, folder: str, *arguments: str) -> bool:
    command = [sys.executable, "-c", "from memcontract.cli import main; main()", "import", *arguments]
    started = time.monotonic()
    process = subprocess.Popen([*command, "--each", "--id", folder], cwd=root, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the import failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6
    busy, cases = usage.ru_utime + usage.ru_stime, len(list(root.glob(f"expectations/{folder}/*.yaml")))
    print(
        f"{title}: {cases} cases, peak {peak:.0f} MB, {busy:.0f} s of CPU ({time.monotonic() - started:.0f} s in all)"
    )
    return busy < GOAL_SECONDS and peak < GOAL_MB


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "memcontract.toml").write_text('[targets.sandbox]\nadapter = "sandbox"\n')
        log = Path(sys.argv[1]).resolve() if sys.argv[1:] else root / "log.jsonl"
        if not sys.argv[1:]:
            write_log(log)
        print(f"{log.stat().st_size / 10**6:.1f} MB")
        arguments = [str(log), *sys.argv[2:]]
        met = [
            measure("at first", root, "all", *arguments),
            measure("again", root, "all", *arguments),
            measure("--sample 50", root, "some", *arguments, "--sample", "50"),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
