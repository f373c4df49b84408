//! Checks of cages and regions as they are saved, for the verifiers of several kinds.

use crate::{Result, require};

/// Whether some cells, each as its row and column, are joined by their sides.
pub(crate) fn is_one_piece(cells: &[[usize; 2]]) -> bool {
    let (mut reached, mut rest) = (Vec::from_iter(cells.first().copied()), cells.get(1..).unwrap_or_default().to_vec());
    while let Some([row, col]) = reached.pop() {
        reached.extend(rest.extract_if(.., |&mut [r, c]| r.abs_diff(row) + c.abs_diff(col) == 1));
    }
    rest.is_empty()
}

pub(crate) fn check_square<T>(rows: &[Vec<T>], size: usize) -> Result<()> {
    require!(
        rows.len() == size && rows.iter().all(|row| row.len() == size),
        "its rows and columns do not match its size"
    );
    Ok(())
}

/// Checks that some parts, each in one piece, cover a square once.
pub(crate) fn check_partition<'a>(
    parts: impl Iterator<Item = &'a [[usize; 2]]> + Clone,
    size: usize,
    what: &str,
) -> Result<()> {
    let mut cells = Vec::from_iter(parts.clone().flatten().copied().take(size * size + 1));
    cells.sort_unstable();
    require!(
        cells.into_iter().eq((0..size * size).map(|cell| [cell / size, cell % size])),
        "its {what}s do not cover each cell once"
    );
    require!(parts.into_iter().all(|part| !part.is_empty() && is_one_piece(part)), "a {what} is not in one piece");
    Ok(())
}

/// The cells of each region, from rows of their numbers, if there are as many as the size and each is in one piece.
pub(crate) fn checked(rows: &[Vec<u8>], size: usize) -> Result<Vec<Vec<[usize; 2]>>> {
    check_square(rows, size)?;
    let cells = || (0..size * size).map(|cell| [cell / size, cell % size]);
    let regions = Vec::from_iter(
        (0..size).map(|region| Vec::from_iter(cells().filter(|&[row, col]| usize::from(rows[row][col]) == region))),
    );
    check_partition(regions.iter().map(Vec::as_slice), size, "region").map(|()| regions)
}

/// The least of a grid's eight turnings and mirrorings, after `relabel` has had each.
pub(crate) fn least_view<T: Copy, U: Ord>(rows: &[Vec<T>], relabel: impl Fn(Vec<T>) -> U) -> Option<U> {
    let size = rows.len();
    let as_seen = |view: usize| {
        let flip = |at: usize, bit: usize| if view & bit == 0 { at } else { size - 1 - at };
        let value = |cell: usize| {
            let (row, col) = (flip(cell / size, 1), flip(cell % size, 2));
            if view & 4 == 0 { rows[row][col] } else { rows[col][row] }
        };
        relabel((0..size * size).map(value).collect())
    };
    (0..8).map(as_seen).min()
}

/// Some labels, renamed by the order in which they first come. A label of 0 stays so if `keeps_zero`.
pub(crate) fn in_order_of_coming(labels: Vec<u8>, keeps_zero: bool) -> Vec<u8> {
    let mut order = Vec::from_iter(keeps_zero.then_some(0));
    let rename = |label: u8| {
        order.extend(Some(label).filter(|label| !order.contains(label)));
        order.iter().position(|&seen| seen == label).unwrap_or_default() as u8
    };
    labels.into_iter().map(rename).collect()
}
