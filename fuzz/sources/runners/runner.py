"""Answers seamfuzz's calls with the functions of a Python file. Usage: runner.py FILE"""

import importlib.util
import math
import os
import struct
import sys
import traceback
from pathlib import Path
from typing import Any, Callable, NamedTuple

OPERATIONS = [
    "orient", "segments", "intercept", "point-in-triangle", "point-in-polygon", "area", "hull",
]


class Point(NamedTuple):
    x: Any
    y: Any


def number(value: Any) -> str:
    if isinstance(value, (bool, str)):
        raise TypeError(f"expected a number, not {value!r}")
    try:
        return struct.pack(">d", float(value)).hex()
    except OverflowError:
        return struct.pack(">d", math.inf if value > 0 else -math.inf).hex()


def answer(operation: str, function: Callable[..., Any], points: list[Point]) -> str:
    if operation == "hull":
        corners = [(p.x, p.y) if hasattr(p, "x") else p for p in function(points)]
        return " ".join(["points", *(number(x) for corner in corners for x in corner)])
    if operation == "area":
        return number(function(points))
    takes_ring = operation == "point-in-polygon"
    result = function(points[0], points[1:]) if takes_ring else function(*points)
    if operation == "intercept":
        return "none" if result is None else number(result)
    if isinstance(result, str):
        return " ".join(result.split())
    if operation != "orient":
        return "true" if result else "false"
    # A Fraction or a large int could lose its sign on the way to a float.
    is_plain = isinstance(result, (float, bool))
    return number(result if is_plain else int(result > 0) - int(result < 0))


def spellings(operation: str) -> list[str]:
    first, *others = operation.split("-")
    return ["_".join([first, *others]), "".join([first, *(word.title() for word in others)])]


def load(path: Path) -> Any:
    sys.path[0] = str(path.parent)
    spec = importlib.util.spec_from_file_location("seamfuzz_kernel", path)
    if spec is None or spec.loader is None:
        raise ImportError(path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != str(path):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
    return module


def main() -> None:
    # The protocol moves to descriptors of its own, so the kernel may print and read as it likes.
    requests = os.fdopen(os.dup(0), "r")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    path = Path(sys.argv[1])
    module = load(path)
    settings = getattr(module, "SEAMFUZZ", {})
    kind = settings.get("type", "f64")
    known = ["name", "type", "range", *(name for op in OPERATIONS for name in spellings(op))]
    for key in settings:
        if key not in known:
            sys.exit(f"unknown key {key!r} in SEAMFUZZ; use name, type, range or a function's name")
    functions = []
    print("seamfuzz 1", file=answers)
    for operation in OPERATIONS:
        names = [name for name in spellings(operation) if callable(getattr(module, name, None))]
        for name in names[:1]:
            functions.append((operation, getattr(module, name)))
            properties = dict(settings.get(name, {}))
            if "range" in settings:
                properties["range"] = settings["range"]
            fields = ["function", settings.get("name", path.stem), operation, kind]
            print(*fields, *(f"{k}={v}" for k, v in properties.items()), sep="\t", file=answers)
    print("ready", file=answers, flush=True)

    for request in iter(requests.readline, ""):
        _, index, count = request.split()
        operation, function = functions[int(index)]
        for _call in range(int(count)):
            data = bytes.fromhex(requests.readline())
            pairs = struct.iter_unpack(">dd", data)
            if kind in ("i32", "i64"):
                points = [Point(int(x), int(y)) for x, y in pairs]
            else:
                points = [Point(x, y) for x, y in pairs]
            try:
                line = answer(operation, function, points)
            except Exception as error:
                line = " ".join(f"error {type(error).__name__}: {error}".split())
            answers.write(line + "\n")
        answers.flush()


if __name__ == "__main__":
    main()
