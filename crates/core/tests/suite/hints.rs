//! Each sudoku hint, checked by brute force against the digits on the board and the steps that it shows.

use std::collections::BTreeSet;

use puzzleforge_core::Difficulty::{Expert, Hard};
use puzzleforge_core::sudoku::{Elimination, Hint, Spec, Symmetry, Technique, generate, hints};

type Candidates = Vec<BTreeSet<u8>>;

fn houses() -> Vec<Vec<usize>> {
    let of =
        |number: fn(usize) -> usize| (0..9).map(move |house| (0..81).filter(|&cell| number(cell) == house).collect());
    of(|cell| cell / 9).chain(of(|cell| cell % 9)).chain(of(|cell| cell / 27 * 3 + cell % 9 / 3)).collect()
}

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

/// What a solver sees with no pencil marks.
fn candidates(board: &[u8]) -> Candidates {
    let is_open =
        |cell: usize, digit| board[cell] == 0 && (0..81).all(|other| !sees(cell, other) || board[other] != digit);
    (0..81).map(|cell| (1..=9).filter(|&digit| is_open(cell, digit)).collect()).collect()
}

/// Whether the pattern's cells can be filled at all once a cell outside or inside it holds a digit. Each keeps to its
/// candidates, and a house whose only places for a digit are in the pattern must get it there.
fn can_be_filled(open: &Candidates, pattern: &[usize], (cell, digit): (usize, u8)) -> bool {
    fn search(open: &Candidates, rest: &[usize], filled: &mut Vec<(usize, u8)>, duties: &[(Vec<usize>, u8)]) -> bool {
        let is_met = |(places, digit): &(Vec<usize>, u8)| {
            places.iter().any(|place| rest.contains(place) || filled.contains(&(*place, *digit)))
        };
        let Some((&next, rest)) = rest.split_first().filter(|_| duties.iter().all(is_met)) else {
            return duties.iter().all(is_met);
        };
        open[next].iter().any(|&digit| {
            let is_free = filled.iter().all(|&(other, held)| held != digit || !sees(next, other));
            filled.push((next, digit));
            let is_filled = is_free && search(open, rest, filled, duties);
            filled.pop();
            is_filled
        })
    }
    let places =
        |house: &Vec<usize>, digit| Vec::from_iter(house.iter().copied().filter(|&at| open[at].contains(&digit)));
    let duties =
        houses().iter().flat_map(|house| (1..=9).map(|digit| (places(house, digit), digit))).collect::<Vec<_>>();
    let is_local = |(places, _): &(Vec<usize>, u8)| !places.is_empty() && places.iter().all(|at| pattern.contains(at));
    let rest = Vec::from_iter(pattern.iter().copied().filter(|&other| other != cell));
    search(open, &rest, &mut vec![(cell, digit)], &Vec::from_iter(duties.into_iter().filter(is_local)))
}

fn follows(hint: &Hint, board: &[u8]) -> bool {
    let mut open = candidates(board);
    for Elimination { technique, pattern, ruled_out } in &hint.steps {
        // A unique rectangle argues from there being one solution, which no search of its own cells can show.
        let is_shown = |&(cell, digit): &(usize, u8)| {
            open[cell].contains(&digit)
                && (*technique == Technique::UniqueRectangle || !can_be_filled(&open, pattern, (cell, digit)))
        };
        if !ruled_out.iter().all(is_shown) {
            return false;
        }
        ruled_out.iter().for_each(|(cell, digit)| _ = open[*cell].remove(digit));
    }
    let Hint { cell, digit, pattern, .. } = hint;
    let rivals =
        |house: &[usize]| Vec::from_iter(house.iter().copied().filter(|at| at != cell && open[*at].contains(digit)));
    match hint.technique {
        None => hint.steps.is_empty(),
        Some(Technique::NakedSingle | Technique::LastCell) => open[*cell] == BTreeSet::from([*digit]),
        Some(Technique::DirectLocked | Technique::DirectHiddenPair) => {
            (houses().iter().filter(|house| house.contains(cell)))
                .any(|house| rivals(house).into_iter().all(|rival| !can_be_filled(&open, pattern, (rival, *digit))))
        }
        Some(_) => houses().contains(pattern) && rivals(pattern).is_empty(),
    }
}

#[test]
fn every_hint_follows_from_the_board_and_its_own_steps() {
    let mut with_steps = 0;
    for (difficulty, seed) in (0..12).flat_map(|seed| [(Hard, seed), (Expert, seed)]) {
        let puzzle =
            generate(&Spec { size: 9, difficulty, symmetry: Symmetry::Rotational, variant: Default::default() }, seed)
                .unwrap();
        let mut board = puzzle.givens.concat();
        for hint in hints(&puzzle).unwrap() {
            assert!(board[hint.cell] == 0 && follows(&hint, &board), "{difficulty} {seed}: {hint:?}");
            if !hint.steps.is_empty() {
                // For these, the search above can find its own way round a step.
                let is_direct = matches!(hint.technique, Some(Technique::DirectLocked | Technique::DirectHiddenPair));
                let bare = Hint { steps: Vec::new(), ..hint.clone() };
                assert!(is_direct || !follows(&bare, &board), "it needs no steps: {hint:?}");
                with_steps += 1;
            }
            board[hint.cell] = hint.digit;
        }
        assert_eq!(board, puzzle.solution.concat());
    }
    assert!(with_steps >= 24, "{with_steps}");
}
