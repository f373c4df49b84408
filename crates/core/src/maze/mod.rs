//! Perfect mazes: exactly one way between any two cells.
//!
//! A `Lattice` gives a shape's cells, their neighbours and their walls. `carve` works on any of them, as a graph.

mod carve;
mod circle;
mod floor;
mod graph;
mod hex;
mod lattice;
mod rect;
mod triangle;
mod verify;
mod walls;

use serde::{Deserialize, Serialize};

pub use self::floor::{Tile, floor};
use self::graph::Graph;
use self::lattice::{Lattice, with_lattice};
pub use self::lattice::{Point, Wall};
pub use self::verify::verify;
pub use self::walls::{Gate, Outline, bounds, outline};
use crate::rng::{Rng, mix};
use crate::silhouette::{Silhouette, keep_one_piece};
use crate::{Difficulty, Error, Result, limits};

/// A maze, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Maze {
    /// The heading of its page.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub title: String,
    /// The difficulty that it was made at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The shape of its cells.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub shape: Shape,
    /// How it was carved, if not in long corridors. The first release did not save this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub texture: Option<Texture>,
    /// Its height in cells. A circle is this many cells across.
    pub rows: usize,
    /// Its width in cells.
    pub cols: usize,
    /// For a masked maze, a string for each row with `#` for a cell in use and `.` for one that is not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mask: Option<Vec<String>>,
    /// How many cells are in use.
    pub cell_count: usize,
    /// The pairs of cells with no wall between them. A `rect` maze numbers a cell `row * cols + col`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<(u32, u32)>))]
    pub passages: Vec<[u32; 2]>,
    /// The cell at the way in.
    pub start: u32,
    /// The cell at the way out.
    pub finish: u32,
    /// The cells from `start` to `finish`.
    pub solution: Vec<u32>,
}

/// The shape of a maze's cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Squares.
    #[default]
    Rect,
    /// Hexagons, as in a honeycomb.
    Hex,
    /// Triangles that point up and down in turn.
    Triangle,
    /// Rings around a centre.
    Circle,
}

/// How a maze is carved, which sets the feel of its corridors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Texture {
    /// Depth first: long, winding corridors with few branches.
    #[default]
    Backtracker,
    /// Wilson's algorithm: every maze is equally likely, so there are many short dead ends.
    Wilson,
    /// Mostly depth first, sometimes branching from an older cell: between the other two.
    GrowingTree,
}

/// What to make.
#[derive(Debug, Clone, Copy)]
pub struct Spec<'a> {
    /// The height in cells.
    pub rows: usize,
    /// The width in cells.
    pub cols: usize,
    /// The shape of the cells.
    pub shape: Shape,
    /// How it is carved.
    pub texture: Texture,
    /// Whether to take the easiest of several, the first, or the hardest.
    pub difficulty: Difficulty,
    /// The outline to cut it to.
    pub mask: Option<&'a Silhouette>,
}

/// An easy maze is the easiest of this many, and a hard one the hardest: about the outer tenth of all mazes.
const CANDIDATES: usize = 12;
/// Fewer candidates are carved where they would pass this many cells in all.
const CANDIDATE_CELLS: usize = 8_000_000;
/// A wrong turn costs a solver about as much as this many steps along the right way.
const WRONG_TURN_STEPS: usize = 4;

/// Makes a maze that has passed its verifier.
pub fn generate(spec: &Spec, seed: u64) -> Result<Maze> {
    check_size(spec.rows, spec.cols)?;
    let maze = with_lattice!(spec.shape, spec.rows, spec.cols, lattice => {
        let inside = spec.mask.map(|mask| cells_inside(&lattice, mask)).transpose()?;
        generate_on(&lattice, spec, inside, &mut Rng::new(seed))
    });
    verify(&maze).map_err(Error::into_bug).map(|()| maze)
}

/// Another maze in the same cells as a verified one.
pub fn like(maze: &Maze, difficulty: Difficulty, seed: u64) -> Result<Maze> {
    let &Maze { rows, cols, shape, texture, .. } = maze;
    let spec = &Spec { rows, cols, shape, texture: texture.unwrap_or_default(), difficulty, mask: None };
    let maze = with_lattice!(shape, rows, cols, lattice => {
        let inside = maze.mask.is_some().then(|| walls::cells_in_use(&lattice, maze)).transpose()?;
        generate_on(&lattice, spec, inside, &mut Rng::new(seed))
    });
    verify(&maze).map_err(Error::into_bug).map(|()| maze)
}

