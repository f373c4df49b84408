//! A fill-in: blank squares, and its words by length.

use puzzleforge_core::crossword::GridStyle;
use puzzleforge_core::fillin::FillIn;
use puzzleforge_core::{Grid, letters_of};
use puzzleforge_print::figure::{Canvas, Figure, Legend, List, Placing, View, reads_right_to_left};
use puzzleforge_print::{Design, phrases};

use crate::kinds::squares::{self, PADDING, Squares};

phrases! {
    INSTRUCTION "fillin_instruction" "Fit every word into the grid.",
    LETTERS "letters" "{count} LETTERS",
}

pub(super) struct FillInFigure<'a> {
    puzzle: &'a FillIn,
    /// Its grid and its given cells as they are printed: mirrored, if its script reads from right to left.
    grid: Grid,
    given: Vec<[usize; 2]>,
}

impl<'a> FillInFigure<'a> {
    pub fn new(puzzle: &'a FillIn) -> Self {
        let (mut grid, mut given) = (puzzle.grid.clone(), puzzle.given.clone());
        if reads_right_to_left(&grid) {
            grid.iter_mut().for_each(|row| row.reverse());
            given.iter_mut().for_each(|[_, col]| *col = grid[0].len() - 1 - *col);
        }
        Self { puzzle, grid, given }
    }
}

impl Figure for FillInFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.grid[0].len() as f32, self.grid.len() as f32]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [PADDING; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        squares::cell_range(design, view, 0)
    }

    fn shrunk(&self, shares: [f32; 2]) -> Option<puzzleforge_core::Message> {
        Some(puzzleforge_core::message!([size = (self.span()[0] * shares[0]).min(self.span()[1] * shares[1]) as usize]))
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let squares = Squares { grid: &self.grid, placing, design, view };
        squares.draw(canvas, self.puzzle.grid_style != GridStyle::Freeform);
        squares.draw_letters(canvas, false, |cell| view == View::Key || self.given.contains(&cell));
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(INSTRUCTION).to_owned())
    }

    fn legend(&self, design: &Design, view: View) -> Legend {
        let length = |word: &String| letters_of(word).count();
        let mut words = Vec::from_iter(self.puzzle.words.iter().filter(|_| view == View::Puzzle));
        words.sort_by_key(|&word| (length(word), word));
        let list = |alike: &[&String]| List {
            heading: Some(design.phrases.fill(LETTERS, &[("count", &length(alike[0]))])),
            entries: alike.iter().map(|&word| (String::new(), design.listed(word))).collect(),
        };
        Legend { clues: words.chunk_by(|a, b| length(a) == length(b)).map(list).collect(), ..Legend::default() }
    }
}
