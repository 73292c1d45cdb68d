// An engine's code, which knows nothing of seamfuzz.
package gdxlike;

import java.util.List;

public final class Intersector {
  public static final class Vector2 {
    public float x;
    public float y;

    public Vector2(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }

  private Intersector() {}

  public static float side(Vector2 a, Vector2 b, Vector2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }

  public static boolean intersectSegments(Vector2 from, Vector2 to, Vector2 a, Vector2 b, Vector2 hit) {
    float t = side(a, b, from) / (side(a, b, from) - side(a, b, to));
    hit.x = from.x + t * (to.x - from.x);
    hit.y = from.y + t * (to.y - from.y);
    return t >= 0 && t <= 1 && side(from, to, a) * side(from, to, b) <= 0;
  }

  public static boolean isPointInPolygon(List<Vector2> polygon, Vector2 p) {
    boolean inside = false;
    Vector2 a = polygon.get(polygon.size() - 1);
    for (Vector2 b : polygon) {
      inside ^= a.y > p.y != b.y > p.y && side(a, b, p) > 0 == b.y > a.y;
      a = b;
    }
    return inside;
  }
}
