//! A sudoku: heavy lines around the boxes. In the key, givens are bold on a tint and answers are light.

use puzzleforge_core::sudoku::{Sudoku, Variant};
use puzzleforge_print::figure::{Canvas, Colour, Figure, Placing, Role, View, smallest_letter, smallest_letter_cell};
use puzzleforge_print::{Design, phrases};

use super::cages;
use crate::kinds::digits::{
    DIGIT_WIDTH, Digits, HEAVIEST_LINE, LARGEST_CELL, SMALLEST_BLANK, cells_of, draw_regions, shade,
    smallest_labelled_cell,
};

phrases! {
    SUDOKU_TASK "sudoku_task" "Fill every row, column and box with the digits 1 to {size}." or "Put 1 to {size} in each row, column and box.",
    KILLER_TASK "killer_task" "Fill every row, column and box with 1 to {size}. A dashed cage adds up to its number, and repeats no digit.",
    DIAGONAL_TASK "diagonal_task" "Fill every row, column, box and shaded diagonal with the digits 1 to {size}.",
    JIGSAW_TASK "jigsaw_task" "Fill every row, column and outlined shape with the digits 1 to {size}.",
    KILLER "killer" "Killer Sudoku",
    DIAGONAL "diagonal" "Diagonal Sudoku",
    JIGSAW "jigsaw" "Jigsaw Sudoku",
    HOW_TO_KILLER "how_to_killer" "Fill the squares so that each digit appears once in every row, column and heavily outlined box. \
        The digits in each dashed cage all differ, and add up to its small number. Begin with the cages that few sets of digits can fill: \
        two squares that make 3 hold 1 and 2. It helps to know that every row, column and box of a 9 × 9 grid adds up to 45.",
    HOW_TO_DIAGONAL "how_to_diagonal" "Fill the empty squares so that each digit appears once in every row, column and heavily outlined \
        box, and also once in each of the two shaded diagonals. Each puzzle has exactly one solution.",
    HOW_TO_JIGSAW "how_to_jigsaw" "Fill the empty squares so that each digit appears once in every row, once in every column and once in \
        every heavily outlined shape. Each puzzle has exactly one solution.",
}

pub(super) struct SudokuFigure<'a>(pub &'a Sudoku);

impl Figure for SudokuFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.size as f32; 2]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [HEAVIEST_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        let for_two_digits =
            if self.0.size > 9 { smallest_letter(design, view) * (2.0 * DIGIT_WIDTH + 0.25) } else { 0.0 };
        let to_write_in = if self.0.cages.is_empty() { SMALLEST_BLANK } else { smallest_labelled_cell(design, 2) };
        let smallest = smallest_letter_cell(design, view).max(for_two_digits);
        [smallest.max(if view == View::Puzzle { to_write_in } else { 0.0 }), LARGEST_CELL]
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let &Sudoku { size, variant, ref givens, ref solution, ref cages, .. } = self.0;
        let is_given = |[row, col]: [usize; 2]| givens[row][col] > 0;
        let is_shaded = |&[row, col]: &[usize; 2]| match variant {
            Variant::Diagonal => row == col || row + col == size - 1,
            _ => view == View::Key && cages.is_empty() && is_given([row, col]),
        };
        shade(canvas, placing, cells_of(size).filter(is_shaded), Colour::TINT);
        draw_regions(canvas, placing, &self.0.region_numbers());
        // A small key has room only for its digits.
        let shows_cages = !cages.is_empty() && placing.cell >= smallest_labelled_cell(design, 2);
        if shows_cages {
            cages::draw(canvas, cages, size, placing, design);
        }
        let digits = Digits { placing, design, view, are_under_labels: shows_cages };
        digits.draw(canvas, givens, if view == View::Key { Role::GridBold } else { Role::Grid }, |_| true);
        digits.draw(canvas, solution, Role::Grid, |cell| view == View::Key && !is_given(cell));
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        let task = [SUDOKU_TASK, KILLER_TASK, DIAGONAL_TASK, JIGSAW_TASK][self.0.variant as usize];
        Some(design.phrases.fill(task, &[("size", &self.0.size)]))
    }
}
