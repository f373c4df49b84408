//! Drawing a grid of squares to write letters in, which several kinds have.

use puzzleforge_core::Grid;
use puzzleforge_print::Design;
use puzzleforge_print::figure::{
    Align, CAP_HEIGHT, Canvas, Colour, Framing, Path, Pen, Placing, Role, View, cell_lines, draw_letters, letter_pen,
    smallest_label, smallest_letter_cell,
};
use puzzleforge_print::kdp::THINNEST_LINE;

/// The room around a grid, for its outer line.
pub(super) const PADDING: f32 = 1.0;
/// A key shows its numbers only in cells this many times their size, where they clear the letters.
const CELL_PER_KEY_NUMBER: f32 = 2.9;

/// The smallest cell that holds its number and leaves room to write, and the largest that looks right.
pub(super) fn cell_range(design: &Design, view: View, highest_number: usize) -> [f32; 2] {
    const DIGIT_WIDTH: f32 = 0.556;
    const LARGEST_CELL: f32 = 84.0;
    let digits = highest_number.max(10).ilog10() + 1;
    let for_numbers = smallest_label(design) * DIGIT_WIDTH * digits as f32 + 3.0;
    let smallest = smallest_letter_cell(design, view).max(if view == View::Puzzle { for_numbers } else { 0.0 });
    [smallest, LARGEST_CELL]
}

/// Which cells, with a border around them, are open to the outside. An empty cell that is not has lines all round, and
/// must be shaded or it would pass for a square to fill.
fn reached_from_outside(grid: &Grid) -> Vec<Vec<bool>> {
    let (mut reached, mut frontier) = (vec![vec![false; grid[0].len() + 2]; grid.len() + 2], vec![[0usize; 2]]);
    while let Some([row, col]) = frontier.pop() {
        let has_letter =
            grid.get(row.wrapping_sub(1)).and_then(|cells| cells.get(col.wrapping_sub(1))).is_some_and(Option::is_some);
        if let Some(cell @ false) = reached.get_mut(row).and_then(|cells| cells.get_mut(col)).filter(|_| !has_letter) {
            *cell = true;
            frontier.extend([[row + 1, col], [row, col + 1], [row.wrapping_sub(1), col], [row, col.wrapping_sub(1)]]);
        }
    }
    reached
}

/// A grid on its page.
#[derive(Clone, Copy)]
pub(super) struct Squares<'a> {
    pub grid: &'a Grid,
    pub placing: Placing,
    pub design: &'a Design,
    pub view: View,
}

impl Squares<'_> {
    /// The blocks and the lines. A full grid is a solid rectangle, and any other only its own shape.
    pub fn draw(self, canvas: &mut Canvas, is_full: bool) {
        let Self { grid, placing, design, .. } = self;
        let is_solid = is_full || design.style.framing() == Framing::Ruled;
        let (outside, mut blocks) = (reached_from_outside(grid), Path::default());
        for (row, cells) in grid.iter().enumerate() {
            let is_block = |&col: &usize| cells[col].is_none() && (is_solid || !outside[row + 1][col + 1]);
            (0..cells.len()).filter(is_block).for_each(|col| _ = blocks.rect(placing.frame_of([row, col])));
        }
        let ink = if is_full { Colour::BLACK } else { Colour::grey(30) };
        canvas.fill(&mut blocks, if design.grey_blocks { Colour::grey(30) } else { ink });
        if is_solid {
            canvas.rule(Path::default().rect(placing.frame), 1.25, Colour::BLACK);
        }
        let heaviest = if matches!(design.style.framing(), Framing::Heavy | Framing::Tiles | Framing::Striped) {
            1.5
        } else {
            1.0
        };
        let width = (heaviest * placing.cell / if is_full { 30.0 } else { 22.0 }).clamp(THINNEST_LINE, heaviest);
        canvas.rule(&mut cell_lines(grid, placing), width, Colour::BLACK);
    }

    fn number_pen(self) -> Pen {
        Pen::new(Role::Grid, (self.placing.cell * 0.27).min(15.0).max(smallest_label(self.design)))
    }

    /// Whether a cell has room for both a number and a letter.
    pub fn holds_both(self) -> bool {
        self.placing.cell >= CELL_PER_KEY_NUMBER * self.number_pen().size
    }

    /// A small number in the corner of each of some cells.
    pub fn draw_numbers(self, canvas: &mut Canvas, numbers: impl IntoIterator<Item = ([usize; 2], usize)>) {
        let inset = (self.placing.cell * 0.075).clamp(1.2, 3.2);
        let pen = if self.view == View::Key { self.number_pen().coloured(Colour::QUIET) } else { self.number_pen() };
        for (cell, number) in numbers {
            let square = self.placing.frame_of(cell);
            canvas.text(
                &number.to_string(),
                pen,
                [square.x + inset, square.y + inset + pen.size * CAP_HEIGHT],
                Align::Left,
            );
        }
    }

    /// The letters of the cells that `is_shown` picks, smaller and lower if those have numbers too.
    pub fn draw_letters(self, canvas: &mut Canvas, has_numbers: bool, is_shown: impl Fn([usize; 2]) -> bool) {
        let (share, drop) = if has_numbers { (0.52, 0.11) } else { (0.64, 0.0) };
        let mut lowered = self.placing;
        lowered.frame.y += drop * self.placing.cell;
        let pen = letter_pen(Role::GridBold, share, self.placing, self.design, self.view);
        draw_letters(canvas, self.grid, lowered, pen, is_shown);
    }
}
