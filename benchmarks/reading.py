"""Time and memory to read a long list with clues."""

import json
import random
import string
from itertools import cycle

from harness import MIB, Bench
from lists import csv_lines, theme_sample
from report import figure, heading, linear, note, table, verdict


def made_up_list(length: int) -> dict[str, str]:
    """Distinct made-up words, since no real list here is long enough, with real clues."""
    letters = random.Random(1)
    clues = cycle(theme_sample(500).values())
    words: dict[str, str] = {}
    while len(words) < length:
        words["".join(letters.choices(string.ascii_lowercase, k=letters.randint(5, 11)))] = next(clues)
    return words


def report(bench: Bench) -> None:
    heading("Reading")
    rows, times, memories = [], [], []
    for length in bench.pick((10_000, 100_000), (100, 1000)):
        path = bench.write("long.csv", csv_lines(made_up_list(length)))
        run = bench.median_run("words", path, "--clues", "--json")
        read = sum(word["clue"] is not None for found in json.loads(run.stdout)["lists"] for word in found["words"])
        times.append(run.cpu / length)
        memories.append(run.peak_bytes / length)
        target = verdict("all, under 1 s", read == length and run.cpu < 1)
        rows.append([f"{length:,}", f"{read:,}", *map(figure, (path.stat().st_size / MIB, run.ms, run.mib)), target])
    note("`words FILE --clues --json` on a CSV file.")
    table(["Words", "Read with a clue", "File MiB", "ms", "Peak MiB", "Target"], rows)
    linear("Time a word", times)
    linear("Memory a word", memories)
