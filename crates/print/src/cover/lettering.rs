//! Setting a cover's type.

use super::painter::Painter;
use crate::canvas::{Align, CAP_HEIGHT, Canvas, Pen};
use crate::display::{Colour, Frame, Item, Paint, Point};
use crate::kdp::SMALLEST_TYPE;
use crate::output::outline;
use crate::text::Role;

/// A line of a title, at its place.
pub(super) struct Line {
    pub text: String,
    pub pen: Pen,
    /// Its bounds, with half the room between lines above and below.
    pub frame: Frame,
}

impl Line {
    /// The middle of its baseline.
    pub fn anchor(&self) -> Point {
        let [x, y] = self.frame.centre();
        [x, y + self.pen.size * CAP_HEIGHT * 0.53]
    }
}

/// A title's words in that many lines, as even as can be. A colon ends a line, and the names that buyers
/// look for are not broken.
pub(super) fn broken(title: &str, count: usize, width: &impl Fn(&str) -> f32) -> Vec<String> {
    const UNBROKEN: [&str; 4] = ["word search", "word searches", "large print", "puzzle book"];
    let words = Vec::from_iter(title.split_whitespace());
    let pairs =
        words.chunk_by(|one, next| UNBROKEN.contains(&format!("{one} {next}").to_lowercase().trim_end_matches(':')));
    let words = Vec::from_iter(pairs.map(|pair| pair.join(" ")));
    let mut most = (width(title) / count as f32).max(0.1);
    loop {
        let mut lines: Vec<String> = Vec::new();
        for word in &words {
            match lines
                .last_mut()
                .filter(|line| width(&format!("{line} {word}")) <= most * if line.ends_with(':') { 0.6 } else { 1.0 })
            {
                Some(line) => *line = format!("{line} {word}"),
                None => lines.push(word.clone()),
            }
        }
        if lines.len() <= count {
            return lines;
        }
        most *= 1.03;
    }
}

impl Painter<'_, '_> {
    /// Sets text as large as `size` units, within a frame's height. Gives the y below it.
    pub fn set(&mut self, text: &str, role: Role, size: f32, colour: Colour, frame: Frame, align: Align) -> f32 {
        let pen = Pen::new(role, (size * self.unit).max(SMALLEST_TYPE)).coloured(colour);
        let pen = self.canvas.typesetter.fitted(text, pen, SMALLEST_TYPE, [frame.width, frame.height]);
        self.canvas.paragraph(text, pen, frame, align)
    }

    /// Sets one line in the middle of a frame, as large as `size` units if it fits.
    pub fn set_within(&mut self, text: &str, role: Role, size: f32, colour: Colour, frame: Frame) {
        let fitting = frame.width / self.canvas.typesetter.line(text, role).width.max(0.1);
        if fitting < SMALLEST_TYPE {
            self.set(text, role, size, colour, frame, Align::Centre);
        } else {
            let pen = Pen::new(role, (size * self.unit).clamp(SMALLEST_TYPE, fitting)).coloured(colour);
            self.canvas.text(text, pen, Line { text: String::new(), pen, frame }.anchor(), Align::Centre);
        }
    }

    /// A title in the lines that make it largest in a frame, `leading` ems apart. With `freedom` above 1, a short
    /// line is up to that much larger than the longest, as on a poster.
    pub fn stacked(&self, title: &str, frame: Frame, leading: f32, freedom: f32) -> Vec<Line> {
        const MOST_LINES: usize = 7;
        let width = |text: &str| self.canvas.typesetter.line(text, Role::Title).width.max(0.1);
        // A title with no spaces to break at is wrapped as text is.
        let wrapped = |count: usize| {
            let lines = self.canvas.typesetter.wrap(title, Role::Title, width(title) * 1.1 / count as f32);
            lines.into_iter().map(str::to_owned).collect()
        };
        let is_unspaced = title.split_whitespace().any(|word| width(word) > 14.0);
        let sized = |count: usize| {
            let lines: Vec<String> = if is_unspaced { wrapped(count) } else { broken(title, count, &width) };
            let least = frame.width / lines.iter().map(|line| width(line)).fold(0.1, f32::max);
            let sizes = Vec::from_iter(
                lines.iter().map(|line| (frame.width / width(line)).min(least * freedom).min(26.0 * self.unit)),
            );
            let scale = (frame.height / (sizes.iter().sum::<f32>() * leading)).min(1.0);
            // Another line must earn its place.
            (
                least.min(26.0 * self.unit) * scale * (1.0 - 0.04 * count as f32),
                Vec::from_iter(lines.into_iter().zip(sizes.into_iter().map(|size| size * scale))),
            )
        };
        let best =
            (1..=MOST_LINES).map(sized).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, lines)| lines).unwrap_or_default();
        let mut y = frame.y;
        let line = |(text, size): (String, f32)| {
            let pen = Pen::new(Role::Title, size.max(SMALLEST_TYPE)).coloured(self.ink);
            let size = [width(&text) * pen.size, pen.size * leading];
            y += size[1];
            Line { text, pen, frame: Frame::centred_on([frame.centre()[0], y - size[1] / 2.0], size) }
        };
        best.into_iter().map(line).collect()
    }

    /// Draws a line's shadow or, with a `rim`, a thick outline to stand behind it.
    pub fn behind(&mut self, line: &Line, colour: Colour, offset: f32, rim: f32) {
        let (mut shape, [x, y]) = (Canvas::new(self.canvas.typesetter), line.anchor());
        shape.text(&line.text, line.pen, [x + offset, y + offset], Align::Centre);
        for (segments, _) in shape.items.iter().filter_map(|item| outline(item, &shape.typesetter.fonts)) {
            let paint = if rim > 0.0 {
                Paint::Stroke { colour, width: 2.0 * rim, is_round: true }
            } else {
                Paint::Fill(colour)
            };
            self.canvas.items.push(Item::Path { segments, paint });
        }
    }

    /// Draws some lines, and gives the y below them.
    pub fn draw_lines(&mut self, lines: &[Line]) -> f32 {
        lines.iter().for_each(|line| self.canvas.text(&line.text, line.pen, line.anchor(), Align::Centre));
        lines.last().map_or(self.wrap.front.y, |line| line.frame.bottom())
    }

    /// The subtitle, if there is one, from `y`. Gives the y below it.
    pub fn subtitle(&mut self, role: Role, colour: Colour, frame: Frame, align: Align) -> f32 {
        let room = Frame { height: 13.0 * self.unit, ..frame.below(frame.y + 1.5 * self.unit) };
        self.design.subtitle.as_ref().map_or(frame.y, |subtitle| self.set(subtitle, role, 4.6, colour, room, align))
    }

    /// The author, if there is one, at the foot of a frame. Gives the y above.
    pub fn author(&mut self, colour: Colour, frame: Frame) -> f32 {
        let Some(author) = &self.design.author else { return frame.bottom() };
        let room = frame.below(frame.bottom() - 6.5 * self.unit);
        self.set_within(author, Role::Bold, 4.8, colour, room);
        room.y
    }
}
