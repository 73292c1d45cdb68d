#!/usr/bin/env python3
"""Scores the diagnoses and the gate on functions whose faults are known.

Usage: score.py PROGRAM [causes] [changes] [seeds] [--folder DIR] [--cases N] [--seed N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "examples"
Results = dict[str, Any]


class Campaigns:
    def __init__(self, program: str, cases: int, scratch: Path) -> None:
        self.program, self.cases, self.scratch = program, cases, scratch

    def run(self, *arguments: object, seed: int, times: int = 1) -> Results:
        out = self.scratch / "out"
        done = subprocess.run(
            [self.program, "run", *map(str, arguments), f"--cases={times * self.cases}",
             f"--seed={seed}", f"--out={out}"], capture_output=True, text=True)
        if done.returncode > 1:
            sys.exit(done.stderr)
        results: Results = json.loads((out / "results.json").read_text())
        return results

    def baseline(self, *arguments: object, seed: int) -> str:
        path = self.scratch / "baseline.json"
        path.write_text(json.dumps(self.run(*arguments, seed=seed)))
        return f"--baseline={path}"


def function_of(diagnosis: dict[str, Any]) -> str:
    return str(diagnosis["id"]).rsplit("/", 1)[0]


def failing(results: Results) -> list[str]:
    return [f"{d['id']} ({d['status']})" for d in results["diagnoses"] if d["fails"]]


def score_causes(campaigns: Campaigns, folder: Path, seed: int) -> None:
    known = json.loads((folder / "known.json").read_text())
    found = [diagnosis for file in sorted({row["file"] for row in known})
             for diagnosis in campaigns.run(folder / file, seed=seed)["diagnoses"]]
    right = constants = 0
    for row in known:
        own = [d for d in found if function_of(d) == row["function"]]
        causes = {d["cause"] for d in own}
        missed, wrong = set(row["causes"]) - causes, causes - {*row["causes"], *row["may"]}
        if missed or wrong:
            print(f"{row['function']}: missed {sorted(missed)}, wrong {sorted(wrong)}")
        right += not missed and not wrong
        if row["constant"]:
            estimates = [d["constant"] for d in own if d["constant"]]
            is_near = any(abs(x / row["constant"] - 1) < 0.1 for x in estimates)
            constants += is_near
            if not is_near:
                print(f"{row['function']}: the constant is {row['constant']}, not {estimates}")
    print(f"Causes: {right} of {len(known)} functions get theirs and no other. Constants within "
          f"10%: {constants} of {sum(bool(row['constant']) for row in known)}.")


def score_changes(campaigns: Campaigns, folder: Path, seed: int) -> None:
    baseline = campaigns.baseline(folder / "before.cpp", seed=seed)
    for name, should_fail in (("harmless", False), ("regressed", True)):
        results = campaigns.run(folder / f"{name}.cpp", baseline, seed=seed + 1)
        failed = {d["kernel"] for d in results["diagnoses"] if d["fails"]}
        kernels = {run["kernel"] for run in results["runs"]}
        for line in sorted(kernels - failed) if should_fail else failing(results):
            print(f"{name}: {line}")
        print(f"{name.capitalize()}: {len(failed)} of {len(kernels)} fail the gate.")


def score_seeds(campaigns: Campaigns, seed: int, subjects: list[list[str]]) -> None:
    for subject in subjects:
        baseline = campaigns.baseline(*subject, seed=seed)
        for times in (1, 10):
            runs = [campaigns.run(*subject, baseline, seed=100 + i, times=times)
                    for i in range(40 if times == 1 else 4)]
            print(f"{Path(subject[0]).name}, {times} x the budget: "
                  f"{sum(run['passed'] for run in runs)} of {len(runs)} seeds pass.",
                  *sorted({line for run in runs for line in failing(run)}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("parts", nargs="*", default=["causes", "changes", "seeds"])
    parser.add_argument("--folder", type=Path, default=HERE)
    parser.add_argument("--cases", type=int, help="default: 20,000, and for seeds 4,900")
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--subject", action="append", help="arguments of `run`, for seeds")
    options = parser.parse_args()
    built = options.program.resolve().parent / "examples"
    subjects = [text.split() for text in options.subject or []] or [
        *([name] for name in "float double fma epsilon canonical mario64".split()),
        *([str(plugin)] for plugin in sorted(built.glob("*.so"))),
        *([str(file)] for pattern in ("*.py", "*.mjs", "*.cs") for file in EXAMPLES.glob(pattern))]
    with tempfile.TemporaryDirectory() as scratch:
        campaigns = Campaigns(str(options.program), options.cases or 20_000, Path(scratch))
        if "causes" in options.parts:
            score_causes(campaigns, options.folder, options.seed)
        if "changes" in options.parts:
            score_changes(campaigns, options.folder, options.seed)
        if "seeds" in options.parts:
            campaigns.cases = options.cases or 4_900
            score_seeds(campaigns, options.seed, subjects)


if __name__ == "__main__":
    main()
