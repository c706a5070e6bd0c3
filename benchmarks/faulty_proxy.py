"""Seeded runs through a faulty proxy on loopback. Usage: python -m benchmarks.faulty_proxy [RUNS]"""

import sys

from tests.support.chaos import CASES, storm

runs = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
counts, broken = storm(range(runs))
print(f"{runs} runs of {len(CASES)} cases:", ", ".join(f"{name}: {count:g}" for name, count in sorted(counts.items())))
for promise, seeds in broken.items():
    print(f"{promise:24}{len(seeds)}", f"(seeds {seeds[:10]})" if seeds else "")
sys.exit(any(broken.values()))
