//! Finding stars, and regions around them that the solver can finish.

use super::solver::Solver;
use crate::Difficulty;
use crate::rng::Rng;
use crate::square::{Area, Square, any_cell_of, cells_in};

/// How many changes are tried, for each cell, before some stars are given up.
const CHANGES_PER_CELL: usize = 14;

/// That many stars in each row and column, with none touching, unless the draw runs into a dead end.
fn random_stars(square: Square, each: usize, rng: &mut Rng) -> Option<Area> {
    let (mut stars, mut open): (Area, Area) = (0, square.all);
    let lines = Vec::from_iter((0..square.size).flat_map(|at| [square.row(at), square.column(at)]));
    let wanted = |line: Area, stars: Area| each as u32 - (stars & line).count_ones();
    // The tightest line goes first.
    while let Some(line) = lines
        .iter()
        .filter(|&&line| wanted(line, stars) > 0)
        .min_by_key(|&&line| (line & open).count_ones() / wanted(line, stars))
    {
        let star = 1 << any_cell_of(line & open, rng)?;
        stars |= star;
        open &= !lines
            .iter()
            .filter(|&&line| wanted(line, stars) == 0)
            .fold(star | square.around(star), |all, line| all | line);
    }
    Some(stars)
}

/// A region's first cells for each star, or for each two stars and a path between them.
fn seeds(square: Square, each: usize, stars: Area, rng: &mut Rng) -> Option<Vec<Area>> {
    let (mut seeds, mut left, mut free) = (Vec::new(), stars, square.all & !stars);
    while left != 0 {
        let mut seed = left & left.wrapping_neg();
        if each == 2 {
            let mut rings = vec![seed];
            while square.beside(*rings.last()?) & left & !seed == 0 {
                let reached = *rings.last()?;
                rings.push(Some(reached | square.beside(reached) & free).filter(|&wider| wider != reached)?);
            }
            let mut step: Area = 1 << any_cell_of(square.beside(*rings.last()?) & left & !seed, rng)?;
            for ring in rings.into_iter().rev() {
                seed |= step;
                step = 1 << any_cell_of(square.beside(step) & ring, rng)?;
            }
        }
        (left, free) = (left & !seed, free & !seed);
        seeds.push(seed);
    }
    Some(seeds)
}

/// Grows regions until they fill the square. Each has an appetite of its own, so that some stay small.
fn grow(square: Square, regions: &mut [Area], rng: &mut Rng) {
    let appetites = Vec::from_iter(regions.iter().map(|_| 0.06 + rng.unit() * rng.unit()));
    let mut free = regions.iter().fold(square.all, |free, region| free & !region);
    while free != 0 {
        let place = rng.below(regions.len());
        let nooks = cells_in(square.beside(regions[place]) & free)
            .map(|cell| ((square.around(1 << cell) & regions[place]).count_ones() + rng.below(3) as u32, cell));
        if let Some((_, cell)) = nooks.max().filter(|_| rng.chance(appetites[place])) {
            (regions[place], free) = (regions[place] | 1 << cell, free & !(1 << cell));
        }
    }
}

/// The stars and regions of a puzzle of the grade, unless one draw of stars does not soon give any.
pub(super) fn of_grade(
    square: Square,
    each: usize,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Option<(Area, Vec<Area>)> {
    let stars = random_stars(square, each, rng)?;
    let mut regions = seeds(square, each, stars, rng)?;
    grow(square, &mut regions, rng);
    let attempt = |regions: &[Area]| {
        let mut solver = Solver::new(square, each, regions);
        let grade = solver.solve(difficulty);
        (solver.open, grade)
    };
    // A region that is hardly more than its stars gives them away, and one that is huge looks like a background.
    let sizes = 2 * each as u32 + u32::from(difficulty > Difficulty::Easy || each == 2)..=(square.size * 5 / 2) as u32;
    let misfit = |regions: &[Area]| {
        regions
            .iter()
            .map(|region| region.count_ones().abs_diff(region.count_ones().clamp(*sizes.start(), *sizes.end())))
            .sum::<u32>()
    };
    let (mut open, mut grade) = attempt(&regions);
    for _ in 0..CHANGES_PER_CELL * square.size * square.size {
        let is_misshapen = misfit(&regions) > 0;
        if open == 0 && grade == difficulty && !is_misshapen {
            return Some((stars, regions));
        }
        let (to, mut changed) = (rng.below(regions.len()), regions.clone());
        let choice = square.beside(regions[to])
            & !stars
            & if open == 0 || is_misshapen || rng.chance(0.15) { square.all } else { open };
        let Some(cell) = any_cell_of(choice, rng).map(|cell| 1 << cell) else { continue };
        let from = regions.iter().position(|region| region & cell != 0)?;
        (changed[from], changed[to]) = (regions[from] ^ cell, regions[to] | cell);
        // A cell seldom leaves many of its own for few, which keeps the regions shapely.
        let [kept, gained] = [from, to].map(|region| (square.beside(cell) & regions[region]).count_ones());
        if (kept > gained && rng.chance(0.6))
            || !square.is_one_piece(changed[from])
            || misfit(&changed) > misfit(&regions)
        {
            continue;
        }
        let outcome = attempt(&changed);
        if open == 0 || misfit(&changed) < misfit(&regions) || outcome.0.count_ones() <= open.count_ones() {
            (regions, (open, grade)) = (changed, outcome);
        }
    }
    None
}
