//! The print settings that a section may have of its own.

use std::ops::Not;

use puzzleforge_core::{Blame, Result, refusal, require};
use puzzleforge_print::{Case, Design, Illustrations, Show, Style, WordPictures};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Assets, picture};

/// What to say where a font from npm is asked for, and was not built in.
pub(crate) const NO_FONTS: &str =
    "needs fonts that this PuzzleForge was built without. Install npm, and build it again";

/// Those of them that are set. It is saved with a book's sections.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<Case>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Show>,
    #[serde(skip_serializing_if = "Not::not")]
    sort_words: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pictures: Option<WordPictures>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "crate::recipe::one_or_many")]
    pub illustration: Vec<String>,
}

impl Look {
    /// The look among a book's or a section's keys.
    pub fn among(keys: &Map<String, Value>) -> Result<Self> {
        Self::deserialize(keys)
            .map_err(|_| refusal!(InvalidValue: [illustration] " takes a name, or an array of names"))
    }

    /// A design with these settings in place of its own.
    pub fn applied_to(&self, mut design: Design, assets: &dyn Assets) -> Result<Design> {
        design.style = self.style.unwrap_or(design.style);
        require!(design.style.is_built_in(), MissingFont: "this " [style] " {NO_FONTS}");
        design.phrases.is_for_children = design.style == Style::EarlyReader;
        (design.case, design.word_pictures) = (self.case.or(design.case), self.pictures.or(design.word_pictures));
        let for_pictures = (self.pictures == Some(WordPictures::Clues)).then_some(Show::Clues);
        design.show = self.show.or(for_pictures).unwrap_or(design.show);
        design.sorts_words |= self.sort_words;
        design.illustrations = match &self.illustration[..] {
            [] => design.illustrations,
            [only] if only.eq_ignore_ascii_case("auto") => Illustrations::Fitting,
            [only] if only.eq_ignore_ascii_case("none") => Illustrations::None,
            names => Illustrations::Given(picture::load(names, assets).for_key("illustration")?),
        };
        Ok(design)
    }
}
