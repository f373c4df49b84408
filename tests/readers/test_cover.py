"""The cover is (2 x width + spine + 0.25) by (height + 0.25) inches."""

import pytest
from support import page_size, page_texts, pdf_info

SPINE_PER_PAGE = {
    "groundwood": 0.00235,
    "white": 0.002252,
    "cream": 0.0025,
    "standard-colour": 0.002252,
    "premium-colour": 0.002347,
}


def make_cover(forge, pages, *flags):
    forge.make("maze", "--count", pages // 2, "--title", "Winding", *flags, "--out", "book.pdf", "--cover", "cover.pdf")
    assert pdf_info("book.pdf")["Pages"] == str(pages)


@pytest.mark.needs("pdfinfo")
@pytest.mark.parametrize(
    ("width", "height", "paper", "pages"),
    [
        (6, 9, "white", 24),
        (6, 9, "white", 828),
        (5, 8, "cream", 200),
        (6.5, 9.5, "groundwood", 100),
        (8.5, 11, "cream", 80),
        (8.25, 6, "standard-colour", 72),
        (8.5, 8.5, "premium-colour", 150),
    ],
)
def test_the_size_follows_the_pages_and_paper(forge, width, height, paper, pages):
    make_cover(forge, pages, "--trim", f"{width}x{height}", "--paper", paper)
    inches = (2 * width + pages * SPINE_PER_PAGE[paper] + 0.25, height + 0.25)
    assert pdf_info("cover.pdf")["Pages"] == "1"
    assert page_size("cover.pdf") == pytest.approx([72 * side for side in inches], abs=0.011)


@pytest.mark.needs("pdfinfo", "pdftotext")
@pytest.mark.parametrize(("pages", "expected"), [(24, ""), (78, ""), (120, "Winding"), (300, "Winding")])
def test_only_a_thick_spine_has_text(forge, pages, expected):
    make_cover(forge, pages)
    left, width = 72 * (0.125 + 6), 72 * pages * SPINE_PER_PAGE["white"]
    spine = ["-x", f"{left:.0f}", "-W", f"{width:.0f}", "-y", "0", "-H", "666"]
    assert page_texts("cover.pdf", *spine) == [expected]
