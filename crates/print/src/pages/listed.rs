//! Pages that list a line or two for each puzzle: hints, and keys that are sentences.

use super::sheet::Sheets;
use super::{PlacedPuzzle, heading};
use crate::canvas::{Align, Pen};
use crate::display::Frame;
use crate::figure::View;
use crate::text::Role;
use crate::{Phrase, phrases};

/// Between entries and between columns, in ems.
const GAPS: [f32; 2] = [0.55, 1.5];
const MOST_COLUMNS: usize = 4;

/// Adds pages with each puzzle's title beside its text. Short texts are set in columns.
pub(super) fn add(sheets: &mut Sheets, title: Phrase, entries: &[(PlacedPuzzle, String)]) {
    sheets.take_up(sheets.book);
    let (design, typesetter, block) = (sheets.design, sheets.typesetter, sheets.block);
    let (pen, label_pen) = (Pen::new(Role::Body, design.sizes().note), Pen::new(Role::Bold, design.sizes().note));
    let labels = entries.iter().map(|(placed, _)| typesetter.width(placed.puzzle.title(), label_pen));
    let indent = (labels.fold(0.0, f32::max) + pen.size).min(block.width * 0.4);
    let widest = entries.iter().map(|(_, text)| typesetter.width(text, pen)).fold(0.0, f32::max);
    let gap = GAPS[1] * pen.size;
    let columns = (((block.width + gap) / (indent + widest + 1.0 + gap)) as usize).clamp(1, MOST_COLUMNS);
    let width = (block.width + gap) / columns as f32 - gap;
    let height = |(placed, text): &(PlacedPuzzle, String)| {
        let label = typesetter.height(placed.puzzle.title(), label_pen, indent - pen.size / 2.0);
        label.max(typesetter.height(text, pen, width - indent)) + GAPS[0] * pen.size
    };

    let mut rest = entries;
    while !rest.is_empty() {
        let (mut sheet, top) = heading::of_panels(sheets, View::Key, design.phrases.get(title));
        for column in 0..columns {
            // The last page's columns are of one length.
            let (share, mut y) = (rest.len().div_ceil(columns - column), top);
            for entry @ (placed, text) in &rest[..share] {
                if y > top && y + height(entry) > block.bottom() {
                    break;
                }
                let frame = Frame::new([block.x + column as f32 * (width + gap), y], [width, 0.0]);
                let label = Frame { width: indent - pen.size / 2.0, ..frame };
                sheet.canvas.paragraph(placed.puzzle.title(), label_pen, label, Align::Left);
                sheet.canvas.paragraph(text, pen, frame.inset(indent, 0.0), Align::Left);
                if title == phrases::ANSWER_KEYS {
                    sheets.mark_next(placed.target(View::Key));
                }
                (y, rest) = (y + height(entry), &rest[1..]);
            }
        }
        sheets.push(sheet);
    }
}
