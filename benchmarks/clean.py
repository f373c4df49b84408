"""Scans many word searches for words found twice and for offensive words, sharing no code with the generator."""

import json
import math
import shutil
from collections.abc import Iterator
from functools import cache

from harness import ROOT, Bench, Puzzle
from lists import word_search_lists
from report import heading, note, table, verdict
from wordsearch import SIDE, cells

YARDSTICK_VERSION = "1.2.0"
WORDS = 20
# With a line end after each row, a direction is a fixed step through the text, and no word wraps round an edge.
WIDTH = SIDE + 1
STEPS = (1, WIDTH - 1, WIDTH, WIDTH + 1)

Cells = frozenset[int]


def yardstick(bench: Bench) -> set[str] | None:
    """The English single words of three letters or more in npm's naughty-words, or None without npm."""
    prefix = ROOT / f"target/benchmark/naughty-words-{YARDSTICK_VERSION}"
    english = prefix / "node_modules/naughty-words/en.json"
    if not english.exists():
        npm = shutil.which("npm")
        if npm is None:
            return None
        flags = ("--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund")
        bench.measure(npm, "install", *flags, f"naughty-words@{YARDSTICK_VERSION}")
    return {word.upper() for word in json.loads(english.read_bytes()) if word.isalpha() and len(word) >= 3}


@cache
def reading_order() -> list[int]:
    """The cells of every line in all eight directions, one line after another."""
    forward = []
    for step in STEPS:
        for start in range(step):
            # Cell SIDE is a line end, which keeps two lines from joining.
            forward += [*range(start, SIDE * WIDTH, step), SIDE]
    return forward + forward[::-1]


class Scan:
    """One grid as a single string, so that looking for a word is one substring search."""

    def __init__(self, puzzle: Puzzle) -> None:
        letters = "".join("".join(row) + "\n" for row in puzzle["grid"])
        self.text = "".join([letters[cell] for cell in reading_order()])
        self.placed = {
            placement["word"]: frozenset(row * WIDTH + col for row, col in cells(placement))
            for placement in puzzle["placements"]
        }

    def sightings(self, word: str) -> Iterator[Cells]:
        at = self.text.find(word)
        while at >= 0:
            yield frozenset(reading_order()[at : at + len(word)])
            at = self.text.find(word, at + 1)

    def has_stray(self, word: str) -> bool:
        """Whether the word can be read anywhere but wholly inside one placed word, itself included."""
        return any(not any(seen <= own for own in self.placed.values()) for seen in self.sightings(word))


def report(bench: Bench) -> None:
    heading("Clean grids")
    offensive = yardstick(bench)
    lists = word_search_lists(bench, WORDS)
    count = math.ceil(bench.pick(10_000, 50) / len(lists))
    lost = twice = rude = 0
    for seed, words in enumerate(lists):
        source = ("--words-file", bench.write("words.txt", words))
        puzzles, _ = bench.generate("wordsearch", *source, "--size", SIDE, count=count, seed=seed, all_cores=True)
        for scan in map(Scan, puzzles):
            # This also checks the scan: a blind one would find no faults either.
            lost += any(own not in scan.sightings(word) for word, own in scan.placed.items())
            twice += any(map(scan.has_stray, scan.placed))
            rude += any(scan.has_stray(word) for word in offensive or () if word in scan.text)
    faults = {"A listed word is not where the key says": lost, "A listed word can be found twice": twice}
    if offensive is None:
        note("Offensive words are not measured: their list is installed with `npm`, which is not on the PATH.")
    else:
        faults[f"One of {len(offensive)} English words of naughty-words appears by accident"] = rude
    note(f"{count * len(lists):,} word searches of {WORDS} words. A sighting wholly inside one placed word is allowed.")
    table(["Fault", "Grids", "Target"], [[name, grids, verdict("none", grids == 0)] for name, grids in faults.items()])
