//! Whether a figure fits its place on the page, and what to change if it does not.

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Message, Result, diagnostic, message};

use super::sheet::Sheets;
use super::{PlacedPuzzle, heading, panels};
use crate::Keys;
use crate::display::Frame;
use crate::figure::{Figure, View};
use crate::kdp::Trim;

/// A title longer than this takes enough lines to be a cause.
const LONG_TITLE: usize = 40;

/// The room for one of that many figures on a page, under short titles.
pub(super) fn usual_frame(sheets: &Sheets, per_page: usize) -> Frame {
    let page = sheets.block.below(heading::usual_height(sheets.design));
    if per_page == 1 {
        page
    } else {
        panels::frames(page, per_page, false)[0].below(page.y + panels::usual_caption_height(sheets.design))
    }
}

/// The largest cell with which a figure fits a frame, unless that is too small to print.
pub(super) fn checked_cell(
    sheets: &Sheets,
    figure: &dyn Figure,
    PlacedPuzzle { puzzle, chapter, .. }: PlacedPuzzle,
    frame: Frame,
    view: View,
) -> Result<f32> {
    let design = sheets.design;
    // How much of its width and height a figure could keep in a frame, with cells of the smallest size.
    let shares =
        |frame, view| figure.cells_filling(frame, design).map(|cell| cell / figure.cell_range(design, view)[0]);
    let least = |[across, down]: [f32; 2]| across.min(down);
    let here = shares(frame, view);
    if least(here) >= 1.0 {
        return Ok(figure.cell_in(frame, design, view));
    }

    let in_keys = shares(usual_frame(sheets, design.keys_per_page), View::Key);
    let in_both = if design.keys_per_page > 1 { [0, 1].map(|axis| here[axis].min(in_keys[axis])) } else { here };
    let is_panel = frame.width < sheets.block.width || frame.height < sheets.block.height / 2.0;
    let per_page = if view == View::Key && design.keys != Keys::After { "keys_per_page" } else { "puzzles_per_page" };
    let largest = Trim::largest(design.binding);
    let has_larger_trim = (0..2).any(|axis| design.trim.size()[axis] < largest.size()[axis]);
    let cures = [
        (puzzle.title().chars().count() > LONG_TITLE).then(|| "a shorter title".into()),
        figure.shrunk(in_both).filter(|_| least(in_both) > 0.0).map(|settings| message!({ settings } " or less")),
        is_panel.then(|| message!("fewer " { Message::key(per_page) })),
        has_larger_trim.then(|| message!("a larger "[trim])),
    ];
    let cures = Some(Message::join(cures.into_iter().flatten(), ", or ")).filter(|cures| *cures != Message::default());
    let mut error = diagnostic!(DoesNotFitPage:
        (if view == View::Key { "the key of " } else { "" }) "“" (excerpt(puzzle.title())) "” does not fit the "
        (design.trim) " page" (if design.large_print { " in large print" } else { "" }) ": " (figure.when_too_small())
        { cures.map(|cures| message!(". Use " { cures })) } { Message::aside(". A .json output has no such limit") }
    );
    error.section = Some(chapter.section);
    let fewer = [4, 2, 1].into_iter().filter(|&count| is_panel && usual_frame(sheets, count).height > frame.height);
    let error = if is_panel { error.for_key(per_page) } else { error };
    Err(error.suggest(per_page, fewer).suggest("trim", has_larger_trim.then(|| largest.to_string())).into())
}
