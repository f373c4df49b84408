//! Sets of cells in a square of up to 11×11, a bit for each in reading order.

use crate::rng::Rng;

pub(crate) type Area = u128;

/// The cells of an area, in reading order.
pub(crate) fn cells_in(area: Area) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(area), |bits| Some(bits & bits.wrapping_sub(1)));
    rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

pub(crate) fn any_cell_of(area: Area, rng: &mut Rng) -> Option<usize> {
    cells_in(area).nth(rng.below(area.count_ones().max(1) as usize))
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Square {
    pub size: usize,
    pub all: Area,
    first_column: Area,
}

impl Square {
    pub fn new(size: usize) -> Self {
        Self { size, all: (1 << (size * size)) - 1, first_column: (0..size).map(|row| 1 << (row * size)).sum() }
    }

    pub fn row(self, row: usize) -> Area {
        ((1 << self.size) - 1) << (row * self.size)
    }

    pub fn column(self, col: usize) -> Area {
        self.first_column << col
    }

    fn widened(self, area: Area) -> Area {
        (area | (area << 1) & !self.first_column | (area & !self.first_column) >> 1) & self.all
    }

    fn heightened(self, area: Area) -> Area {
        (area | area << self.size | area >> self.size) & self.all
    }

    /// The cells outside an area that share a side with it.
    pub fn beside(self, area: Area) -> Area {
        (self.widened(area) | self.heightened(area)) & !area
    }

    /// The cells outside an area that touch it, if only at a corner.
    pub fn around(self, area: Area) -> Area {
        self.heightened(self.widened(area)) & !area
    }

    pub fn is_one_piece(self, area: Area) -> bool {
        let mut reached = area & area.wrapping_neg();
        while self.beside(reached) & area != 0 {
            reached |= self.beside(reached) & area;
        }
        reached == area
    }

    /// Rows of the place of the area that each cell is in.
    pub fn numbered(self, areas: &[Area]) -> Vec<Vec<u8>> {
        let number = |cell: usize| areas.iter().position(|area| area >> cell & 1 == 1).unwrap_or_default() as u8;
        (0..self.size).map(|row| (0..self.size).map(|col| number(row * self.size + col)).collect()).collect()
    }
}
