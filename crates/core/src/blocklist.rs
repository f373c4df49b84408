//! The words that must not appear in a grid by accident.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use aho_corasick::AhoCorasick;

use crate::wordsearch::Patterns;
use crate::{Result, grid_form, letters_of, refusal};

const ENGLISH: &str = include_str!("../data/blocked.txt");

/// Offensive words, ready to be searched for.
#[derive(Debug)]
pub struct Blocklist {
    words: BTreeSet<String>,
    /// The generator's matcher.
    pub(crate) patterns: Patterns,
    /// The verifier's matcher, which shares no code with the generator's.
    pub(crate) automaton: AhoCorasick,
}

impl Hash for Blocklist {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words.hash(state);
    }
}

impl Blocklist {
    /// The built-in English list.
    pub fn built_in() -> Arc<Self> {
        static LIST: LazyLock<Arc<Blocklist>> =
            LazyLock::new(|| Arc::new(Blocklist::new(built_in_words()).expect("the built-in list is small")));
        Arc::clone(&LIST)
    }

    /// The built-in list and the user's own words.
    pub fn with(extra: &[String]) -> Result<Arc<Self>> {
        if extra.is_empty() {
            return Ok(Self::built_in());
        }
        Self::new(built_in_words().chain(extra.iter().map(|word| grid_form(word)))).map(Arc::new)
    }

    fn new(words: impl Iterator<Item = String>) -> Result<Self> {
        let words: BTreeSet<String> = words.filter(|word| letters_of(word).nth(1).is_some()).collect();
        let automaton = AhoCorasick::new(&words).map_err(|error| refusal!("too many blocked words: {error}"))?;
        Ok(Self { patterns: Patterns::new(words.iter().map(String::as_str)), automaton, words })
    }

    /// Whether some capitals hold a blocked word anywhere.
    pub(crate) fn is_within(&self, capitals: &str) -> bool {
        self.automaton.is_match(capitals)
    }

    /// Whether typed text is a blocked word, or has one among its words.
    pub fn flags(&self, text: &str) -> bool {
        let mut parts = std::iter::once(text).chain(text.split([' ', '-']));
        parts.any(|part| self.words.contains(&grid_form(part)))
    }
}

fn built_in_words() -> impl Iterator<Item = String> {
    ENGLISH.lines().filter(|line| !line.starts_with('#')).map(str::to_owned)
}
