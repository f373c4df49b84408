//! The small API through which everything is drawn.

use std::rc::Rc;

use crate::Picture;
use crate::display::{Colour, Frame, Item, Paint, Path, Point, rounded};
use crate::text::{Glyph, Role, Run, Typesetter};

/// The distance between baselines, in ems.
const LEADING: f32 = 1.28;
const DISPLAY_LEADING: f32 = 1.1;
/// The height of capitals, in ems, by which letters are centred.
pub const CAP_HEIGHT: f32 = 0.69;
/// The same for small letters, a few of which rise or descend.
const SMALL_HEIGHT: f32 = 0.54;
/// The gaps between a grid's letters are multiples of this many thousandths of an em, too few to see.
const GAP_STEP: f32 = 10.0;

/// How a piece of text is set.
#[derive(Debug, Clone, Copy)]
pub struct Pen {
    /// Its face.
    pub role: Role,
    /// Its size in points.
    pub size: f32,
    /// Its ink.
    pub colour: Colour,
    /// Whether it writes a grid's letters in lower case.
    pub is_lower: bool,
}

impl Pen {
    /// A black pen.
    pub fn new(role: Role, size: f32) -> Self {
        Self { role, size: (size * 10.0).round() / 10.0, colour: Colour::BLACK, is_lower: false }
    }

    /// The same pen with another ink.
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The distance between its baselines.
    pub fn leading(self) -> f32 {
        // Display type needs less air between its lines than text does.
        self.size * if self.size > 24.0 { DISPLAY_LEADING } else { LEADING }
    }

    /// The baseline of a line whose box begins at `top`.
    pub fn baseline(self, top: f32) -> f32 {
        top + (self.leading() + self.size * CAP_HEIGHT) / 2.0
    }
}

