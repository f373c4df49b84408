//! What a caller asks the generator for.

use serde::{Deserialize, Serialize};

use crate::blocklist::Blocklist;
use crate::silhouette::Silhouette;
use crate::{Difficulty, Effort, Word};

/// The letters that fill the cells which no word uses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Filler {
    /// The list's own letters, about as often as the list has them.
    #[default]
    List,
    /// English consonants, which make the words easier to see.
    Consonants,
}

/// What to make.
#[derive(Debug, Clone, Copy)]
pub struct Spec<'a> {
    /// Distinct words of two cells or more.
    pub words: &'a [Word],
    /// The side of the square grid.
    pub size: usize,
    /// Which directions words may take.
    pub difficulty: Difficulty,
    /// How long the search may work.
    pub effort: Effort,
    /// Text for the first unused cells.
    pub message: Option<&'a str>,
    /// The letters for the other unused cells.
    pub filler: Filler,
    /// The shape to cut the grid to.
    pub mask: Option<&'a Silhouette>,
    /// Rows of the cells in use, in place of the size and the mask.
    pub shape: Option<&'a [Vec<bool>]>,
    /// What must not appear by accident.
    pub blocklist: &'a Blocklist,
}
