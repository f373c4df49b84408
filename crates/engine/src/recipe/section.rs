//! One section of a recipe.

use std::collections::BTreeMap;
use std::path::PathBuf;

use derive_setters::Setters;
use puzzleforge_core::Effort;
use puzzleforge_core::crossword::GridStyle;
use puzzleforge_core::maze::{Shape, Texture};
use puzzleforge_core::sudoku::{Symmetry, Variant};
use puzzleforge_core::wordsearch::Filler;
use puzzleforge_print::Style;
use puzzleforge_words::{Layout, Selector};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Lists, Ramp, Word};
use crate::Kind;

/// A run of puzzles of one kind.
///
/// Each field has a setter of the same name. A kind of words takes them from exactly one of
/// `words`, `lists`, `words_file`, `clues_file`, `theme`, `topic` and `subject`. A field that its kind has no use for is an error.
///
/// ```
/// use puzzleforge::{Difficulty, Section};
///
/// let section = Section::default().theme("space").count(30).difficulty([Difficulty::Easy, Difficulty::Hard]);
/// assert_eq!(section.count, Some(30));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Setters, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "A run of puzzles of one kind."))]
#[setters(strip_option)]
#[serde(default, remote = "Self")]
#[non_exhaustive]
pub struct Section {
    /// The kind of puzzle. The functions that are named for a kind set it themselves.
    pub kind: Option<Kind>,
    /// The section's title, for the contents and the tops of its pages.
    #[setters(into)]
    pub title: Option<String>,
    /// How many puzzles: by default 12, 50 for a subject, or one for each list where there are several or `lists` picks them.
    pub count: Option<usize>,
    /// One difficulty, or a ramp through the section. By default medium, but hard for a word search.
    #[setters(into)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<super::schema::Ramp>))]
    pub difficulty: Option<Ramp>,
    /// The side of the grid: by default 15, or 9 for a sudoku. In a mixed book or a worksheet, a grid of words without
    /// a size is sized to its words.
    pub size: Option<usize>,
    /// How long each search may work.
    pub effort: Option<Effort>,
    /// Makes a skipped word an error.
    pub strict: bool,

    /// The words themselves.
    #[setters(skip)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<super::schema::Word>>))]
    pub words: Option<Vec<Word>>,
    /// Several lists, a puzzle for each; or, with a file, which of its lists to use.
    #[setters(into)]
    pub lists: Option<Lists>,
    /// A file of words, in any of the shapes that people save.
    #[setters(into)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub words_file: Option<PathBuf>,
    /// A file of words and their clues.
    #[setters(into)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub clues_file: Option<PathBuf>,
    /// A topic of the built-in library, such as `animals` or `ice-hockey`. Several, with commas
    /// between, give even shares of each puzzle's words.
    #[setters(into)]
    pub theme: Option<String>,
    /// Any topic in English, or several with commas between. The built-in library is asked first. For other topics,
    /// the command and the server find words with local models.
    #[setters(into)]
    pub topic: Option<String>,
    /// A subject of the built-in library, such as `christmas`: each puzzle has a topic of its own with a fact, and no
    /// word comes twice.
    #[setters(into)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    /// Writes clues, in the same way, for the words of a list that have none.
    pub write_clues: bool,
    /// Draws this many words for each puzzle, repeating none until the list is used up.
    pub words_per_puzzle: Option<usize>,
    /// Takes the accents off the letters in the grid.
    pub fold_accents: bool,
    /// How the file holds several lists, where that is ambiguous.
    pub layout: Option<Layout>,
    /// The one sheet of a spreadsheet to read.
    #[setters(into)]
    pub sheet: Option<Selector>,
    /// The file's column of words.
    #[setters(into)]
    pub word_column: Option<Selector>,
    /// The file's column of clues, or `none`.
    #[setters(into)]
    pub clue_column: Option<Selector>,
    /// The file's column of titles, or `none`.
    #[setters(into)]
    pub title_column: Option<Selector>,

