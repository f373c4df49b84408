//! A word search: framed letters, and in the key a capsule around each word.

use std::borrow::Cow;
use std::collections::BTreeSet;

use puzzleforge_core::wordsearch::{Placement, WordSearch, cells_of};
use puzzleforge_core::{Difficulty, Grid, grid_form, letters_of, message};

use super::border::{borders, pushed_out};
use puzzleforge_print::drawings::is_emoji;
use puzzleforge_print::figure::{
    Canvas, Colour, Figure, Frame, Framing, Legend, List, Path, Placing, Role, View, cell_lines, draw_letters,
    letter_pen, reads_right_to_left, smallest_letter_cell,
};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, Phrase, Printer, Show, phrases};

phrases! {
    TWO_DIRECTIONS "two_directions" "Words run across and down." or "Find words that go across and down.",
    THREE_DIRECTIONS "three_directions" "Words run across, down and diagonally." or "Find words that go across, down and on a slant.",
    EIGHT_DIRECTIONS "eight_directions" "Words run in all eight directions, backwards too." or "Find words that go every way, even backwards!",
    SOLVE_FIRST "solve_first" "Work out each word from its clue, and find it." or "Say each word.",
    HIDDEN_COUNT "hidden_count" "{count} words are hidden in the grid." or "{count} words are hiding.",
    MESSAGE_IN_UNUSED "message_in_unused" "When all the words are found, the first {count} unused letters spell a hidden message. Read them row by row, from the top." or "The first {count} letters that are left spell a secret. Write it here.",
    MESSAGE_IN_SHADED "message_in_shaded" "The shaded letters spell a hidden message. Read them row by row, from the top.",
}

/// From the outer cells to the outside of the frame.
const PADDING: f32 = 5.0;
const LARGEST_CELL: f32 = 76.0;
const LETTER_SHARE: f32 = 0.62;
/// A capsule's radius in cells. Neighbouring diagonals are 0.71 cells apart, so theirs only just overlap.
const CAPSULE_RADIUS: f32 = 0.385;

pub(super) struct WordSearchFigure<'a> {
    /// The puzzle as it is printed: mirrored, if its script reads from right to left.
    puzzle: Cow<'a, WordSearch>,
    /// The first and last row, and the first and last column, that have letters.
    bounds: [[usize; 2]; 2],
    in_words: Vec<Vec<bool>>,
    /// Whether the message lies elsewhere than in the first unused cells, so that its cells must be marked.
    is_message_scattered: bool,
    directions: Phrase,
}

/// The side of the largest word search that prints.
pub(super) fn largest_grid(design: &Design) -> puzzleforge_core::Result<usize> {
    Printer::new(design).largest_grid(PADDING, |view| smallest_letter_cell(design, view))
}

/// The cells that have letters, in reading order.
fn cells(grid: &Grid) -> impl Iterator<Item = [usize; 2]> {
    let rows = grid.iter().enumerate();
    rows.flat_map(|(row, cells)| (0..cells.len()).filter(|&col| cells[col].is_some()).map(move |col| [row, col]))
}

fn in_words(puzzle: &WordSearch) -> Vec<Vec<bool>> {
    let mut in_words = vec![vec![false; puzzle.grid[0].len()]; puzzle.grid.len()];
    puzzle.placements.iter().flat_map(cells_of).for_each(|[row, col]| in_words[row][col] = true);
    in_words
}

fn mirrored(puzzle: &WordSearch) -> WordSearch {
    let (mut mirrored, last) = (puzzle.clone(), puzzle.grid[0].len() - 1);
    mirrored.grid.iter_mut().for_each(|row| row.reverse());
    mirrored
        .placements
        .iter_mut()
        .for_each(|placement| (placement.col, placement.dc) = (last - placement.col, -placement.dc));
    mirrored.message.iter_mut().flat_map(|message| &mut message.cells).for_each(|[_, col]| *col = last - *col);
    mirrored
}

/// The phrase that says which ways the words run.
fn directions(puzzle: &WordSearch) -> Phrase {
    let steps = || puzzle.placements.iter().map(|placement| (placement.dr, placement.dc));
    match puzzle.difficulty {
        _ if steps().any(|(dr, dc)| dr < 0 || dc < 0) => EIGHT_DIRECTIONS,
        Some(Difficulty::Hard) => EIGHT_DIRECTIONS,
        _ if steps().any(|step| step == (1, 1)) => THREE_DIRECTIONS,
        _ => TWO_DIRECTIONS,
    }
}

impl<'a> WordSearchFigure<'a> {
    pub fn new(puzzle: &'a WordSearch) -> Self {
        let is_message_scattered = puzzle.message.as_ref().is_some_and(|message| {
            let in_words = in_words(puzzle);
            !cells(&puzzle.grid)
                .filter(|&[row, col]| !in_words[row][col])
                .take(message.cells.len())
                .eq(message.cells.iter().copied())
        });
        let shown =
            if reads_right_to_left(&puzzle.grid) { Cow::Owned(mirrored(puzzle)) } else { Cow::Borrowed(puzzle) };
        let widen = |[first, last]: [usize; 2], at: usize| [first.min(at), last.max(at)];
        let bounds = cells(&shown.grid)
            .fold([[usize::MAX, 0]; 2], |[rows, cols], [row, col]| [widen(rows, row), widen(cols, col)]);
        Self { bounds, in_words: in_words(&shown), is_message_scattered, directions: directions(puzzle), puzzle: shown }
    }

