package seamfuzz;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Answers seamfuzz's calls with the public static methods that are named after operations, such as
 * orient or pointInPolygon. Each class that has one is a kernel. Usage: java seamfuzz.Runner CLASS...
 */
public final class Runner {
  private static final Map<Class<?>, String> NUMBERS =
      Map.of(float.class, "f32", double.class, "f64", int.class, "i32", long.class, "i64", Float.class, "f32");

  private Runner() {}

  /** An array of numbers, or any class or record with the fields x and y of one of the four types. */
  private static final class PointType {
    private Class<?> type;
    private Class<?> number;
    private Field[] axes;
    private Constructor<?> constructor;

    /** Null if it is none. */
    static PointType of(Class<?> type, int dimension) {
      PointType point = new PointType();
      point.type = type;
      point.axes = new Field[dimension];
      for (int k = 0; k < dimension && !type.isArray(); ++k) {
        point.axes[k] = field(type, "xyz".substring(k, k + 1));
        if (point.axes[k] == null) {
          return null;
        }
      }
      point.number = type.isArray() ? type.getComponentType() : point.axes[0].getType();
      Class<?>[] coordinates = new Class<?>[dimension];
      Arrays.fill(coordinates, point.number);
      for (Constructor<?> candidate : type.getDeclaredConstructors()) {
        boolean suits = Arrays.equals(candidate.getParameterTypes(), coordinates)
            || (point.constructor == null && candidate.getParameterCount() == 0);
        if (suits && candidate.trySetAccessible()) {
          point.constructor = candidate;
        }
      }
      return point.number.isPrimitive() && NUMBERS.containsKey(point.number) ? point : null;
    }

