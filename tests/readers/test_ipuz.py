"""The ipuz package validates each file as it reads it."""

import html
from pathlib import Path

import ipuz
import pytest
from support import ANIMALS, CLUES, printed_clue


def export(forge, *arguments):
    saved = forge.one(*arguments, "--out", "puzzle.ipuz")
    return saved, ipuz.read(Path("puzzle.ipuz").read_text(encoding="utf-8"))


def test_a_crossword_keeps_its_grid_numbers_and_clues(forge):
    saved, read = export(forge, "crossword", "--clues-file", CLUES, "--title", "Harbour", "--author", "Ann Lee")
    grid, entries = saved["grid"], saved["entries"]
    assert (read["kind"], read["title"], read["author"]) == (["http://ipuz.org/crossword#1"], "Harbour", "Ann Lee")
    assert read["dimensions"] == {"width": len(grid[0]), "height": len(grid)}
    assert read["solution"] == [[cell or "#" for cell in row] for row in grid]

    numbers = [[0 if cell else "#" for cell in row] for row in grid]
    for entry in entries:
        numbers[entry["row"]][entry["col"]] = entry["number"]
    assert read["puzzle"] == numbers
    for heading in ("Across", "Down"):
        expected = sorted((own["number"], printed_clue(own)) for own in entries if own["dir"] == heading.lower())
        assert [(number, html.unescape(clue)) for number, clue in read["clues"][heading]] == expected


@pytest.mark.parametrize(("size", "mask"), [(15, []), (21, ["--mask", "heart"])], ids=["square", "heart"])
def test_a_word_search_keeps_its_grid_and_words(forge, size, mask):
    saved, read = export(forge, "wordsearch", "--words-file", ANIMALS, "--size", size, *mask)
    assert read["kind"] == ["http://ipuz.org/wordsearch#1"]
    assert read["dimensions"] == {"width": len(saved["grid"][0]), "height": len(saved["grid"])}
    assert read["puzzle"] == saved["grid"]
    assert any(None in row for row in read["puzzle"]) == bool(mask)
    assert sorted(read["solution"]) == sorted(ANIMALS.read_text().upper().replace(" ", "").split())
    # Cells are column and row, from 1.
    for word, place in read["solution"].items():
        assert "".join(read["puzzle"][row - 1][col - 1] for col, row in place["cells"]) == word


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_sudoku_keeps_its_givens_solution_and_boxes(forge, size):
    saved, read = export(forge, "sudoku", "--size", size, "--difficulty", "easy")
    assert (read["kind"], read["charset"]) == (["http://ipuz.org/sudoku#1"], "123456789"[:size])
    assert (read["puzzle"], read["solution"]) == (saved["givens"], saved["solution"])

    # The format's own boxes are square, so the others are zones.
    assert read["boxes"] == (size != 6)
    assert len(read.get("zones", [])) == (6 if size == 6 else 0)
    assert all(zone["style"]["border"] > 1 for zone in read.get("zones", []))
    for left, top, right, bottom in (zone["rect"] for zone in read.get("zones", [])):
        digits = [digit for row in read["solution"][top - 1 : bottom] for digit in row[left - 1 : right]]
        assert sorted(digits) == [1, 2, 3, 4, 5, 6]


def test_a_zero_in_a_word_search_is_not_an_empty_cell(forge):
    Path("codes.txt").write_text("route 101\nharbor\n")
    assert export(forge, "wordsearch", "--words-file", "codes.txt")[1]["empty"] == ":"


def test_a_maze_is_refused(forge):
    assert "cannot hold this maze" in forge.refusal("maze", "--out", "maze.pdf", "--out", "maze.ipuz")
