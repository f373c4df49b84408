//! A sudoku: heavy lines around the boxes. In the key, givens are bold on a tint and answers are light.

use puzzleforge_core::sudoku::{Sudoku, box_size};

use puzzleforge_print::figure::{Canvas, Colour, Figure, Path, Placing, Role, View, digit_pen, smallest_letter_cell};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, phrases};

phrases! {
    SUDOKU_TASK "sudoku_task" "Fill every row, column and box with the digits 1 to {size}." or "Put 1 to {size} in each row, column and box.",
}

const LARGEST_CELL: f32 = 120.0;
/// The smallest square to write a digit in: 5 mm.
const SMALLEST_BLANK: f32 = 14.0;
const HEAVIEST_LINE: f32 = 2.75;
const DIGITS: [&str; 10] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub(super) struct SudokuFigure<'a>(pub &'a Sudoku);

impl Figure for SudokuFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.size as f32; 2]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [HEAVIEST_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        [smallest_letter_cell(design, view).max(if view == View::Puzzle { SMALLEST_BLANK } else { 0.0 }), LARGEST_CELL]
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let Sudoku { size, givens, solution, .. } = self.0;
        if view == View::Key {
            let mut tint = Path::default();
            let cells = (0..size * size).map(|cell| [cell / size, cell % size]);
            cells.filter(|&[row, col]| givens[row][col] > 0).for_each(|cell| _ = tint.rect(placing.frame_of(cell)));
            canvas.fill(&mut tint, Colour::TINT);
        }
        let ([box_rows, box_cols], side) = (box_size(*size), *size as f32);
        let mut lines = [Path::default(), Path::default()];
        for line in 0..=*size {
            let at = line as f32;
            lines[usize::from(line % box_rows == 0)].line(placing.point([0.0, at]), placing.point([side, at]));
            lines[usize::from(line % box_cols == 0)].line(placing.point([at, 0.0]), placing.point([at, side]));
        }
        canvas.rule(&mut lines[0], THINNEST_LINE, Colour::grey(60));
        canvas.rule(&mut lines[1], (placing.cell * 0.07).clamp(1.6, HEAVIEST_LINE), Colour::BLACK);

        let roles: &[(Role, bool)] =
            if view == View::Key { &[(Role::GridBold, true), (Role::Grid, false)] } else { &[(Role::Grid, true)] };
        for (row, &(role, are_givens)) in (0..*size).flat_map(|row| roles.iter().map(move |role| (row, role))) {
            let cols = (0..*size).filter(|&col| (givens[row][col] > 0) == are_givens);
            let digits = cols.map(|col| (placing.centre_of([row, col])[0], DIGITS[usize::from(solution[row][col])]));
            canvas.letters(digits, digit_pen(role, 0.6, placing, design, view), placing.centre_of([row, 0])[1]);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.fill(SUDOKU_TASK, &[("size", &self.0.size)]))
    }
}
