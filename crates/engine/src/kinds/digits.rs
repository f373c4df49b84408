//! What the grids of digits share: their hints, and drawing their lines, labels and digits.

use puzzleforge_core::sudoku::Hint;
use puzzleforge_print::Design;
use puzzleforge_print::figure::{Canvas, Colour, Path, Pen, Placing, Role, View, digit_pen, smallest_label};
use puzzleforge_print::kdp::THINNEST_LINE;
use serde::Serialize;

pub(super) const LARGEST_CELL: f32 = 120.0;
/// The smallest square to write a digit in: 5 mm.
pub(super) const SMALLEST_BLANK: f32 = 14.0;
pub(super) const HEAVIEST_LINE: f32 = 2.75;
/// The width of a digit, in ems.
pub(super) const DIGIT_WIDTH: f32 = 0.6;

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(crate) struct DigitAids {
    /// A hint for each blank of a sudoku, a kakuro or a calcudoku, in solving order.
    pub hints: Vec<Hint>,
}

/// Rows of the place of the cage that each cell is in.
pub(super) fn numbered<'a>(cages: impl Iterator<Item = &'a [[usize; 2]]>, size: usize) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![0; size]; size];
    cages.enumerate().for_each(|(place, cells)| cells.iter().for_each(|&[row, col]| rows[row][col] = place as u8));
    rows
}

/// A square's lines: thin between cells, and heavy around it and between regions, which are given as rows of numbers.
pub(super) fn draw_regions(canvas: &mut Canvas, placing: Placing, regions: &[Vec<u8>]) {
    let (size, mut paths) = (regions.len(), [Path::default(), Path::default()]);
    for (is_upright, line) in (0..=size).flat_map(|line| [(false, line), (true, line)]) {
        let region =
            |across: usize, along: usize| if is_upright { regions[along][across] } else { regions[across][along] };
        let is_heavy = |&along: &usize| line % size == 0 || region(line - 1, along) != region(line, along);
        let point = |along: usize| {
            placing.point(if is_upright { [line as f32, along as f32] } else { [along as f32, line as f32] })
        };
        for stretch in Vec::from_iter(0..size).chunk_by(|a, b| is_heavy(a) == is_heavy(b)) {
            paths[usize::from(is_heavy(&stretch[0]))].line(point(stretch[0]), point(stretch[0] + stretch.len()));
        }
    }
    canvas.rule(&mut paths[0], THINNEST_LINE, Colour::grey(60));
    canvas.rule(&mut paths[1], (placing.cell * 0.07).clamp(1.6, HEAVIEST_LINE), Colour::BLACK);
}

/// Shades some cells.
pub(super) fn shade(canvas: &mut Canvas, placing: Placing, cells: impl Iterator<Item = [usize; 2]>, colour: Colour) {
    let mut path = Path::default();
    cells.for_each(|cell| _ = path.rect(placing.frame_of(cell)));
    canvas.fill(&mut path, colour);
}

/// A square's cells, in reading order.
pub(super) fn cells_of(size: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..size * size).map(move |cell| [cell / size, cell % size])
}

/// The pen for a label of that many characters in a cell's corner.
pub(super) fn label_pen(placing: Placing, design: &Design, characters: usize) -> Pen {
    let share = (0.82 / (characters as f32 * DIGIT_WIDTH)).min(0.24);
    Pen::new(Role::GridBold, (placing.cell * share).min(18.0).max(smallest_label(design)))
}

/// The smallest cell with room for a label of that many characters, and for a digit under it.
pub(super) fn smallest_labelled_cell(design: &Design, characters: usize) -> f32 {
    smallest_label(design) * (characters as f32 * DIGIT_WIDTH + 0.35).max(2.9)
}

/// How a grid's digits are set.
#[derive(Clone, Copy)]
pub(super) struct Digits<'a> {
    pub placing: Placing,
    pub design: &'a Design,
    pub view: View,
    /// Whether they are smaller and lower, to clear the labels.
    pub are_under_labels: bool,
}

impl Digits<'_> {
    /// Draws those of some rows that are not 0 and that `is_drawn` picks.
    pub fn draw(self, canvas: &mut Canvas, rows: &[Vec<u8>], role: Role, is_drawn: impl Fn([usize; 2]) -> bool) {
        let (share, drop) = if self.are_under_labels { (0.5, 0.09) } else { (0.6, 0.0) };
        let pen = digit_pen(role, share, self.placing, self.design, self.view);
        for (row, digits) in rows.iter().enumerate() {
            let cols = (0..digits.len()).filter(|&col| digits[col] > 0 && is_drawn([row, col]));
            let texts =
                Vec::from_iter(cols.map(|col| (self.placing.centre_of([row, col])[0], digits[col].to_string())));
            let middle = self.placing.centre_of([row, 0])[1] + drop * self.placing.cell;
            canvas.letters(texts.iter().map(|(x, text)| (*x, text.as_str())), pen, middle);
        }
    }
}
