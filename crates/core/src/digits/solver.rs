//! A grid part solved, and climbing a ladder of techniques on it.

use super::rules::{Digits, MOST_CELLS, NO_CAGE, Rules, bit, digits_in};
use crate::Difficulty;
use crate::rng::Rng;
use crate::sudoku::Technique;

/// A kind's techniques from the easiest, each with the grade of a puzzle that needs it.
pub(crate) type Ladder = &'static [(Technique, Difficulty)];
const MOST_RUNGS: usize = 14;

/// One deduction, as it is recorded for a hint.
#[derive(Debug, Clone)]
pub(super) struct Step {
    pub technique: Technique,
    /// The cells whose candidates it goes by.
    pub pattern: Vec<u8>,
    pub placement: Option<(u8, u8)>,
    pub eliminations: Vec<(u8, Digits)>,
}

/// The houses, and the cages, that have changed since something last looked at them. Each has a bit.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Changed {
    pub houses: u64,
    pub cages: [u64; 3],
}

#[derive(Clone)]
pub(crate) struct Solver<'a> {
    pub(super) rules: &'a Rules<'a>,
    /// A filled cell has its digit as its one candidate.
    pub(super) candidates: [Digits; MOST_CELLS],
    pub(super) digits: [u8; MOST_CELLS],
    blanks: usize,
    /// Blanks that have come down to one candidate.
    singles: Vec<u8>,
    changed: Changed,
    /// Whether a guess has led to a contradiction.
    pub(super) is_broken: bool,
    log: Option<Vec<Step>>,
}

impl<'a> Solver<'a> {
    /// The grid with some digits given, and 0 for a blank. A cell in no house or cage is left out.
    pub fn new(rules: &'a Rules<'a>, givens: &[u8]) -> Self {
        let (houses, mut held) = (rules.houses, [0; 64]);
        let mut solver = Self {
            rules,
            candidates: [0; MOST_CELLS],
            digits: [0; MOST_CELLS],
            blanks: 0,
            singles: Vec::new(),
            changed: Changed::default(),
            is_broken: false,
            log: None,
        };
        solver.digits[..givens.len()].copy_from_slice(givens);
        let digits_of = |cells: &[u8]| {
            cells.iter().fold(0, |all, &cell| all | (1u32 << solver.digits[usize::from(cell)] >> 1) as Digits)
        };
        held.iter_mut().zip(&houses.cells).for_each(|(held, cells)| *held = digits_of(cells));
        for (cell, &own) in
            houses.of_cell.iter().enumerate().filter(|&(cell, &own)| own != 0 || rules.cages_of[cell][0] != NO_CAGE)
        {
            if solver.digits[cell] > 0 {
                solver.candidates[cell] = bit(solver.digits[cell]);
                continue;
            }
            let cages = rules.cages_of[cell].into_iter().filter_map(|cage| rules.cages.get(usize::from(cage)));
            let in_cages = cages
                .filter(|cage| cage.is_distinct && !givens.is_empty())
                .fold(0, |all, cage| all | digits_of(&cage.cells));
            solver.candidates[cell] =
                houses.digits & !super::rules::bits_in(own).fold(in_cages, |all, house| all | held[house]);
            solver.singles.extend(solver.candidates[cell].is_power_of_two().then_some(cell as u8));
            solver.blanks += 1;
        }
        solver.changed.houses = (1 << houses.cells.len()) - 1;
        (0..rules.cages.len()).for_each(|cage| solver.changed.cages[cage / 64] |= 1 << (cage % 64));
        solver
    }

    pub fn is_solved(&self) -> bool {
        self.blanks == 0
    }

    pub(super) fn is_blank(&self, cell: u8) -> bool {
        self.digits[usize::from(cell)] == 0
    }

    pub fn candidates(&self, cell: u8) -> Digits {
        self.candidates[usize::from(cell)]
    }

