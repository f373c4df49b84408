//! A cryptogram: rows of its cipher, with a line to write on above each letter.

use puzzleforge_core::cryptogram::Cryptogram;
use puzzleforge_print::figure::{
    Align, Canvas, Colour, Figure, Path, Pen, Placing, Role, View, curled, digit_pen, smallest_letter_cell,
};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, phrases};

phrases! {
    CRYPTOGRAM_TASK "cryptogram_task" "Each letter stands for another. Write the true letters on the lines." or "Crack the code! Write the real letters on the lines.",
}

// Lengths are in cells, each as wide as a letter's line.
const WIDTH: f32 = 24.0;
const WORD_GAP: f32 = 0.75;
const MARK_WIDTH: f32 = 0.5;
const ROW_HEIGHT: f32 = 2.2;
/// How far down its row the line to write on is.
const LINE_DROP: f32 = 1.15;
const AUTHOR_HEIGHT: f32 = 1.2;
/// The narrowest line to write a letter on, in points: 4 mm.
const SMALLEST_CELL: f32 = 11.5;
const LARGEST_CELL: f32 = 26.0;

fn smallest_cell(design: &Design, view: View) -> f32 {
    smallest_letter_cell(design, view).max(if view == View::Puzzle { SMALLEST_CELL } else { 0.0 })
}

/// The most rows that each of that many cryptograms on a page has room for.
pub(super) fn most_rows(design: &Design, per_page: usize) -> usize {
    // In points: the margins, the heading and the footer; and each puzzle's caption and the gap under it.
    let [page, caption] = if design.large_print { [170.0, 48.0] } else { [170.0, 40.0] };
    let taken = page + if design.worksheet { 75.0 } else { 0.0 } + if design.border.is_empty() { 0.0 } else { 50.0 };
    (((design.trim.size()[1] - taken) / per_page as f32 - caption) / (ROW_HEIGHT * smallest_cell(design, View::Puzzle)))
        as usize
}

/// The row and the middle of each character. A word is broken only if no row holds it.
fn wrapped(text: &str) -> Vec<(usize, f32)> {
    let width = |c: char| if c.is_alphanumeric() { 1.0 } else { MARK_WIDTH };
    let (mut places, mut row, mut x) = (Vec::new(), 0, 0.0);
    for word in text.split(char::is_whitespace) {
        let whole: f32 = word.chars().map(width).sum();
        for (place, c) in word.chars().enumerate() {
            if x > 0.0 && x + if place == 0 { whole.min(WIDTH) } else { width(c) } > WIDTH {
                (row, x) = (row + 1, 0.0);
            }
            places.push((row, x + width(c) / 2.0));
            x += width(c);
        }
        places.push((row, x));
        x += WORD_GAP;
    }
    places
}

pub(super) fn row_count(text: &str) -> usize {
    wrapped(text).last().map_or(1, |(row, _)| row + 1)
}

pub(super) struct CryptogramFigure<'a> {
    puzzle: &'a Cryptogram,
    places: Vec<(usize, f32)>,
}

impl<'a> CryptogramFigure<'a> {
    pub fn new(puzzle: &'a Cryptogram) -> Self {
        Self { puzzle, places: wrapped(&puzzle.cipher) }
    }
}

impl Figure for CryptogramFigure<'_> {
    fn span(&self) -> [f32; 2] {
        let rows = self.places.last().map_or(1, |(row, _)| row + 1);
        [WIDTH, rows as f32 * ROW_HEIGHT + if self.puzzle.author.is_some() { AUTHOR_HEIGHT } else { 0.0 }]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [0.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        // On the narrowest page a row of the usual cells would not fit.
        [smallest_cell(design, view).min(if design.large_print { f32::MAX } else { 11.0 }), LARGEST_CELL]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn when_too_small(&self) -> &'static str {
        "its letters would be too small to write over"
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let (Cryptogram { cipher, given, author, .. }, mut lines) = (self.puzzle, Path::default());
        let (cipher_pen, plain_pen) =
            (digit_pen(Role::Grid, 0.7, placing, design, view), digit_pen(Role::GridBold, 0.78, placing, design, view));
        let marks = Vec::from_iter(curled(cipher).chars());
        let characters =
            self.puzzle.pairs().zip(&self.places).enumerate().filter(|(_, ((c, _), _))| !c.is_whitespace());
        for row in Vec::from_iter(characters).chunk_by(|a, b| a.1.1.0 == b.1.1.0) {
            let (mut above, mut below, y) = (Vec::new(), Vec::new(), row[0].1.1.0 as f32 * ROW_HEIGHT + LINE_DROP);
            for &(place, ((cipher, plain), &(_, x))) in row {
                let middle = placing.point([x, y])[0];
                if plain.is_alphabetic() {
                    lines.line(placing.point([x - 0.41, y]), placing.point([x + 0.41, y]));
                    below.push((middle, cipher.to_string()));
                    above.extend((view == View::Key || given.contains(&plain)).then(|| (middle, plain.to_string())));
                } else {
                    above.push((middle, marks.get(place).unwrap_or(&plain).to_string()));
                }
            }
            for (letters, pen, drop) in [(above, plain_pen, -0.43), (below, cipher_pen, 0.47)] {
                canvas.letters(
                    letters.iter().map(|(x, letter)| (*x, letter.as_str())),
                    pen,
                    placing.point([0.0, y + drop])[1],
                );
            }
        }
        canvas.rule(&mut lines, THINNEST_LINE, Colour::BLACK);
        if let Some(author) = author {
            let (text, pen) = (format!("— {}", curled(author)), Pen { role: Role::Italic, ..cipher_pen });
            let pen = Pen { size: pen.size * (placing.frame.width / canvas.width(&text, pen)).min(1.0), ..pen };
            canvas.text(&text, pen, placing.point([WIDTH, self.span()[1] - 0.3]), Align::Right);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get(CRYPTOGRAM_TASK).to_owned())
    }
}
