//! A section of word searches: its keys, and the words and the grid of each puzzle.

use std::sync::Arc;

use puzzleforge_core::giveaway::Spoilers;
use puzzleforge_core::limits::{WORD_SEARCH_SIZE, WORD_SEARCH_WORDS};
use puzzleforge_core::silhouette::Silhouette;
use puzzleforge_core::wordsearch::{self, Filler, WordSearch, cells_of};
use puzzleforge_core::{Blame, Diagnostic, Difficulty, Effort, Result, Word, WordList, diagnostic, letters_of};
use puzzleforge_print::Show;

use super::figure;
use crate::Puzzle;
use crate::edit::Remake;
use crate::keys::{Choice, Key, Takes, section};
use crate::plan::words::{Clues, GridKind, Order, Pool, Room, WordKind, other_alphabet};
use crate::plan::{Attempt, Brief, GridSize, Planner, Spec, Task};

const SIZE: Key = Key::new("size", "Grid size", Takes::side(WORD_SEARCH_SIZE), "The side of the grid")
    .or_number(15)
    .or_else("15; in a worksheet or a recipe, what suits the words");
const ROWS: Key = Key::new("rows", "Rows", Takes::side(WORD_SEARCH_SIZE), "The height of a grid that is not square");
const COLS: Key = Key::new("cols", "Columns", Takes::side(WORD_SEARCH_SIZE), "The width of a grid that is not square");
const FILLERS: &[Choice] = &[Choice::text("list", "From the words"), Choice::text("consonants", "Consonants")];
const FILLER: Key = Key::new(
    "filler",
    "Other letters",
    Takes::Choice { choices: FILLERS },
    "The letters for unused cells: the list's own, or English consonants",
)
.or_text("list");
const WORDS_PER_PUZZLE: Key = section::words_per_puzzle(1, WORD_SEARCH_WORDS, 15);

pub(super) const KEYS: &[Key] = &[
    section::DIFFICULTY.or_text("hard").or_else("hard, with eight directions"),
    SIZE,
    ROWS,
    COLS,
    WORDS_PER_PUZZLE,
    section::message("A hidden message for the first unused cells"),
    FILLER,
    section::MASK,
    section::EFFORT,
    section::WRITE_CLUES,
    section::SHOW,
    section::SORT_WORDS,
    section::PICTURES,
];

const GRID: GridKind = GridKind {
    size: SIZE,
    subject_words: 20,
    letters_per_cell: 0.68,
    is_trimmed: false,
    printable: figure::largest_grid,
};
/// Where the count of words is not given, a puzzle from a pool gets no more letters than this for each cell.
const DEALT_LETTERS_PER_CELL: f32 = 0.8;
/// A short list gets a grid of which its letters take this share, but none smaller than this.
const ROOMY_LETTERS_PER_CELL: f32 = 0.42;
const SMALLEST_FITTED: usize = 6;

/// All that a section's puzzles have in common.
#[derive(Clone, Hash)]
struct Shared {
    grid: GridSize,
    filler: Filler,
    mask: Option<Silhouette>,
}

#[derive(Hash)]
struct WordSearchSpec {
    words: Vec<Word>,
    shared: Arc<Shared>,
}

impl Spec for WordSearchSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        let (Shared { grid, filler, mask }, &Attempt { difficulty, message, blocklist, .. }) = (&*self.shared, attempt);
        let (size, effort) = attempt.size_and_effort(grid);
        let shape = &wordsearch::shape(grid.sides(size), mask.as_ref())?;
        let spec = wordsearch::Spec {
            words: &self.words,
            size,
            difficulty,
            effort,
            message,
            filler: *filler,
            mask: None,
            shape: Some(shape),
            blocklist,
        };
        Ok(wordsearch::generate(&spec, attempt.seed)?.into())
    }

    fn words(&self) -> &[Word] {
        &self.words
    }

    fn grid(&self) -> Option<GridSize> {
        Some(self.shared.grid)
    }
}

struct WordSearches {
    room: Room,
    shared: Arc<Shared>,
    is_count_given: bool,
    has_own_blocklist: bool,
    shows_clues: bool,
    /// Whether the words' clues are saved, so that they can be shown now or later.
    keeps_clues: bool,
}

