//! Triangles. A row is `cols` triangles wide, so it holds `2 * cols - 1`; a cell points up where `row + col` is even.

use super::lattice::{Lattice, Point, Position, Wall, polygon};

/// A corridor is as wide as a triangle's height less a little at each turn, so the side is more than one unit.
const SIDE: f32 = 1.5;
const HEIGHT: f32 = SIDE * 0.866_025_4;

pub(super) struct Triangles {
    pub rows: usize,
    pub cols: usize,
}

fn points_up([row, col]: Position) -> bool {
    (row + col) % 2 == 0
}

impl Lattice<3> for Triangles {
    fn rows(&self) -> usize {
        self.rows
    }

    fn row_start(&self, row: usize) -> usize {
        row * (2 * self.cols - 1)
    }

    fn neighbours(&self, at: Position) -> [Option<Position>; 3] {
        let steps = if points_up(at) { [[0, 1], [1, 0], [0, -1]] } else { [[-1, 0], [0, 1], [0, -1]] };
        steps.map(|step| self.step(at, step))
    }

    fn walls(&self, at @ [row, col]: Position) -> [Option<Wall>; 3] {
        let corners = if points_up(at) { [[1, 0], [2, 1], [0, 1]] } else { [[0, 0], [2, 0], [1, 1]] };
        polygon(corners.map(|[x, y]| [(col + x) as f32 * SIDE / 2.0, (row + y) as f32 * HEIGHT]))
    }

    fn centre(&self, at @ [row, col]: Position) -> Point {
        let depth = if points_up(at) { 2.0 / 3.0 } else { 1.0 / 3.0 };
        [(col + 1) as f32 * SIDE / 2.0, (row as f32 + depth) * HEIGHT]
    }

    fn size(&self) -> [f32; 2] {
        [self.cols as f32 * SIDE, self.rows as f32 * HEIGHT]
    }
}
