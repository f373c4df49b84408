//! Sudoku and its variants.

mod cages;
mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::sudoku::{self, Sudoku, Symmetry, Variant, box_size};
use puzzleforge_core::{Blame, Difficulty, Message, Result, message, require};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};
use serde_json::{Value, json};

use super::digits::DigitAids;
use super::rating::log_ratio;
use super::{Content, Familiarity, LEVELS, MIDDLING, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Choice, Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::digits::SumCage;
    pub use puzzleforge_core::sudoku::{Sudoku, Symmetry, Variant};
}

const SIZES: &[Choice] = &[
    Choice::number(4, "4 × 4"),
    Choice::number(6, "6 × 6"),
    Choice::number(9, "9 × 9"),
    Choice::number(16, "16 × 16"),
];
const SIZE: Key = Key::new("size", "Grid size", Takes::Choice { choices: SIZES }, "The side of the grid").or_number(9);
const VARIANTS: &[Choice] = &[
    Choice::text("classic", "Classic"),
    Choice::text("killer", "Killer"),
    Choice::text("diagonal", "Diagonal"),
    Choice::text("jigsaw", "Jigsaw"),
];
const VARIANT: Key = Key::new(
    "variant",
    "Rules",
    Takes::Choice { choices: VARIANTS },
    "The rules: classic, with cages, with diagonals, or with irregular regions",
)
.or_text("classic");
const SYMMETRIES: &[Choice] = &[Choice::text("rotational", "Symmetric"), Choice::text("none", "Scattered")];
const SYMMETRY: Key =
    Key::new("symmetry", "Givens", Takes::Choice { choices: SYMMETRIES }, "The pattern of the givens")
        .or_text("rotational");
const GRADES: &[Choice] = &[
    Choice::text("easy", "Easy"),
    Choice::text("medium", "Medium"),
    Choice::text("hard", "Hard"),
    Choice::text("expert", "Expert"),
];
const DIFFICULTY: Key = Key { takes: Takes::Ramp { choices: GRADES }, ..section::DIFFICULTY };

#[derive(Hash)]
struct SudokuSpec {
    size: usize,
    symmetry: Symmetry,
    variant: Variant,
}

impl SudokuSpec {
    fn graded(&self, difficulty: Difficulty) -> sudoku::Spec {
        sudoku::Spec { size: self.size, difficulty, symmetry: self.symmetry, variant: self.variant }
    }
}

impl Spec for SudokuSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        Ok(sudoku::generate(&self.graded(attempt.difficulty), attempt.seed)?.into())
    }

    fn more_variety(&self) -> Message {
        message!("raise " [size] " or use " [symmetry = "none"])
    }
}

fn names_of(variant: Variant) -> Names {
    let (name, how_to_play) = match variant {
        Variant::Killer => (figure::KILLER, figure::HOW_TO_KILLER),
        Variant::Diagonal => (figure::DIAGONAL, figure::HOW_TO_DIAGONAL),
        Variant::Jigsaw => (figure::JIGSAW, figure::HOW_TO_JIGSAW),
        _ => return Sudoku::NAMES,
    };
    Names { one: name, several: name, how_to_play }
}

impl PuzzleKind for Sudoku {
    const NAMES: Names = Names {
        one: Phrase::new("sudoku", "Sudoku"),
        several: Phrase::new("sudokus", "Sudoku"),
        how_to_play: Phrase::new("how_to_sudoku", "Fill the empty squares so that each digit appears once in every row, once in every column \
                and once in every heavily outlined box. Each puzzle has exactly one solution. Begin by \
                looking for a digit that has only one place left in a box.").or_simply("Write a number in each empty square. Each row needs one of each number. So does each column, and each big box."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of sudoku";
    const EXAMPLES: &[&str] = &[
        "--count 100 --difficulty easy,medium,hard,expert --keys-per-page 6",
        "--variant killer --count 50 --difficulty medium,hard",
        "--size 4 --difficulty easy --puzzles-per-page 4",
    ];
    const KEYS: &[&[Key]] = &[&[section::COUNT, DIFFICULTY, SIZE, VARIANT, SYMMETRY, section::PUZZLES_PER_PAGE]];

    type Aids = DigitAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let spec =
            SudokuSpec { size: brief.get(&SIZE)?, symmetry: brief.get(&SYMMETRY)?, variant: brief.get(&VARIANT)? };
        brief.ramp.iter().try_for_each(|&difficulty| sudoku::check(&spec.graded(difficulty))).for_key("size")?;
        require!(spec.variant != Variant::Killer || !brief.has(&SYMMETRY), UnusedKey: "a killer has no use for " [symmetry] ": take it out");
        let mut brief = brief.clone();
        brief.names = names_of(spec.variant);
        planner.tasks_alike(&brief, spec.size * spec.size, spec)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Expert, Hard, Medium};
        [
            (Easy, 4),
            (Medium, 4),
            (Easy, 6),
            (Medium, 6),
            (Easy, 9),
            (Hard, 6),
            (Medium, 9),
            (Expert, 6),
            (Hard, 9),
            (Expert, 9),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).size(side))
    }

    fn example(&self) -> Section {
        Section::default()
            .size(if self.variant == Variant::Classic { 4 } else { 6 })
            .variant(self.variant)
            .difficulty(Difficulty::Easy)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        let is_given = || self.givens.iter().flatten().map(|&digit| digit > 0);
        let symmetry = if is_given().eq(is_given().rev()) { Symmetry::Rotational } else { Symmetry::None };
        SudokuSpec { size: self.size, symmetry, variant: self.variant }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<DigitAids> {
        Ok(DigitAids { hints: sudoku::hints(self)? })
    }
}

impl Content for Sudoku {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.size * self.size
    }

    fn verify(&self) -> Result<()> {
        sudoku::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        (sudoku::identity(self), self.variant, &self.cages, &self.regions).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::SudokuFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        let blanks = self.givens.iter().flatten().filter(|&&digit| digit == 0).count();
        let grade = -150.0 + 250.0 * f64::from(self.difficulty as u8);
        MIDDLING + 330.0 * log_ratio(blanks, 45.0) + grade * self.size as f64 / 9.0
    }

    fn own_names(&self) -> Option<Names> {
        Some(names_of(self.variant))
    }

    fn ipuz(&self) -> Option<Value> {
        if self.variant != Variant::Classic || self.size > 9 {
            return None;
        }
        let ([rows, cols], size) = (box_size(self.size), self.size);
        let mut fields = json!({"charset": "123456789"[..size], "boxes": rows == cols, "puzzle": self.givens, "solution": self.solution});
        // Boxes that are not square are spelled out, each by its corners as column and row from 1.
        if rows != cols {
            let corners = (0..size).map(|index| (index % rows * cols, index / rows * rows));
            fields["zones"] = corners
                .map(|(col, row)| json!({"rect": [col + 1, row + 1, col + cols, row + rows], "style": {"border": 2}}))
                .collect();
        }
        Some(fields)
    }
}
