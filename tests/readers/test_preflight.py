"""`preflight` on PDFs from reportlab and pypdf, each of which breaks one rule."""

import json
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

registerFont(TTFont("Vera", "Vera.ttf"))


def write_book(on_page_3=None, pages=24, size=(432, 648), blank=()):
    canvas = Canvas("book.pdf", pagesize=size, initialFontName="Vera")
    for number in range(1, pages + 1):
        canvas.setPageSize(size)
        if number not in blank:
            text(canvas, y=500)
        if number == 3 and on_page_3:
            on_page_3(canvas)
        canvas.showPage()
    canvas.save()


def text(canvas, x=100, y=300, font="Vera", size=12):
    canvas.setFont(font, size)
    canvas.drawString(x, y, "Puzzle")


def line(canvas, width):
    canvas.setLineWidth(width)
    canvas.line(100, 200, 300, 200)


def box(canvas, ink=1.0, alpha=None):
    canvas.setFillGray(1 - ink, alpha)
    canvas.rect(100, 100, 50, 50, stroke=0, fill=1)


def image(canvas, dpi):
    canvas.drawImage(ImageReader(Image.new("L", (dpi, dpi))), 200, 100, 72, 72)


def bookmark(canvas):
    canvas.bookmarkPage("here")
    canvas.addOutlineEntry("A chapter", "here")


def broken_rules(forge):
    result = forge.run("preflight", "book.pdf")
    report = json.loads(result.stdout)
    broken = {finding["rule"]: finding["pages"] for finding in report["findings"] if finding["broken"]}
    assert (result.returncode, report["passed"]) == ((1, False) if broken else (0, True))
    assert all(finding["message"] in result.stderr for finding in report["findings"])
    return broken


def test_a_book_on_every_limit_passes(forge):
    def on_the_limits(canvas):
        text(canvas, x=27, size=7)
        text(canvas, y=18.5)
        line(canvas, 0.75)
        image(canvas, 300)
        box(canvas, ink=0.1)

    write_book(on_the_limits, blank=range(5, 9))
    report = forge.json("preflight", "book.pdf")
    assert report == {"passed": True, "pages": 24, "trim": "6x9", "bleed": False, "findings": []}


FAULTS = {
    "margin": (lambda canvas: text(canvas, y=15), [3]),
    "gutter": (lambda canvas: text(canvas, x=22), [3]),
    "type-size": (lambda canvas: text(canvas, size=6.5), [3]),
    "line-width": (lambda canvas: line(canvas, 0.5), [3]),
    "transparency": (lambda canvas: box(canvas, alpha=0.5), [3]),
    "annotations": (lambda canvas: canvas.textAnnotation("A note", Rect=(100, 100, 120, 120)), [3]),
    "image-resolution": (lambda canvas: image(canvas, 150), [3]),
    "page-size": (lambda canvas: canvas.setPageSize((612, 792)), [3]),
    "bookmarks": (bookmark, []),
}


@pytest.mark.parametrize("rule", FAULTS)
def test_one_fault_breaks_one_rule(forge, rule):
    draw, pages = FAULTS[rule]
    write_book(draw)
    assert broken_rules(forge) == {rule: pages}


@pytest.mark.parametrize(
    ("rule", "draw"),
    [("pale-grey", lambda canvas: box(canvas, ink=0.05)), ("metadata", lambda canvas: canvas.setTitle("Mazes"))],
)
def test_advice_is_given_and_does_not_fail_a_book(forge, rule, draw):
    write_book(draw)
    findings = forge.json("preflight", "book.pdf")["findings"]
    assert [(finding["rule"], finding["broken"]) for finding in findings] == [(rule, False)]


def test_an_unembedded_font_is_found_on_the_page_that_uses_it(forge):
    write_book(lambda canvas: text(canvas, font="Helvetica"))
    broken = broken_rules(forge)
    assert list(broken) == ["embedded-fonts"]
    # reportlab lists every font on every page, so the others may be named too.
    assert 3 in broken["embedded-fonts"]


@pytest.mark.parametrize(
    ("book", "broken"),
    [
        ({"size": (650, 800)}, {"page-size": []}),
        ({"size": (468, 684)}, {}),
        ({"blank": range(19, 25)}, {}),
        ({"blank": range(14, 25)}, {"blank-pages": list(range(14, 25))}),
        ({"pages": 22}, {"page-count": []}),
        ({"blank": range(5, 10)}, {"blank-pages": [5, 6, 7, 8, 9]}),
        ({"pages": 150, "on_page_3": lambda canvas: text(canvas, x=30)}, {}),
        ({"pages": 152, "on_page_3": lambda canvas: text(canvas, x=30)}, {"gutter": [3]}),
    ],
    ids=[
        "too wide",
        "custom trim",
        "six last blanks",
        "eleven last blanks",
        "too few pages",
        "five blanks",
        "thin book's gutter",
        "thick book's gutter",
    ],
)
def test_rules_of_the_whole_book(forge, book, broken):
    write_book(**book)
    assert broken_rules(forge) == broken


@pytest.mark.parametrize("password", ["", "secret"])
def test_an_encrypted_file_is_refused(forge, password):
    write_book()
    writer = PdfWriter(clone_from="book.pdf")
    writer.encrypt(user_password=password, owner_password="owner")
    writer.write("locked.pdf")
    assert "it is encrypted" in forge.refusal("preflight", "locked.pdf")


def test_a_truncated_file_is_refused(forge):
    write_book()
    whole = Path("book.pdf").read_bytes()
    Path("cut.pdf").write_bytes(whole[: len(whole) // 2])
    assert "it is damaged" in forge.refusal("preflight", "cut.pdf")
