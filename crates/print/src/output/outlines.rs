//! Text as paths, for the formats that must look the same where the fonts are not installed.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use crate::display::{Item, Paint, Point, Segment, rounded};
use crate::text::Fonts;

/// An item as a path and its paint. An image has none.
pub(crate) fn outline(item: &Item, fonts: &Fonts) -> Option<(Vec<Segment>, Paint)> {
    match item {
        Item::Path { segments, paint } => Some((segments.clone(), *paint)),
        Item::Image { .. } => None,
        Item::Text { run, at, size, colour, reads_down, .. } => {
            let face = fonts.face(run.face);
            let (scale, reads_down) = (size * face.ems(1), *reads_down);
            let mut tracer =
                Tracer { segments: Vec::new(), at: *at, shift: [0.0; 2], scale, reads_down, last: [0.0; 2] };
            let mut advanced = 0.0;
            for glyph in &run.glyphs {
                tracer.shift = [(advanced + glyph.offset[0]) * size, glyph.offset[1] * size];
                face.shaper.outline_glyph(GlyphId(glyph.id), &mut tracer);
                advanced += glyph.advance;
            }
            Some((tracer.segments, Paint::Fill(*colour)))
        }
    }
}

struct Tracer {
    segments: Vec<Segment>,
    at: Point,
    /// From the start of the run to the glyph: along the baseline, and up from it.
    shift: [f32; 2],
    scale: f32,
    reads_down: bool,
    /// Where the outline has got to, in the font's units.
    last: Point,
}

impl Tracer {
    fn place(&mut self, point: Point) -> Point {
        self.last = point;
        let [along, up] = [0, 1].map(|axis| self.shift[axis] + point[axis] * self.scale);
        rounded(if self.reads_down {
            [self.at[0] + up, self.at[1] + along]
        } else {
            [self.at[0] + along, self.at[1] - up]
        })
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let point = self.place([x, y]);
        self.segments.push(Segment::Move(point));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let point = self.place([x, y]);
        self.segments.push(Segment::Line(point));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let pulled = |[x, y]: Point| [x + (x1 - x) * 2.0 / 3.0, y + (y1 - y) * 2.0 / 3.0];
        let (first, second) = (pulled(self.last), pulled([x, y]));
        self.curve_to(first[0], first[1], second[0], second[1], x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [[x1, y1], [x2, y2], [x, y]].map(|point| self.place(point));
        self.segments.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
