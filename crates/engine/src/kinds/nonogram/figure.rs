//! A nonogram: its clues to the left and above, and a heavier line after every five cells. The key is the picture alone.

use puzzleforge_core::nonogram::{Nonogram, SIZES};
use puzzleforge_core::{Message, message};
use puzzleforge_print::figure::{
    Canvas, Colour, Figure, Frame, Legend, Path, Placing, Role, View, digit_pen, smallest_letter,
};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, phrases};

use crate::kinds::digits::{cells_of, shade};

phrases! {
    NONOGRAM_TASK "nonogram_task" "Shade the runs of squares that the numbers give, in order, to find a picture." or "Color squares to find a picture.",
}

const HEAVY_LINE: f32 = 1.6;
/// The room for one number of a column's clue, and for one of a row's, in cells.
const PITCH: [f32; 2] = [0.8, 0.92];
const LARGEST_CELL: f32 = 44.0;
const SMALLEST_KEY_CELL: f32 = 2.0;

pub(super) struct NonogramFigure<'a>(pub &'a Nonogram);

impl NonogramFigure<'_> {
    /// The room that the clues take, to the left and above.
    fn margins(&self) -> [f32; 2] {
        let longest = |clues: &[Vec<usize>]| clues.iter().map(Vec::len).max().unwrap_or(1) as f32;
        [longest(&self.0.row_clues) * PITCH[1] + 0.15, longest(&self.0.col_clues) * PITCH[0] + 0.15]
    }

    fn draw_picture(&self, canvas: &mut Canvas, Placing { frame, cell }: Placing) {
        let (side, mut ink) = (cell * (self.0.solution.len() as f32 + PITCH[0]), Path::default());
        let frame = Frame::new([frame.centre()[0] - side / 2.0, frame.bottom() - side], [side; 2]);
        // A margin keeps the picture clear of its border.
        let cell = side / (self.0.solution.len() + 1) as f32;
        for (row, cells) in self.0.solution.iter().enumerate() {
            let filled = Vec::from_iter((0..cells.len()).filter(|&col| cells[col] == 1));
            for run in filled.chunk_by(|a, b| a + 1 == *b) {
                let corner = [frame.x + (run[0] as f32 + 0.5) * cell, frame.y + (row as f32 + 0.5) * cell];
                // Rows overlap by a hair, so that no viewer shows a seam.
                ink.rect(Frame::new(corner, [run.len() as f32 * cell, cell + 0.05]));
            }
        }
        canvas.fill(&mut ink, Colour::grey(85));
        canvas.rule(Path::default().rect(frame), THINNEST_LINE, Colour::grey(60));
    }
}

impl Figure for NonogramFigure<'_> {
    fn span(&self) -> [f32; 2] {
        self.margins().map(|margin| margin + self.0.solution.len() as f32)
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [HEAVY_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        [if view == View::Puzzle { smallest_letter(design, view) * 1.35 } else { SMALLEST_KEY_CELL }, LARGEST_CELL]
    }

    fn shrunk(&self, [across, down]: [f32; 2]) -> Option<Message> {
        let size = (self.0.solution.len() as f32 * across.min(down) * 0.9) as usize;
        SIZES.contains(&size).then(|| message!([size = size]))
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        if view == View::Key {
            return self.draw_picture(canvas, placing);
        }
        let (size, [left, top], [right, bottom]) = (self.0.solution.len(), self.margins(), self.span());
        let mut lines = [Path::default(), Path::default()];
        for line in 0..=size {
            let (path, at) = (&mut lines[usize::from(line % 5 == 0 || line == size)], line as f32);
            path.line(placing.point([0.0, top + at]), placing.point([right, top + at]));
            path.line(placing.point([left + at, 0.0]), placing.point([left + at, bottom]));
        }
        canvas.rule(&mut lines[0], THINNEST_LINE, Colour::grey(45));
        canvas.rule(&mut lines[1], (placing.cell * 0.09).clamp(1.1, HEAVY_LINE), Colour::BLACK);

        let pen = digit_pen(Role::Grid, 0.6, placing, design, view);
        // Each number, with how far back from the grid its middle is. An empty line has a 0.
        let spaced = |clue: &[usize], pitch: f32| {
            let numbers = if clue.is_empty() { &[0] } else { clue };
            Vec::from_iter(
                numbers
                    .iter()
                    .enumerate()
                    .map(|(place, number)| (((numbers.len() - place) as f32 - 0.5) * pitch + 0.1, number.to_string())),
            )
        };
        for (line, (row, col)) in self.0.row_clues.iter().zip(&self.0.col_clues).enumerate() {
            let ([x, y], numbers) =
                (placing.point([left + line as f32 + 0.5, top + line as f32 + 0.5]), spaced(row, PITCH[1]));
            canvas.letters(
                numbers.iter().map(|(back, text)| (placing.point([left - back, 0.0])[0], text.as_str())),
                pen,
                y,
            );
            for (back, text) in spaced(col, PITCH[0]) {
                canvas.letters([(x, text.as_str())], pen, placing.point([0.0, top - back])[1]);
            }
        }
    }

    fn draw_highlights(&self, canvas: &mut Canvas, placing: Placing, _: usize, colour: Colour) {
        let (solution, grid) =
            (&self.0.solution, Placing { frame: Frame::new(placing.point(self.margins()), [0.0; 2]), ..placing });
        shade(canvas, grid, cells_of(solution.len()).filter(|&[row, col]| solution[row][col] == 1), colour);
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(NONOGRAM_TASK).to_owned())
    }

    fn legend(&self, _: &Design, view: View) -> Legend {
        let mut letters = self.0.picture.chars();
        let name =
            letters.next().filter(|_| view == View::Key).map(|first| first.to_uppercase().chain(letters).collect());
        Legend { notes: Vec::from_iter(name.map(|name| (Role::Bold, name))), ..Legend::default() }
    }
}
