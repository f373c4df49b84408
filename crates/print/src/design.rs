//! The choices that shape a book's pages, and the measurements that follow from them.

use serde::{Deserialize, Serialize};

use crate::kdp::{self, Binding, INCH, Paper, Trim};
use crate::{CoverDesign, FontFile, Phrases, Picture, Style};

/// Where the answer keys stand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Keys {
    /// Together, after the last puzzle.
    #[default]
    Back,
    /// Each on the page after its puzzle.
    After,
    /// Nowhere among the pages.
    None,
}

/// The case of the letters in grids and lists of words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Case {
    /// Capitals.
    Upper,
    /// Small letters.
    Lower,
}

/// What a word search lists.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Show {
    /// Its words.
    #[default]
    Words,
    /// Each word's clue or translation.
    Clues,
    /// Only how many words there are.
    Nothing,
}

/// What a word's built-in drawing is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WordPictures {
    /// It stands beside the listed word.
    Beside,
    /// It is the word's clue.
    Clues,
}

/// The pictures beside the puzzles' titles.
#[derive(Debug, Clone, Default)]
pub enum Illustrations {
    /// There are none.
    #[default]
    None,
    /// Drawings of what each page names.
    Fitting,
    /// These, in turn.
    Given(Vec<Picture>),
}

/// A page of the author's own text.
#[derive(Debug, Clone)]
pub struct TextPage {
    /// Its heading.
    pub title: Option<String>,
    /// Its text, with an empty line between paragraphs.
    pub text: String,
    /// A picture above the text.
    pub picture: Option<Picture>,
    /// Whether it follows the answer keys, and not the title page.
    pub is_at_back: bool,
}

/// Which pages stand around the puzzles.
#[derive(Debug, Clone, Default)]
pub struct FrontMatter {
    /// The title, subtitle and author on the first page.
    pub title_page: bool,
    /// The author, year and ISBN on the next.
    pub copyright_page: bool,
    /// The year of the copyright.
    pub year: Option<u16>,
    /// The book's ISBN, as it is to be printed.
    pub isbn: Option<String>,
    /// The author's own pages.
    pub text_pages: Vec<TextPage>,
    /// The rules of each kind in the book.
    pub how_to_play: bool,
    /// A table of contents.
    pub contents: bool,
    /// A right-hand page with each section's title.
    pub section_openers: bool,
}

/// All that a book's pages depend on, apart from its puzzles.
#[derive(Debug, Clone)]
pub struct Design {
    /// The book's title.
    pub title: Option<String>,
    /// A second line for the title page and the cover.
    pub subtitle: Option<String>,
    /// The book's author.
    pub author: Option<String>,
    /// The text at the foot of each page, where `{page}` is its number.
    pub footer: String,
    /// The page size.
    pub trim: Trim,
    /// The paper, which sets the spine and the page limits.
    pub paper: Paper,
    /// The binding, which sets the cover's size and the page limits.
    pub binding: Binding,
    /// Whether pages are larger than the trim, to be cut down.
    pub bleed: bool,
    /// The look of the pages.
    pub style: Style,
    /// Whether its sections take turns.
    pub interleaves: bool,
    /// Where the answer keys stand.
    pub keys: Keys,
    /// The case of grids and lists. Without one, grids are in capitals and lists are as they were typed.
    pub case: Option<Case>,
    /// What a word search lists.
    pub show: Show,
    /// Whether lists of words are in alphabetical order.
    pub sorts_words: bool,
    /// What words' drawings are used for.
    pub word_pictures: Option<WordPictures>,
    /// The pictures beside the puzzles' titles.
    pub illustrations: Illustrations,
    /// Drawings to repeat around each page, or one picture to fill it.
    pub border: Vec<Picture>,
    /// Answer keys on a page: 1, 2, 4 or 6.
    pub keys_per_page: usize,
    /// Letters of 18 pt or more, and of 12 pt or more in the keys.
    pub large_print: bool,
    /// Name and date lines, and version numbers in place of page references.
    pub worksheet: bool,
    /// Whether a crossword lists its answers.
    pub word_bank: bool,
    /// Whether a grid's blocks are grey, to save ink.
    pub grey_blocks: bool,
    /// Whether each puzzle has a blank page behind it.
    pub blank_backs: bool,
    /// Whether an odd count of pages gets a blank one at the end.
    pub pads_to_even: bool,
    /// The pages around the puzzles.
    pub front_matter: FrontMatter,
    /// The cover.
    pub cover: CoverDesign,
    /// The user's fonts, in the order to try them.
    pub fonts: Vec<FontFile>,
    /// The printed phrases.
    pub phrases: Phrases,
}

