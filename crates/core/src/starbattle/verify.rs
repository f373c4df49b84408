//! Checks a Star Battle from its saved fields alone, with a plain search of its own.

use super::{StarBattle, check};
use crate::{Result, refusal, regions, require};

/// The guesses that a search may make. A puzzle that a person can solve takes far fewer.
const MOST_GUESSES: usize = 5_000_000;

/// Checks that the solution keeps the rules, and that no other does.
pub fn verify(&StarBattle { size, stars, regions: ref numbers, ref solution, .. }: &StarBattle) -> Result<()> {
    check(size, stars)?;
    let set_of = |cells: &mut dyn Iterator<Item = [usize; 2]>| {
        cells.fold(0u128, |set, [row, col]| set | 1 << (row * size + col))
    };
    let all = || (0..size * size).map(|cell| [cell / size, cell % size]);
    let mut houses =
        Vec::from_iter(regions::checked(numbers, size)?.into_iter().map(|cells| set_of(&mut cells.into_iter())));
    houses.extend((0..2 * size).map(|line| set_of(&mut all().filter(|cell| cell[line % 2] == line / 2))));
    let near =
        |[row, col]: [usize; 2]| set_of(&mut all().filter(|[r, c]| r.abs_diff(row) <= 1 && c.abs_diff(col) <= 1));
    let near = Vec::from_iter(all().map(near));

    require!(
        solution.len() == size * stars && solution.iter().flatten().all(|&at| at < size),
        "its stars do not match its size"
    );
    let known = set_of(&mut solution.iter().copied());
    require!(
        houses.iter().all(|house| (house & known).count_ones() as usize == stars),
        "a row, column or region does not have {stars} of the stars"
    );
    require!(solution.iter().all(|[row, col]| (near[row * size + col] & known).is_power_of_two()), "two stars touch");

    // Each state is the stars so far, and the cells that may still have one.
    let mut states = vec![(0u128, set_of(&mut all()))];
    for _ in 0..MOST_GUESSES {
        let Some((placed, mut open)) = states.pop() else { return Ok(()) };
        let wanted = |house: &u128| stars as u32 - (house & placed).count_ones();
        houses.iter().filter(|house| wanted(house) == 0).for_each(|house| open &= !house);
        let spare = |house: &&u128| i64::from((*house & open).count_ones()) - i64::from(wanted(house));
        match houses.iter().filter(|house| wanted(house) > 0).min_by_key(spare) {
            None => require!(placed == known, "it has more than one solution"),
            Some(house) if spare(&house) < 0 => {}
            Some(house) => {
                let cell = (house & open).trailing_zeros() as usize;
                states.extend([(placed, open & !(1 << cell)), (placed | 1 << cell, open & !near[cell])]);
            }
        }
    }
    Err(refusal!("it cannot be shown to have one solution"))
}
