//! Digits for a pattern, such that the solver can settle every cell from the sums.
//!
//! A random fill almost never is. Sums say most where few digits suit both of a cell's runs, so each cell takes a digit
//! that leaves it few. The cells that the solver cannot settle are then filled again, until there are none. Where that
//! stops helping, one of them becomes a block.

use super::LADDER;
use super::pattern::Pattern;
use crate::Difficulty;
use crate::digits::{Cage, Digits, Houses, Operation, Rules, Solver, combinations, digits_in};
use crate::rng::Rng;

const ALL_DIGITS: Digits = 0x1FF;
/// How many changes are tried, for each cell, before a pattern is given up.
const CHANGES_PER_CELL: usize = 20;
/// How many in a row may do no good before a block is added.
const PATIENCE: usize = 30;

/// What the solver makes of some digits' sums.
struct Outcome {
    /// The candidates that it cannot rule out, and the cells that have them.
    doubt: u32,
    unsettled: Vec<u8>,
    grade: Difficulty,
}

struct Filling<'a> {
    houses: &'a Houses,
    runs: Vec<Cage>,
    /// The places of each cell's two runs.
    runs_of: Vec<[usize; 2]>,
}

impl<'a> Filling<'a> {
    fn new(houses: &'a Houses, pattern: &Pattern) -> Self {
        let run = |cells: Vec<u8>| Cage { cells, operation: Operation::Add, target: 0, is_distinct: true };
        let (runs, mut runs_of) =
            (Vec::from_iter(pattern.runs().into_iter().map(run)), vec![[0; 2]; houses.size * houses.size]);
        for (place, run) in runs.iter().enumerate() {
            run.cells.iter().for_each(|&cell| runs_of[usize::from(cell)] = [place, runs_of[usize::from(cell)][0]]);
        }
        Self { houses, runs, runs_of }
    }

    /// Gives a cell another digit, or its first. With `care`, one that says more is likelier. The cells that are not
    /// `open` count as known.
    fn change(&self, digits: &mut [u8], cell: u8, open: &[u8], care: f32, rng: &mut Rng) -> Option<()> {
        let set_of = |cells: &mut dyn Iterator<Item = &u8>| {
            cells.fold(0, |all, &own| all | (1 << digits[usize::from(own)] >> 1) as Digits)
        };
        let others = self.runs_of[usize::from(cell)].map(|run| {
            let cells = || self.runs[run].cells.iter().filter(|&&other| other != cell);
            (set_of(&mut cells()), set_of(&mut cells().filter(|other| !open.contains(other))))
        });
        let mut cost = |digit: u8| {
            let [across, down] = others.map(|(held, known)| {
                let sets =
                    combinations(held.count_ones() as usize + 1, digits_in(held).chain([digit]).map(u32::from).sum());
                sets.iter().filter(|&&set| set & known == known).fold(0, |all, set| all | set) & !known
            });
            let spread = 0.3 * (across.count_ones() + down.count_ones()) as f32;
            care * ((across & down).count_ones() as f32 + spread) + rng.unit()
        };
        let free = ALL_DIGITS & !others[0].0 & !others[1].0 & !set_of(&mut [cell].iter());
        let (_, digit) = digits_in(free).map(|digit| (cost(digit), digit)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        digits[usize::from(cell)] = digit;
        Some(())
    }

    /// Gives the runs some digits' sums, and solves.
    fn attempt(&mut self, digits: &[u8], most: Difficulty) -> Outcome {
        self.runs
            .iter_mut()
            .for_each(|run| run.target = run.cells.iter().map(|&cell| u32::from(digits[usize::from(cell)])).sum());
        let rules = Rules::new(self.houses, &self.runs);
        let mut solver = Solver::new(&rules, &[]);
        let grade = solver.climb(LADDER, most);
        Outcome { doubt: solver.doubt(), unsettled: solver.blanks().collect(), grade }
    }
}

/// Each cell's digit, and the runs with their sums, unless this pattern does not soon give a puzzle of the grade.
pub(super) fn fill(
    houses: &Houses,
    mut pattern: Pattern,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Option<(Vec<u8>, Vec<Cage>)> {
    let (mut filling, mut digits) = (Filling::new(houses, &pattern), vec![0; houses.size * houses.size]);
    let mut cells = Vec::from_iter((0..digits.len()).filter(|&cell| pattern.is_white(cell)).map(|cell| cell as u8));
    rng.shuffle(&mut cells);
    cells.iter().try_for_each(|&cell| filling.change(&mut digits, cell, &cells, 1.0, rng))?;
    let (mut now, mut idle) = (filling.attempt(&digits, difficulty), 0);
    for _ in 0..CHANGES_PER_CELL * cells.len() {
        if now.doubt == 0 && now.grade == difficulty {
            return Some((digits, filling.runs));
        }
        if now.doubt > 0 && idle > PATIENCE {
            idle = 0;
            if let Some(blocked) = (0..8).find_map(|_| pattern.with_block(rng.pick(&now.unsettled)?)) {
                (pattern, filling) = (blocked, Filling::new(houses, &blocked));
                cells
                    .extract_if(.., |cell| !pattern.is_white((*cell).into()))
                    .for_each(|cell| digits[usize::from(cell)] = 0);
            } else {
                for &cell in &now.unsettled {
                    filling.change(&mut digits, cell, &now.unsettled, 1.0, rng);
                }
            }
            now = filling.attempt(&digits, difficulty);
            continue;
        }
        // One that is too easy is changed at random.
        let (mut changed, choice, care) =
            if now.doubt == 0 { (digits.clone(), &cells, 0.0) } else { (digits.clone(), &now.unsettled, 1.0) };
        filling.change(&mut changed, rng.pick(choice)?, choice, care, rng);
        let outcome = filling.attempt(&changed, difficulty);
        idle = if outcome.doubt < now.doubt { 0 } else { idle + 1 };
        if now.doubt == 0 || outcome.doubt <= now.doubt {
            (digits, now) = (changed, outcome);
        }
    }
    None
}
