//! The phrases that pages print, each of which a recipe can replace. A kind of puzzle declares its own beside these.

use std::collections::BTreeMap;

use puzzleforge_core::Difficulty;

/// A phrase that a page can print.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phrase {
    /// Its name in a recipe.
    pub key: &'static str,
    /// Its text unless it is replaced. A value goes in place of each `{name}`.
    pub english: &'static str,
    /// The same for a child who is learning to read.
    pub for_children: &'static str,
}

impl Phrase {
    /// A phrase that is the same for children.
    pub const fn new(key: &'static str, english: &'static str) -> Self {
        Self { key, english, for_children: english }
    }

    /// The same phrase with other words for children.
    #[must_use]
    pub const fn or_simply(self, for_children: &'static str) -> Self {
        Self { for_children, ..self }
    }
}

/// Declares a constant for each phrase, and `PHRASES`, which lists them. A text after `or` is for children.
#[macro_export]
macro_rules! phrases {
    ($($name:ident $key:literal $english:literal $(or $simple:literal)?,)+) => {
        $(#[doc = $key] pub const $name: $crate::Phrase = $crate::Phrase::new($key, $english)$(.or_simply($simple))?;)+
        /// The phrases that are declared here.
        pub const PHRASES: &[$crate::Phrase] = &[$($name),+];
    };
}

phrases! {
    EASY "easy" "Easy",
    MEDIUM "medium" "Medium",
    HARD "hard" "Hard",
    EXPERT "expert" "Expert",
    PUZZLE_NUMBER "puzzle_number" "Puzzle {number}",
    VERSION "version" "Version {number}",
    ANSWER_KEY "answer_key" "Answer Key: {title}" or "Answers: {title}",
    ANSWER_KEYS "answer_keys" "Answer Keys" or "Answers",
    HINTS "hints" "Hints",
    KEY_ON_PAGE "key_on_page" "Answer on page {page}",
    PUZZLE_ON_PAGE "puzzle_on_page" "Puzzle on page {page}",
    CONTINUED "continued" "{title} (continued)",
    WORD_BANK "word_bank" "WORD BANK",
    HIDDEN_MESSAGE "hidden_message" "Hidden message: {message}",
    NAME "name" "Name",
    DATE "date" "Date",
    CONTENTS "contents" "Contents",
    ON_PAGES "on_pages" "Pages {page}",
    COPYRIGHT "copyright" "Copyright © {year} {author}",
    RIGHTS_RESERVED "rights_reserved" "All rights reserved. No part of this book may be reproduced without the author’s permission.",
    ISBN "isbn" "ISBN {isbn}",
    BYLINE "byline" "by {author}",
    WORDNET_CREDIT "wordnet_credit" "Some clues are from WordNet 3.1, © 2011 Princeton University.",
    HOW_TO_PLAY "how_to_play" "How to Play",
    EXAMPLE "example" "Example",
    SOLUTION "solution" "Solution" or "Answer",
    NOTES "notes" "Notes" or "Draw here!",
    PUZZLES "puzzles" "Puzzles",
    WITH_ANSWERS "with_answers" "With answers",
    COVER_COUNT "cover_count" "{count} puzzles with answers",
    LARGE_PRINT "large_print" "Large print",
    PROOF_FOOTER "proof_footer" "PuzzleForge | Page {page} | Independent print-format review required",
}

pub(crate) fn for_difficulty(difficulty: Difficulty) -> Phrase {
    [EASY, MEDIUM, HARD, EXPERT][difficulty as usize]
}

/// A book's own texts for some phrases, by key.
#[derive(Debug, Clone, Default)]
pub struct Phrases {
    /// The texts.
    pub own: BTreeMap<String, String>,
    /// Whether the others are those for children.
    pub is_for_children: bool,
}

impl Phrases {
    /// A phrase as it stands.
    pub fn get(&self, phrase: Phrase) -> &str {
        let built_in = if self.is_for_children { phrase.for_children } else { phrase.english };
        self.own.get(phrase.key).map_or(built_in, String::as_str)
    }

    /// A phrase with a value for each `{name}`. Braces inside the values stay as they are.
    pub fn fill(&self, phrase: Phrase, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        let mut parts = self.get(phrase).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let filled = values
                .iter()
                .find_map(|(name, value)| Some(format!("{value}{}", part.strip_prefix(name)?.strip_prefix('}')?)));
            text.push_str(&filled.unwrap_or_else(|| format!("{{{part}")));
        }
        text
    }
}
