//! Killer, diagonal, jigsaw and 16×16 sudoku. None needs a guess, so none is expert.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Technique::*;
use super::{Hint, Spec, Sudoku, Variant, box_size, boxes, dig};
use crate::Difficulty::{self, Easy, Hard, Medium};
use crate::digits::{self, Cage, Caging, Houses, Ladder, Operation, Rules, Solver, SumCage, random_solution};
use crate::rng::Rng;
use crate::square::{Area, Square, any_cell_of};
use crate::{Result, require};

/// The bands are those of a classic sudoku.
const PLAIN: Ladder = &[
    (SingleInBox, Easy),
    (SingleInLine, Medium),
    (NakedSingle, Medium),
    (LockedCandidates, Hard),
    (NakedSubset, Hard),
    (HiddenSubset, Hard),
];
const KILLER: Ladder = &[
    (NakedSingle, Easy),
    (SingleInBox, Easy),
    (SingleInLine, Easy),
    (CageCombination, Easy),
    (HouseTotal, Medium),
    (SingleInCage, Medium),
    (CageDigit, Medium),
    (LockedCandidates, Medium),
    (CageArrangement, Medium),
    (NakedSubset, Hard),
    (BandTotal, Hard),
    (HiddenSubset, Hard),
    (LongArrangement, Hard),
];

pub(super) fn check(&Spec { size, variant, difficulty, .. }: &Spec) -> Result<()> {
    let sizes: &[usize] = if variant == Variant::Classic { &[16] } else { &[6, 9] };
    require!(sizes.contains(&size), ConflictingKeys: [size] " is {size}, but this variant has 6 or 9: use " [size = 9]);
    require!(
        difficulty != Difficulty::Expert,
        ConflictingKeys: "only a classic sudoku of 6×6 or 9×9 can be expert: use " [difficulty = "hard"]
    );
    Ok(())
}

fn houses_of(size: usize, variant: Variant, regions: &[Vec<u8>]) -> Cow<'static, Houses> {
    const FIXED: [(usize, bool); 5] = [(6, false), (6, true), (9, false), (9, true), (16, false)];
    static KNOWN: LazyLock<[Houses; 5]> =
        LazyLock::new(|| FIXED.map(|(size, diagonals)| Houses::new(size, diagonals, &boxes(size))));
    let has_diagonals = variant == Variant::Diagonal;
    match FIXED.iter().position(|&own| own == (size, has_diagonals) && variant != Variant::Jigsaw) {
        Some(place) => Cow::Borrowed(&KNOWN[place]),
        None => Cow::Owned(Houses::new(size, has_diagonals, regions)),
    }
}

/// Regions that begin as the boxes, and trade cells with their neighbours until none is a rectangle.
fn jigsaw_regions(size: usize, rng: &mut Rng) -> Vec<Vec<u8>> {
    let (square, [rows, cols]) = (Square::new(size), box_size(size));
    let corner: Area = (0..rows).map(|row| ((1 << cols) - 1) << (row * size)).sum();
    let plain = Vec::from_iter((0..size).map(|place| corner << (place / rows * rows * size + place % rows * cols)));
    let (mut regions, mut trades) = (plain.clone(), 0);
    while trades < 2 * size || regions.iter().any(|region| plain.contains(region)) {
        let (one, other) = (rng.below(size), rng.below(size));
        let [given, taken] =
            [(one, other), (other, one)].map(|(from, to)| any_cell_of(regions[from] & square.beside(regions[to]), rng));
        let Some(traded) = given.zip(taken).map(|(given, taken)| 1 << given | 1 << taken) else { continue };
        if [one, other].into_iter().all(|region| square.is_one_piece(regions[region] ^ traded)) {
            (regions[one], regions[other], trades) = (regions[one] ^ traded, regions[other] ^ traded, trades + 1);
        }
    }
    square.numbered(&regions)
}

/// One try at a puzzle of the grade.
pub(super) fn attempt(spec: &Spec, rng: &mut Rng) -> Option<Sudoku> {
    let regions = if spec.variant == Variant::Jigsaw { jigsaw_regions(spec.size, rng) } else { Vec::new() };
    let houses = houses_of(spec.size, spec.variant, &regions);
    let rules = Rules::new(&houses, &[]);
    let solution = random_solution(&rules, rng)?;
    if spec.variant == Variant::Killer {
        return killer(spec, &houses, &solution, rng);
    }
    let grade_of = |givens: &[u8]| {
        let mut solver = Solver::new(&rules, givens);
        Some(solver.climb(PLAIN, spec.difficulty)).filter(|_| solver.is_solved())
    };
    // The grid was solvable, so it still is if the solver gets as far as the cells just blanked.
    let givens = dig(&solution, spec, rng, |givens, blanked| {
        Solver::new(&rules, givens).reaches(blanked, PLAIN, spec.difficulty)
    });
    (grade_of(&givens)? == spec.difficulty).then(|| Sudoku { regions, ..Sudoku::new(spec, &givens, &solution) })
}

fn killer(spec: &Spec, houses: &Houses, solution: &[u8], rng: &mut Rng) -> Option<Sudoku> {
    let sizes: &[usize] = match spec.difficulty {
        Easy => &[2, 2, 2, 2, 3, 3, 4],
        Medium => &[2, 2, 2, 2, 3, 3, 3, 4, 4],
        _ => &[2, 2, 2, 3, 3, 3, 4, 4, 5],
    };
    let cage = &|cells: Vec<u8>, _: &mut Rng| {
        let target = cells.iter().map(|&cell| u32::from(solution[usize::from(cell)])).sum();
        Cage { cells, operation: Operation::Add, target, is_distinct: true }
    };
    let caging = Caging {
        houses,
        solution,
        ladder: KILLER,
        difficulty: spec.difficulty,
        sizes,
        most_singles: 0,
        is_distinct: true,
        cage,
    };
    let (mut givens, cages) =
        (vec![0; solution.len()], if spec.difficulty == Easy { caging.at_random(rng) } else { caging.of_grade(rng) }?);
    // An easy one has a start of a few digits, and as many more as it needs.
    let rules = Rules::new(houses, &cages);
    for count in (0..).take_while(|_| spec.difficulty == Easy) {
        let mut solver = Solver::new(&rules, &givens);
        if count >= solution.len() / 7 {
            solver.climb(KILLER, Easy);
        }
        let Some(cell) = rng.pick(&Vec::from_iter(solver.blanks().map(usize::from))) else { break };
        givens[cell] = solution[cell];
    }
    Some(Sudoku {
        cages: cages.iter().map(|cage| SumCage::of(cage, spec.size)).collect(),
        ..Sudoku::new(spec, &givens, solution)
    })
}

pub(super) fn hints(puzzle: &Sudoku) -> Vec<Hint> {
    let houses = houses_of(puzzle.size, puzzle.variant, &puzzle.region_numbers());
    let cages = Vec::from_iter(puzzle.cages.iter().map(|cage| cage.to_cage(puzzle.size)));
    let ladder = if cages.is_empty() { PLAIN } else { KILLER };
    digits::hints(&Rules::new(&houses, &cages), ladder, &puzzle.givens.concat(), &puzzle.solution.concat())
}
