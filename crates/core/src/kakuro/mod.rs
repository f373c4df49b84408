//! Kakuro: runs of different digits, across and down, each with a given sum.
//!
//! `pattern` places the blocks, and `filling` finds digits whose sums have one solution.

mod filling;
mod pattern;

use serde::{Deserialize, Serialize};

use crate::Difficulty::{self, Easy, Hard, Medium};
use crate::digits::verify::{Group, Rule, check};
use crate::digits::{self, Houses, Ladder, Rules, SumCage};
use crate::rng::Rng;
use crate::sudoku::Hint;
use crate::sudoku::Technique::*;
use crate::{Error, Result, limits, regions, require};

/// The sides that it may have, with its top row and left column of clues.
pub const SIZES: std::ops::RangeInclusive<usize> = 6..=16;
const TRIES: usize = 2_000;
const LADDER: Ladder = &[
    (NakedSingle, Easy),
    (CageCombination, Easy),
    (SingleInCage, Medium),
    (CageArrangement, Medium),
    (NakedSubset, Hard),
    (LongArrangement, Hard),
];

/// A kakuro, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Kakuro {
    /// The heading of its page.
    pub title: String,
    /// Its grade, by the hardest step that it needs.
    pub difficulty: Difficulty,
    /// Rows of digits, with 0 for a cell that is not filled in.
    pub solution: Vec<Vec<u8>>,
    /// Its runs, the across ones first.
    pub runs: Vec<SumCage>,
}

/// Makes a kakuro that has passed its verifier.
pub fn generate(size: usize, difficulty: Difficulty, seed: u64) -> Result<Kakuro> {
    limits::check_range("size", size, SIZES)?;
    let (houses, rng) = (Houses::none(size), &mut Rng::new(seed));
    let attempt = |_| {
        let (digits, runs) = filling::fill(&houses, pattern::Pattern::random(size, difficulty, rng)?, difficulty, rng)?;
        let (solution, runs) = (
            digits.chunks(size).map(<[u8]>::to_vec).collect(),
            runs.iter().map(|run| SumCage::of(run, size)).collect(),
        );
        Some(Kakuro { title: String::new(), difficulty, solution, runs })
    };
    let puzzle =
        (0..TRIES).find_map(attempt).ok_or_else(|| Error::Internal(format!("no {difficulty} kakuro came up")))?;
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// Checks that its runs are those of its grid, that the solution makes their sums, and that no other does.
pub fn verify(Kakuro { solution, runs, .. }: &Kakuro) -> Result<()> {
    let size = solution.len();
    limits::check_range("size", size, SIZES)?;
    regions::check_square(solution, size)?;
    let line = |at: usize, is_down: bool| {
        Vec::from_iter((0..size).map(|along| if is_down { [along, at] } else { [at, along] }))
    };
    let lines =
        Vec::from_iter([false, true].into_iter().flat_map(|is_down| (0..size).map(move |at| line(at, is_down))));
    let mut own = Vec::from_iter(
        lines.iter().flat_map(|line| line.split(|&[row, col]| solution[row][col] == 0)).filter(|run| !run.is_empty()),
    );
    require!(
        own.iter().all(|run| run.len() >= 2 && !run[0].contains(&0)),
        "a run is one cell long, or has no room for its clue"
    );
    require!(
        regions::is_one_piece(&Vec::from_iter(
            lines[..size].concat().into_iter().filter(|&[row, col]| solution[row][col] > 0)
        )),
        "it is in several pieces"
    );
    let mut listed = Vec::from_iter(runs.iter().map(|run| &run.cells[..]));
    own.sort_unstable();
    listed.sort_unstable();
    require!(!own.is_empty() && own == listed, "its runs are not those of its grid");
    check(
        &Vec::from_iter(runs.iter().map(|run| Group::at(&run.cells, size, Rule::Sum(run.sum)))),
        9,
        &[],
        &solution.concat(),
    )
}

/// The hints of a verified kakuro.
pub fn hints(Kakuro { solution, runs, .. }: &Kakuro) -> Vec<Hint> {
    let runs = Vec::from_iter(runs.iter().map(|run| run.to_cage(solution.len())));
    digits::hints(&Rules::new(&Houses::none(solution.len()), &runs), LADDER, &[], &solution.concat())
}
