//! The kinds of puzzle. Each is a module here that implements [`PuzzleKind`] and [`Content`] for its puzzle from `core`.

mod content;
mod definition;
mod digits;
mod marks;
mod rating;
mod registry;
mod squares;

mod calcudoku;
mod codeword;
mod crossword;
mod cryptogram;
mod fillin;
mod kakuro;
mod maze;
mod nonogram;
mod scramble;
mod starbattle;
mod sudoku;
mod wordsearch;

pub use self::content::{Answer, Content};
pub use self::crossword::constructing::{fill, import};
pub use self::definition::{Aids, Definition, LEVELS};
pub(crate) use self::definition::{NoAids, PuzzleKind};
pub use self::rating::{Familiarity, MIDDLING};
pub use self::wordsearch::grid::grid_with_collection;

registry::kinds! {
    crossword::Crossword,
    wordsearch::WordSearch,
    sudoku::Sudoku,
    maze::Maze,
    scramble::Scramble,
    codeword::Codeword,
    fillin::FillIn,
    cryptogram::Cryptogram,
    kakuro::Kakuro,
    calcudoku::Calcudoku,
    nonogram::Nonogram,
    starbattle::StarBattle
}
