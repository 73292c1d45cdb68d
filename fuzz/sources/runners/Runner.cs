// Answers seamfuzz's calls with the public static methods of this program that are named after
// operations, such as Orient or PointInPolygon. Each class that has one is a kernel. Compile this
// file together with them.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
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

        static readonly Dictionary<Type, string> Types = new Dictionary<Type, string> {
            { typeof(float), "f32" }, { typeof(double), "f64" }, { typeof(int), "i32" }, { typeof(long), "i64" },
        };

        // The T of the Point<T> or Point3<T>, or of the array of them, that the method takes first.
        static Type CoordinateOf(MethodInfo method)
        {
            Type first = method.GetParameters().Select(p => p.ParameterType).FirstOrDefault();
            while (first != null && first.IsArray) first = first.GetElementType();
            Type wanted = Signatures[method.Name][1] == "3" ? typeof(Point3<>) : typeof(Point<>);
            bool isPoint = first != null && first.IsGenericType && first.GetGenericTypeDefinition() == wanted;
            return isPoint ? first.GetGenericArguments()[0] : null;
        }

        static string Describe(MethodInfo method)
        {
            var fields = new List<string> {
                "function", method.DeclaringType.Name, Signatures[method.Name][0], Types[CoordinateOf(method)],
            };
            Type result = Nullable.GetUnderlyingType(method.ReturnType) ?? method.ReturnType;
            if (Types.ContainsKey(result)) fields.Add("returns=" + Types[result]);
            if (result == typeof(bool) || result.IsEnum) fields.Add(result.IsEnum ? "returns=answer" : "returns=bool");
            foreach (MemberInfo owner in new MemberInfo[] { method.DeclaringType, method })
                fields.AddRange(owner.GetCustomAttributes<DeclareAttribute>().SelectMany(a => a.Properties));
            return string.Join("\t", fields);
        }

        static string Number(object value) => BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)).ToString("x16");

        static object[] Arguments<P>(string takes, int count, Func<int, P> point)
        {
            var arguments = new object[takes.Length];
            for (int i = 0; i < takes.Length; ++i)
            {
                Func<int, int, P[]> run = (first, size) => Enumerable.Range(first, size).Select(point).ToArray();
                if (takes[i] == 't') arguments[i] = Enumerable.Range(0, (count - i) / 3).Select(k => run(i + 3 * k, 3)).ToArray();
                else arguments[i] = takes[i] == '*' ? run(i, count - i) : (object)point(i);
            }
            return arguments;
        }

        // A part has points, indices of points, or triangles. A plain list of indices has three for each part.
        static string Parts<T>(object result, string[] words, int dimension)
        {
            Func<object, List<object>> items = list => ((IEnumerable)list).Cast<object>().ToList();
            Func<object, string> written = null;
            written = item => {
                if (item is int) return string.Join(" ", words, (int)item * dimension, dimension);
                if (item is Point<T>) return Number(((Point<T>)item).X) + " " + Number(((Point<T>)item).Y);
                if (!(item is Point3<T>)) return string.Join(" ", items(item).Select(written));
                return Number(((Point3<T>)item).X) + " " + Number(((Point3<T>)item).Y) + " " + Number(((Point3<T>)item).Z);
            };
            List<object> all = items(result);
            List<List<object>> parts = all.FirstOrDefault() is int
                ? Enumerable.Range(0, (all.Count + 2) / 3).Select(i => all.GetRange(3 * i, 3)).ToList() : all.ConvertAll(part => items(part));
            bool areSurfaces = parts.Any(part => part.FirstOrDefault() is IEnumerable);
            return (areSurfaces ? "surfaces" : "parts") + string.Concat(parts.Select(part => " " + written(part) + " |"));
        }

        static string Answer<T>(MethodInfo method, string line)
        {
            T[] numbers = Array.ConvertAll(line.Split(' '), word => (T)Convert.ChangeType(
                BitConverter.Int64BitsToDouble(long.Parse(word, NumberStyles.HexNumber)), typeof(T)));
            string[] signature = Signatures[method.Name];
            object[] arguments = signature[1] == "3"
                ? Arguments(signature[3], numbers.Length / 3, i => new Point3<T>(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
                : Arguments(signature[3], numbers.Length / 2, i => new Point<T>(numbers[2 * i], numbers[2 * i + 1]));
            try
            {
                object result = method.Invoke(null, arguments);
                if (result == null) return "none";
                if (signature[2] == "faces" || signature[2] == "pieces") return Parts<T>(result, line.Split(' '), int.Parse(signature[1]));
                if (result is bool || result is Enum) return result.ToString().ToLowerInvariant();
                if (result is Point3<T>)
                {
                    var hit = (Point3<T>)result;
                    return "points " + Number(hit.X) + " " + Number(hit.Y) + " " + Number(hit.Z);
                }
                var corners = result as IEnumerable<Point<T>>;
                if (corners == null) return Number(result);
                return "points" + string.Concat(corners.Select(p => " " + Number(p.X) + " " + Number(p.Y)));
            }
            catch (Exception error)
            {
                Exception cause = error is TargetInvocationException ? error.InnerException : error;
                return ("error " + cause.GetType().Name + ": " + cause.Message).Replace('\n', ' ').Replace('\r', ' ');
            }
        }

        public static void Main()
        {
            // The kernel may print as it likes.
            var requests = new StreamReader(Console.OpenStandardInput());
            var answers = new StreamWriter(Console.OpenStandardOutput()) { NewLine = "\n" };
            Console.SetOut(Console.Error);

            MethodInfo[] all = typeof(Runner).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
            MethodInfo[] methods = all
                .Where(method => Signatures.ContainsKey(method.Name) && CoordinateOf(method) != null)
                .OrderBy(method => method.MetadataToken).ToArray();
            answers.WriteLine("seamfuzz 1");
            // A file may be older than an operation, and use its name for something else.
            MethodInfo[] unfit = methods.Where(method => !FirstSignatures.Contains(string.Join(":", Signatures[method.Name]))
                && method.GetParameters().Length != Signatures[method.Name][3].Length).ToArray();
            methods = methods.Except(unfit).ToArray();
            const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            IEnumerable<string> others = typeof(Runner).Assembly.GetTypes().Where(type => type.Namespace != "Seamfuzz")
                .SelectMany(type => type.GetMethods(Any)).Where(method => !method.IsSpecialName && method.Name[0] != '<')
                .Select(method => method.Name).Except(methods.Concat(unfit).Select(method => method.Name));
            foreach (string name in others)
                answers.WriteLine(Signatures.ContainsKey(name)
                    ? $"note\t{name} is left out: to test it, make it public and static, with Seamfuzz's points as arguments"
                    : $"unused\t{name}\tpascal");
            foreach (MethodInfo method in unfit)
                answers.WriteLine($"note\t{method.Name} is left out: it does not take {Signatures[method.Name][3].Length} points");
            foreach (MethodInfo method in methods) answers.WriteLine(Describe(method));
            answers.WriteLine("ready");
            answers.Flush();

            MethodInfo generic = typeof(Runner).GetMethod("Answer", BindingFlags.NonPublic | BindingFlags.Static);
            var answerers = Array.ConvertAll(methods, method => (Func<MethodInfo, string, string>)generic
                .MakeGenericMethod(CoordinateOf(method)).CreateDelegate(typeof(Func<MethodInfo, string, string>)));
            for (string request; (request = requests.ReadLine()) != null; answers.Flush())
            {
                string[] words = request.Split(' ');
                int index = int.Parse(words[1]);
                for (int left = int.Parse(words[2]); left > 0; --left)
                    answers.WriteLine(answerers[index](methods[index], requests.ReadLine()));
            }
        }
    }
}
