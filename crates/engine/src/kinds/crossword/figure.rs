//! A crossword: numbered blank squares, and in the key their letters.

use std::borrow::Cow;
use std::collections::BTreeMap;

use puzzleforge_core::crossword::{Crossword, Entry, Orientation};
use puzzleforge_print::drawings::is_emoji;
use puzzleforge_print::figure::{Canvas, Colour, Figure, Legend, List, Path, Placing, Role, View, reads_right_to_left};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, Phrase, Printer, phrases};

use super::is_full;
use crate::kinds::squares::{self, PADDING, Squares};

phrases! {
    ACROSS "across" "ACROSS",
    DOWN "down" "DOWN",
    CROSSWORD_TASK "crossword_task" "" or "Say each word. Write one letter in each box.",
}

/// The puzzle as it is printed: mirrored, if its script reads from right to left.
pub(super) struct CrosswordFigure<'a>(Cow<'a, Crossword>);

impl<'a> CrosswordFigure<'a> {
    pub fn new(puzzle: &'a Crossword) -> Self {
        let mut shown = Cow::Borrowed(puzzle);
        if reads_right_to_left(&puzzle.grid) {
            shown.to_mut().grid.iter_mut().for_each(|row| row.reverse());
            shown.to_mut().entries.iter_mut().for_each(|entry| entry.col = puzzle.grid[0].len() - 1 - entry.col);
            let Crossword { circled, shaded, .. } = shown.to_mut();
            circled.iter_mut().chain(shaded).for_each(|[_, col]| *col = puzzle.grid[0].len() - 1 - *col);
        }
        Self(shown)
    }
}

/// The side of the largest crossword that prints.
pub(super) fn largest_grid(design: &Design) -> puzzleforge_core::Result<usize> {
    Printer::new(design).largest_grid(PADDING, |view| squares::cell_range(design, view, 100)[0])
}

/// An entry's clue, with the lengths of its words kept on one line.
fn clue_of(puzzle: &Crossword, entry: &Entry) -> String {
    let with_lengths = |lengths: String| format!("{} {}", entry.clue, lengths.replace(' ', "\u{A0}"));
    puzzle.enumeration(entry).filter(|_| !is_emoji(&entry.clue)).map_or_else(|| entry.clue.clone(), with_lengths)
}

impl Figure for CrosswordFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.grid[0].len() as f32, self.0.grid.len() as f32]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [PADDING; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        let highest_number = self.0.entries.iter().map(|entry| entry.number).max().unwrap_or(0);
        squares::cell_range(design, view, highest_number)
    }

    fn shrunk(&self, shares: [f32; 2]) -> Option<puzzleforge_core::Message> {
        Some(puzzleforge_core::message!([size = (self.span()[0] * shares[0]).min(self.span()[1] * shares[1]) as usize]))
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let (squares, mut shading, mut circles) =
            (Squares { grid: &self.0.grid, placing, design, view }, Path::default(), Path::default());
        self.0.shaded.iter().for_each(|&cell| _ = shading.rect(placing.frame_of(cell)));
        canvas.fill(&mut shading, Colour::grey(15));
        self.0.circled.iter().for_each(|&cell| _ = circles.circle(placing.centre_of(cell), placing.cell * 0.47));
        canvas.stroke(&mut circles, THINNEST_LINE, Colour::grey(60));
        squares.draw(canvas, is_full(&self.0));
        let has_numbers = view == View::Puzzle || squares.holds_both();
        if has_numbers {
            let starts = BTreeMap::from_iter(self.0.entries.iter().map(|entry| (entry.number, [entry.row, entry.col])));
            squares.draw_numbers(canvas, starts.into_iter().map(|(number, cell)| (cell, number)));
        }
        if view == View::Key {
            squares.draw_letters(canvas, has_numbers, |_| true);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(CROSSWORD_TASK).to_owned())
    }

    fn legend(&self, design: &Design, view: View) -> Legend {
        // A full grid is its own key.
        if view == View::Key && is_full(&self.0) {
            return Legend::default();
        }
        let list = |(dir, phrase): (Orientation, Phrase)| {
            let text =
                |entry: &Entry| if view == View::Key { design.listed(&entry.display) } else { clue_of(&self.0, entry) };
            let mut entries: Vec<&Entry> = self.0.entries.iter().filter(|entry| entry.dir == dir).collect();
            entries.sort_by_key(|entry| entry.number);
            let entries = entries.into_iter().map(|entry| (entry.number.to_string(), text(entry))).collect();
            List { heading: Some(design.phrases.get(phrase).to_owned()), entries }
        };
        let bank = || {
            List::of_words(self.0.entries.iter().map(|entry| &*entry.display), true, design)
                .headed(design.phrases.get(phrases::WORD_BANK))
        };
        let credits = Vec::from_iter(self.0.author.iter().chain(&self.0.copyright).map(String::as_str));
        Legend {
            clues: [(Orientation::Across, ACROSS), (Orientation::Down, DOWN)].map(list).into(),
            words: (design.word_bank && view == View::Puzzle).then(bank),
            notes: Vec::from_iter((!credits.is_empty()).then(|| (Role::Italic, credits.join(" · ")))),
        }
    }
}
