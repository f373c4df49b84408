"""Each kind's book is a sound file of the right size, by qpdf and poppler."""

import pytest
from support import KINDS, output_of, page_size, pdf_info

TRIMS = {"6x9": (432, 648), "8.5x11": (612, 792)}


@pytest.fixture(params=TRIMS)
def trim(request):
    return request.param


@pytest.fixture(params=KINDS)
def book(forge, request, trim):
    forge.make(*KINDS[request.param], "--trim", trim, "--title", "Puzzles", "--author", "Ann Lee", "--out", "book.pdf")
    return "book.pdf"


@pytest.mark.needs("qpdf")
def test_the_structure_is_sound(book):
    assert "No syntax or stream encoding errors found" in output_of("qpdf", "--check", book)


@pytest.mark.needs("pdffonts")
def test_every_font_is_embedded(book):
    rows = [line.split() for line in output_of("pdffonts", book).splitlines()[2:]]
    embedded = {(row[0].split("+")[1], row[-5]) for row in rows}
    assert embedded == {("LiberationSans", "yes"), ("LiberationSans-Bold", "yes")}


@pytest.mark.needs("pdfinfo")
def test_24_pages_of_the_trim_with_no_metadata(book, trim):
    info = pdf_info(book)
    assert (info["Pages"], page_size(book)) == ("24", TRIMS[trim])
    assert [info[field] for field in ("Metadata Stream", "Encrypted", "Form")] == ["no", "no", "none"]
    assert not info.keys() & {"Title", "Author", "Subject", "Keywords", "Creator", "Producer", "CreationDate"}
