"""The largest puzzles allowed, in two alphabets, and how time grows from the usual size."""

import math
import string

from harness import Bench, Run
from lists import csv_lines, theme_sample
from report import figure, heading, note, table, verdict

# Letter for letter, so that both alphabets pose the same problem.
ALPHABETS = {
    "Latin": {},
    "Cyrillic": str.maketrans(string.ascii_uppercase, "АБЦДЕФГХИЙКЛМНОПЧРСТУВШЖЫЗ"),
}
KINDS = {"wordsearch": "Word search", "crossword": "Crossword"}
# Words, and the side of the grid.
LARGEST = {"wordsearch": (1000, 100), "crossword": (300, 50)}
USUAL_WORDS, USUAL_SIDE = 20, 15
TARGET_SECONDS = 10


def make(bench: Bench, kind: str, words: int, side: int, count: int, alphabet: str = "Latin") -> tuple[float, Run]:
    """The mean words placed, and the run."""
    clues = {word.translate(ALPHABETS[alphabet]): clue for word, clue in theme_sample(words).items()}
    flag, field = ("--words-file", "placements") if kind == "wordsearch" else ("--clues-file", "entries")
    source = (flag, bench.write("words.csv", csv_lines(clues)))
    effort = bench.pick("normal", "fast")
    puzzles, run = bench.generate(kind, *source, "--size", side, "--effort", effort, count=count)
    return sum(len(puzzle[field]) for puzzle in puzzles) / count, run


def largest_row(bench: Bench, kind: str, alphabet: str) -> list[object]:
    words, side = LARGEST[kind]
    placed, run = make(bench, kind, words, side, 1, alphabet)
    target = verdict(f"under {TARGET_SECONDS} s", run.cpu < TARGET_SECONDS)
    size = f"{words:,} in {side}×{side}"
    return [KINDS[kind], size, alphabet, f"{placed:,.0f}", figure(run.ms), figure(run.mib), target]


def growth_rows(bench: Bench, kind: str) -> list[list[object]]:
    # A word search is so quick that it takes many to outweigh start-up.
    count = bench.pick(100 if kind == "wordsearch" else 3, 1)
    rows: list[list[object]] = []
    times = []
    for factor in (1, 10):
        words, side = USUAL_WORDS * factor, round(USUAL_SIDE * math.sqrt(factor))
        placed, run = make(bench, kind, words, side, count)
        times.append(run.ms / count)
        growth = f"{times[-1] / times[0]:.1f}×"
        rows.append([KINDS[kind], f"{words} in {side}×{side}", f"{placed:.1f}", figure(times[-1]), growth])
    return rows


def report(bench: Bench) -> None:
    heading("Scale")
    note("Words drawn from all the built-in themes. The Cyrillic ones are the same words, letter for letter.")
    table(
        ["Kind", "Words", "Alphabet", "Placed", "ms", "Peak MiB", "Target"],
        [largest_row(bench, kind, alphabet) for kind in KINDS for alphabet in ALPHABETS],
    )
    note("Ten times the usual words, in ten times the cells.")
    table(
        ["Kind", "Words", "Placed", "ms a puzzle", "Growth"],
        [row for kind in KINDS for row in growth_rows(bench, kind)],
    )
