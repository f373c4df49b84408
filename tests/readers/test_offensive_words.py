"""No word of naughty-words' English list, which the product does not hold, appears by accident."""

import json
from collections import defaultdict

import pytest
from support import ROOT, WORD_LISTS

YARDSTICK = ROOT / "target/readers/node_modules/naughty-words/en.json"


@pytest.fixture
def offensive():
    if not YARDSTICK.exists():
        pytest.skip("install npm, with which scripts/test fetches naughty-words")
    words = json.loads(YARDSTICK.read_text(encoding="utf-8"))
    return {word.upper() for word in words if word.isalpha() and len(word) >= 3}


def lines_of(size):
    """The cells of each row, column and diagonal, in both directions."""
    lines = defaultdict(list)
    for row in range(size):
        for col in range(size):
            for line in (("row", row), ("column", col), ("falling", row - col), ("rising", row + col)):
                lines[line].append((row, col))
    return [cells[::step] for cells in lines.values() for step in (1, -1)]


def accidents(puzzle, words):
    """The words that can be read in the grid, other than wholly inside one placed word."""
    placed = [
        {(word["row"] + i * word["dr"], word["col"] + i * word["dc"]) for i in range(len(word["word"]))}
        for word in puzzle["placements"]
    ]
    cells = [cell for line in lines_of(len(puzzle["grid"])) for cell in (*line, None)]
    text = "".join(puzzle["grid"][cell[0]][cell[1]] if cell else " " for cell in cells)
    return [
        word
        for word in words
        if word in text
        for start in range(len(text))
        if text.startswith(word, start) and not any(own.issuperset(cells[start : start + len(word)]) for own in placed)
    ]


def test_the_scan_sees_every_direction_and_spares_placed_words():
    puzzle = {"grid": ["CAT", "XOX", "DXW"], "placements": [{"word": "CAT", "row": 0, "col": 0, "dr": 0, "dc": 1}]}
    assert accidents(puzzle, ["CAT", "TA", "COW", "DOT", "WXT", "DXW", "TXO"]) == ["COW", "DOT", "WXT", "DXW"]


def test_none_in_a_thousand_grids(forge, offensive):
    assert len(offensive) > 200
    puzzles = []
    for seed, path in enumerate(sorted(WORD_LISTS.glob("*.txt"))):
        # Sparse grids test the filler, and dense ones the words that meet.
        for words in (12, 30):
            source = ["--words-file", path, "--words-per-puzzle", words]
            puzzles += forge.make("wordsearch", *source, "--count", 84, seed=seed)
    assert len(puzzles) >= 1000
    assert [word for puzzle in puzzles for word in accidents(puzzle, offensive)] == []
