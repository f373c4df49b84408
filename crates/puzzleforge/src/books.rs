//! Whole books.

use puzzleforge_core::require;
use puzzleforge_engine::{Run, Sizing};

use crate::{Collection, Kind, Puzzle, Recipe, Result, Section, Summary};

/// A finished interior, and the puzzles in it.
///
/// ```
/// use puzzleforge::{Recipe, Section, build_sudoku_book};
///
/// let book = build_sudoku_book(&Section::default(), &Recipe::default().title("Sudoku for the Train"))?;
/// assert_eq!(book.puzzles().len(), 12);
/// assert!(book.cover()?.starts_with(b"%PDF"));
/// assert!(book.collection.save()?.starts_with(r#"{"format":1,"#));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Book {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// What is in it, and what the author should know.
    pub summary: Summary,
    /// Its puzzles and settings, to save, to export or to set again.
    pub collection: Collection,
}

impl Book {
    /// Its puzzles, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.collection.puzzles()
    }

    /// Its wrap-around cover, as a PDF. [`Collection::cover`] gives the warnings about it too.
    ///
    /// # Errors
    ///
    /// If it has neither a title nor artwork, or its blurb does not fit.
    pub fn cover(&self) -> Result<Vec<u8>> {
        Ok(self.collection.cover()?.0)
    }
}

fn build(recipe: &Recipe, sizing: Sizing) -> Result<Book> {
    let files = recipe.files();
    Ok(Run { is_printed: true, ..Run::new(sizing, &files) }.make_and(recipe, |made| Collection(made).into_book())?)
}

fn build_one_kind(kind: Kind, section: &Section, recipe: &Recipe) -> Result<Book> {
    require!(recipe.sections.is_empty(), "the recipe has sections of its own: give it to build_book");
    build(&recipe.clone().section(section.clone().kind(kind)), Sizing::Fixed)
}

/// Makes a book of any mix of sections. A grid of words without a `size` grows until every word fits.
///
/// ```
/// use puzzleforge::{Kind, Recipe, Section, build_book};
///
/// let recipe = Recipe::default()
///     .title("Rainy Day Puzzles")
///     .keys_per_page(4)
///     .section(Section::default().kind(Kind::WordSearch).theme("food").count(4))
///     .section(Section::default().kind(Kind::Sudoku).count(4));
/// let book = build_book(&recipe)?;
/// assert_eq!(book.summary.pages, Some(8 + 2));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If a section cannot be made or does not fit the page, or the recipe is `final` and breaks one of KDP's rules.
pub fn build_book(recipe: &Recipe) -> Result<Book> {
    build(recipe, Sizing::Growing)
}

/// Makes a book of word searches, set as the recipe says. A grid without a `size` is 15×15, and does not grow.
///
/// ```
/// use puzzleforge::{Recipe, Section, build_word_search_book};
///
/// let section = Section::default().words(["otter", "beaver", "heron", "newt"]).count(2);
/// let book = build_word_search_book(&section, &Recipe::default().title("Pond Life"))?;
/// assert_eq!(book.summary.puzzles[1].title, "Puzzle 2");
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// As for [`build_book`], and if the recipe has sections of its own.
pub fn build_word_search_book(section: &Section, recipe: &Recipe) -> Result<Book> {
    build_one_kind(Kind::WordSearch, section, recipe)
}

/// Makes a book of crosswords, set as the recipe says. A grid without a `size` is 15×15, and does not grow.
///
/// ```
/// use puzzleforge::{Recipe, Section, build_crossword_book};
///
/// let section = Section::default().theme("science").count(2);
/// let book = build_crossword_book(&section, &Recipe::default().trim("8.5x11"))?;
/// assert_eq!(book.summary.puzzles[0].placed, 12);
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// As for [`build_book`], and if the recipe has sections of its own.
pub fn build_crossword_book(section: &Section, recipe: &Recipe) -> Result<Book> {
    build_one_kind(Kind::Crossword, section, recipe)
}

/// Makes a book of mazes, set as the recipe says.
///
/// ```
/// use puzzleforge::{Recipe, Section, build_maze_book};
///
/// let section = Section::default().rows(20).cols(15);
/// let book = build_maze_book(&section, &Recipe::default().is_final(true))?;
/// assert!(book.summary.minimum_paperback_24pages_met);
/// assert!(build_maze_book(&section, &Recipe::default().section(section.clone())).is_err());
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// As for [`build_book`], and if the recipe has sections of its own.
pub fn build_maze_book(section: &Section, recipe: &Recipe) -> Result<Book> {
    build_one_kind(Kind::Maze, section, recipe)
}

/// Makes a book of sudoku, set as the recipe says.
///
/// ```
/// use puzzleforge::{Recipe, Section, build_sudoku_book};
///
/// let section = Section::default().count(12).puzzles_per_page(2);
/// let book = build_sudoku_book(&section, &Recipe::default().keys_per_page(6))?;
/// assert_eq!(book.summary.pages, Some(6 + 2));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// As for [`build_book`], and if the recipe has sections of its own.
pub fn build_sudoku_book(section: &Section, recipe: &Recipe) -> Result<Book> {
    build_one_kind(Kind::Sudoku, section, recipe)
}
