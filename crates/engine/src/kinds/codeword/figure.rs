//! A codeword: numbered squares, and under them a box for each number's letter.

use puzzleforge_core::Grid;
use puzzleforge_core::codeword::Codeword;
use puzzleforge_print::figure::{Canvas, Figure, Frame, Legend, Placing, Role, View};
use puzzleforge_print::{Design, phrases};

use crate::kinds::squares::{self, PADDING, Squares};

phrases! {
    INSTRUCTION "codeword_instruction" "Each number stands for one letter. Crack the code to fill the grid.",
}

/// The boxes are in two rows of this many, this many cells under the grid.
const BOXES: usize = 13;
const GAP: f32 = 0.6;

pub(super) struct CodewordFigure<'a>(pub &'a Codeword);

impl CodewordFigure<'_> {
    /// The letters in the order of their numbers.
    fn boxes(&self) -> Grid {
        let mut letters = Vec::from_iter(&self.0.code);
        letters.sort_by_key(|&(_, number)| number);
        letters.chunks(BOXES).map(|row| row.iter().map(|&(letter, _)| Some(letter.clone())).collect()).collect()
    }
}

impl Figure for CodewordFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.grid[0].len().max(BOXES) as f32, self.0.grid.len() as f32 + GAP + 2.0]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [PADDING; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        squares::cell_range(design, view, 2 * BOXES)
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        for (grid, top) in [(&self.0.grid, 0.0), (&self.boxes(), self.0.grid.len() as f32 + GAP)] {
            let [cols, rows] = [grid[0].len(), grid.len()].map(|cells| cells as f32);
            let frame = Frame::new(
                placing.point([(self.span()[0] - cols) / 2.0, top]),
                [cols * placing.cell, rows * placing.cell],
            );
            let squares = Squares { grid, placing: Placing { frame, ..placing }, design, view };
            squares.draw(canvas, true);
            let is_shown = |[row, col]: [usize; 2]| {
                view == View::Key || grid[row][col].as_ref().is_some_and(|letter| self.0.given.contains(letter))
            };
            let has_numbers = squares.holds_both();
            let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| [row, col]));
            let numbered = cells.filter(|&cell| has_numbers || !is_shown(cell));
            squares.draw_numbers(
                canvas,
                numbered.filter_map(|[row, col]| Some(([row, col], self.0.code[grid[row][col].as_ref()?]))),
            );
            squares.draw_letters(canvas, has_numbers, is_shown);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(INSTRUCTION).to_owned())
    }

    fn legend(&self, design: &Design, view: View) -> Legend {
        let left = self.0.code.keys().filter(|letter| !self.0.given.contains(letter));
        let alphabet = Vec::from_iter(left.map(|letter| &**letter)).join("\u{A0} ");
        Legend {
            notes: Vec::from_iter((view == View::Puzzle).then_some((Role::Body, design.listed(&alphabet)))),
            ..Legend::default()
        }
    }
}