    /// The placing of the whole grid, whose empty outer rows and columns take no room.
    fn whole_grid(&self, placing: Placing) -> Placing {
        let [x, y] = placing.point([self.bounds[1][0], self.bounds[0][0]].map(|first| -(first as f32)));
        Placing { frame: Frame { x, y, ..placing.frame }, ..placing }
    }

    fn draw_frame(&self, canvas: &mut Canvas, placing: Placing, framing: Framing, view: View) {
        let (grid, cell) = (&self.puzzle.grid, placing.cell);
        let mut inner = Path::default();
        // In a key, anything between the letters would tangle with the capsules.
        match framing {
            Framing::Ruled if view == View::Puzzle => {
                canvas.rule(&mut cell_lines(grid, placing), THINNEST_LINE, Colour::grey(25))
            }
            Framing::Tiles if view == View::Puzzle => {
                cells(grid)
                    .for_each(|at| _ = inner.rounded_rect(placing.frame_of(at).grown(-cell * 0.045), cell * 0.2));
                return canvas.stroke(&mut inner, (cell / 36.0).max(THINNEST_LINE), Colour::grey(42));
            }
            _ => {}
        }
        let corners = borders(grid);
        // Each frame's width, its distance from the cells, its corners' radius in cells, and its ink.
        let frames: &[(f32, f32, f32, u32)] = match framing {
            Framing::Rounded | Framing::Tiles => &[(1.25, PADDING, 0.45, 100)],
            Framing::Ruled => &[(1.25, 0.0, 0.0, 100)],
            Framing::Heavy => &[(2.5, PADDING, 0.45, 100)],
            Framing::Faint => &[(2.0, PADDING, 0.3, 25)],
            Framing::Double => &[(1.5, PADDING, 0.0, 100), (THINNEST_LINE, 1.8, 0.0, 100)],
            Framing::Square => &[(3.5, PADDING, 0.0, 100)],
            Framing::Striped => &[(2.0, 1.0, 0.0, 100)],
        };
        for &(width, outset, radius, ink) in frames {
            let (outset, mut frame) = ((outset - width / 2.0).clamp(0.0, cell * 0.3), Path::default());
            for corners in corners.iter().map(|corners| pushed_out(corners, placing, outset)) {
                if radius > 0.0 {
                    frame.rounded_polygon(&corners, (cell * radius).min(18.0))
                } else {
                    frame.polygon(corners)
                };
            }
            canvas.rule(&mut frame, width, Colour::grey(ink));
        }
    }

    fn draw_stripes(&self, canvas: &mut Canvas, placing: Placing) {
        let mut stripes = Path::default();
        for stretch in Vec::from_iter(cells(&self.puzzle.grid).filter(|[row, _]| row % 2 == 1))
            .chunk_by(|a, b| [a[0], a[1] + 1] == *b)
        {
            stripes.rect(Frame { width: stretch.len() as f32 * placing.cell, ..placing.frame_of(stretch[0]) });
        }
        canvas.fill(&mut stripes, Colour::grey(11));
    }
}

fn capsules<'p>(placements: impl IntoIterator<Item = &'p Placement>, placing: Placing, radius: f32) -> Path {
    let mut path = Path::default();
    for placement in placements {
        let last = cells_of(placement).last().unwrap_or_default();
        path.capsule(placing.centre_of([placement.row, placement.col]), placing.centre_of(last), radius);
    }
    path
}

