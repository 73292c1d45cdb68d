"""Checks the JSON of `seamfuzz epsilon`, on standard input, in Python's own rationals."""

import json
import sys
from fractions import Fraction

advice = json.load(sys.stdin)
precision, least = {"f32": (24, -149), "f64": (53, -1074)}[advice["type"]]


def rounded(x):
    step = Fraction(2) ** least
    while abs(x) >= step * 2**precision:
        step *= 2
    return round(x / step) * step


def cross(points, first=lambda x: x, other=lambda x: x):
    (ax, ay), (bx, by), (cx, cy) = points
    return other(first(other(bx - ax) * other(cy - ay)) - other(other(by - ay) * other(cx - ax)))


def read(points):
    return [[Fraction(x) for x in point] for point in points]


def assert_in_range(points):
    low, high = advice["range"]
    for axis in zip(*points):
        assert low <= min(axis) and max(axis) <= high
        assert advice["max_edge"] is None or max(axis) - min(axis) <= advice["max_edge"]


for key in ("arithmetic", "fused", "rounded_inputs"):
    witness = advice[key]["witness"]
    points = read(witness["points"])
    computed = cross(points, (lambda x: x) if key == "fused" else rounded, rounded)
    assert computed == witness["cross"] and 0 < abs(computed) < advice[key]["epsilon"], key
    if key == "rounded_inputs":
        unrounded = read(witness["unrounded"])
        assert_in_range(unrounded)
        assert cross(unrounded) == 0
        assert [[rounded(x) for x in point] for point in unrounded] == points
    else:
        assert_in_range(points)
        assert all(rounded(x) == x for point in points for x in point)
        assert cross(points) * computed <= 0, key
print("verified")
