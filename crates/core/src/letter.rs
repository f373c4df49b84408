//! What goes in a cell, and how typed text becomes cells.

use std::fmt;
use std::ops::Deref;

use ecow::EcoString;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// What one cell holds: a capital letter with its marks, or a digit. It reads as a `&str`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letter(EcoString);

/// Rows of cells, `None` where there is no letter.
pub type Grid = Vec<Vec<Option<Letter>>>;

impl Letter {
    #[doc(hidden)]
    pub fn new(cluster: &str) -> Self {
        Self(cluster.into())
    }

    /// Whether it is what [`grid_form`] would make of it, in one cell.
    pub(crate) fn is_well_formed(&self) -> bool {
        matches!(self.as_bytes(), [b'A'..=b'Z' | b'0'..=b'9'])
            || (grid_form(self) == **self && letters_of(self).count() == 1)
    }
}

impl Deref for Letter {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}

/// Text as it goes in a grid: upper case, NFC, letters and digits only.
pub fn grid_form(text: &str) -> String {
    if text.is_ascii() {
        return text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect();
    }
    let capitals = text.nfc().collect::<String>().replace('ẞ', "SS").to_uppercase();
    // Whole clusters are dropped, so that a mark never moves to the letter before its own base.
    let clusters = capitals.graphemes(true).filter(|cluster| cluster.starts_with(starts_a_cell));
    clusters.flat_map(str::chars).filter(|&c| starts_a_cell(c) || is_visible_mark(c)).nfc().collect()
}

/// The [`grid_form`] of each word of typed text. Whatever takes no cell, such as a space or a hyphen, ends a word.
pub(crate) fn grid_words(text: &str) -> Vec<String> {
    let clusters: Vec<String> = text.graphemes(true).map(grid_form).collect();
    clusters.split(String::is_empty).filter(|word| !word.is_empty()).map(<[String]>::concat).collect()
}

/// The cells of text that is already in its [`grid_form`].
pub fn letters_of(word: &str) -> impl DoubleEndedIterator<Item = &str> {
    word.graphemes(true)
}

/// What a word is sorted by: its letters without their accents, and then with them.
pub fn sort_key(word: &str) -> (String, String) {
    let letters = grid_form(word);
    (letters.nfd().filter(|&c| !is_visible_mark(c)).collect(), letters)
}

fn starts_a_cell(c: char) -> bool {
    // Unicode files these apostrophes under letters.
    !matches!(c, 'ʹ'..='ʿ') && matches!(c.general_category_group(), Group::Letter | Group::Number)
}

fn is_visible_mark(c: char) -> bool {
    let is_variation_selector = matches!(c, '\u{FE00}'..='\u{FE0F}');
    !is_variation_selector && c.general_category_group() == Group::Mark
}

/// Checks what word searches and crosswords have in common: a rectangle of well-formed cells within a size limit.
pub(crate) fn verify_grid(grid: &Grid, largest: usize) -> crate::Result<()> {
    let width = grid.first().map_or(0, Vec::len);
    crate::require!(width > 0, "the grid is empty");
    crate::require!(grid.len().max(width) <= largest, "the grid is over the limit of {largest}×{largest}");
    crate::require!(grid.iter().all(|row| row.len() == width), "the grid's rows differ in length");
    match grid.iter().flatten().flatten().find(|letter| !letter.is_well_formed()) {
        Some(letter) => {
            Err(crate::refusal!("the cell “{}” is not one capital letter or digit", crate::limits::excerpt(letter)))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_becomes_cells() {
        for (typed, expected, cells) in [
            ("Polar bear", "POLARBEAR", 9),
            ("jack-o’-lantern", "JACKOLANTERN", 12),
            ("Hawaiʻi", "HAWAII", 6),
            ("cafe\u{301}", "CAFÉ", 4),
            ("Straße", "STRASSE", 7),
            ("STRAẞE", "STRASSE", 7),
            ("R2-D2", "R2D2", 4),
            ("ẹ̀kọ́", "Ẹ̀KỌ́", 3),
            ("cat ❤\u{FE0F} #\u{FE0F}\u{20E3}", "CAT", 3),
            ("ёж", "ЁЖ", 2),
        ] {
            let word = grid_form(typed);
            assert_eq!((word.as_str(), letters_of(&word).count()), (expected, cells));
            assert!(letters_of(&word).all(|cell| Letter::new(cell).is_well_formed()));
        }
    }
}
