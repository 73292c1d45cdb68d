// Answers seamfuzz's calls with the public static methods of this program that are named after
// operations: Orient, Segments, Intercept, PointInTriangle, PointInPolygon, Area and Hull. Each
// class that has one is a kernel. Compile this file together with them.
using System;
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
        static readonly Dictionary<string, string> Operations = new Dictionary<string, string> {
            { "Orient", "orient" }, { "Segments", "segments" }, { "Intercept", "intercept" },
            { "PointInTriangle", "point-in-triangle" }, { "PointInPolygon", "point-in-polygon" },
            { "Area", "area" }, { "Hull", "hull" },
        };

        static readonly Dictionary<Type, string> Types = new Dictionary<Type, string> {
            { typeof(float), "f32" }, { typeof(double), "f64" }, { typeof(int), "i32" }, { typeof(long), "i64" },
        };

        // The T of the Point<T>, or of the array of them, that the method takes first.
        static Type CoordinateOf(MethodInfo method)
        {
            Type first = method.GetParameters().Select(p => p.ParameterType).FirstOrDefault();
            if (first != null && first.IsArray) first = first.GetElementType();
            bool isPoint = first != null && first.IsGenericType && first.GetGenericTypeDefinition() == typeof(Point<>);
            return isPoint ? first.GetGenericArguments()[0] : null;
        }

        static string Describe(MethodInfo method)
        {
            var fields = new List<string> {
                "function", method.DeclaringType.Name, Operations[method.Name], Types[CoordinateOf(method)],
            };
            Type result = Nullable.GetUnderlyingType(method.ReturnType) ?? method.ReturnType;
            if (Types.ContainsKey(result)) fields.Add("returns=" + Types[result]);
            if (result == typeof(bool) || result.IsEnum) fields.Add(result.IsEnum ? "returns=answer" : "returns=bool");
            foreach (MemberInfo owner in new MemberInfo[] { method.DeclaringType, method })
                fields.AddRange(owner.GetCustomAttributes<DeclareAttribute>().SelectMany(a => a.Properties));
            return string.Join("\t", fields);
        }

        static string Number(object value) => BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)).ToString("x16");

        static string Answer<T>(MethodInfo method, string line)
        {
            T[] numbers = Array.ConvertAll(line.Split(' '), word => (T)Convert.ChangeType(
                BitConverter.Int64BitsToDouble(long.Parse(word, NumberStyles.HexNumber)), typeof(T)));
            var points = new Point<T>[numbers.Length / 2];
            for (int i = 0; i < points.Length; ++i) points[i] = new Point<T>(numbers[2 * i], numbers[2 * i + 1]);

            object[] arguments = points.Cast<object>().ToArray();
            if (method.Name == "Area" || method.Name == "Hull") arguments = new object[] { points };
            if (method.Name == "PointInPolygon") arguments = new object[] { points[0], points.Skip(1).ToArray() };
            try
            {
                object result = method.Invoke(null, arguments);
                if (result == null) return "none";
                if (result is bool || result is Enum) return result.ToString().ToLowerInvariant();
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

            MethodInfo[] methods = typeof(Runner).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(method => Operations.ContainsKey(method.Name) && CoordinateOf(method) != null)
                .OrderBy(method => method.MetadataToken).ToArray();
            answers.WriteLine("seamfuzz 1");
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
