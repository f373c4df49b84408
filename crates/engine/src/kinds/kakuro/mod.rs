//! Kakuro.

mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::kakuro::{self, Kakuro};
use puzzleforge_core::{Difficulty, Result};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::digits::DigitAids;
use super::rating::of_logic;
use super::{Content, Familiarity, LEVELS, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::kakuro::Kakuro;
}

const SIZE: Key = Key::new(
    "size",
    "Grid size",
    Takes::side(kakuro::SIZES),
    "The side of the grid, with its top row and left column of clues",
)
.or_number(10);

#[derive(Hash)]
struct KakuroSpec {
    size: usize,
}

impl Spec for KakuroSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        Ok(kakuro::generate(self.size, attempt.difficulty, attempt.seed)?.into())
    }
}

impl PuzzleKind for Kakuro {
    const NAMES: Names = Names {
        one: Phrase::new("kakuro", "Kakuro"),
        several: Phrase::new("kakuros", "Kakuro"),
        how_to_play: Phrase::new("how_to_kakuro", "Write a digit from 1 to 9 in each white square. A number above a slanting line is the sum of the \
                run of squares to its right, and one below it is the sum of the run beneath. No digit comes twice in a run. Begin with the \
                sums that can be made in only one way: two squares that make 4 hold 1 and 3, and two that make 17 hold 8 and 9.")
        .or_simply("Write 1 to 9 in the white squares. Each run adds up to the number at its start. Do not use a number twice in a run."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of kakuro";
    const EXAMPLES: &[&str] = &[
        "--count 60 --difficulty easy,medium,hard --keys-per-page 4",
        "--size 6 --difficulty easy --puzzles-per-page 4",
    ];
    const KEYS: &[&[Key]] = &[&[section::COUNT, section::DIFFICULTY, SIZE, section::PUZZLES_PER_PAGE]];

    type Aids = DigitAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let size = brief.get(&SIZE)?;
        planner.tasks_alike(brief, size * size, KakuroSpec { size })
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 6),
            (Easy, 7),
            (Medium, 6),
            (Easy, 9),
            (Medium, 8),
            (Medium, 10),
            (Hard, 8),
            (Hard, 10),
            (Medium, 13),
            (Hard, 12),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).size(side))
    }

    fn example(&self) -> Section {
        Section::default().size(6).difficulty(Difficulty::Easy)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        KakuroSpec { size: self.solution.len() }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<DigitAids> {
        Ok(DigitAids { hints: kakuro::hints(self) })
    }
}

impl Content for Kakuro {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.solution.len().pow(2)
    }

    fn verify(&self) -> Result<()> {
        kakuro::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        self.solution.hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::KakuroFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        of_logic(self.difficulty, self.solution.iter().flatten().filter(|&&digit| digit > 0).count(), 45.0)
    }
}
