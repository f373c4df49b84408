//! A border around each page: built-in drawings in a row, or one picture of the user's behind everything.

use crate::canvas::Canvas;
use crate::display::{Colour, Frame, Item};
use crate::kdp::{self, INCH};
use crate::{Design, Picture};

/// The side of each drawing, and how far in from its edges a picture is taken to be clear, in page widths.
const DRAWING: f32 = 0.052;
const PICTURE_BAND: f32 = 0.085;
const CLEARANCE: f32 = 9.0;

/// From the outside, inside, top and bottom of a page to its border, which keeps within KDP's margins.
fn gaps(design: &Design, pages: usize) -> [f32; 4] {
    let edge = 0.25 * INCH + 3.0;
    [edge, if design.worksheet { edge } else { kdp::gutter(pages) + 3.0 }, edge, edge]
}

/// The same four margins, widened to clear the border if there is one.
pub(super) fn margins_within(design: &Design, pages: usize, margins: [f32; 4]) -> [f32; 4] {
    let Some(first) = design.border.first() else { return margins };
    let band = design.trim.size()[0] * if matches!(first, Picture::Image(_)) { PICTURE_BAND } else { DRAWING };
    std::array::from_fn(|side| margins[side].max(gaps(design, pages)[side] + band + CLEARANCE))
}

/// Draws the border of a page that has those bounds, in a book of that many pages.
pub(super) fn draw(canvas: &mut Canvas, design: &Design, page: Frame, pages: usize, is_right: bool) {
    let [outside, inside, top, bottom] = gaps(design, pages);
    let frame = if is_right { page.inset(inside, outside) } else { page.inset(outside, inside) };
    let frame = Frame { y: frame.y + top, height: frame.height - top - bottom, ..frame };
    if let [Picture::Image(artwork)] = &design.border[..] {
        return canvas.items.insert(0, Item::Image { frame, artwork: artwork.clone() });
    }
    let side = page.width * DRAWING;
    let track = frame.grown(-side / 2.0);
    let corners =
        [[track.x, track.y], [track.right(), track.y], [track.right(), track.bottom()], [track.x, track.bottom()]];
    let centres = (0..4).flat_map(|edge| {
        let ([x, y], [to_x, to_y]) = (corners[edge], corners[(edge + 1) % 4]);
        let count = ((to_x - x + to_y - y).abs() / (side * 1.25)).floor();
        (0..count as usize)
            .map(move |step| [x + (to_x - x) * step as f32 / count, y + (to_y - y) * step as f32 / count])
    });
    for (picture, centre) in design.border.iter().cycle().zip(centres) {
        canvas.picture(picture, Frame::centred_on(centre, [side; 2]), Colour::grey(70));
    }
}
