"""The slides, as python-pptx reads them."""

from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE
from support import ANIMALS

EMUS_PER_INCH = 914400


def texts(slide):
    return [shape.text_frame.text for shape in slide.shapes if shape.has_text_frame and shape.text_frame.text]


def test_a_slide_of_the_trim_for_each_page_with_each_letter_in_its_cell(forge):
    title = "Cats & <Dogs>"
    flags = ["--words-file", ANIMALS, "--title", title, "--trim", "8x10", "--bleed", "--out", "book.pptx"]
    puzzle = forge.one("wordsearch", *flags)
    book = Presentation("book.pptx")
    assert (book.slide_width, book.slide_height, len(book.slides)) == (8 * EMUS_PER_INCH, 10 * EMUS_PER_INCH, 2)
    slide = book.slides[0]
    assert {title, *(placement["display"] for placement in puzzle["placements"])} <= set(texts(slide))
    letters = [shape for shape in slide.shapes if len(shape.text_frame.text) == 1]
    letters.sort(key=lambda shape: (shape.top, shape.left))
    assert [shape.text_frame.text for shape in letters] == [letter for row in puzzle["grid"] for letter in row]
    assert len({round((shape.left + shape.width / 2) / 12700) for shape in letters}) <= 2 * len(puzzle["grid"])
    assert all(0 <= shape.left <= book.slide_width - shape.width for shape in slide.shapes)


def test_walls_are_shapes_and_a_picture_is_stored_once(forge):
    Image.new("RGB", (400, 400), "gray").save("own.png")
    forge.make("maze", "--count", 2, "--illustration", "own.png", "--out", "book.pptx", "--keys-out", "keys.pptx")
    slides = Presentation("book.pptx").slides
    assert (len(slides), len(Presentation("keys.pptx").slides)) == (2, 2)
    pictures = [shape for slide in slides for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]
    assert [picture.image.size for picture in pictures] == [(400, 400)] * 2
    assert len({id(picture.part.related_part(picture._element.blip_rId)) for picture in pictures}) == 1
    assert any(shape.shape_type == MSO_SHAPE_TYPE.FREEFORM for shape in slides[0].shapes)
