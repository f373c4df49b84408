//! How to play: each kind's rules, with a small puzzle beside its solution.

use puzzleforge_core::Result;

use super::flow::Row;
use super::front::{body_row, text_page};
use super::sheet::{Sheets, Target};
use super::{PlacedPuzzle, heading, placed};
use crate::canvas::{Canvas, Pen};
use crate::display::Frame;
use crate::figure::{Legend, List, View};
use crate::text::Role;
use crate::{Printable, phrases};

pub(super) fn add(sheets: &mut Sheets, puzzles: &[PlacedPuzzle], examples: &[&dyn Printable]) -> Result<()> {
    let (design, width) = (sheets.design, sheets.block.width);
    let kinds = placed::grouped(puzzles, |placed| placed.puzzle.names().how_to_play.key);
    let mut rows = Vec::new();
    for names in kinds.iter().map(|alike| alike[0].puzzle.names()) {
        let held = |role, gap, phrase| {
            Row { stays_with_next: true, ..body_row(design, role, gap) }.paragraph(
                design.phrases.get(phrase),
                width,
                sheets.typesetter,
            )
        };
        rows.extend((kinds.len() > 1).then(|| held(Role::Bold, 1.6, names.several)).into_iter().flatten());
        let mut rules = held(Role::Body, 0.3, names.how_to_play);
        let example = examples.iter().find(|example| example.names().how_to_play == names.how_to_play);
        let example = example.map(|&example| worked(sheets, example)).transpose()?.unwrap_or_default();
        // The rules and their example are on one page, unless the rules are very long.
        let is_held = !example.is_empty() && rules.len() <= 12;
        rules.iter_mut().for_each(|row| row.stays_with_next = is_held);
        rows.extend(rules.into_iter().chain(example));
    }
    sheets.mark_next(Target::HowToPlay);
    text_page(sheets, Some(design.phrases.get(phrases::HOW_TO_PLAY)), rows);
    Ok(())
}

/// A legend as lines of running text.
fn in_brief(legend: &Legend) -> Vec<String> {
    let line = |lists: &[List]| {
        let (list, entries) = (&lists[0], lists.iter().flat_map(|list| &list.entries));
        let entries = entries.map(|(label, text)| format!("{label}\u{A0}{text}").trim().to_owned());
        let heading = list.heading.as_ref().map(|heading| format!("{heading}:  ")).unwrap_or_default();
        heading + &Vec::from_iter(entries).join(heading::SEPARATOR)
    };
    legend.clues.chunk_by(|_, next| next.heading.is_none()).chain(legend.words.as_slice().chunks(1)).map(line).collect()
}

/// The rows of an example: the puzzle beside its key, or above it if they are too wide. None if even that is.
fn worked(sheets: &Sheets, example: &dyn Printable) -> Result<Vec<Row>> {
    const LARGEST_CELL: f32 = 26.0;
    const GAP: f32 = 16.0;
    let (design, block, figure) = (sheets.design, sheets.block, example.figure()?);
    let smallest = figure.cell_range(design, View::Puzzle)[0];
    let fit = |width: f32| {
        let room = Frame::new([0.0; 2], [width, block.height * 0.42]);
        let cell = figure.cell_in(room, design, View::Puzzle);
        (cell >= smallest).then(|| (room, cell.min(LARGEST_CELL).min(160.0 / figure.span()[1]).max(smallest)))
    };
    let Some((room, cell)) = fit((block.width - GAP) / 2.0).or_else(|| fit(block.width)) else { return Ok(Vec::new()) };
    let (pen, caption) =
        (Pen::new(Role::Body, design.sizes().note), Pen { role: Role::Bold, ..heading::small_pen(design) });
    let height = caption.leading() + 2.0 + figure.height(cell, design);
    let row = |faces: &[(View, crate::Phrase)]| {
        let mut canvas = Canvas::new(sheets.typesetter);
        for (place, &(view, phrase)) in faces.iter().enumerate() {
            let frame = Frame { x: place as f32 * (room.width + GAP), ..room };
            let y = canvas.centred(design.phrases.get(phrase), caption, frame).max(caption.leading());
            figure.draw_in(&mut canvas, frame.below(y + 2.0), cell, design, view);
        }
        Row::of_inset(canvas.items, [block.width, height], pen.size * 0.8)
    };
    let faces = [(View::Puzzle, phrases::EXAMPLE), (View::Key, phrases::SOLUTION)];
    let mut rows = Vec::from_iter(faces.chunks(if room.width < block.width { 2 } else { 1 }).map(row));
    for line in in_brief(&figure.legend(design, View::Puzzle)) {
        rows.last_mut().into_iter().for_each(|row| row.stays_with_next = true);
        rows.extend(Row { is_centred: true, gap: pen.size * 0.4, ..Row::new(pen) }.paragraph(
            &line,
            block.width,
            sheets.typesetter,
        ));
    }
    Ok(rows)
}
