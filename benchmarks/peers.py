"""Drives the Python peers. Each is imported where it is used, and timed around its work alone."""

import contextlib
import importlib
import io
import random
import string
import sys
import time
from pathlib import Path
from unittest.mock import MagicMock

Entry = tuple[str, int, int, bool]
"""A crossword entry: its word, row and column, and whether it runs down."""


def word_search_generator(words: list[str], side: int, seed: int) -> tuple[int, float]:
    """The words placed and the CPU seconds for one puzzle."""
    from word_search_generator import WordSearch

    random.seed(seed)
    started = time.process_time()
    # Level 3 is all eight directions.
    puzzle = WordSearch(",".join(words), level=3, size=side)
    seconds = time.process_time() - started
    return len(puzzle.placed_words), seconds


def genxword(clues: dict[str, str], side: int, seed: int) -> tuple[list[Entry], float]:
    """The entries placed and the CPU seconds for one puzzle, with genxword's default limit of a second."""
    # Its search shares a module with its drawing, which imports GTK. The search never calls it.
    for name in ("gi", "gi.repository", "cairo"):
        sys.modules.setdefault(name, MagicMock())
    from genxword.calculate import Crossword

    random.seed(seed)
    # Longest first, as its own command line sorts them.
    words = [[word, clues[word]] for word in sorted(clues, key=len, reverse=True)]
    started = time.process_time()
    search = Crossword(side, side, "-", words)
    search.compute_crossword()
    seconds = time.process_time() - started
    return [(word, row, col, bool(down)) for word, _, row, col, down in search.best_wordlist], seconds


def queens_generator(side: int, seed: int) -> float:
    """The CPU seconds for one Star Battle of one star."""
    generate = importlib.import_module("speed_stars").generate_speed_stars_puzzle

    random.seed(seed)
    # It reports its attempts as it goes.
    with contextlib.redirect_stderr(io.StringIO()):
        started = time.process_time()
        generate(grid_size=side)
        return time.process_time() - started


def reportlab_grids(path: Path, pages: int, side: int) -> float:
    """The CPU seconds to draw and save 6×9 pages that hold only a grid of letters, in an embedded font."""
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    letters = random.Random(1)
    grids = [letters.choices(string.ascii_uppercase, k=side * side) for _ in range(pages)]
    started = time.process_time()
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(str(path), pagesize=(432, 648))
    for grid in grids:
        canvas.setFont("Vera", 14)
        for cell, letter in enumerate(grid):
            row, col = divmod(cell, side)
            canvas.drawCentredString(62 + 22 * col, 560 - 22 * row, letter)
        canvas.showPage()
    canvas.save()
    return time.process_time() - started
