#!/usr/bin/env python3
"""Follows the memory of a ten-minute campaign on a ray caster, beside the plain harness's.

Usage: memory.py BUILD
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

MINUTES = 10
SPAN = 2  # minutes to a column


def megabytes(pid: int) -> float:
    """Of a process and all under it. A page that several share is counted once."""
    try:
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:  # it has just ended
        return 0
    own = sum(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
    return own / 1024 + sum(megabytes(int(child)) for child in children)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    faults = build / "bench" / "faults"
    commands = {
        "seamfuzz": [str(build / "seamfuzz"), "run", str(faults / "planted_faults.so"), "--only",
                     "polygon-slanted-ray", "--jobs=1", f"--time={MINUTES}m", "--fail-on=none"],
        "plain": [str(faults / "plain_fuzzer"), "--kernel=polygon-slanted-ray", "--keep-going",
                  f"-max_total_time={60 * MINUTES}", "-len_control=0", "-use_value_profile=1"],
    }
    peaks = {name: [0.0] * (MINUTES // SPAN) for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        processes = {name: subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL,
                                            stderr=subprocess.DEVNULL)
                     for name, command in commands.items()}
        start = time.monotonic()
        while (minutes := (time.monotonic() - start) / 60) < MINUTES:
            for name, process in processes.items():
                column = int(minutes // SPAN)
                peaks[name][column] = max(peaks[name][column], megabytes(process.pid))
            time.sleep(0.5)
        if any([process.wait() for process in processes.values()]):
            sys.exit("a run failed")
    print("| Peak MB, by minute |", *(f"{m} |" for m in range(SPAN, MINUTES + 1, SPAN)))
    print("|---|" + "--:|" * (MINUTES // SPAN))
    for name, row in peaks.items():
        print(f"| {name} |", *(f"{peak:.0f} |" for peak in row))


if __name__ == "__main__":
    main()
