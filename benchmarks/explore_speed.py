"""False alarms, speed and memory of `explore` on the sound sandbox.

    python benchmarks/explore_speed.py [HISTORIES]

Exits with 1 on an alarm, under 20 histories a second, or if memory still grows by a tenth in the second half.
"""

import gc
import resource
import sys
import tempfile
import time
from pathlib import Path

from memcontract.features.explore.explore import Request, explore
from memcontract.features.explore.explorer import Exploration
from memcontract.features.explore.output import report
from memcontract.report.console import print_lines
from memcontract.suite.load import load_suite

CONFIG = '[targets.sandbox]\nadapter = "sandbox"\nallow = ["purge", "restart"]\nisolates = ["agent", "session"]\n'
READINGS = 20


def main() -> None:
    histories = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    peaks: list[int] = []
    started = time.monotonic()

    def watch(seen: Exploration) -> bool:
        if seen.judged * READINGS >= (len(peaks) + 1) * histories:
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
            speed = seen.judged / (time.monotonic() - started)
            print(f"{seen.judged:,} histories, {seen.failed} failed, {speed:.1f} a second, {peaks[-1]} MB", flush=True)
        return False

    gc.set_threshold(50_000, 20)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "memcontract.toml").write_text(CONFIG)
        explored = explore(load_suite(Path(folder)), Request(seed=1, histories=histories), is_enough=watch)
    print_lines(report(explored))
    if explored.record.exit_code:
        sys.exit(1)
    seen = explored.exploration
    is_slow, grows = seen.judged / (time.monotonic() - started) < 20, peaks[-1] > 1.1 * peaks[len(peaks) // 2]
    sys.exit(bool(seen.failed or seen.no_verdict or is_slow or grows))


if __name__ == "__main__":
    main()
