"""A page as a picture, read with Pillow."""

import pytest
from PIL import Image, ImageOps


@pytest.mark.parametrize(("trim", "pixels", "margin"), [("6x9", (1800, 2700), 58), ("8.5x11", (2550, 3300), 65)])
def test_a_page_has_300_dpi(forge, trim, pixels, margin):
    forge.one("sudoku", "--trim", trim, "--out", "page.png")
    with Image.open("page-1.png") as page:
        assert page.size == pixels
        assert page.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        left, _, right, _ = ImageOps.invert(page.convert("L")).getbbox()
    # The grid reaches the margins, so the drawing has the same scale as the file.
    assert (left, pixels[0] - right) == pytest.approx([margin / 72 * 300] * 2, abs=10)
