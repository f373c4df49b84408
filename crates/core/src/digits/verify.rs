//! Proves that a grid of digits has one solution, by a search that shares no code with the solver that made it.
//!
//! It narrows each group's digits in turn, and guesses in the cell that has the fewest for the trouble that it has caused.

use super::Operation;
use crate::{Result, refusal, require};

/// The groups that a search may narrow. A puzzle that a person can solve takes far fewer.
const MOST_STEPS: usize = 6_000_000;
/// The most cells in a cage that may repeat a digit.
const LARGEST_CAGE: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Each digit once.
    House,
    /// Different digits with that sum.
    Sum(u32),
    Arithmetic(Operation, u32),
}

/// Cells, by their numbers in reading order, and the rule that they keep.
pub(crate) struct Group(pub Vec<usize>, pub Rule);

impl Group {
    pub fn at(cells: &[[usize; 2]], size: usize, rule: Rule) -> Self {
        Self(cells.iter().map(|[row, col]| row * size + col).collect(), rule)
    }

    /// The rows and the columns of a square.
    pub fn lines(size: usize) -> impl Iterator<Item = Self> {
        let line =
            move |first: usize, step: usize| Self((0..size).map(|place| first + place * step).collect(), Rule::House);
        (0..size).flat_map(move |at| [line(at * size, 1), line(at, size)])
    }
}

/// The digits of a set, in which bit 1 is the digit 1.
fn each(set: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)))
        .take_while(|&set| set != 0)
        .map(u32::trailing_zeros)
}

fn makes(operation: Operation, target: u32, digits: &[u32]) -> bool {
    match (operation, digits) {
        (Operation::Equal, &[only]) => only == target,
        (Operation::Add, [_, _, ..]) => digits.iter().sum::<u32>() == target,
        (Operation::Multiply, [_, _, ..]) => digits.iter().product::<u32>() == target,
        (Operation::Subtract, &[one, other]) => one.abs_diff(other) == target,
        (Operation::Divide, &[one, other]) => {
            u64::from(one.min(other)) * u64::from(target) == u64::from(one.max(other))
        }
        _ => false,
    }
}

/// Marks in `kept` the digits of each way to go on from those `chosen`.
fn keep_arithmetic(rule: (Operation, u32), sets: &[u32], chosen: &mut Vec<u32>, kept: &mut [u32]) {
    let Some(&set) = sets.get(chosen.len()) else {
        return chosen
            .iter()
            .zip(kept)
            .filter(|_| makes(rule.0, rule.1, chosen))
            .for_each(|(digit, kept)| *kept |= 1 << digit);
    };
    for digit in each(set) {
        chosen.push(digit);
        let may_do = match rule.0 {
            Operation::Add => chosen.iter().sum::<u32>() <= rule.1,
            Operation::Multiply => rule.1.is_multiple_of(chosen.iter().product()),
            _ => true,
        };
        if may_do {
            keep_arithmetic(rule, sets, chosen, kept);
        }
        chosen.pop();
    }
}

/// The same for different digits, of which those in `used` are chosen. `known` says of each set of digits whether it
/// leads on, once that has been found.
fn keep_sums(left: u32, sets: &[u32], used: u32, known: &mut [Option<bool>; 512], kept: &mut [u32]) -> bool {
    let (place, count) = (used.count_ones() as usize, sets.len() as u32 - used.count_ones());
    if count == 0 || left < count * (count + 1) / 2 || left > count * (19 - count) / 2 {
        return count == 0 && left == 0;
    }
    if let Some(leads_on) = known[used as usize / 2] {
        return leads_on;
    }
    let working = each(sets[place] & !used)
        .filter(|&digit| digit <= left && keep_sums(left - digit, sets, used | 1 << digit, known, kept));
    let working = working.fold(0, |all, digit| all | 1 << digit);
    (kept[place], known[used as usize / 2]) = (kept[place] | working, Some(working != 0));
    working != 0
}

/// What each of a group's cells can still hold, from what each could.
fn narrowed(rule: Rule, sets: &[u32]) -> [u32; 16] {
    let mut kept = [0; 16];
    match rule {
        Rule::Sum(sum) => _ = keep_sums(sum, sets, 0, &mut [None; 512], &mut kept),
        Rule::Arithmetic(operation, target) => {
            keep_arithmetic((operation, target), sets, &mut Vec::with_capacity(sets.len()), &mut kept)
        }
        Rule::House => {
            let (some, several) = sets.iter().fold((0, 0), |(some, several), set| (some | set, several | some & set));
            let (taken, clash) = sets
                .iter()
                .filter(|set| set.is_power_of_two())
                .fold((0, 0), |(taken, clash), set| (taken | set, clash | taken & set));
            for (kept, &set) in
                kept.iter_mut().zip(sets).filter(|_| clash == 0 && some.count_ones() as usize == sets.len())
            {
                *kept = match set & !several {
                    _ if set.is_power_of_two() => set,
                    0 => set & !taken,
                    its_alone => {
                        if its_alone.is_power_of_two() {
                            its_alone
                        } else {
                            0
                        }
                    }
                };
            }
        }
    }
    kept
}