fn check_size(rows: usize, cols: usize) -> Result<()> {
    limits::check_range("rows", rows, limits::MAZE_SIZE)?;
    limits::check_range("cols", cols, limits::MAZE_SIZE)
}

/// How many cells a maze has before any mask.
pub fn cell_count(shape: Shape, rows: usize, cols: usize) -> Result<usize> {
    check_size(rows, cols)?;
    Ok(with_lattice!(shape, rows, cols, lattice => lattice.cell_count()))
}

fn generate_on<const SIDES: usize>(
    lattice: &impl Lattice<SIDES>,
    spec: &Spec,
    inside: Option<Vec<bool>>,
    rng: &mut Rng,
) -> Maze {
    let graph = Graph::new(lattice, inside.as_deref());
    let [start, finish] =
        inside.as_deref().map_or_else(|| lattice.ends(), |inside| walls::masked_ends(lattice, inside));
    let candidates = match spec.difficulty {
        Difficulty::Medium => 1,
        _ => (CANDIDATE_CELLS / lattice.cell_count()).clamp(2, CANDIDATES),
    };
    let carve = |_| {
        let passages = carve::passages(&graph, spec.texture, start, rng);
        let solution = path_to(finish, &passages);
        Maze {
            title: String::new(),
            difficulty: Some(spec.difficulty),
            shape: spec.shape,
            texture: Some(spec.texture).filter(|&texture| texture != Texture::default()),
            rows: spec.rows,
            cols: spec.cols,
            mask: inside.as_deref().map(|inside| mask_rows(lattice, inside)),
            cell_count: passages.len() + 1,
            passages,
            start,
            finish,
            solution,
        }
    };
    let mazes = (0..candidates).map(carve);
    let chosen = match spec.difficulty {
        Difficulty::Easy => mazes.min_by_key(hardness),
        Difficulty::Medium => mazes.into_iter().next(),
        Difficulty::Hard | Difficulty::Expert => mazes.max_by_key(hardness),
    };
    chosen.expect("at least one maze is carved")
}

fn cells_inside<const SIDES: usize>(lattice: &impl Lattice<SIDES>, mask: &Silhouette) -> Result<Vec<bool>> {
    let mut inside: Vec<bool> = lattice.positions().map(|at| mask.covers(lattice.size(), lattice.centre(at))).collect();
    let whole = Graph::new(lattice, None);
    keep_one_piece(
        &mut inside,
        |cell| whole.neighbours(cell as u32).map(|other| other as usize),
        crate::message!([rows] " and " [cols]),
    )?;
    Ok(inside)
}

fn mask_rows<const SIDES: usize>(lattice: &impl Lattice<SIDES>, inside: &[bool]) -> Vec<String> {
    let mut marks = inside.iter().map(|&is_inside| if is_inside { '#' } else { '.' });
    (0..lattice.rows()).map(|row| marks.by_ref().take(lattice.row_len(row)).collect()).collect()
}

/// The way from the root to a cell, where each passage leads from a cell already reached to a new one.
fn path_to(cell: u32, passages: &[[u32; 2]]) -> Vec<u32> {
    let (mut path, mut wanted) = (vec![cell], cell);
    for &[from, to] in passages.iter().rev() {
        if to == wanted {
            path.push(from);
            wanted = from;
        }
    }
    path.reverse();
    path
}

/// How hard a verified maze is: the steps of its solution, and the wrong turns that open off it.
pub fn hardness(maze: &Maze) -> usize {
    let mut is_on_path = vec![false; maze.passages.iter().flatten().max().map_or(0, |&cell| cell as usize + 1)];
    maze.solution.iter().for_each(|&cell| is_on_path[cell as usize] = true);
    let wrong_turns = maze.passages.iter().filter(|&&[a, b]| is_on_path[a as usize] != is_on_path[b as usize]).count();
    maze.solution.len() + WRONG_TURN_STEPS * wrong_turns
}

/// A number that is the same for mazes with the same passages, in whatever order they are listed.
pub fn identity(maze: &Maze) -> u64 {
    let passage = |&[a, b]: &[u32; 2]| mix(u64::from(a.min(b)) << 32 | u64::from(a.max(b)));
    maze.passages.iter().map(passage).fold(0, u64::wrapping_add)
}
