//! What shared code can ask of a finished puzzle.

use std::hash::{DefaultHasher, Hasher};

use puzzleforge_core::{ClueSource, Difficulty, Result, Skipped, Word};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Design, Names, Phrase, Printable, phrases};
use serde_json::Value;

use super::{Familiarity, Puzzle};

/// A word of a puzzle.
#[derive(Debug, Clone, Copy)]
pub struct Answer<'a> {
    /// Its letters.
    pub word: &'a str,
    /// As it was typed.
    pub display: &'a str,
    /// Its clue, if the puzzle has one.
    pub clue: Option<&'a str>,
    /// What wrote that, unless the user did.
    pub clue_source: Option<ClueSource>,
}

/// A puzzle of one kind. What has a default is for kinds of words, or for other programs' formats.
pub trait Content {
    /// Its difficulty, where it has one.
    fn difficulty(&self) -> Option<Difficulty>;

    /// How many cells it has.
    fn cell_count(&self) -> usize;

    /// Checks it from its saved fields alone.
    fn verify(&self) -> Result<()>;

    /// Hashes what two puzzles share if a solver would call them the same.
    fn hash_identity(&self, hasher: &mut DefaultHasher);

    /// How it is drawn.
    fn figure(&self) -> Result<Box<dyn Figure + '_>>;

    /// How hard it is on Glicko's scale, before anything is learned from play.
    fn rating(&self, familiarity: Familiarity) -> f64;

    /// How far that rating is from what its difficulty promises, where that is not a rule of its making.
    fn rating_error(&self, _rating: f64) -> f64 {
        0.0
    }

    /// What it is called, and its rules, where those are not its kind's.
    fn own_names(&self) -> Option<Names> {
        None
    }

    /// Its key, if that is a sentence.
    fn written_key(&self) -> Option<String> {
        None
    }

    /// A little help, to be printed apart from the keys.
    fn printed_hint(&self) -> Option<String> {
        None
    }

    /// Its words.
    fn answers(&self) -> Vec<Answer<'_>> {
        Vec::new()
    }

    /// The words that were chosen for it, which a book should not repeat. The rest only fill a grid.
    fn chosen_words(&self) -> Vec<&str> {
        self.answers().into_iter().map(|answer| answer.word).collect()
    }

    /// Gives the answer at that place the printed form and the clue of a word with the same letters.
    fn reword(&mut self, _place: usize, _word: Word) {}

    /// Whether its page has a clue for each answer, in that design.
    fn prints_clues(&self, _design: &Design) -> bool {
        self.answers().iter().any(|answer| answer.clue.is_some())
    }

    /// Refuses a design that asks for what it does not hold.
    fn suits(&self, _design: &Design) -> Result<()> {
        Ok(())
    }

    /// The words left out of it.
    fn skipped(&self) -> &[Skipped] {
        &[]
    }

    /// The sentence printed with it.
    fn fact(&self) -> Option<&str> {
        None
    }

    /// Sets that sentence.
    fn set_fact(&mut self, _fact: Option<String>) {}

    /// Its hidden message.
    fn message(&self) -> Option<&str> {
        None
    }

    /// How often its words cross, for each word.
    fn crossings_per_word(&self) -> Option<f64> {
        None
    }

    /// Whether a solver would take it for a near copy of another puzzle of the same words.
    fn looks_like(&self, _other: &Puzzle) -> bool {
        false
    }

    /// Its own fields in the ipuz format, if that can hold it.
    fn ipuz(&self) -> Option<Value> {
        None
    }

    /// It as a .puz file with that author and copyright, if that format can hold it.
    fn puz(&self, _author: &str, _copyright: &str) -> Option<Result<Vec<u8>>> {
        None
    }
}

impl Puzzle {
    /// Its difficulty, where it has one.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.content().difficulty()
    }

    /// Its words, as their letters are placed.
    pub fn words(&self) -> Vec<&str> {
        self.content().answers().into_iter().map(|answer| answer.word).collect()
    }

    /// The words left out of it.
    pub fn skipped(&self) -> &[Skipped] {
        self.content().skipped()
    }

    /// A number that two verified puzzles share if a solver would call them the same. It is only for comparing within
    /// one run.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.content().hash_identity(&mut hasher);
        hasher.finish()
    }

    pub(crate) fn has_clue_from(&self, sources: [ClueSource; 2]) -> bool {
        self.content().answers().iter().any(|answer| answer.clue_source.is_some_and(|source| sources.contains(&source)))
    }
}

#[doc(hidden)]
impl Printable for Puzzle {
    fn names(&self) -> Names {
        self.content().own_names().unwrap_or(self.kind().definition().names)
    }

    fn written_key(&self) -> Option<String> {
        self.content().written_key()
    }

    fn hint(&self) -> Option<String> {
        self.content().printed_hint()
    }

    fn title(&self) -> &str {
        self.title()
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty()
    }

    fn fact(&self) -> Option<&str> {
        self.content().fact()
    }

    fn has_words(&self) -> bool {
        self.kind().definition().takes_words()
    }

    fn credit(&self) -> Option<Phrase> {
        self.has_clue_from([ClueSource::Definition, ClueSource::Template]).then_some(phrases::WORDNET_CREDIT)
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        self.content().figure()
    }
}
