//! A section of crosswords: its keys, and the words and the grid of each puzzle.

use std::cmp::max_by_key;
use std::ops::RangeInclusive;
use std::sync::Arc;

use puzzleforge_core::crossword::{self, Crossword, Draft};
use puzzleforge_core::limits::{CROSSWORD_SIZE, CROSSWORD_WORDS};
use puzzleforge_core::{Difficulty, Effort, Grid, Message, Result, Word, message, require};

use super::dealing::{Crossing, deal_crossing};
use super::figure;
use crate::Puzzle;
use crate::edit::Remake;
use crate::keys::{Choice, Key, Takes, section};
use crate::make::MOST_LOOKALIKE_REPEATS;
use crate::plan::words::{Clues, GridKind, Order, Pool, Room, WordKind};
use crate::plan::{Attempt, Brief, GridSize, Planner, Spec, Task};

const STYLES: &[Choice] =
    &[Choice::text("freeform", "Free-form"), Choice::text("american", "American"), Choice::text("british", "British")];
pub(super) const GRID_STYLE: Key = Key::new(
    "grid_style",
    "Grid",
    Takes::Choice { choices: STYLES },
    "Your words in a loose shape, or a newspaper's full grid, which needs no words and takes any as its theme",
)
.or_text("freeform");
pub(crate) const SIZE: Key = Key::new("size", "Grid size", Takes::side(CROSSWORD_SIZE), "The most rows and columns")
    .or_number(15)
    .or_else("15, or from a pool by its difficulty");
pub(crate) const WORDS_PER_PUZZLE: Key = section::words_per_puzzle(2, CROSSWORD_WORDS, 12);

pub(super) const KEYS: &[Key] = &[
    GRID_STYLE,
    section::DIFFICULTY,
    SIZE,
    WORDS_PER_PUZZLE,
    section::WRITE_CLUES,
    section::EFFORT,
    section::PICTURES,
];

const GRID: GridKind = GridKind {
    size: SIZE,
    subject_words: 12,
    letters_per_cell: 0.52,
    is_trimmed: true,
    printable: figure::largest_grid,
};
/// A crossword needs about this many cells of its square for each letter of its words.
const CELLS_PER_LETTER: f32 = 1.7;

/// What a free-form layout is for, since a fill-in has one too.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Purpose {
    pub clues: Clues,
    /// Makes a puzzle of a layout, and verifies it.
    pub finish: fn(Crossword, &Attempt) -> Result<Puzzle>,
}

pub(super) const CROSSWORDS: Purpose =
    Purpose { clues: Clues::Needed, finish: |puzzle, _| Ok(crossword::verified(puzzle)?.into()) };

#[derive(Hash)]
struct CrosswordSpec {
    purpose: Purpose,
    words: Vec<Word>,
    grid: GridSize,
    /// The layout that the words were chosen for.
    draft: Option<Draft>,
    is_graded: bool,
}

impl Spec for CrosswordSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        let ((size, effort), &Attempt { seed, repeats, .. }) = (attempt.size_and_effort(&self.grid), attempt);
        // Repeats that go on this long come of a tiny list, which needs no long search.
        let effort = if repeats > MOST_LOOKALIKE_REPEATS { Effort::Fast } else { effort };
        let others = attempt.unlike.iter();
        let unlike = &Vec::from_iter(
            others.filter_map(|other| if let Puzzle::Crossword(own) = other { Some(own) } else { None }),
        );
        let spec = crossword::Spec { words: &self.words, size, effort, draft: self.draft.as_ref(), unlike, repeats };
        // A draft that is hard to beat would come out every time, so a retry keeps it only to fit more words.
        let fresh = (repeats > 0 && self.draft.is_some())
            .then(|| crossword::lay_out(&crossword::Spec { draft: None, ..spec }, seed));
        let fresh = fresh.and_then(|fresh| fresh.ok()).filter(|fresh| fresh.skipped.is_empty());
        let mut puzzle = fresh.map_or_else(|| crossword::lay_out(&spec, seed), Ok)?;
        puzzle.difficulty = self.is_graded.then_some(attempt.difficulty);
        (self.purpose.finish)(puzzle, attempt)
    }

    fn words(&self) -> &[Word] {
        &self.words
    }

    fn grid(&self) -> Option<GridSize> {
        Some(self.grid)
    }

    /// A search that keeps finding the same crossword has few others to find, and each try is slow.
    fn most_repeats(&self) -> usize {
        24
    }

    fn more_variety(&self) -> Message {
        message!("add more words or raise "[size])
    }
}

