//! Whether a figure fits its place on the page, and what to change if it does not.

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Kind, Puzzle, Result, refusal};

use super::sheet::Sheets;
use super::{heading, panels};
use crate::Design;
use crate::display::Frame;
use crate::figures::{Figure, View};
use crate::kdp::Trim;

/// A title longer than this takes enough lines to be a cause.
const LONG_TITLE: usize = 40;

/// The room for one of that many figures on a page, under short titles.
pub(super) fn usual_frame(sheets: &Sheets, per_page: usize) -> Frame {
    let page = sheets.block.below(heading::usual_height(sheets.design));
    if per_page == 1 {
        page
    } else {
        panels::frames(page, per_page)[0].below(page.y + panels::usual_caption_height(sheets.design))
    }
}

/// The largest cell with which a figure fits a frame, unless that is too small to print.
pub(super) fn checked_cell(
    sheets: &Sheets,
    figure: &dyn Figure,
    puzzle: &Puzzle,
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
    let fewer = [4, 2, 1].into_iter().find(|&count| {
        is_panel
            && usual_frame(sheets, count).height > frame.height
            && least(shares(usual_frame(sheets, count), view)) >= 1.0
    });
    let large = Design { trim: Trim::LARGE, ..design.clone() };
    let large_block = Sheets::new(&large, sheets.typesetter, 0)?.block;
    let gain = (large_block.width / sheets.block.width).min(large_block.height / sheets.block.height);
    let cures = [
        (puzzle.title().chars().count() > LONG_TITLE).then(|| "a shorter title".to_owned()),
        fewer.map(|count| format!("--{}-per-page {count}", if view == View::Key { "keys" } else { "puzzles" })),
        figure.shrunk(in_both).filter(|_| least(in_both) > 0.0).map(|flags| format!("{flags} or less")),
        (least(in_both) * gain >= 1.0).then(|| format!("--trim {}", Trim::LARGE)),
    ];
    let cures: Vec<String> = cures.into_iter().flatten().collect();
    let cause = match puzzle.kind() {
        Kind::Maze => "its corridors would be too narrow for a pencil",
        _ => "its cells would be too small to read",
    };
    Err(refusal!(
        "{}“{}” does not fit the {} page{}: {cause}. Use {}. A .json output has no such limit",
        if view == View::Key { "the key of " } else { "" },
        excerpt(puzzle.title()),
        design.trim,
        if design.large_print { " in large print" } else { "" },
        if cures.is_empty() { "a larger --trim".to_owned() } else { cures.join(", or ") }
    ))
}
