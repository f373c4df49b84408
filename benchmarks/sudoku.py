"""Sudoku: the time to make each grade, beside qqwing at its matching one."""

import shutil

from harness import Bench
from report import figure, heading, note, speedup, table

QQWING_GRADES = {"easy": "simple", "medium": "easy", "hard": "intermediate", "expert": "expert"}
SPEED_TARGETS = {"easy": 5, "medium": 5, "hard": 5, "expert": 20}


def report(bench: Bench) -> None:
    heading("Sudoku")
    count, their_count = bench.pick(200, 2), bench.pick(40, 1)
    note(f"9×9 with rotational symmetry, {count} of each grade and {their_count} of qqwing's, which takes no seed.")
    qqwing = shutil.which("qqwing")
    if qqwing is None:
        note("qqwing is not on the PATH, so it is not measured. On Debian or Ubuntu: `sudo apt install qqwing`.")
    rows = []
    for grade, their_grade in QQWING_GRADES.items():
        _, run = bench.generate("sudoku", "--difficulty", grade, count=count)
        ours = run.ms / count
        comparison = ["not measured", ""]
        if qqwing:
            flags = ("--difficulty", their_grade, "--symmetry", "rotate180", "--one-line")
            theirs = bench.measure(qqwing, "--generate", their_count, *flags).ms / their_count
            comparison = [figure(theirs), speedup(ours, theirs, SPEED_TARGETS[grade])]
        rows.append([grade, figure(ours), their_grade, *comparison])
    table(["Grade", "ms a puzzle", "qqwing's grade", "qqwing ms", "Speed-up"], rows)
