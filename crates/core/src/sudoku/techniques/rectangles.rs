//! Unique rectangles. Four blanks in two rows, two columns and two boxes cannot hold only two digits, since those could
//! be swapped for a second solution. The corners with other candidates, the *roof*, must prevent it.

use super::{Board, Cell, Cells, Digits, Finding, digits_in, pairs_and_triples};

pub(super) fn find(board: &Board) -> Option<Finding> {
    let (shape, size) = (board.shape, board.shape.size);
    let [_, two, three] = board.by_candidate_count();
    (two - three).iter().find_map(|corner| {
        let pair = board.candidates(corner);
        let holding_both = digits_in(pair).fold(shape.all, |cells, digit| cells & board.open(digit));
        holding_both.iter().find_map(|opposite| {
            let [(row, col), (other_row, other_col)] =
                [corner, opposite].map(|cell| (cell.index() / size, cell.index() % size));
            let corners = [corner, opposite, Cell::new(row * size + other_col), Cell::new(other_row * size + col)];
            let pattern: Cells = corners.into_iter().collect();
            let is_deadly = pattern.len() == 4
                && pattern.is_within(holding_both)
                && shape.boxes().iter().filter(|house| house.meets(pattern)).count() == 2;
            is_deadly.then(|| break_up(board, pattern, pattern & three, pair))?
        })
    })
}

fn break_up(board: &Board, pattern: Cells, roof: Cells, pair: Digits) -> Option<Finding> {
    let extras = board.candidates(roof) & !pair;
    if roof.len() == 1 {
        return Finding::eliminating(board, pattern, roof, pair);
    }
    if extras.count_ones() == 1 {
        return Finding::eliminating(board, pattern, board.shape.seeing_all(roof), extras);
    }
    board.shape.houses.iter().filter(|&&house| roof.is_within(house)).find_map(|&house| {
        // If the roof must hold one of the pair, it cannot hold the other too.
        let locked = digits_in(pair).find(|&digit| board.open(digit) & house == roof);
        if let Some(digit) = locked {
            return Finding::eliminating(board, pattern, roof, pair & !(1 << digit));
        }
        // Otherwise the roof acts as one cell with the extra digits, which may complete a naked subset.
        let others: Vec<Cell> = ((board.blanks & house) - roof).iter().collect();
        others.iter().map(|&cell| vec![cell]).chain(pairs_and_triples(&others)).find_map(|subset| {
            let cells: Cells = subset.iter().copied().collect();
            let digits = extras | board.candidates(cells);
            (digits.count_ones() as usize == subset.len() + 1)
                .then(|| Finding::eliminating(board, pattern | cells, house - roof - cells, digits))?
        })
    })
}
