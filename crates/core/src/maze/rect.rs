//! Square cells.

use super::lattice::{Lattice, Point, Position, Wall, polygon};

pub(super) struct Squares {
    rows: usize,
    cols: usize,
    /// 2⁶⁴ ÷ `cols`, rounded up, with which a multiplication tells whether a cell begins a row (Lemire's test).
    reciprocal: u64,
}

impl Squares {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, reciprocal: u64::MAX / cols as u64 + 1 }
    }
}

impl Lattice<4> for Squares {
    fn rows(&self) -> usize {
        self.rows
    }

    fn row_start(&self, row: usize) -> usize {
        row * self.cols
    }

    #[inline]
    fn neighbours(&self, at: Position) -> [Option<Position>; 4] {
        [[-1, 0], [0, 1], [1, 0], [0, -1]].map(|step| self.step(at, step))
    }

    fn walls(&self, [row, col]: Position) -> [Option<Wall>; 4] {
        polygon([[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, y]| [(col + x) as f32, (row + y) as f32]))
    }

    fn centre(&self, [row, col]: Position) -> Point {
        [col as f32 + 0.5, row as f32 + 0.5]
    }

    fn size(&self) -> [f32; 2] {
        [self.cols as f32, self.rows as f32]
    }

    fn uniform_steps(&self) -> Option<[i32; 4]> {
        Some([-(self.cols as i32), 1, self.cols as i32, -1])
    }

    // The verifier asks this of every passage, and the general way divides, and branches on each side.
    #[inline]
    fn are_neighbours(&self, a: u32, b: u32) -> bool {
        let (gap, cols) = (a.abs_diff(b), self.cols as u32);
        (gap == cols) | ((gap == 1) & (u64::from(a.max(b)).wrapping_mul(self.reciprocal) >= self.reciprocal))
    }
}
