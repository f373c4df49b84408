"""`launch.py REPORT COMMAND...` runs a command and writes its CPU seconds, wall seconds and peak bytes to REPORT.

A child's peak memory starts from its parent's, so the benchmark, which grows large, cannot be the parent.
This bare interpreter can: it puts a floor of only a few MiB under the figure.
"""

import os
import sys
import time


def main(report: str, command: list[str]) -> int:
    started = time.perf_counter()
    child = os.fork()
    if child == 0:
        os.execv(command[0], command)
    _, status, usage = os.wait4(child, 0)
    wall = time.perf_counter() - started
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    with open(report, "w") as file:
        print(usage.ru_utime + usage.ru_stime, wall, peak, file=file)
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
