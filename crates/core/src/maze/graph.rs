//! The cells in use and their neighbours, whatever their shape.

use super::lattice::Lattice;

/// A set of a cell's sides, a bit each.
pub(super) type Sides = u8;

enum Steps<const SIDES: usize> {
    /// What to add to any cell's number to cross each side. It spares a large maze a table that no cache would hold.
    Uniform([i32; SIDES]),
    /// For each cell, the cell beyond each side.
    Table(Vec<[u32; SIDES]>),
}

pub(super) struct Graph<const SIDES: usize> {
    steps: Steps<SIDES>,
    /// For each cell, the sides that lead to a cell in use. A cell out of use has none.
    exits: Vec<Sides>,
}

impl<const SIDES: usize> Graph<SIDES> {
    pub fn new(lattice: &impl Lattice<SIDES>, inside: Option<&[bool]>) -> Self {
        let beyond = |at| lattice.neighbours(at).map(|other| other.map_or(u32::MAX, |other| lattice.number(other)));
        let table = || Steps::Table(lattice.positions().map(beyond).collect());
        let mut graph = Self { steps: lattice.uniform_steps().map_or_else(table, Steps::Uniform), exits: Vec::new() };
        graph.exits.reserve(lattice.cell_count());
        for row in 0..lattice.rows() {
            let exits = |col| sides_where(lattice.neighbours([row, col]).map(|other| other.is_some()));
            graph.exits.extend((0..lattice.row_len(row)).map(exits));
        }
        if let Some(inside) = inside {
            let is_inside = |cell: u32| inside.get(cell as usize) == Some(&true);
            for cell in 0..inside.len() as u32 {
                let kept = sides_where(graph.beyond(cell).map(|other| is_inside(cell) && is_inside(other)));
                graph.exits[cell as usize] &= kept;
            }
        }
        graph
    }

    pub fn cell_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub fn exits(&self, cell: u32) -> Sides {
        self.exits[cell as usize]
    }

    /// The cell beyond each side. For a side that is no exit, the number means nothing.
    #[inline]
    pub fn beyond(&self, cell: u32) -> [u32; SIDES] {
        match &self.steps {
            Steps::Uniform(steps) => steps.map(|step| cell.wrapping_add_signed(step)),
            Steps::Table(table) => table[cell as usize],
        }
    }

    /// The cell beyond one exit.
    #[inline]
    pub fn through(&self, cell: u32, side: usize) -> u32 {
        match &self.steps {
            Steps::Uniform(steps) => cell.wrapping_add_signed(steps[side]),
            Steps::Table(table) => table[cell as usize][side],
        }
    }

    /// The neighbours that are in use.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        (0..SIDES).filter(move |side| self.exits(cell) >> side & 1 == 1).map(move |side| self.through(cell, side))
    }
}

#[inline]
pub(super) fn sides_where<const SIDES: usize>(flags: [bool; SIDES]) -> Sides {
    (0..SIDES).fold(0, |sides, side| sides | Sides::from(flags[side]) << side)
}
