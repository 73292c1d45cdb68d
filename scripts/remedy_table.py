#!/usr/bin/env python3
"""Runs the campaigns behind the table in docs/remedies.md, and prints it."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "seamfuzz"
COMMON = ["--cases", "1000000", "--seed", "1", "--fail-on", "none"]

ROWS = [
    ["float"],
    ["fma"],
    ["double"],
    ["epsilon:f32", "--epsilon", "1e-6"],
    ["epsilon:f32"],
    ["canonical"],
    ["integer"],
    ["fixed-point", "--range", "90"],
    ["exact:f32"],
]

# A heading, and the finding whose depth stands under it.
COLUMNS = [
    ("Gap at an edge", "point-in-triangle:three-turns/gap@edge"),
    ("Gap in a fan", "point-in-triangle:three-turns/gap@fan"),
    ("Gap at a T", "point-in-triangle:three-turns/gap@t-vertex"),
    ("Leak at a corner", "segments:four-turns/ray-leak@corner"),
    ("Endless walk", "orient/walk-cycle@mesh"),
    ("Opposite sign", "orient/wrong-answer"),
    ("False collinear", "orient/false-collinear"),
]


def findings(arguments: list[str]) -> dict[str, Any]:
    questions = ",".join(sorted({finding.split("/")[0] for _, finding in COLUMNS}))
    with tempfile.TemporaryDirectory() as out:
        command = [str(PROGRAM), "run", *arguments, *COMMON, "--op", questions, "--out", out]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        results = json.loads(Path(out, "results.json").read_text(encoding="utf-8"))
    return {finding["id"].split("/", 1)[1]: finding for finding in results["findings"]}


def main() -> None:
    print("| Kernel | " + " | ".join(heading for heading, _ in COLUMNS) + " |")
    print("|---" * (len(COLUMNS) + 1) + "|")
    for arguments in ROWS:
        found = findings(arguments)
        cells = [f"{found[name]['depth']:.2g}" if name in found else "none" for _, name in COLUMNS]
        print(f"| `{' '.join(arguments)}` | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
