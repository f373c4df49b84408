//! A calcudoku: heavy lines around the cages, and each one's target in its first cell.

use puzzleforge_core::calcudoku::{Calcudoku, CalcudokuCage};
use puzzleforge_print::figure::{Align, CAP_HEIGHT, Canvas, Figure, Placing, Role, View, smallest_letter_cell};
use puzzleforge_print::{Design, phrases};

use crate::kinds::digits::{
    Digits, HEAVIEST_LINE, LARGEST_CELL, draw_regions, label_pen, numbered, smallest_labelled_cell,
};

phrases! {
    CALCUDOKU_TASK "calcudoku_task" "Fill every row and column with 1 to {size}, so that each cage makes its number." or "Put 1 to {size} in each row and column. Make each small number.",
}

pub(super) struct CalcudokuFigure<'a>(pub &'a Calcudoku);

fn label(cage: &CalcudokuCage) -> String {
    format!("{}{}", cage.target, ["+", "−", "×", "÷", ""][cage.op as usize])
}

impl CalcudokuFigure<'_> {
    fn longest_label(&self) -> usize {
        self.0.cages.iter().map(|cage| label(cage).chars().count()).max().unwrap_or(1)
    }
}

impl Figure for CalcudokuFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.size as f32; 2]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [HEAVIEST_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        let for_labels = if view == View::Puzzle { smallest_labelled_cell(design, self.longest_label()) } else { 0.0 };
        [smallest_letter_cell(design, view).max(for_labels), LARGEST_CELL]
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let (Calcudoku { size, solution, cages, .. }, longest) = (self.0, self.longest_label());
        draw_regions(canvas, placing, &numbered(cages.iter().map(|cage| &cage.cells[..]), *size));
        // A small key has room only for its digits.
        let are_under_labels = placing.cell >= smallest_labelled_cell(design, longest);
        let (pen, inset) = (label_pen(placing, design, longest), (placing.cell * 0.08).clamp(2.0, 5.5));
        for cage in cages.iter().filter(|_| are_under_labels) {
            let frame = placing.frame_of(cage.cells.iter().copied().min().unwrap_or_default());
            canvas.text(
                &label(cage),
                pen,
                [frame.x + inset, frame.y + inset + 0.4 + pen.size * CAP_HEIGHT],
                Align::Left,
            );
        }
        Digits { placing, design, view, are_under_labels }.draw(canvas, solution, Role::Grid, |_| view == View::Key);
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.fill(CALCUDOKU_TASK, &[("size", &self.0.size)]))
    }
}
