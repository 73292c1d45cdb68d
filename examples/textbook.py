"""seamfuzz run textbook.py

Ray casting and the shoelace formula, as they are usually copied."""

Point = tuple[float, float]


def edges(ring: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(ring, ring[1:] + ring[:1]))


def point_in_polygon(p: Point, ring: list[Point]) -> bool:
    x, y = p
    inside = False
    for (ax, ay), (bx, by) in edges(ring):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def area(ring: list[Point]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(ring)) / 2
