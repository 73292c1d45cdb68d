// apt install libjts-java && seamfuzz run Jts.java --classpath /usr/share/java/jts-core.jar
import java.util.Arrays;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import seamfuzz.Declare;

public final class Jts {
  private static final GeometryFactory FACTORY = new GeometryFactory();
  // In the order of JTS's codes.
  private static final String[] LOCATIONS = {"inside", "boundary", "outside"};

  private Jts() {}

  private static Polygon polygon(Coordinate[][] rings) {
    LinearRing[] closed = new LinearRing[rings.length];
    for (int i = 0; i < rings.length; ++i) {
      Coordinate[] corners = Arrays.copyOf(rings[i], rings[i].length + 1);
      corners[rings[i].length] = rings[i][0];
      closed[i] = FACTORY.createLinearRing(corners);
    }
    return FACTORY.createPolygon(closed[0], Arrays.copyOfRange(closed, 1, closed.length));
  }

  public static int orient(Coordinate a, Coordinate b, Coordinate c) {
    return Orientation.index(a, b, c);
  }

  public static boolean pointOnSegment(Coordinate p, Coordinate a, Coordinate b) {
    return PointLocation.isOnLine(p, new Coordinate[] {a, b});
  }

  // Where segments overlap, JTS gives both ends of the overlap, in no order along the shot.
  @Declare("degenerate=excluded")
  public static Coordinate intercept(Coordinate from, Coordinate to, Coordinate a, Coordinate b) {
    RobustLineIntersector lines = new RobustLineIntersector();
    lines.computeIntersection(from, to, a, b);
    if (!lines.hasIntersection()) {
      return null;
    }
    Coordinate first = lines.getIntersection(0);
    Coordinate last = lines.getIntersection(lines.getIntersectionNum() - 1);
    return from.distance(last) < from.distance(first) ? last : first;
  }

  public static String pointInRegion(Coordinate p, Coordinate[][][] polygons) {
    Polygon[] all = Arrays.stream(polygons).map(Jts::polygon).toArray(Polygon[]::new);
    return LOCATIONS[SimplePointInAreaLocator.locate(p, FACTORY.createMultiPolygon(all))];
  }
}
