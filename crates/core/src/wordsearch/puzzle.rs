//! A finished word search, as it is saved.

use serde::{Deserialize, Serialize};

use crate::{ClueSource, Difficulty, Direction, Grid, Skipped, letters_of};

/// A word search, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct WordSearch {
    /// The heading of its page.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub title: String,
    /// A sentence printed with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fact: Option<String>,
    /// The difficulty that it was made at, unless every word's direction was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Rows of cells, `None` outside a shape.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<Option<String>>>))]
    pub grid: Grid,
    /// The words in the grid, in their list's order.
    pub placements: Vec<Placement>,
    /// The words left out of the grid and of the printed list.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub skipped: Vec<Skipped>,
    /// The hidden message.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub message: Option<Message>,
}

/// Where a word lies in a word search.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Placement {
    /// Its letters in the grid.
    pub word: String,
    /// As it was typed.
    pub display: String,
    /// The row of its first letter, from 0.
    pub row: usize,
    /// The column of its first letter, from 0.
    pub col: usize,
    /// The step in rows from one letter to the next: -1, 0 or 1.
    pub dr: isize,
    /// The step in columns from one letter to the next: -1, 0 or 1.
    pub dc: isize,
    /// Its clue or translation, which can be listed in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// What wrote that clue, unless the author did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_source: Option<ClueSource>,
    /// The way that the author said it must run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
}

/// A message spelled by cells that no word uses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Message {
    /// As it was typed.
    pub text: String,
    /// The `[row, col]` of each letter, in reading order.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<(usize, usize)>))]
    pub cells: Vec<[usize; 2]>,
}

/// The `[row, col]` of each letter of a placed word. A cell off the top or left edge wraps to a huge number.
pub fn cells_of(placement: &Placement) -> impl Iterator<Item = [usize; 2]> {
    let Placement { row, col, dr, dc, .. } = *placement;
    let steps = 0..letters_of(&placement.word).count() as isize;
    steps.map(move |n| [row.wrapping_add_signed(n.wrapping_mul(dr)), col.wrapping_add_signed(n.wrapping_mul(dc))])
}
