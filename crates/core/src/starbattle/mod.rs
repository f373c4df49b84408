//! Star Battle: one or two stars in each row, column and region, and no two that touch.
//!
//! The stars are placed first, and the regions grown around them. Cells on the regions' borders then change sides for as
//! long as that leaves the solver no more in doubt, until it can finish.

mod regions;
mod solver;
mod verify;

use serde::{Deserialize, Serialize};

use self::solver::Solver;
pub use self::verify::verify;
use crate::marks::Deduction;
use crate::regions::{in_order_of_coming, least_view};
use crate::rng::Rng;
use crate::square::{Area, Square, cells_in};
use crate::{Difficulty, Error, Result, limits, require};

/// The sides that it may have.
pub const SIZES: std::ops::RangeInclusive<usize> = 6..=11;
/// The smallest side that has room for many ways to place two stars, and at which that is usual.
pub const TWO_STARS_FROM: usize = 10;
const TRIES: usize = 5_000;

/// A Star Battle, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct StarBattle {
    /// The heading of its page.
    pub title: String,
    /// Its grade, by the hardest step that it needs.
    pub difficulty: Difficulty,
    /// Its side.
    pub size: usize,
    /// The stars in each row, column and region.
    pub stars: usize,
    /// Rows of the regions' numbers, from 0.
    pub regions: Vec<Vec<u8>>,
    /// Each star's row and column, from 0.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<(usize, usize)>))]
    pub solution: Vec<[usize; 2]>,
}

/// Checks that such a Star Battle exists.
pub fn check(size: usize, stars: usize) -> Result<()> {
    limits::check_range("size", size, SIZES)?;
    limits::check_range("stars", stars, 1..=2)?;
    require!(stars == 1 || size >= TWO_STARS_FROM, ConflictingKeys: "two stars need a larger grid: use " [size = TWO_STARS_FROM] ", or " [stars = 1]);
    Ok(())
}

/// Makes a Star Battle that has passed its verifier.
pub fn generate(size: usize, stars: usize, difficulty: Difficulty, seed: u64) -> Result<StarBattle> {
    check(size, stars)?;
    let (square, rng) = (Square::new(size), &mut Rng::new(seed));
    let (solution, regions) = (0..TRIES)
        .find_map(|_| regions::of_grade(square, stars, difficulty, rng))
        .ok_or_else(|| Error::Internal(format!("no {difficulty} Star Battle came up")))?;
    let (regions, solution) =
        (square.numbered(&regions), cells_in(solution).map(|cell| [cell / size, cell % size]).collect());
    let puzzle = StarBattle { title: String::new(), difficulty, size, stars, regions, solution };
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// The steps by which a person would solve a verified puzzle.
pub fn deductions(puzzle: &StarBattle) -> Vec<Deduction> {
    let numbers = puzzle.regions.concat();
    let region = |number: u8| numbers.iter().enumerate().map(|(cell, &own)| Area::from(own == number) << cell).sum();
    let mut solver =
        Solver::new(Square::new(puzzle.size), puzzle.stars, &Vec::from_iter((0..puzzle.size as u8).map(region)));
    solver.log = Some(Vec::new());
    solver.solve(Difficulty::Hard);
    solver.log.unwrap_or_default()
}

/// A form that is the same for puzzles that differ only by turning and mirroring.
pub fn identity(puzzle: &StarBattle) -> Vec<u8> {
    least_view(&puzzle.regions, |numbers| in_order_of_coming(numbers, false)).unwrap_or_default()
}
