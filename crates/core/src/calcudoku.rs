//! Calcudoku: a Latin square whose cages each make a target by one operation.

use serde::{Deserialize, Serialize};

use crate::Difficulty::{self, Easy, Hard, Medium};
use crate::digits::verify::{Group, Rule, check};
use crate::digits::{self, Cage, Caging, Houses, Ladder, Operation, Rules, random_solution};
use crate::rng::Rng;
use crate::sudoku::Hint;
use crate::sudoku::Technique::*;
use crate::{Error, Result, limits, regions};

/// The sides that it may have.
pub const SIZES: std::ops::RangeInclusive<usize> = 4..=9;
const TRIES: usize = 20_000;
const LADDER: Ladder = &[
    (NakedSingle, Easy),
    (CageCombination, Easy),
    (SingleInLine, Easy),
    (CageArrangement, Easy),
    (CageDigit, Medium),
    (NakedSubset, Medium),
    (LongArrangement, Medium),
    (HouseTotal, Hard),
    (HiddenSubset, Hard),
    (BandTotal, Hard),
    (Fish, Hard),
];

/// A calcudoku, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Calcudoku {
    /// The heading of its page.
    pub title: String,
    /// Its grade, by the hardest step that it needs.
    pub difficulty: Difficulty,
    /// Its side, from 4 to 9.
    pub size: usize,
    /// The one solution.
    pub solution: Vec<Vec<u8>>,
    /// Its cages, in reading order.
    pub cages: Vec<CalcudokuCage>,
    /// The operations that it was allowed.
    #[serde(default)]
    pub operations: Operations,
}

/// Cells whose digits make a target.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CalcudokuCage {
    /// Each as its row and column from 0, in reading order.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<(usize, usize)>))]
    pub cells: Vec<[usize; 2]>,
    /// What is done with their digits.
    pub op: Operation,
    /// What that gives.
    pub target: u32,
}

/// The operations that a calcudoku may use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Operations {
    /// All four.
    #[default]
    All,
    /// Addition alone.
    Add,
    /// Addition and subtraction.
    AddSubtract,
    /// Multiplication alone.
    Multiply,
    /// Multiplication and division.
    MultiplyDivide,
}

/// A cage for some cells, with one of the operations that suit their digits.
fn cage_of(cells: Vec<u8>, solution: &[u8], operations: Operations, rng: &mut Rng) -> Cage {
    use Operation::{Add, Divide, Equal, Multiply, Subtract};
    let digits = || cells.iter().map(|&cell| u32::from(solution[usize::from(cell)]));
    let (low, high) = (digits().min().unwrap_or(1), digits().max().unwrap_or(1));
    // Each stands as often as it should come, where it can: few pairs divide.
    let allowed: &[Operation] = match operations {
        Operations::All => {
            &[Add, Add, Subtract, Subtract, Subtract, Multiply, Multiply, Divide, Divide, Divide, Divide]
        }
        Operations::Add => &[Add],
        Operations::AddSubtract => &[Add, Subtract],
        Operations::Multiply => &[Multiply],
        Operations::MultiplyDivide => &[Multiply, Divide, Divide],
    };
    let target = |operation| match (operation, cells.len()) {
        (_, 1) => Some((Equal, high)),
        (Add, _) => Some((Add, digits().sum())),
        (Multiply, _) => Some((Multiply, digits().product())),
        (Subtract, 2) => Some((Subtract, high - low)),
        (Divide, 2) if high.is_multiple_of(low) => Some((Divide, high / low)),
        _ => None,
    };
    let (operation, target) =
        std::iter::repeat_with(|| allowed[rng.below(allowed.len())]).find_map(target).expect("it draws for ever");
    Cage { cells, operation, target, is_distinct: false }
}

/// Makes a calcudoku that has passed its verifier.
pub fn generate(size: usize, operations: Operations, difficulty: Difficulty, seed: u64) -> Result<Calcudoku> {
    limits::check_range("size", size, SIZES)?;
    let (houses, rng) = (&Houses::new(size, false, &[]), &mut Rng::new(seed));
    let (sizes, most_singles): (&[usize], _) = match difficulty {
        Easy => (&[1, 2, 2, 2, 2, 2, 2, 3, 3], size * size / 8),
        Medium => (&[2, 2, 2, 2, 2, 3, 3, 3, 4], size / 3),
        _ => (&[2, 2, 2, 2, 3, 3, 3, 4, 4], 0),
    };
    let attempt = |_| {
        let solution = &random_solution(&Rules::new(houses, &[]), rng)?;
        let cage = &|cells, rng: &mut Rng| cage_of(cells, solution, operations, rng);
        let cages =
            Caging { houses, solution, ladder: LADDER, difficulty, sizes, most_singles, is_distinct: false, cage }
                .of_grade(rng)?;
        let saved =
            |cage: &Cage| CalcudokuCage { cells: cage.rows_and_columns(size), op: cage.operation, target: cage.target };
        let (solution, cages) =
            (solution.chunks(size).map(<[u8]>::to_vec).collect(), cages.iter().map(saved).collect());
        Some(Calcudoku { title: String::new(), difficulty, size, solution, cages, operations })
    };
    let puzzle =
        (0..TRIES).find_map(attempt).ok_or_else(|| Error::Internal(format!("no {difficulty} calcudoku came up")))?;
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// Checks that the solution keeps the rules, and that the cages allow no other.
pub fn verify(&Calcudoku { size, ref solution, ref cages, .. }: &Calcudoku) -> Result<()> {
    limits::check_range("size", size, SIZES)?;
    regions::check_square(solution, size)?;
    regions::check_partition(cages.iter().map(|cage| &cage.cells[..]), size, "cage")?;
    let cages = cages.iter().map(|cage| Group::at(&cage.cells, size, Rule::Arithmetic(cage.op, cage.target)));
    check(&Vec::from_iter(cages.chain(Group::lines(size))), size, &[], &solution.concat())
}

/// The hints of a verified calcudoku.
pub fn hints(&Calcudoku { size, ref solution, ref cages, .. }: &Calcudoku) -> Vec<Hint> {
    let cages = Vec::from_iter(cages.iter().map(|cage| Cage::at(&cage.cells, size, cage.op, cage.target, false)));
    digits::hints(&Rules::new(&Houses::new(size, false, &[]), &cages), LADDER, &[], &solution.concat())
}
