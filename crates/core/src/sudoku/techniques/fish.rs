//! Fish: where a digit's places in two or three rows lie in as many columns, it can go nowhere else in those columns,
//! and the same with rows and columns swapped.

use super::{Board, Cells, Finding, pairs_and_triples};

pub(super) fn find(board: &Board) -> Option<Finding> {
    let shape = board.shape;
    let ways = [(shape.rows(), shape.columns()), (shape.columns(), shape.rows())];
    shape.digits().flat_map(|digit| ways.map(|way| (digit, way))).find_map(|(digit, (bases, covers))| {
        let places = bases.iter().map(|&line| board.open(digit) & line);
        let places: Vec<Cells> = places.filter(|places| (2..=3).contains(&places.len())).collect();
        pairs_and_triples(&places).find_map(|lines| {
            let pattern: Cells = lines.iter().copied().collect();
            let cover: Cells = covers.iter().copied().filter(|line| line.meets(pattern)).collect();
            (cover.len() == lines.len() * shape.size)
                .then(|| Finding::eliminating(board, pattern, cover - pattern, 1 << digit))?
        })
    })
}
