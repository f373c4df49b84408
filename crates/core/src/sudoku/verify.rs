//! Checks a sudoku from its saved fields alone.

use super::{Sudoku, Variant};
use crate::digits::verify::{Group, Rule, check};
use crate::{Result, regions, require};

/// Checks that the solution keeps the rules and the givens, and that the givens allow no other.
pub fn verify(puzzle: &Sudoku) -> Result<()> {
    let &Sudoku { size, variant, ref givens, ref solution, ref cages, .. } = puzzle;
    require!(
        [4, 6, 9].contains(&size) || (size, variant) == (16, Variant::Classic),
        "its size is {size}, not 4, 6, 9 or a classic 16"
    );
    [givens, solution].into_iter().try_for_each(|rows| regions::check_square(rows, size))?;
    require!(variant == Variant::Killer || cages.is_empty(), "it has cages, and is no killer");
    require!(variant == Variant::Jigsaw || puzzle.regions.is_empty(), "it has regions, and is no jigsaw");
    let boxes = regions::checked(&puzzle.region_numbers(), size)?;
    require!(boxes.iter().all(|cells| cells.len() == size), "a region does not have {size} cells");
    let mut groups =
        Vec::from_iter(Group::lines(size).chain(boxes.iter().map(|cells| Group::at(cells, size, Rule::House))));
    if variant == Variant::Diagonal {
        groups.extend(
            [(0, size + 1), (size - 1, size - 1)]
                .map(|(first, step)| Group((0..size).map(|row| first + row * step).collect(), Rule::House)),
        );
    }
    if variant == Variant::Killer {
        regions::check_partition(cages.iter().map(|cage| &cage.cells[..]), size, "cage")?;
        groups.extend(cages.iter().map(|cage| Group::at(&cage.cells, size, Rule::Sum(cage.sum))));
    }
    check(&groups, size, &givens.concat(), &solution.concat())
}
