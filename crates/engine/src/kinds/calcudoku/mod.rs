//! Calcudoku.

mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::calcudoku::{self, Calcudoku, Operations};
use puzzleforge_core::{Difficulty, Result};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::digits::DigitAids;
use super::rating::of_logic;
use super::{Content, Familiarity, LEVELS, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Choice, Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::calcudoku::{Calcudoku, CalcudokuCage, Operations};
    pub use puzzleforge_core::digits::Operation;
}

const SIZE: Key = Key::new("size", "Grid size", Takes::side(calcudoku::SIZES), "The side of the grid").or_number(6);
const CHOICES: &[Choice] = &[
    Choice::text("all", "+ − × ÷"),
    Choice::text("add", "+ only"),
    Choice::text("add-subtract", "+ and −"),
    Choice::text("multiply", "× only"),
    Choice::text("multiply-divide", "× and ÷"),
];
const OPERATIONS: Key =
    Key::new("operations", "Operations", Takes::Choice { choices: CHOICES }, "The operations that the cages use")
        .or_text("all");

#[derive(Hash)]
struct CalcudokuSpec {
    size: usize,
    operations: Operations,
}

impl Spec for CalcudokuSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        Ok(calcudoku::generate(self.size, self.operations, attempt.difficulty, attempt.seed)?.into())
    }
}

impl PuzzleKind for Calcudoku {
    const NAMES: Names = Names {
        one: Phrase::new("calcudoku", "Calcudoku"),
        several: Phrase::new("calcudokus", "Calcudoku"),
        how_to_play: Phrase::new("how_to_calcudoku", "Fill the grid so that each digit appears once in every row and column: 1 to 4 in a 4 × 4 grid, \
                and so on. The digits in each heavily outlined cage must make its number with its operation. To subtract or divide, take the \
                larger first. A digit may come twice in a cage, but not in one row or column.")
        .or_simply("Each row needs one of each number. So does each column. The numbers in each shape must make its small number."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of calcudoku";
    const EXAMPLES: &[&str] = &[
        "--count 100 --difficulty easy,medium,hard --puzzles-per-page 2 --keys-per-page 6",
        "--size 4 --operations add --difficulty easy --worksheet --count 6 --puzzles-per-page 6",
    ];
    const KEYS: &[&[Key]] = &[&[section::COUNT, section::DIFFICULTY, SIZE, OPERATIONS, section::PUZZLES_PER_PAGE]];

    type Aids = DigitAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let size = brief.get(&SIZE)?;
        planner.tasks_alike(brief, size * size, CalcudokuSpec { size, operations: brief.get(&OPERATIONS)? })
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 4),
            (Medium, 4),
            (Easy, 5),
            (Medium, 5),
            (Easy, 6),
            (Medium, 6),
            (Hard, 6),
            (Medium, 8),
            (Hard, 7),
            (Hard, 9),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).size(side))
    }

    fn example(&self) -> Section {
        Section::default().size(4).difficulty(Difficulty::Easy)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        CalcudokuSpec { size: self.size, operations: self.operations }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<DigitAids> {
        Ok(DigitAids { hints: calcudoku::hints(self) })
    }
}

impl Content for Calcudoku {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.size * self.size
    }

    fn verify(&self) -> Result<()> {
        calcudoku::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        self.cages.hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::CalcudokuFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        of_logic(self.difficulty, self.size * self.size, 34.0)
    }
}