impl WordKind for WordSearches {
    fn room(&self) -> &Room {
        &self.room
    }

    fn clues(&self) -> Clues {
        if self.shows_clues { Clues::Needed } else { Clues::Unused }
    }

    fn warnings(&self, lists: &[WordList]) -> Vec<Diagnostic> {
        let Some(alphabet) = other_alphabet(lists) else { return Vec::new() };
        let consonants = diagnostic!(OtherAlphabet("filler"):
            "English consonants give away words in another alphabet: use " [filler = "list"]
        );
        let is_worth_saying = [self.shared.filler == Filler::Consonants, !self.has_own_blocklist];
        [consonants, alphabet]
            .into_iter()
            .zip(is_worth_saying)
            .filter_map(|(warning, is_so)| is_so.then_some(warning))
            .collect()
    }

    fn spec_of(&self, mut words: Vec<Word>) -> Arc<dyn Spec> {
        words.iter_mut().filter(|_| !self.keeps_clues).for_each(|word| (word.clue, word.clue_source) = (None, None));
        Arc::new(WordSearchSpec { words, shared: Arc::clone(&self.shared) })
    }

    fn deal(&self, pool: &mut Pool, order: Order) -> Arc<dyn Spec> {
        let cells = self.room.cells[1].saturating_sub(self.room.reserved);
        let most_letters =
            if self.is_count_given { usize::MAX } else { (cells as f32 * DEALT_LETTERS_PER_CELL) as usize };
        let mut spoilers = Spoilers::default();
        let is_fair =
            |word: &Word| !self.shows_clues || spoilers.admit(&word.word, word.clue.as_deref().unwrap_or_default());
        self.spec_of(pool.deal(order, most_letters, is_fair))
    }
}

pub(super) fn tasks(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
    let (mask, (mut room, mut grid)) = (planner.mask(brief)?, planner.grid(brief, &GRID)?);
    let is_oblong = brief.has(&ROWS) || brief.has(&COLS);
    if is_oblong {
        let usual: usize = brief.get(&SIZE)?;
        let sides = [brief.given(&ROWS)?.unwrap_or(usual), brief.given(&COLS)?.unwrap_or(usual)];
        let size: usize = sides[0].max(sides[1]);
        grid = GridSize { size, largest: size, printable: size, shortfall: sides.map(|side| size - side), ..grid };
        room = Room { cells: [sides[0] * sides[1]; 2], longest: size, grid: Some(grid), ..room };
        if [ROWS, COLS, SIZE].iter().all(|key| brief.has(key)) {
            planner.warn(
                diagnostic!(UnusedKey: [size] " is of no use beside both " [rows] " and " [cols] ": take it out"),
            );
        }
    }
    if let Some(mask) = &mask {
        cut_to(&mut room, grid, mask).for_key("mask")?;
    }
    room.reserved = brief.section.message.as_deref().map_or(0, |message| Word::new(message).cells());
    let is_fitted = planner.sizes_grids() || brief.section.subject.is_some();
    let is_fitted = is_fitted && !is_oblong && mask.is_none() && !brief.has(&SIZE);
    let shows_clues = brief.design.show == Show::Clues;
    let kind = WordSearches {
        shared: Arc::new(Shared { grid, filler: brief.get(&FILLER)?, mask }),
        room,
        is_count_given: brief.has(&WORDS_PER_PUZZLE),
        has_own_blocklist: !planner.recipe.block.is_empty() || planner.recipe.block_file.is_some(),
        shows_clues,
        keeps_clues: shows_clues || !(brief.section.names_topics() || brief.section.subject.is_some()),
    };
    let mut tasks = planner.word_tasks(brief, &kind)?;
    if is_fitted {
        fit_grids(&mut tasks, &kind.shared);
    }
    Ok(tasks)
}

