//! The techniques that go by cages' targets, and by what is left of a house's total.

use std::sync::LazyLock;

use super::Operation;
use super::rules::{Cage, Digits, Rules, bit, digits_in};
use super::solver::Solver;
use crate::square::{Area, cells_in};
use crate::sudoku::Technique;

/// A person goes through the arrangements of no more blanks than this.
const MOST_ARRANGED: usize = 4;
/// A total is worked out over this many rows or columns at the most, and for this many cells that are left over.
const WIDEST_BAND: usize = 3;
const MOST_LEFT_OVER: u32 = 8;

/// The sets of that many different digits from 1 to 9 with that sum.
pub(crate) fn combinations(count: usize, sum: u32) -> &'static [Digits] {
    static TABLE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 10 * 46];
        for set in 0..1 << 9 {
            table[Digits::count_ones(set) as usize * 46 + digits_in(set).map(usize::from).sum::<usize>()].push(set);
        }
        table
    });
    TABLE.get(count * 46 + sum as usize).filter(|_| sum < 46).map_or(&[], Vec::as_slice)
}

/// What all the ways of filling a cage's blanks have in common.
struct Ways {
    /// Each blank, with the digits that it has in some way.
    blanks: [(u8, Digits); 9],
    count: usize,
    /// The digits that every way has.
    certain: Digits,
}

impl Ways {
    fn ruled_out(&self) -> impl Iterator<Item = (u8, Digits)> {
        self.blanks[..self.count].iter().map(|&(cell, possible)| (cell, !possible))
    }
}

/// Cells whose sum is known because the cages around them leave them over from some houses.
pub(super) struct Total {
    cage: Cage,
    is_of_one_house: bool,
}

fn totals_of(rules: &Rules) -> Vec<Total> {
    let (houses, size) = (rules.houses, rules.houses.size);
    let area_of = |cells: &[u8]| cells.iter().fold(0, |area: Area, &cell| area | 1 << cell);
    let sums = rules.cages.iter().filter(|cage| matches!(cage.operation, Operation::Add | Operation::Equal));
    let sums = Vec::from_iter(sums.map(|cage| (area_of(&cage.cells), cage.target)));
    let areas = Vec::from_iter(houses.cells.iter().map(|house| area_of(house)));
    let bands =
        areas[..2 * size].chunks(size).flat_map(|lines| (2..=WIDEST_BAND).flat_map(|width| lines.windows(width)));
    let mut totals = Vec::new();
    for band in areas.chunks(1).chain(bands) {
        let (area, total) = (band.iter().fold(0, |all, area| all | area), (band.len() * size * (size + 1) / 2) as u32);
        let add = |(all, sum): (Area, u32), &(cells, target): &(Area, u32)| (all | cells, sum + target);
        let (within, within_sum) = sums.iter().filter(|(cells, _)| cells & !area == 0).fold((0, 0), add);
        let (meeting, meeting_sum) = sums.iter().filter(|(cells, _)| cells & area != 0).fold((0, 0), add);
        // The cells that no cage within it takes, and those by which the cages that cover it stick out.
        let sticking_out = (area & !meeting == 0).then(|| (meeting & !area, meeting_sum - total));
        for (cells, target) in [(area & !within, total - within_sum)].into_iter().chain(sticking_out) {
            if (1..=MOST_LEFT_OVER).contains(&cells.count_ones()) && cells != area {
                let cells = cells_in(cells).map(|cell| cell as u8).collect();
                let cage = Cage { cells, operation: Operation::Add, target, is_distinct: false };
                totals.push(Total { cage, is_of_one_house: band.len() == 1 });
            }
        }
    }
    totals
}

/// The digits that finish a cage whose other cells have come to `so_far`.
fn last_digits(cage: &Cage, so_far: u32) -> Digits {
    let (target, as_set) = (cage.target, |digit: u32| if (1..=9).contains(&digit) { bit(digit as u8) } else { 0 });
    let quotient =
        |whole: u32, part: u32| if part > 0 && whole.is_multiple_of(part) { as_set(whole / part) } else { 0 };
    match cage.operation {
        Operation::Add | Operation::Equal => as_set(target.wrapping_sub(so_far)),
        Operation::Multiply => quotient(target, so_far),
        Operation::Subtract => as_set(so_far + target) | as_set(so_far.wrapping_sub(target)),
        Operation::Divide => as_set(so_far * target) | quotient(so_far, target),
    }
}

fn with_digit(cage: &Cage, so_far: u32, digit: u8) -> u32 {
    if cage.operation == Operation::Multiply { so_far * u32::from(digit) } else { so_far + u32::from(digit) }
}

