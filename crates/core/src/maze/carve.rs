//! Carving a spanning tree through a graph of cells, without recursion.

use super::Texture;
use super::graph::Graph;
use crate::rng::Rng;

/// How often a growing tree goes on from its newest cell and not from a random one.
const NEWEST_SHARE: f32 = 0.8;

/// The passages of a perfect maze, each from a cell already reached to a new one, starting at `root`.
pub(super) fn passages<const SIDES: usize>(
    graph: &Graph<SIDES>,
    texture: Texture,
    root: u32,
    rng: &mut Rng,
) -> Vec<[u32; 2]> {
    let mut tree = Tree { graph, reached: graph.unused(), passages: Vec::new() };
    tree.passages.reserve(tree.reached.len());
    tree.reached[root as usize] = true;
    match texture {
        Texture::Backtracker => tree.backtrack(root, rng),
        Texture::GrowingTree => tree.grow(root, rng),
        Texture::Wilson => tree.walk_at_random(rng),
    }
    tree.passages
}

struct Tree<'a, const SIDES: usize> {
    graph: &'a Graph<SIDES>,
    reached: Vec<bool>,
    passages: Vec<[u32; 2]>,
}

impl<const SIDES: usize> Tree<'_, SIDES> {
    #[inline]
    fn join(&mut self, from: u32, to: u32) {
        self.reached[to as usize] = true;
        self.passages.push([from, to]);
    }

    /// The neighbours not yet reached, first in the array, and their count. It has no branch for a CPU to guess.
    #[inline]
    fn unreached(&self, cell: u32) -> ([u32; SIDES], usize) {
        let (mut cells, mut count) = ([0; SIDES], 0);
        for &other in self.graph.sides(cell) {
            cells[count] = other;
            count += usize::from(!self.reached[other as usize]);
        }
        (cells, count)
    }

    /// Depth first. Only cells that had another way to go are kept to come back to.
    fn backtrack(&mut self, root: u32, rng: &mut Rng) {
        let (mut forks, mut depth, mut cell) = (vec![root; self.reached.len()], 0, root);
        loop {
            let (choices, count) = self.unreached(cell);
            if count > 0 {
                let next = choices[rng.below(count)];
                forks[depth] = cell;
                depth += usize::from(count > 1);
                self.join(cell, next);
                cell = next;
            } else if depth > 0 {
                depth -= 1;
                cell = forks[depth];
            } else {
                return;
            }
        }
    }

    fn grow(&mut self, root: u32, rng: &mut Rng) {
        let mut active = vec![root];
        while !active.is_empty() {
            let index = if rng.chance(NEWEST_SHARE) { active.len() - 1 } else { rng.below(active.len()) };
            let (choices, count) = self.unreached(active[index]);
            match rng.pick(&choices[..count]) {
                Some(next) => {
                    self.join(active[index], next);
                    active.push(next);
                }
                None => _ = active.swap_remove(index),
            }
        }
    }

    /// Wilson's algorithm. Keeping only the last way out of each cell erases the loops of a walk.
    fn walk_at_random(&mut self, rng: &mut Rng) {
        let unused = self.graph.unused();
        let (mut way_out, mut branch) = (vec![0; unused.len()], Vec::new());
        for first in 0..unused.len() as u32 {
            let mut cell = first;
            while !self.reached[cell as usize] {
                let next = self.graph.sides(cell)[rng.below(SIDES)];
                if !unused[next as usize] {
                    way_out[cell as usize] = next;
                    cell = next;
                }
            }
            let walk = std::iter::successors(Some(first), |&cell| Some(way_out[cell as usize]));
            branch.extend(walk.take_while(|&cell| !self.reached[cell as usize]));
            branch.drain(..).rev().for_each(|cell| self.join(way_out[cell as usize], cell));
        }
    }
}