    pub fn blanks(&self) -> impl Iterator<Item = u8> + Clone {
        (0..self.rules.houses.of_cell.len())
            .map(|cell| cell as u8)
            .filter(|&cell| self.is_blank(cell) && self.candidates(cell) != 0)
    }

    /// How far it is from being solved: the candidates that are still to be ruled out.
    pub fn doubt(&self) -> u32 {
        self.blanks().map(|cell| self.candidates(cell).count_ones() - 1).sum()
    }

    /// Rules some digits out of a cell, and gives those that were candidates.
    #[inline]
    fn remove(&mut self, cell: u8, digits: Digits) -> Digits {
        let (index, removed) = (usize::from(cell), self.candidates(cell) & digits);
        if removed != 0 {
            self.candidates[index] ^= removed;
            self.is_broken |= self.candidates[index] == 0;
            if self.candidates[index].is_power_of_two() {
                self.singles.push(cell);
            }
            self.touch(index);
        }
        removed
    }

    #[inline]
    fn touch(&mut self, cell: usize) {
        self.changed.houses |= self.rules.houses.of_cell[cell];
        for cage in self.rules.cages_of[cell].map(usize::from).into_iter().filter(|&cage| cage != usize::from(NO_CAGE))
        {
            self.changed.cages[cage / 64] |= 1 << (cage % 64);
        }
    }

    /// Fills a cell, which the technique has found by looking at a pattern.
    pub(super) fn place(&mut self, technique: Technique, pattern: &[u8], cell: u8, digit: u8) {
        if let Some(log) = &mut self.log {
            log.push(Step {
                technique,
                pattern: pattern.to_vec(),
                placement: Some((cell, digit)),
                eliminations: Vec::new(),
            });
        }
        self.fill(cell, digit);
    }

    pub fn fill(&mut self, cell: u8, digit: u8) {
        let (rules, index) = (self.rules, usize::from(cell));
        (self.digits[index], self.candidates[index], self.blanks) = (digit, bit(digit), self.blanks - 1);
        self.touch(index);
        rules.houses.peers[index].iter().for_each(|&peer| _ = self.remove(peer, bit(digit)));
        let cages = rules.cages_of[index].into_iter().filter_map(|cage| rules.cages.get(usize::from(cage)));
        for cage in cages.filter(|cage| cage.is_distinct) {
            cage.cells.iter().filter(|&&other| other != cell).for_each(|&other| _ = self.remove(other, bit(digit)));
        }
    }

    /// Rules digits out of cells, as a technique has found by looking at a pattern. Says whether any was a candidate.
    pub(super) fn eliminate(
        &mut self,
        technique: Technique,
        pattern: &[u8],
        targets: impl Iterator<Item = (u8, Digits)>,
    ) -> bool {
        let (mut is_useful, mut eliminations) = (false, Vec::new());
        for (cell, digits) in targets {
            let removed = self.remove(cell, digits);
            is_useful |= removed != 0;
            if removed != 0 && self.log.is_some() {
                eliminations.push((cell, removed));
            }
        }
        if let Some(log) = self.log.as_mut().filter(|_| is_useful) {
            log.push(Step { technique, pattern: pattern.to_vec(), placement: None, eliminations });
        }
        is_useful
    }

    fn naked_singles(&mut self) -> bool {
        let blanks = self.blanks;
        while let Some(cell) = self.singles.pop() {
            if let Some(digit) = digits_in(self.candidates(cell)).next().filter(|_| self.is_blank(cell)) {
                self.place(Technique::NakedSingle, &[cell], cell, digit);
            }
        }
        self.blanks < blanks
    }

