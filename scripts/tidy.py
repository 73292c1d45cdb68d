#!/usr/bin/env python3
"""Runs clang-tidy on everything that a build compiles. Usage: tidy.py BUILD [PATTERN]

Files that the build compiles as one are checked as one, which is several times as quick. They are
pasted together rather than included, because some checks look at the main file alone.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"


def parts_of(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]


def check(entry: dict[str, str]) -> str:
    """What is wrong with one translation unit, or nothing."""
    file = Path(entry["file"])
    lines = [(part, number, text) for part in parts_of(file)
             for number, text in enumerate(part.read_text().splitlines(keepends=True), 1)]
    if file.parent.name == "Unity":
        file = file.with_suffix(".pasted.cpp")
        file.write_text("".join(text for _, _, text in lines))
    words = shlex.split(entry["command"])
    flags = [*words[1:words.index("-o")], "-iquote", str(lines[0][0].parent)]
    done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={CONFIG}", file, "--", *flags],
                          cwd=entry["directory"], capture_output=True, text=True)
    if done.returncode == 0:
        return ""
    return re.sub(re.escape(str(file)) + r":(\d+)",
                  lambda place: "{}:{}".format(*lines[int(place[1]) - 1]),
                  done.stdout + done.stderr)


def main() -> None:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    pattern = sys.argv[2] if len(sys.argv) > 2 else ""
    entries = [entry for entry in entries if re.search(pattern, entry["file"])
               and not entry["file"].endswith("_embedded.cpp")]
    # The largest first, so that no core is left with one of them at the end.
    entries.sort(key=lambda entry: -sum(p.stat().st_size for p in parts_of(Path(entry["file"]))))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = "".join(pool.map(check, entries))
    sys.exit(complaints or 0)


if __name__ == "__main__":
    main()
