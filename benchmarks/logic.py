"""Logic puzzles: the time to make each grade, beside Simon Tatham's generators and queens-generator."""

import os
import shutil
from collections.abc import Sequence
from typing import NamedTuple

import peers
from harness import Bench
from report import figure, heading, note, speedup, table, verdict

GRADES = ("easy", "medium", "hard")
TATHAM_TARGET = 2
QUEENS_TARGET = 10


class Match(NamedTuple):
    """A puzzle of ours, how many to time, and the peer's parameters for each grade that it is compared at."""

    name: str
    command: str
    puzzles: int
    grades: Sequence[tuple[str, str]]


def solo_grades(grid: str) -> list[tuple[str, str]]:
    return [("easy", f"{grid}dt"), ("medium", f"{grid}db"), ("hard", f"{grid}di")]


def keen_grades(side: int) -> list[tuple[str, str]]:
    return [("easy", f"{side}de"), ("easy", f"{side}dn"), ("medium", f"{side}dh"), ("hard", f"{side}dx")]


SOLO = (
    Match("Diagonal", "sudoku --variant diagonal", 200, solo_grades("3x3x")),
    Match("Jigsaw", "sudoku --variant jigsaw", 50, solo_grades("9j")),
    Match("16×16", "sudoku --size 16", 20, solo_grades("4x4")),
    Match("Killer", "sudoku --variant killer", 30, [("medium", "3x3kadt"), ("hard", "3x3kada")]),
)
SOLO_NOTE = (
    "Grades are matched by technique. Easy and Solo's Trivial (`dt`) take a digit's only place in a box. Medium and "
    "Basic (`db`) add the other singles. Hard has the steps of both Intermediate (`di`, locked candidates) and "
    "Advanced (subsets), and is set beside the lower. Both programs' givens have rotational symmetry. The killers "
    "match only loosely, since Solo does not grade its cage steps. Its lowest (`3x3kadt`) has no givens and uses the "
    "rule of 45, as medium does, and Advanced (`3x3kada`) adds subsets, as hard does. It has none like easy."
)
KEEN = (
    Match("6×6", "calcudoku --size 6", 200, keen_grades(6)),
    Match("9×9", "calcudoku --size 9", 20, keen_grades(9)),
)
KEEN_NOTE = (
    "Easy has the steps of both Keen's Easy (`de`, the digits that can make a cage) and Normal (`dn`, which cell can "
    "take which), so it stands beside each. Medium and Keen's Hard (`dh`) add a digit that a cage must hold in one "
    "line. Hard and Extreme (`dx`) add subsets and fish. The match is not exact: medium already has naked subsets, "
    "only Keen has forcing chains, and only PuzzleForge has the totals of lines."
)
# Each with its command, how many to time, and the most ms that one may take.
BUDGETS = (
    ("Kakuro 12×12", "kakuro --size 12", 20, 50),
    ("Killer sudoku", "sudoku --variant killer", 20, 200),
    ("Star Battle 10×10, two stars", "starbattle --size 10 --stars 2", 10, 200),
)


def ms_each(bench: Bench, command: str, grade: str, count: int) -> float:
    _, run = bench.generate(*command.split(), "--difficulty", grade, count=count)
    return run.ms / count


def beside_tatham(bench: Bench, peer: str, matches: Sequence[Match]) -> None:
    name = f"sgt-{peer.lower()}"
    # Debian puts them in /usr/games, which is not on root's PATH.
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        note(f"{name} is not on the PATH, so it is not measured. On Debian or Ubuntu: `sudo apt install sgt-puzzles`.")
    # Loading GTK takes as long as making dozens of puzzles. A quick run makes too few to take it off.
    start_up = bench.measure(program, "--version").ms if program and not bench.is_quick else 0
    rows = []
    for match in matches:
        count = bench.pick(match.puzzles, 1)
        ours = {grade: ms_each(bench, match.command, grade, count) for grade in dict(match.grades)}
        for grade, parameters in match.grades:
            comparison = ["not measured", ""]
            if program:
                theirs = (bench.measure(program, "--generate", count, f"{parameters}#1").ms - start_up) / count
                comparison = [figure(theirs), speedup(ours[grade], theirs, TATHAM_TARGET)]
            rows.append([match.name, grade, count, figure(ours[grade]), f"`{parameters}`", *comparison])
    table(["Puzzle", "Grade", "Puzzles", "ms a puzzle", f"{peer}'s grade", f"{peer} ms", "Speed-up"], rows)


def beside_queens(bench: Bench) -> None:
    count, their_count = bench.pick(100, 1), bench.pick(10, 1)
    note(f"6×6 with one star: {count} of each grade, and {their_count} of queens-generator's, which has no grades.")
    try:
        theirs = sum(peers.queens_generator(6, seed) for seed in range(their_count)) * 1000 / their_count
    except ModuleNotFoundError:
        theirs = None
        note("queens-generator is not installed, so it is not measured. `benchmarks/run` installs it.")
    rows = []
    for grade in GRADES:
        ours = ms_each(bench, "starbattle --size 6", grade, count)
        comparison = ["not measured", ""] if theirs is None else [figure(theirs), speedup(ours, theirs, QUEENS_TARGET)]
        rows.append([grade, figure(ours), *comparison])
    table(["Grade", "ms a puzzle", "queens-generator ms", "Speed-up"], rows)


def budgets(bench: Bench) -> None:
    rows = []
    for name, command, puzzles, most in BUDGETS:
        count = bench.pick(puzzles, 1)
        times = [ms_each(bench, command, grade, count) for grade in GRADES]
        rows.append([name, count, *map(figure, times), verdict(f"Under {most} ms", max(times) < most)])
    table(["Puzzle", "Puzzles a grade", "Easy ms", "Medium ms", "Hard ms", "Target"], rows)


def nonograms(bench: Bench) -> None:
    count = bench.pick(20, 1)
    note(f"{count} built-in pictures from easy to hard, with the time for those that are tried and have another grade.")
    times = {side: ms_each(bench, f"nonogram --size {side}", ",".join(GRADES[:count]), count) for side in (15, 30)}
    table(["Nonogram", "ms a puzzle"], [[f"{side}×{side}", figure(ms)] for side, ms in times.items()])


def report(bench: Bench) -> None:
    heading("Logic puzzles")
    note(
        "Each time is a mean. Solo and Keen make as many puzzles, and their start-up is not counted. "
        "PuzzleForge's times include its verifier's separate proof that there is one solution."
    )
    heading("Sudoku variants", level=3)
    note(SOLO_NOTE)
    beside_tatham(bench, "Solo", SOLO)
    heading("Calcudoku", level=3)
    note(KEEN_NOTE)
    beside_tatham(bench, "Keen", KEEN)
    heading("Star Battle", level=3)
    beside_queens(bench)
    heading("The slowest kinds", level=3)
    budgets(bench)
    heading("Nonograms", level=3)
    nonograms(bench)
