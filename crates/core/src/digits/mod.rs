//! Grids of digits with houses and cages: sudoku's variants, calcudoku and kakuro.
//!
//! Terms: a *house* is a set of cells that holds each digit once. A *cage* is a set of cells whose digits make a target;
//! a kakuro's runs are cages. A *candidate* is a digit that a cell may still take.
//!
//! `solver` works as a person does, up a kind's *ladder* of techniques, and never guesses. A puzzle that it finishes has
//! one solution, its grade is that of the highest rung needed, and its steps are the hints. `verify` shares none of it.

mod cage_techniques;
mod caging;
mod hints;
mod house_techniques;
mod rules;
mod solver;
pub(crate) mod verify;

use serde::{Deserialize, Serialize};

pub(crate) use self::cage_techniques::combinations;
pub(crate) use self::caging::Caging;
pub(crate) use self::hints::hints;
pub(crate) use self::rules::{Cage, Digits, Houses, Rules, digits_in};
pub(crate) use self::solver::{Ladder, Solver, random_solution};

/// What is done with a cage's digits to make its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Operation {
    /// They are added.
    #[serde(rename = "+")]
    Add,
    /// The smaller of two is taken from the larger.
    #[serde(rename = "-")]
    Subtract,
    /// They are multiplied.
    #[serde(rename = "*")]
    Multiply,
    /// The larger of two is divided by the smaller.
    #[serde(rename = "/")]
    Divide,
    /// Its one digit is the target.
    #[serde(rename = "=")]
    Equal,
}

/// Cells whose digits all differ and have a known sum: a killer sudoku's cage, or a kakuro's run.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SumCage {
    /// Each as its row and column from 0, in reading order.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<(usize, usize)>))]
    pub cells: Vec<[usize; 2]>,
    /// Their sum.
    pub sum: u32,
}

impl SumCage {
    pub(crate) fn of(cage: &Cage, size: usize) -> Self {
        Self { cells: cage.rows_and_columns(size), sum: cage.target }
    }

    pub(crate) fn to_cage(&self, size: usize) -> Cage {
        Cage::at(&self.cells, size, Operation::Add, self.sum, true)
    }
}
