//! Checks a nonogram from its saved fields alone. It reads each line with an automaton, unlike the solver.

use super::{Nonogram, SIZES};
use crate::{Result, limits, regions, require};

/// The cells of a line that its clue settles, given those that are known.
///
/// The clue is spelled out as gaps and filled cells, such as `.##.#.`, and a state is a place in that. A gap may repeat.
fn settled(clue: &[usize], line: &[Option<bool>]) -> Vec<Option<bool>> {
    let (mut fills, mut length) = (0u64, 1);
    for &run in clue {
        (fills, length) = (fills | ((1 << run) - 1) << length, length + run + 1);
    }
    let gaps = !fills & ((1 << length) - 1);
    let allowed = |cell: &Option<bool>| cell.map_or(fills | gaps, |is_filled| if is_filled { fills } else { gaps });
    let mut states = Vec::from_iter(line.iter().scan(1u64, |states, cell| {
        *states = (*states << 1 | *states & gaps) & allowed(cell);
        Some(*states)
    }));
    // It must end in the last gap or just before it, and only the states that lead there count.
    let mut leading = 3 << length >> 2;
    for states in states.iter_mut().rev() {
        *states &= leading;
        leading = *states >> 1 | *states & gaps;
    }
    states
        .into_iter()
        .map(|states| Some(states & fills != 0).filter(|_| states & fills == 0 || states & gaps == 0))
        .collect()
}

/// Checks that the clues are the picture's, and that line logic settles every cell, so that there is one solution.
pub fn verify(Nonogram { solution, row_clues, col_clues, picture, .. }: &Nonogram) -> Result<()> {
    let size = solution.len();
    limits::check_range("size", size, SIZES)?;
    limits::check_length("the picture's name", picture, limits::TITLE_CHARS)?;
    regions::check_square(solution, size)?;
    require!(solution.iter().flatten().max() == Some(&1), "its solution is empty, or is not of 0 and 1");
    require!(row_clues.len() == size && col_clues.len() == size, "it does not have a clue for each row and column");
    let rows = row_clues.iter().enumerate().map(|(row, clue)| (clue, Vec::from_iter((0..size).map(|col| [row, col]))));
    let lines = Vec::from_iter(rows.chain(
        col_clues.iter().enumerate().map(|(col, clue)| (clue, Vec::from_iter((0..size).map(|row| [row, col])))),
    ));
    for (clue, cells) in &lines {
        let runs = cells.split(|&[row, col]| solution[row][col] == 0).map(<[_]>::len).filter(|&length| length > 0);
        require!(runs.eq(clue.iter().copied()), "a clue does not match the solution");
    }
    let mut known = vec![vec![None; size]; size];
    while known.iter().flatten().any(Option::is_none) {
        let before = known.clone();
        for (clue, cells) in &lines {
            let line = Vec::from_iter(cells.iter().map(|&[row, col]| known[row][col]));
            cells.iter().zip(settled(clue, &line)).for_each(|(&[row, col], cell)| known[row][col] = cell);
        }
        require!(known != before, "it cannot be solved a line at a time");
    }
    Ok(())
}
