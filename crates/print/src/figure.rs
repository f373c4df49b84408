//! How a puzzle is drawn and what is printed with it, and the tools to draw it with.

use puzzleforge_core::{Grid, Message};
use unicode_bidi::{BidiClass, bidi_class};

pub use crate::canvas::{Align, CAP_HEIGHT, Canvas, Pen};
pub use crate::display::{Colour, Frame, Path, Point};
pub use crate::style::Framing;
pub use crate::text::{Role, curled};
use crate::{Case, Design};

/// A cell must be this many times as wide as its letter's size, or a W touches its neighbours.
const CELL_PER_LETTER: f32 = 1.17;

/// Which of a puzzle's two faces is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// As the solver gets it.
    Puzzle,
    /// With its answers.
    Key,
}

/// A word list, or the clues of one direction.
#[derive(Debug, Default)]
pub struct List {
    /// What stands above it.
    pub heading: Option<String>,
    /// Each entry's number, which may be empty, and its text. An emoji by itself is set as a picture.
    pub entries: Vec<(String, String)>,
}

impl List {
    /// Some words in the design's case, in alphabetical order if `is_sorted`.
    pub fn of_words<'w>(words: impl IntoIterator<Item = &'w str>, is_sorted: bool, design: &Design) -> Self {
        let mut words = Vec::from_iter(words);
        if is_sorted {
            words.sort_by_cached_key(|word| puzzleforge_core::sort_key(word));
        }
        Self { heading: None, entries: words.into_iter().map(|word| (String::new(), design.listed(word))).collect() }
    }

    /// The same list under a heading.
    #[must_use]
    pub fn headed(self, heading: &str) -> Self {
        Self { heading: Some(heading.to_owned()), ..self }
    }
}

/// What is printed under a figure.
#[derive(Debug, Default)]
pub struct Legend {
    /// Lists with headings, set in two columns, or in more if they are long.
    pub clues: Vec<List>,
    /// Short entries, set in as many columns as fit.
    pub words: Option<List>,
    /// Centred paragraphs, set last.
    pub notes: Vec<(Role, String)>,
}

impl Legend {
    /// Numbered clues as two lists, so that each half has a column of its own. Pictures stay one list.
    pub fn halves(clues: &[(String, String)]) -> Vec<List> {
        let count = if clues.iter().all(|(_, clue)| crate::drawings::is_emoji(clue)) { 1 } else { 2 };
        clues
            .chunks(clues.len().div_ceil(count).max(1))
            .map(|half| List { heading: None, entries: half.to_vec() })
            .collect()
    }
}

/// Where a figure's cells lie on the page.
#[derive(Debug, Clone, Copy)]
pub struct Placing {
    /// The cells' bounds, without the figure's padding.
    pub frame: Frame,
    /// The side of one cell.
    pub cell: f32,
}

impl Placing {
    /// The point that many cells right of and below the corner.
    pub fn point(self, [x, y]: Point) -> Point {
        [self.frame.x + x * self.cell, self.frame.y + y * self.cell]
    }

    /// The middle of a cell.
    pub fn centre_of(self, [row, col]: [usize; 2]) -> Point {
        self.point([col as f32 + 0.5, row as f32 + 0.5])
    }

    /// The bounds of a cell.
    pub fn frame_of(self, [row, col]: [usize; 2]) -> Frame {
        Frame::new(self.point([col as f32, row as f32]), [self.cell; 2])
    }
}

/// A drawing made of cells, which can be set at any size within a range.
pub trait Figure {
    /// Its width and height in cells.
    fn span(&self) -> [f32; 2];

    /// The room that it takes outside its cells, in points: on each side, and above and below.
    fn padding(&self, design: &Design) -> [f32; 2];

    /// The side of the smallest cell that prints well, and of the largest that looks right.
    fn cell_range(&self, design: &Design, view: View) -> [f32; 2];

