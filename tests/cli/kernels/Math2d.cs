// An engine's code, which knows nothing of seamfuzz.
using System.Collections.Generic;

namespace UnityLike
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
    }

    public static class Math2d
    {
        public static float Cross(Vector2 u, Vector2 v) => u.x * v.y - u.y * v.x;

        public static bool LineIntersect(Vector2 from, Vector2 to, Vector2 a, Vector2 b, out Vector2 hit)
        {
            Vector2 shot = to - from;
            float whole = Cross(shot, b - a), t = Cross(a - from, b - a) / whole, u = Cross(a - from, shot) / whole;
            hit = new Vector2(from.x + t * shot.x, from.y + t * shot.y);
            return t >= 0 && t <= 1 && u >= 0 && u <= 1;
        }

        public static bool Contains(IList<Vector2> polygon, Vector2 p)
        {
            bool inside = false;
            for (int i = 0, j = polygon.Count - 1; i < polygon.Count; j = i++)
            {
                Vector2 a = polygon[j], b = polygon[i];
                if (a.y > p.y != b.y > p.y) inside ^= Cross(b - a, p - a) > 0 == b.y > a.y;
            }
            return inside;
        }
    }
}
