"""Mazes: the engine beside knossos, and how the command's time and memory grow."""

import json
import shutil
import subprocess

from harness import ROOT, Bench, CommandFailed
from report import figure, heading, linear, note, speedup, table

SPEED_TARGET = 5


def beside_knossos() -> None:
    if shutil.which("cargo") is None:
        note("Not measured beside knossos: that needs `cargo` on the PATH.")
        return
    # knossos is a library, so a small Rust program times both engines in one process.
    command = ["cargo", "run", "--release", "--example", "compare", "--target-dir", "target"]
    command += ["--manifest-path", "benchmarks/mazes/Cargo.toml"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise CommandFailed(f"`{' '.join(command)}` exited with {done.returncode}")
    rows = []
    for result in map(json.loads, done.stdout.splitlines()):
        side, ours, theirs = result["side"], result["ours_ms"], result["knossos_ms"]
        rows.append([f"{side:,}×{side:,}", figure(ours), figure(theirs), speedup(ours, theirs, SPEED_TARGET)])
    note("Both as libraries, with no output written.")
    table(["Maze", "ms", "knossos ms", "Speed-up"], rows)


def growth(bench: Bench) -> None:
    rows, times, memories = [], [], []
    for side in bench.pick((500, 1000, 2000), (50, 100, 200)):
        run = bench.median_run("maze", "--size", side, "--count", 1, "--seed", 1, "--out", "maze.json")
        times.append(run.cpu * 1e9 / side**2)
        memories.append(run.peak_bytes / side**2)
        rows.append([f"{side:,}×{side:,}", *map(figure, (run.ms, times[-1], run.mib, memories[-1]))])
    note("Through the command line, verified and saved as JSON.")
    table(["Maze", "ms", "ns a cell", "Peak MiB", "Bytes a cell"], rows)
    linear("Time a cell", times)
    linear("Memory a cell", memories)


def report(bench: Bench) -> None:
    heading("Maze")
    growth(bench)
    beside_knossos()
