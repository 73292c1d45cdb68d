// Your geometry, for seamfuzz. Define any of the operations of `seamfuzz list` as a public static
// method, such as segments(a, b, c, d), intercept(from, to, a, b) or pointInPolygon(p, ring). A point
// is any class with the fields x and y, such as libGDX's Vector2, or an array of numbers. A ring is
// an array or a List. Name your jars with --classpath.
import seamfuzz.Declare;

@Declare("range=1000")
public final class MyKernel {
  public static final class Vec {
    public float x;
    public float y;
  }

  private MyKernel() {}

  public static float orient(Vec a, Vec b, Vec c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }

  @Declare("order=ccw")
  public static boolean pointInTriangle(Vec p, Vec a, Vec b, Vec c) {
    return orient(a, b, p) >= 0 && orient(b, c, p) >= 0 && orient(c, a, p) >= 0;
  }
}
