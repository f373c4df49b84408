"""Titles and clues that look like markup stay text in every format."""

import html
from pathlib import Path
from xml.etree import ElementTree

import ipuz
import puz
import pytest
from support import page_texts, write_clues

TITLE = '<b>Tom</b> & "Jo\'s"'
CLUES = {"anchor": "</title><i>x</i>", "beacon": "1 < 2 &amp; ]]>", "harbour": "\"A\" & 'b' (c\\)"}
# A page has curly quotes.
PRINTED = {"<b>Tom</b> & “Jo’s”", CLUES["anchor"], CLUES["beacon"], "“A” & ‘b’ (c\\)"}


def export(forge, name):
    forge.one("crossword", "--clues-file", write_clues(CLUES), "--title", TITLE, "--strict", "--out", name)


def test_ipuz(forge):
    export(forge, "x.ipuz")
    read = ipuz.read(Path("x.ipuz").read_text(encoding="utf-8"))
    texts = [read["title"], *(clue for clues in read["clues"].values() for _, clue in clues)]
    assert "<" not in "".join(texts)
    assert sorted(map(html.unescape, texts)) == sorted([TITLE, *CLUES.values()])


def test_puz(forge):
    export(forge, "x.puz")
    read = puz.read("x.puz")
    assert (read.title, sorted(read.clues)) == (TITLE, sorted(CLUES.values()))


def test_svg(forge):
    export(forge, "x.svg")
    page = ElementTree.parse("x-1.svg").getroot()
    assert {element.tag.split("}")[1] for element in page.iter()} == {"svg", "rect", "g", "path", "title"}
    assert set(page.itertext()) >= PRINTED


@pytest.mark.needs("pdftotext")
def test_pdf(forge):
    export(forge, "x.pdf")
    page = page_texts("x.pdf")[0]
    assert [text for text in PRINTED if text not in page] == []
