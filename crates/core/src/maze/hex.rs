//! Hexagons with a corner at the top. Odd rows are set half a cell to the right.

use super::lattice::{Lattice, Point, Position, Wall, polygon};

/// The length of a side, for a cell one unit wide: 1/√3.
const SIDE: f32 = 0.577_350_3;

pub(super) struct Hexagons {
    pub rows: usize,
    pub cols: usize,
}

impl Lattice<6> for Hexagons {
    fn rows(&self) -> usize {
        self.rows
    }

    fn row_start(&self, row: usize) -> usize {
        row * self.cols
    }

    fn neighbours(&self, at: Position) -> [Option<Position>; 6] {
        let right = (at[0] % 2) as isize;
        [[-1, right], [0, 1], [1, right], [1, right - 1], [0, -1], [-1, right - 1]].map(|step| self.step(at, step))
    }

    fn walls(&self, at: Position) -> [Option<Wall>; 6] {
        let [x, y] = self.centre(at);
        let corners = [[0.0, -1.0], [0.5, -0.5], [0.5, 0.5], [0.0, 1.0], [-0.5, 0.5], [-0.5, -0.5]];
        polygon(corners.map(|[dx, dy]| [x + dx, y + dy * SIDE]))
    }

    fn centre(&self, [row, col]: Position) -> Point {
        [col as f32 + 0.5 * (1 + row % 2) as f32, (1.5 * row as f32 + 1.0) * SIDE]
    }

    fn size(&self) -> [f32; 2] {
        [self.cols as f32 + 0.5, (1.5 * self.rows as f32 + 0.5) * SIDE]
    }
}
