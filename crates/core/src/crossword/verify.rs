//! Checks a crossword from its saved fields alone. It shares no code with the generator.

use std::collections::BTreeSet;

use super::{Crossword, Orientation};
use crate::limits::{self, excerpt};
use crate::{Grid, Result, refusal, require};

/// A word as it lies: its row, column, way and letters.
type Run = (usize, usize, Orientation, String);

/// Checks that the entries are exactly the grid's runs of letters, rightly numbered, in one trimmed piece.
pub fn verify(puzzle: &Crossword) -> Result<()> {
    let (grid, entries) = (&puzzle.grid, &puzzle.entries);
    crate::letter::verify_grid(grid, *limits::CROSSWORD_SIZE.end())?;
    limits::check_range("the number of entries", entries.len(), 2..=limits::CROSSWORD_WORDS)?;
    let found = runs(grid);
    let listed: BTreeSet<Run> = entries.iter().map(|e| (e.row, e.col, e.dir, e.word.clone())).collect();
    if let Some((.., word)) = found.difference(&listed).next() {
        return Err(refusal!("{word} is in the grid but has no clue"));
    }
    if let Some((.., word)) = listed.difference(&found).next() {
        return Err(refusal!("{} has a clue but is not a whole run of the grid", excerpt(word)));
    }
    let starts: BTreeSet<(usize, usize)> = entries.iter().map(|entry| (entry.row, entry.col)).collect();
    let mut words = BTreeSet::new();
    for entry in entries {
        require!(words.insert(&entry.word), "{} is entered twice", entry.word);
        require!(!entry.clue.trim().is_empty(), "{} has an empty clue", entry.word);
        require!(
            entry.number == starts.range(..=(entry.row, entry.col)).count(),
            "{} has the wrong number",
            entry.word
        );
    }

    let letters: BTreeSet<(usize, usize)> = cells(grid).filter(|&(row, col)| grid[row][col].is_some()).collect();
    let touches = |edge: &dyn Fn(usize, usize) -> bool| letters.iter().any(|&(row, col)| edge(row, col));
    let is_trimmed = touches(&|row, _| row == 0)
        && touches(&|_, col| col == 0)
        && touches(&|row, _| row == grid.len() - 1)
        && touches(&|_, col| col == grid[0].len() - 1);
    require!(is_trimmed, "the grid is not trimmed to its letters");
    require!(is_one_piece(letters), "the grid is in several pieces");
    Ok(())
}

fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
    (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)))
}

/// Every unbroken line of two letters or more.
fn runs(grid: &Grid) -> BTreeSet<Run> {
    let letter = |row: usize, col: usize| grid.get(row)?.get(col)?.as_deref();
    let mut runs = BTreeSet::new();
    for (dir, dr, dc) in [(Orientation::Across, 0, 1), (Orientation::Down, 1, 0)] {
        for (row, col) in cells(grid).filter(|&(row, col)| letter(row.wrapping_sub(dr), col.wrapping_sub(dc)).is_none())
        {
            let letters: Vec<&str> = (0..).map_while(|step| letter(row + step * dr, col + step * dc)).collect();
            if letters.len() > 1 {
                runs.insert((row, col, dir, letters.concat()));
            }
        }
    }
    runs
}

fn is_one_piece(mut unseen: BTreeSet<(usize, usize)>) -> bool {
    let mut frontier: Vec<(usize, usize)> = unseen.pop_first().into_iter().collect();
    while let Some((row, col)) = frontier.pop() {
        let neighbours = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
        frontier.extend(neighbours.into_iter().filter(|cell| unseen.remove(cell)));
    }
    unseen.is_empty()
}
