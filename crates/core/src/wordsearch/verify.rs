//! Checks a word search from its saved fields alone. It shares no search code with the generator.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use rustc_hash::FxHashSet;

use super::puzzle::{WordSearch, cells_of};
use crate::blocklist::Blocklist;
use crate::letter::grid_words;
use crate::limits::{self, excerpt};
use crate::{Error, Grid, Result, grid_form, letters_of, refusal, require};

type Cell = [usize; 2];

/// Checks that each word is where its placement says and nowhere else, and that the message is whole.
pub fn verify(puzzle: &WordSearch) -> Result<()> {
    survey(puzzle).map(drop)
}

/// The same, which also gives what it has worked out about the grid.
fn survey(puzzle: &WordSearch) -> Result<(Cover, Lines)> {
    crate::letter::verify_grid(&puzzle.grid, *limits::WORD_SEARCH_SIZE.end())?;
    limits::check_range("the number of words", puzzle.placements.len(), 1..=limits::WORD_SEARCH_WORDS)?;
    let mut seen = FxHashSet::default();
    for placement in &puzzle.placements {
        let word = || excerpt(&placement.word);
        require!(placement.dr.unsigned_abs().max(placement.dc.unsigned_abs()) == 1, "{} has no direction", word());
        require!(
            spells(&puzzle.grid, cells_of(placement), &placement.word),
            "{} is not where its placement says",
            word()
        );
        require!(letters_of(&placement.word).nth(1).is_some(), "“{}” is under 2 letters long", word());
        require!(seen.insert(&placement.word), "{} is placed twice", word());
    }
    let cover = Cover::new(puzzle);
    for (index, placement) in puzzle.placements.iter().enumerate() {
        let cells: Vec<Cell> = cells_of(placement).collect();
        require!(
            cover.words_over(&cells).all(|other| other == index),
            "{} is placed inside another word",
            placement.word
        );
    }
    let words = puzzle.placements.iter().map(|placement| &placement.word);
    let listed = AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).prefilter(false).build(words);
    let listed = listed.map_err(|error| refusal!("its words cannot be searched for: {error}"))?;
    let lines = Lines::new(&puzzle.grid);
    for (word, cells) in lines.occurrences(&listed) {
        require!(cover.words_over(cells).next().is_some(), "{word} can be found in a second place");
    }
    if let Some(message) = &puzzle.message {
        let cells = &message.cells;
        require!(
            spells(&puzzle.grid, cells.iter().copied(), &grid_form(&message.text)),
            "the message's cells do not spell it"
        );
        require!(cells.is_sorted_by(|a, b| a < b), "the message's cells are not in reading order");
        require!(cells.iter().all(|&cell| cover.at(cell).is_empty()), "the message shares a cell with a word");
    }
    Ok((cover, lines))
}

/// Verifies a puzzle, and checks that it spells no blocked word, other than inside a listed word or one word of the message.
pub fn verify_clean(puzzle: &WordSearch, blocklist: &Blocklist) -> Result<()> {
    let (cover, lines) = survey(puzzle)?;
    let (text, mut rest) = puzzle.message.as_ref().map_or(("", &[][..]), |message| (&message.text, &message.cells));
    let message_words: Vec<&[Cell]> =
        grid_words(text).iter().filter_map(|word| rest.split_off(..letters_of(word).count())).collect();
    for (word, cells) in lines.occurrences(&blocklist.automaton) {
        let is_typed = message_words.iter().any(|typed| typed.windows(cells.len()).any(|part| part == cells));
        require!(is_typed || cover.words_over(cells).next().is_some(), "the grid spells {word} by accident");
    }
    Ok(())
}

/// A newly made puzzle, if it passes both checks. A failure is the generator's bug, not the user's mistake.
pub(super) fn verified(puzzle: WordSearch, blocklist: &Blocklist) -> Result<WordSearch> {
    verify_clean(&puzzle, blocklist).map_err(Error::into_bug)?;
    Ok(puzzle)
}

fn letter_at(grid: &Grid, [row, col]: Cell) -> Option<&str> {
    grid.get(row)?.get(col)?.as_deref()
}

fn spells(grid: &Grid, cells: impl Iterator<Item = Cell>, word: &str) -> bool {
    cells.map(|cell| letter_at(grid, cell)).eq(letters_of(word).map(Some))
}

/// Which words run through each cell.
struct Cover {
    width: usize,
    words: Vec<Vec<usize>>,
}

impl Cover {
    fn new(puzzle: &WordSearch) -> Self {
        let width = puzzle.grid[0].len();
        let mut words = vec![Vec::new(); puzzle.grid.len() * width];
        for (index, placement) in puzzle.placements.iter().enumerate() {
            cells_of(placement).for_each(|[row, col]| words[row * width + col].push(index));
        }
        Self { width, words }
    }

    fn at(&self, [row, col]: Cell) -> &[usize] {
        &self.words[row * self.width + col]
    }

    /// The words that hold all of a straight line of cells: those that hold both its ends.
    fn words_over(&self, line: &[Cell]) -> impl Iterator<Item = usize> {
        let (first, last) = (self.at(line[0]), self.at(line[line.len() - 1]));
        first.iter().copied().filter(|word| last.contains(word))
    }
}

/// Every line of the grid in all eight directions, as one text.
struct Lines {
    text: String,
    cells: Vec<Cell>,
    /// Where each of `cells` begins in the text.
    offsets: Vec<usize>,
}

impl Lines {
    fn new(grid: &Grid) -> Self {
        let room = 10 * grid.len() * grid[0].len();
        let mut lines = Self {
            text: String::with_capacity(room),
            cells: Vec::with_capacity(room),
            offsets: Vec::with_capacity(room),
        };
        let all_cells = || (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| [row, col]));
        for (dr, dc) in [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)] {
            let step =
                |[row, col]: Cell, by: isize| [row.wrapping_add_signed(by * dr), col.wrapping_add_signed(by * dc)];
            for mut cell in all_cells().filter(|&cell| letter_at(grid, step(cell, -1)).is_none()) {
                while let Some(letter) = letter_at(grid, cell) {
                    lines.push(cell, letter);
                    cell = step(cell, 1);
                }
                lines.push(cell, "|");
            }
        }
        lines
    }

    fn push(&mut self, cell: Cell, text: &str) {
        self.cells.push(cell);
        self.offsets.push(self.text.len());
        self.text.push_str(text);
    }

    /// Each match that takes whole cells, with those cells.
    fn occurrences(&self, words: &AhoCorasick) -> impl Iterator<Item = (&str, &[Cell])> {
        let cells_in = |bytes: Range<usize>| {
            Some(
                &self.cells
                    [self.offsets.binary_search(&bytes.start).ok()?..self.offsets.binary_search(&bytes.end).ok()?],
            )
        };
        let matches = words.find_overlapping_iter(&self.text);
        matches.filter_map(move |found| Some((&self.text[found.range()], cells_in(found.range())?)))
    }
}
