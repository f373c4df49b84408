//! Solving a nonogram a line at a time, always in the line that has the fewest ways left to place its runs.

use crate::Difficulty;
use crate::marks::{Deduction, Reason};

/// The cells of a line: the rows come first, and then the columns.
pub(super) fn cells_of(line: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    (0..size).map(move |along| if line < size { line * size + along } else { along * size + line - size })
}

/// What is known of a line, a bit for each cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Known {
    filled: u32,
    empty: u32,
}

/// How many ways a line's runs can be placed, and what they all agree on.
fn ways(runs: &[usize], known: Known, size: usize) -> (u64, Known) {
    // `from[run][at]` counts the ways to place the runs from that one on, in the cells from there on.
    let mut from = [[0u64; 32]; 17];
    let span = |at: usize, length: usize| (((1u64 << length) - 1) << at) as u32;
    let fits = |at: usize, length: usize| {
        at + length <= size && known.empty & span(at, length) == 0 && known.filled >> (at + length) & 1 == 0
    };
    (0..=size + 1).for_each(|at| from[runs.len()][at] = u64::from(u64::from(known.filled) >> at == 0));
    for (run, &length) in runs.iter().enumerate().rev() {
        for at in (0..size).rev() {
            let skipping = if known.filled >> at & 1 == 0 { from[run][at + 1] } else { 0 };
            from[run][at] = skipping + if fits(at, length) { from[run + 1][at + length + 1] } else { 0 };
        }
    }
    // Going forwards over the places that lead on shows which cells can be filled, and which can be empty.
    let (mut reached, mut may_fill, mut may_stay) = (1u64, 0, 0);
    for (run, &length) in runs.iter().enumerate() {
        let mut next = 0;
        for at in 0..size {
            if reached >> at & 1 == 0 {
                continue;
            }
            if known.filled >> at & 1 == 0 && from[run][at + 1] > 0 {
                (reached, may_stay) = (reached | 2 << at, may_stay | 1 << at);
            }
            if fits(at, length) && from[run + 1][at + length + 1] > 0 {
                (next, may_fill, may_stay) =
                    (next | 2 << (at + length), may_fill | span(at, length), may_stay | 1 << (at + length));
            }
        }
        reached = next;
    }
    may_stay |= !span(0, reached.trailing_zeros().min(31) as usize);
    (from[0][0], Known { filled: span(0, size) & !may_stay, empty: span(0, size) & !may_fill })
}

pub(super) struct Solver {
    size: usize,
    clues: Vec<Vec<usize>>,
    known: Vec<Known>,
    /// Each step's line, the ways that it weighed, and what it found.
    steps: Vec<(usize, u64, Known)>,
}

impl Solver {
    /// The clues of a square's rows, and then of its columns, which some picture has.
    pub fn new(clues: Vec<Vec<usize>>) -> Self {
        Self { size: clues.len() / 2, known: vec![Known::default(); clues.len()], clues, steps: Vec::new() }
    }

    /// The same, solved as far as it goes.
    pub fn solved(mut self) -> Self {
        let size = self.size;
        let mut outlooks = Vec::from_iter((0..2 * size).map(|line| ways(&self.clues[line], self.known[line], size)));
        while let Some(line) =
            (0..2 * size).filter(|&line| outlooks[line].1 != self.known[line]).min_by_key(|&line| outlooks[line].0)
        {
            let ((count, now), before) = (outlooks[line], self.known[line]);
            let found = Known { filled: now.filled & !before.filled, empty: now.empty & !before.empty };
            self.known[line] = now;
            self.steps.push((line, count, found));
            for along in (0..size).filter(|along| (found.filled | found.empty) >> along & 1 == 1) {
                let (crossing, bit) = (along + if line < size { size } else { 0 }, 1 << (line % size));
                let own = &mut self.known[crossing];
                *(if found.filled >> along & 1 == 1 { &mut own.filled } else { &mut own.empty }) |= bit;
                outlooks[crossing] = ways(&self.clues[crossing], *own, size);
            }
        }
        self
    }

    pub fn unsettled(&self) -> Vec<usize> {
        let is_open = |&cell: &usize| {
            let Known { filled, empty } = self.known[cell / self.size];
            (filled | empty) >> (cell % self.size) & 1 == 0
        };
        (0..self.size * self.size).filter(is_open).collect()
    }

    /// A longer line has more ways whatever its picture, so the bands go by its length.
    pub fn grade(&self) -> Difficulty {
        match self.steps.iter().map(|&(_, count, _)| 15 * count / self.size as u64).max().unwrap_or(0) {
            ..=1 => Difficulty::Easy,
            2..=6 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    pub fn deductions(&self) -> Vec<Deduction> {
        let deduction = |&(line, _, found): &(usize, u64, Known)| {
            let among = |bits: u32| {
                cells_of(line, self.size)
                    .enumerate()
                    .filter(|(along, _)| bits >> along & 1 == 1)
                    .map(|(_, cell)| cell)
                    .collect()
            };
            Deduction {
                reason: Reason::Line,
                pattern: among(u32::MAX),
                marked: among(found.filled),
                crossed: among(found.empty),
            }
        };
        self.steps.iter().map(deduction).collect()
    }
}