/// Which part of a line of text stands at its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// What is being drawn on.
pub struct Canvas<'a> {
    pub(crate) typesetter: &'a Typesetter<'a>,
    pub(crate) items: Vec<Item>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(typesetter: &'a Typesetter<'a>) -> Self {
        Self { typesetter, items: Vec::new() }
    }

    /// The width of one line of text, in points.
    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.typesetter.width(text, pen)
    }

    /// Paints the inside of a path.
    pub fn fill(&mut self, path: &mut Path, colour: Colour) {
        self.path(path, Paint::Fill(colour));
    }

    /// A line with round ends and corners.
    pub fn stroke(&mut self, path: &mut Path, width: f32, colour: Colour) {
        self.path(path, Paint::Stroke { colour, width: rounded([width; 2])[0], is_round: true });
    }

    /// A line with square ends and corners.
    pub fn rule(&mut self, path: &mut Path, width: f32, colour: Colour) {
        self.path(path, Paint::Stroke { colour, width: rounded([width; 2])[0], is_round: false });
    }

    fn path(&mut self, path: &mut Path, paint: Paint) {
        if !path.0.is_empty() {
            self.items.push(Item::Path { segments: path.0.clone(), paint });
        }
    }

    /// One line of text, aligned on a point of its baseline.
    pub fn text(&mut self, text: &str, pen: Pen, [x, baseline]: Point, align: Align) {
        if text.is_empty() {
            return;
        }
        let line = self.typesetter.line(text, pen.role);
        let mut x = x - line.width * pen.size * [0.0, 0.5, 1.0][align as usize];
        for run in &line.runs {
            self.run(Rc::clone(run), pen, [x, baseline], if line.runs.len() == 1 { align } else { Align::Left });
            x += run.width() * pen.size;
        }
    }

    /// One line turned to read downwards, centred on a point of its baseline.
    pub fn text_reading_down(&mut self, text: &str, pen: Pen, [baseline, middle]: Point) {
        let line = self.typesetter.line(text, pen.role);
        let mut y = middle - line.width * pen.size / 2.0;
        for run in &line.runs {
            self.items.push(Item::Text {
                run: Rc::clone(run),
                at: [baseline, y],
                size: pen.size,
                colour: pen.colour,
                reads_down: true,
                align: Align::Left,
            });
            y += run.width() * pen.size;
        }
    }

    fn run(&mut self, run: Rc<Run>, pen: Pen, at: Point, align: Align) {
        let Pen { size, colour, .. } = pen;
        self.items.push(Item::Text { run, at: rounded(at), size, colour, reads_down: false, align });
    }

    /// Text centred in lines from the top of a frame. Gives the y below it.
    pub fn centred(&mut self, text: &str, pen: Pen, frame: Frame) -> f32 {
        self.paragraph(text, pen, frame, Align::Centre)
    }

    /// Text in lines from the top of a frame. Gives the y below it.
    pub fn paragraph(&mut self, text: &str, pen: Pen, frame: Frame, align: Align) -> f32 {
        let (x, mut y) = ([frame.x, frame.centre()[0], frame.right()][align as usize], frame.y);
        for line in self.typesetter.wrap_evenly(text, pen.role, frame.width / pen.size) {
            self.text(line, pen, [x, pen.baseline(y)], align);
            y += pen.leading();
        }
        y
    }

    /// A picture in the middle of a frame, as large as that allows. The ink is for a drawing.
    pub(crate) fn picture(&mut self, picture: &Picture, frame: Frame, ink: Colour) {
        // The side of the square that the font's drawings fill, and the height of its middle, in ems.
        const SIDE: f32 = 1.2;
        const MIDDLE: f32 = 0.345;
        match picture {
            Picture::Drawing(emoji) => {
                let (pen, [x, y]) = (Pen::new(Role::Drawing, frame.width.min(frame.height) / SIDE), frame.centre());
                self.text(emoji, pen.coloured(ink), [x, y + MIDDLE * pen.size], Align::Centre);
            }
            Picture::Image(artwork) => {
                let scale = (frame.width / artwork.pixels[0]).min(frame.height / artwork.pixels[1]);
                let frame = Frame::centred_on(frame.centre(), artwork.pixels.map(|pixels| pixels * scale));
                self.items.push(Item::Image { frame, artwork: artwork.clone() });
            }
        }
    }

    /// Letters centred on points of one row, as few runs as their fonts allow: a run for each letter would make a
    /// PDF several times as large and as slow.
    pub fn letters<'t>(&mut self, letters: impl IntoIterator<Item = (f32, &'t str)>, pen: Pen, middle: f32) {
        let baseline = middle + pen.size * if pen.is_lower { SMALL_HEIGHT } else { CAP_HEIGHT } / 2.0;
        // The run being gathered, where it starts, and where it has got to.
        let (mut row, mut start, mut reached) = (Run::default(), 0.0, 0.0);
        row.glyphs.reserve(16);
        for (centre, letter) in letters {
            let lower = pen.is_lower.then(|| letter.to_lowercase());
            let line = self.typesetter.line(lower.as_deref().unwrap_or(letter), pen.role);
            let mut x = centre - line.width * pen.size / 2.0;
            for run in &line.runs {
                match row.glyphs.last_mut() {
                    Some(last) if row.face == run.face => {
                        // A PDF counts the gap in thousandths of an em. Round numbers are short, and compress well.
                        let gap = ((x - reached) / pen.size * 1000.0 / GAP_STEP).round() * GAP_STEP;
                        (last.advance, x) = ((last.advance * 1000.0 + gap) / 1000.0, reached + gap / 1000.0 * pen.size);
                    }
                    last => {
                        if last.is_some() {
                            self.run(Rc::new(std::mem::take(&mut row)), pen, [start, baseline], Align::Left);
                        }
                        (row.face, row.is_spaced, start) = (run.face, true, x);
                    }
                }
                let shift = row.text.len() as u32;
                row.glyphs.extend(
                    run.glyphs
                        .iter()
                        .map(|glyph| Glyph { text: glyph.text.start + shift..glyph.text.end + shift, ..*glyph }),
                );
                row.text.push_str(&run.text);
                x += run.width() * pen.size;
                reached = x;
            }
        }
        if !row.glyphs.is_empty() {
            self.run(Rc::new(row), pen, [start, baseline], Align::Left);
        }
    }
}

impl Typesetter<'_> {
    /// The width of one line, in points.
    pub(crate) fn width(&self, text: &str, pen: Pen) -> f32 {
        self.line(text, pen.role).width * pen.size
    }

    /// The height of text wrapped to a width.
    pub(crate) fn height(&self, text: &str, pen: Pen, width: f32) -> f32 {
        self.wrap(text, pen.role, width / pen.size).len() as f32 * pen.leading()
    }

    /// The pen, made smaller until the text fits the frame with no word broken, or until it is at the smallest size.
    pub(crate) fn fitted(&self, text: &str, pen: Pen, smallest: f32, [width, height]: [f32; 2]) -> Pen {
        let fits = |pen: Pen| {
            self.height(text, pen, width) <= height
                && text.split_whitespace().all(|word| self.width(word, pen) <= width)
        };
        let mut sizes = std::iter::successors(Some(pen.size), |size| Some((size * 0.95).floor()))
            .take_while(|&size| size > smallest);
        Pen { size: sizes.find(|&size| fits(Pen { size, ..pen })).unwrap_or(smallest), ..pen }
    }
}