/// Gives all of a section's puzzles the one size that suits the fullest, so that they are alike on the page.
fn fit_grids(tasks: &mut [Task], shared: &Shared) {
    let GridSize { size: usual, largest, .. } = shared.grid;
    let suiting = |task: &Task| {
        let lengths = || task.spec.words().iter().map(Word::cells).filter(|&length| length <= largest);
        let letters =
            (lengths().sum::<usize>() + task.message.as_deref().map_or(0, |text| Word::new(text).cells())) as f32;
        let (side, longest) = (|share: f32| (letters / share).sqrt().ceil() as usize, lengths().max().unwrap_or(0));
        side(ROOMY_LETTERS_PER_CELL).max(longest + 1).min(usual).max(longest).max(side(DEALT_LETTERS_PER_CELL))
    };
    let size = tasks.iter().map(suiting).fold(SMALLEST_FITTED, usize::max).min(largest);
    let shared = Arc::new(Shared { grid: GridSize { size, ..shared.grid }, ..shared.clone() });
    for alike in tasks.chunk_by_mut(|a, b| Arc::ptr_eq(&a.spec, &b.spec)) {
        let spec = Arc::new(WordSearchSpec { words: alike[0].spec.words().to_vec(), shared: Arc::clone(&shared) });
        alike.iter_mut().for_each(|task| task.spec = Arc::clone(&spec) as _);
    }
}

/// Leaves a grid the room that lies within a mask.
fn cut_to(room: &mut Room, grid: GridSize, mask: &Silhouette) -> Result<()> {
    let (GridSize { size, largest, .. }, shape) = (grid, wordsearch::shape(grid.sides(grid.size), Some(mask))?);
    let cells = shape.iter().flatten().filter(|&&is_inside| is_inside).count();
    let runs = shape.iter().flat_map(|row| row.split(|&is_inside| !is_inside));
    let widest = runs.map(<[bool]>::len).max().unwrap_or(size);
    // In a shape, only a line or two has the full width.
    room.longest = (widest * 2 / 3).max(4).min(widest);
    room.cells = [cells, cells * largest * largest / (size * size)];
    Ok(())
}

/// Another word search in the same cells, with the same message and the same sort of other letters.
pub(super) fn remade(puzzle: &WordSearch, &Remake { attempt, words, growth, .. }: &Remake) -> Result<Puzzle> {
    let (rows, cols) = (puzzle.grid.len(), puzzle.grid[0].len());
    // A shape is stretched to grow.
    let [height, width] = [rows, cols].map(|side| (side + growth).min(*WORD_SEARCH_SIZE.end()));
    let row =
        |row: usize| (0..width).map(|col| puzzle.grid[row * rows / height][col * cols / width].is_some()).collect();
    let shape = &Vec::from_iter((0..height).map(row));
    let mut words = words.to_vec();
    words.iter_mut().zip(&puzzle.placements).for_each(|(word, placed)| word.direction = placed.direction);
    // A list that was in alphabetical order stays so.
    if puzzle.placements.len() > 3 && puzzle.placements.is_sorted_by_key(|placed| &placed.word) {
        words.sort_by(|a, b| a.word.cmp(&b.word));
    }

    let mut others = puzzle.grid.clone();
    let used = puzzle
        .placements
        .iter()
        .flat_map(cells_of)
        .chain(puzzle.message.iter().flat_map(|message| message.cells.clone()));
    used.for_each(|[row, col]| others[row][col] = None);
    let others = Vec::from_iter(others.iter().flatten().flatten());
    let has_consonants = others.len() >= 12
        && others.iter().all(|letter| letter.is_ascii() && !"AEIOU".contains(&***letter))
        && words.iter().flat_map(|word| letters_of(&word.word)).any(|letter| "AEIOU".contains(letter));
    let spec = wordsearch::Spec {
        words: &words,
        size: height,
        difficulty: puzzle.difficulty.unwrap_or(Difficulty::Medium),
        effort: Effort::Normal,
        message: puzzle.message.as_ref().map(|message| message.text.as_str()),
        filler: if has_consonants { Filler::Consonants } else { Filler::List },
        mask: None,
        shape: Some(shape),
        blocklist: attempt.blocklist,
    };
    Ok(wordsearch::generate(&spec, attempt.seed)?.into())
}
