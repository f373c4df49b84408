"""Whole books, from words to PDF: beside reportlab, by default, mixed, and as they grow."""

import json

import peers
from harness import Bench, Run
from report import figure, heading, linear, note, speedup, table, verdict

WORD_SEARCHES = ("wordsearch", "--theme", "animals")
DEFAULT_BOOKS = (WORD_SEARCHES, ("crossword", "--theme", "animals"), ("maze",), ("sudoku",))
# Each kind, with the rest of its section of the recipe.
MIXED_SECTIONS = {
    "wordsearch": 'theme = "animals"\ndifficulty = ["easy", "medium", "hard"]',
    "crossword": 'theme = "science"\ndifficulty = ["easy", "medium", "hard"]',
    "maze": 'difficulty = ["easy", "medium", "hard"]',
    "sudoku": 'difficulty = ["easy", "medium", "hard", "expert"]',
}
SPEED_TARGET = 10


def make(bench: Bench, *arguments: object, all_cores: bool = False) -> tuple[int, Run]:
    """The book's pages, and the run."""
    run = bench.median_run(*arguments, "--seed", 1, "--out", "book.pdf", all_cores=all_cores)
    return json.loads(run.stdout)["pages"], run


def memory(run: Run, limit: int) -> str:
    return f"{figure(run.mib)} ({verdict(f'under {limit}', run.mib < limit)})"


def beside_reportlab(bench: Bench) -> None:
    count = bench.pick(400, 4)
    pages, run = make(bench, *WORD_SEARCHES, "--count", count)
    their_ms = 1000 * peers.reportlab_grids(bench.scratch / "reportlab.pdf", pages, side=15)
    note("PuzzleForge makes the puzzles and sets their pages and keys. reportlab only draws a 15×15 grid a page.")
    table(
        ["Word searches", "Pages", "ms", "reportlab ms", "Speed-up", "Peak MiB"],
        [[count, pages, figure(run.ms), figure(their_ms), speedup(run.ms, their_ms, SPEED_TARGET), memory(run, 100)]],
    )


def defaults(bench: Bench) -> None:
    rows = []
    for command in DEFAULT_BOOKS:
        pages, run = make(bench, *command, *bench.pick([], ["--count", "1"]), all_cores=True)
        target = verdict("under 1 s on the clock", run.wall < 1)
        rows.append([f"`{' '.join(command)}`", pages, figure(1000 * run.wall), figure(run.ms), target])
    table(["Default book, all cores", "Pages", "Wall ms", "CPU ms", "Target"], rows)


def mixed(bench: Bench) -> None:
    each = bench.pick(35, 1)
    recipe = ['title = "Mixed"', 'trim = "8.5x11"', "title_page = true", "contents = true", "how_to_play = true"]
    for kind, rest in MIXED_SECTIONS.items():
        recipe += ["[[section]]", f'kind = "{kind}"', f"count = {each}", rest]
    pages, run = make(bench, "book", bench.write("mixed.toml", recipe))
    seconds = f"{figure(run.cpu)} ({verdict('under 5', run.cpu < 5)})"
    table(
        ["Mixed book, 8.5×11", "Pages", "CPU s", "Peak MiB"],
        [[f"{each * len(MIXED_SECTIONS)} puzzles, {each} of each kind", pages, seconds, memory(run, 150)]],
    )


def growth(bench: Bench) -> None:
    rows, times, memories = [], [], []
    # With two keys a page these are 207, 414 and 828 pages, the last being the most that KDP prints.
    for count in bench.pick((138, 276, 552), (2, 4, 8)):
        pages, run = make(bench, *WORD_SEARCHES, "--count", count, "--keys-per-page", 2)
        times.append(run.ms / pages)
        memories.append(run.mib / pages)
        rows.append([count, pages, *map(figure, (run.ms, times[-1], run.mib))])
    table(["Word searches, two keys a page", "Pages", "ms", "ms a page", "Peak MiB"], rows)
    linear("Time a page", times)
    linear("Memory a page", memories)


def report(bench: Bench) -> None:
    heading("Books")
    beside_reportlab(bench)
    defaults(bench)
    mixed(bench)
    growth(bench)
