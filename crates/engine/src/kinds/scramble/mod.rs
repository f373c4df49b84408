//! Word scrambles.

mod figure;
mod plan;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::scramble::{self, Scramble, ScrambleItem};
use puzzleforge_core::{Difficulty, Result, Skipped, Word, letters_of};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::rating::{log_ratio, mean, of_word};
use super::{Answer, Content, Familiarity, LEVELS, MIDDLING, NoAids, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::scramble::{Scramble, ScrambleItem, ScrambleMessage};
}

impl PuzzleKind for Scramble {
    const NAMES: Names = Names {
        one: Phrase::new("scramble", "Word Scramble"),
        several: Phrase::new("scrambles", "Word Scrambles"),
        how_to_play: Phrase::new(
            "how_to_scramble",
            "Each row has the letters of a word or phrase, all mixed up. Put them in order, and write one in \
                each box. A gap between boxes is a space between words. If you are stuck, look for letters that often \
                go together, such as TH, CH or ING.",
        )
        .or_simply("Oh no, the letters are all mixed up! Work out the word. Write one letter in each box."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of word scrambles";
    const EXAMPLES: &[&str] = &[
        "--words-file spelling.txt --worksheet --difficulty easy --message \"Well done\"",
        "--subject gardening --count 50 --large-print --keys-per-page 4",
    ];
    const KEYS: &[&[Key]] = &[section::WORDS, plan::KEYS, section::READING];
    const BOOK_KEYS: &[&str] =
        &["effort", "strict", "block", "block_file", "allow_repeats", "word_bank", "case", "pictures"];

    type Aids = NoAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        plan::tasks(planner, brief)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 3),
            (Easy, 5),
            (Easy, 8),
            (Medium, 5),
            (Medium, 8),
            (Medium, 12),
            (Hard, 6),
            (Hard, 9),
            (Hard, 12),
            (Hard, 16),
        ]
        .map(|(difficulty, words)| Section::default().difficulty(difficulty).words_per_puzzle(words))
    }

    fn example(&self) -> Section {
        Section::default().words([("fish", "It swims"), ("duck", "It quacks")]).difficulty(Difficulty::Medium)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        let attempt = Attempt { message: self.message(), ..remake.attempt };
        plan::ScrambleSpec { words: remake.words.to_vec() }.generate(&attempt)
    }

    fn aids(&self) -> Result<NoAids> {
        Ok(NoAids {})
    }
}

impl Content for Scramble {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.items.iter().map(|item| letters_of(&item.word).count()).sum()
    }

    fn verify(&self) -> Result<()> {
        scramble::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        BTreeSet::from_iter(self.items.iter().map(|item| &item.scrambled)).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::ScrambleFigure::new(self)))
    }

    fn rating(&self, familiarity: Familiarity) -> f64 {
        let of_item = |item: &ScrambleItem| {
            let hidden = letters_of(&item.word).count() - item.given;
            70.0 * (hidden as f64 - 6.0)
                + of_word(&item.word, familiarity)
                + if item.clue.is_some() { 0.0 } else { 250.0 }
        };
        let bank = if self.word_bank { -300.0 } else { 0.0 };
        MIDDLING + mean(self.items.iter().map(of_item)) + bank + 300.0 * log_ratio(self.items.len(), 10.0)
    }

    fn answers(&self) -> Vec<Answer<'_>> {
        let items = self.items.iter();
        items
            .map(|ScrambleItem { word, display, clue, clue_source, .. }| Answer {
                word,
                display,
                clue: clue.as_deref(),
                clue_source: *clue_source,
            })
            .collect()
    }

    fn reword(&mut self, place: usize, word: Word) {
        let own = &mut self.items[place];
        (own.display, own.clue, own.clue_source) = (word.display, word.clue, word.clue_source);
    }

    fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    fn fact(&self) -> Option<&str> {
        self.fact.as_deref()
    }

    fn set_fact(&mut self, fact: Option<String>) {
        self.fact = fact;
    }

    fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }
}