struct Search<'a> {
    groups: &'a [Group],
    groups_of: Vec<Vec<usize>>,
    /// How often each cell's groups have failed.
    trouble: Vec<u32>,
    solution: &'a [u8],
    steps: usize,
}

impl Search<'_> {
    /// Narrows until nothing changes, beginning with some groups. Says whether every cell has a digit left.
    fn narrow(&mut self, sets: &mut [u32], mut waiting: std::collections::VecDeque<usize>) -> bool {
        let mut is_waiting = vec![false; self.groups.len()];
        waiting.iter().for_each(|&group| is_waiting[group] = true);
        while let Some(group) = waiting.pop_front() {
            let Group(cells, rule) = &self.groups[group];
            (is_waiting[group], self.steps) =
                (false, self.steps + if matches!(rule, Rule::Arithmetic(..)) { 1 << cells.len() } else { 1 });
            let own: [u32; 16] = std::array::from_fn(|place| cells.get(place).map_or(0, |&cell| sets[cell]));
            for (&cell, kept) in cells.iter().zip(narrowed(*rule, &own[..cells.len()])) {
                if kept == 0 {
                    cells.iter().for_each(|&cell| self.trouble[cell] += 1);
                    return false;
                }
                if std::mem::replace(&mut sets[cell], kept) != kept {
                    for &other in self.groups_of[cell].iter().filter(|&&other| other != group || *rule == Rule::House) {
                        // Houses are quick to narrow, so they go first.
                        match (std::mem::replace(&mut is_waiting[other], true), self.groups[other].1) {
                            (true, _) => {}
                            (false, Rule::House) => waiting.push_front(other),
                            (false, _) => waiting.push_back(other),
                        }
                    }
                }
            }
        }
        true
    }

    /// Whether there is a solution other than the known one. `None` if that takes too long to tell.
    fn finds_another(&mut self, mut sets: Vec<u32>, waiting: Vec<usize>) -> Option<bool> {
        if !self.narrow(&mut sets, waiting.into()) {
            return Some(false);
        }
        let open = (0..sets.len()).filter(|&cell| sets[cell].count_ones() > 1);
        let Some(cell) = open.min_by_key(|&cell| (sets[cell].count_ones() << 16) / self.trouble[cell]) else {
            return Some(sets.iter().zip(self.solution).any(|(&set, digit)| set != 1 << digit));
        };
        for digit in each(sets[cell]) {
            let mut guessed = sets.clone();
            guessed[cell] = 1 << digit;
            if (self.steps < MOST_STEPS).then(|| self.finds_another(guessed, self.groups_of[cell].clone()))?? {
                return Some(true);
            }
        }
        Some(false)
    }
}

/// Checks that a solution of digits up to `highest` keeps every group's rule and the givens, and that no other does. A
/// cell that is in no group has 0. The groups' cells must lie in the grid.
pub(crate) fn check(groups: &[Group], highest: usize, givens: &[u8], solution: &[u8]) -> Result<()> {
    let mut groups_of = vec![Vec::new(); solution.len()];
    for (place, Group(cells, rule)) in groups.iter().enumerate() {
        let largest = match rule {
            Rule::House => highest,
            Rule::Sum(_) => highest.min(9),
            Rule::Arithmetic(..) => LARGEST_CAGE,
        };
        require!(cells.len() <= largest, "a cage has more than {largest} cells");
        require!(
            cells.iter().all(|&cell| (1..=highest).contains(&solution[cell].into())),
            "the solution has a digit that is not 1 to {highest}"
        );
        let held: [u32; 16] = std::array::from_fn(|place| cells.get(place).map_or(0, |&cell| 1 << solution[cell]));
        require!(narrowed(*rule, &held[..cells.len()]) == held, "the solution breaks the rules");
        cells.iter().for_each(|&cell| groups_of[cell].push(place));
    }
    require!(
        givens.iter().zip(solution).all(|(given, digit)| [0, *digit].contains(given)),
        "a given differs from the solution"
    );
    let is_known = |cell: usize| solution[cell] == 0 || givens.get(cell).is_some_and(|&given| given > 0);
    require!(!(0..solution.len()).all(is_known), "it has no blanks");
    let sets =
        (0..solution.len()).map(|cell| if is_known(cell) { 1 << solution[cell] } else { (2 << highest) - 2 }).collect();
    let mut search = Search { groups, groups_of, trouble: vec![1; solution.len()], solution, steps: 0 };
    let has_another = search
        .finds_another(sets, (0..groups.len()).collect())
        .ok_or_else(|| refusal!("it cannot be shown to have one solution"))?;
    require!(!has_another, "it has more than one solution");
    Ok(())
}
