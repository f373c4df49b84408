//! The letters of a grid in the making, and the stray occurrences among them.

use super::geometry::{Axis, Spot};
use super::lexicon::{Lexicon, Symbol};
use super::patterns::{NO_LETTER, Pattern};
use crate::Grid;

/// A listed or blocked word that can be read outside any one placed word.
#[derive(Debug, Clone)]
pub(super) struct Stray {
    pub cells: Vec<usize>,
    /// The listed word that it spells, or `None` for a blocked one.
    pub word: Option<usize>,
}

/// A word found outside any one placed word. It is stray unless the caller's `is_allowed` accepts it.
pub(super) struct Occurrence<'a> {
    pub first_cell: usize,
    pub axis: Axis,
    pub pattern: &'a Pattern,
    pub is_blocked: bool,
}

const EMPTY: Symbol = Symbol::MAX;

/// Cells are numbered row by row, inside a border without letters that ends every line.
#[derive(Debug, Clone)]
pub(super) struct Canvas<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub size: usize,
    /// The cells inside the outline, in reading order.
    pub cells: Vec<usize>,
    symbols: Vec<Symbol>,
    /// Each cell's letter as the trie in `patterns` reads it.
    classes: Vec<u8>,
    /// For each cell and axis, how many letters of a placed word remain from that cell on. An occurrence that starts
    /// there and is no longer lies inside that word.
    reach: Vec<[u8; 4]>,
    /// Words that were given up, whose occurrences no longer matter.
    given_up: Vec<bool>,
}

impl<'a> Canvas<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>, size: usize, outline: &[bool]) -> Self {
        let padded = (size + 2) * (size + 2);
        let mut canvas = Self {
            lexicon,
            size,
            cells: Vec::new(),
            symbols: vec![EMPTY; padded],
            classes: vec![NO_LETTER; padded],
            reach: vec![[0; 4]; padded],
            given_up: vec![false; lexicon.entries.len()],
        };
        canvas.cells = (0..size * size).filter(|&n| outline[n]).map(|n| canvas.cell([n / size, n % size])).collect();
        canvas
    }

    /// The number of cells with the border.
    pub fn padded_len(&self) -> usize {
        self.symbols.len()
    }

    #[inline]
    pub fn cell(&self, [row, col]: [usize; 2]) -> usize {
        (row + 1) * (self.size + 2) + col + 1
    }

    pub fn row_and_col(&self, cell: usize) -> [usize; 2] {
        [cell / (self.size + 2) - 1, cell % (self.size + 2) - 1]
    }

    /// The difference between the numbers of neighbours on an axis.
    #[inline]
    pub fn stride(&self, axis: Axis) -> usize {
        let [dr, dc] = axis.step();
        (dr * (self.size as isize + 2) + dc) as usize
    }

    #[inline]
    pub fn line(&self, first: usize, axis: Axis, length: usize) -> impl Iterator<Item = usize> + use<> {
        let stride = self.stride(axis);
        (0..length).map(move |offset| first + offset * stride)
    }

    /// The cells that a word would take.
    #[inline]
    pub fn cells_at(&self, word: usize, spot: Spot) -> impl Iterator<Item = usize> + use<> {
        self.line(self.cell(spot.along(0)), spot.heading.axis, self.lexicon.entries[word].len())
    }

    #[inline]
    pub fn symbol(&self, cell: usize) -> Option<Symbol> {
        Some(self.symbols[cell]).filter(|&symbol| symbol != EMPTY)
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().copied().filter(|&cell| self.symbols[cell] == EMPTY)
    }

    #[inline]
    pub fn write(&mut self, cell: usize, symbol: Symbol) {
        self.symbols[cell] = symbol;
        self.classes[cell] = self.lexicon.alphabet.classes[usize::from(symbol)];
    }

    #[inline]
    pub fn erase(&mut self, cell: usize) {
        self.symbols[cell] = EMPTY;
        self.classes[cell] = NO_LETTER;
    }

    #[inline]
    pub fn reach_mut(&mut self, cell: usize, axis: Axis) -> &mut u8 {
        &mut self.reach[cell][axis as usize]
    }

    /// Whether a placed word runs through the cell.
    #[inline]
    pub fn is_in_a_word(&self, cell: usize) -> bool {
        self.reach[cell] != [0; 4]
    }

    pub fn give_up(&mut self, word: usize) {
        self.given_up[word] = true;
    }

    /// A stray occurrence that passes through the cell, other than those that `is_allowed` accepts.
    pub fn stray_through(&self, cell: usize, is_allowed: &impl Fn(&Occurrence) -> bool) -> Option<Stray> {
        let longest = self.lexicon.listed.longest().max(self.lexicon.blocked.longest());
        Axis::ALL.into_iter().find_map(|axis| {
            let stride = self.stride(axis);
            let firsts = (0..longest).map(|back| (back, cell - back * stride));
            // An occurrence that began further back would hold these three letters too, and few patterns do.
            let is_in_a_pattern = |first: usize| {
                let triple = [0, 1, 2].map(|step| self.classes[first + step * stride]);
                self.lexicon.listed.has_triple(triple) | self.lexicon.blocked.has_triple(triple)
            };
            let mut firsts = firsts
                .take_while(|&(back, first)| self.classes[first] != NO_LETTER && (back < 2 || is_in_a_pattern(first)));
            firsts.find_map(|(back, first)| self.stray_from(first, axis, back, is_allowed))
        })
    }

    /// Any stray occurrence, other than those that `is_allowed` accepts.
    pub fn any_stray(&self, is_allowed: &impl Fn(&Occurrence) -> bool) -> Option<Stray> {
        self.cells
            .iter()
            .find_map(|&cell| Axis::ALL.into_iter().find_map(|axis| self.stray_from(cell, axis, 0, is_allowed)))
    }

    /// A stray occurrence of more than `shortest` letters that starts at `first`.
    #[inline]
    fn stray_from(
        &self,
        first: usize,
        axis: Axis,
        shortest: usize,
        is_allowed: &impl Fn(&Occurrence) -> bool,
    ) -> Option<Stray> {
        let shortest = shortest.max(self.reach[first][axis as usize].into());
        let stride = self.stride(axis);
        [(&self.lexicon.listed, false), (self.lexicon.blocked, true)].into_iter().find_map(|(patterns, is_blocked)| {
            let classes = (0..).map(|offset| self.classes[first + offset * stride]);
            let pattern = patterns.find(classes, shortest, |pattern| {
                (is_blocked || !self.given_up[pattern.word])
                    && self.spells(first, axis, pattern)
                    && !is_allowed(&Occurrence { first_cell: first, axis, pattern, is_blocked })
            })?;
            let cells = self.line(first, axis, pattern.letters.len()).collect();
            Some(Stray { cells, word: (!is_blocked).then_some(pattern.word) })
        })
    }

    fn spells(&self, first: usize, axis: Axis, pattern: &Pattern) -> bool {
        let letters = &self.lexicon.alphabet.letters;
        let read = self.line(first, axis, pattern.letters.len()).map(|cell| &letters[usize::from(self.symbols[cell])]);
        read.eq(&pattern.letters)
    }

    pub fn to_grid(&self) -> Grid {
        let letters = &self.lexicon.alphabet.letters;
        let letter = |row, col| self.symbol(self.cell([row, col])).map(|symbol| letters[usize::from(symbol)].clone());
        (0..self.size).map(|row| (0..self.size).map(|col| letter(row, col)).collect()).collect()
    }
}

/// An `is_allowed` that makes no exceptions.
pub(super) fn allow_none(_: &Occurrence) -> bool {
    false
}
