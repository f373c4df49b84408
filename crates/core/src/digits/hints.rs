//! A hint for every blank. Each is worked out afresh from the digits on the board, and keeps only the steps that it needs.

use super::rules::{Digits, MOST_CELLS, Rules, bit, digits_in};
use super::solver::{Ladder, Solver, Step};
use crate::sudoku::{Elimination, Hint, Technique};

/// The hints of a puzzle with that solution. Where the ladder ends too soon, a cell is given away.
pub(crate) fn hints(rules: &Rules, ladder: Ladder, givens: &[u8], solution: &[u8]) -> Vec<Hint> {
    let (mut board, mut hints) =
        (Vec::from_iter((0..solution.len()).map(|cell| givens.get(cell).copied().unwrap_or(0))), Vec::new());
    while let Some(blank) = (0..board.len()).find(|&cell| board[cell] != solution[cell]) {
        let (pattern, after, steps) = Default::default();
        let given_away = Hint { cell: blank, digit: solution[blank], technique: None, pattern, after, steps };
        let hint = first_placement(&Solver::new(rules, &board).next_steps(ladder)).unwrap_or(given_away);
        board[hint.cell] = solution[hint.cell];
        hints.push(hint);
    }
    hints
}

/// The first digit that some steps place, with those before it that it rests on.
fn first_placement(log: &[Step]) -> Option<Hint> {
    let last = log.iter().position(|step| step.placement.is_some())?;
    let ((cell, digit), mut needed, mut steps) = (log[last].placement?, [0; MOST_CELLS], Vec::new());
    let rest_on = |step: &Step, digits: Digits, needed: &mut [Digits; MOST_CELLS]| {
        // These go by where their own digits can be, and the others by all that their cells can hold.
        let is_by_digit = matches!(
            step.technique,
            Technique::SingleInBox | Technique::SingleInLine | Technique::LockedCandidates | Technique::Fish
        );
        step.pattern
            .iter()
            .for_each(|&cell| needed[usize::from(cell)] |= if is_by_digit { digits } else { Digits::MAX });
    };
    let numbers = |cells: &[u8]| Vec::from_iter(cells.iter().copied().map(usize::from));
    rest_on(&log[last], bit(digit), &mut needed);
    for step in log[..last].iter().rev() {
        let used = step.eliminations.iter().flat_map(|&(cell, digits)| {
            digits_in(digits & needed[usize::from(cell)]).map(move |digit| (usize::from(cell), digit))
        });
        let ruled_out = Vec::from_iter(used);
        if !ruled_out.is_empty() {
            rest_on(step, ruled_out.iter().fold(0, |all, &(_, digit)| all | bit(digit)), &mut needed);
            steps.push(Elimination { technique: step.technique, pattern: numbers(&step.pattern), ruled_out });
        }
    }
    steps.reverse();
    let mut after = Vec::new();
    steps.iter().for_each(|step| after.extend(Some(step.technique).filter(|technique| !after.contains(technique))));
    Some(Hint {
        cell: cell.into(),
        digit,
        technique: Some(log[last].technique),
        pattern: numbers(&log[last].pattern),
        after,
        steps,
    })
}
