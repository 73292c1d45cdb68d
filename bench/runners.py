#!/usr/bin/env python3
"""Times campaigns on each language's starter, with the C++ one as the peer.

Usage: runners.py SEAMFUZZ
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = 6


def rate(language: str, jobs: int) -> float:
    program = str(Path(sys.argv[1]).resolve())
    flags = f"--op orient --time {SECONDS}s --jobs {jobs} --seed 1 --fail-on none".split()
    with tempfile.TemporaryDirectory() as folder:
        for arguments in (["init", "--lang", language], ["run", *flags]):
            subprocess.run([program, *arguments], cwd=folder, check=True, capture_output=True)
        results = json.loads(Path(folder, "seamfuzz-out", "results.json").read_text())
    return int(results["runs"][0]["cases"]) / SECONDS


def main() -> None:
    print("| `orient` cases a second | One job | Two jobs |\n|---|--:|--:|")
    for language in ("cpp", "java", "csharp", "js", "python"):
        print(f"| {language} | {rate(language, 1):,.0f} | {rate(language, 2):,.0f} |")


if __name__ == "__main__":
    main()
