//! Nonograms.

mod figure;
mod plan;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::nonogram::{self, Nonogram};
use puzzleforge_core::{Difficulty, Result, require};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::marks::MarkAids;
use super::rating::of_logic;
use super::{Content, Familiarity, LEVELS, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::Key;
use crate::plan::{Brief, Planner, Task};

pub(super) mod public {
    pub use puzzleforge_core::nonogram::Nonogram;
}

impl PuzzleKind for Nonogram {
    const NAMES: Names = Names {
        one: Phrase::new("nonogram", "Nonogram"),
        several: Phrase::new("nonograms", "Nonograms"),
        how_to_play: Phrase::new("how_to_nonogram", "Shade squares to find a picture. The numbers beside each row and above each column are the \
                lengths of its runs of shaded squares, in order, with at least one empty square between runs. Begin with the largest \
                numbers: a run that is longer than half its line must cover the middle. Put a dot in each square that must stay empty.")
        .or_simply("Color squares to find a picture. Each number tells you how many to color side by side. Leave a gap between numbers."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of nonograms";
    const EXAMPLES: &[&str] = &[
        "--count 60 --size 20 --difficulty easy,medium,hard --keys-per-page 6",
        "--picture our-dog.png --size 25 --worksheet",
    ];
    const KEYS: &[&[Key]] = &[plan::KEYS];

    type Aids = MarkAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        plan::tasks(planner, brief)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 10),
            (Medium, 10),
            (Hard, 10),
            (Easy, 15),
            (Medium, 15),
            (Hard, 15),
            (Easy, 20),
            (Medium, 20),
            (Hard, 20),
            (Hard, 25),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).size(side))
    }

    fn example(&self) -> Section {
        Section::default().size(10).with("picture", "heart")
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        require!(plan::built_in(&self.picture).is_some(), InvalidValue: "its picture is your own, and has no other grid: drop it, or make the book with another");
        plan::any(self.solution.len(), &remake.attempt)
    }

    fn aids(&self) -> Result<MarkAids> {
        Ok(MarkAids { deductions: nonogram::deductions(self) })
    }
}

impl Content for Nonogram {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.solution.len().pow(2)
    }

    fn verify(&self) -> Result<()> {
        nonogram::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        // One drawing gives several grids of a size, and a solver would know it again.
        (self.solution.len(), &self.picture, plan::built_in(&self.picture).is_none().then_some(&self.solution))
            .hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::NonogramFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        of_logic(self.difficulty, self.cell_count(), 225.0)
    }
}
