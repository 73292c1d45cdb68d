"""Checks the JSON of `seamfuzz epsilon --formula`, on standard input, in Python's own rationals."""

import ast
import json
import math
import operator
import sys
from fractions import Fraction

advice = json.load(sys.stdin)
precision, least = {"f32": (24, -149), "f64": (53, -1074)}[advice["type"]]
OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
             ast.Div: operator.truediv}
FUNCTIONS = {"abs": abs, "fma": lambda a, b, c: a * b + c,
             "sqrt": lambda x: Fraction(math.isqrt(int(x * 4**600)), 2**600)}


def rounded(x):
    step = Fraction(2) ** (max(math.frexp(x)[1] - precision - 1, least))
    while abs(x) >= step * 2**precision:
        step *= 2
    return round(x / step) * step


def evaluate(text, values, after=lambda x: x):
    def value(node):
        if isinstance(node, ast.BinOp):
            return after(OPERATORS[type(node.op)](value(node.left), value(node.right)))
        if isinstance(node, ast.Call):
            return after(FUNCTIONS[node.func.id](*map(value, node.args)))
        if isinstance(node, ast.UnaryOp):
            return -value(node.operand)
        return names[node.id] if isinstance(node, ast.Name) else rounded(Fraction(node.value))

    names = dict(values)
    *steps, result = ast.parse(text).body
    for step in steps:
        names[step.targets[0].id] = value(step.value)
    return value(result.value)


for key in ("arithmetic", "fused", "rounded_inputs"):
    bound, witness = advice[key], advice[key]["witness"]
    stored = {name: Fraction(x) for name, x in witness["values"].items()}
    real = {name: Fraction(x) for name, x in witness.get("unrounded", stored).items()}
    for name, axis in advice["formula"]["inputs"].items():
        low, high = advice["range"] if isinstance(axis, str) else axis
        assert low <= real[name] <= high and rounded(real[name]) == stored[name]
        peers = [other for other, its in advice["formula"]["inputs"].items() if its == axis]
        assert all(real[name] - real[other] <= (advice["max_edge"] or math.inf) for other in peers)
    computed = evaluate(bound["formula"], stored, rounded)
    truth = evaluate(bound["formula"], real)
    assert computed == witness["computed"]
    assert computed * truth <= 0 < abs(computed) < bound["epsilon"]
    assert witness["exact"] == ("zero", "positive", "negative")[(truth > 0) - (truth < 0)]
print("verified")
