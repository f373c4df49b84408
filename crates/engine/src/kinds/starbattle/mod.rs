//! Star Battle.

mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::starbattle::{self, StarBattle, TWO_STARS_FROM};
use puzzleforge_core::{Blame, Difficulty, Result};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use super::marks::MarkAids;
use super::rating::of_logic;
use super::{Content, Familiarity, LEVELS, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::starbattle::StarBattle;
}

const USUAL_SIZE: usize = 8;
const SIZE: Key = Key::new("size", "Grid size", Takes::side(starbattle::SIZES), "The side of the grid")
    .or_number(USUAL_SIZE)
    .or_else("8, or 10 for two stars");
const STARS: Key = Key::new("stars", "Stars", Takes::number(1..=2), "The stars in each row, column and region")
    .or_else("1, or 2 from 10 × 10");

#[derive(Hash)]
struct StarBattleSpec {
    size: usize,
    stars: usize,
}

impl Spec for StarBattleSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        Ok(starbattle::generate(self.size, self.stars, attempt.difficulty, attempt.seed)?.into())
    }
}

impl PuzzleKind for StarBattle {
    const NAMES: Names = Names {
        one: Phrase::new("starbattle", "Star Battle"),
        several: Phrase::new("starbattles", "Star Battle"),
        how_to_play: Phrase::new("how_to_starbattle", "Place stars so that every row, every column and every heavily outlined region has one, or \
                two where two stars stand above the grid. No two stars may touch, not even at a corner. Begin with the smallest regions, and \
                put a dot in each square that cannot have a star.")
        .or_simply("Draw one star in each row, each column and each shape, or two if the puzzle shows two. Stars must not touch, not even at a corner."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of Star Battle puzzles";
    const EXAMPLES: &[&str] =
        &["--count 100 --difficulty easy,medium,hard --puzzles-per-page 2 --keys-per-page 6", "--size 10 --stars 2"];
    const KEYS: &[&[Key]] = &[&[section::COUNT, section::DIFFICULTY, SIZE, STARS, section::PUZZLES_PER_PAGE]];

    type Aids = MarkAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let stars = brief.given(&STARS)?;
        let size = brief.given(&SIZE)?.unwrap_or(if stars == Some(2) { TWO_STARS_FROM } else { USUAL_SIZE });
        let stars = stars.unwrap_or(1 + usize::from(size >= TWO_STARS_FROM));
        starbattle::check(size, stars).for_key("stars")?;
        planner.tasks_alike(brief, size * size, StarBattleSpec { size, stars })
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 6),
            (Easy, 7),
            (Medium, 6),
            (Medium, 7),
            (Medium, 8),
            (Hard, 7),
            (Hard, 8),
            (Easy, 10),
            (Medium, 10),
            (Hard, 10),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).size(side))
    }

    fn example(&self) -> Section {
        Section::default().size(6).difficulty(Difficulty::Easy)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        StarBattleSpec { size: self.size, stars: self.stars }.generate(&remake.attempt)
    }

    fn aids(&self) -> Result<MarkAids> {
        Ok(MarkAids { deductions: starbattle::deductions(self) })
    }
}

impl Content for StarBattle {
    fn difficulty(&self) -> Option<Difficulty> {
        Some(self.difficulty)
    }

    fn cell_count(&self) -> usize {
        self.size * self.size
    }

    fn verify(&self) -> Result<()> {
        starbattle::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        starbattle::identity(self).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::StarBattleFigure(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        of_logic(self.difficulty, self.size * self.size * self.stars.pow(2), 64.0)
    }
}
