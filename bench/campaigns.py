#!/usr/bin/env python3
"""Times whole campaigns on orient: the rate with one job and with two, and the depth reached.

Usage: campaigns.py SEAMFUZZ
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SECONDS = 5
SEEDS = range(1, 6)


def campaign(kernel: str, jobs: int, seed: int) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        flags = f"--op orient --time {SECONDS}s --jobs {jobs} --seed {seed} --fail-on none".split()
        command = [str(Path(sys.argv[1]).resolve()), "run", kernel, *flags]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return json.loads(Path(folder, "seamfuzz-out", "results.json").read_text())


def rate(jobs: int, seed: int) -> float:
    return float(campaign("double", jobs, seed)["runs"][0]["cases"]) / SECONDS / 1e6


def depth(seed: int) -> float:
    findings = campaign("float", 1, seed)["findings"]
    return max(float(finding["depth"]) for finding in findings if finding["kind"] == "wrong-answer")


def main() -> None:
    one, two = zip(*((rate(1, seed), rate(2, seed)) for seed in SEEDS))
    print("| Measure | Least | Median | Greatest |\n|---|--:|--:|--:|")
    for name, values in (
        ("Million cases a second, one job", list(one)),
        ("Two jobs over one", [b / a for a, b in zip(one, two)]),
        ("Depth of an opposite sign by `float`", [depth(seed) for seed in SEEDS]),
    ):
        middle = statistics.median(values)
        print(f"| {name} | {min(values):.3g} | {middle:.3g} | {max(values):.3g} |")


if __name__ == "__main__":
    main()
