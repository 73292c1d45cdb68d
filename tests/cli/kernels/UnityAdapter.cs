using System.Collections.Generic;
using System.Linq;
using UnityLike;

public static class Unity
{
    public static float Orient(Vector2 a, Vector2 b, Vector2 c) => Math2d.Cross(b - a, c - a);
    public static bool Intercept(Vector2 from, Vector2 to, Vector2 a, Vector2 b, out Vector2 hit) => Math2d.LineIntersect(from, to, a, b, out hit);
    public static bool PointInPolygon(Vector2 p, List<Vector2> ring) => Math2d.Contains(ring, p);
    public static bool PointInRegion(Vector2 p, Vector2[][][] polygons) => polygons.Any(rings => Math2d.Contains(rings[0], p) && !rings.Skip(1).Any(hole => Math2d.Contains(hole, p)));
}
