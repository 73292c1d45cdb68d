import gdxlike.Intersector;
import gdxlike.Intersector.Vector2;
import java.util.List;

public final class Gdx {
  private Gdx() {}

  public static float orient(Vector2 a, Vector2 b, Vector2 c) { return Intersector.side(a, b, c); }
  public static boolean intercept(Vector2 f, Vector2 t, Vector2 a, Vector2 b, Vector2 hit) { return Intersector.intersectSegments(f, t, a, b, hit); }
  public static boolean pointInPolygon(Vector2 p, List<Vector2> ring) { return Intersector.isPointInPolygon(ring, p); }
}
