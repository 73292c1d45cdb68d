"""Has the modules in a kernel's folder record both sides of each comparison that they make."""

import ast
import builtins
import struct
import sys
from importlib.machinery import SourceFileLoader
from numbers import Real
from pathlib import Path
from typing import Any

MAX_NUMBERS = 3 * 1024

recorded: list[float] = []  # for each comparison: its site, and its two sides
last_operand: dict[int, Any] = {}


def operand(chain: int, place: int, value: Any) -> Any:
    """Stands round each operand, so `a < b < c` still evaluates each once, and stops early."""
    left, last_operand[chain] = last_operand.get(chain, value), value
    if place > 0 and len(recorded) < MAX_NUMBERS and is_number(left) and is_number(value):
        caller = sys._getframe(2).f_lasti
        recorded.extend(((chain + place) % 65536 * 65536 + caller % 65536, left, value))
    return value


def is_number(value: Any) -> bool:
    return type(value) is float or (isinstance(value, Real) and bool(abs(value) < 1e300))


class Instrument(ast.NodeTransformer):
    sites = 0

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        self.generic_visit(node)
        operands: list[ast.expr] = [
            ast.Call(ast.Name("_seamfuzz_operand", ast.Load()),
                     [ast.Constant(self.sites), ast.Constant(place), value], [])
            for place, value in enumerate([node.left, *node.comparators])
        ]
        node.left, node.comparators = operands[0], operands[1:]
        self.sites += len(node.comparators)
        return node


def install(folder: Path) -> None:
    plain = SourceFileLoader.get_code
    instrument = Instrument()

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        path = Path(loader.path)
        if folder not in path.parents or "site-packages" in path.parts:
            return plain(loader, name)
        tree = instrument.visit(ast.parse(path.read_bytes()))
        return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)

    setattr(builtins, "_seamfuzz_operand", operand)
    setattr(SourceFileLoader, "get_code", get_code)


def take_line() -> str:
    """The comparisons since the last line."""
    packed = struct.pack(f">{len(recorded)}d", *recorded)
    recorded.clear()
    return "compared " + packed.hex(" ", 8) + "\n"
