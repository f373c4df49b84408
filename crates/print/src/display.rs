//! The display list: all that a page holds, placed and ready to draw.

use std::rc::Rc;

use crate::Artwork;
use crate::canvas::Align;
use crate::text::Run;

/// An `[x, y]` in points.
pub type Point = [f32; 2];

/// A rectangle.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Frame {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Frame {
    /// A frame from its top left corner and its size.
    pub fn new([x, y]: Point, [width, height]: [f32; 2]) -> Self {
        Self { x, y, width, height }
    }

    /// The smallest that holds the points.
    pub fn around(points: impl Iterator<Item = Point>) -> Self {
        let widen =
            |[low, high]: [Point; 2], [x, y]: Point| [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]];
        let [low, high] = points.fold([[f32::MAX; 2], [f32::MIN; 2]], widen);
        Self::new(low, [high[0] - low[0], high[1] - low[1]])
    }

    /// Its right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// Its bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// The same frame, larger by that much on every side.
    pub fn grown(self, by: f32) -> Self {
        Self::new([self.x - by, self.y - by], [self.width + 2.0 * by, self.height + 2.0 * by])
    }

    /// The same frame, narrower by that much at the left and at the right.
    pub fn inset(self, left: f32, right: f32) -> Self {
        Self { x: self.x + left, width: self.width - left - right, ..self }
    }

    /// A frame of that size around a point.
    pub fn centred_on([x, y]: Point, size: [f32; 2]) -> Self {
        Self::new([x - size[0] / 2.0, y - size[1] / 2.0], size)
    }

    /// The part of it from `y` down.
    pub fn below(self, y: f32) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }
}

