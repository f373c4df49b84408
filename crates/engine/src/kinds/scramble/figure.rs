//! A scramble: a row for each word, with its mixed letters and a box for each, and then the boxes of the message.

use puzzleforge_core::scramble::{Scramble, ScrambleItem};
use puzzleforge_core::{grid_form, letters_of};
use puzzleforge_print::figure::{
    Align, CAP_HEIGHT, Canvas, Colour, Figure, Frame, Legend, List, Path, Pen, Placing, Role, View, letter_pen,
    smallest_letter, smallest_letter_cell,
};
use puzzleforge_print::kdp::THINNEST_LINE;
use puzzleforge_print::{Design, phrases};

phrases! {
    SCRAMBLE_TASK "scramble_task" "Put the letters in order to make each word." or "Fix the mixed-up words.",
    SCRAMBLE_MESSAGE "scramble_message" "Then copy each circled letter to the box with its number." or "Then copy the ringed letters to find a secret.",
}

// Lengths are in boxes.
const NUMBER_WIDTH: f32 = 1.4;
const MIXED_LETTER_WIDTH: f32 = 0.64;
const WORD_GAP: f32 = 0.4;
const ROW_HEIGHT: f32 = 1.35;
/// What a row gains for the numbers under its circles.
const NUMBERS_HEIGHT: f32 = 0.4;
/// A word of more letters has its boxes under its scramble, and not beside it.
const LONGEST_BESIDE: usize = 12;
const NARROWEST: f32 = 13.0;
const LARGEST_CELL: f32 = 46.0;
/// The smallest box to write in, in points.
const SMALLEST_BOX: f32 = 13.0;

/// Where each letter's box begins along a row, with a gap between words.
fn offsets(text: &str) -> Vec<f32> {
    let lengths = text.split_whitespace().map(|word| letters_of(&grid_form(word)).count()).filter(|&length| length > 0);
    let gaps = lengths.enumerate().flat_map(|(word, length)| std::iter::repeat_n(word as f32 * WORD_GAP, length));
    gaps.enumerate().map(|(place, gaps)| place as f32 + gaps).collect()
}

/// The line and the offset of each box of a message, each line centred. A word is broken only if no line holds it.
fn wrapped(text: &str, width: f32) -> Vec<(usize, f32)> {
    let (mut boxes, mut line, mut x) = (Vec::<(usize, f32)>::new(), 0, 0.0);
    for length in text.split_whitespace().map(|word| letters_of(&grid_form(word)).count()) {
        for place in 0..length {
            let needed = if place == 0 { (length as f32).min(width) } else { 1.0 };
            if x > 0.0 && x + needed > width {
                (line, x) = (line + 1, 0.0);
            }
            boxes.push((line, x));
            x += 1.0;
        }
        x += WORD_GAP;
    }
    for line in boxes.chunk_by_mut(|a, b| a.0 == b.0) {
        let spare = width - line[line.len() - 1].1 - 1.0;
        line.iter_mut().for_each(|(_, x)| *x += spare / 2.0);
    }
    boxes
}

pub(super) struct ScrambleFigure<'a> {
    puzzle: &'a Scramble,
    /// Where a row's first box lies, from the row's corner.
    first_box: [f32; 2],
    row_height: f32,
    width: f32,
    message_boxes: Vec<(usize, f32)>,
}

impl<'a> ScrambleFigure<'a> {
    pub fn new(puzzle: &'a Scramble) -> Self {
        let longest = puzzle.items.iter().map(|item| letters_of(&item.word).count()).max().unwrap_or(0);
        let beside = [NUMBER_WIDTH + longest as f32 * MIXED_LETTER_WIDTH + 0.8, 0.0];
        let first_box = if longest > LONGEST_BESIDE { [NUMBER_WIDTH, 1.0] } else { beside };
        let boxes = puzzle.items.iter().filter_map(|item| offsets(&item.display).pop()).fold(0.0, f32::max) + 1.0;
        let width = (first_box[0] + boxes).max(if puzzle.message.is_some() { NARROWEST } else { 0.0 });
        let message_boxes = puzzle.message.as_ref().map(|message| wrapped(&message.text, width)).unwrap_or_default();
        let row_height = first_box[1] + ROW_HEIGHT + if puzzle.message.is_some() { NUMBERS_HEIGHT } else { 0.0 };
        Self { puzzle, first_box, row_height, width, message_boxes }
    }

    /// The top of a line of the message.
    fn message_top(&self, line: usize) -> f32 {
        self.puzzle.items.len() as f32 * self.row_height + 0.5 + line as f32 * (ROW_HEIGHT + NUMBERS_HEIGHT)
    }
}

/// One box, and what is in and under it.
struct LetterBox<'a> {
    frame: Frame,
    letter: Option<&'a str>,
    is_given: bool,
    /// Its letter's place in the message, from 1.
    number: Option<usize>,
}

