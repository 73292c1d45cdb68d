"""Python functions with known causes of failure. known.json lists the causes."""

import math
from fractions import Fraction

Point = tuple[float, float]

SEAMFUZZ = {
    "name": "known-py",
    "orient": {"left": "positive", "ties": "collinear"},
    "point_in_triangle": {"boundary": "closed"},
    "point_in_polygon": {"boundary": "half-open", "fill": "even-odd"},
    "area": {"left": "positive", "value": "area"},
    "incircle": {"inside": "positive", "ties": "collinear"},
}


def _cross(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def orient(a: Point, b: Point, c: Point) -> float:
    """Has both a relative and an absolute tolerance."""
    left = (b[0] - a[0]) * (c[1] - a[1])
    right = (b[1] - a[1]) * (c[0] - a[0])
    return 0.0 if math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-7) else left - right


def point_in_triangle(p: Point, a: Point, b: Point, c: Point) -> bool:
    """Rounds, and divides by zero on a flat triangle."""
    whole = _cross(a, b, c)
    u = _cross(a, p, c) / whole
    v = _cross(a, b, p) / whole
    return u >= 0 and v >= 0 and u + v <= 1


def point_in_polygon(p: Point, ring: list[Point]) -> bool:
    """Exact, but forgets the edge from the last point to the first."""
    inside = False
    for a, b in zip(ring, ring[1:]):
        if (a[1] > p[1]) != (b[1] > p[1]):
            x, y, ax, ay, bx, by = map(Fraction, (*p, *a, *b))
            inside ^= x < ax + (y - ay) * (bx - ax) / (by - ay)
    return inside


def area(ring: list[Point]) -> float:
    """Subtracts two large sums."""
    edges = list(zip(ring, ring[1:] + ring[:1]))
    return (sum(a[0] * b[1] for a, b in edges) - sum(a[1] * b[0] for a, b in edges)) / 2


def incircle(a: Point, b: Point, c: Point, d: Point) -> int:
    """Exact, but has a tolerance on the determinant."""
    (ax, ay), (bx, by), (cx, cy) = (
        (Fraction(x) - Fraction(d[0]), Fraction(y) - Fraction(d[1])) for x, y in (a, b, c)
    )
    value = (
        (ax * ax + ay * ay) * (bx * cy - by * cx)
        + (bx * bx + by * by) * (cx * ay - cy * ax)
        + (cx * cx + cy * cy) * (ax * by - ay * bx)
    )
    return (value > 1e-3) - (value < -1e-3)
