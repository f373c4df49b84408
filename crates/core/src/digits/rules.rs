//! The houses and cages of a grid of up to 16×16. Cells are numbered in reading order.

use super::Operation;

/// A set of digits, with the lowest bit for 1.
pub(crate) type Digits = u16;
pub(super) const MOST_CELLS: usize = 256;
/// Marks the place of a cage that a cell does not have.
pub(super) const NO_CAGE: u8 = u8::MAX;

pub(crate) fn bit(digit: u8) -> Digits {
    1 << (digit - 1)
}

/// The places of the bits that are set, from the lowest.
pub(super) fn bits_in(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(bits.into()), |bits| Some(bits & bits.wrapping_sub(1)));
    rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

pub(crate) fn digits_in(digits: Digits) -> impl Iterator<Item = u8> + Clone {
    bits_in(digits).map(|place| place as u8 + 1)
}

/// A grid's houses: its rows, its columns, any diagonals, and then its boxes or regions.
#[derive(Debug, Clone)]
pub(crate) struct Houses {
    pub size: usize,
    /// Every digit that a cell may hold.
    pub(super) digits: Digits,
    pub(super) cells: Vec<Vec<u8>>,
    /// A bit for each house that is a box or a region.
    pub(super) boxes: u64,
    /// For each cell, a bit for each house that it is in, and the other cells of those.
    pub(super) of_cell: Vec<u64>,
    pub(super) peers: Vec<Vec<u8>>,
}

impl Houses {
    /// No houses, for the digits 1 to 9.
    pub fn none(size: usize) -> Self {
        let (of_cell, peers) = (vec![0; size * size], vec![Vec::new(); size * size]);
        Self { size, digits: 0x1FF, cells: Vec::new(), boxes: 0, of_cell, peers }
    }

    /// Rows and columns, with the regions that some rows of numbers give.
    pub fn new(size: usize, has_diagonals: bool, regions: &[Vec<u8>]) -> Self {
        let first_box = 2 * size + 2 * usize::from(has_diagonals);
        let of = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            let diagonals =
                if has_diagonals { u64::from(row == col) | u64::from(row + col == size - 1) << 1 } else { 0 };
            let region = regions.get(row).map_or(0, |numbers| 1 << numbers[col]);
            1 << row | 1 << (size + col) | diagonals << (2 * size) | region << first_box
        };
        let of_cell = Vec::from_iter((0..size * size).map(of));
        let in_any = |houses: u64| {
            (0..size * size).filter(|&cell| of_cell[cell] & houses != 0).map(|cell| cell as u8).collect::<Vec<_>>()
        };
        let cells = (0..first_box + regions.len()).map(|house| in_any(1 << house)).collect();
        let mut peers = Vec::from_iter(of_cell.iter().map(|&houses| in_any(houses)));
        peers.iter_mut().enumerate().for_each(|(cell, peers)| peers.retain(|&peer| usize::from(peer) != cell));
        let (digits, boxes) = (((1u32 << size) - 1) as Digits, ((1 << regions.len()) - 1) << first_box);
        Self { size, digits, cells, boxes, of_cell, peers }
    }
}

/// Cells whose digits make a target.
#[derive(Debug, Clone)]
pub(crate) struct Cage {
    pub cells: Vec<u8>,
    pub operation: Operation,
    pub target: u32,
    /// Whether its digits all differ, even where they share no house.
    pub is_distinct: bool,
}

impl Cage {
    pub fn at(cells: &[[usize; 2]], size: usize, operation: Operation, target: u32, is_distinct: bool) -> Self {
        Self {
            cells: cells.iter().map(|[row, col]| (row * size + col) as u8).collect(),
            operation,
            target,
            is_distinct,
        }
    }

    pub fn rows_and_columns(&self, size: usize) -> Vec<[usize; 2]> {
        self.cells.iter().map(|&cell| [usize::from(cell) / size, usize::from(cell) % size]).collect()
    }
}

/// All that a puzzle's digits must keep to.
pub(crate) struct Rules<'a> {
    pub houses: &'a Houses,
    pub cages: &'a [Cage],
    /// The places of each cell's cages.
    pub(super) cages_of: [[u8; 2]; MOST_CELLS],
    /// The sums that follow from the houses' totals, once they have been needed.
    pub(super) totals: std::cell::OnceCell<Vec<super::cage_techniques::Total>>,
}

impl<'a> Rules<'a> {
    /// No cell may be in more than two cages.
    pub fn new(houses: &'a Houses, cages: &'a [Cage]) -> Self {
        let mut cages_of = [[NO_CAGE; 2]; MOST_CELLS];
        for (place, cage) in cages.iter().enumerate() {
            cage.cells
                .iter()
                .for_each(|&cell| cages_of[usize::from(cell)] = [place as u8, cages_of[usize::from(cell)][0]]);
        }
        Self { houses, cages, cages_of, totals: Default::default() }
    }
}
