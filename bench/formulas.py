#!/usr/bin/env python3
"""The epsilons of the named formulas, beside their witnesses and Gappa's bounds.

Usage: formulas.py SEAMFUZZ
"""

import ast
import itertools
import json
import re
import subprocess
import sys
import time
from typing import Any

FORMULAS = ("cross expanded line orient3d plane incircle moller-trumbore-det moller-trumbore"
            " distance unit-line").split()
RANGES = (["1000"], ["8192", "--max-edge", "64"])


def gappa_bound(advice: Any) -> float:
    """Of the error before the last rounding, without hints."""
    formula = advice["formula"]
    *steps, value = formula["statements"]
    names = [step.split()[0] for step in steps]
    last = ast.parse(value, mode="eval").body
    assert isinstance(last, ast.BinOp)
    steps += [f"left = {ast.unparse(last.left)};", f"right = {ast.unparse(last.right)};"]
    sign = {ast.Add: "+", ast.Sub: "-", ast.Div: "/"}[type(last.op)]

    def exact(text: str) -> str:
        return re.sub(rf"\b({'|'.join([*names, 'left', 'right'])})\b", r"true_\1", text)

    inputs = formula["inputs"]
    lines = [f"@rnd = float<ieee_{advice['type'][1:]}, ne>;"]
    lines += [f"{name} = rnd(real_{name});" for name in inputs]
    lines += [step.replace("=", "rnd=") for step in steps] + [exact(step) for step in steps]
    given = [f"|{name}| <= {advice['range'][1]}" for name in inputs]
    if advice["max_edge"]:
        given += [f"|{a} - {b}| <= {advice['max_edge']}"
                  for a, b in itertools.permutations(inputs, 2) if inputs[a] == inputs[b]]
    given += [*formula["assumptions"], *map(exact, formula["assumptions"])]
    error = f"(left {sign} right) - (true_left {sign} true_right)"
    script = "\n".join([*lines, f"{{ {' -> '.join(given)} -> |{error}| in ? }}"])
    done = subprocess.run(["gappa"], input=script, capture_output=True, text=True, check=True)
    digits, exponent = re.findall(r"in \[0, (\d+)(?:b(-?\d+))?", done.stdout + done.stderr)[0]
    return int(digits) * 2.0 ** int(exponent or 0)


def cells(name: str, kind: str, extent: list[str]) -> str:
    command = [sys.argv[1], "epsilon", "--json", "--formula", name, "--type", kind]
    command += ["--range", *extent]
    if name in ("distance", "unit-line"):
        command += ["--assume", "len >= 1"]
    start = time.monotonic()
    advice = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    seconds = time.monotonic() - start
    epsilon = advice["arithmetic"]["epsilon"]
    ratio = epsilon / abs(advice["arithmetic"]["witness"]["computed"])
    return f"{epsilon:.3g} | {ratio:.2f} | {gappa_bound(advice):.3g} | {seconds:.1f}"


def main() -> None:
    for kind in ("f32", "f64"):
        print(f"\n| {kind} | ±1000: epsilon | Over its witness | Gappa | Seconds |"
              " ±8192, edges to 64: epsilon | Over its witness | Gappa | Seconds |")
        print("|---|" + "--:|" * 8)
        for name in FORMULAS:
            row = " | ".join(cells(name, kind, extent) for extent in RANGES)
            print(f"| `{name}` | {row} |", flush=True)


if __name__ == "__main__":
    main()
