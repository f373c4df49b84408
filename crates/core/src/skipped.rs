//! Words that are left out of a puzzle.

use serde::{Deserialize, Serialize};

/// A word that was left out of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Skipped {
    /// Its letters, as they would have gone in the grid.
    pub word: String,
    /// Its clue, if the puzzle has clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// Why it was left out.
    pub reason: SkipReason,
}

/// Why a word was left out. It is saved as the phrase that it displays as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub enum SkipReason {
    /// It is longer than any line of the grid.
    #[serde(rename = "too long for the grid")]
    TooLong,
    /// The other words left no place for it.
    #[serde(rename = "no room in the grid")]
    NoRoom,
    /// It, or a blocked word through it, would also be found where it should not be.
    #[serde(rename = "cannot appear just once")]
    NotUnique,
    /// The letters that it shares with the other words are all crossed or hemmed in.
    #[serde(rename = "has no free letter to cross")]
    NoFreeLetter,
    /// It has no letter by which to cross the other words.
    #[serde(rename = "shares no letter with the other words")]
    NoSharedLetter,
    /// Nothing in the puzzle would tell it from another of the words.
    #[serde(rename = "has the same letters as another word")]
    SameLetters,
    /// Its letters give it away, or spell something else, in whatever order they stand.
    #[serde(rename = "cannot be disguised")]
    NoDisguise,
}

impl std::fmt::Display for SkipReason {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}
