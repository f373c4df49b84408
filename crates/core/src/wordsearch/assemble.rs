//! Turning a search's result into the puzzle that is saved.

use super::canvas::Canvas;
use super::geometry::Spot;
use super::puzzle::{Message, Placement, WordSearch};
use super::spec::Spec;
use crate::{SkipReason, Skipped, Word};

/// `spots` and `reasons` have an item for each of the spec's words. A word without a spot is skipped for its reason.
pub(super) fn assemble(
    spec: &Spec,
    canvas: &Canvas,
    spots: &[Option<Spot>],
    reasons: &[SkipReason],
    message_cells: &[usize],
) -> WordSearch {
    let (mut placements, mut skipped) = (Vec::new(), Vec::new());
    for ((word, spot), &reason) in spec.words.iter().zip(spots).zip(reasons) {
        match spot {
            Some(spot) => {
                let ([row, col], [dr, dc]) = spot.first_letter_and_step(word.cells());
                let Word { word, display, clue, clue_source, direction, .. } = word.clone();
                placements.push(Placement { word, display, row, col, dr, dc, clue, clue_source, direction });
            }
            None => skipped.push(Skipped { word: word.word.clone(), clue: word.clue.clone(), reason }),
        }
    }
    let cells = message_cells.iter().map(|&cell| canvas.row_and_col(cell)).collect();
    WordSearch {
        title: String::new(),
        fact: None,
        difficulty: spec.words.iter().any(|word| word.direction.is_none()).then_some(spec.difficulty),
        grid: canvas.to_grid(),
        placements,
        skipped,
        message: spec.message.map(|text| Message { text: text.to_owned(), cells }),
    }
}
