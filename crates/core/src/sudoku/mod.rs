//! Sudoku and its variants, graded by the hardest technique that a person needs.
//!
//! Terms: a *house* is a row, a column or a box. Two cells *see* each other if they share a house. A *candidate* is a
//! digit that a cell may still take.
//!
//! `search` is the fast solver, which proves that there is one solution. `techniques` solves as a person does. Both
//! are for the classic sizes up to 9×9. `variants` makes the rest.

mod board;
mod hints;
mod search;
mod shape;
mod techniques;
mod variants;
mod verify;

use serde::{Deserialize, Serialize};

use self::board::Board;
pub use self::hints::{Elimination, Hint, hints};
use self::shape::{Cell, Shape};
pub use self::techniques::{Step, Technique};
pub use self::verify::verify;
use crate::digits::SumCage;
use crate::regions::{in_order_of_coming, least_view};
use crate::rng::Rng;
use crate::{Difficulty, Error, Result, refusal, require};

/// A sudoku, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Sudoku {
    /// The heading of its page.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub title: String,
    /// Its side: 4, 6, 9 or 16.
    pub size: usize,
    /// Its grade among puzzles of its size.
    pub difficulty: Difficulty,
    /// Rows of digits, 0 for a blank.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<u32>>))]
    pub givens: Vec<Vec<u8>>,
    /// The one solution.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<u32>>))]
    pub solution: Vec<Vec<u8>>,
    /// The rules that it keeps.
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
    /// A killer's cages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<SumCage>,
    /// A jigsaw's regions, as rows of their numbers from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<u8>>,
}

/// The rules of a sudoku.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Each digit once in each row, column and box.
    #[default]
    Classic,
    /// Also, the digits of each cage differ and have a given sum.
    Killer,
    /// Also, each digit once in both long diagonals.
    Diagonal,
    /// Irregular regions in place of the boxes.
    Jigsaw,
}

impl Variant {
    fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

impl Sudoku {
    /// Rows of the number of each cell's box or region.
    #[doc(hidden)]
    pub fn region_numbers(&self) -> Vec<Vec<u8>> {
        if self.variant == Variant::Jigsaw { self.regions.clone() } else { boxes(self.size) }
    }

    fn new(spec: &Spec, givens: &[u8], solution: &[u8]) -> Self {
        let [givens, solution] =
            [givens, solution].map(|digits| digits.chunks(spec.size).map(<[u8]>::to_vec).collect());
        let (&Spec { size, difficulty, variant, .. }, (title, cages, regions)) = (spec, Default::default());
        Self { title, size, difficulty, givens, solution, variant, cages, regions }
    }
}

/// Rows of the number of each cell's box.
fn boxes(size: usize) -> Vec<Vec<u8>> {
    let [rows, cols] = box_size(size);
    (0..size).map(|row| (0..size).map(|col| (row / rows * rows + col / cols) as u8).collect()).collect()
}

/// Whether such a sudoku is one for this module's own solvers.
fn is_usual(size: usize, variant: Variant) -> bool {
    size <= 9 && variant == Variant::Classic
}

/// The pattern of a sudoku's givens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Rotational,
    /// Any pattern.
    None,
}

/// What to make.
#[derive(Debug, Clone, Copy)]
pub struct Spec {
    /// The side: 4, 6, 9 or 16.
    pub size: usize,
    /// The grade.
    pub difficulty: Difficulty,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// The rules.
    pub variant: Variant,
}

/// The rarest grade, an expert 6×6, comes about once in some hundreds of tries.
const TRIES: usize = 100_000;

/// Checks that such a sudoku exists.
pub fn check(spec: &Spec) -> Result<()> {
    if !is_usual(spec.size, spec.variant) {
        return variants::check(spec);
    }
    Shape::of(spec.size)?;
    require!(
        spec.size > 4 || spec.difficulty != Difficulty::Expert,
        ConflictingKeys: "no 4×4 sudoku is hard enough to be expert: use " [difficulty = "hard"] ", or " [size = 6]
    );
    Ok(())
}

