//! The fast solver: it fills every forced cell a digit at a time, then guesses where there are the fewest choices.

use super::board::{Board, digits_in};
use super::shape::{Cell, Cells, Digit, Shape};
use crate::rng::Rng;

/// How many solutions a board has, counting no further than `most`.
pub(super) fn count_solutions(board: Board, most: usize) -> usize {
    let mut count = 0;
    solve(board, &mut |_| {}, &mut |_| {
        count += 1;
        count == most
    });
    count
}

/// Whether the board can be solved with another digit in that cell than the known solution has.
pub(super) fn has_other_solution(mut board: Board, cell: Cell, known: &[Digit]) -> bool {
    board.eliminate(cell.into(), known[cell.index()]);
    // A second solution usually differs from the first in few cells.
    solve(
        board,
        &mut |guesses| guesses.sort_unstable_by_key(|&(cell, digit)| digit != known[cell.index()]),
        &mut |_| true,
    )
}

/// Fills every single, and says whether that solves the board.
pub(super) fn fill_singles(board: &mut Board) -> bool {
    fill_forced_cells(board).is_some() && board.is_solved()
}

/// The digits of a random full grid.
pub(super) fn random_solution(shape: &'static Shape, rng: &mut Rng) -> Vec<u8> {
    let mut digits = vec![0; shape.size * shape.size];
    let empty = Board::of(shape, &digits).expect("an empty grid breaks no rule");
    solve(empty, &mut |guesses| rng.shuffle(guesses), &mut |board| {
        shape.digits().for_each(|digit| board.held(digit).iter().for_each(|cell| digits[cell.index()] = digit));
        true
    });
    digits
}

/// Gives each solution to `is_enough` until it says so. `order` arranges the guesses of each branch.
fn solve(
    mut board: Board,
    order: &mut impl FnMut(&mut [(Cell, Digit)]),
    is_enough: &mut impl FnMut(&Board) -> bool,
) -> bool {
    let Some(pairs) = fill_forced_cells(&mut board) else { return false };
    if board.is_solved() {
        return is_enough(&board);
    }
    let mut guesses = match pairs.iter().next() {
        Some(cell) => digits_in(board.candidates(cell)).map(|digit| (cell, digit)).collect(),
        None => places_of_scarcest_digit(&board),
    };
    order(&mut guesses);
    guesses.into_iter().any(|(cell, digit)| {
        let mut branch = board;
        branch.place(cell, digit);
        solve(branch, order, is_enough)
    })
}

/// Fills singles until none is left, and gives the cells with two candidates. `None` on a contradiction.
fn fill_forced_cells(board: &mut Board) -> Option<Cells> {
    // Each digit's candidates when its houses were last looked through.
    let mut searched = [board.shape.all; 10];
    loop {
        let [some, two, three] = board.by_candidate_count();
        if some != board.blanks {
            return None;
        }
        let (singles, blanks_before) = (some - two, board.blanks);
        for digit in board.shape.digits() {
            while let Some(cell) = (board.open(digit) & singles).iter().next() {
                board.place(cell, digit);
            }
        }
        // Looking through the houses costs more, so it waits until no cell has a single candidate.
        if singles.is_empty() {
            fill_hidden_singles(board, &mut searched)?;
        }
        if board.blanks == blanks_before {
            return Some(two - three);
        }
    }
}

fn fill_hidden_singles(board: &mut Board, searched: &mut [Cells; 10]) -> Option<()> {
    for digit in board.shape.digits() {
        let open = board.open(digit);
        if std::mem::replace(&mut searched[usize::from(digit)], open) == open
            || board.held(digit).len() == board.shape.size
        {
            continue;
        }
        for &house in &board.shape.houses {
            let places = board.open(digit) & house;
            match places.only() {
                Some(cell) => board.place(cell, digit),
                None if !(board.open(digit) | board.held(digit)).meets(house) => return None,
                None => {}
            }
        }
        // What it has placed may have left singles that cost less to find.
        if board.open(digit) != open {
            break;
        }
    }
    Some(())
}

/// The places of the digit that has the fewest in some house.
fn places_of_scarcest_digit(board: &Board) -> Vec<(Cell, Digit)> {
    let shape = board.shape;
    let choices =
        shape.digits().flat_map(|digit| shape.houses.iter().map(move |&house| (board.open(digit) & house, digit)));
    let scarcest = choices.filter(|(places, _)| !places.is_empty()).min_by_key(|(places, _)| places.len());
    scarcest.into_iter().flat_map(|(places, digit)| places.iter().map(move |cell| (cell, digit))).collect()
}