/// Red, green and blue. Greys are written as greys, so that a printer uses black ink alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Solid ink.
    pub const BLACK: Self = Self::grey(100);
    /// No ink.
    pub const WHITE: Self = Self::grey(0);
    /// For text that should not draw the eye. It still prints crisply at small sizes.
    pub const QUIET: Self = Self::grey(65);
    /// For shading behind text, a little above the 10% that KDP asks for.
    pub const TINT: Self = Self::grey(13);

    /// The colour that share of the way to another.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self(
            [0, 1, 2].map(|channel| {
                (f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share) as u8
            }),
        )
    }

    /// The grey with that percentage of ink.
    pub const fn grey(ink: u32) -> Self {
        Self([(255 - ink * 255 / 100) as u8; 3])
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Segment {
    /// Its end, and a curve's handles before that.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
            Self::Close => &[],
        }
    }

    pub fn moved(self, to: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(to(point)),
            Self::Line(point) => Self::Line(to(point)),
            Self::Curve(points) => Self::Curve(points.map(to)),
            Self::Close => Self::Close,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Paint {
    Fill(Colour),
    /// A line of that width, with round ends and corners or with square ones.
    Stroke {
        colour: Colour,
        width: f32,
        is_round: bool,
    },
}

#[derive(Debug, Clone)]
pub(crate) enum Item {
    /// Glyphs from the start of their baseline. On a spine they are turned to read downwards.
    Text {
        run: Rc<Run>,
        at: Point,
        size: f32,
        colour: Colour,
        reads_down: bool,
        /// The part that should stay in place if the text is edited.
        align: Align,
    },
    Image {
        frame: Frame,
        artwork: Artwork,
    },
    Path {
        segments: Vec<Segment>,
        paint: Paint,
    },
}

impl Item {
    /// The item enlarged about the origin, which then moves to a point.
    pub fn scaled(mut self, scale: f32, origin: Point) -> Self {
        let place = |[x, y]: Point| rounded([origin[0] + x * scale, origin[1] + y * scale]);
        match &mut self {
            Self::Text { at, size, .. } => (*at, *size) = (place(*at), *size * scale),
            Self::Image { frame, .. } => {
                *frame = Frame::new(place([frame.x, frame.y]), [frame.width * scale, frame.height * scale]);
            }
            Self::Path { segments, paint } => {
                segments.iter_mut().for_each(|segment| *segment = segment.moved(place));
                if let Paint::Stroke { width, .. } = paint {
                    *width = (*width * scale).max(crate::kdp::THINNEST_LINE);
                }
            }
        }
        self
    }
}

/// One page, laid out.
#[derive(Debug, Clone)]
pub struct Page {
    pub(crate) size: [f32; 2],
    /// What is left after the bleed is cut off.
    pub(crate) trim: Frame,
    /// Where the items' origin lies on the page.
    pub(crate) origin: Point,
    pub(crate) items: Vec<Item>,
    /// Whether nothing lies behind the items, and not white.
    pub(crate) is_clear: bool,
    /// The puzzles that are on it, or whose keys are, by their places in the book from 0.
    pub puzzles: Vec<usize>,
}

impl Page {
    /// A page without bleed, whose items are placed from its corner.
    pub(crate) fn plain(size: [f32; 2], items: Vec<Item>) -> Self {
        Self { size, trim: Frame::new([0.0; 2], size), origin: [0.0; 2], items, is_clear: false, puzzles: Vec::new() }
    }
}

/// A path in the making.
#[derive(Debug, Clone, Default)]
pub struct Path(pub(crate) Vec<Segment>);

/// A hundredth of a point is finer than any press, and keeps the numbers in a file short.
pub(crate) fn rounded(point: Point) -> Point {
    point.map(|value| (value * 100.0).round() / 100.0)
}

impl Path {
    /// Begins a new stretch at a point.
    pub fn move_to(&mut self, point: Point) -> &mut Self {
        self.0.push(Segment::Move(rounded(point)));
        self
    }

    /// Goes on in a straight line.
    pub fn line_to(&mut self, point: Point) -> &mut Self {
        self.0.push(Segment::Line(rounded(point)));
        self
    }

    /// Adds a straight line by itself.
    pub fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    /// Joins the stretch to its start.
    pub fn close(&mut self) -> &mut Self {
        self.0.push(Segment::Close);
        self
    }

    /// A curve from `from`, where the path is, that heads for `corner` and turns off to `to`.
    pub fn turn(&mut self, from: Point, corner: Point, to: Point) -> &mut Self {
        // The share that makes a right-angled turn a quarter circle.
        const PULL: f32 = 0.5523;
        let towards_corner = |end: Point| [0, 1].map(|axis| end[axis] + PULL * (corner[axis] - end[axis]));
        self.0.push(Segment::Curve([towards_corner(from), towards_corner(to), to].map(rounded)));
        self
    }

    /// Part of a circle, between angles counted clockwise from the top in turns.
    pub fn arc(&mut self, centre: Point, radius: f32, [from, to]: [f32; 2]) -> &mut Self {
        let pieces = ((to - from).abs() * 4.0).ceil().max(1.0);
        let sweep = (to - from) / pieces * std::f32::consts::TAU;
        let handle = 4.0 / 3.0 * libm::tanf(sweep / 4.0);
        let point = |piece: f32, along: f32| {
            let (sin, cos) = libm::sincosf(from * std::f32::consts::TAU + piece * sweep);
            [centre[0] + radius * (sin + along * cos), centre[1] - radius * (cos - along * sin)]
        };
        self.move_to(point(0.0, 0.0));
        for piece in (0..pieces as usize).map(|piece| piece as f32) {
            self.0.push(Segment::Curve(
                [point(piece, handle), point(piece + 1.0, -handle), point(piece + 1.0, 0.0)].map(rounded),
            ));
        }
        self
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.arc(centre, radius, [0.0, 1.0]).close()
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, frame: Frame) -> &mut Self {
        let (right, bottom) = (frame.right(), frame.bottom());
        self.line([frame.x, frame.y], [right, frame.y]).line_to([right, bottom]).line_to([frame.x, bottom]).close()
    }

    /// Adds a closed shape with straight sides.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) -> &mut Self {
        for (index, corner) in corners.into_iter().enumerate() {
            if index == 0 {
                self.move_to(corner)
            } else {
                self.line_to(corner)
            };
        }
        self.close()
    }

    /// Adds a rectangle with round corners.
    pub fn rounded_rect(&mut self, frame: Frame, radius: f32) -> &mut Self {
        let (right, bottom) = (frame.right(), frame.bottom());
        self.rounded_polygon(&[[frame.x, frame.y], [right, frame.y], [right, bottom], [frame.x, bottom]], radius)
    }

    /// The outline of a thick line with round ends.
    pub fn capsule(&mut self, from: Point, to: Point, radius: f32) -> &mut Self {
        let length = libm::hypotf(to[0] - from[0], to[1] - from[1]);
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length * radius);
        let corner = |[x, y]: Point, ahead: f32, aside: f32| [x + ahead * dx - aside * dy, y + ahead * dy + aside * dx];
        self.rounded_polygon(
            &[corner(from, -1.0, -1.0), corner(to, 1.0, -1.0), corner(to, 1.0, 1.0), corner(from, -1.0, 1.0)],
            radius,
        )
    }

    /// A closed shape whose corners are rounded from that far along each side, or from the side's middle.
    pub fn rounded_polygon(&mut self, corners: &[Point], radius: f32) -> &mut Self {
        let towards = |from: Point, to: Point| {
            let share = (radius / libm::hypotf(to[0] - from[0], to[1] - from[1])).min(0.5);
            [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
        };
        let mut last = None;
        for (index, &corner) in corners.iter().enumerate() {
            let [entry, exit] =
                [corners.len() - 1, 1].map(|step| towards(corner, corners[(index + step) % corners.len()]));
            match last {
                None => _ = self.move_to(entry),
                Some(last) if last != rounded(entry) => _ = self.line_to(entry),
                Some(_) => {}
            }
            self.turn(entry, corner, exit);
            last = Some(rounded(exit));
        }
        self.close()
    }
}