    /// Draws it.
    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View);

    /// Colours that many of its answers under the figure, for a cover.
    fn draw_highlights(&self, _canvas: &mut Canvas, _placing: Placing, _count: usize, _colour: Colour) {}

    /// The settings that would make it at most those shares of its width and height.
    fn shrunk(&self, _shares: [f32; 2]) -> Option<Message> {
        None
    }

    /// What would be wrong with it if it were too small.
    fn when_too_small(&self) -> &'static str {
        "its cells would be too small to read"
    }

    /// A line above the figure that says what to do.
    fn instruction(&self, _design: &Design) -> Option<String> {
        None
    }

    /// What is printed under it.
    fn legend(&self, _design: &Design, _view: View) -> Legend {
        Legend::default()
    }

    /// Whether several on a page stand one above another, however many they are.
    fn is_wide(&self) -> bool {
        false
    }

    /// The most that its height may be, in widths of its frame.
    fn tallest(&self) -> f32 {
        f32::MAX
    }

    /// The side of the largest cell with which it fits a frame.
    fn cell_in(&self, frame: Frame, design: &Design, view: View) -> f32 {
        self.cells_filling(frame, design).into_iter().fold(self.cell_range(design, view)[1], f32::min)
    }

    /// The side of the cell with which it fills a frame's width, and of the one with which it fills its height.
    fn cells_filling(&self, frame: Frame, design: &Design) -> [f32; 2] {
        let room = [frame.width, frame.height.min(frame.width * self.tallest())];
        [0, 1].map(|axis| (room[axis] - 2.0 * self.padding(design)[axis]) / self.span()[axis])
    }

    /// Its height with its padding.
    fn height(&self, cell: f32, design: &Design) -> f32 {
        self.span()[1] * cell + 2.0 * self.padding(design)[1]
    }

    /// Where its cells lie when it is centred at the top of a frame.
    fn placing_in(&self, frame: Frame, cell: f32, design: &Design) -> Placing {
        let size = self.span().map(|cells| cells * cell);
        Placing {
            frame: Frame::new([frame.x + (frame.width - size[0]) / 2.0, frame.y + self.padding(design)[1]], size),
            cell,
        }
    }

    /// Draws it centred at the top of a frame.
    fn draw_in(&self, canvas: &mut Canvas, frame: Frame, cell: f32, design: &Design, view: View) {
        self.draw(canvas, self.placing_in(frame, cell, design), design, view);
    }
}

/// Whether most of a grid is in a script that reads from right to left, and so must be printed mirrored.
pub fn reads_right_to_left(grid: &Grid) -> bool {
    let letters = || grid.iter().flatten().flatten().filter_map(|letter| letter.chars().next());
    let is_right_to_left = |&c: &char| !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    2 * letters().filter(is_right_to_left).count() > letters().count()
}

/// The smallest size of type for a letter in a cell.
pub fn smallest_letter(design: &Design, view: View) -> f32 {
    design.sizes().smallest_letter[view as usize]
}

/// The smallest size of type for a small number in a cell's corner.
pub fn smallest_label(design: &Design) -> f32 {
    smallest_letter(design, View::Key)
}

/// The smallest cell that holds such a letter.
pub fn smallest_letter_cell(design: &Design, view: View) -> f32 {
    smallest_letter(design, view) * CELL_PER_LETTER
}

/// The pen for letters that take that share of a cell, but are never too small to print.
pub fn letter_pen(role: Role, share: f32, placing: Placing, design: &Design, view: View) -> Pen {
    let is_lower = design.case == Some(Case::Lower);
    // Small letters look smaller, and leave room to be larger.
    let share = if is_lower { share * 1.1 } else { share };
    Pen { is_lower, ..digit_pen(role, share, placing, design, view) }
}

/// The same for digits, which have no case.
pub fn digit_pen(role: Role, share: f32, placing: Placing, design: &Design, view: View) -> Pen {
    Pen::new(role, (placing.cell * share).max(smallest_letter(design, view)))
}

/// Draws the letters of the cells that `is_drawn` picks. Row and column 0 are at the placing's corner.
pub fn draw_letters(
    canvas: &mut Canvas,
    grid: &Grid,
    placing: Placing,
    pen: Pen,
    is_drawn: impl Fn([usize; 2]) -> bool,
) {
    for (row, letters) in grid.iter().enumerate() {
        let cells = letters.iter().enumerate().filter(|&(col, _)| is_drawn([row, col]));
        let centred = cells.filter_map(|(col, letter)| Some((placing.centre_of([row, col])[0], letter.as_deref()?)));
        canvas.letters(centred, pen, placing.centre_of([row, 0])[1]);
    }
}

/// The lines around and between the cells that have letters, each straight stretch as one.
pub fn cell_lines(grid: &Grid, placing: Placing) -> Path {
    let mut path = Path::default();
    let is_filled =
        |row: usize, col: usize| grid.get(row).and_then(|cells| cells.get(col)).is_some_and(Option::is_some);
    for (is_upright, lines, length) in [(false, grid.len(), grid[0].len()), (true, grid[0].len(), grid.len())] {
        let touches = |line: usize, at: usize| if is_upright { is_filled(at, line) } else { is_filled(line, at) };
        for line in 0..=lines {
            let edges: Vec<usize> =
                (0..length).filter(|&at| touches(line, at) || touches(line.wrapping_sub(1), at)).collect();
            let point =
                |at: usize| placing.point(if is_upright { [line as f32, at as f32] } else { [at as f32, line as f32] });
            for stretch in edges.chunk_by(|a, b| a + 1 == *b) {
                path.line(point(stretch[0]), point(stretch[0] + stretch.len()));
            }
        }
    }
    path
}
