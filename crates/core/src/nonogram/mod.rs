//! Nonograms: a picture, given only the lengths of the runs in each row and column.
//!
//! Each is solvable a line at a time. The grade goes by the most ways of placing a line's runs that any step must weigh.

mod solver;
mod verify;

use serde::{Deserialize, Serialize};

use self::solver::Solver;
pub use self::verify::verify;
use crate::marks::Deduction;
use crate::{Difficulty, Error, Result, limits, refusal, require};

/// The sides that it may have.
pub const SIZES: std::ops::RangeInclusive<usize> = 10..=30;

/// A nonogram, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Nonogram {
    /// The heading of its page.
    pub title: String,
    /// Its grade, by the hardest step that it needs.
    pub difficulty: Difficulty,
    /// What its picture shows.
    pub picture: String,
    /// Rows of 1 for a filled cell, and 0 for an empty one.
    pub solution: Vec<Vec<u8>>,
    /// The lengths of each row's runs, from the left.
    pub row_clues: Vec<Vec<usize>>,
    /// The lengths of each column's runs, from the top.
    pub col_clues: Vec<Vec<usize>>,
}

/// The clues of a square's rows, and then of its columns.
fn clues_of(cells: &[bool], size: usize) -> Vec<Vec<usize>> {
    let runs = |line: usize| {
        let line = Vec::from_iter(solver::cells_of(line, size).map(|cell| cells[cell]));
        line.split(|is_filled| !is_filled).map(<[bool]>::len).filter(|&length| length > 0).collect()
    };
    (0..2 * size).map(runs).collect()
}

/// Makes a nonogram of a square picture, given as how far each cell's ink is above, or below, what fills it. Where
/// line logic would get stuck, the cells that were nearest to being the other way are changed, as few as will do
/// and no more than `most_changes`.
pub fn of_picture(name: &str, leanings: &[f32], most_changes: usize) -> Result<Nonogram> {
    /// How many cells are tried for each change.
    const TRIED: usize = 12;
    let size = leanings.len().isqrt();
    limits::check_range("size", size, SIZES)?;
    let mut cells = Vec::from_iter(leanings.iter().map(|&leaning| leaning >= 0.0));
    require!(cells.contains(&true) && cells.contains(&false), UnusableMask: "the picture is all one shade: use a dark shape on a light ground");
    let solved = |cells: &[bool]| Solver::new(clues_of(cells, size)).solved();
    let (mut solver, mut changed) = (solved(&cells), Vec::new());
    while !solver.unsettled().is_empty() {
        // A filled cell that joins a run settles more than an empty one, so those go first.
        let mut choices = Vec::from_iter(solver.unsettled().into_iter().filter(|cell| !changed.contains(cell)));
        let cost = |cell: usize| leanings[cell].abs() + if cells[cell] { 0.1 } else { 0.0 };
        choices.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        let with_change = |&cell: &usize| {
            let mut cells = cells.clone();
            cells[cell] ^= true;
            (cell, solved(&cells))
        };
        let best = choices
            .iter()
            .take(if changed.len() < most_changes { TRIED } else { 0 })
            .map(with_change)
            .min_by_key(|(_, solver)| solver.unsettled().len());
        let (cell, better) = best.ok_or_else(|| {
            refusal!(UnusableMask: "the picture is too speckled or thin for a fair nonogram: use a bolder one, or another " [size])
        })?;
        (cells[cell], solver) = (!cells[cell], better);
        changed.push(cell);
    }
    let mut row_clues = clues_of(&cells, size);
    let (col_clues, solution) = (
        row_clues.split_off(size),
        cells.chunks(size).map(|row| row.iter().map(|&cell| u8::from(cell)).collect()).collect(),
    );
    let puzzle = Nonogram {
        title: String::new(),
        difficulty: solver.grade(),
        picture: name.to_owned(),
        solution,
        row_clues,
        col_clues,
    };
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// The leanings of a picture's outline alone, which is harder to solve than its solid shape.
pub fn outlined(leanings: &[f32]) -> Vec<f32> {
    let size = leanings.len().isqrt();
    let is_filled = |row: usize, col: usize| row < size && col < size && leanings[row * size + col] >= 0.0;
    let is_inside = |cell: usize| {
        (0..9).all(|near| is_filled((cell / size + near / 3).wrapping_sub(1), (cell % size + near % 3).wrapping_sub(1)))
    };
    (0..leanings.len()).map(|cell| if is_inside(cell) { -0.6 } else { leanings[cell] }).collect()
}

/// The steps by which a person would solve a verified nonogram.
pub fn deductions(puzzle: &Nonogram) -> Vec<Deduction> {
    Solver::new([&puzzle.row_clues[..], &puzzle.col_clues].concat()).solved().deductions()
}
