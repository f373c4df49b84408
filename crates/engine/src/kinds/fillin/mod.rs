//! Fill-ins.

mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::crossword::GridStyle;
use puzzleforge_core::fill::AMERICAN_SIZES;
use puzzleforge_core::fillin::{self, FillIn};
use puzzleforge_core::{Difficulty, Effort, Result, Skipped, require};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::crossword::plan::{self as freeform, Purpose, WORDS_PER_PUZZLE};
use super::rating::log_ratio;
use super::{Answer, Content, Familiarity, LEVELS, MIDDLING, NoAids, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, section};
use crate::plan::words::Clues;
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::fillin::FillIn;
}

const SIZE: Key = freeform::SIZE.or_else("13 for a full grid; with words, 15 or by the difficulty");
const FULL_SIZE: usize = 13;

/// A list of words is laid out as a free-form crossword is, so that all of them are in it.
const OF_WORDS: Purpose = Purpose {
    clues: Clues::Unused,
    finish: |layout, attempt| Ok(fillin::of_crossword(layout, attempt.difficulty, attempt.seed)?.into()),
};

#[derive(Hash)]
struct FullSpec {
    size: usize,
}

impl Spec for FullSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        let draft = if let Some(Puzzle::FillIn(draft)) = attempt.draft { Some(draft) } else { None };
        Ok(fillin::generate(attempt.setup(), self.size, draft, attempt.seed)?.into())
    }

    fn draws_on_bank(&self) -> bool {
        true
    }
}

impl PuzzleKind for FillIn {
    const NAMES: Names = Names {
        one: Phrase::new("fillin", "Fill-In"),
        several: Phrase::new("fillins", "Fill-Ins"),
        how_to_play: Phrase::new("how_to_fillin", "Write each word of the list in the grid, across or down, one letter to a square. There is only \
                one way to fit them all. Start from any letters that are given, or from a length that few words \
                have, and cross each word off as you use it.").or_simply("Count the letters in a word. Find a row of boxes that is just as long. Write the word in. Can you fit them all?"),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of fill-ins, with full grids or from your words";
    const EXAMPLES: &[&str] = &["--count 50 --trim 8.5x11 --keys-per-page 4", "--words-file spelling.txt --worksheet"];
    const KEYS: &[&[Key]] =
        &[section::WORDS, &[section::DIFFICULTY, SIZE, WORDS_PER_PUZZLE, section::EFFORT], section::READING];
    const BOOK_KEYS: &[&str] = &["effort", "strict", "block", "block_file", "allow_repeats", "grey_blocks", "case"];

    type Aids = NoAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        if brief.has_words()? {
            return freeform::tasks(planner, brief, OF_WORDS);
        }
        let size = brief.given(&SIZE)?.unwrap_or(FULL_SIZE);
        freeform::check_full_grid(brief, size, AMERICAN_SIZES)?;
        require!(!brief.has(&section::EFFORT), UnusedKey: [effort] " is of use only with words: take it out");
        planner.tasks_alike(brief, size * size, FullSpec { size })
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 5),
            (Easy, 7),
            (Easy, 10),
            (Medium, 10),
            (Medium, 13),
            (Medium, 17),
            (Hard, 14),
            (Hard, 18),
            (Hard, 24),
            (Hard, 30),
        ]
        .map(|(difficulty, words)| {
            Section::default().difficulty(difficulty).words_per_puzzle(words).effort(Effort::Fast)
        })
    }

    fn example(&self) -> Section {
        Section::default().words(["cat", "crow", "tiger"]).size(5)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        if self.grid_style == GridStyle::Freeform {
            return freeform::remade(&self.grid, remake, true, OF_WORDS);
        }
        require!(remake.changed.is_none(), InvalidValue: "a full grid's words all cross each other: make it again with " [redo]);
        FullSpec { size: self.grid.len() }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<NoAids> {
        Ok(NoAids {})
    }
}

impl Content for FillIn {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.grid.iter().map(Vec::len).sum()
    }

    fn verify(&self) -> Result<()> {
        fillin::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        self.grid.hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::FillInFigure::new(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        let given = self.given.len() as f64 / self.grid.iter().flatten().flatten().count() as f64;
        MIDDLING - 150.0 + 380.0 * log_ratio(self.words.len(), 13.0) - 1000.0 * given
    }

    fn answers(&self) -> Vec<Answer<'_>> {
        self.words.iter().map(|word| Answer { word, display: word, clue: None, clue_source: None }).collect()
    }

    fn chosen_words(&self) -> Vec<&str> {
        self.words.iter().filter(|_| self.grid_style == GridStyle::Freeform).map(String::as_str).collect()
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
}
