//! The outline around a set of square cells.

use std::collections::BTreeMap;

use puzzleforge_core::Grid;
use puzzleforge_print::figure::{Placing, Point};

/// The corners of each loop that parts a grid's letters from the outside, as `[x, y]`, with the cells on its right.
pub(super) fn borders(grid: &Grid) -> Vec<Vec<[usize; 2]>> {
    let has_letter =
        |&[row, col]: &[usize; 2]| grid.get(row).and_then(|cells| cells.get(col)).is_some_and(Option::is_some);
    if grid.iter().flatten().all(Option::is_some) {
        return vec![vec![[0, 0], [grid[0].len(), 0], [grid[0].len(), grid.len()], [0, grid.len()]]];
    }
    let mut edges: BTreeMap<[usize; 2], Vec<[usize; 2]>> = BTreeMap::new();
    for [row, col] in (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| [row, col])).filter(has_letter) {
        let corners = [[col, row], [col + 1, row], [col + 1, row + 1], [col, row + 1]];
        let beyond = [[row.wrapping_sub(1), col], [row, col + 1], [row + 1, col], [row, col.wrapping_sub(1)]];
        for side in (0..4).filter(|&side| !has_letter(&beyond[side])) {
            edges.entry(corners[side]).or_default().push(corners[(side + 1) % 4]);
        }
    }
    let mut loops = Vec::new();
    while let Some(first) = edges.iter().find(|(_, ends)| !ends.is_empty()).map(|(&start, _)| start) {
        let points: Vec<[usize; 2]> =
            std::iter::successors(Some(first), |at| edges.get_mut(at)?.pop()).skip(1).collect();
        let is_corner = |&index: &usize| {
            let [before, after] = [points.len() - 1, 1].map(|step| points[(index + step) % points.len()]);
            before[0] != after[0] && before[1] != after[1]
        };
        loops.push((0..points.len()).filter(is_corner).map(|index| points[index]).collect());
    }
    loops
}

/// A border's corners on the page, moved away from the cells.
pub(super) fn pushed_out(corners: &[[usize; 2]], placing: Placing, outset: f32) -> Vec<Point> {
    let push = |index: usize| {
        let [before, after] = [corners.len() - 1, 1].map(|step| corners[(index + step) % corners.len()]);
        let heading = |axis: usize| (after[axis] as f32 - before[axis] as f32).signum();
        let [x, y] = placing.point(corners[index].map(|at| at as f32));
        [x + heading(1) * outset, y - heading(0) * outset]
    };
    (0..corners.len()).map(push).collect()
}
