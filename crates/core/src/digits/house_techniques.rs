//! The techniques that go by houses, as in any sudoku.

use super::rules::{Digits, bit, bits_in, digits_in};
use super::solver::{Changed, Solver};
use crate::sudoku::Technique;

/// Gives `found` each two or three of some sets that have only as many members in all: their places, and those members.
fn subsets(sets: &[u16], mut found: impl FnMut(u16, u16)) {
    let small = (0..sets.len())
        .filter(|&place| (2..=3).contains(&sets[place].count_ones()))
        .fold(0u16, |all, place| all | 1 << place);
    let before = |place: usize| bits_in(small & ((1 << place) - 1));
    for (first, second) in bits_in(small).flat_map(|first| before(first).map(move |second| (first, second))) {
        let (places, members) = (1 << first | 1 << second, sets[first] | sets[second]);
        match members.count_ones() {
            2 => found(places, members),
            3 => before(second)
                .filter(|&third| sets[third] & !members == 0)
                .for_each(|third| found(places | 1 << third, members)),
            _ => {}
        }
    }
}

fn picked(cells: &[u8], places: u16) -> impl Iterator<Item = u8> + Clone {
    bits_in(places).map(|place| cells[place])
}

impl Solver<'_> {
    /// For each digit, its places among the blanks of some cells, a bit for each.
    fn places_in(&self, cells: &[u8]) -> [u16; 16] {
        let mut places = [0; 16];
        for (place, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| self.is_blank(cell)) {
            bits_in(self.candidates(cell)).for_each(|digit| places[digit] |= 1 << place);
        }
        places
    }

    /// Fills each of the `wanted` digits that has one place among some cells. Also gives the digits that have any.
    pub(super) fn fill_lone_digits(&mut self, technique: Technique, cells: &[u8], wanted: Digits) -> (bool, Digits) {
        let (mut once, mut twice, mut blank) = (0, 0, 0);
        for &cell in cells {
            let own = self.candidates(cell);
            (once, twice, blank) = (once | own, twice | once & own, blank | if self.is_blank(cell) { own } else { 0 });
        }
        let lone = wanted & blank & !twice;
        for digit in digits_in(lone) {
            match cells.iter().find(|&&cell| self.is_blank(cell) && self.candidates(cell) & bit(digit) != 0) {
                Some(&cell) => self.place(technique, cells, cell, digit),
                None => self.is_broken = true,
            }
        }
        (lone != 0, once)
    }

    pub(super) fn hidden_singles(&mut self, technique: Technique, changed: u64) -> bool {
        let houses = self.rules.houses;
        bits_in(changed).fold(false, |is_useful, house| {
            let (is_filled, possible) = self.fill_lone_digits(technique, &houses.cells[house], houses.digits);
            self.is_broken |= possible != houses.digits;
            is_useful | is_filled
        })
    }

    /// Some cells must hold each of the `wanted` digits. Where its places all lie in a house, the rest of that cannot.
    pub(super) fn lock(&mut self, technique: Technique, cells: &[u8], wanted: Digits) -> bool {
        let (houses, places, mut is_useful) = (self.rules.houses, self.places_in(cells), false);
        let held = cells.iter().filter(|&&cell| !self.is_blank(cell)).fold(0, |all, &cell| all | self.candidates(cell));
        for digit in digits_in(wanted & !held).filter(|&digit| places[usize::from(digit - 1)] != 0) {
            let shared = picked(cells, places[usize::from(digit - 1)])
                .fold(u64::MAX, |all, cell| all & houses.of_cell[usize::from(cell)]);
            for house in bits_in(shared).map(|house| &houses.cells[house]).filter(|&house| house != cells) {
                let others = house.iter().filter(|other| !cells.contains(other));
                is_useful |= self.eliminate(technique, cells, others.map(|&other| (other, bit(digit))));
            }
        }
        is_useful
    }

    pub(super) fn locked_candidates(&mut self, changed: u64) -> bool {
        let houses = self.rules.houses;
        bits_in(changed).fold(false, |is_useful, house| {
            self.lock(Technique::LockedCandidates, &houses.cells[house], houses.digits) | is_useful
        })
    }

    pub(super) fn naked_subsets(&mut self, changed: Changed) -> bool {
        let (rules, mut is_useful) = (self.rules, false);
        let cages =
            changed.each_cage().map(|cage| &rules.cages[cage]).filter(|cage| cage.is_distinct && cage.cells.len() > 2);
        for cells in
            bits_in(changed.houses).map(|house| &rules.houses.cells[house]).chain(cages.map(|cage| &cage.cells))
        {
            let sets: [Digits; 16] =
                std::array::from_fn(|place| cells.get(place).map_or(0, |&cell| self.candidates(cell)));
            subsets(&sets[..cells.len()], |places, digits| {
                let others = (0..cells.len()).filter(|&place| places >> place & 1 == 0 && sets[place] & digits != 0);
                if others.clone().next().is_some() {
                    let pattern = Vec::from_iter(picked(cells, places));
                    is_useful |=
                        self.eliminate(Technique::NakedSubset, &pattern, others.map(|place| (cells[place], digits)));
                }
            });
        }
        is_useful
    }

    pub(super) fn hidden_subsets(&mut self, changed: u64) -> bool {
        let (houses, mut is_useful) = (self.rules.houses, false);
        for cells in bits_in(changed).map(|house| &houses.cells[house]) {
            subsets(&self.places_in(cells)[..houses.size], |digits, places| {
                is_useful |=
                    self.eliminate(Technique::HiddenSubset, cells, picked(cells, places).map(|cell| (cell, !digits)));
            });
        }
        is_useful
    }

    /// Where a digit's places in two or three rows lie in as many columns, it is nowhere else in those; and the reverse.
    pub(super) fn fish(&mut self) -> bool {
        let (size, mut is_useful) = (self.rules.houses.size, false);
        for lines in self.rules.houses.cells[..2 * size].chunks(size) {
            let places = Vec::from_iter(lines.iter().map(|line| self.places_in(line)));
            for digit in 0..size {
                let sets: [u16; 16] = std::array::from_fn(|line| places.get(line).map_or(0, |places| places[digit]));
                subsets(&sets[..size], |bases, covers| {
                    let pattern = Vec::from_iter(bits_in(bases).flat_map(|line| lines[line].iter().copied()));
                    let others =
                        (0..size).filter(|line| bases >> line & 1 == 0).flat_map(|line| picked(&lines[line], covers));
                    is_useful |= self.eliminate(Technique::Fish, &pattern, others.map(|cell| (cell, 1 << digit)));
                });
            }
        }
        is_useful
    }
}
