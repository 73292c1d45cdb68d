// Your geometry, for seamfuzz. Define any of the operations of `seamfuzz list` as a public static
// method, such as Segments(a, b, c, d), Intercept(from, to, a, b) or PointInPolygon(p, ring). A point
// is any struct with x and y, such as Unity's Vector2, of float, double, int or long. A ring is an
// array or a List. Name your other .cs files beside this one.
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