    /// Uses a technique wherever something has changed, and says whether that did any good.
    fn apply(&mut self, technique: Technique, changed: Changed) -> bool {
        match technique {
            Technique::NakedSingle => self.naked_singles(),
            Technique::SingleInBox => self.hidden_singles(technique, changed.houses & self.rules.houses.boxes),
            Technique::SingleInLine => self.hidden_singles(technique, changed.houses & !self.rules.houses.boxes),
            Technique::LockedCandidates => self.locked_candidates(changed.houses),
            Technique::NakedSubset => self.naked_subsets(changed),
            Technique::HiddenSubset => self.hidden_subsets(changed.houses),
            Technique::Fish => self.fish(),
            Technique::HouseTotal | Technique::BandTotal => self.totals(technique),
            _ => changed.each_cage().fold(false, |is_useful, cage| self.look_at_cage(technique, cage) | is_useful),
        }
    }

    /// Solves as far as the rungs up to a grade go, and gives the grade that it needed.
    pub fn climb(&mut self, ladder: Ladder, most: Difficulty) -> Difficulty {
        self.climb_until(ladder, most, Self::is_solved)
    }

    /// Whether those rungs go as far as filling some cells.
    pub fn reaches(&mut self, cells: &[usize], ladder: Ladder, most: Difficulty) -> bool {
        let is_there = |solver: &Self| cells.iter().all(|&cell| solver.digits[cell] > 0);
        self.climb_until(ladder, most, is_there);
        is_there(self)
    }

    /// The steps up to the next digit, and perhaps a few after it.
    pub(super) fn next_steps(mut self, ladder: Ladder) -> Vec<Step> {
        let blanks = self.blanks;
        self.log = Some(Vec::new());
        self.climb_until(ladder, Difficulty::Hard, |solver| solver.blanks < blanks);
        self.log.unwrap_or_default()
    }

    /// Each turn is on the lowest rung that helps.
    fn climb_until(&mut self, ladder: Ladder, most: Difficulty, is_done: impl Fn(&Self) -> bool) -> Difficulty {
        let (mut unseen, mut grade) = ([Changed::default(); MOST_RUNGS], Difficulty::Easy);
        let (rungs, mut rung) = (ladder.partition_point(|&(_, grade)| grade <= most), 0);
        while rung < rungs && !is_done(self) && !self.is_broken {
            let changed = std::mem::take(&mut self.changed);
            if changed.houses != 0 || changed.cages != [0; 3] {
                unseen[..rungs].iter_mut().for_each(|unseen| unseen.add(changed));
            }
            if self.apply(ladder[rung].0, std::mem::take(&mut unseen[rung])) {
                (grade, rung) = (grade.max(ladder[rung].1), 0);
            } else {
                rung += 1;
            }
        }
        grade
    }
}

impl Changed {
    fn add(&mut self, other: Self) {
        self.houses |= other.houses;
        self.cages.iter_mut().zip(other.cages).for_each(|(own, other)| *own |= other);
    }

    pub fn each_cage(self) -> impl Iterator<Item = usize> {
        (0..3).flat_map(move |word| super::rules::bits_in(self.cages[word]).map(move |place| 64 * word + place))
    }
}

/// The digits of a random full grid, unless a short search finds none.
pub(crate) fn random_solution(rules: &Rules, rng: &mut Rng) -> Option<Vec<u8>> {
    const SINGLES: Ladder = &[
        (Technique::NakedSingle, Difficulty::Easy),
        (Technique::SingleInBox, Difficulty::Easy),
        (Technique::SingleInLine, Difficulty::Easy),
    ];
    let cells = rules.houses.of_cell.len();
    let mut stack = vec![Solver::new(rules, &[])];
    for _ in 0..2 * cells {
        let mut solver = stack.pop()?;
        solver.climb(SINGLES, Difficulty::Easy);
        if solver.is_broken {
            continue;
        }
        let Some(cell) = solver.blanks().min_by_key(|&cell| solver.candidates(cell).count_ones()) else {
            return Some(solver.digits[..cells].to_vec());
        };
        let choices = solver.candidates(cell);
        let (digit, mut guessed) = (digits_in(choices).nth(rng.below(choices.count_ones() as usize))?, solver.clone());
        solver.remove(cell, bit(digit));
        guessed.fill(cell, digit);
        stack.extend([solver, guessed]);
    }
    None
}