    /// A hidden message: in a word search, for its first unused cells.
    #[setters(into)]
    pub message: Option<String>,
    /// The letters for a word search's other unused cells.
    pub filler: Option<Filler>,
    /// The outline of a word search or maze: a built-in name such as `heart`, or a PNG or SVG file.
    #[setters(into)]
    pub mask: Option<String>,
    /// A maze's or word search's height in cells: by default 15.
    pub rows: Option<usize>,
    /// A maze's or word search's width in cells: by default 15.
    pub cols: Option<usize>,
    /// The shape of a maze's cells.
    pub shape: Option<Shape>,
    /// How a maze is carved.
    pub texture: Option<Texture>,
    /// The pattern of a sudoku's givens.
    pub symmetry: Option<Symmetry>,
    /// Puzzles on a page, for a kind without a list of words: 1 (the default), 2, 4 or 6, or up to 5 cryptograms.
    pub puzzles_per_page: Option<usize>,

    /// The keys that a kind declares and that have no field above.
    #[serde(flatten, skip_deserializing)]
    #[cfg_attr(feature = "openapi", schema(ignore))]
    #[setters(skip)]
    pub(crate) other_keys: BTreeMap<String, Value>,
}

impl Section {
    /// Whether its words come from a `theme` or a `topic`, and so are not the user's own.
    #[doc(hidden)]
    pub fn names_topics(&self) -> bool {
        self.theme.is_some() || self.topic.is_some()
    }

    /// Whether it has a source of words.
    #[doc(hidden)]
    pub fn has_words(&self) -> bool {
        let has_file = self.words_file.is_some() || self.clues_file.is_some();
        let is_typed = self.words.is_some() || matches!(self.lists, Some(Lists::Inline(_)));
        has_file || is_typed || self.names_topics() || self.subject.is_some()
    }

    /// Sets any key by its name in a recipe, whether or not it has a field. `None` if no kind has that key, or its
    /// field cannot hold the value.
    ///
    /// ```
    /// use puzzleforge::Section;
    ///
    /// assert_eq!(Section::default().set("rows", 20), Some(Section::default().rows(20)));
    /// assert_eq!(Section::default().set("rowz", 20), None);
    /// ```
    pub fn set(self, key: &str, value: impl Into<Value>) -> Option<Self> {
        super::overlay(&self, [(key.to_owned(), value.into())]).ok()
    }

    /// Sets a crossword's `grid_style`.
    ///
    /// ```
    /// use puzzleforge::{GridStyle, Section, generate_crossword};
    ///
    /// let mini = generate_crossword(&Section::default().grid_style(GridStyle::American).size(5), 1)?;
    /// assert_eq!(mini.entries.len(), 10);
    /// # Ok::<(), puzzleforge::Error>(())
    /// ```
    #[must_use]
    pub fn grid_style(self, style: GridStyle) -> Self {
        self.with("grid_style", style)
    }

    /// Sets a sudoku's `variant`.
    ///
    /// ```
    /// use puzzleforge::{Section, Variant, generate_sudoku};
    ///
    /// let killer = generate_sudoku(&Section::default().variant(Variant::Killer), 1)?;
    /// assert_eq!(killer.cages.iter().map(|cage| cage.sum).sum::<u32>(), 9 * 45);
    /// # Ok::<(), puzzleforge::Error>(())
    /// ```
    #[must_use]
    pub fn variant(self, variant: Variant) -> Self {
        self.with("variant", variant)
    }

    /// Sets a key that has no field.
    pub(crate) fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.other_keys.insert(key.to_owned(), serde_json::json!(value));
        self
    }

    /// Gives it a `style` of its own, in place of the book's.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        self.with("style", style)
    }

    /// Sets the words: plain text, `(word, clue)` pairs or [`Word`]s.
    ///
    /// ```
    /// use puzzleforge::Section;
    ///
    /// let section = Section::default().words([("kettle", "It sings on the stove"), ("ladle", "Deep spoon")]);
    /// assert_eq!(section.words.unwrap()[1].word, "ladle");
    /// ```
    #[must_use]
    pub fn words(self, words: impl IntoIterator<Item = impl Into<Word>>) -> Self {
        Self { words: Some(words.into_iter().map(Into::into).collect()), ..self }
    }
}
