"""Writes the functions of `epsilon --remedy exact` into an adapter, and prints that file's name.

Usage: exact_signs.py SEAMFUZZ cpp|csharp|js|python [FORMULA ...]
"""

import re
import subprocess
import sys

# It has the sign of the cross product, and every operation that a polynomial may have.
ODD = ("t = fma(bx - ax, cy - ay, -((by - ay) * (cx - ax)));"
       "(0.1 * t * abs(t) + t) / sqrt(1 + ax * ax)")
OPERATIONS = {"incircle": "incircle", "orient3d": "orient3d", "plane": "orient3d",
              "insphere": "insphere"}
DEFINITION = r"(?:inline int|class|function|def) (\w+ign)\b[^(]*\((.*)\)"
program, language, *chosen = sys.argv[1:]
text = "#include <seamfuzz/adapter.hpp>\n" if language == "cpp" else ""
for name in chosen:
    command = [program, "epsilon", "--type", "f64", "--remedy", "exact", "--lang", language,
               "--formula", ODD if name == "odd" else name]
    code = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    function, parameters = re.search(DEFINITION, code).groups()
    inputs = re.findall(r"\b([a-e])([xyz])\b", parameters)
    points = sorted({point for point, _ in inputs})
    axis_of = str.upper if language == "csharp" else str
    call = "(" + ", ".join(f"{point}.{axis_of(axis)}" for point, axis in inputs) + ")"
    op = OPERATIONS.get(name, "orient")
    kind = "Seamfuzz.Point3<double>" if ("a", "z") in inputs else "Seamfuzz.Point<double>"
    text += code + {
        "cpp": f'SEAMFUZZ_KERNEL(k, "{name}", double) {{ k.{op}([](auto {", auto ".join(points)}) '
               f"{{ return {function}{call}; }}); }}\n",
        "csharp": f"public static class K{name} {{ public static int {op.capitalize()}"
                  f"({', '.join(f'{kind} {point}' for point in points)})"
                  f" => {function}.Of{call}; }}\n",
        "js": f"export const {op} = ({', '.join(points)}) => {function}{call};\n",
        "python": f"def {op}({', '.join(points)}): return {function}{call}\n"}[language]
file = "exact." + {"csharp": "cs", "js": "mjs", "python": "py"}.get(language, language)
with open(file, "w") as out:
    out.write(text)
print(file)
