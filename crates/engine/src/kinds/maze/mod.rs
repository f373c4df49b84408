//! Mazes.

mod aids;
mod figure;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::limits::MAZE_SIZE;
use puzzleforge_core::maze::{self, Maze, Shape, Texture};
use puzzleforge_core::silhouette::Silhouette;
use puzzleforge_core::{Difficulty, Message, Result, diagnostic, message};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};

use self::aids::MazeAids;
use super::rating::log_ratio;
use super::{Content, Familiarity, LEVELS, MIDDLING, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Choice, Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

pub(super) mod public {
    pub use puzzleforge_core::maze::{Maze, Shape, Texture};
}

const USUAL_SIDE: usize = 15;
/// Curved cells follow an outline more coarsely than square ones, so a shape needs more of them to show.
const MASKED_CIRCLE_SIDE: usize = 27;

const ROWS: Key = Key::new("rows", "Rows", Takes::side(MAZE_SIZE), "The height in cells").or_number(USUAL_SIDE);
const COLS: Key = Key::new("cols", "Columns", Takes::side(MAZE_SIZE), "The width in cells").or_number(USUAL_SIDE);
const SIZE: Key = Key::new("size", "Grid size", Takes::side(MAZE_SIZE), "The height and the width at once");
const SHAPES: &[Choice] = &[
    Choice::text("rect", "Square"),
    Choice::text("hex", "Hexagon"),
    Choice::text("triangle", "Triangle"),
    Choice::text("circle", "Circle"),
];
const SHAPE: Key =
    Key::new("shape", "Cells", Takes::Choice { choices: SHAPES }, "The shape of the cells").or_text("rect");
const TEXTURES: &[Choice] = &[
    Choice::text("backtracker", "Long corridors"),
    Choice::text("wilson", "Many short dead ends"),
    Choice::text("growing-tree", "In between"),
];
const TEXTURE: Key = Key::new(
    "texture",
    "Paths",
    Takes::Choice { choices: TEXTURES },
    "Long corridors, many short dead ends, or in between",
)
.or_text("backtracker");

#[derive(Hash)]
struct MazeSpec {
    rows: usize,
    cols: usize,
    shape: Shape,
    texture: Texture,
    mask: Option<Silhouette>,
}

impl Spec for MazeSpec {
    fn generate(&self, &Attempt { seed, difficulty, .. }: &Attempt) -> Result<Puzzle> {
        let &Self { rows, cols, shape, texture, ref mask } = self;
        Ok(maze::generate(&maze::Spec { rows, cols, shape, texture, difficulty, mask: mask.as_ref() }, seed)?.into())
    }

    fn more_variety(&self) -> Message {
        message!("raise " [rows] " and " [cols])
    }
}

impl PuzzleKind for Maze {
    const NAMES: Names = Names {
        one: Phrase::new("maze", "Maze"),
        several: Phrase::new("mazes", "Mazes"),
        how_to_play: Phrase::new(
            "how_to_maze",
            "Draw a path from the start to the finish without crossing a wall. There is exactly one way \
                through. If you reach a dead end, go back to the last turning and try another.",
        )
        .or_simply(
            "Put your pencil on S. Draw a path to F. Do not cross a wall. If you get stuck, go back and try a new way.",
        ),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of mazes";
    const EXAMPLES: &[&str] = &[
        "--rows 30 --cols 20 --difficulty hard",
        "--shape circle --size 25 --texture wilson",
        "--mask heart --size 25 --out hearts.pdf",
    ];
    const KEYS: &[&[Key]] = &[&[
        section::COUNT,
        section::DIFFICULTY,
        ROWS,
        COLS,
        SIZE,
        SHAPE,
        TEXTURE,
        section::MASK,
        section::PUZZLES_PER_PAGE,
    ]];
    /// A maze may have millions of cells, so only the file's own limit bounds it.
    const MOST_SAVED_BYTES: usize = usize::MAX;

    type Aids = MazeAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        let (mask, shape) = (planner.mask(brief)?, brief.get(&SHAPE)?);
        let [rows, cols, size]: [Option<usize>; 3] = [brief.given(&ROWS)?, brief.given(&COLS)?, brief.given(&SIZE)?];
        if rows.and(cols).and(size).is_some() {
            planner.warn(
                diagnostic!(UnusedKey: [size] " is of no use beside both " [rows] " and " [cols] ": take it out"),
            );
        }
        // A circle has one measure, which either key gives. With both, it fits within them.
        let usual_circle = if mask.is_some() { MASKED_CIRCLE_SIDE } else { USUAL_SIDE };
        let [rows, cols] = match shape {
            Shape::Circle => [rows.into_iter().chain(cols).min().or(size).unwrap_or(usual_circle); 2],
            _ => [rows, cols].map(|side| side.or(size).unwrap_or(USUAL_SIDE)),
        };
        let spec = MazeSpec { rows, cols, shape, texture: brief.get(&TEXTURE)?, mask };
        planner.tasks_alike(brief, maze::cell_count(shape, rows, cols)?, spec)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 5),
            (Easy, 8),
            (Easy, 11),
            (Medium, 11),
            (Medium, 14),
            (Hard, 14),
            (Hard, 17),
            (Hard, 21),
            (Hard, 26),
            (Hard, 32),
        ]
        .map(|(difficulty, side)| Section::default().difficulty(difficulty).rows(side).cols(side))
    }

    fn example(&self) -> Section {
        Section::default().size(5)
    }

    fn remade(&self, &Remake { attempt, .. }: &Remake) -> Result<Puzzle> {
        Ok(maze::like(self, attempt.difficulty, attempt.seed)?.into())
    }

    fn aids(&self) -> Result<MazeAids> {
        Ok(MazeAids { maze: aids::geometry_of(self)? })
    }
}

impl Content for Maze {
    fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    fn cell_count(&self) -> usize {
        self.cell_count
    }

    fn verify(&self) -> Result<()> {
        maze::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        maze::identity(self).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::MazeFigure::new(self)?))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        MIDDLING + 380.0 * log_ratio(maze::hardness(self), 120.0)
    }
}
