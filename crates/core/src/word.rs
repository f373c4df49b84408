//! Words as the generators take them.

use serde::{Deserialize, Serialize};

use crate::{Difficulty, grid_form, letters_of};

/// The way that a word must run in a word search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Left to right.
    Horizontal,
    /// Top to bottom.
    Vertical,
    /// Down and to the right.
    Diagonal,
}

/// What found a topic's words, from the plainest to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WordSource {
    /// A built-in theme.
    Theme,
    /// WordNet's links alone. Only saved files have it.
    Dictionary,
    /// The built-in entries that the embedding model finds nearest.
    Embeddings,
    /// The same, with the local language model's votes.
    LanguageModel,
    /// The user's own model.
    RemoteModel,
    /// A topic of the built-in library.
    Library,
}

/// What wrote a clue that is not the user's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClueSource {
    /// It is built in, and a model wrote it.
    Theme,
    /// It is WordNet's definition.
    Definition,
    /// It is a set form filled in from WordNet. Only saved files have it.
    Template,
    /// A language model wrote it on request.
    LanguageModel,
}

/// Another clue that a word could have.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = OtherClue))]
pub struct Clue {
    /// The clue.
    pub text: String,
    /// What wrote it.
    pub source: ClueSource,
    /// The puzzles that take it in place of the word's best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
}

/// One entry of a word list.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ReadWord))]
pub struct Word {
    /// What goes in the grid.
    pub word: String,
    /// As it was typed, for printing.
    pub display: String,
    /// Its crossword clue.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub clue: Option<String>,
    /// What wrote that clue, unless the user did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_source: Option<ClueSource>,
    /// Other clues for it, the best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_clues: Vec<Clue>,
    /// The way that it must run in a word search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// How hard it is, where the source says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
}

impl Word {
    /// The entry for typed text.
    pub fn new(display: &str) -> Self {
        Self {
            word: grid_form(display),
            display: display.to_owned(),
            clue: None,
            clue_source: None,
            other_clues: Vec::new(),
            direction: None,
            difficulty: None,
        }
    }

    /// The clue that suits a puzzle of that difficulty.
    pub fn clue_for(&self, difficulty: Difficulty) -> Option<&str> {
        let other = self.other_clues.iter().find(|other| other.difficulty == Some(difficulty));
        other.map(|other| other.text.as_str()).or(self.clue.as_deref())
    }

    /// The entry with the one clue that suits a puzzle of that difficulty.
    #[must_use]
    pub fn clued_for(mut self, difficulty: Difficulty) -> Self {
        if let Some(other) = self.other_clues.drain(..).find(|other| other.difficulty == Some(difficulty)) {
            (self.clue, self.clue_source) = (Some(other.text), Some(other.source));
        }
        self
    }

    /// How many cells it takes.
    pub fn cells(&self) -> usize {
        if self.word.is_ascii() { self.word.len() } else { letters_of(&self.word).count() }
    }
}

/// The words of one puzzle, or a pool to draw from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WordList {
    /// The puzzle's title.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub title: Option<String>,
    /// A sentence to print with the puzzle.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub fact: Option<String>,
    /// A message to hide in the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The group of lists that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter: Option<String>,
    /// What found its words, unless the user did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<WordSource>,
    /// Why a plainer source than the one that was wanted found its words or wrote its clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(ignore))]
    pub fallback: Option<String>,
    /// Distinct entries of two cells or more.
    pub words: Vec<Word>,
}

/// Checks what the generators assume of their words.
pub(crate) fn check_words(words: &[Word], most: usize, kind: &str) -> crate::Result<()> {
    crate::require!(!words.is_empty(), "a {kind} needs words");
    crate::require!(
        words.len() <= most,
        TooManyWords: (words.len()) " words are over the limit of {most} for one {kind}: draw some for each puzzle with "
        [words_per_puzzle]
    );
    let mut seen = rustc_hash::FxHashSet::default();
    for word in words {
        crate::require!(word.cells() >= 2, "“{}” is too short: a word needs 2 letters or more", word.display);
        crate::require!(seen.insert(&word.word), "“{}” is listed twice", word.display);
    }
    Ok(())
}
