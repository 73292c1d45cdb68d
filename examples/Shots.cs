// seamfuzz run Shots.cs
// A ray cast as it is often written for a game.
using Vec = Seamfuzz.Point<float>;

public static class Shots
{
    public static float? Intercept(Vec from, Vec to, Vec a, Vec b)
    {
        float rx = to.X - from.X, ry = to.Y - from.Y, sx = b.X - a.X, sy = b.Y - a.Y;
        float denominator = rx * sy - ry * sx;
        if (denominator == 0) return null;
        float t = ((a.X - from.X) * sy - (a.Y - from.Y) * sx) / denominator;
        float u = ((a.X - from.X) * ry - (a.Y - from.Y) * rx) / denominator;
        return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? t : (float?)null;
    }
}