impl Figure for WordSearchFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.bounds[1], self.bounds[0]].map(|[first, last]| (last - first + 1) as f32)
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [PADDING; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        [smallest_letter_cell(design, view), LARGEST_CELL]
    }

    /// A narrow shape keeps the letters of the grid that it was cut from.
    fn tallest(&self) -> f32 {
        self.puzzle.grid.len() as f32 / self.puzzle.grid[0].len() as f32
    }

    fn shrunk(&self, shares: [f32; 2]) -> Option<puzzleforge_core::Message> {
        let sides = [self.puzzle.grid.len(), self.puzzle.grid[0].len()];
        let [rows, cols] = sides.map(|side| (side as f32 * shares[0].min(shares[1])) as usize);
        Some(if sides[0] == sides[1] { message!([size = rows]) } else { message!([rows = rows] " and " [cols = cols]) })
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let placing = self.whole_grid(placing);
        let message_cells = self.puzzle.message.iter().flat_map(|message| &message.cells);
        let framing = design.style.framing();
        if framing == Framing::Striped && view == View::Puzzle && !self.is_message_scattered {
            self.draw_stripes(canvas, placing);
        }
        if view == View::Key || self.is_message_scattered {
            let mut shading = Path::default();
            message_cells.clone().for_each(|&cell| _ = shading.circle(placing.centre_of(cell), placing.cell * 0.44));
            canvas.fill(&mut shading, Colour::grey(18));
        }
        self.draw_frame(canvas, placing, framing, view);

        let pen = |role, share| letter_pen(role, share, placing, design, view);
        if view == View::Puzzle {
            let role = if framing == Framing::Heavy { Role::GridBold } else { Role::Grid };
            return draw_letters(canvas, &self.puzzle.grid, placing, pen(role, LETTER_SHARE), |_| true);
        }
        let answer_pen = pen(Role::GridBold, LETTER_SHARE * 0.88);
        // Letters held at the smallest size need a wider capsule than their cell would give.
        let radius = (placing.cell * CAPSULE_RADIUS).max(answer_pen.size * 0.56);
        canvas.stroke(
            &mut capsules(&self.puzzle.placements, placing, radius),
            (placing.cell / 26.0).max(THINNEST_LINE),
            Colour::grey(70),
        );
        let hidden: BTreeSet<[usize; 2]> = message_cells.copied().collect();
        let is_answer = |[row, col]: [usize; 2]| self.in_words[row][col] || hidden.contains(&[row, col]);
        draw_letters(canvas, &self.puzzle.grid, placing, answer_pen, is_answer);
        let filler_pen = pen(Role::Grid, LETTER_SHARE * 0.88).coloured(Colour::grey(45));
        draw_letters(canvas, &self.puzzle.grid, placing, filler_pen, |cell| !is_answer(cell));
    }

    fn draw_highlights(&self, canvas: &mut Canvas, placing: Placing, count: usize, colour: Colour) {
        // Those that read forwards can be made out at a glance.
        let mut placements = Vec::from_iter(&self.puzzle.placements);
        placements.sort_by_key(|placement| (placement.dc, placement.dr) < (0, 0));
        let some = placements.into_iter().take(count);
        canvas.fill(&mut capsules(some, self.whole_grid(placing), placing.cell * 0.44), colour);
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        let task = match design.show {
            Show::Clues => design.phrases.get(SOLVE_FIRST).to_owned(),
            Show::Nothing => design.phrases.fill(HIDDEN_COUNT, &[("count", &self.puzzle.placements.len())]),
            _ => String::new(),
        };
        Some(format!("{task} {}", design.phrases.get(self.directions)).trim().to_owned())
    }

    fn legend(&self, design: &Design, view: View) -> Legend {
        let placements = &self.puzzle.placements;
        let notes = match (&self.puzzle.message, view) {
            (None, _) => Vec::new(),
            (Some(message), View::Key) => {
                vec![(Role::Bold, design.phrases.fill(phrases::HIDDEN_MESSAGE, &[("message", &message.text)]))]
            }
            (Some(message), View::Puzzle) => {
                let phrase = if self.is_message_scattered { MESSAGE_IN_SHADED } else { MESSAGE_IN_UNUSED };
                let how = design.phrases.fill(phrase, &[("count", &message.cells.len())]);
                vec![(Role::Body, how), (Role::Grid, blanks_for(&message.text))]
            }
        };
        let words = List::of_words(placements.iter().map(|placement| &*placement.display), design.sorts_words, design);
        let mut clued = Vec::from_iter(
            placements.iter().map(|placement| (placement.clue.as_deref().unwrap_or_default(), placement)),
        );
        clued.sort_by_cached_key(|(clue, _)| design.sorts_words.then(|| puzzleforge_core::sort_key(clue)));
        let numbered = |text: &dyn Fn(&str, &Placement) -> String| {
            Vec::from_iter(
                (1..).zip(&clued).map(|(number, (clue, placement))| (format!("{number}"), text(clue, placement))),
            )
        };
        match (design.show, view) {
            (Show::Clues, View::Puzzle) => {
                // A worksheet has a line to write each word on.
                let with_line = |clue: &str| {
                    if design.worksheet && !is_emoji(clue) && clue.len() < 24 {
                        format!("{clue}  ____________")
                    } else {
                        clue.to_owned()
                    }
                };
                Legend { clues: Legend::halves(&numbered(&|clue, _| with_line(clue))), words: None, notes }
            }
            (Show::Clues, View::Key) => {
                let entries = numbered(&|_, placement| design.listed(&placement.display));
                Legend { words: Some(List { heading: None, entries }), notes, ..Legend::default() }
            }
            (Show::Nothing, View::Puzzle) => Legend { notes, ..Legend::default() },
            _ => Legend { words: Some(words), notes, ..Legend::default() },
        }
    }
}

/// A line to write each letter on, with wider gaps between words.
fn blanks_for(message: &str) -> String {
    let lengths =
        message.split_whitespace().map(|word| letters_of(&grid_form(word)).count()).filter(|&length| length > 0);
    lengths.map(|length| vec!["___"; length].join("\u{A0}")).collect::<Vec<_>>().join(&" ".repeat(8))
}
