//! Checks a sudoku from its saved fields alone, with a plain solver of its own.

use super::{Sudoku, box_size};
use crate::{Result, require};

/// Checks that the solution keeps the rules and the givens, and that the givens allow no other.
pub fn verify(puzzle: &Sudoku) -> Result<()> {
    let size = puzzle.size;
    require!([4, 6, 9].contains(&size), "its size is {size}, not 4, 6 or 9");
    let is_square = |rows: &[Vec<u8>]| rows.len() == size && rows.iter().all(|row| row.len() == size);
    require!(is_square(&puzzle.givens) && is_square(&puzzle.solution), "its rows and columns do not match its size");
    let (givens, solution) = (puzzle.givens.concat(), puzzle.solution.concat());
    require!(
        givens.iter().zip(&solution).all(|(given, digit)| [0, *digit].contains(given)),
        "a given differs from the solution"
    );
    require!(givens.contains(&0), "it has no blanks");

    let mut solver = Solver { size, used: [0; 27], blanks: Vec::new() };
    for (cell, &digit) in solution.iter().enumerate() {
        let is_allowed = (1..=size).contains(&digit.into()) && solver.free(cell) >> digit & 1 == 1;
        require!(is_allowed, "the solution breaks the rules");
        solver.toggle(cell, digit);
    }
    for cell in (0..givens.len()).filter(|&cell| givens[cell] == 0) {
        solver.toggle(cell, solution[cell]);
        solver.blanks.push(cell);
    }
    require!(!solver.finds_another(&solution, false), "it has more than one solution");
    Ok(())
}

struct Solver {
    size: usize,
    /// The digits in each row, column and box, a bit each.
    used: [u16; 27],
    blanks: Vec<usize>,
}

impl Solver {
    fn houses(&self, cell: usize) -> [usize; 3] {
        let ([box_rows, box_cols], row, col) = (box_size(self.size), cell / self.size, cell % self.size);
        [row, 9 + col, 18 + row / box_rows * 3 + col / box_cols]
    }

    fn free(&self, cell: usize) -> u16 {
        self.houses(cell).iter().fold((2 << self.size) - 2, |free, &house| free & !self.used[house])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.houses(cell).into_iter().for_each(|house| self.used[house] ^= 1 << digit);
    }

    /// Tries the known solution's digit first, since a second solution is most often close to it.
    fn finds_another(&mut self, solution: &[u8], has_strayed: bool) -> bool {
        let tightest = (0..self.blanks.len()).min_by_key(|&index| self.free(self.blanks[index]).count_ones());
        let Some(cell) = tightest.map(|index| self.blanks.swap_remove(index)) else { return has_strayed };
        let (free, known) = (self.free(cell), solution[cell]);
        let digits = std::iter::once(known).chain((1..=9).filter(|&digit| digit != known));
        let found = digits.filter(|digit| free >> digit & 1 == 1).any(|digit| {
            self.toggle(cell, digit);
            let found = self.finds_another(solution, has_strayed || digit != known);
            self.toggle(cell, digit);
            found
        });
        self.blanks.push(cell);
        found
    }
}
