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

    #[inline]
    pub fn exits(&self, cell: u32) -> Sides {
        self.exits[cell as usize]
    }

    /// The cell beyond each side. For a side that is no exit, the number means nothing.
    #[inline]
    fn beyond(&self, cell: u32) -> [u32; SIDES] {
        match &self.steps {
            Steps::Uniform(steps) => steps.map(|step| cell.wrapping_add_signed(step)),
            Steps::Table(table) => table[cell as usize],
        }
    }

    /// Each cell's exits, for [`Self::close_ways_into`] to narrow down.
    pub fn all_exits(&self) -> Vec<Sides> {
        self.exits.clone()
    }

    /// Takes the exits that lead into a cell out of its neighbours' sets.
    #[inline]
    pub fn close_ways_into(&self, cell: u32, exits: &mut [Sides]) {
        for (side, other) in self.beyond(cell).into_iter().enumerate() {
            // A step off a row's end lands on a cell that has no exit back, so nothing is lost by closing it.
            if let Some(theirs) = exits.get_mut(other as usize) {
                *theirs &= !match &self.steps {
                    Steps::Uniform(_) => 1 << ((side + SIDES / 2) % SIDES),
                    Steps::Table(table) => sides_where(table[other as usize].map(|back| back == cell)),
                };
            }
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
fn sides_where<const SIDES: usize>(flags: [bool; SIDES]) -> Sides {
    (0..SIDES).fold(0, |sides, side| sides | Sides::from(flags[side]) << side)
}
