//! Singles: a cell with one digit left, or a digit with one cell left.

use super::{Board, Cells, Finding, digits_in};

pub(super) fn last_cell(board: &Board) -> Option<Finding> {
    board.shape.houses.iter().find_map(|&house| {
        let cell = (board.blanks & house).only()?;
        Some(Finding::Place { pattern: house, cell, digit: digits_in(board.candidates(cell)).next()? })
    })
}

pub(super) fn one_way_scan(board: &Board) -> Option<Finding> {
    let shape = board.shape;
    shape.digits().flat_map(|digit| [(digit, shape.rows()), (digit, shape.columns())]).find_map(|(digit, lines)| {
        let ruled_out: Cells = lines.iter().copied().filter(|line| line.meets(board.held(digit))).collect();
        let mut lacking = shape.boxes().iter().filter(|house| !house.meets(board.held(digit)));
        lacking.find_map(|&house| {
            Some(Finding::Place { pattern: house, cell: ((board.blanks & house) - ruled_out).only()?, digit })
        })
    })
}

pub(super) fn hidden(board: &Board, houses: &[Cells]) -> Option<Finding> {
    houses.iter().find_map(|&house| {
        let place = |digit| Some(Finding::Place { pattern: house, cell: (board.open(digit) & house).only()?, digit });
        board.shape.digits().find_map(place)
    })
}

pub(super) fn naked(board: &Board) -> Option<Finding> {
    let [some, two, _] = board.by_candidate_count();
    let cell = (some - two).iter().next()?;
    Some(Finding::Place { pattern: cell.into(), cell, digit: digits_in(board.candidates(cell)).next()? })
}
