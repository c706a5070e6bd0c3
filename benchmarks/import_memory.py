"""Peak memory and time of `import` on a large JSON Lines log, which is made here and removed again.

    python benchmarks/import_memory.py [MEGABYTES]

The log has a message a line, in interleaved conversations of ten. The wanted one is found by its text, and ends the
file, so that both passes read all of it. Exits with 1 if the import takes 200 MB or more.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GOAL_MB = 200
FACT = "Bed two gets only warm black ink."
FILLER = "The order of cards is ready, and the proofs for the spring catalogue follow on Thursday. " * 4


def write_log(path: Path, size: int) -> int:
    lines = 0
    with path.open("w", encoding="utf-8") as log:
        while size > 0:
            conversation = lines // 1000 * 100 + lines % 100
            role = ("user", "assistant")[lines // 100 % 2]
            ids = {"conversation_id": f"chat-{conversation}", "user_id": f"user-{conversation % 50_000}"}
            size -= log.write(
                json.dumps(ids | {"timestamp": 1773133200 + lines, "role": role, "content": FILLER}) + "\n"
            )
            lines += 1
        log.write(json.dumps({"conversation_id": "wanted", "role": "user", "content": FACT}) + "\n")
    return lines + 1


def main() -> None:
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "memcontract.toml").write_text('[targets.sandbox]\nadapter = "sandbox"\n')
        lines = write_log(root / "log.jsonl", megabytes * 10**6)
        command = [
            sys.executable,
            "-c",
            "from memcontract.cli import main; main()",
            "import",
            "log.jsonl",
            "--id",
            "ink",
        ]
        started = time.monotonic()
        subprocess.run([*command, "--containing", "warm black", "--must-include", "warm black"], cwd=root, check=True)
        elapsed = time.monotonic() - started
        if FACT not in (root / "transcripts/ink.yaml").read_text():
            sys.exit("the wrong conversation was imported")
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6
    busy = usage.ru_utime + usage.ru_stime
    print(f"{megabytes} MB, {lines:,} lines: peak {peak:.0f} MB, {elapsed:.0f} s ({busy:.0f} s of CPU)")
    sys.exit(peak >= GOAL_MB)


if __name__ == "__main__":
    main()
