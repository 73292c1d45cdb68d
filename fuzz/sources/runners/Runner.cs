// Answers seamfuzz's calls with the public static methods of this program that are named after
// operations, such as Orient or PointInPolygon. Each class that has one is a kernel. Compile this
// file together with them.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace Seamfuzz
{
    // T is float, double, int or long.
    public struct Point<T>
    {
        public T X, Y;
        public Point(T x, T y) { X = x; Y = y; }
    }

    public struct Point3<T>
    {
        public T X, Y, Z;
        public Point3(T x, T y, T z) { X = x; Y = y; Z = z; }
    }

    public enum Contact { Disjoint, Cross, Touch, Overlap }
    public enum Location { Outside, Inside, Boundary }

    // Conventions and limits of the domain, on a method or its class: [Declare("shape=convex")].
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Class)]
    public sealed class DeclareAttribute : Attribute
    {
        public readonly string[] Properties;
        public DeclareAttribute(params string[] properties) { Properties = properties; }
    }

    // Any struct or class with public x and y, or X and Y, of one of the four types.
    sealed class PointType
    {
        public static readonly Dictionary<Type, string> Numbers = new Dictionary<Type, string> {
            { typeof(float), "f32" }, { typeof(double), "f64" }, { typeof(int), "i32" }, { typeof(long), "i64" },
        };

        public Type Type, Number;
        MemberInfo[] axes;
        ConstructorInfo constructor;
        Func<double[], int, object> make;

        // Null if it is none.
        public static PointType Of(Type type, int dimension)
        {
            const BindingFlags Flags = BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase;
            MemberInfo[] axes = new[] { "x", "y", "z" }.Take(dimension)
                .Select(name => type.GetMember(name, MemberTypes.Field | MemberTypes.Property, Flags).FirstOrDefault()).ToArray();
            if (axes.Contains(null)) return null;
            Type number = (axes[0] as FieldInfo)?.FieldType ?? ((PropertyInfo)axes[0]).PropertyType;
            if (!Numbers.ContainsKey(number)) return null;
            return new PointType { Type = type, Number = number, axes = axes, constructor = type.GetConstructor(axes.Select(_ => number).ToArray()) };
        }

        // The point whose first coordinate is numbers[at].
        public Expression Made(Expression numbers, Expression at)
        {
            Expression[] values = axes.Select((_, k) => (Expression)Expression.Convert(
                Expression.ArrayIndex(numbers, Expression.Add(at, Expression.Constant(k))), Number)).ToArray();
            if (constructor != null) return Expression.New(constructor, values.Zip(constructor.GetParameters(), (value, p) => Expression.Convert(value, p.ParameterType)));
            return Expression.MemberInit(Expression.New(Type), axes.Zip(values, (axis, value) => (MemberBinding)Expression.Bind(axis, value)));
        }

        public object Make(double[] numbers, int index)
        {
            if (make == null)
            {
                ParameterExpression all = Expression.Parameter(typeof(double[])), at = Expression.Parameter(typeof(int));
                make = Expression.Lambda<Func<double[], int, object>>(Expression.Convert(Made(all, at), typeof(object)), all, at).Compile();
            }
            return make(numbers, index * axes.Length);
        }

        public IEnumerable<object> Coordinates(object point) =>
            axes.Select(axis => axis is FieldInfo ? ((FieldInfo)axis).GetValue(point) : ((PropertyInfo)axis).GetValue(point));
    }

    // The protocol's input.
    sealed class Requests
    {
        readonly Stream stream = Console.OpenStandardInput();
        readonly byte[] bytes = new byte[65536];
        int at, size;

        public double[] Numbers = new double[64];
        public int Count;
        // Of a region: the index in Numbers at which each ring starts, negated for a hole.
        public readonly List<int> Rings = new List<int>();

        // Waits until so many bytes are at hand. The end of the input ends the program.
        void Need(int count)
        {
            while (size - at < count)
            {
                Buffer.BlockCopy(bytes, at, bytes, 0, size -= at);
                at = 0;
                int read = stream.Read(bytes, size, bytes.Length - size);
                if (read == 0) Environment.Exit(0);
                size += read;
            }
        }

        // The next word, as a whole number if it is one.
        public int ReadWhole()
        {
            int value = 0;
            for (Need(1); bytes[at++] > ' '; Need(1)) value = unchecked(10 * value + bytes[at - 1] - '0');
            return value;
        }

        // Eight hexadecimal digits at once, on a little-endian machine. A letter has bit 6, and its low bits are 9 short.
        long Digits(int offset)
        {
            long word = BitConverter.ToInt64(bytes, at + offset);
            word = (word & 0x0f0f0f0f0f0f0f0f) + 9 * (word >> 6 & 0x0101010101010101);
            word = (word << 4 | word >> 8) & 0x00ff00ff00ff00ff;
            word = (word << 8 | word >> 16) & 0x0000ffff0000ffff;
            return (word << 16 | word >> 32) & 0xffffffff;
        }

        public void ReadCall()
        {
            Count = 0;
            Rings.Clear();
            do
            {
                if (size - at < 17) Need(17);
                if (bytes[at] > 'f')
                {
                    Rings.Add(bytes[at] == 'h' ? -Count : Count);
                    ReadWhole();
                    continue;
                }
                if (Count == Numbers.Length) Array.Resize(ref Numbers, 2 * Count);
                Numbers[Count++] = BitConverter.Int64BitsToDouble(Digits(0) << 32 | Digits(8));
                at += 17;
            } while (bytes[at - 1] == ' ');
        }
    }

    // One method, as one operation.
    sealed class Function
    {
        public readonly MethodInfo Method;
        public readonly PointType Point;
        public readonly bool Fits;
        readonly string operation, returns, takes;
        readonly int dimension;
        readonly bool isSign;
        readonly Type[] parameters;
        readonly Dictionary<Type, PointType> returned = new Dictionary<Type, PointType>();
        Func<double[], object, object> call;

        public Function(MethodInfo method, string[] signature)
        {
            Method = method;
            operation = signature[0];
            dimension = int.Parse(signature[1]);
            returns = signature[2];
            isSign = returns == "sign";
            takes = signature[3];
            parameters = Array.ConvertAll(method.GetParameters(), p => p.ParameterType.IsByRef ? p.ParameterType.GetElementType() : p.ParameterType);
            if (parameters.Length < takes.Length || method.ContainsGenericParameters) return;
            Point = PointType.Of(takes[0] == 'p' ? parameters[0] : Innermost(parameters[0]), dimension);
            bool hasOutput = parameters.Length == takes.Length + 1 && method.ReturnType == typeof(bool) && method.GetParameters().Last().ParameterType.IsByRef;
            Fits = Point != null && method.ReturnType != typeof(void) && (parameters.Length == takes.Length || hasOutput) && takes.Select((letter, i) => {
                int depth = Depth(parameters[i]);
                return Innermost(parameters[i]) == Point.Type && (letter == 'p' ? depth == 0 : letter == '*' ? depth == 1 : depth == 2 || (letter == 'r' && depth == 3));
            }).All(fits => fits);
        }

        public bool TakesSeamfuzzPoints => Point != null && Point.Type.Namespace == "Seamfuzz";

        // Of an array, or of what a List can stand for. Null for any other type.
        static Type ElementOf(Type type)
        {
            if (type.IsArray) return type.GetElementType();
            Type item = type.GetGenericArguments().FirstOrDefault();
            return item != null && type.IsAssignableFrom(typeof(List<>).MakeGenericType(item)) ? item : null;
        }
        static Type Innermost(Type type) => ElementOf(type) == null ? type : Innermost(ElementOf(type));
        static int Depth(Type type) => ElementOf(type) == null ? 0 : 1 + Depth(ElementOf(type));

        public string Describe()
        {
            var fields = new List<string> { "function", Method.DeclaringType.Name, operation, PointType.Numbers[Point.Number] };
            Type result = parameters.Length > takes.Length && returns == "fraction" ? parameters.Last() : Method.ReturnType;
            result = Nullable.GetUnderlyingType(result) ?? result;
            if (PointType.Numbers.ContainsKey(result)) fields.Add("returns=" + PointType.Numbers[result]);
            if (result == typeof(bool) || result.IsEnum) fields.Add(result.IsEnum ? "returns=answer" : "returns=bool");
            foreach (MemberInfo owner in new MemberInfo[] { Method.DeclaringType, Method })
                fields.AddRange(owner.GetCustomAttributes<DeclareAttribute>().SelectMany(a => a.Properties));
            return string.Join("\t", fields);
        }

        // Reflection would take longer than all the rest of a call. A hit beside an output is that output.
        Func<double[], object, object> Compile()
        {
            ParameterExpression numbers = Expression.Parameter(typeof(double[])), rest = Expression.Parameter(typeof(object));
            ParameterExpression output = Expression.Variable(parameters.Last());
            Expression result = Expression.Call(Method, parameters.Select((type, i) => i == takes.Length ? output
                : takes[i] == 'p' ? Point.Made(numbers, Expression.Constant(i * dimension)) : Expression.Convert(rest, type)));
            if (parameters.Length > takes.Length && returns == "fraction")
                result = Expression.Condition(result, Expression.Convert(output, typeof(object)), Expression.Constant(null));
            return Expression.Lambda<Func<double[], object, object>>(
                Expression.Block(new[] { output }, Expression.Convert(result, typeof(object))), numbers, rest).Compile();
        }

        // `shape` is the index of a point, or a list of shapes.
        object Build(Type type, object shape, double[] numbers)
        {
            if (shape is int) return Point.Make(numbers, (int)shape);
            var shapes = (IList)shape;
            Array items = Array.CreateInstance(ElementOf(type), shapes.Count);
            for (int i = 0; i < shapes.Count; ++i) items.SetValue(Build(ElementOf(type), shapes[i], numbers), i);
            return type.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(ElementOf(type)), new object[] { items });
        }

        static int[] Run(int first, int end) => Enumerable.Range(first, end - first).ToArray();

        object Rest(Requests request)
        {
            int first = takes.Length - 1, end = request.Count / dimension;
            if (takes[first] == 'p') return null;
            if (takes[first] == '*') return Build(parameters[first], Run(first, end), request.Numbers);
            if (takes[first] == 't')
                return Build(parameters[first], Run(0, end / 3).Select(k => Run(first + 3 * k, first + 3 * k + 3)).ToList(), request.Numbers);
            var polygons = new List<List<int[]>>();
            for (int i = 0; i < request.Rings.Count; ++i)
            {
                if (request.Rings[i] > 0) polygons.Add(new List<int[]>());
                polygons.Last().Add(Run(Math.Abs(request.Rings[i]) / 2, i + 1 < request.Rings.Count ? Math.Abs(request.Rings[i + 1]) / 2 : end));
            }
            return Build(parameters[first], Depth(parameters[first]) == 3 ? (object)polygons : polygons.SelectMany(rings => rings).ToList(), request.Numbers);
        }

        static string Number(double value) => BitConverter.DoubleToInt64Bits(value).ToString("x16");
        static readonly string[] Signs = { Number(-1), Number(0), Number(1) };
        static readonly bool NeedsMagnitudes = Environment.GetEnvironmentVariable("SEAMFUZZ_MAGNITUDES") != null;
        static string Sign(double value) => NeedsMagnitudes || double.IsNaN(value) ? Number(value) : Signs[Math.Sign(value) + 1];

        static List<object> Items(object list) => ((IEnumerable)list).Cast<object>().ToList();

        // Null if it is no point.
        PointType PointTypeOf(object item)
        {
            PointType point;
            return returned.TryGetValue(item.GetType(), out point) ? point : returned[item.GetType()] = PointType.Of(item.GetType(), dimension);
        }

        // A point, the index of a given one, or a list of those.
        string Written(object item, Requests request)
        {
            if (item is int)
            {
                if ((int)item < 0 || (int)item >= request.Count / dimension) throw new IndexOutOfRangeException(item + " is not the index of a point");
                return string.Concat(Run(0, dimension).Select(k => " " + Number(request.Numbers[(int)item * dimension + k])));
            }
            PointType point = PointTypeOf(item);
            return string.Concat(point == null ? Items(item).Select(inner => Written(inner, request))
                : point.Coordinates(item).Select(x => " " + Number(Convert.ToDouble(x))));
        }

        // A part has points, indices of points, or triangles. A plain list of indices has three for each part.
        string Parts(List<object> all, Requests request)
        {
            List<List<object>> parts = all.FirstOrDefault() is int
                ? Run(0, (all.Count + 2) / 3).Select(i => all.GetRange(3 * i, 3)).ToList() : all.ConvertAll(Items);
            bool areSurfaces = parts.Any(part => part.FirstOrDefault() is IEnumerable && PointTypeOf(part[0]) == null);
            return (areSurfaces ? "surfaces" : "parts") + string.Concat(parts.Select(part => Written(part, request) + " |"));
        }

        public string Answer(Requests request)
        {
            call = call ?? Compile();
            try
            {
                object result = call(request.Numbers, Rest(request));
                if (result == null) return "none";
                if (isSign && (result is float || result is double || result is int)) return Sign(Convert.ToDouble(result));
                if (result is bool) return (bool)result ? "true" : "false";
                if (result is Enum || result is string) return result.ToString().ToLowerInvariant();
                if (returns == "faces" || returns == "pieces") return Parts(Items(result), request);
                if (!(result is IConvertible)) return "points" + Written(result, request);
                return Number(Convert.ToDouble(result));
            }
            catch (Exception error)
            {
                return ("error " + error.GetType().Name + ": " + error.Message).Replace('\n', ' ').Replace('\r', ' ');
            }
        }
    }

    public static class Runner
    {
        // What every version has. They stand in where the environment does not reach, as through ssh.
        const string FirstSignatures =
            "orient:2:sign:ppp segments:2:word:pppp intercept:2:fraction:pppp point-in-triangle:2:word:pppp" +
            " point-in-polygon:2:word:p* area:2:measure:* hull:2:points:*";
        // Each is a name, a dimension, what it returns and its arguments, by the name of its method.
        static readonly Dictionary<string, string[]> Signatures =
            (Environment.GetEnvironmentVariable("SEAMFUZZ_SIGNATURES") ?? FirstSignatures).Split(' ')
            .Select(row => row.Split(':'))
            .ToDictionary(row => string.Concat(row[0].Split('-').Select(w => char.ToUpperInvariant(w[0]) + w.Substring(1))));

        static Function[] Greet(TextWriter answers)
        {
            const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            MethodInfo[] methods = typeof(Runner).Assembly.GetTypes().Where(type => !IsOwn(type))
                .SelectMany(type => type.GetMethods(Any)).Where(method => !method.IsSpecialName && method.Name[0] != '<')
                .OrderBy(method => method.MetadataToken).ToArray();
            Function[] named = methods.Where(method => method.IsPublic && method.IsStatic && Signatures.ContainsKey(method.Name))
                .Select(method => new Function(method, Signatures[method.Name])).ToArray();
            // A method on Seamfuzz's points is an adapter for any other of its name.
            Function[] functions = named.Where(f => f.Fits && (f.TakesSeamfuzzPoints ||
                !named.Any(other => other.Method.Name == f.Method.Name && other.Fits && other.TakesSeamfuzzPoints))).ToArray();
            answers.WriteLine("seamfuzz 1");
            // An engine's own classes are full of names that are near an operation's.
            Func<MethodInfo, bool> isWorthANote = method => Signatures.ContainsKey(method.Name) || functions.Length == 0 ||
                functions.Any(f => f.Method.DeclaringType == method.DeclaringType);
            foreach (string name in methods.Where(isWorthANote).Select(method => method.Name).Except(functions.Select(f => f.Method.Name)))
            {
                if (!Signatures.ContainsKey(name)) answers.WriteLine($"unused\t{name}\tpascal");
                else if (named.Any(f => f.Method.Name == name)) answers.WriteLine($"note\t{name} is left out: it does not take {Expected(Signatures[name])}");
                else answers.WriteLine($"note\t{name} is left out: to test it, make it public and static");
            }
            foreach (Function function in functions) answers.WriteLine(function.Describe());
            answers.WriteLine("ready");
            return functions;
        }

        static bool IsOwn(Type type) => type.DeclaringType != null ? IsOwn(type.DeclaringType)
            : new[] { typeof(Runner), typeof(Function), typeof(Requests), typeof(PointType) }.Contains(type);

        static string Expected(string[] signature)
        {
            int points = signature[3].Count(letter => letter == 'p');
            string list = signature[3].EndsWith("*") ? "an array or a list of points" : "an array or a list of arrays or lists of points";
            return (points == signature[3].Length ? $"{points} points" : points == 0 ? list : "a point and " + list) +
                $", of one type with public {(signature[1] == "3" ? "x, y and z" : "x and y")}";
        }

        public static void Main()
        {
            // The kernel may print as it likes.
            var requests = new Requests();
            var answers = new StreamWriter(Console.OpenStandardOutput(), new System.Text.UTF8Encoding(false), 65536) { NewLine = "\n" };
            Console.SetOut(Console.Error);
            for (Function[] functions = Greet(answers); ;)
            {
                answers.Flush();
                requests.ReadWhole();
                Function function = functions[requests.ReadWhole()];
                for (int left = requests.ReadWhole(); left > 0; --left)
                {
                    requests.ReadCall();
                    answers.WriteLine(function.Answer(requests));
                }
            }
        }
    }
}