/// As many of some words as a quick search can cross, and their layout. The same words always get the same one.
fn laid_out(words: &[Word], size: usize) -> (Vec<usize>, Draft) {
    const TRIES: u64 = 4;
    let lay = |seed| crossword::choose(words, words.len(), None, words.len(), size, seed);
    (1..TRIES).fold(lay(0), |best, seed| {
        if best.0.len() == words.len() { best } else { max_by_key(lay(seed), best, |laid| laid.0.len()) }
    })
}

/// For a crossword from a pool: the lengths of word that suit a difficulty, and the size that suits a dozen of them.
fn lengths_and_size(difficulty: Difficulty) -> (RangeInclusive<usize>, usize) {
    match difficulty {
        Difficulty::Easy => (3..=6, 11),
        Difficulty::Medium => (4..=9, 15),
        _ => (7..=12, 19),
    }
}

struct Crosswords<'a> {
    brief: &'a Brief<'a>,
    purpose: Purpose,
    room: Room,
    grid: GridSize,
}

impl Crosswords<'_> {
    fn spec(&self, words: Vec<Word>, size: usize, draft: Option<Draft>) -> Arc<dyn Spec> {
        let is_graded = draft.is_some() || self.brief.has(&section::DIFFICULTY);
        Arc::new(CrosswordSpec { purpose: self.purpose, words, grid: self.grid.starting_at(size), draft, is_graded })
    }
}

impl WordKind for Crosswords<'_> {
    fn room(&self) -> &Room {
        &self.room
    }

    fn clues(&self) -> Clues {
        self.purpose.clues
    }

    fn misfit(&self, words: &[Word]) -> Option<usize> {
        let (placed, _) = laid_out(words, self.room.longest);
        (0..words.len()).find(|place| !placed.contains(place))
    }

    fn spec_of(&self, words: Vec<Word>) -> Arc<dyn Spec> {
        if self.brief.section.subject.is_none() {
            return self.spec(words, self.grid.size, None);
        }
        let (order, draft) = laid_out(&words, self.room.longest);
        self.spec(order.into_iter().map(|place| words[place].clone()).collect(), self.grid.size, Some(draft))
    }

    fn deal(&self, pool: &mut Pool, order: Order) -> Arc<dyn Spec> {
        let (lengths, usual_size) = lengths_and_size(order.difficulty);
        let letters = order.count as f32 * (lengths.start() + lengths.end()) as f32 / 2.0;
        let own_size =
            ((letters * CELLS_PER_LETTER).sqrt().ceil() as usize).max(usual_size).min(self.grid.printable.max(11));
        let size = if self.brief.has(&SIZE) { self.grid.size } else { own_size };
        let misfit = &|word: &Word| {
            word.cells().abs_diff(word.cells().clamp(*lengths.start(), *lengths.end())) + (order.misfit)(word)
        };
        let (fills_up, is_own) = (self.brief.has(&WORDS_PER_PUZZLE), !self.brief.section.names_topics());
        let (words, draft) = deal_crossing(pool, Order { misfit, ..order }, Crossing { size, fills_up, is_own });
        self.spec(words, size, Some(draft))
    }
}

/// Checks the keys of a section whose grids are filled from the bank.
pub(crate) fn check_full_grid(brief: &Brief, size: usize, sizes: RangeInclusive<usize>) -> Result<()> {
    let nearest = size.clamp(*sizes.start(), *sizes.end());
    require!(
        size == nearest,
        InvalidValue: [size] " is {size}, but this style of grid takes " (sizes.start()) " to " (sizes.end()) ": use " [size = nearest]
    );
    require!(!brief.has(&WORDS_PER_PUZZLE), UnusedKey: [words_per_puzzle] " is of no use in a full grid: take it out");
    Ok(())
}

pub(crate) fn tasks(planner: &mut Planner, brief: &Brief, purpose: Purpose) -> Result<Vec<Task>> {
    let (room, grid) = planner.grid(brief, &GRID)?;
    planner.word_tasks(brief, &Crosswords { brief, purpose, room, grid })
}

/// Another free-form layout, no larger than that grid unless it may grow.
pub(crate) fn remade(grid: &Grid, remake: &Remake, is_graded: bool, purpose: Purpose) -> Result<Puzzle> {
    let size = (grid.len().max(grid[0].len()) + remake.growth).min(*CROSSWORD_SIZE.end());
    let (measure, effort) = (GRID.printable, Effort::Normal);
    let grid = GridSize {
        size,
        largest: size,
        limit: size,
        printable: size,
        measure,
        is_trimmed: true,
        effort,
        shortfall: [0; 2],
    };
    CrosswordSpec { purpose, words: remake.words.to_vec(), grid, draft: None, is_graded }
        .generate(&Attempt { repeats: 1, ..remake.attempt })
}
