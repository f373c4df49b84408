//! Subsets: two or three cells of a house that must share out as many digits.

use super::{Board, Cells, Digit, Digits, Finding, digits_in, pairs_and_triples};

pub(super) fn naked(board: &Board) -> Option<Finding> {
    board.shape.houses.iter().find_map(|&house| {
        let cells = (board.blanks & house).iter().map(|cell| (cell, board.candidates(cell)));
        let cells: Vec<_> = cells.filter(|(_, digits)| digits.count_ones() <= 3).collect();
        pairs_and_triples(&cells).find_map(|subset| {
            let digits = subset.iter().fold(0, |all, (_, digits)| all | digits);
            let pattern: Cells = subset.iter().map(|&(cell, _)| cell).collect();
            (digits.count_ones() as usize == subset.len())
                .then(|| Finding::eliminating(board, pattern, house - pattern, digits))?
        })
    })
}

/// In one house, each set of two or three digits with as many places, and those places.
fn hidden_subsets(board: &Board, house: Cells) -> Vec<(Digits, Cells)> {
    let digits: Vec<Digit> =
        board.shape.digits().filter(|&digit| (2..=3).contains(&(board.open(digit) & house).len())).collect();
    let with_places = |subset: Vec<Digit>| {
        let places: Cells = subset.iter().map(|&digit| board.open(digit) & house).collect();
        (places.len() == subset.len()).then(|| (subset.iter().map(|digit| 1 << digit).sum(), places))
    };
    pairs_and_triples(&digits).filter_map(with_places).collect()
}

pub(super) fn hidden(board: &Board) -> Option<Finding> {
    let mut subsets = board.shape.houses.iter().flat_map(|&house| hidden_subsets(board, house));
    subsets.find_map(|(digits, places)| Finding::eliminating(board, places, places, !digits))
}

pub(super) fn direct_hidden_pair(board: &Board) -> Option<Finding> {
    board.shape.houses.iter().find_map(|&house| {
        hidden_subsets(board, house).into_iter().filter(|(_, places)| places.len() == 2).find_map(|(pair, pattern)| {
            let place =
                |digit| Some(Finding::Place { pattern, cell: ((board.open(digit) & house) - pattern).only()?, digit });
            digits_in(!pair).find_map(place)
        })
    })
}
