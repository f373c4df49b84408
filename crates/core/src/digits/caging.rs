//! Dividing a full grid into cages that have one solution and a given grade.
//!
//! Random cages seldom do. So where the solver gets stuck, the cages around an unsettled cell are drawn again, a little
//! smaller, and the change is kept unless it leaves more in doubt. Where it is too easy, some are drawn a little larger.

use super::rules::{Cage, Houses, Rules};
use super::solver::{Ladder, Solver};
use crate::Difficulty;
use crate::rng::Rng;
use crate::square::{Area, Square, any_cell_of, cells_in};

/// How many changes are tried, for each cell, before a grid is given up.
const CHANGES_PER_CELL: usize = 2;

pub(crate) struct Caging<'a> {
    pub houses: &'a Houses,
    pub solution: &'a [u8],
    pub ladder: Ladder,
    pub difficulty: Difficulty,
    /// The sizes of cage to draw from, in order. Each stands as often as it should come.
    pub sizes: &'a [usize],
    /// How many cages may be a single cell.
    pub most_singles: usize,
    /// Whether a cage's digits must all differ.
    pub is_distinct: bool,
    /// Gives some cells their target.
    pub cage: &'a dyn Fn(Vec<u8>, &mut Rng) -> Cage,
}

fn area_of(cage: &Cage) -> Area {
    cage.cells.iter().fold(0, |area, &cell| area | 1 << cell)
}

impl Caging<'_> {
    fn square(&self) -> Square {
        Square::new(self.houses.size)
    }

    fn can_join(&self, area: Area, cell: usize) -> bool {
        !self.is_distinct || cells_in(area).all(|own| self.solution[own] != self.solution[cell])
    }

    /// An area in cages of those sizes. A cell that is left alone joins a neighbour, unless `singles` allows it.
    fn divide(&self, mut free: Area, sizes: &[usize], mut singles: usize, rng: &mut Rng) -> Option<Vec<Cage>> {
        let (square, largest, mut areas) = (self.square(), *self.sizes.last()?, Vec::<Area>::new());
        while free != 0 {
            let mut area = free & free.wrapping_neg();
            for _ in 1..rng.pick(sizes)? {
                let open = cells_in(square.beside(area) & free).filter(|&cell| self.can_join(area, cell));
                area |= any_cell_of(open.fold(0, |all, cell| all | 1 << cell), rng).map_or(0, |cell| 1 << cell);
            }
            free &= !area;
            areas.push(area);
        }
        for place in (0..areas.len()).rev() {
            let lone = areas[place];
            if lone.is_power_of_two() && singles > 0 {
                singles -= 1;
            } else if lone.is_power_of_two() {
                let takes_it = |area: &&mut Area| {
                    square.beside(lone) & **area != 0
                        && (area.count_ones() as usize) < largest
                        && self.can_join(**area, lone.trailing_zeros() as usize)
                };
                *areas.iter_mut().filter(takes_it).min_by_key(|area| area.count_ones())? |= lone;
                areas.remove(place);
            }
        }
        Some(areas.into_iter().map(|area| (self.cage)(cells_in(area).map(|cell| cell as u8).collect(), rng)).collect())
    }

    /// Cages over the whole grid, whatever they leave in doubt.
    pub fn at_random(&self, rng: &mut Rng) -> Option<Vec<Cage>> {
        self.divide(self.square().all, self.sizes, self.most_singles, rng)
    }

    /// The doubt that some cages leave, the cells that it is about, and the grade of the steps so far.
    fn attempt(&self, cages: &[Cage]) -> (u32, Area, Difficulty) {
        let rules = Rules::new(self.houses, cages);
        let mut solver = Solver::new(&rules, &[]);
        let grade = solver.climb(self.ladder, self.difficulty);
        (solver.doubt(), solver.blanks().fold(0, |all, cell| all | 1 << cell), grade)
    }

    /// Cages of the grade, in reading order, unless this grid does not soon give any.
    pub fn of_grade(&self, rng: &mut Rng) -> Option<Vec<Cage>> {
        let (square, mut cages) = (self.square(), self.at_random(rng)?);
        let (mut doubt, mut unsettled, mut grade) = self.attempt(&cages);
        for _ in 0..CHANGES_PER_CELL * self.solution.len() {
            if doubt == 0 && grade == self.difficulty {
                cages.sort_by_key(|cage| cage.cells[0]);
                return Some(cages);
            }
            let (cell, middle) =
                (any_cell_of(if doubt == 0 { square.all } else { unsettled }, rng)?, self.sizes.len() / 3);
            let (mut area, mut changed) = (0, cages.clone());
            for part in 0..2 + rng.below(2) {
                let next = if part == 0 { cell } else { any_cell_of(square.beside(area), rng).unwrap_or(cell) };
                changed
                    .extract_if(.., |cage| cage.cells.contains(&(next as u8)))
                    .for_each(|cage| area |= area_of(&cage));
            }
            let sizes = if doubt == 0 { &self.sizes[middle..] } else { &self.sizes[..self.sizes.len() - middle] };
            let singles = self.most_singles.saturating_sub(changed.iter().filter(|cage| cage.cells.len() == 1).count());
            let Some(drawn) = self.divide(area, sizes, singles, rng) else { continue };
            changed.extend(drawn);
            let outcome = self.attempt(&changed);
            if doubt == 0 || outcome.0 <= doubt {
                (cages, (doubt, unsettled, grade)) = (changed, outcome);
            }
        }
        None
    }
}
