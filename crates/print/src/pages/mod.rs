//! Laying a book out: its front matter, its puzzles and their keys.
//!
//! A section's puzzles are measured together, so that their pages are alike, and then set in the book's order. Each
//! page is first a `Sheet`, drawn in the text block's own coordinates. Only when all are known does a sheet get its side
//! of the book, its footer and the page numbers that it refers to.

mod body;
mod border;
mod contents;
mod credits;
mod fitting;
mod flow;
mod front;
mod full_page;
mod heading;
mod legend;
mod listed;
mod panels;
mod placed;
mod rules;
mod settings;
mod sheet;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Result, require};

use self::placed::PlacedPuzzle;
use self::sheet::Sheets;
use crate::canvas::Canvas;
use crate::display::{Frame, Page};
use crate::figure::View;
use crate::text::{Fonts, Role, Typesetter};
use crate::{Book, Design, Printable};

/// A design with its fonts loaded.
pub struct Printer<'a> {
    pub(crate) design: &'a Design,
    pub(crate) typesetter: Typesetter<'a>,
}

impl<'a> Printer<'a> {
    /// Loads the design's fonts.
    pub fn new(design: &'a Design) -> Self {
        Self { design, typesetter: Typesetter::new(Fonts::new(&design.fonts), design.style.look().typefaces) }
    }

    /// The pages of a book.
    pub fn book(&self, book: &Book) -> Result<Vec<Page>> {
        // The gutter depends on the count of pages, and that on the gutter. A wider one never makes fewer pages.
        let shares = book.puzzles.iter().map(|&(_, chapter)| 1.0 / book.chapters[chapter].per_page as f32);
        let drawn_keys = book.puzzles.iter().filter(|(puzzle, _)| puzzle.written_key().is_none()).count();
        let mut count = shares.sum::<f32>() as usize + self.design.key_pages(drawn_keys);
        loop {
            let mut sheets = Sheets::new(self.design, &self.typesetter, count)?;
            body::add_book(&mut sheets, book)?;
            if self.design.side_margins(sheets.count())[1] <= self.design.side_margins(count)[1] {
                return sheets.into_pages();
            }
            count = sheets.count();
        }
    }

    /// A book's answer keys by themselves.
    pub fn keys(&self, book: &Book) -> Result<Vec<Page>> {
        let mut sheets = Sheets::new(self.design, &self.typesetter, book.puzzles.len() / self.design.keys_per_page)?;
        body::add_keys(&mut sheets, &placed::all(book, false), "")?;
        sheets.into_pages()
    }

    /// A puzzle's page or its key's, by itself.
    pub fn page(&self, puzzle: &dyn Printable, view: View) -> Result<Page> {
        let mut sheets = Sheets::new(self.design, &self.typesetter, 0)?;
        sheets.is_bound = false;
        let credit = puzzle.credit().map_or("", |credit| self.design.phrases.get(credit));
        sheets.keep_room_for(credit);
        for page in full_page::lay_out(&mut sheets, &[PlacedPuzzle::alone(puzzle, self.design)], view)? {
            full_page::add(&mut sheets, page);
        }
        sheets.add_note(credit);
        require!(
            sheets.count() == 1,
            DoesNotFitPage: "“" (excerpt(puzzle.title())) "” takes more than one " (self.design.trim)
            " page with all that is printed under it: use a PDF, the bare grid or a larger " [trim]
        );
        Ok(sheets.into_pages()?.swap_remove(0))
    }

    /// A puzzle's grid or its key's by itself on a clear ground, at its size on a page, for use in another program.
    pub fn bare(&self, puzzle: &dyn Printable, design: &Design, view: View) -> Result<Page> {
        const MARGIN: f32 = 9.0;
        let (figure, placed) = (puzzle.figure()?, PlacedPuzzle::alone(puzzle, design));
        let mut sheets = Sheets::new(self.design, &self.typesetter, 0)?;
        sheets.take_up(design);
        let cell = fitting::checked_cell(&sheets, &*figure, placed, sheets.block, View::Puzzle)?;
        let size = [figure.span()[0] * cell + 2.0 * figure.padding(design)[0], figure.height(cell, design)];
        let mut canvas = Canvas::new(&self.typesetter);
        figure.draw_in(&mut canvas, Frame::new([MARGIN; 2], size), cell, design, view);
        self.typesetter.check()?;
        Ok(Page { is_clear: true, ..Page::plain(size.map(|side| (side + 2.0 * MARGIN).ceil()), canvas.items) })
    }

    /// The side of the largest square grid that prints, with its key, under a short title. The grid has that padding
    /// on each side, and cells no smaller than `smallest_cell` says.
    pub fn largest_grid(&self, padding: f32, smallest_cell: impl Fn(View) -> f32) -> Result<usize> {
        let sheets = Sheets::new(self.design, &self.typesetter, usize::MAX)?;
        let largest = |view, per_page| {
            let frame = fitting::usual_frame(&sheets, per_page);
            ((frame.width.min(frame.height) - 2.0 * padding) / smallest_cell(view)) as usize
        };
        Ok(largest(View::Puzzle, 1).min(largest(View::Key, self.design.keys_per_page)))
    }

    /// Refuses text that has a letter which no font has.
    pub fn check_letters<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Result<()> {
        texts.into_iter().filter(|text| !text.is_ascii()).try_for_each(|text| {
            self.typesetter.line(text, Role::Body);
            self.typesetter.check()
        })
    }
}
