//! Cryptograms.

mod figure;
mod plan;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::cryptogram::{self, Cryptogram, letter_count};
use puzzleforge_core::{Difficulty, Result};
use puzzleforge_print::figure::{Figure, curled};
use puzzleforge_print::{Names, Phrase};

use super::rating::log_ratio;
use super::{Content, Familiarity, LEVELS, MIDDLING, NoAids, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::Key;
use crate::plan::{Brief, Planner, Task};

pub(super) mod public {
    pub use puzzleforge_core::cryptogram::Cryptogram;
}

impl PuzzleKind for Cryptogram {
    const NAMES: Names = Names {
        one: Phrase::new("cryptogram", "Cryptogram"),
        several: Phrase::new("cryptograms", "Cryptograms"),
        how_to_play: Phrase::new("how_to_cryptogram", "Each letter of a saying has been swapped for another, the same one all through that puzzle. \
                No letter stands for itself. Write the true letters on the lines. Begin with the short words: one of a single letter is A or I, \
                and the commonest of three is THE.")
        .or_simply("This is a secret code. Each letter stands for another one. Write the real letters on the lines."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of cryptograms";
    const EXAMPLES: &[&str] = &["--count 300 --difficulty easy,medium,hard", "--quotes-file quotes.csv --large-print"];
    const KEYS: &[&[Key]] = &[plan::KEYS];
    const BOOK_KEYS: &[&str] = &["block", "block_file"];
    const HAS_WRITTEN_KEY: bool = true;

    type Aids = NoAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        plan::tasks(planner, brief)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 12),
            (Easy, 9),
            (Easy, 7),
            (Easy, 5),
            (Medium, 4),
            (Medium, 3),
            (Medium, 2),
            (Medium, 1),
            (Hard, 0),
            (Hard, 0),
        ]
        .map(|(difficulty, given)| Section::default().difficulty(difficulty).with("given_letters", given))
    }

    fn example(&self) -> Section {
        Section::default().difficulty(Difficulty::Easy).with("quotes", ["Well begun is half done."])
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        plan::like(self, &remake.attempt)
    }

    fn aids(&self) -> Result<NoAids> {
        Ok(NoAids {})
    }
}

impl Content for Cryptogram {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        letter_count(&self.text)
    }

    fn verify(&self) -> Result<()> {
        cryptogram::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        // A saying should not come twice in any cipher. The user's own may, as on a class's sheets.
        (&self.text, (!plan::is_saying(&self.text)).then_some(&self.cipher)).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::CryptogramFigure::new(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        MIDDLING + 200.0 - 70.0 * self.given.len() as f64 - 200.0 * log_ratio(letter_count(&self.text), 50.0)
    }

    fn written_key(&self) -> Option<String> {
        Some(curled(
            &self.author.as_ref().map_or_else(|| self.text.clone(), |author| format!("{} —\u{A0}{author}", self.text)),
        ))
    }

    fn printed_hint(&self) -> Option<String> {
        self.hint().map(|(cipher, plain)| format!("{cipher} = {plain}"))
    }
}
