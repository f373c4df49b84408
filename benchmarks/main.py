"""Measure PuzzleForge beside other generators, and print Markdown tables with each target met or MISSED."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import books
import clean
import crossword
import difficulty
import fault_summary
import fill
import logic
import maze
import play
import reading
import scale
import scaling
import server
import sudoku
import topics
import wordsearch
from harness import ROOT, Bench, CommandFailed
from report import heading, note

SECTIONS: dict[str, Callable[[Bench], None]] = {
    "wordsearch": wordsearch.report,
    "crossword": crossword.report,
    "fill": fill.report,
    "maze": maze.report,
    "sudoku": sudoku.report,
    "logic": logic.report,
    "difficulty": difficulty.report,
    "clean": clean.report,
    "scale": scale.report,
    "reading": reading.report,
    "books": books.report,
    "server": server.report,
    "topics": topics.report,
    "play": play.report,
    "scaling": scaling.report,
    "faults": fault_summary.report,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="benchmarks/run",
        description=__doc__,
        epilog="Builds the release binary, unless PUZZLEFORGE names one. A missed target does not fail the run.",
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="tiny samples, to check that the benchmark works")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="also draw quality against effort, as .svg or .png")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"no section is called {unknown[0]}: choose from {', '.join(SECTIONS)}")
    if arguments.plot and arguments.plot.suffix not in (".svg", ".png"):
        parser.error("--plot needs a file that ends in .svg or .png")
    if (named := os.environ.get("PUZZLEFORGE")) and not Path(named).is_file():
        parser.error(f"PUZZLEFORGE names {named}, which is not a file")
    return arguments


def find_binary() -> Path:
    if named := os.environ.get("PUZZLEFORGE"):
        return Path(named).resolve()
    build = ["cargo", "build", "--release", "--package", "puzzleforge-cli", "--target-dir", "target"]
    subprocess.run(build, cwd=ROOT, check=True)
    return ROOT / "target/release/puzzleforge"


def processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    return next((line.partition(":")[2].strip() for line in lines if line.startswith("model name")), platform.machine())


def main() -> int:
    arguments = parse_arguments()
    binary = find_binary()
    heading("Benchmark", level=1)
    note(
        f"{processor()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}. "
        "Times are CPU time (user and system) on one thread unless marked. PuzzleForge's are of the whole command, "
        "with start-up and writing its output; a Python peer's are of the work alone."
    )
    if arguments.quick:
        note("**Quick run: the samples are too small for the figures or the verdicts to mean anything.**")
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(binary, Path(scratch), arguments.quick)
        for name in arguments.sections or SECTIONS:
            started = time.monotonic()
            try:
                SECTIONS[name](bench)
            except CommandFailed as failure:
                note(f"**The {name} section FAILED:** {failure}")
                status = 1
            print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
        if arguments.plot:
            # Imported here because matplotlib is slow to load.
            import plot

            plot.draw(bench, arguments.plot)
    return status


if __name__ == "__main__":
    sys.exit(main())