impl LetterBox<'_> {
    fn draw(&self, canvas: &mut Canvas, pen: Pen, design: &Design) {
        let (frame, [x, y]) = (self.frame, self.frame.centre());
        if self.is_given {
            canvas.fill(Path::default().rect(frame), Colour::TINT);
        }
        canvas.rule(Path::default().rect(frame), THINNEST_LINE, Colour::BLACK);
        if let Some(number) = self.number {
            canvas.stroke(Path::default().circle([x, y], frame.width * 0.47), THINNEST_LINE, Colour::BLACK);
            let small = Pen::new(Role::Grid, (frame.width * 0.36).max(smallest_letter(design, View::Key)));
            canvas.text(&number.to_string(), small, [x, frame.bottom() + 1.5 + small.size * CAP_HEIGHT], Align::Centre);
        }
        canvas.letters(self.letter.map(|letter| (x, letter)), pen, y);
    }
}

impl Figure for ScrambleFigure<'_> {
    fn span(&self) -> [f32; 2] {
        let rows = self.puzzle.items.len() as f32 * self.row_height;
        [
            self.width,
            self.message_boxes.last().map_or(rows, |&(line, _)| self.message_top(line + 1)) - (ROW_HEIGHT - 1.0),
        ]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [1.0, 3.0]
    }

    /// A small key is a plain list, which needs only its lines to clear each other.
    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        match view {
            View::Puzzle => [smallest_letter_cell(design, view).max(SMALLEST_BOX), LARGEST_CELL],
            View::Key => [smallest_letter_cell(design, view) / self.row_height, LARGEST_CELL],
        }
    }

    fn shrunk(&self, [_, down]: [f32; 2]) -> Option<puzzleforge_core::Message> {
        let words = ((self.span()[1] * (down - 1.0)) / self.row_height + self.puzzle.items.len() as f32) as usize;
        (down < 1.0 && words > 0).then(|| puzzleforge_core::message!([words_per_puzzle = words]))
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, design: &Design, view: View) {
        let (pen, is_key) = (letter_pen(Role::GridBold, 0.66, placing, design, view), view == View::Key);
        let is_list = is_key && placing.cell < smallest_letter_cell(design, view).max(SMALLEST_BOX);
        let cells = self.puzzle.message.as_ref().map_or(&[][..], |message| &message.cells);
        let box_at = |corner| Frame::new(placing.point(corner), [placing.cell; 2]);
        for (row, ScrambleItem { word, display, scrambled, given, .. }) in self.puzzle.items.iter().enumerate() {
            let top = row as f32 * self.row_height;
            let [left, middle] = placing.point([if is_list { self.width / 4.0 } else { NUMBER_WIDTH }, top + 0.5]);
            let (baseline, plain) = (middle + pen.size * CAP_HEIGHT / 2.0, Pen { role: Role::Grid, ..pen });
            canvas.text(&format!("{}.", row + 1), plain, [left - pen.size * 0.4, baseline], Align::Right);
            canvas.text(
                &if is_list {
                    design.listed(display)
                } else if pen.is_lower {
                    scrambled.to_lowercase()
                } else {
                    scrambled.clone()
                },
                if is_key { plain } else { pen },
                [left, baseline],
                Align::Left,
            );
            for (place, (letter, x)) in letters_of(word).zip(offsets(display)).enumerate().filter(|_| !is_list) {
                let frame = box_at([self.first_box[0] + x, top + self.first_box[1]]);
                let number = cells.iter().position(|&cell| cell == Some([row, place])).map(|index| index + 1);
                let is_given = place < *given;
                LetterBox { frame, letter: (is_key || is_given).then_some(letter), is_given, number }
                    .draw(canvas, pen, design);
            }
        }
        let message = grid_form(self.puzzle.message.as_ref().filter(|_| !is_list).map_or("", |message| &message.text));
        for (index, (letter, &(line, x))) in letters_of(&message).zip(&self.message_boxes).enumerate() {
            let (frame, is_given) = (box_at([x, self.message_top(line)]), cells[index].is_none());
            let (letter, number) = ((is_key || is_given).then_some(letter), (!is_given).then_some(index + 1));
            LetterBox { frame, letter, is_given, number }.draw(canvas, pen, design);
        }
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        let phrases = [SCRAMBLE_TASK].into_iter().chain(self.puzzle.message.as_ref().map(|_| SCRAMBLE_MESSAGE));
        Some(Vec::from_iter(phrases.map(|phrase| design.phrases.get(phrase))).join(" "))
    }

    fn legend(&self, design: &Design, view: View) -> Legend {
        let Scramble { items, word_bank, message, .. } = self.puzzle;
        if view == View::Key {
            let note = |text: &String| (Role::Bold, design.phrases.fill(phrases::HIDDEN_MESSAGE, &[("message", text)]));
            return Legend { notes: message.iter().map(|message| note(&message.text)).collect(), ..Legend::default() };
        }
        let clues = Vec::from_iter(
            (1..).zip(items).filter_map(|(number, item)| Some((format!("{number}"), item.clue.clone()?))),
        );
        let bank = || {
            List::of_words(items.iter().map(|item| &*item.display), true, design)
                .headed(design.phrases.get(phrases::WORD_BANK))
        };
        Legend { clues: Legend::halves(&clues), words: (*word_bank || design.word_bank).then(bank), notes: Vec::new() }
    }
}
