//! Two strong links: skyscrapers, two-string kites and empty rectangles.
//!
//! A strong link is a house whose places for a digit fall into two groups, one of which must hold it. If one end of a
//! link sees one end of another, they cannot both hold it, so one of the two far ends does.

use super::{Board, Cells, Digit, Finding};

/// A group of cells, and the cells that see all of it.
#[derive(Clone, Copy)]
struct End {
    cells: Cells,
    seen_from: Cells,
}

/// A digit's strong links, each from both ends. An end lies within one box and one line.
fn strong_links(board: &Board, digit: Digit) -> Vec<[End; 2]> {
    let shape = board.shape;
    let end = |cells: Cells| End { cells, seen_from: shape.seeing_all(cells) };
    let mut links = Vec::new();
    for (houses, dividers) in [(shape.lines(), shape.boxes()), (shape.boxes(), shape.lines())] {
        for places in houses.iter().map(|&house| board.open(digit) & house) {
            for &divider in dividers {
                let (inside, outside) = (places & divider, places - divider);
                if !inside.is_empty() && !outside.is_empty() && dividers.iter().any(|&other| outside.is_within(other)) {
                    links.extend([[end(inside), end(outside)], [end(outside), end(inside)]]);
                }
            }
        }
    }
    links
}

pub(super) fn find(board: &Board) -> Option<Finding> {
    board.shape.digits().find_map(|digit| {
        let links = strong_links(board, digit);
        links.iter().find_map(|[far, near]| {
            links.iter().filter(|[other_near, _]| other_near.cells.is_within(near.seen_from)).find_map(
                |[other_near, other_far]| {
                    let pattern = far.cells | near.cells | other_near.cells | other_far.cells;
                    Finding::eliminating(board, pattern, far.seen_from & other_far.seen_from, 1 << digit)
                },
            )
        })
    })
}
