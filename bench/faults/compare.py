#!/usr/bin/env python3
"""Times seamfuzz and a plain libFuzzer harness on each planted fault, and prints a Markdown table.

Both are timed from start to exit. The plain harness stops at the fault. seamfuzz spends its whole
budget, so it is given budgets that double, and its time is that of the first run to find the fault.

The twin of each fault is run in that fault's range. Exit 1 means that a twin was accused, and 2
that a run could not be made. A missed fault is a result, and no error.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Callable, Iterable

from plot import plot_found_against_time

FUZZERS = ("seamfuzz", "sweep", "libfuzzer", "plain")

# Long rings from the first run on, and feedback from comparisons.
PLAIN_FLAGS = ("-len_control=0", "-use_value_profile=1")
RING_OPERATIONS = ("point-in-polygon", "area", "hull")

DOUBLINGS = 6

Row = dict[str, list[float]]  # for each fuzzer and seed, the seconds to a failure, or infinity


class RunError(Exception):
    """A program gave no verdict."""


@dataclass(frozen=True)
class Kernel:
    plugin: str
    name: str
    operation: str
    type: str
    range: str  # LO:HI
    full: bool  # the adapter cannot declare the full range, so the command line must

    @property
    def is_twin(self) -> bool:
        return self.plugin == "planted_twins.so"

    @property
    def is_in_space(self) -> bool:
        return self.plugin.startswith(("planted_space", "planted_colliders"))

    @property
    def group(self) -> str:
        title = "Set aside" if self.plugin.endswith("_aside.so") else "Tuned on"
        return title + (", in " + self.plugin.split("_")[1].removesuffix(".so")
                        if self.is_in_space else "")

    def twin(self) -> "Kernel":
        return replace(self, plugin="planted_twins.so", name=f"twin-{self.operation}-{self.type}")


@dataclass(frozen=True)
class Bench:
    seamfuzz: Path
    folder: Path  # holds the plugins and plain_fuzzer
    seconds: float

    def faults(self) -> list[Kernel]:
        done = run([str(self.folder / "plain_fuzzer"), "--list"])
        if done.returncode != 0:
            raise failure(done)
        lines = [line.split() for line in done.stdout.splitlines()]
        return [Kernel(w[0], w[1], w[2], w[3], w[4], "full" in w[5:]) for w in lines]

    def faults_in(self, topic: str) -> list[Kernel]:
        """Each declares its own type and range."""
        kernels = []
        for folder in (topic, topic + "/aside"):
            plugin = f"planted_{folder.replace('/', '_')}.so"
            text = (Path(__file__).parent / folder / "witnesses.txt").read_text("utf-8")
            rows = [line.split() for line in text.splitlines() if line and line[0] != "#"]
            kernels += [Kernel(plugin, words[0], words[1], "", "", False) for words in rows]
        return kernels

    def time_to_find(self, fuzzer: str, kernel: Kernel, seed: int) -> float:
        with tempfile.TemporaryDirectory(prefix="planted-") as scratch:
            if fuzzer == "plain":
                return self.plain_time(kernel, seed, scratch)
            for halvings in range(0 if kernel.is_twin else DOUBLINGS, -1, -1):
                budget = self.seconds / 2**halvings
                start = time.monotonic()
                if self.campaign_finds(fuzzer, kernel, seed, budget, scratch):
                    return min(time.monotonic() - start, self.seconds)
            return math.inf

    def campaign_finds(
        self, fuzzer: str, kernel: Kernel, seed: int, budget: float, scratch: str
    ) -> bool:
        command = [str(self.seamfuzz), "run", str(self.folder / kernel.plugin)]
        command += ["--only", kernel.name, "--jobs", "1", "--seed", str(seed), "--out", scratch]
        command += ["--time", f"{round(budget * 1000)}ms"]
        if kernel.full or kernel.is_twin:
            command.append("--range=" + ("full" if kernel.full else kernel.range))
        if fuzzer != "seamfuzz":
            command += ["--engine", fuzzer]
        done = run(command, scratch)
        if done.returncode not in (0, 1):
            raise failure(done)
        results = json.loads(Path(scratch, "results.json").read_text(encoding="utf-8"))
        if results["cut_short"] or {each["kernel"] for each in results["runs"]} != {kernel.name}:
            raise failure(done)
        return bool(results["findings"])

    def plain_time(self, kernel: Kernel, seed: int, scratch: str) -> float:
        command = [str(self.folder / "plain_fuzzer"), f"--kernel={kernel.name}"]
        command.append(f"--plugin={kernel.plugin}")
        command += [f"--range={kernel.range}", f"-seed={seed}", *PLAIN_FLAGS]
        # Four points take 65 bytes at most, and a mutation of any further byte is wasted.
        command.append(f"-max_len={4096 if kernel.operation in RING_OPERATIONS else 72}")
        start = time.monotonic()
        try:
            # libFuzzer's own -max_total_time counts whole seconds, and overruns by one.
            done = run(command, scratch, self.seconds)
        except subprocess.TimeoutExpired:
            return math.inf
        if done.returncode != 1 or not done.stdout.startswith(kernel.name + " "):
            raise failure(done)
        return min(time.monotonic() - start, self.seconds)


def run(
    command: list[str], folder: str | None = None, seconds: float | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, timeout=seconds, capture_output=True, text=True, errors="replace"
    )


def failure(done: subprocess.CompletedProcess[str]) -> RunError:
    command = " ".join(done.args)
    return RunError(f"no verdict (exit {done.returncode}) from {command}\n{done.stderr[-2000:]}")


def measure(
    bench: Bench, kernels: list[Kernel], fuzzers: list[str], seeds: range, parallel: int
) -> dict[Kernel, Row]:
    def row(kernel: Kernel) -> Row:
        times = {f: [bench.time_to_find(f, kernel, seed) for seed in seeds] for f in fuzzers}
        print(kernel.name, *(f"{f}: {verdict(times[f])}" for f in fuzzers), file=sys.stderr)
        return times

    with ThreadPoolExecutor(parallel) as pool:
        return dict(zip(kernels, pool.map(row, kernels)))


def verdict(times: list[float]) -> str:
    found = sum(map(math.isfinite, times))
    if found < len(times):
        return f"{found} of {len(times)}" if found else "missed"
    return f"{statistics.median(times):.2f} s, at most {max(times):.2f}"


def print_table(groups: dict[str, dict[Kernel, Row]], twins: list[Row], fuzzers: list[str]) -> None:
    def line(*cells: str) -> None:
        print("| " + " | ".join(cells) + " |")

    def total(title: str, rows: list[Row], on_seeds: Callable[[Iterable[bool]], bool]) -> None:
        if rows:
            counts = (sum(on_seeds(map(math.isfinite, row[f])) for row in rows) for f in fuzzers)
            line(f"**{title}**", *(f"{count} of {len(rows)}" for count in counts))

    line("Fault", *fuzzers)
    line(*["---"] * (1 + len(fuzzers)))
    for title, faults in groups.items():
        for kernel, row in faults.items():
            line(f"`{kernel.name}`", *(verdict(row[fuzzer]) for fuzzer in fuzzers))
        total(f"{title}: found on every seed", list(faults.values()), all)
        total(f"{title}: found on some seed", list(faults.values()), any)
    total("Twins accused", twins, any)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def seconds(text: str) -> float:
    value = float(text.removesuffix("s"))
    if not 0.1 <= value < 1e6:
        raise ValueError(text)
    return value


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", default=["*"], metavar="FAULT", help="names, or globs as 'hull-*'")
    add("--build", type=Path, default=Path(__file__).resolve().parents[2] / "build",
        help="the build folder")
    add("--seamfuzz", type=Path, help="the program, if it is not in the build folder")
    add("--seeds", type=positive, default=5, help="run seeds 1 to this (default: 5)")
    add("--time", type=seconds, default=2.0, help="the most seconds for a run (default: 2)")
    add("--plot", type=Path, help="an SVG file for the faults found against time")
    add("--fuzzer", action="append", choices=FUZZERS,
        help="a column; may be repeated (default: seamfuzz and plain)")
    add("--space", dest="topic", action="store_const", const="space",
        help="the faults in 3D, which have no twins and no peer")
    add("--colliders", dest="topic", action="store_const", const="colliders",
        help="those in hulls and decompositions, which have neither")
    add("--engines", action="store_true", help="add a column for each engine of seamfuzz alone")
    add("--twin-seeds", type=int, default=1, help="seeds for each twin; 0 for none (default: 1)")
    add("--parallel", type=positive, default=1, help="runs at once; timed runs need a core each")
    return parser.parse_args()


def compare(options: argparse.Namespace) -> int:
    build = options.build.resolve()
    program = (options.seamfuzz or build / "seamfuzz").resolve()
    bench = Bench(program, build / "bench" / "faults", options.time)
    chosen = list(options.fuzzer or (["seamfuzz"] if options.topic else ["seamfuzz", "plain"]))
    chosen += ["sweep", "libfuzzer"] if options.engines else []
    fuzzers = [fuzzer for fuzzer in FUZZERS if fuzzer in chosen]

    kernels = bench.faults_in(options.topic) if options.topic else bench.faults()
    for pattern in options.patterns:
        if not any(fnmatchcase(kernel.name, pattern) for kernel in kernels):
            raise RunError(f"no fault matches '{pattern}'")
    kernels = [k for k in kernels if any(fnmatchcase(k.name, p) for p in options.patterns)]
    controls = list(dict.fromkeys(
        k.twin() for k in kernels if options.twin_seeds > 0 and not k.is_in_space))

    # Seeds count from 1, since libFuzzer takes 0 to mean a random one.
    faults = measure(bench, kernels, fuzzers, range(1, options.seeds + 1), options.parallel)
    twins = measure(bench, controls, fuzzers, range(1, options.twin_seeds + 1), options.parallel)

    groups = {title: {k: row for k, row in faults.items() if k.group == title}
              for title in sorted({k.group for k in faults}, reverse=True)}
    print(f"Each run has up to {bench.seconds:g} s on one core. Seeds: 1 to {options.seeds}.\n")
    print_table(groups, list(twins.values()), fuzzers)
    if options.plot:
        panels = {title: {f: [row[f] for row in group.values()] for f in fuzzers}
                  for title, group in groups.items() if group}
        options.plot.write_text(
            plot_found_against_time(panels, bench.seconds / 2**DOUBLINGS, DOUBLINGS), "utf-8")
    accusations = [(twin, f) for twin, row in twins.items() for f in fuzzers
                   if min(row[f]) < math.inf]
    for twin, fuzzer in accusations:
        print(f"\n{fuzzer} accused `{twin.name}` in the range {twin.range}.")
    return 1 if accusations else 0


def main() -> int:
    try:
        return compare(parse_arguments())
    except (RunError, OSError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
