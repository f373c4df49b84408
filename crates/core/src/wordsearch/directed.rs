//! One word search in which every word has a given direction and none may be left out.
//!
//! Words go in longest first, by backtracking that tries every spot. Unlike the ordinary search, it lets words on one
//! axis overlap at their ends, so it finds any layout that the verifier would pass. It restarts with a doubled
//! allowance, since a search that went wrong near the top seldom recovers.

use super::canvas::{Canvas, Sighting};
use super::geometry::{Heading, Spot};
use super::lexicon::Lexicon;
use super::{Filler, Spec, WordSearch, assemble, filler, message, verified};
use crate::blocklist::Blocklist;
use crate::rng::Rng;
use crate::{Difficulty, Effort, Result, SkipReason, Word, limits, refusal, require};

/// How many spots the search may test in all: about a second's work.
pub const BUDGET: usize = 100_000_000;
/// The first restart's allowance, in tested spots for each word and cell.
const FIRST_ALLOWANCE: usize = 4;
/// How many times the message is scattered over a finished layout before the layout is dropped.
const SCATTERINGS: usize = 8;

/// Makes the grid, with the message scattered over it and consonants in the other cells.
pub fn generate(
    words: &[Word],
    size: usize,
    message: Option<&str>,
    blocklist: &Blocklist,
    seed: u64,
) -> Result<WordSearch> {
    limits::check_range("gridSize", size, limits::WORD_SEARCH_SIZE)?;
    crate::word::check_words(words, limits::WORD_SEARCH_WORDS, "word search")?;
    for word in words {
        let cells = word.cells();
        require!(cells <= size, "“{}” has {cells} letters, so it needs a gridSize of {cells} or more", word.display);
    }
    let (difficulty, effort, filler) = (Difficulty::Easy, Effort::Normal, Filler::Consonants);
    let spec = Spec { words, size, difficulty, effort, message, filler, mask: None, blocklist };
    let lexicon = Lexicon::new(&spec)?;
    let mut order: Vec<usize> = (0..words.len()).collect();
    order.sort_by_key(|&word| std::cmp::Reverse(lexicon.entries[word].len()));
    let longest = lexicon.entries[order[0]].len();
    let letters: usize = lexicon.entries.iter().map(|entry| entry.len()).sum();
    // Twice the cells that the letters need is room enough for a layout to be found at once.
    let roomy_size = ((2 * letters + lexicon.message.len()).isqrt() + 1).max(size + 1);
    let cure = format!("raise gridSize ({roomy_size} has room to spare), change a direction, or take out a word");
    let room = (size * size).saturating_sub(lexicon.message.len());
    require!(longest <= room, "the hidden message leaves no room for the words: shorten it, or {cure}");

    let mut search = Backtracker {
        canvas: Canvas::new(&lexicon, size, &vec![true; size * size]),
        spots: vec![None; words.len()],
        witnesses: vec![None; words.len()],
        order: &order,
        room,
        rng: Rng::new(seed),
        allowance: 0,
        seeks_overlaps: false,
    };
    let (mut spent, mut allowance) = (0, FIRST_ALLOWANCE * words.len() * size * size);
    while spent < BUDGET {
        search.allowance = allowance.min(BUDGET - spent);
        if let Some((canvas, message_cells)) = search.extend(0) {
            let reasons = vec![SkipReason::NoRoom; words.len()];
            return verified(assemble(&spec, &canvas, &search.spots, &reasons, &message_cells), blocklist);
        }
        require!(search.allowance == 0, "these words have no layout in a {size}×{size} grid: {cure}");
        (spent, allowance, search.seeks_overlaps) = (spent + allowance, allowance * 2, true);
    }
    Err(refusal!("no layout in a {size}×{size} grid was found within the budget of {BUDGET} tested spots: {cure}"))
}

struct Backtracker<'a> {
    canvas: Canvas<'a>,
    spots: Vec<Option<Spot>>,
    /// For each word, a spot where it last fitted. It usually still does, which makes looking ahead cheap.
    witnesses: Vec<Option<Spot>>,
    order: &'a [usize],
    /// The free cells that the message does not need.
    room: usize,
    rng: Rng,
    /// The spots that this restart may still test.
    allowance: usize,
    /// Whether the tightest spots are tried first. The first try does not, so a roomy grid is spread out.
    seeks_overlaps: bool,
}

