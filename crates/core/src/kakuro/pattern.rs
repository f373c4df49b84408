//! A kakuro's white cells: symmetric under a half turn, in one piece, and each in two runs.

use crate::Difficulty;
use crate::rng::Rng;

/// One block may take no more cells than these with it, its partner's included.
const MOST_LOST: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pattern {
    size: usize,
    /// A bit for each white cell, row by row. The first row and column have none, nor has the row after the last.
    rows: [u32; 17],
}

impl Pattern {
    /// A random pattern, unless its blocks got in each other's way. An easier one has shorter runs and more blocks.
    pub fn random(size: usize, difficulty: Difficulty, rng: &mut Rng) -> Option<Self> {
        let (longest, share) = match difficulty {
            Difficulty::Easy => (5, 0.68),
            Difficulty::Medium => (7, 0.72),
            _ => (9, 0.74),
        };
        let mut pattern =
            Self { size, rows: std::array::from_fn(|row| if (1..size).contains(&row) { (1 << size) - 2 } else { 0 }) };
        for _ in 0..size * size {
            let runs = pattern.runs();
            let too_long = Vec::from_iter(runs.iter().filter(|run| run.len() > longest));
            if too_long.is_empty() && pattern.white_share() <= share + 0.02 {
                return Some(pattern);
            }
            let run = rng.pick(&too_long).unwrap_or_else(|| &runs[rng.below(runs.len())]);
            pattern = (0..run.len()).find_map(|_| pattern.with_block(rng.pick(run)?)).unwrap_or(pattern);
        }
        None
    }

    fn count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    fn white_share(&self) -> f32 {
        self.count() as f32 / (self.size - 1).pow(2) as f32
    }

    pub fn is_white(&self, cell: usize) -> bool {
        self.rows[cell / self.size] >> (cell % self.size) & 1 == 1
    }

    /// The same with a block and its partner, and without the cells that those leave alone in a row or column. `None`
    /// if that leaves it in pieces, or too dark.
    pub fn with_block(&self, cell: u8) -> Option<Self> {
        const LEAST_WHITE: f32 = 0.6;
        let (size, mut rows) = (self.size, self.rows);
        let (row, col, mut before) = (usize::from(cell) / size, usize::from(cell) % size, rows);
        rows[row] &= !(1 << col);
        rows[size - row] &= !(1 << (size - col));
        while rows != std::mem::replace(&mut before, rows) {
            (1..size).for_each(|row| {
                rows[row] &= (before[row] << 1 | before[row] >> 1) & (before[row - 1] | before[row + 1])
            });
        }
        let is_full =
            rows[1..size].iter().all(|&row| row != 0) && rows.iter().fold(0, |all, row| all | row) == (1 << size) - 2;
        let blocked = Self { size, rows };
        (is_full
            && self.count() - blocked.count() <= MOST_LOST
            && blocked.white_share() >= LEAST_WHITE
            && blocked.is_one_piece())
        .then_some(blocked)
    }

    fn is_one_piece(&self) -> bool {
        let (rows, mut reached, mut before) = (self.rows, [0; 17], [0; 17]);
        reached[1] = rows[1] & rows[1].wrapping_neg();
        while reached != std::mem::replace(&mut before, reached) {
            (1..16).for_each(|row| {
                reached[row] |=
                    rows[row] & (reached[row] << 1 | reached[row] >> 1 | reached[row - 1] | reached[row + 1])
            });
        }
        reached == rows
    }

    /// The cells of each run, the across ones first.
    pub fn runs(&self) -> Vec<Vec<u8>> {
        let size = self.size;
        let from = |step: usize| {
            let firsts = (size..size * size).filter(move |&cell| self.is_white(cell) && !self.is_white(cell - step));
            firsts.map(move |first| {
                (first..).step_by(step).take_while(|&cell| self.is_white(cell)).map(|cell| cell as u8).collect()
            })
        };
        from(1).chain(from(size)).collect()
    }
}
