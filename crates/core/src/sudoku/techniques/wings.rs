//! XY-wings and XYZ-wings: a pivot cell sees two cells with candidates XZ and YZ. Whichever digit the pivot takes, one
//! of the three holds Z.

use super::{Board, Cells, Finding, digits_in};

pub(super) fn find(board: &Board) -> Option<Finding> {
    let [_, two, three] = board.by_candidate_count();
    let pairs = two - three;
    two.iter().find_map(|pivot| {
        let own = board.candidates(pivot);
        let pincers = (pairs & board.shape.peers(pivot)).iter().map(|cell| (cell, board.candidates(cell)));
        let mut choices = pincers.clone().flat_map(|first| pincers.clone().map(move |second| (first, second)));
        choices.find_map(|((first, first_digits), (second, second_digits))| {
            let shared = first_digits & second_digits;
            let is_wing = shared.count_ones() == 1 && own | shared == first_digits | second_digits;
            let digit = digits_in(shared).next().filter(|_| is_wing)?;
            let pattern: Cells = [pivot, first, second].into_iter().collect();
            Finding::eliminating(board, pattern, board.shape.seeing_all(pattern & board.open(digit)), shared)
        })
    })
}