/// Makes a sudoku that has passed its verifier. It digs puzzles out of random grids until one has the grade.
pub fn generate(spec: &Spec, seed: u64) -> Result<Sudoku> {
    check(spec)?;
    let rng = &mut Rng::new(seed);
    let attempt = |rng: &mut Rng| {
        let Some(shape) = Shape::of(spec.size).ok().filter(|_| is_usual(spec.size, spec.variant)) else {
            return variants::attempt(spec, rng);
        };
        let solution = search::random_solution(shape, rng);
        let givens = dig(&solution, spec, rng, |givens, blanked| {
            let board = Board::of(shape, givens).expect("part of a solution breaks no rule");
            // Any second solution must differ in a cell just blanked.
            !blanked.iter().any(|&cell| search::has_other_solution(board, Cell::new(cell), &solution))
        });
        let board = Board::of(shape, &givens)?;
        let is_too_easy = spec.size > 4 && is_soon_solved(board, spec.difficulty);
        (!is_too_easy && grade_of(board) == spec.difficulty).then(|| Sudoku::new(spec, &givens, &solution))
    };
    if let Some(puzzle) = (0..TRIES).find_map(|_| attempt(rng)) {
        return verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle);
    }
    Err(Error::Internal(format!("no {} sudoku came up in {TRIES} tries", spec.difficulty)))
}

/// Blanks cells in a random order, as long as `is_sound` says so of the givens and the cells just blanked.
fn dig(solution: &[u8], spec: &Spec, rng: &mut Rng, is_sound: impl Fn(&[u8], &[usize]) -> bool) -> Vec<u8> {
    let cells = solution.len();
    // The count of givens never sets the grade, but an easy puzzle should not look bare.
    let fewest_givens = match spec.difficulty {
        Difficulty::Easy => cells * 4 / 9,
        Difficulty::Medium => cells * 3 / 8,
        _ => 0,
    };
    let partner = |cell: usize| if spec.symmetry == Symmetry::Rotational { cells - 1 - cell } else { cell };
    let mut order: Vec<usize> = (0..cells).filter(|&cell| cell <= partner(cell)).collect();
    rng.shuffle(&mut order);
    let (mut givens, mut count) = (solution.to_vec(), cells);
    for pair in order.into_iter().map(|cell| [cell, partner(cell)]) {
        let pair = &pair[..if pair[0] == pair[1] { 1 } else { 2 }];
        if count - pair.len() < fewest_givens {
            break;
        }
        pair.iter().for_each(|&cell| givens[cell] = 0);
        if is_sound(&givens, pair) {
            count -= pair.len();
        } else {
            pair.iter().for_each(|&cell| givens[cell] = solution[cell]);
        }
    }
    givens
}

/// Whether the fast solver shows a board to be below a grade, as most are: by singles or, for expert, by any technique.
fn is_soon_solved(mut board: Board, difficulty: Difficulty) -> bool {
    if difficulty < Difficulty::Hard {
        return false;
    }
    while !search::fill_singles(&mut board) {
        if difficulty == Difficulty::Hard || techniques::take_step(&mut board).is_none() {
            return false;
        }
    }
    true
}

fn grade_of(board: Board) -> Difficulty {
    let (mut board, mut grade) = (board, Difficulty::Easy);
    while !board.is_solved() {
        let Some(step) = techniques::take_step(&mut board) else { return Difficulty::Expert };
        grade = grade.max(step.technique.grade(board.shape.size));
    }
    grade
}

/// A board with exactly one solution, from its digits in reading order.
fn proper_board(digits: &[u8]) -> Result<Board> {
    let size = digits.len().isqrt();
    let shape = Shape::of(size).ok().filter(|_| size * size == digits.len());
    let shape =
        shape.ok_or_else(|| refusal!("wrong length: it has {} cells, and a sudoku has 81, 36 or 16", digits.len()))?;
    require!(digits.iter().all(|&digit| usize::from(digit) <= size), "no solution: it holds a digit above {size}");
    let board = Board::of(shape, digits)
        .ok_or_else(|| refusal!("no solution: a digit stands twice in a row, column or box"))?;
    match search::count_solutions(board, 2) {
        0 => Err(refusal!("no solution")),
        1 => Ok(board),
        _ => Err(refusal!("several solutions")),
    }
}

/// The grade of a sudoku given as its digits in reading order, 0 for a blank.
pub fn grade(digits: &[u8]) -> Result<Difficulty> {
    proper_board(digits).map(grade_of)
}

/// The steps by which a person would solve it, the easiest first at each turn. For an expert puzzle, the steps run out
/// before it is solved.
pub fn steps(digits: &[u8]) -> Result<Vec<Step>> {
    let mut board = proper_board(digits)?;
    Ok(std::iter::from_fn(|| techniques::take_step(&mut board)).collect())
}

/// The rows and columns of one box.
pub fn box_size(size: usize) -> [usize; 2] {
    let rows = size.isqrt();
    [rows, size / rows]
}

/// A form that is the same for puzzles that differ only by turning, mirroring and relabelling.
pub fn identity(puzzle: &Sudoku) -> Vec<u8> {
    least_view(&puzzle.givens, |givens| in_order_of_coming(givens, true)).unwrap_or_default()
}