impl Solver<'_> {
    fn no_ways(&self, cage: &Cage) -> Ways {
        let mut ways = Ways { blanks: [(0, 0); 9], count: 0, certain: Digits::MAX };
        for &cell in cage.cells.iter().filter(|&&cell| self.is_blank(cell)) {
            ways.blanks[ways.count].0 = cell;
            ways.count += 1;
        }
        ways
    }

    /// Goes through the sets of digits that make a cage's sum, whichever cell has which.
    fn combine(&self, cage: &Cage, mut ways: Ways) -> Ways {
        let mut possible = 0;
        for &set in combinations(cage.cells.len(), cage.target) {
            let cover = |all: Digits, &cell: &u8| {
                Some(self.candidates(cell) & set).filter(|&own| own != 0).map(|own| all | own)
            };
            if cage.cells.iter().try_fold(0, cover) == Some(set) {
                (possible, ways.certain) = (possible | set, ways.certain & set);
            }
        }
        ways.blanks.iter_mut().for_each(|blank| blank.1 = possible);
        ways
    }

    /// Goes through the ways to give each blank a digit.
    fn arrange(&self, cage: &Cage, mut ways: Ways) -> Ways {
        let filled = cage.cells.iter().map(|&cell| self.digits[usize::from(cell)]).filter(|&digit| digit > 0);
        let so_far = filled
            .fold(u32::from(cage.operation == Operation::Multiply), |so_far, digit| with_digit(cage, so_far, digit));
        self.arrange_from(0, cage, so_far, &mut [0; MOST_ARRANGED], &mut ways);
        ways
    }

    /// `chosen` has the digits of the blanks before that place. Says whether there is any way on from there.
    fn arrange_from(
        &self,
        place: usize,
        cage: &Cage,
        so_far: u32,
        chosen: &mut [Digits; MOST_ARRANGED],
        ways: &mut Ways,
    ) -> bool {
        let (cell, houses) = (ways.blanks[place].0, &self.rules.houses.of_cell);
        let sees = |other: usize| {
            cage.is_distinct || houses[usize::from(cell)] & houses[usize::from(ways.blanks[other].0)] != 0
        };
        let free =
            (0..place).filter(|&other| sees(other)).fold(self.candidates(cell), |free, other| free & !chosen[other]);
        let mut working = 0;
        if place + 1 == ways.count {
            working = free & last_digits(cage, so_far);
            if working != 0 {
                let last = if working.is_power_of_two() { working } else { 0 };
                ways.certain &= chosen[..place].iter().fold(last, |all, digit| all | digit);
            }
        } else {
            for digit in digits_in(free) {
                let so_far = with_digit(cage, so_far, digit);
                let is_hopeless = match cage.operation {
                    Operation::Add => {
                        so_far >= cage.target || so_far + 9 * ((ways.count - place - 1) as u32) < cage.target
                    }
                    Operation::Multiply => !cage.target.is_multiple_of(so_far),
                    _ => false,
                };
                chosen[place] = bit(digit);
                if !is_hopeless && self.arrange_from(place + 1, cage, so_far, chosen, ways) {
                    working |= bit(digit);
                }
            }
        }
        ways.blanks[place].1 |= working;
        working != 0
    }

    /// Uses a technique on the cage at a place.
    pub(super) fn look_at_cage(&mut self, technique: Technique, place: usize) -> bool {
        let cage = &self.rules.cages[place];
        let ways = self.no_ways(cage);
        let ways = match (technique, ways.count) {
            (Technique::CageCombination, 1 | 2) | (Technique::CageArrangement, 3) | (Technique::LongArrangement, 4) => {
                self.arrange(cage, ways)
            }
            (Technique::CageCombination, 3..) | (Technique::SingleInCage | Technique::CageDigit, 2..)
                if cage.is_distinct =>
            {
                self.combine(cage, ways)
            }
            (Technique::CageDigit, 2..=MOST_ARRANGED) => self.arrange(cage, ways),
            _ => return false,
        };
        match technique {
            Technique::SingleInCage => self.fill_lone_digits(technique, &cage.cells, ways.certain).0,
            Technique::CageDigit => ways.certain != 0 && self.lock(technique, &cage.cells, ways.certain),
            _ => self.eliminate(technique, &cage.cells, ways.ruled_out()),
        }
    }

    /// The rule of 45: one blank left over from one house, or else a few from one or several.
    pub(super) fn totals(&mut self, technique: Technique) -> bool {
        let (rules, mut is_useful) = (self.rules, false);
        for Total { cage, is_of_one_house } in rules.totals.get_or_init(|| totals_of(rules)) {
            let ways = self.no_ways(cage);
            let is_plain = ways.count == 1 && *is_of_one_house;
            if (1..MOST_ARRANGED).contains(&ways.count) && is_plain == (technique == Technique::HouseTotal) {
                let ways = self.arrange(cage, ways);
                is_useful |= self.eliminate(technique, &cage.cells, ways.ruled_out());
            }
        }
        is_useful
    }
}