/// Type sizes, in points.
#[derive(Debug, Clone, Copy)]
pub struct Sizes {
    /// A page's title.
    pub title: f32,
    /// Word lists and clues: the size where there is room, and the smallest worth reading.
    pub body: [f32; 2],
    /// Instructions and facts.
    pub note: f32,
    /// Footers, references and a crossword's numbers at their smallest.
    pub small: f32,
    /// The smallest letter in a puzzle's grid, and in a key's.
    pub smallest_letter: [f32; 2],
}

impl Design {
    /// Whether a cover can be made: it needs a title, unless its artwork has one.
    pub fn has_cover(&self) -> bool {
        self.title.is_some() || (self.cover.artwork.is_some() && !self.cover.titles_artwork)
    }

    fn is_roomy(&self) -> bool {
        self.trim.size().iter().all(|&side| side >= 8.0 * INCH)
    }

    /// The sizes of type that suit its page.
    pub fn sizes(&self) -> Sizes {
        let (smallest_letter, [title, body]) = ([kdp::SMALLEST_TYPE; 2], self.style.look().larger_by);
        let note = if matches!(self.style, Style::Senior | Style::EarlyReader) { body * 0.8 } else { 0.0 };
        match (self.large_print, self.is_roomy()) {
            (true, _) => Sizes {
                title: 22.0 + (title * 0.6).round(),
                body: [18.0, 18.0],
                note: 16.0,
                small: 12.0,
                smallest_letter: [18.0, 12.0],
            },
            (false, true) => Sizes {
                title: 16.0 + title,
                body: [13.0 + body, 9.0 + note],
                note: 11.0 + note,
                small: 9.0 + (note / 2.0).min(1.5),
                smallest_letter,
            },
            (false, false) => Sizes {
                title: 16.0 + (title * 0.7).round(),
                body: [11.0 + body, 8.5 + note / 2.0],
                note: 9.5 + note / 2.0,
                small: 8.0 + (note / 2.0).min(1.0),
                smallest_letter,
            },
        }
    }

    /// A word as a list prints it.
    pub fn listed(&self, word: &str) -> String {
        match self.case {
            None => word.to_owned(),
            Some(Case::Upper) => word.to_uppercase(),
            Some(Case::Lower) => word.to_lowercase(),
        }
    }

    /// The fewest pages that the keys of that many puzzles take.
    pub fn key_pages(&self, puzzles: usize) -> usize {
        match self.keys {
            Keys::Back => puzzles.div_ceil(self.keys_per_page),
            Keys::After => puzzles.div_ceil(6),
            Keys::None => 0,
        }
    }

    /// The outside and the inside margin of a book with that many pages.
    pub(crate) fn side_margins(&self, pages: usize) -> [f32; 2] {
        let margin = match self.trim.size()[0] / INCH {
            ..5.75 => 45.0,
            5.75..7.75 => 58.0,
            _ if self.large_print => 50.0,
            _ => 65.0,
        };
        [margin, kdp::gutter(pages).max(margin)]
    }

    /// The margin above the title, and the one below the footer.
    pub(crate) fn end_margins(&self) -> [f32; 2] {
        if self.is_roomy() && !self.large_print { [50.0, 34.0] } else { [40.0, 28.0] }
    }
}
