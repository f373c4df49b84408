"""Word searches: words placed, directions, spread and variety, beside word-search-generator."""

from dataclasses import dataclass
from functools import cache
from statistics import fmean

import likeness
import peers
from harness import Bench, Puzzle
from lists import word_search_lists
from report import figure, heading, note, speedup, table, verdict

SIDE = 15
BLOCK = 5
EFFORTS = ("fast", "normal", "best")
CROWDED = 40
# Words in the list, and the mean to place.
PLACED_TARGETS = {20: 20, 30: 30, 36: 36, CROWDED: 39.7}
SPEED_TARGETS = {30: 50}
DIAGONAL_LOW, DIAGONAL_HIGH = 0.35, 0.65
# Puzzles from each list: fewer where each takes longer.
COUNTS = {10: 100, 20: 200, 30: 200, 36: 50, CROWDED: 20}
BEST_COUNT = 3


@dataclass(frozen=True)
class Sample:
    """A book from each list, and the CPU milliseconds for one puzzle."""

    books: list[list[Puzzle]]
    ms: float

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for book in self.books for puzzle in book]

    @property
    def placed(self) -> list[int]:
        return [len(puzzle["placements"]) for puzzle in self.puzzles]


@cache
def sample(bench: Bench, length: int, effort: str) -> Sample:
    count = bench.pick(BEST_COUNT, 1) if effort == "best" else bench.pick(COUNTS[length], 2)
    books, times = [], []
    for words in word_search_lists(bench, length):
        source = ("--words-file", bench.write("words.txt", words))
        puzzles, run = bench.generate("wordsearch", *source, "--size", SIDE, "--effort", effort, count=count)
        books.append(puzzles)
        times.append(run.ms / count)
    return Sample(books, fmean(times))


def cells(placement: Puzzle) -> list[tuple[int, int]]:
    row, col, dr, dc = (placement[key] for key in ("row", "col", "dr", "dc"))
    return [(row + step * dr, col + step * dc) for step in range(len(placement["word"]))]


def diagonal_share(puzzle: Puzzle) -> float:
    return fmean(placement["dr"] != 0 and placement["dc"] != 0 for placement in puzzle["placements"])


def spread(puzzle: Puzzle) -> float:
    blocks = {(row // BLOCK, col // BLOCK) for placement in puzzle["placements"] for row, col in cells(placement)}
    return len(blocks) / (SIDE // BLOCK) ** 2


def places(puzzle: Puzzle) -> set[tuple[object, ...]]:
    return {(placement["word"], *cells(placement)) for placement in puzzle["placements"]}


def placing_row(bench: Bench, length: int) -> list[object]:
    ours = sample(bench, length, "normal")
    theirs = [
        peers.word_search_generator(words, SIDE, seed)
        for words in word_search_lists(bench, length)
        for seed in range(bench.pick(5, 1))
    ]
    their_ms = 1000 * fmean(seconds for _, seconds in theirs)
    target = PLACED_TARGETS[length]
    return [
        length,
        len(ours.puzzles),
        f"{fmean(ours.placed):.2f}",
        min(ours.placed),
        verdict("all" if target == length else f"mean {target}", fmean(ours.placed) >= target),
        figure(ours.ms),
        f"{fmean(placed for placed, _ in theirs):.2f}",
        figure(their_ms),
        speedup(ours.ms, their_ms, SPEED_TARGETS.get(length)),
    ]


def solving_row(bench: Bench, length: int) -> list[object]:
    ours = sample(bench, length, "normal")
    diagonal = [diagonal_share(puzzle) for puzzle in ours.puzzles]
    spreads = [spread(puzzle) for puzzle in ours.puzzles]
    alike = [share for book in ours.books for share in likeness.pairwise([places(puzzle) for puzzle in book])]
    return [
        length,
        f"{fmean(diagonal):.0%}",
        verdict(f"{DIAGONAL_LOW:.0%} to {DIAGONAL_HIGH:.0%}", DIAGONAL_LOW <= fmean(diagonal) <= DIAGONAL_HIGH),
        f"{fmean(DIAGONAL_LOW <= share <= DIAGONAL_HIGH for share in diagonal):.1%}",
        f"{fmean(spreads):.0%} / {min(spreads):.0%}",
        f"{fmean(alike):.1%} / {max(alike):.0%}",
    ]


def effort_row(bench: Bench, effort: str) -> list[object]:
    ours = sample(bench, CROWDED, effort)
    return [effort, len(ours.puzzles), f"{fmean(ours.placed):.2f}", min(ours.placed), figure(ours.ms)]


def report(bench: Bench) -> None:
    heading("Word search")
    note(f"The first words of each list in {SIDE}×{SIDE}, eight directions. The peer is word-search-generator.")
    table(
        ["Words", "Puzzles", "Placed", "Least", "Target", "ms a puzzle", "Peer placed", "Peer ms", "Speed-up"],
        [placing_row(bench, length) for length in PLACED_TARGETS],
    )
    note(
        f"Spread is the share of the grid's {BLOCK}×{BLOCK} blocks that hold a letter of a word. "
        "Likeness is the share of words that two puzzles from one list have in the same place."
    )
    table(
        ["Words", "Diagonal", "Target", "Puzzles in that range", "Spread, mean / least", "Likeness, mean / greatest"],
        [solving_row(bench, length) for length in COUNTS],
    )
    table(
        [f"Effort, {CROWDED} words", "Puzzles", "Placed", "Least", "ms a puzzle"],
        [effort_row(bench, effort) for effort in EFFORTS],
    )
