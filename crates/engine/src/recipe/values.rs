//! The values of a recipe's keys that are more than a number, a flag or a string.

use derive_setters::Setters;
use puzzleforge_core::{ClueSource, Difficulty, Direction, WordSource};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use serde_untagged::UntaggedEnumVisitor;

/// One difficulty, or several that share a section out evenly, in order. Make it from either with `into`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ramp(#[serde(deserialize_with = "one_or_many")] pub(crate) Vec<Difficulty>);

/// The difficulty that a ramp starts at.
pub fn first_of(ramp: &Ramp) -> Option<Difficulty> {
    ramp.0.first().copied()
}

impl From<Difficulty> for Ramp {
    fn from(difficulty: Difficulty) -> Self {
        Self(vec![difficulty])
    }
}

impl From<Vec<Difficulty>> for Ramp {
    fn from(steps: Vec<Difficulty>) -> Self {
        Self(steps)
    }
}

impl<const N: usize> From<[Difficulty; N]> for Ramp {
    fn from(steps: [Difficulty; N]) -> Self {
        Self(steps.into())
    }
}

/// A word as it is typed. Make it with `into`, from text or from a `(word, clue)` pair.
///
/// ```
/// use puzzleforge::{Direction, Word};
///
/// let word = Word::from("hoe").clue("Weeding tool").direction(Direction::Vertical);
/// assert_eq!(word.clue.as_deref(), Some("Weeding tool"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Setters, Serialize)]
#[setters(strip_option)]
#[non_exhaustive]
pub struct Word {
    /// The word or phrase. Spaces, hyphens and apostrophes stay in the printed list, but leave the grid.
    #[setters(skip)]
    pub word: String,
    /// Its crossword clue.
    #[setters(into)]
    pub clue: Option<String>,
    /// What wrote that clue, unless the author did. It stays after an edit, since KDP still asks about such text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue_source: Option<ClueSource>,
    /// The way that it must run in a word search.
    pub direction: Option<Direction>,
}

impl From<String> for Word {
    fn from(word: String) -> Self {
        Self { word, clue: None, clue_source: None, direction: None }
    }
}

impl From<&str> for Word {
    fn from(word: &str) -> Self {
        word.to_owned().into()
    }
}

impl<W: Into<String>, C: Into<String>> From<(W, C)> for Word {
    fn from((word, clue): (W, C)) -> Self {
        Self::from(word.into()).clue(clue)
    }
}

/// A [`Word`] written as a table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordTable {
    word: String,
    clue: Option<String>,
    clue_source: Option<ClueSource>,
    direction: Option<Direction>,
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a word, or a table with a word and its clue or direction")
            .string(|word| Ok(word.into()))
            .i64(|number| Ok(number.to_string().into()))
            .map(|map| {
                map.deserialize().map(|WordTable { word, clue, clue_source, direction }| Self {
                    word,
                    clue,
                    clue_source,
                    direction,
                })
            })
            .deserialize(deserializer)
    }
}

/// The words of one puzzle. Collect it from words, then set the rest.
///
/// ```
/// use puzzleforge::List;
///
/// let list = List::from_iter(["robin", "heron"]).title("Birds").fact("Swifts can sleep in flight.");
/// assert_eq!(list.words.len(), 2);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Setters, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "The words of one puzzle."))]
#[setters(strip_option, into)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct List {
    /// The puzzle's title.
    pub title: Option<String>,
    /// A sentence to print with it.
    pub fact: Option<String>,
    /// A message to hide in its puzzle, in place of its section's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The group of lists that it belongs to.
    pub chapter: Option<String>,
    /// What found its words, unless the author did. It stays after an edit too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<WordSource>,
    /// Its words.
    #[setters(skip)]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<super::schema::Word>))]
    pub words: Vec<Word>,
}

impl<W: Into<Word>> FromIterator<W> for List {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// A section's lists.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Lists {
    /// Which of a file's lists to use, counted from 1, such as `1-100` or `3,5,10-`.
    Selection(String),
    /// The lists themselves.
    Inline(Vec<List>),
}

impl From<&str> for Lists {
    fn from(selection: &str) -> Self {
        Self::Selection(selection.to_owned())
    }
}

impl From<Vec<List>> for Lists {
    fn from(lists: Vec<List>) -> Self {
        Self::Inline(lists)
    }
}

impl<'de> Deserialize<'de> for Lists {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a selection such as \"1-100\", or an array of tables with a title and words")
            .string(|selection| Ok(selection.into()))
            .i64(|number| Ok(Self::Selection(number.to_string())))
            .seq(|lists| lists.deserialize().map(Self::Inline))
            .deserialize(deserializer)
    }
}

/// A page of the author's own text. Make it from its text with `into`, then set the rest.
///
/// ```
/// use puzzleforge::TextPage;
///
/// let page = TextPage::from("Thank you for playing.").title("Afterword").back(true);
/// assert!(page.back);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Setters, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "A page of the author's own text."))]
#[setters(strip_option)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TextPage {
    /// Its heading.
    #[setters(into)]
    pub title: Option<String>,
    /// Its text, with an empty line between paragraphs. It runs on to more pages if it must.
    #[setters(skip)]
    #[serde(default)]
    pub text: String,
    /// A picture above the text: a PNG, JPEG or SVG file, or the name of a built-in drawing.
    #[setters(into)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Puts it after the answer keys, and not before the puzzles.
    #[serde(default)]
    pub back: bool,
}

impl From<&str> for TextPage {
    fn from(text: &str) -> Self {
        Self { title: None, text: text.to_owned(), picture: None, back: false }
    }
}

/// Reads one string or number, or an array of them.
pub(crate) fn one_or_many<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    UntaggedEnumVisitor::new()
        .string(|one| Ok(vec![T::deserialize(one.into_deserializer())?]))
        .u64(|one| Ok(vec![T::deserialize(one.into_deserializer())?]))
        .seq(|many| many.deserialize())
        .deserialize(deserializer)
}
