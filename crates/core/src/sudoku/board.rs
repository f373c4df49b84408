//! A sudoku part solved: for each digit, the cells where it is still a candidate.

use super::shape::{Cell, Cells, Digit, Shape};

/// A set of digits, with bit `d` for the digit `d`.
pub(super) type Digits = u16;

pub(super) fn digits_in(digits: Digits) -> impl Iterator<Item = Digit> + Clone {
    (1..=9).filter(move |digit| digits >> digit & 1 == 1)
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Board {
    pub shape: &'static Shape,
    pub blanks: Cells,
    /// For each digit from 1, its candidate cells.
    open: [Cells; 9],
    /// For each digit from 1, the cells that hold it.
    held: [Cells; 9],
}

impl Board {
    /// The board of these digits, 0 for a blank. `None` if two of them clash.
    pub fn of(shape: &'static Shape, digits: &[u8]) -> Option<Self> {
        let (mut held, mut seen) = ([Cells::NONE; 9], [Cells::NONE; 9]);
        for (cell, digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
            let (cell, index) = (Cell::new(cell), usize::from(digit - 1));
            (held[index], seen[index]) = (held[index] | cell.into(), seen[index] | shape.peers(cell));
        }
        let blanks = shape.all - held.into_iter().collect();
        let open = std::array::from_fn(|index| if index < shape.size { blanks - seen[index] } else { Cells::NONE });
        held.iter().zip(seen).all(|(held, seen)| !held.meets(seen)).then_some(Self { shape, blanks, open, held })
    }

    pub fn is_solved(&self) -> bool {
        self.blanks.is_empty()
    }

    /// The cells where a digit is a candidate.
    #[inline]
    pub fn open(&self, digit: Digit) -> Cells {
        self.open[usize::from(digit - 1)]
    }

    /// The cells that hold a digit.
    #[inline]
    pub fn held(&self, digit: Digit) -> Cells {
        self.held[usize::from(digit - 1)]
    }

    /// The digits that are a candidate in any of the cells.
    pub fn candidates(&self, cells: impl Into<Cells>) -> Digits {
        let cells = cells.into();
        self.shape.digits().filter(|&digit| self.open(digit).meets(cells)).map(|digit| 1 << digit).sum()
    }

    /// The cells with at least one candidate, at least two, and at least three.
    #[inline]
    pub fn by_candidate_count(&self) -> [Cells; 3] {
        let add = |[one, two, three]: [Cells; 3], &open: &Cells| [one | open, two | (one & open), three | (two & open)];
        self.open.iter().fold([Cells::NONE; 3], add)
    }

    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.open.iter_mut().for_each(|open| *open = *open - cell.into());
        self.eliminate(self.shape.peers(cell), digit);
        self.held[usize::from(digit - 1)] = self.held(digit) | cell.into();
        self.blanks = self.blanks - cell.into();
    }

    #[inline]
    pub fn eliminate(&mut self, cells: Cells, digit: Digit) {
        self.open[usize::from(digit - 1)] = self.open(digit) - cells;
    }
}
