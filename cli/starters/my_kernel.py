"""Your geometry, for seamfuzz. Define any of: orient(a, b, c), segments(a, b, c, d),
intercept(start, end, a, b), point_in_triangle(p, a, b, c), point_in_polygon(p, ring), area(ring),
hull(points), incircle(a, b, c, d), point_on_segment(p, a, b) and point_in_region(p, rings).
A point is a tuple (x, y), which also has .x and .y. With z too:
orient3d(a, b, c, d), insphere(a, b, c, d, e), segment_triangle(start, end, a, b, c),
ray_triangle(origin, direction, a, b, c), triangles(a, b, c, d, e, f) and point_in_mesh(p, mesh).
For colliders: hull3d(points), decomposition(ring) and decomposition3d(mesh)."""

Point = tuple[float, float]

# Optional: a name, a type, the range, and each function's conventions and domain.
SEAMFUZZ = {"range": 1000, "point_in_triangle": {"order": "ccw"}}


def orient(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def point_in_triangle(p: Point, a: Point, b: Point, c: Point) -> bool:
    return orient(a, b, p) >= 0 and orient(b, c, p) >= 0 and orient(c, a, p) >= 0
