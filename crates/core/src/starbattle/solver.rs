//! Solving a Star Battle as a person does. A *house* is a row, a column or a region, and a cell is *open* until it has a
//! star or a cross.

use crate::Difficulty::{self, Easy, Hard, Medium};
use crate::marks::{Deduction, Reason};
use crate::square::{Area, Square, cells_in};

const MOST_HOUSES: usize = 33;
/// A house with this few open cells for each star is easy to see the whole of.
const FEW_OPEN: u32 = 3;
/// With more than this, nobody tries every way.
const MANY_OPEN: u32 = 12;

/// A step, which says whether it did any good, and the grade of a puzzle that needs it.
type Rung = (Difficulty, fn(&mut Solver) -> bool);

pub(super) struct Solver {
    square: Square,
    each: u32,
    /// The regions, the rows, and the columns.
    houses: [Area; MOST_HOUSES],
    stars: Area,
    pub open: Area,
    /// Each house's open cells when its ways were last gone through.
    surveyed: [Area; MOST_HOUSES],
    pub log: Option<Vec<Deduction>>,
}

impl Solver {
    pub fn new(square: Square, each: usize, regions: &[Area]) -> Self {
        let (size, mut houses) = (square.size, [0; MOST_HOUSES]);
        for at in 0..size {
            (houses[at], houses[size + at], houses[2 * size + at]) = (regions[at], square.row(at), square.column(at));
        }
        Self { square, each: each as u32, houses, stars: 0, open: square.all, surveyed: [0; MOST_HOUSES], log: None }
    }

    fn wanted(&self, house: Area) -> u32 {
        self.each - (self.stars & house).count_ones()
    }

    fn all_houses(&self) -> &[Area] {
        &self.houses[..3 * self.square.size]
    }

    /// Takes a step, and says whether it settled any cell.
    fn settle(&mut self, reason: Reason, pattern: Area, marked: Area, crossed: Area) -> bool {
        let (marked, crossed) = (marked & self.open, crossed & self.open);
        if marked | crossed == 0 {
            return false;
        }
        if let Some(log) = &mut self.log {
            let [pattern, marked, crossed] = [pattern, marked, crossed].map(|area| cells_in(area).collect());
            log.push(Deduction { reason, pattern, marked, crossed });
        }
        (self.stars, self.open) = (self.stars | marked, self.open & !marked & !crossed);
        for star in cells_in(marked).map(|cell| 1 << cell) {
            self.settle(Reason::Touching, star, 0, self.square.around(star));
            for house in self.houses.into_iter().filter(|house| house & star != 0) {
                self.settle(Reason::Full, house, 0, if self.wanted(house) == 0 { house } else { 0 });
            }
        }
        true
    }

    /// The cells that a star would cross: those around it and, where it is a house's last, the rest of that.
    fn crossed_by(&self, star: Area) -> Area {
        let filled = self.all_houses().iter().filter(|&&house| house & star != 0 && self.wanted(house) == 1);
        filled.fold(self.square.around(star), |all, house| all | house) & !star
    }

    /// Goes through the ways to place each house's stars, where it has at most that many open cells for each. With
    /// `looks_far` it sees what each way crosses along its lines, and not only around it.
    fn survey(&mut self, most_open: u32, looks_far: bool) -> bool {
        let mut is_useful = false;
        for place in 0..3 * self.square.size {
            let (house, square) = (self.houses[place], self.square);
            let (open, wanted) = (house & self.open, self.wanted(house));
            if open == 0
                || open.count_ones() > (most_open * wanted).min(MANY_OPEN)
                || (!looks_far && self.surveyed[place] == open)
            {
                continue;
            }
            let crossed_by = |star: Area| if looks_far { self.crossed_by(star) } else { square.around(star) };
            let (mut in_all, mut in_any, mut always_crossed) = (open, 0, square.all);
            for first in cells_in(open).map(|cell| 1 << cell) {
                let crossed = crossed_by(first);
                let seconds = cells_in(open & !crossed & (first - 1)).map(|cell| 1 << cell).filter(|_| wanted == 2);
                for (way, crossed) in seconds
                    .map(|second| (first | second, crossed | crossed_by(second)))
                    .chain((wanted == 1).then_some((first, crossed)))
                {
                    (in_all, in_any, always_crossed) = (in_all & way, in_any | way, always_crossed & crossed);
                }
            }
            self.surveyed[place] = open;
            is_useful |= self.settle(Reason::OnlyPlaces, house, in_all, 0)
                || self.settle(Reason::Crowding, house, 0, always_crossed | open & !in_any);
        }
        is_useful
    }

    /// Compares the stars that each run of that many neighbouring lines wants with those that the regions there want.
    fn count(&mut self, widths: std::ops::RangeInclusive<usize>) -> bool {
        let (size, mut is_useful) = (self.square.size, false);
        let wanted: [u32; MOST_HOUSES] =
            std::array::from_fn(|place| if place < 3 * size { self.wanted(self.houses[place]) } else { 0 });
        for width in widths {
            let reason = if width == 1 { Reason::Confined } else { Reason::Counting };
            for first in (size..=2 * size - width).chain(2 * size..=3 * size - width) {
                let band = self.houses[first..first + width].iter().fold(0, |all, line| all | line) & self.open;
                let in_band: u32 = wanted[first..first + width].iter().sum();
                let (mut within, mut meeting) = ((0, 0), (0, 0));
                for (open, wanted) in (0..size)
                    .map(|region| (self.houses[region] & self.open, wanted[region]))
                    .filter(|(open, _)| open & band != 0)
                {
                    meeting = (meeting.0 | open, meeting.1 + wanted);
                    if open & !band == 0 {
                        within = (within.0 | open, within.1 + wanted);
                    }
                }
                is_useful |= within.1 == in_band && self.settle(reason, within.0, 0, band & !within.0);
                is_useful |= meeting.1 == in_band && self.settle(reason, band, 0, meeting.0 & !band);
            }
        }
        is_useful
    }

    /// Solves as far as the steps up to a grade go, and gives the grade that it needed.
    pub fn solve(&mut self, most: Difficulty) -> Difficulty {
        let rungs: [Rung; 6] = [
            (Easy, |solver| solver.survey(FEW_OPEN, false)),
            (Easy, |solver| solver.count(1..=1)),
            (Medium, |solver| solver.survey(MANY_OPEN, false)),
            (Medium, |solver| solver.count(2..=2)),
            (Hard, |solver| solver.count(3..=solver.square.size / 2)),
            (Hard, |solver| solver.survey(2 * FEW_OPEN, true)),
        ];
        let mut grade = Easy;
        while let Some((needed, _)) =
            rungs.iter().find(|(needed, step)| self.open != 0 && *needed <= most && step(self))
        {
            grade = grade.max(*needed);
        }
        grade
    }
}
