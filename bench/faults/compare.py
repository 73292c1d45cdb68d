#!/usr/bin/env python3
"""Runs seamfuzz and a plain libFuzzer harness on each planted fault, and prints a Markdown table.

The twin of each fault is run in that fault's range. Exit 1 means that a twin was accused, and 2
that a run could not be made. A missed fault is a result, and no error.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

FUZZERS = ("seamfuzz", "sweep", "libfuzzer", "plain")

# Long rings from the first run on, and feedback from comparisons.
PLAIN_FLAGS = ("-len_control=0", "-use_value_profile=1")
RING_OPERATIONS = ("point-in-polygon", "area", "hull")

Row = dict[str, int]  # for each fuzzer, the number of seeds on which it reported a failure


class RunError(Exception):
    """A program gave no verdict."""


@dataclass(frozen=True)
class Kernel:
    name: str
    operation: str
    type: str
    range: str  # LO:HI
    full: bool  # the adapter cannot declare the full range, so the command line must

    @property
    def is_twin(self) -> bool:
        return self.name.startswith("twin-")

    def twin(self) -> "Kernel":
        return replace(self, name=f"twin-{self.operation}-{self.type}")


@dataclass(frozen=True)
class Bench:
    seamfuzz: Path
    folder: Path  # holds the two plugins and plain_fuzzer
    seconds: float
    cases: int | None

    def faults(self) -> list[Kernel]:
        done = run([str(self.folder / "plain_fuzzer"), "--list"])
        if done.returncode != 0:
            raise failure(done)
        lines = [line.split() for line in done.stdout.splitlines()]
        return [Kernel(w[0], w[1], w[2], w[3], "full" in w[4:]) for w in lines]

    def finds(self, fuzzer: str, kernel: Kernel, seed: int) -> bool:
        with tempfile.TemporaryDirectory(prefix="planted-") as scratch:
            if fuzzer == "plain":
                return self.plain_finds(kernel, seed, scratch)
            return self.campaign_finds(fuzzer, kernel, seed, scratch)

    def campaign_finds(self, fuzzer: str, kernel: Kernel, seed: int, scratch: str) -> bool:
        plugin = self.folder / ("planted_twins.so" if kernel.is_twin else "planted_faults.so")
        command = [str(self.seamfuzz), "run", str(plugin), "--only", kernel.name]
        command += ["--jobs", "1", "--seed", str(seed), "--out", scratch]
        if self.cases:
            command += ["--cases", str(self.cases)]
        else:
            command += ["--time", f"{round(self.seconds * 1000)}ms"]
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

    def plain_finds(self, kernel: Kernel, seed: int, scratch: str) -> bool:
        command = [str(self.folder / "plain_fuzzer"), f"--kernel={kernel.name}"]
        command += [f"--range={kernel.range}", f"-seed={seed}", *PLAIN_FLAGS]
        # Four points take 65 bytes at most, and a mutation of any further byte is wasted.
        command.append(f"-max_len={4096 if kernel.operation in RING_OPERATIONS else 72}")
        if self.cases:
            command.append(f"-runs={self.cases}")
        try:
            # libFuzzer's own -max_total_time counts whole seconds, and overruns by one.
            done = run(command, scratch, None if self.cases else self.seconds)
        except subprocess.TimeoutExpired:
            return False
        found = done.stdout.startswith(kernel.name + " ")
        if done.returncode != int(found):
            raise failure(done)
        return found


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
        counts = {f: sum(bench.finds(f, kernel, seed) for seed in seeds) for f in fuzzers}
        print(kernel.name, *(f"{f}={n}" for f, n in counts.items()), file=sys.stderr)
        return counts

    with ThreadPoolExecutor(parallel) as pool:
        return dict(zip(kernels, pool.map(row, kernels)))


def print_table(
    faults: dict[Kernel, Row], twins: dict[Kernel, Row], fuzzers: list[str], seeds: int
) -> None:
    def line(*cells: str) -> None:
        print("| " + " | ".join(cells) + " |")

    def verdict(count: int) -> str:
        return {0: "missed", seeds: "found"}.get(count, f"{count} of {seeds}")

    def total(title: str, rows: list[Row], least: int) -> None:
        if rows:
            counts = (sum(row[fuzzer] >= least for row in rows) for fuzzer in fuzzers)
            line(f"**{title}**", "", *(f"{count} of {len(rows)}" for count in counts))

    line("Fault", "Type", *fuzzers)
    line(*["---"] * (2 + len(fuzzers)))
    for kernel, row in faults.items():
        line(f"`{kernel.name}`", kernel.type, *(verdict(row[fuzzer]) for fuzzer in fuzzers))
    total("Found on every seed", list(faults.values()), seeds)
    total("Found on some seed", list(faults.values()), 1)
    gated = [row for kernel, row in faults.items() if "-gated-" in kernel.name]
    total("Gated faults found on every seed", gated, seeds)
    total("Twins accused", list(twins.values()), 1)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def seconds(text: str) -> float:
    value = float(text.removesuffix("s"))
    if not 0.001 <= value < 1e6:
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
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--time", type=seconds, default=2.0, help="seconds a run (default: 2)")
    budget.add_argument("--cases", type=positive, help="cases a run, instead of a time")
    add("--fuzzer", action="append", choices=FUZZERS,
        help="a column; may be repeated (default: seamfuzz and plain)")
    add("--engines", action="store_true", help="add a column for each engine of seamfuzz alone")
    add("--twin-seeds", type=int, default=1, help="seeds for each twin; 0 for none (default: 1)")
    add("--parallel", type=positive, default=1, help="runs at once; timed runs need a core each")
    return parser.parse_args()


def compare(options: argparse.Namespace) -> int:
    build = options.build.resolve()
    program = (options.seamfuzz or build / "seamfuzz").resolve()
    bench = Bench(program, build / "bench" / "faults", options.time, options.cases)
    chosen = list(options.fuzzer or ["seamfuzz", "plain"])
    chosen += ["sweep", "libfuzzer"] if options.engines else []
    fuzzers = [fuzzer for fuzzer in FUZZERS if fuzzer in chosen]

    kernels = bench.faults()
    for pattern in options.patterns:
        if not any(fnmatchcase(kernel.name, pattern) for kernel in kernels):
            raise RunError(f"no fault matches '{pattern}'")
    kernels = [k for k in kernels if any(fnmatchcase(k.name, p) for p in options.patterns)]
    controls = list(dict.fromkeys(k.twin() for k in kernels)) if options.twin_seeds > 0 else []

    # Seeds count from 1, since libFuzzer takes 0 to mean a random one.
    faults = measure(bench, kernels, fuzzers, range(1, options.seeds + 1), options.parallel)
    twins = measure(bench, controls, fuzzers, range(1, options.twin_seeds + 1), options.parallel)

    budget = f"{bench.cases:,} cases" if bench.cases else f"{bench.seconds:g} s"
    print(f"Each run has {budget} on one core. Seeds: 1 to {options.seeds}.\n")
    print_table(faults, twins, fuzzers, options.seeds)
    accusations = [(twin, f) for twin, row in twins.items() for f in fuzzers if row[f]]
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
