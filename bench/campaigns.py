#!/usr/bin/env python3
"""Times whole campaigns on orient: the rate beside the plain harness's, and the depth reached.

Usage: campaigns.py SEAMFUZZ
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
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


def rates(jobs: int, seed: int) -> tuple[float, float]:
    """In millions a second: all cases, and those that are not a step away from another."""
    run = campaign("double", jobs, seed)["runs"][0]
    varied = sum(run["families"].get(name, 0) for name in ("mutated", "solved"))
    return run["cases"] / SECONDS / 1e6, (run["cases"] - varied) / SECONDS / 1e6


def plain_rate(seed: int) -> float:
    """With libFuzzer's default flags, under which it is quickest."""
    harness = Path(sys.argv[1]).parent / "bench" / "faults" / "plain_fuzzer"
    flags = f"--kernel=double --plugin=plain_double.so --keep-going -max_len=72 -seed={seed}"
    start = time.monotonic()
    done = subprocess.run([str(harness), *flags.split(), f"-max_total_time={SECONDS - 1}"],
                          check=True, capture_output=True, text=True)
    return int(re.findall(r"Done (\d+) runs", done.stderr)[0]) / (time.monotonic() - start) / 1e6


def side_by_side(seed: int) -> tuple[tuple[float, float], float]:
    """At the same time, so that a busy machine slows both alike."""
    with ThreadPoolExecutor() as pool:
        plain = pool.submit(plain_rate, seed)
        return rates(1, seed), plain.result()


def depth(seed: int) -> float:
    findings = campaign("float", 1, seed)["findings"]
    return max(float(finding["depth"]) for finding in findings if finding["kind"] == "wrong-answer")


def main() -> None:
    one, plain, two = zip(*((*side_by_side(seed), rates(2, seed)) for seed in SEEDS))
    print("| Measure | Least | Median | Greatest |\n|---|--:|--:|--:|")
    for name, values in (
        ("Million cases a second, one job", [both[0] for both in one]),
        ("Of those, freshly drawn", [both[1] for both in one]),
        ("The plain harness", list(plain)),
        ("Freshly drawn, over the plain harness", [a[1] / b for a, b in zip(one, plain)]),
        ("Two jobs over one", [b[0] / a[0] for a, b in zip(one, two)]),
        ("Depth of an opposite sign by `float`", [depth(seed) for seed in SEEDS]),
    ):
        middle = statistics.median(values)
        print(f"| {name} | {min(values):.3g} | {middle:.3g} | {max(values):.3g} |")


if __name__ == "__main__":
    main()
