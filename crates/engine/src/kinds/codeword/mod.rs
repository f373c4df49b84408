//! Codewords.

mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::codeword::{self, Codeword};
use puzzleforge_core::fill::LATTICE_SIZES;
use puzzleforge_core::{Difficulty, Result, require};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};
use puzzleforge_words::familiar;

use super::rating::log_ratio;
use super::{Answer, Content, Familiarity, LEVELS, MIDDLING, NoAids, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::codeword::Codeword;
}

const SIZE: Key = Key::new("size", "Grid size", Takes::side(LATTICE_SIZES), "The rows and columns").or_number(13);

#[derive(Hash)]
struct CodewordSpec {
    size: usize,
}

impl Spec for CodewordSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        let draft = if let Some(Puzzle::Codeword(draft)) = attempt.draft { Some(draft) } else { None };
        let spec = codeword::Spec { setup: attempt.setup(), size: self.size, familiar: familiar::words(), draft };
        Ok(codeword::generate(&spec, attempt.seed)?.into())
    }

    fn draws_on_bank(&self) -> bool {
        true
    }
}

impl PuzzleKind for Codeword {
    const NAMES: Names = Names {
        one: Phrase::new("codeword", "Codeword"),
        several: Phrase::new("codewords", "Codewords"),
        how_to_play: Phrase::new("how_to_codeword", "Each number stands for one letter, and all 26 letters are in the grid. Write the letters that \
                you are given in every square that has their number. Then look for words that you can finish, and \
                note each new letter in the boxes under the grid. There are no names or abbreviations.").or_simply("Each number is a letter in disguise. Write the letters you know in the squares with their numbers. Then finish the words."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of codewords";
    const EXAMPLES: &[&str] =
        &["--count 60 --difficulty easy,medium,hard --keys-per-page 4", "--size 15 --large-print"];
    const KEYS: &[&[Key]] = &[&[section::COUNT, section::DIFFICULTY, SIZE]];
    const BOOK_KEYS: &[&str] = &["block", "block_file", "grey_blocks", "case"];

    type Aids = NoAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let size: usize = brief.get(&SIZE)?;
        planner.tasks_alike(brief, size * size, CodewordSpec { size })
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 11),
            (Easy, 13),
            (Easy, 15),
            (Medium, 11),
            (Medium, 13),
            (Medium, 15),
            (Hard, 11),
            (Hard, 12),
            (Hard, 13),
            (Hard, 15),
        ]
        .map(|(difficulty, size)| Section::default().difficulty(difficulty).size(size))
    }

    fn example(&self) -> Section {
        Section::default().size(11).difficulty(Difficulty::Easy)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        require!(remake.changed.is_none(), InvalidValue: "a codeword's words all hang on its code: make it again with " [redo]);
        CodewordSpec { size: self.grid.len() }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<NoAids> {
        Ok(NoAids {})
    }
}

impl Content for Codeword {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.grid.iter().map(Vec::len).sum()
    }

    fn verify(&self) -> Result<()> {
        codeword::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        self.grid.hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::CodewordFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        let help = match self.difficulty {
            Difficulty::Easy => -300.0,
            Difficulty::Medium => 0.0,
            _ => 300.0,
        };
        MIDDLING + help + 300.0 * log_ratio(self.cell_count(), 169.0)
    }

    fn answers(&self) -> Vec<Answer<'_>> {
        self.words.iter().map(|word| Answer { word, display: word, clue: None, clue_source: None }).collect()
    }

    fn chosen_words(&self) -> Vec<&str> {
        Vec::new()
    }
}
