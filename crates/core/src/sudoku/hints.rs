//! A hint for every blank, in the order that a person would fill them.
//!
//! Each is worked out afresh from the digits on the board, since a solver keeps no pencil marks from earlier hints.

use serde::Serialize;

use super::board::Board;
use super::shape::Cell;
use super::techniques::{self, Step};
use super::{Sudoku, Technique, proper_board};
use crate::Result;

/// How one blank is filled. Cells are numbered in reading order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hint {
    /// The blank.
    pub cell: usize,
    /// Its digit.
    pub digit: u8,
    /// What finds it, or null where no named technique does.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub technique: Option<Technique>,
    /// The cells to look at.
    pub pattern: Vec<usize>,
    /// The techniques of those steps, each once.
    pub after: Vec<Technique>,
    /// The steps that must rule out candidates first, in order.
    pub steps: Vec<Elimination>,
}

/// A step that rules out candidates.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Elimination {
    /// How it is made.
    pub technique: Technique,
    /// The cells to look at.
    pub pattern: Vec<usize>,
    /// Each cell, with a digit that cannot go there.
    pub ruled_out: Vec<(usize, u8)>,
}

/// The hints of a verified sudoku. Where the techniques run out, a cell with few candidates is given away.
pub fn hints(puzzle: &Sudoku) -> Result<Vec<Hint>> {
    if !super::is_usual(puzzle.size, puzzle.variant) {
        return Ok(super::variants::hints(puzzle));
    }
    let (mut board, solution) = (proper_board(&puzzle.givens.concat())?, puzzle.solution.concat());
    let mut hints = Vec::new();
    while !board.is_solved() {
        let hint = deduce(board).unwrap_or_else(|| {
            let cell = board.blanks.iter().min_by_key(|&cell| board.candidates(cell).count_ones());
            let cell = cell.expect("an unsolved board has a blank").index();
            let (pattern, after, steps) = Default::default();
            Hint { cell, digit: solution[cell], technique: None, pattern, after, steps }
        });
        board.place(Cell::new(hint.cell), hint.digit);
        hints.push(hint);
    }
    Ok(hints)
}

/// The next digit that the techniques place, with every step on the way. They are taken on a copy of the board.
fn deduce(mut board: Board) -> Option<Hint> {
    let (mut after, mut steps) = (Vec::new(), Vec::new());
    loop {
        let Step { technique, pattern, placement, eliminations } = techniques::take_step(&mut board)?;
        if let Some((cell, digit)) = placement {
            return Some(Hint { cell, digit, technique: Some(technique), pattern, after, steps });
        }
        after.extend(Some(technique).filter(|technique| !after.contains(technique)));
        steps.push(Elimination { technique, pattern, ruled_out: eliminations });
    }
}
