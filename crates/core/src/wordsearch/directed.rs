//! One word search in which every word has a given direction and none may be left out.
//!
//! Words go in longest first, by backtracking that tries every spot. Unlike the ordinary search, it lets words on one
//! axis overlap at their ends, so it finds any layout that the verifier would pass. It restarts with a doubled
//! allowance, since a search that went wrong near the top seldom recovers. Between two of the restarts, the annealing
//! in `search` is tried once.

use super::assemble::assemble;
use super::bitboard::{Lane, with_bitboard};
use super::canvas::{Canvas, Occurrence};
use super::geometry::{Heading, Spot};
use super::layout::Layout;
use super::lexicon::Lexicon;
use super::puzzle::WordSearch;
use super::spec::{Filler, Spec};
use super::verify::verified;
use super::{filler, message, search};
use crate::blocklist::Blocklist;
use crate::rng::Rng;
use crate::{Difficulty, Effort, Result, SkipReason, Word, limits, refusal, require};

/// How many spots the search may test in all: about a second's work.
pub const BUDGET: usize = 100_000_000;
/// After this many tested spots, the annealing is tried. It is also the budget for each larger size that is tried so
/// that an error can suggest one.
const FIRST_BUDGET: usize = 4_000_000;
const SIZES_TRIED: usize = 10;
/// Looking for stray occurrences through a cell costs about as much as testing this many spots.
const SPOTS_PER_CHECK: usize = 16;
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
    let (difficulty, effort, filler) = (Difficulty::Easy, Effort::Best, Filler::Consonants);
    let spec = Spec { words, size, difficulty, effort, message, filler, mask: None, shape: None, blocklist };
    let lexicon = Lexicon::new(&spec)?;
    let cause = match solve(&spec, &lexicon, seed, BUDGET) {
        Ok(puzzle) => return verified(puzzle, blocklist),
        Err(Failure::Impossible) if message.is_some() => {
            format!("these words and the message have no layout in a {size}×{size} grid")
        }
        Err(Failure::Impossible) => format!("these words have no layout in a {size}×{size} grid"),
        Err(Failure::OutOfBudget) => {
            format!("no layout in a {size}×{size} grid was found within the budget of {BUDGET} tested spots")
        }
    };
    // No grid with fewer cells than the message and half the letters is worth a try.
    let letters: usize = lexicon.entries.iter().map(|entry| entry.len()).sum();
    let first = (size + 1).max((letters / 2 + lexicon.message.len()).isqrt());
    let larger = std::iter::successors(Some(first), |size| Some(size + 1 + size / 16)).take(SIZES_TRIED);
    let works = |&size: &usize| {
        limits::WORD_SEARCH_SIZE.contains(&size) && solve(&Spec { size, ..spec }, &lexicon, seed, FIRST_BUDGET).is_ok()
    };
    let raise =
        larger.into_iter().find(works).map_or("raise gridSize".to_owned(), |size| format!("use a gridSize of {size}"));
    Err(refusal!("{cause}: {raise}, change a direction, or take something out"))
}

enum Failure {
    Impossible,
    OutOfBudget,
}

fn solve(spec: &Spec, lexicon: &Lexicon, seed: u64, budget: usize) -> std::result::Result<WordSearch, Failure> {
    let (words, cells) = (spec.words.len(), spec.size * spec.size);
    let mut order: Vec<usize> = (0..words).collect();
    order.sort_by_key(|&word| std::cmp::Reverse(lexicon.entries[word].len()));
    let mut search = Backtracker {
        canvas: Canvas::new(lexicon, spec.size, &vec![true; cells]),
        spots: vec![None; words],
        witnesses: vec![None; words],
        order: &order,
        room: cells.checked_sub(lexicon.message.len()).ok_or(Failure::Impossible)?,
        rng: Rng::new(seed),
        allowance: 0,
        seeks_overlaps: false,
    };
    let reasons = vec![SkipReason::NoRoom; words];
    let (mut spent, mut allowance, mut has_annealed) = (0, FIRST_ALLOWANCE * words * cells, false);
    while spent < budget {
        if spent >= FIRST_BUDGET && !std::mem::replace(&mut has_annealed, true) {
            let (canvas, spots) = with_bitboard!(spec.size, anneal(spec, search.canvas.clone(), &mut search.rng));
            if let Some((canvas, message_cells)) =
                spots.iter().all(Option::is_some).then(|| finish(&canvas, &mut search.rng)).flatten()
            {
                return Ok(assemble(spec, &canvas, &spots, &reasons, &message_cells));
            }
        }
        search.allowance = allowance.min(budget - spent);
        match search.extend(0) {
            Some((canvas, message_cells)) => {
                return Ok(assemble(spec, &canvas, &search.spots, &reasons, &message_cells));
            }
            None if search.allowance > 0 => return Err(Failure::Impossible),
            None => (spent, allowance, search.seeks_overlaps) = (spent + allowance, allowance * 2, true),
        }
    }
    Err(Failure::OutOfBudget)
}

/// The ordinary search's best layout. It cannot prove that there is none, but it often finds a dense one sooner.
fn anneal<'a, L: Lane, const ROWS: usize>(
    spec: &Spec,
    empty: Canvas<'a>,
    rng: &mut Rng,
) -> (Canvas<'a>, Vec<Option<Spot>>) {
    let mut layout = Layout::<L, ROWS>::new(empty);
    search::place_words(&mut layout, spec, rng);
    (layout.canvas().clone(), layout.spots().to_vec())
}

/// The grid with its message and filler, and the message's cells.
fn finish<'a>(words: &Canvas<'a>, rng: &mut Rng) -> Option<(Canvas<'a>, Vec<usize>)> {
    (0..SCATTERINGS).find_map(|_| {
        let cells = message::scattered_cells(words, rng);
        Some((filler::fill(words, &cells, Filler::Consonants, rng).ok()?, cells))
    })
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
        let Some(&word) = self.order.get(depth) else {
            self.spend(self.canvas.cells.len() * SCATTERINGS * SPOTS_PER_CHECK);
            return finish(&self.canvas, &mut self.rng);
        };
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

    /// Whether the word makes a stray occurrence that cannot end up inside a word still to be placed.
    fn makes_a_lasting_stray(&mut self, word: usize, spot: Spot, waiting: &[usize]) -> bool {
        self.spend(SPOTS_PER_CHECK * self.canvas.lexicon.entries[word].len());
        let lexicon = self.canvas.lexicon;
        let may_be_covered = |occurrence: &Occurrence| {
            waiting.iter().filter(|&&other| self.heading(other).axis == occurrence.axis).any(|&other| {
                let mut parts =
                    lexicon.entries[other].spelling(self.heading(other)).windows(occurrence.pattern.letters.len());
                parts.any(|part| {
                    part.iter().map(|&s| &lexicon.alphabet.letters[usize::from(s)]).eq(&occurrence.pattern.letters)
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
