//! Checks a maze from its saved fields alone. It shares only the shapes with the generator.

use super::lattice::{Lattice, with_lattice};
use super::{Maze, walls};
use crate::{Result, refusal, require};

/// In the table of each cell's parent, a cell that no passage has reached.
const UNREACHED: u32 = u32::MAX;

/// Checks that the passages join neighbours in a tree over every cell in use, and that the solution follows them.
pub fn verify(maze: &Maze) -> Result<()> {
    super::check_size(maze.rows, maze.cols)?;
    with_lattice!(maze.shape, maze.rows, maze.cols, lattice => verify_on(&lattice, maze))
}

fn verify_on<const SIDES: usize>(lattice: &impl Lattice<SIDES>, maze: &Maze) -> Result<()> {
    let inside = walls::cells_in_use(lattice, maze)?;
    let is_inside = |cell: u32| inside.get(cell as usize) == Some(&true);
    let count = inside.iter().filter(|&&is_inside| is_inside).count();
    require!(maze.cell_count == count, "cell_count is {}, but the maze has {count} cells", maze.cell_count);
    require!(maze.passages.len() + 1 == count, "{} passages cannot make a tree of {count} cells", maze.passages.len());
    for &[a, b] in &maze.passages {
        require!(is_inside(a) && is_inside(b) && lattice.are_neighbours(a, b), "cells {a} and {b} are not neighbours");
    }
    for end in [maze.start, maze.finish] {
        require!(
            is_inside(end) && walls::outer_sides(lattice, &inside, end).next().is_some(),
            "cell {end} is not on the edge"
        );
    }
    require!(maze.start != maze.finish, "it starts at its finish");

    let parents = parents(maze, inside.len()).ok_or_else(|| refusal!("the passages hold a loop"))?;
    let mut way_back =
        std::iter::successors(Some(maze.finish), |&cell| (cell != maze.start).then(|| parents[cell as usize]));
    require!(
        way_back.by_ref().eq(maze.solution.iter().rev().copied()),
        "the solution is not the way from start to finish"
    );
    Ok(())
}

/// Each cell's neighbour towards the start, or `None` if the passages are not a tree.
fn parents(maze: &Maze, cells: usize) -> Option<Vec<u32>> {
    // Passages listed outwards from the start prove themselves a tree in one pass.
    let mut parents = vec![UNREACHED; cells];
    parents[maze.start as usize] = maze.start;
    let leads_outwards = |&[from, to]: &[u32; 2]| {
        parents[from as usize] != UNREACHED && std::mem::replace(&mut parents[to as usize], from) == UNREACHED
    };
    if maze.passages.iter().all(leads_outwards) {
        return Some(parents);
    }

    // In any other order, leaves are pruned until none is left. A leaf's one neighbour is the XOR of those it has.
    let (mut degrees, mut neighbours) = (vec![0u32; cells], vec![0; cells]);
    for (cell, other) in maze.passages.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
        degrees[cell as usize] += 1;
        neighbours[cell as usize] ^= other;
    }
    let mut pruned = 0;
    for mut leaf in 0..cells {
        while degrees[leaf] == 1 && leaf != maze.start as usize {
            let parent = neighbours[leaf] as usize;
            (degrees[leaf], pruned) = (0, pruned + 1);
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf as u32;
            leaf = parent;
        }
    }
    (pruned == maze.passages.len()).then_some(neighbours)
}
