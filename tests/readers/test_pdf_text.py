"""What must be printed is on the page, by poppler, which leaves out any text beyond the page's edge."""

import csv
import re
from pathlib import Path

import pytest
from support import CLUE_LISTS, KINDS, WORD_LISTS, page_texts, write_clues

pytestmark = pytest.mark.needs("pdftotext")
each_trim = pytest.mark.parametrize("trim", ["6x9", "8.5x11"])

LONG_TITLE = ("Puzzles for a long and rainy afternoon " * 6)[:199] + "!"


def puzzle_text(pdf):
    """The text of a one-puzzle book, up to its key, without the footers and headings at its page breaks."""
    puzzle, _ = " ".join(page_texts(pdf)).split("Answer Key:", 1)
    return re.sub(r"(Answer on page \d+ )?PuzzleForge \| Page .*? \(continued\) ", "", puzzle)


@each_trim
def test_each_word_search_lists_its_words_as_typed(forge, trim):
    puzzles = forge.make(*KINDS["wordsearch"], "--trim", trim, "--out", "book.pdf")
    for puzzle, page in zip(puzzles, page_texts("book.pdf")[:12], strict=True):
        assert len(puzzle["placements"]) == 15
        assert [word["display"] for word in puzzle["placements"] if f" {word['display']} " not in page] == []
        assert " ".join(cell for row in puzzle["grid"] for cell in row) in page


@each_trim
def test_each_crossword_lists_its_numbered_clues(forge, trim):
    puzzles = forge.make(*KINDS["crossword"], "--trim", trim, "--out", "book.pdf")
    for puzzle, page in zip(puzzles, page_texts("book.pdf")[:12], strict=True):
        lists = dict(zip(["across", "down"], page.split("ACROSS")[1].split("DOWN"), strict=True))
        assert len(puzzle["entries"]) == 12
        for entry in puzzle["entries"]:
            # A line may break after a hyphen.
            assert f"{entry['number']}{entry['clue']}".replace(" ", "") in lists[entry["dir"]].replace(" ", "")


@each_trim
def test_40_words_under_the_longest_title(forge, trim):
    words = (WORD_LISTS / "animals.txt").read_text().title().split()[:40]
    Path("words.txt").write_text("\n".join(words))
    source = ["--words-file", "words.txt", "--size", 20, "--strict"]
    forge.one("wordsearch", *source, "--title", LONG_TITLE, "--trim", trim, "--out", "book.pdf")
    text = puzzle_text("book.pdf")
    assert LONG_TITLE in text
    assert set(words) <= set(text.split())


@each_trim
def test_50_long_clues_under_the_longest_title(forge, trim):
    words = [row["word"] for row in csv.DictReader((CLUE_LISTS / "food50.csv").read_text().splitlines())]
    clues = {word: f"Riddle {n} {'goes on and on and ' * 8}ends at {n}." for n, word in enumerate(words)}
    source = ["--clues-file", write_clues(clues), "--size", 25, "--strict"]
    saved = forge.one("crossword", *source, "--title", LONG_TITLE, "--trim", trim, "--out", "book.pdf")
    text = puzzle_text("book.pdf")
    assert LONG_TITLE in text
    assert len(saved["entries"]) == 50
    assert [clue for clue in clues.values() if text.count(clue) != 1] == []


@pytest.mark.parametrize("kind", KINDS)
def test_only_a_proof_names_the_product(forge, kind):
    forge.make(*KINDS[kind], "--out", "proof.pdf")
    forge.make(*KINDS[kind], "--final", "--out", "final.pdf")
    for number, proof, final in zip(range(1, 25), page_texts("proof.pdf"), page_texts("final.pdf"), strict=True):
        assert proof.endswith(f"PuzzleForge | Page {number} | Independent print-format review required")
        assert final.endswith(f" {number}")
        assert "puzzleforge" not in final.lower()
    assert b"puzzleforge" not in Path("final.pdf").read_bytes().lower()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "layout", [[], ["--keys-per-page", 4, "--title-page", "--how-to-play", "--blank-backs"]], ids=["plain", "full"]
)
def test_puzzles_and_keys_name_each_others_pages(forge, kind, layout):
    puzzles = forge.make(*KINDS[kind], "--count", 9, "--title", "Teaser", *layout, "--out", "book.pdf")
    pages = dict(enumerate(page_texts("book.pdf"), 1))
    links = {number: int(link[1]) for number in pages if (link := re.search(r"Answer on page (\d+)", pages[number]))}
    for puzzle, (page, key_page) in zip(puzzles, links.items(), strict=True):
        assert pages[page].startswith(f"Teaser {puzzle['title']} ")
        title = re.sub(r"\d+", r"\\d+", puzzle["title"])
        titles, back_links = (re.findall(mark, pages[key_page]) for mark in (title, r"Puzzle on page (\d+)"))
        assert dict(zip(titles, back_links, strict=True))[puzzle["title"]] == str(page)


CREDIT = "Some clues are from WordNet 3.1, © 2011 Princeton University."


@pytest.mark.parametrize(
    ("flags", "pages"),
    [([], [3]), (["--worksheet"], [0, 1]), (["--copyright-page", "--author", "A. Writer"], [0])],
)
def test_wordnets_clues_are_credited(forge, flags, pages):
    Path("a.csv").write_text("word,clue,clue source\notter,Swimmer,definition\nheron,Wader,\ntrout,Fish,\ntoad,Hopper,")
    forge.make("crossword", "--clues-file", "a.csv", "--count", 2, *flags, "--out", "book.pdf", "--out", "one.ipuz")
    assert [number for number, page in enumerate(page_texts("book.pdf")) if CREDIT in page] == pages
    assert "WordNet" in Path("one-1.ipuz").read_text(encoding="utf-8")


@pytest.mark.parametrize(("flags", "page"), [(["--worksheet"], 0), ([], 1)])
def test_a_subtitle_and_an_author_print_without_a_title_page(forge, flags, page):
    forge.one("maze", "--subtitle", "Week Three", "--author", "Room Nine", *flags, "--out", "book.pdf")
    text = page_texts("book.pdf")[page]
    assert "Week Three" in text and "Room Nine" in text and "WordNet" not in text


def test_a_sheets_continued_page_has_its_version(forge):
    words = ["otter", "heron", "trout", "toad", "reed", "tern", "teal", "newt", "roach", "perch", "crane", "stoat"]
    Path("a.csv").write_text("".join(f"{word},{'A very long clue. ' * 27}\n" for word in words))
    forge.make("crossword", "--clues-file", "a.csv", "--count", 2, "--worksheet", "--large-print", "--out", "book.pdf")
    continued = [page for page in page_texts("book.pdf") if "(continued)" in page]
    assert {re.search(r"Version (\d)", page)[1] for page in continued} == {"1", "2"}
