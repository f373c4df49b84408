//! One puzzle at a time.

use puzzleforge_engine::{Files, Run, Sizing};

use crate::{Crossword, Kind, Maze, Puzzle, Recipe, Result, Section, Sudoku, WordSearch};

/// Makes one puzzle of the section's kind: the first of the book that the section and seed would make.
///
/// ```
/// use puzzleforge::{Kind, Puzzle, Section, generate};
///
/// let puzzle = generate(&Section::default().kind(Kind::Sudoku).size(6), 42)?;
/// assert!(matches!(puzzle, Puzzle::Sudoku(sudoku) if sudoku.size == 6));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If the section has no kind, or its keys or its words cannot make such a puzzle.
pub fn generate(section: &Section, seed: u64) -> Result<Puzzle> {
    let recipe = Recipe::default().seed(seed).section(section.clone().count(1));
    Ok(Run::new(Sizing::Fixed, &Files::default()).make(&recipe)?.puzzles.swap_remove(0))
}

/// Makes one word search. A word that does not fit is listed in its `skipped`. Repeats and one-letter entries are
/// dropped as the list is read, which only a book's summary reports.
///
/// ```
/// use puzzleforge::{Section, generate_word_search};
///
/// let section = Section::default().words(["Polar bear", "walrus", "narwhal"]).size(10).message("Brr, it is cold");
/// let puzzle = generate_word_search(&section, 42)?;
/// assert_eq!(puzzle.grid.len(), 10);
/// assert_eq!(puzzle.placements[0].word, "POLARBEAR");
/// assert!(puzzle.skipped.is_empty());
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If the words cannot be read, none fits, the message has no room, or a limit is passed.
pub fn generate_word_search(section: &Section, seed: u64) -> Result<WordSearch> {
    let Puzzle::WordSearch(puzzle) = generate(&section.clone().kind(Kind::WordSearch), seed)? else {
        unreachable!("the kind was set")
    };
    Ok(puzzle)
}

/// Makes one crossword. Its words are read, and skipped, as by [`generate_word_search`].
///
/// ```
/// use puzzleforge::{Section, generate_crossword};
///
/// let clues = [("kettle", "It sings on the stove"), ("ladle", "Deep spoon"), ("sieve", "It is full of holes")];
/// let puzzle = generate_crossword(&Section::default().words(clues), 42)?;
/// assert_eq!(puzzle.entries.len(), 3);
/// assert_eq!(puzzle.entries[0].number, 1);
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If the words cannot be read, one has no clue, no two cross, or a limit is passed.
pub fn generate_crossword(section: &Section, seed: u64) -> Result<Crossword> {
    let Puzzle::Crossword(puzzle) = generate(&section.clone().kind(Kind::Crossword), seed)? else {
        unreachable!("the kind was set")
    };
    Ok(puzzle)
}

/// Makes one maze with exactly one way through.
///
/// ```
/// use puzzleforge::{Section, generate_maze};
///
/// let maze = generate_maze(&Section::default().rows(8).cols(12), 42)?;
/// assert_eq!(maze.passages.len(), 8 * 12 - 1);
/// assert_eq!((maze.start, maze.finish), (0, 95));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If its size is past the limit, or its mask is unusable.
pub fn generate_maze(section: &Section, seed: u64) -> Result<Maze> {
    let Puzzle::Maze(puzzle) = generate(&section.clone().kind(Kind::Maze), seed)? else {
        unreachable!("the kind was set")
    };
    Ok(puzzle)
}

/// Makes one sudoku with exactly one solution.
///
/// ```
/// use puzzleforge::{Difficulty, Section, generate_sudoku};
///
/// let sudoku = generate_sudoku(&Section::default().difficulty(Difficulty::Hard), 42)?;
/// assert_eq!((sudoku.size, sudoku.difficulty), (9, Difficulty::Hard));
/// assert!(sudoku.givens.concat().contains(&0));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If its size is not 4, 6, 9 or 16, or not one that its variant has. Only a classic 6×6 or 9×9 can be expert.
pub fn generate_sudoku(section: &Section, seed: u64) -> Result<Sudoku> {
    let Puzzle::Sudoku(puzzle) = generate(&section.clone().kind(Kind::Sudoku), seed)? else {
        unreachable!("the kind was set")
    };
    Ok(puzzle)
}