    private static Field field(Class<?> type, String name) {
      if (type == null) {
        return null;
      }
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
          return field;
        }
      }
      return field(type.getSuperclass(), name);
    }

    Object make(double[] numbers, int index) throws ReflectiveOperationException {
      int first = index * axes.length;
      if (type == double[].class) {
        return Arrays.copyOfRange(numbers, first, first + axes.length);
      }
      Object[] values = new Object[axes.length];
      for (int k = 0; k < values.length; ++k) {
        values[k] = boxed(numbers[first + k]);
      }
      if (constructor != null && constructor.getParameterCount() > 0) {
        return constructor.newInstance(values);
      }
      Object point = type.isArray() ? Array.newInstance(number, values.length) : constructor.newInstance();
      for (int k = 0; k < values.length; ++k) {
        if (type.isArray()) {
          Array.set(point, k, values[k]);
        } else {
          axes[k].set(point, values[k]);
        }
      }
      return point;
    }

    private Object boxed(double x) {
      if (number == float.class) {
        return (float) x;
      }
      if (number == double.class) {
        return x;
      }
      return number == int.class ? (Object) (int) x : (Object) (long) x;
    }

    double coordinate(Object point, int k) throws IllegalAccessException {
      return type.isArray() ? Array.getDouble(point, k) : axes[k].getDouble(point);
    }
  }

  /** The protocol's input. */
  private static final class Requests {
    private final InputStream stream = new FileInputStream(FileDescriptor.in);
    private final byte[] bytes = new byte[65536];
    private final ByteBuffer view = ByteBuffer.wrap(bytes);
    private int at;
    private int size;

    private double[] numbers = new double[64];
    private int count;
    /** Of a region: the index in numbers at which each ring starts, negated for a hole. */
    private final List<Integer> rings = new ArrayList<>();

    /** Waits until so many bytes are at hand. The end of the input ends the program. */
    private void need(int wanted) throws IOException {
      while (size - at < wanted) {
        size -= at;
        System.arraycopy(bytes, at, bytes, 0, size);
        at = 0;
        int read = stream.read(bytes, size, bytes.length - size);
        if (read < 0) {
          System.exit(0);
        }
        size += read;
      }
    }

    /** The next word, as a whole number if it is one. */
    int readWhole() throws IOException {
      int value = 0;
      for (need(1); bytes[at++] > ' '; need(1)) {
        value = 10 * value + bytes[at - 1] - '0';
      }
      return value;
    }

    /** Eight hexadecimal digits at once. A letter has bit 6, and its low bits are 9 short. */
    private long digits(int offset) {
      long word = view.getLong(at + offset);
      word = (word & 0x0f0f0f0f0f0f0f0fL) + 9 * (word >> 6 & 0x0101010101010101L);
      word = (word | word >> 4) & 0x00ff00ff00ff00ffL;
      word = (word | word >> 8) & 0x0000ffff0000ffffL;
      return (word | word >> 16) & 0xffffffffL;
    }

    void readCall() throws IOException {
      count = 0;
      rings.clear();
      do {
        need(17);
        if (bytes[at] > 'f') {
          rings.add(bytes[at] == 'h' ? -count : count);
          readWhole();
          continue;
        }
        if (count == numbers.length) {
          numbers = Arrays.copyOf(numbers, 2 * count);
        }
        numbers[count++] = Double.longBitsToDouble(digits(0) << 32 | digits(8));
        at += 17;
      } while (bytes[at - 1] == ' ');
    }
  }

  /** One method, as one operation. */
  private static final class Function {
    private final Method method;
    private final String operation;
    private final int dimension;
    private final String returns;
    private final String takes;
    private final Type[] parameters;
    private final Map<Class<?>, PointType> returned = new HashMap<>();
    private PointType point;

    Function(Method method, String[] signature) {
      this.method = method;
      operation = signature[0];
      dimension = Integer.parseInt(signature[1]);
      returns = signature[2];
      takes = signature[3];
      parameters = method.getGenericParameterTypes();
      Type first = parameters.length > 0 ? parameters[0] : null;
      for (int i = 0; i < depthOf(takes.charAt(0)); ++i) {
        first = elementOf(first);
      }
      point = first instanceof Class ? PointType.of((Class<?>) first, dimension) : null;
    }

    private static int depthOf(char letter) {
      return Math.min("p*tr".indexOf(letter), 2);
    }

    /** Of an array, or of what an ArrayList can stand for. Null for any other type. */
    private static Type elementOf(Type type) {
      if (!(type instanceof ParameterizedType)) {
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
      }
      ParameterizedType generic = (ParameterizedType) type;
      return ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class) ? generic.getActualTypeArguments()[0] : null;
    }

    /** How many lists are round the points. Negative if it holds none. */
    private int depth(Type type) {
      if (type == null) {
        return Integer.MIN_VALUE;
      }
      return type == point.type ? 0 : 1 + depth(elementOf(type));
    }

    /** A method that returns a boolean may write its hit to one more point. */
    boolean fits() {
      boolean hasOutput = parameters.length == takes.length() + 1 && method.getReturnType() == boolean.class;
      boolean fits = point != null && (point.type.isArray() || point.constructor != null)
          && method.getReturnType() != void.class && (parameters.length == takes.length() || hasOutput);
      for (int i = 0; fits && i < parameters.length; ++i) {
        char letter = i < takes.length() ? takes.charAt(i) : 'p';
        fits = depth(parameters[i]) == depthOf(letter) || (letter == 'r' && depth(parameters[i]) == 3);
      }
      return fits && method.trySetAccessible();
    }

    String expected() {
      int points = takes.lastIndexOf('p') + 1;
      String list = "an array or a list of " + (takes.endsWith("*") ? "points" : "arrays or lists of points");
      return (points == takes.length() ? points + " points" : (points == 0 ? "" : "a point and ") + list)
          + ", of one type that is an array, or has " + (dimension == 3 ? "x, y and z" : "x and y")
          + " and a constructor for them";
    }

    String describe() {
      Class<?> owner = method.getDeclaringClass();
      Class<?> result = method.getReturnType();
      List<String> fields = new ArrayList<>(List.of("function", owner.getSimpleName(), operation, NUMBERS.get(point.number)));
      if (NUMBERS.containsKey(result)) {
        fields.add("returns=" + NUMBERS.get(result));
      } else if (result == boolean.class || result == String.class || result.isEnum()) {
        fields.add(result == boolean.class ? "returns=bool" : "returns=answer");
      }
      for (Declare declared : new Declare[] {owner.getAnnotation(Declare.class), method.getAnnotation(Declare.class)}) {
        fields.addAll(declared == null ? List.of() : List.of(declared.value()));
      }
      return String.join("\t", fields);
    }

    /** The shape is the index of a point, or a list of shapes. */
    private Object build(Type type, Object shape, double[] numbers) throws ReflectiveOperationException {
      if (shape instanceof Integer) {
        return point.make(numbers, (Integer) shape);
      }
      List<Object> items = new ArrayList<>();
      for (Object inner : (List<?>) shape) {
        items.add(build(elementOf(type), inner, numbers));
      }
      return type instanceof Class ? items.toArray((Object[]) Array.newInstance((Class<?>) elementOf(type), 0)) : items;
    }

    private static List<Object> run(int first, int end) {
      List<Object> indices = new ArrayList<>();
      for (int i = first; i < end; ++i) {
        indices.add(i);
      }
      return indices;
    }

    private Object shapeOf(int parameter, Requests request) {
      char letter = takes.charAt(parameter);
      int end = request.count / dimension;
      if (letter == 'p' || letter == '*') {
        return letter == 'p' ? (Object) parameter : run(parameter, end);
      }
      List<Object> lists = new ArrayList<>();
      for (int first = parameter; letter == 't' && first < end; first += 3) {
        lists.add(run(first, first + 3));
      }
      List<Object> polygon = lists;
      for (int i = 0; i < request.rings.size(); ++i) {
        if (request.rings.get(i) > 0 && depth(parameters[parameter]) == 3) {
          polygon = new ArrayList<>();
          lists.add(polygon);
        }
        int next = i + 1 < request.rings.size() ? Math.abs(request.rings.get(i + 1)) / 2 : end;
        polygon.add(run(Math.abs(request.rings.get(i)) / 2, next));
      }
      return lists;
    }

    private static String number(double value) {
      String digits = Long.toHexString(Double.doubleToRawLongBits(value));
      return "0".repeat(16 - digits.length()).concat(digits);
    }

    private static List<Object> items(Object list) {
      List<Object> items = new ArrayList<>();
      if (list instanceof Iterable) {
        ((Iterable<?>) list).forEach(items::add);
      }
      for (int i = 0; !(list instanceof Iterable) && i < Array.getLength(list); ++i) {
        items.add(Array.get(list, i));
      }
      return items;
    }

    /** Null if it is no point. In a face or a piece, an array of whole numbers has indices. */
    private PointType pointTypeOf(Object item) {
      if (item instanceof int[] && point.type != int[].class) {
        return null;
      }
      return returned.computeIfAbsent(item.getClass(), type -> PointType.of(type, dimension));
    }

    /** A point, the index of a given one, or a list of those. */
    private void write(Object item, Requests request, StringBuilder line) throws IllegalAccessException {
      int index = item instanceof Number ? ((Number) item).intValue() : 0;
      if (index < 0 || index >= request.count / dimension) {
        throw new IndexOutOfBoundsException(item + " is not the index of a point");
      }
      PointType type = item instanceof Number ? null : pointTypeOf(item);
      if (type == null && !(item instanceof Number)) {
        for (Object inner : items(item)) {
          write(inner, request, line);
        }
        return;
      }
      for (int k = 0; k < dimension; ++k) {
        line.append(' ').append(number(type == null ? request.numbers[index * dimension + k] : type.coordinate(item, k)));
      }
    }

    /** A part has points, indices of points, or triangles. A plain list of indices has three for each part. */
    private String parts(List<Object> all, Requests request) throws IllegalAccessException {
      StringBuilder line = new StringBuilder();
      boolean areSurfaces = false;
      for (int i = 0; i < all.size(); i += all.get(i) instanceof Number ? 3 : 1) {
        List<Object> part = all.get(i) instanceof Number ? all.subList(i, i + 3) : items(all.get(i));
        areSurfaces |= !part.isEmpty() && !(part.get(0) instanceof Number) && pointTypeOf(part.get(0)) == null;
        write(part, request, line);
        line.append(" |");
      }
      return line.insert(0, areSurfaces ? "surfaces" : "parts").toString();
    }

    private String answer(Requests request) throws ReflectiveOperationException {
      Object[] arguments = new Object[parameters.length];
      for (int i = 0; i < arguments.length; ++i) {
        arguments[i] = i < takes.length() ? build(parameters[i], shapeOf(i, request), request.numbers) : point.make(new double[3], 0);
      }
      Object result = method.invoke(null, arguments);
      if (arguments.length > takes.length() && "fraction".equals(returns)) {
        result = (Boolean) result ? arguments[takes.length()] : null;
      }
      if (result instanceof Number) {
        return number(((Number) result).doubleValue());
      }
      if (result == null || result instanceof Boolean || result instanceof String || result instanceof Enum) {
        return result == null ? "none" : result.toString().toLowerCase(Locale.ROOT).replace('\n', ' ');
      }
      if ("faces".equals(returns) || "pieces".equals(returns)) {
        return parts(items(result), request);
      }
      StringBuilder line = new StringBuilder("points");
      write(result, request, line);
      return line.toString();
    }

    String answerOrError(Requests request) {
      try {
        return answer(request);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
        Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
        return ("error " + cause.getClass().getSimpleName() + ": " + cause.getMessage()).replaceAll("\\s+", " ");
      }
    }
  }

  /** Each is a name, a dimension, what it returns and its arguments, by the name of its method. */
  private static Map<String, String[]> signatures() {
    String table = System.getenv("SEAMFUZZ_SIGNATURES");
    if (table == null) {
      throw new IllegalStateException("SEAMFUZZ_SIGNATURES does not reach the runner; pass it on");
    }
    Map<String, String[]> signatures = new HashMap<>();
    for (String row : table.split(" ")) {
      StringBuilder name = new StringBuilder();
      for (String word : row.split(":")[0].split("-")) {
        name.append(name.length() == 0 ? word.charAt(0) : Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
      }
      signatures.put(name.toString(), row.split(":"));
    }
    return signatures;
  }

  private static List<Function> findFunctions(String[] classes, Set<String> remarks) throws ClassNotFoundException {
    Map<String, String[]> signatures = signatures();
    Map<String, Function> functions = new TreeMap<>();
    Map<String, String> leftOut = new HashMap<>();
    Map<String, String> elsewhere = new HashMap<>();
    for (String owner : classes) {
      Map<String, String> unused = new HashMap<>();
      int before = functions.size();
      for (Method method : Class.forName(owner, false, Runner.class.getClassLoader()).getDeclaredMethods()) {
        String name = method.getName();
        Function function = signatures.containsKey(name) ? new Function(method, signatures.get(name)) : null;
        if (function == null) {
          unused.put(name, "unused\t" + name + "\tcamel");
        } else if (!Modifier.isPublic(method.getModifiers()) || !Modifier.isStatic(method.getModifiers())) {
          leftOut.putIfAbsent(name, "note\t" + name + " is left out: to test it, make it public and static");
        } else if (function.fits()) {
          functions.put(owner + " " + method, function);
        } else {
          leftOut.put(name, "note\t" + name + " is left out: it does not take " + function.expected());
        }
      }
      // An engine's own classes are full of names that are near an operation's.
      (functions.size() > before ? leftOut : elsewhere).putAll(unused);
    }
    if (functions.isEmpty()) {
      leftOut.putAll(elsewhere);
    }
    for (Function function : functions.values()) {
      leftOut.remove(function.method.getName());
    }
    remarks.addAll(leftOut.values());
    return new ArrayList<>(functions.values());
  }

  private static void send(OutputStream answers, String line) throws IOException {
    answers.write(line.getBytes(StandardCharsets.UTF_8));
    answers.write('\n');
  }

  /** Greets, and then answers until the input ends. */
  public static void main(String[] classes) throws IOException, ClassNotFoundException {
    // The kernel may print as it likes.
    OutputStream answers = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 65536);
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    Set<String> remarks = new TreeSet<>();
    List<Function> functions = findFunctions(classes, remarks);
    send(answers, "seamfuzz 1");
    for (String remark : remarks) {
      send(answers, remark);
    }
    for (Function function : functions) {
      send(answers, function.describe());
    }
    send(answers, "ready");
    Requests requests = new Requests();
    while (true) {
      answers.flush();
      requests.readWhole();
      Function function = functions.get(requests.readWhole());
      for (int left = requests.readWhole(); left > 0; --left) {
        requests.readCall();
        send(answers, function.answerOrError(requests));
      }
    }
  }
}
