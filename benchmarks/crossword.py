"""Crosswords: words placed and crossings at each effort beside genxword, and the variety and shape of a book's."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import likeness
import peers
from harness import Bench, Puzzle
from lists import crossword_lists, csv_lines
from peers import Entry
from report import figure, heading, note, speedup, table, verdict

# Seeds for each list. The slow efforts get few, to keep the whole run to minutes.
SEEDS = {"fast": 10, "normal": 8, "best": 3}
PEER_SEEDS = 2
BOOK = 12

Crossing = frozenset[tuple[str, int]]
"""The two words that meet, each with the offset of the shared letter: the same wherever the layout is moved."""


@dataclass(frozen=True)
class Case:
    """A length of list and its grid, with the words placed and crossings to reach at normal and best effort."""

    words: int
    side: int
    normal: tuple[float, float]
    best: tuple[float, float]
    speed_target: int | None = None

    def __str__(self) -> str:
        return f"{self.words} in {self.side}×{self.side}"


CASES = (
    Case(12, 13, normal=(12, 12.1), best=(12, 12.7)),
    Case(20, 15, normal=(20, 22.9), best=(20, 24.0)),
    Case(30, 19, normal=(30, 37.2), best=(30, 38.7)),
    Case(50, 23, normal=(49.7, 63.9), best=(50, 67.3), speed_target=12),
)


@dataclass(frozen=True)
class Score:
    """Means for one puzzle."""

    placed: float
    crossings: float
    ms: float

    def __str__(self) -> str:
        return f"{self.placed:.2f} / {self.crossings:.2f}"

    def against(self, target: tuple[float, float]) -> str:
        placed, crossed = target
        return verdict(f"{placed} / {crossed}", self.placed >= placed and self.crossings >= crossed)


def entries(puzzle: Puzzle) -> list[Entry]:
    return [(entry["word"], entry["row"], entry["col"], entry["dir"] == "down") for entry in puzzle["entries"]]


def crossings(layout: list[Entry]) -> set[Crossing]:
    letters = defaultdict(list)
    for word, row, col, is_down in layout:
        for offset in range(len(word)):
            letters[(row + offset, col) if is_down else (row, col + offset)].append((word, offset))
    return {frozenset(sharing) for sharing in letters.values() if len(sharing) > 1}


def score(results: list[tuple[list[Entry], float]]) -> Score:
    """Average layouts, each given with its CPU seconds."""
    return Score(
        placed=fmean(len(layout) for layout, _ in results),
        crossings=fmean(len(crossings(layout)) for layout, _ in results),
        ms=1000 * fmean(seconds for _, seconds in results),
    )


def command(bench: Bench, case: Case, clues: dict[str, str]) -> list[object]:
    return ["crossword", "--clues-file", bench.write("clues.csv", csv_lines(clues)), "--size", case.side]


def cases(bench: Bench) -> tuple[Case, ...]:
    return bench.pick(CASES, CASES[:2])


@cache
def ours(bench: Bench, case: Case, effort: str) -> Score:
    results = []
    for clues in crossword_lists(bench, case.words):
        for seed in range(bench.pick(SEEDS[effort], 1)):
            # One puzzle a run, since the later puzzles of a book must also differ from the earlier ones.
            (puzzle,), run = bench.generate(*command(bench, case, clues), "--effort", effort, count=1, seed=seed)
            results.append((entries(puzzle), run.cpu))
    return score(results)


@cache
def theirs(bench: Bench, case: Case) -> Score:
    seeds = range(bench.pick(PEER_SEEDS, 1))
    lists = crossword_lists(bench, case.words)
    return score([peers.genxword(clues, case.side, seed) for clues in lists for seed in seeds])


def default_row(bench: Bench, case: Case) -> list[object]:
    normal, peer = ours(bench, case, "normal"), theirs(bench, case)
    ratio = speedup(normal.ms, peer.ms, case.speed_target)
    return [case, normal, normal.against(case.normal), figure(normal.ms), peer, figure(peer.ms), ratio]


def effort_row(bench: Bench, case: Case) -> list[object]:
    fast, best = ours(bench, case, "fast"), ours(bench, case, "best")
    return [case, fast, figure(fast.ms), best, best.against(case.best), figure(best.ms)]


def book_row(bench: Bench, case: Case) -> list[object]:
    count = bench.pick(BOOK, 2)
    results, alike, grids = [], [], []
    for clues in crossword_lists(bench, case.words):
        puzzles, run = bench.generate(*command(bench, case, clues), count=count)
        results += [(entries(puzzle), run.cpu / count) for puzzle in puzzles]
        alike += likeness.pairwise([crossings(entries(puzzle)) for puzzle in puzzles])
        grids += [puzzle["grid"] for puzzle in puzzles]
    book = score(results)
    # A saved grid is trimmed to its letters, so it is the bounding box.
    fill = fmean(fmean(cell is not None for row in grid for cell in row) for grid in grids)
    shapes = [len(grid[0]) / len(grid) for grid in grids]
    return [
        case,
        book,
        figure(book.ms),
        f"{fmean(alike):.0%} / {max(alike):.0%}",
        f"{fill:.0%}",
        f"{fmean(shapes):.2f} ({min(shapes):.2f} to {max(shapes):.2f})",
    ]


def report(bench: Bench) -> None:
    heading("Crossword")
    note("Mean words placed / crossings. genxword stops when every word is placed, or after its default second.")
    table(
        ["Words", "Normal effort", "Target", "ms", "genxword", "genxword ms", "Speed-up"],
        [default_row(bench, case) for case in cases(bench)],
    )
    table(["Words", "Fast", "Fast ms", "Best", "Target", "Best ms"], [effort_row(bench, case) for case in cases(bench)])
    note(
        f"A book of {bench.pick(BOOK, 2)} from each list. Likeness is the share of crossings (the same letters of the "
        "same two words) that two of its puzzles have in common. Fill is the share of the bounding box with letters."
    )
    table(
        ["Words", "Placed / crossings", "ms a puzzle", "Likeness, mean / greatest", "Fill", "Width ÷ height"],
        [book_row(bench, case) for case in cases(bench)],
    )
