//! Scored answers with their clues.

use super::Lexicon;

/// One answer of a bank.
#[derive(Debug, Clone, Copy)]
pub struct BankAnswer {
    /// As it is printed.
    pub printed: &'static str,
    /// From 30, for a word that only keen solvers know, to 60 for a lively one. A child knows those of 50.
    pub score: u8,
    /// Whether it is one ordinary word, and no name, phrase or abbreviation.
    pub is_plain: bool,
    /// Its clues from the plainest to the wittiest, with ` | ` between.
    pub clues: &'static str,
}

impl BankAnswer {
    /// Each of its clues.
    pub fn clues(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.clues.split(" | ")
    }
}

/// The answers that grids are filled from.
pub struct Bank {
    /// In the order of the lexicon's list.
    pub answers: Vec<BankAnswer>,
    /// Their letters.
    pub lexicon: Lexicon,
}

impl Bank {
    /// Whether some letters are one of its ordinary words.
    pub(crate) fn is_plain_word(&self, word: &str) -> bool {
        self.find(word).is_some_and(|answer| answer.is_plain)
    }

    /// The answer that has those letters.
    pub fn find(&self, word: &str) -> Option<&BankAnswer> {
        self.lexicon.find(word).map(|place| &self.answers[place])
    }
}
