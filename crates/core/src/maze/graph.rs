//! The cells in use and their neighbours, whatever their shape.

use super::lattice::Lattice;

pub(super) struct Graph<const SIDES: usize> {
    /// For each cell, the cell beyond each side, or the count of cells for the outside.
    sides: Vec<[u32; SIDES]>,
    /// Whether each cell is out of use, and then `true` for the outside.
    unused: Vec<bool>,
}

impl<const SIDES: usize> Graph<SIDES> {
    pub fn new(lattice: &impl Lattice<SIDES>, inside: Option<&[bool]>) -> Self {
        let count = lattice.cell_count();
        let mut sides = Vec::with_capacity(count);
        for row in 0..lattice.rows() {
            let beyond = |col| lattice.neighbours([row, col]).map(|at| at.map_or(count as u32, |at| lattice.number(at)));
            sides.extend((0..lattice.row_len(row)).map(beyond));
        }
        let mut unused = inside.map_or_else(|| vec![false; count], |inside| inside.iter().map(|used| !used).collect());
        unused.push(true);
        Self { sides, unused }
    }

    /// A flag for each cell and one for the outside, set for those that a maze must not enter.
    pub fn unused(&self) -> Vec<bool> {
        self.unused.clone()
    }

    /// The cell beyond each side. The outside has a number too, so that a search need not test for edges.
    #[inline]
    pub fn sides(&self, cell: u32) -> &[u32; SIDES] {
        &self.sides[cell as usize]
    }

    /// The neighbours that are in use.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.sides(cell).iter().copied().filter(|&other| !self.unused[other as usize])
    }
}
