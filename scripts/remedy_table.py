#!/usr/bin/env python3
"""Runs the campaigns behind the tables in docs/remedies.md, and prints them."""

import json
import subprocess
import tempfile
from pathlib import Path

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "seamfuzz"
COMMON = ["--seed", "1", "--fail-on", "none"]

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


# A kernel and its method for segment-triangle.
ROWS_IN_SPACE = [
    ("float", "moller-trumbore"),
    ("double", "moller-trumbore"),
    ("float", "plucker"),
    ("float", "volumes"),
    ("fma", "volumes"),
    ("float", "watertight"),
    ("fma", "watertight"),
    ("integer", "volumes"),
    ("adaptive:f32", "ray-cast"),
]

COLUMNS_IN_SPACE = [
    ("Shared edge", "ray-leak@edge"),
    ("Fan", "ray-leak@fan"),
    ("Closed mesh", "ray-leak@mesh"),
    ("T-junction", "ray-leak@t-vertex"),
    ("Between frames", "tunnel@flight"),
]


def print_heading(columns: list[tuple[str, str]]) -> None:
    print("\n| Kernel | " + " | ".join(heading for heading, _ in columns) + " |")
    print("|---" * (len(columns) + 1) + "|")


def print_row(title: str, arguments: list[str], names: list[str], cell: str) -> None:
    """`cell` formats the finding of each name."""
    questions = ",".join(sorted({name.split("/")[0] for name in names}))
    with tempfile.TemporaryDirectory() as out:
        command = [str(PROGRAM), "run", *arguments, *COMMON, "--op", questions, "--out", out]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        results = json.loads(Path(out, "results.json").read_text(encoding="utf-8"))
    found = {finding["id"].split("/", 1)[1]: finding for finding in results["findings"]}
    cells = [cell.format(**found[name]) if name in found else "none" for name in names]
    print(f"| {title} | " + " | ".join(cells) + " |", flush=True)


def print_plane() -> None:
    print_heading(COLUMNS)
    for arguments in ROWS:
        print_row(f"`{' '.join(arguments)}`", [*arguments, "--cases", "1000000"],
                  [name for _, name in COLUMNS], "{depth:.2g}")


def print_space() -> None:
    print_heading(COLUMNS_IN_SPACE)
    for kernel, method in ROWS_IN_SPACE:
        print_row(f"`{kernel}`, `{method}`", [kernel, "--cases", "200000"],
                  [f"segment-triangle:{method}/{name}" for _, name in COLUMNS_IN_SPACE],
                  "{count:,}")


if __name__ == "__main__":
    print_plane()
    print_space()
