//! A maze: its walls, a letter at each gate, and in the key the way through.

use puzzleforge_core::maze::{self, Gate, Maze, Shape, Wall};
use puzzleforge_core::{Message, Result, message};

use puzzleforge_print::figure::{Align, CAP_HEIGHT, Canvas, Colour, Figure, Path, Pen, Placing, Point, Role, View};
use puzzleforge_print::kdp::{INCH, THINNEST_LINE};
use puzzleforge_print::{Design, phrases};

phrases! {
    START "start" "S",
    FINISH "finish" "F",
    MAZE_TASK "maze_task" "Find the way from {start} to {finish}." or "Draw a path from {start} to {finish}.",
}

/// A pencil needs 2 mm. A key is only read, so its corridors may be narrower.
const NARROWEST: [f32; 2] = [2.0 / 25.4 * INCH, 3.0];
const LARGEST_CELL: f32 = 90.0;

pub(super) struct MazeFigure<'a> {
    maze: &'a Maze,
    bounds: [Point; 2],
}

impl<'a> MazeFigure<'a> {
    pub fn new(maze: &'a Maze) -> Result<Self> {
        Ok(Self { maze, bounds: maze::bounds(maze)? })
    }

    /// The part of a cell by which the shape's edge may stick out, whatever its size.
    fn overhang(&self) -> f32 {
        if self.maze.shape == Shape::Rect && self.maze.mask.is_none() { 0.0 } else { 1.0 }
    }
}

fn label_size(design: &Design) -> f32 {
    design.sizes().body[0].max(12.0)
}

impl Figure for MazeFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.bounds[1][axis] - self.bounds[0][axis])
    }

    fn padding(&self, design: &Design) -> [f32; 2] {
        [1.5, label_size(design) * 1.3]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        [NARROWEST[view as usize] * if design.large_print { 2.0 } else { 1.0 }, LARGEST_CELL]
    }

    fn shrunk(&self, [across, down]: [f32; 2]) -> Option<Message> {
        // A circle or a masked shape keeps its proportions.
        let is_rigid = self.maze.shape == Shape::Circle || self.maze.mask.is_some();
        let [across, down] = if is_rigid { [across.min(down); 2] } else { [across, down] };
        let cut = |cells: usize, share: f32| {
            if share >= 1.0 { cells } else { ((cells as f32 * share - self.overhang()) as usize).max(2) }
        };
        let (rows, cols) = (cut(self.maze.rows, down), cut(self.maze.cols, across));
        Some(match (rows == self.maze.rows, cols == self.maze.cols) {
            _ if rows == cols => message!([size = rows]),
            (true, _) => message!([cols = cols]),
            (_, true) => message!([rows = rows]),
            _ => message!([rows = rows] " and " [cols = cols]),
        })
    }

    fn when_too_small(&self) -> &'static str {
        "its corridors would be too narrow for a pencil"
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let outline = maze::outline(self.maze).expect("its mask was read when its bounds were found");
        let place = |[x, y]: Point| placing.point([x - self.bounds[0][0], y - self.bounds[0][1]]);
        if view == View::Key {
            // The way runs from door to door, and bends towards the middle of each cell between.
            let mut way = Path::default();
            way.move_to(place(outline.doors[0]));
            for (doors, &middle) in outline.doors.windows(2).zip(&outline.path) {
                way.turn(place(doors[0]), place(middle), place(doors[1]));
            }
            canvas.stroke(&mut way, (placing.cell * 0.28).clamp(1.0, 7.0), Colour::grey(48));
        }
        let mut walls = Path::default();
        for wall in outline.walls {
            match wall {
                Wall::Line(from, to) => walls.line(place(from), place(to)),
                Wall::Arc { centre, radius, turns } => walls.arc(place(centre), radius * placing.cell, turns),
            };
        }
        canvas.stroke(&mut walls, (placing.cell * 0.09).clamp(THINNEST_LINE, 3.5), Colour::BLACK);

        let pen = Pen::new(Role::Bold, label_size(design));
        for (Gate { at, outwards }, phrase) in outline.gates.into_iter().zip([START, FINISH]) {
            let label = design.phrases.get(phrase);
            let half_width = (canvas.width(label, pen) / 2.0).min(placing.frame.width / 2.0);
            let [x, y] = [0, 1].map(|axis| place(at)[axis] + outwards[axis] * pen.size * 0.78);
            // A label that is a whole word must not stick out into the margin.
            let x = x
                .max(placing.frame.x + half_width - pen.size / 2.0)
                .min(placing.frame.right() - half_width + pen.size / 2.0);
            canvas.text(label, pen, [x, y + pen.size * CAP_HEIGHT / 2.0], Align::Centre);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        let [start, finish] = [START, FINISH].map(|phrase| design.phrases.get(phrase));
        Some(design.phrases.fill(MAZE_TASK, &[("start", &start), ("finish", &finish)]))
    }
}
