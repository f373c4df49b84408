//! The lines of a square grid.

/// A line through a cell, named by where it leads. None leads up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Right,
    Down,
    DownRight,
    DownLeft,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::DownRight, Self::DownLeft];

    /// The change in row and in column.
    pub fn step(self) -> [isize; 2] {
        match self {
            Self::Right => [0, 1],
            Self::Down => [1, 0],
            Self::DownRight => [1, 1],
            Self::DownLeft => [1, -1],
        }
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::DownRight | Self::DownLeft)
    }
}

/// One of the eight ways that a word can read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Heading {
    pub axis: Axis,
    pub backwards: bool,
}

impl Heading {
    /// From the easiest to read to the hardest.
    pub const ALL: [Self; 8] = [
        Self { axis: Axis::Right, backwards: false },
        Self { axis: Axis::Down, backwards: false },
        Self { axis: Axis::DownRight, backwards: false },
        Self { axis: Axis::DownLeft, backwards: true },
        Self { axis: Axis::DownLeft, backwards: false },
        Self { axis: Axis::Right, backwards: true },
        Self { axis: Axis::Down, backwards: true },
        Self { axis: Axis::DownRight, backwards: true },
    ];
}

/// A place for a word. `row` and `col` are those of its first cell along the axis, which holds its last letter if it
/// reads backwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub row: u8,
    pub col: u8,
    pub heading: Heading,
}

impl Spot {
    pub fn new([row, col]: [usize; 2], heading: Heading) -> Self {
        Self { row: row as u8, col: col as u8, heading }
    }

    /// The row and column that lie `offset` cells along the axis.
    pub fn along(self, offset: usize) -> [usize; 2] {
        let [dr, dc] = self.heading.axis.step().map(|step| step * offset as isize);
        [usize::from(self.row).wrapping_add_signed(dr), usize::from(self.col).wrapping_add_signed(dc)]
    }

    pub fn first_letter_and_step(self, length: usize) -> ([usize; 2], [isize; 2]) {
        let step = self.heading.axis.step();
        if self.heading.backwards { (self.along(length - 1), step.map(|n| -n)) } else { (self.along(0), step) }
    }
}
