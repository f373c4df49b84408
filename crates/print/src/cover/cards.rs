//! The book's own puzzles on a cover, as white cards.

use puzzleforge_core::Result;

use super::painter::{GOLD, Painter};
use crate::canvas::Canvas;
use crate::display::{Colour, Frame, Item, Paint, Path, Point, rounded};
use crate::figure::View;
use crate::kdp::THINNEST_LINE;
use crate::output::outline;
use crate::{Design, Printable, Style};

/// How many of a word search's words are marked, to show what the game is.
const MARKED_WORDS: usize = 5;
/// A card is drawn at a page's size and then scaled, as a picture of the page would be.
const DRAWN_SIDE: f32 = 400.0;

impl Painter<'_, '_> {
    /// One puzzle on a square card, turned clockwise by that many degrees.
    pub fn card(&mut self, puzzle: &dyn Printable, centre: Point, side: f32, degrees: f32) -> Result<()> {
        let (typesetter, figure) = (self.canvas.typesetter, puzzle.figure()?);
        let design = Design { large_print: false, grey_blocks: false, style: Style::House, ..self.design.clone() };
        let own_typefaces = typesetter.typefaces.replace(Style::House.look().typefaces);
        let square = Frame::centred_on([0.0; 2], [DRAWN_SIDE; 2]);
        let cell = figure.cell_in(square, &design, View::Puzzle).max(figure.cell_range(&design, View::Puzzle)[0]);
        let size = [figure.span()[0] * cell + 2.0 * figure.padding(&design)[0], figure.height(cell, &design)];
        let (mut drawing, card) =
            (Canvas::new(typesetter), Frame::centred_on([0.0; 2], [size[0].max(size[1]) / 0.92; 2]));
        let (radius, offset) = (card.width * 0.04, card.width * 0.016);
        let shadow = self.ground.towards(Colour::BLACK, 0.35);
        drawing.fill(
            Path::default().rounded_rect(Frame { x: card.x + offset, y: card.y + offset, ..card }, radius),
            shadow,
        );
        drawing.fill(Path::default().rounded_rect(card, radius), Colour::WHITE);
        let placing = figure.placing_in(Frame::centred_on([0.0; 2], size), cell, &design);
        figure.draw_highlights(&mut drawing, placing, MARKED_WORDS, GOLD);
        figure.draw(&mut drawing, placing, &design, View::Puzzle);
        typesetter.typefaces.set(own_typefaces);

        // Its letters become part of the picture, since they may be too small or too near an edge to pass as type.
        let (scale, (sin, cos)) = (side / card.width, libm::sincosf(degrees.to_radians()));
        let place =
            |[x, y]: Point| rounded([centre[0] + scale * (x * cos - y * sin), centre[1] + scale * (x * sin + y * cos)]);
        for (segments, mut paint) in drawing.items.iter().filter_map(|item| outline(item, &typesetter.fonts)) {
            if let Paint::Stroke { width, .. } = &mut paint {
                *width = (*width * scale).max(THINNEST_LINE);
            }
            self.canvas.items.push(Item::Path {
                segments: segments.into_iter().map(|segment| segment.moved(place)).collect(),
                paint,
            });
        }
        Ok(())
    }

    /// Upright cards in rows, as large as a frame allows.
    pub fn cards_in_rows(&mut self, puzzles: &[&dyn Printable], frame: Frame) -> Result<()> {
        let gap = 3.0 * self.unit;
        let side_with = |cols: usize| {
            ((frame.width + gap) / cols as f32).min((frame.height + gap) / puzzles.len().div_ceil(cols) as f32) - gap
        };
        let cols = (1..=puzzles.len())
            .filter(|&cols| puzzles.len().is_multiple_of(cols) || cols <= 3)
            .max_by(|&a, &b| side_with(a).total_cmp(&side_with(b)))
            .unwrap_or(1);
        let (pitch, rows, [x, y]) = (side_with(cols) + gap, puzzles.chunks(cols), frame.centre());
        let offset = |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * pitch;
        for (line, row) in rows.clone().enumerate() {
            for (place, &puzzle) in row.iter().enumerate() {
                self.card(puzzle, [x + offset(place, row.len()), y + offset(line, rows.len())], pitch - gap, 0.0)?;
            }
        }
        Ok(())
    }

    /// Up to three tilted cards that overlap, with the first on top. Gives the bounds of that one.
    pub fn fan(&mut self, puzzles: &[&dyn Printable], frame: Frame) -> Result<Frame> {
        // Each card's place across, in its own sides, and its tilt.
        let (places, span): (&[(f32, f32)], f32) = match puzzles.len() {
            1 => (&[(0.0, -4.0)], 1.1),
            2 => (&[(-0.33, -5.0), (0.33, 7.0)], 1.8),
            _ => (&[(0.0, -2.0), (-0.48, -11.0), (0.48, 10.0)], 2.1),
        };
        let (side, [x, y]) = ((frame.width / span).min(frame.height / 1.12), frame.centre());
        for (&puzzle, &(across, degrees)) in puzzles.iter().zip(places).rev() {
            self.card(puzzle, [x + across * side, y], side, degrees)?;
        }
        Ok(Frame::centred_on([x + places[0].0 * side, y], [side; 2]))
    }
}
