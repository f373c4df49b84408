//! One puzzle in any format.

use puzzleforge_core::require;
use puzzleforge_engine::{self as engine, Output};
use puzzleforge_print::figure::View;

use crate::{Collection, Puzzle, Recipe, Result};

/// A format to draw or export puzzles in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pages to print.
    Pdf,
    /// The same pages as PowerPoint slides, with text and shapes that can be edited.
    Pptx,
    /// A drawing, with its letters as outlines.
    Svg,
    /// A picture at 300 DPI.
    Png,
    /// The open format for crosswords, word searches and sudoku.
    Ipuz,
    /// Across Lite's format for crosswords.
    Puz,
    /// A web page that plays the puzzles with no server. It takes the crate's feature `html`.
    #[cfg(feature = "html")]
    Html,
}

impl Format {
    pub(crate) fn output(self, stem: &str) -> puzzleforge_core::Result<Output> {
        #[cfg(feature = "html")]
        let player = engine::Player::among(puzzleforge_web::FILES);
        #[cfg(not(feature = "html"))]
        let player = None;
        Output::new(format!("{stem}.{}", format!("{self:?}").to_lowercase()).as_ref(), false, player)
    }
}

/// What of a puzzle is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// Its page, with its title and its words or clues. In ipuz, .puz and HTML, the whole puzzle with its answers.
    Page,
    /// The page of its answer key.
    KeyPage,
    /// Its grid alone.
    Grid,
    /// Its key's grid alone.
    KeyGrid,
}

/// Draws one puzzle with a recipe's print settings, such as its `trim`, `style` and fonts.
///
/// ```
/// use puzzleforge::{Drawing, Format, Kind, Recipe, Section, draw, generate};
///
/// let maze = generate(&Section::default().kind(Kind::Maze), 7)?;
/// let key = draw(&maze, Drawing::KeyGrid, Format::Svg, &Recipe::default())?;
/// assert!(String::from_utf8_lossy(&key).contains("<svg"));
/// # Ok::<(), puzzleforge::Error>(())
/// ```
///
/// # Errors
///
/// If the puzzle has been changed and fails its verifier, it does not fit one page, or the format cannot hold it.
pub fn draw(puzzle: &Puzzle, drawing: Drawing, format: Format, settings: &Recipe) -> Result<Vec<u8>> {
    puzzle.content().verify()?;
    let mut settings = settings.clone();
    // A lone page has no number.
    settings.footer.get_or_insert_default();
    let card = engine::Collection::card(puzzle.clone(), &settings, &settings.files())?;
    if !matches!(format, Format::Pdf | Format::Pptx | Format::Svg | Format::Png) {
        require!(drawing == Drawing::Page, UnwritableFile: "that format holds only a whole puzzle: ask for its page");
        return Ok(Collection(card).export(format, "puzzle")?.swap_remove(0).bytes);
    }
    let view = if matches!(drawing, Drawing::Page | Drawing::Grid) { View::Puzzle } else { View::Key };
    Ok(engine::draw(&card, format.output("puzzle")?.format, view, matches!(drawing, Drawing::Grid | Drawing::KeyGrid))?)
}
