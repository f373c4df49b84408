"""Whether easy < medium < hard for each kind, worked out from the saved puzzles."""

from collections.abc import Callable
from itertools import pairwise
from statistics import fmean

from harness import Bench, Puzzle
from report import figure, heading, note, table, verdict

LEVELS = ("easy", "medium", "hard")
Measures = dict[str, Callable[[Puzzle], float]]


def wrong_turns(maze: Puzzle) -> int:
    path = set(maze["solution"])
    return sum((a in path) != (b in path) for a, b in maze["passages"])


def percent_diagonal_or_backward(puzzle: Puzzle) -> float:
    return 100 * fmean((word["dr"], word["dc"]) not in ((0, 1), (1, 0)) for word in puzzle["placements"])


MAZE: Measures = {"Cells in the solution": lambda maze: len(maze["solution"]), "Wrong turns off it": wrong_turns}
WORD_SEARCH: Measures = {"% of words diagonal or backward": percent_diagonal_or_backward}
CROSSWORD: Measures = {
    "Letters a word": lambda puzzle: fmean(len(entry["word"]) for entry in puzzle["entries"]),
    "The grid's longer side": lambda puzzle: max(len(puzzle["grid"]), len(puzzle["grid"][0])),
}


def ordering_rows(bench: Bench, name: str, command: list[str], count: int, measures: Measures) -> list[list[object]]:
    books = [bench.generate(*command, "--difficulty", level, count=count, all_cores=True)[0] for level in LEVELS]
    rows: list[list[object]] = []
    for label, measure in measures.items():
        means = [fmean(map(measure, book)) for book in books]
        rises = all(easier < harder for easier, harder in pairwise(means))
        rows.append([name, count, label, *map(figure, means), verdict("rising", rises)])
    return rows


def sudoku_row(bench: Bench, level: str) -> list[object]:
    count = bench.pick(100, 2)
    puzzles, _ = bench.generate("sudoku", "--difficulty", level, count=count, all_cores=True)
    lines = ["".join(str(digit) for row in puzzle["givens"] for digit in row) for puzzle in puzzles]
    agreeing = bench.run("grade", bench.write("givens.txt", lines)).stdout.splitlines().count(level)
    return [level, count, agreeing, verdict("all", agreeing == count)]


def report(bench: Bench) -> None:
    heading("Difficulty")
    note("Means at the default sizes, each puzzle from a seed of its own. Words are from the animals theme.")
    many, few = bench.pick(200, 5), bench.pick(40, 1)
    rows = []
    for shape in ("rect", "hex", "triangle", "circle"):
        rows += ordering_rows(bench, f"Maze, {shape}", ["maze", "--shape", shape], many, MAZE)
    rows += ordering_rows(bench, "Word search", ["wordsearch", "--theme", "animals"], many, WORD_SEARCH)
    rows += ordering_rows(bench, "Crossword", ["crossword", "--theme", "animals"], few, CROSSWORD)
    table(["Kind", "Puzzles a level", "Measure", "Easy", "Medium", "Hard", "Target"], rows)
    table(
        ["Sudoku made as", "Puzzles", "`grade` of the givens agrees", "Target"],
        [sudoku_row(bench, level) for level in (*LEVELS, "expert")],
    )
