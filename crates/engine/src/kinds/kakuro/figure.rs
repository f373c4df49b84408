//! A kakuro: grey blocks, each split by a diagonal if it holds the sum of a run.

use puzzleforge_core::kakuro::Kakuro;
use puzzleforge_print::figure::{
    Align, CAP_HEIGHT, Canvas, Colour, Figure, Path, Pen, Placing, Role, View, smallest_label, smallest_letter_cell,
};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, phrases};

use crate::kinds::digits::{Digits, cells_of, shade};

phrases! {
    KAKURO_TASK "kakuro_task" "Fill the white squares with 1 to 9. Each run adds up to its clue, and repeats no digit." or "Make each run add up to its number.",
}

const LARGEST_CELL: f32 = 72.0;
const FRAME_LINE: f32 = 2.0;
/// A cell is this many times the size of its sums' type, so that two digits fit each half.
const CELL_PER_SUM: f32 = 2.6;

pub(super) struct KakuroFigure<'a>(pub &'a Kakuro);

impl Figure for KakuroFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.solution.len() as f32; 2]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [FRAME_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        let for_sums = if view == View::Puzzle { CELL_PER_SUM * smallest_label(design) } else { 0.0 };
        [smallest_letter_cell(design, view).max(for_sums), LARGEST_CELL]
    }

    fn shrunk(&self, [across, down]: [f32; 2]) -> Option<puzzleforge_core::Message> {
        let size = (self.span()[0] * across.min(down)) as usize;
        puzzleforge_core::kakuro::SIZES.contains(&size).then(|| puzzleforge_core::message!([size = size]))
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let (Kakuro { solution, runs, .. }, size) = (self.0, self.0.solution.len());
        let clues = Vec::from_iter(runs.iter().map(|run| {
            let ([row, col], is_across) = (run.cells[0], run.cells[0][0] == run.cells[1][0]);
            (if is_across { [row, col - 1] } else { [row - 1, col] }, is_across, run.sum)
        }));
        // A small key has room only for its digits.
        let has_sums = |cell: &[usize; 2]| {
            placing.cell >= CELL_PER_SUM * smallest_label(design) && clues.iter().any(|(own, ..)| own == cell)
        };
        let blocks = || cells_of(size).filter(|&[row, col]| solution[row][col] == 0);
        shade(canvas, placing, blocks().filter(has_sums), Colour::grey(18));
        shade(canvas, placing, blocks().filter(|cell| !has_sums(cell)), Colour::grey(42));

        let (mut lines, mut diagonals, side) = (Path::default(), Path::default(), size as f32);
        for at in (1..size).map(|line| line as f32) {
            lines
                .line(placing.point([0.0, at]), placing.point([side, at]))
                .line(placing.point([at, 0.0]), placing.point([at, side]));
        }
        for frame in blocks().filter(has_sums).map(|cell| placing.frame_of(cell)) {
            diagonals.line([frame.x, frame.y], [frame.right(), frame.bottom()]);
        }
        canvas.rule(&mut lines, THINNEST_LINE, Colour::BLACK);
        canvas.stroke(&mut diagonals, THINNEST_LINE, Colour::BLACK);
        canvas.rule(Path::default().rect(placing.frame), FRAME_LINE, Colour::BLACK);

        let pen = Pen::new(Role::GridBold, (placing.cell * 0.33).max(smallest_label(design)));
        for &([row, col], is_across, sum) in clues.iter().filter(|(cell, ..)| has_sums(cell)) {
            let [right, down] = if is_across { [0.71, 0.26] } else { [0.29, 0.75] };
            let [x, y] = placing.point([col as f32 + right, row as f32 + down]);
            canvas.text(&sum.to_string(), pen, [x, y + pen.size * CAP_HEIGHT / 2.0], Align::Centre);
        }
        Digits { placing, design, view, are_under_labels: false }
            .draw(canvas, solution, Role::Grid, |_| view == View::Key);
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(KAKURO_TASK).to_owned())
    }
}
