// Your geometry, for seamfuzz. Define any of: Orient(a, b, c), Segments(a, b, c, d),
// Intercept(from, to, a, b), PointInTriangle(p, a, b, c), PointInPolygon(p, ring), Area(ring) and
// Hull(points). A ring is an array. The type may be float, double, int or long. Those in 3D, such as
// RayTriangle(origin, direction, a, b, c), are in `seamfuzz list`, and take Point3.
using Seamfuzz;
using Vec = Seamfuzz.Point<float>;

[Declare("range=1000")]
public static class MyKernel
{
    public static float Orient(Vec a, Vec b, Vec c) =>
        (b.X - a.X) * (c.Y - a.Y) - (b.Y - a.Y) * (c.X - a.X);

    [Declare("order=ccw")]
    public static bool PointInTriangle(Vec p, Vec a, Vec b, Vec c) =>
        Orient(a, b, p) >= 0 && Orient(b, c, p) >= 0 && Orient(c, a, p) >= 0;
}
