"""The words that the sections work on."""

import csv
import json
import random

from harness import HERE, ROOT, Bench


def word_search_lists(bench: Bench, length: int) -> list[list[str]]:
    """The first `length` words of each word search list."""
    paths = sorted(HERE.glob("wordlists/wordsearch/*.txt"))
    return [path.read_text(encoding="utf-8").split()[:length] for path in bench.pick(paths, paths[:1])]


def crossword_lists(bench: Bench, length: int) -> list[dict[str, str]]:
    """Each crossword list of `length` words, as words mapped to clues."""
    lists = []
    paths = sorted(HERE.glob(f"wordlists/crossword/*[a-z]{length}.csv"))
    for path in bench.pick(paths, paths[:1]):
        with path.open(encoding="utf-8", newline="") as file:
            lists.append({row["word"]: row["clue"] for row in csv.DictReader(file)})
    return lists


def theme_sample(length: int) -> dict[str, str]:
    """The same `length` words each time, drawn from all the built-in themes, mapped to clues."""
    clues = {
        entry["word"].upper(): entry["clue"]
        for path in sorted(ROOT.glob("crates/words/themes/*.json"))
        for entry in json.loads(path.read_bytes())["words"]
        if entry["word"].isalpha()
    }
    return dict(random.Random(1).sample(sorted(clues.items()), length))


def csv_lines(clues: dict[str, str]) -> list[str]:
    quoted = {word: clue.replace('"', '""') for word, clue in clues.items()}
    return ["word,clue", *(f'{word},"{clue}"' for word, clue in quoted.items())]