impl<'a> Backtracker<'a> {
    /// Places the words from `depth` on, and gives the finished grid and its message's cells.
    fn extend(&mut self, depth: usize) -> Option<(Canvas<'a>, Vec<usize>)> {
        let Some(&word) = self.order.get(depth) else { return self.finish() };
        let mut spots: Vec<(usize, Spot)> =
            self.all_spots(word).filter_map(|spot| Some((self.new_cells(word, spot)?, spot))).collect();
        self.rng.shuffle(&mut spots);
        if self.seeks_overlaps {
            spots.sort_by_key(|&(new_cells, _)| new_cells);
        }
        for (new_cells, spot) in spots {
            if self.allowance == 0 {
                break;
            }
            let reaches = self.place(word, spot);
            self.room -= new_cells;
            let waiting = &self.order[depth + 1..];
            if waiting.iter().all(|&other| self.still_fits(other))
                && !self.makes_a_lasting_stray(word, spot, waiting)
                && let Some(finished) = self.extend(depth + 1)
            {
                return Some(finished);
            }
            self.room += new_cells;
            self.lift(word, spot, reaches);
        }
        None
    }

    fn finish(&mut self) -> Option<(Canvas<'a>, Vec<usize>)> {
        (0..SCATTERINGS).find_map(|_| {
            self.spend(self.canvas.cells.len() * 16);
            let cells = message::scattered_cells(&self.canvas, &mut self.rng);
            Some((filler::fill(&self.canvas, &cells, Filler::Consonants, &mut self.rng).ok()?, cells))
        })
    }

    fn spend(&mut self, steps: usize) {
        self.allowance = self.allowance.saturating_sub(steps);
    }

    fn heading(&self, word: usize) -> Heading {
        self.canvas.lexicon.entries[word].headings[0]
    }

    fn all_spots(&self, word: usize) -> impl Iterator<Item = Spot> + use<> {
        let (heading, overhang) = (self.heading(word), self.canvas.lexicon.entries[word].len() - 1);
        let [rows, cols] = heading.axis.step().map(|step| self.canvas.size - step as usize * overhang);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Spot::new([row, col], heading)))
    }

    /// How many free cells the word would take there, if it fits.
    fn new_cells(&mut self, word: usize, spot: Spot) -> Option<usize> {
        self.spend(1);
        let spelling = self.canvas.lexicon.entries[word].spelling(spot.heading);
        let mut new_cells = 0;
        for (cell, &symbol) in self.canvas.cells_at(word, spot).zip(spelling) {
            match self.canvas.symbol(cell) {
                None => new_cells += 1,
                Some(held) if held != symbol => return None,
                Some(_) => {}
            }
        }
        // No word placed before is shorter, so this one could lie inside one of them but not around it.
        let reach = *self.canvas.reach_mut(self.canvas.cell(spot.along(0)), spot.heading.axis);
        (new_cells <= self.room && usize::from(reach) < spelling.len()).then_some(new_cells)
    }

    fn still_fits(&mut self, word: usize) -> bool {
        let mut spots = self.witnesses[word].into_iter().chain(self.all_spots(word));
        let witness = spots.find(|&spot| self.new_cells(word, spot).is_some());
        self.witnesses[word] = witness.or(self.witnesses[word]);
        witness.is_some()
    }

    /// Whether a stray sighting passes through the word that no waiting word could come to lie over.
    fn makes_a_lasting_stray(&mut self, word: usize, spot: Spot, waiting: &[usize]) -> bool {
        // The check costs about as much as testing this many spots for each letter.
        self.spend(16 * self.canvas.lexicon.entries[word].len());
        let lexicon = self.canvas.lexicon;
        let may_be_covered = |sighting: &Sighting| {
            waiting.iter().filter(|&&other| self.heading(other).axis == sighting.axis).any(|&other| {
                let mut parts =
                    lexicon.entries[other].spelling(self.heading(other)).windows(sighting.pattern.letters.len());
                parts.any(|part| {
                    part.iter().map(|&s| &lexicon.alphabet.letters[usize::from(s)]).eq(&sighting.pattern.letters)
                })
            })
        };
        self.canvas.cells_at(word, spot).any(|cell| self.canvas.stray_through(cell, &may_be_covered).is_some())
    }

    /// Writes the word, and gives the reaches that it replaced.
    fn place(&mut self, word: usize, spot: Spot) -> Vec<u8> {
        self.spots[word] = Some(spot);
        let spelling = self.canvas.lexicon.entries[word].spelling(spot.heading);
        let cells = self.canvas.cells_at(word, spot);
        let write = |(offset, cell): (usize, usize)| {
            self.canvas.write(cell, spelling[offset]);
            let reach = self.canvas.reach_mut(cell, spot.heading.axis);
            std::mem::replace(reach, (*reach).max((spelling.len() - offset) as u8))
        };
        cells.enumerate().map(write).collect()
    }

    fn lift(&mut self, word: usize, spot: Spot, reaches: Vec<u8>) {
        self.spots[word] = None;
        for (cell, reach) in self.canvas.cells_at(word, spot).zip(reaches) {
            *self.canvas.reach_mut(cell, spot.heading.axis) = reach;
            if !self.canvas.is_in_a_word(cell) {
                self.canvas.erase(cell);
            }
        }
    }
}
