"""Answers seamfuzz's calls with the functions of a Python file. Usage: runner.py FILE"""

import importlib.util
import inspect
import math
import os
import struct
import sys
import traceback
from pathlib import Path
from typing import Any, Callable, NamedTuple

# What every version has. They stand in where the environment does not reach, as through ssh.
FIRST_SIGNATURES = (
    "orient:2:sign:ppp segments:2:word:pppp intercept:2:fraction:pppp point-in-triangle:2:word:pppp"
    " point-in-polygon:2:word:p* area:2:measure:* hull:2:points:*"
)


class Signature(NamedTuple):
    name: str
    dimension: str
    returns: str
    arguments: str


class Point(NamedTuple):
    x: Any
    y: Any


class Point3(NamedTuple):
    x: Any
    y: Any
    z: Any


class Rings(list[list[Any]]):
    """Those of a region. Each of its polygons has an outline, and then its holes."""

    def __init__(self) -> None:
        self.polygons: list[list[list[Any]]] = []


def read_region(line: str, read: Callable[[str], list[Any]]) -> list[Any]:
    query, *polygons = line.split("outline")
    rings = Rings()
    for polygon in polygons:
        rings.polygons.append([read(ring) for ring in polygon.split("hole")])
        rings.extend(rings.polygons[-1])
    return [*read(query), rings]


def number(value: Any) -> str:
    if isinstance(value, (bool, str)):
        raise TypeError(f"expected a number, not {value!r}")
    try:
        return struct.pack(">d", float(value)).hex()
    except OverflowError:
        return struct.pack(">d", math.inf if value > 0 else -math.inf).hex()


def parts_line(parts: list[Any], given: list[Any]) -> str:
    """A part has points, indices of points, or triangles. A plain list has three indices each."""
    def is_index(item: Any) -> bool:
        return not hasattr(item, "x") and not hasattr(item, "__len__")

    def is_triangle(item: Any) -> bool:
        return not is_index(item) and not hasattr(item, "x") and not is_index(item[0])

    def written(item: Any) -> str:
        if is_triangle(item):
            return " ".join(map(written, item))
        if is_index(item) and not 0 <= item < len(given):
            raise IndexError(f"{item} is not the index of a point")
        point = given[item] if is_index(item) else item
        axes = "xyz"[:len(given[0])]
        return " ".join(map(number, [getattr(point, k) for k in axes] if hasattr(point, "x")
                            else point))

    if parts and not hasattr(parts[0], "__iter__"):
        parts = [[parts[i + k] for k in range(3)] for i in range(0, len(parts), 3)]
    lists = [list(part) for part in parts]
    word = "surfaces" if any(is_triangle(item) for part in lists for item in part) else "parts"
    return " ".join([word, *(" ".join(map(written, part)) + " |" for part in lists)])


def answer(signature: Signature, function: Callable[..., Any], points: list[Any]) -> str:
    given = points[:]
    rest = len(signature.arguments) - 1
    if signature.arguments.endswith("t"):
        points[rest:] = [list(zip(*[iter(points[rest:])] * 3))]
    elif signature.arguments.endswith("*"):
        points[rest:] = [points[rest:]]
    result = function(*points)
    if signature.returns in ("faces", "pieces"):
        return parts_line(list(result), given)
    is_shot = signature.returns == "fraction"
    # NumPy's bool is no bool, and its scalars have no length.
    if is_shot and type(result).__name__ in ("bool", "bool_"):
        return "true" if result else "false"
    is_point = is_shot and (hasattr(result, "x") or hasattr(result, "__len__"))
    if is_point or signature.returns == "points":
        axes = "xyz"[:int(signature.dimension)]
        corners = [[getattr(p, axis) for axis in axes] if hasattr(p, "x") else p
                   for p in ([result] if is_point else result)]
        return " ".join(["points", *(number(x) for corner in corners for x in corner)])
    if signature.returns in ("measure", "fraction"):
        return "none" if result is None and signature.returns == "fraction" else number(result)
    if isinstance(result, str):
        return " ".join(result.split())
    if signature.returns == "word":
        return "true" if result else "false"
    # A Fraction or a large int could lose its sign on the way to a float.
    is_plain = isinstance(result, (float, bool))
    return number(result if is_plain else int(result > 0) - int(result < 0))


def spellings(operation: str) -> list[str]:
    first, *others = operation.split("-")
    return ["_".join([first, *others]), "".join([first, *(word.title() for word in others)])]


def fits(signature: Signature, function: Callable[..., Any]) -> bool:
    """A script may be older than an operation, and use its name for something else."""
    try:
        inspect.signature(function).bind(*signature.arguments)
    except TypeError:
        return ":".join(signature) in FIRST_SIGNATURES
    except ValueError:
        pass
    return True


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
    is_traced = "--traced" in sys.argv[2:]
    if is_traced:
        import seamfuzz_tracing
        seamfuzz_tracing.install(path.parent)
        del sys.argv[2:]
    module = load(path)
    settings = getattr(module, "SEAMFUZZ", {})
    kind = settings.get("type", "f64")
    table = os.environ.get("SEAMFUZZ_SIGNATURES", FIRST_SIGNATURES)
    signatures = [Signature(*row.split(":")[:4]) for row in table.split()]
    known = ["name", "type", "range", *(name for s in signatures for name in spellings(s.name))]
    for key in settings:
        if key not in known:
            sys.exit(f"unknown key {key!r} in SEAMFUZZ; use name, type, range or a function's name")
    functions = []
    print("seamfuzz 1", file=answers)
    for name, value in vars(module).items():
        is_function = inspect.isroutine(value) or "__wrapped__" in dir(value)
        if is_function and name not in known and not name.startswith("_"):
            print("unused", name, "snake", sep="\t", file=answers)
        if isinstance(value, dict) and name.upper().startswith("SEAMFUZ") and value is not settings:
            print(f"note\t{name} is left out: to use it, name it SEAMFUZZ", file=answers)
    for signature in signatures:
        names = [n for n in spellings(signature.name) if callable(getattr(module, n, None))]
        for name in names[:1]:
            if not fits(signature, getattr(module, name)):
                print(f"note\t{name} is left out: it does not take "
                      f"{len(signature.arguments)} points", file=answers)
                continue
            functions.append((signature, getattr(module, name)))
            properties = {key: value for spelling in spellings(signature.name)
                          for key, value in settings.get(spelling, {}).items()}
            if "range" in settings:
                properties["range"] = settings["range"]
            fields = ["function", settings.get("name", path.stem), signature.name, kind]
            print(*fields, *(f"{k}={v}" for k, v in properties.items()), sep="\t", file=answers)
    print("ready", file=answers, flush=True)

    for request in iter(requests.readline, ""):
        _, index, count = request.split()
        signature, function = functions[int(index)]
        make: Callable[..., Any] = Point3 if signature.dimension == "3" else Point
        layout = ">" + "d" * int(signature.dimension)

        def read(text: str) -> list[Any]:
            rows = struct.iter_unpack(layout, bytes.fromhex(text))
            if kind in ("i32", "i64"):
                return [make(*map(int, row)) for row in rows]
            return [make(*row) for row in rows]

        for _call in range(int(count)):
            text = requests.readline()
            points = read_region(text, read) if signature.arguments.endswith("r") else read(text)
            try:
                line = answer(signature, function, points)
            except Exception as error:
                line = " ".join(f"error {type(error).__name__}: {error}".split())
            if is_traced:
                answers.write(seamfuzz_tracing.take_line())
            answers.write(line + "\n")
        answers.flush()


if __name__ == "__main__":
    main()
