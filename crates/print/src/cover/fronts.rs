//! The front of each design of cover.

use std::f32::consts::TAU;

use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Result, grid_form, letters_of};

use super::CoverStyle;
use super::lettering::{Line, broken};
use super::painter::{GOLD, NEAR_BLACK, Painter, ink_on, is_dark};
use crate::canvas::{Align, Canvas, Pen};
use crate::display::{Colour, Frame, Item, Path, Point};
use crate::output::outline;
use crate::phrases;
use crate::text::Role;

const BRIGHTS: [Colour; 5] = [
    Colour([255, 214, 51]),
    Colour([255, 110, 96]),
    Colour([134, 226, 80]),
    Colour([255, 160, 48]),
    Colour([255, 138, 208]),
];

/// The point that far from a centre, that share of a turn clockwise from the top.
fn around([x, y]: Point, radius: f32, turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * TAU);
    [x + radius * sin, y - radius * cos]
}

/// The part of a frame between two heights.
fn between(frame: Frame, top: f32, bottom: f32) -> Frame {
    Frame { y: top, height: (bottom - top).max(1.0), ..frame }
}

impl Painter<'_, '_> {
    pub fn front(&mut self) -> Result<()> {
        let (area, live) = (self.wrap.front_strip(), self.live(self.wrap.front));
        self.canvas.fill(Path::default().rect(area.grown(1.0)), self.ground);
        match self.style {
            CoverStyle::Poster => self.poster(area, live),
            CoverStyle::Squares => self.squares(area, live),
            CoverStyle::Letters => self.letters(area, live),
            CoverStyle::Tiles => self.tiles(area, live),
            CoverStyle::Elegant => self.elegant(live),
            CoverStyle::Modern => self.modern(area, live),
            CoverStyle::Kids => self.kids(area, live),
        }
    }

    /// The count of puzzles in a star.
    fn star(&mut self, centre: Point, radius: f32, colour: Colour) {
        const POINTS: usize = 36;
        let corner = |step: usize| around(centre, radius * [1.0, 0.88][step % 2], step as f32 / POINTS as f32);
        let mut star = Path::default();
        star.polygon((0..POINTS).map(corner));
        self.canvas.stroke(&mut star, radius * 0.09, Colour::WHITE);
        self.canvas.fill(&mut star, colour);
        let (size, ink, [x, y]) = (radius / self.unit, ink_on(colour), centre);
        let line = |down: f32| Frame::centred_on([x, y + down * radius], [radius * 1.25, radius]);
        self.set_within(&self.puzzles.len().to_string(), Role::Title, size * 0.82, ink, line(-0.17));
        self.set_within(
            &self.design.phrases.get(phrases::PUZZLES).to_uppercase(),
            Role::Bold,
            size * 0.27,
            ink,
            line(0.4),
        );
    }

    /// The count and the promises on a rounded label at the foot of a frame. Gives the y above it.
    fn label(&mut self, frame: Frame, colour: Colour) -> f32 {
        let (claim, height) = (self.claim(), 8.5 * self.unit);
        let width = self.canvas.width(&claim, Pen::new(Role::Bold, 4.0 * self.unit)).min(frame.width - height);
        let text = Frame::centred_on([frame.centre()[0], frame.bottom() - height / 2.0], [width + 0.5, height]);
        if !claim.is_empty() {
            self.canvas
                .fill(Path::default().rounded_rect(text.inset(-height / 2.0, -height / 2.0), height / 2.0), colour);
            self.set_within(&claim, Role::Bold, 4.0, ink_on(colour), text);
        }
        text.y
    }

    /// The author and, above, the label. Gives the y above both.
    fn foot(&mut self, live: Frame, colour: Colour) -> f32 {
        let bottom = self.author(self.ink, live) - 2.0 * self.unit;
        self.label(between(live, live.y, bottom), colour) - 3.5 * self.unit
    }

    /// Drawings down both sides of a card, if there is room.
    fn flank(&mut self, card: Frame, live: Frame, colour: Colour) {
        let side = (card.x - live.x - 1.5 * self.unit).min(15.0 * self.unit);
        let (drawings, count) = (self.drawings(""), (card.height / (side * 1.25)).max(1.0) as usize);
        let places = (0..2 * count).filter(|_| side > 7.0 * self.unit).map(|place| {
            let x =
                if place % 2 == 0 { live.x + side / 2.0 - self.unit } else { live.right() - side / 2.0 + self.unit };
            [x, card.y + card.height * ((place / 2) as f32 + 0.5) / count as f32]
        });
        for (drawing, centre) in drawings.iter().cycle().zip(places) {
            self.canvas.picture(drawing, Frame::centred_on(centre, [side; 2]), colour);
        }
    }

    fn poster(&mut self, area: Frame, live: Frame) -> Result<()> {
        let (unit, band, shade) = (self.unit, self.accent, self.ground.towards(Colour::BLACK, 0.4));
        let promises = self.promises().join("  •  ").to_uppercase();
        let top = if promises.is_empty() { live.y } else { live.y + 9.5 * unit };
        self.canvas.fill(
            Path::default().rect(between(area, -1.0, if promises.is_empty() { live.y - unit } else { top })),
            band,
        );
        self.set_within(&promises, Role::Bold, 7.6, ink_on(band), between(live, live.y - 2.5 * unit, top - 1.5 * unit));

        let mut lines = self.stacked(
            &self.title().to_uppercase(),
            between(live, top + 3.0 * unit, top + live.height * 0.4),
            1.04,
            1.45,
        );
        if let [first, _, ..] = &mut lines[..] {
            first.pen.colour = self.accent;
        }
        if is_dark(self.ground) {
            lines.iter().for_each(|line| self.behind(line, shade, line.pen.size * 0.035, 0.0));
        }
        let y = self.draw_lines(&lines);
        let y = self.subtitle(Role::Body, self.ink, live.below(y), Align::Centre);
        let bottom = if self.design.author.is_some() { live.bottom() - 8.0 * unit } else { live.bottom() + 2.0 * unit };
        let room = between(live, y + 2.0 * unit, bottom - unit);
        let samples = self.samples(3);
        let card = self.fan(&samples, if samples.len() == 1 { room.inset(9.0 * unit, 9.0 * unit) } else { room })?;
        if samples.len() == 1 {
            self.flank(Frame { height: card.height - 24.0 * unit, ..card }.inset(-1.5 * unit, 0.0), live, self.accent);
        }
        self.canvas.fill(Path::default().rect(between(area, bottom, area.bottom() + 1.0)), shade);
        self.author(ink_on(shade), live);
        self.star(
            [
                live.right() - 13.0 * unit,
                (card.bottom() - 8.0 * unit).min(bottom - 14.0 * unit).max(room.bottom() - 18.0 * unit),
            ],
            14.5 * unit,
            band,
        );
        Ok(())
    }

    fn squares(&mut self, area: Frame, live: Frame) -> Result<()> {
        let (unit, pitch, mut lines) = (self.unit, self.wrap.front.width / 12.0, Path::default());
        for at in (1..40).map(|line| line as f32 * pitch) {
            if at < area.width {
                lines.line([area.x + at, 0.0], [area.x + at, area.height]);
            }
            if at < area.height {
                lines.line([area.x, at], [area.right(), at]);
            }
        }
        self.canvas.stroke(&mut lines, 1.0, self.ground.towards(self.ink, 0.09));
        let lines = self.stacked(self.title(), between(live, live.y + unit, live.y + live.height * 0.28), 1.1, 1.0);
        let y = self.draw_lines(&lines);
        let y = self.subtitle(Role::Body, self.accent, live.below(y), Align::Centre);
        let bottom = self.foot(live, self.accent);
        self.cards_in_rows(&self.samples(6), between(live, y + 4.0 * unit, bottom))
    }

    fn letters(&mut self, area: Frame, live: Frame) -> Result<()> {
        let (unit, first_item) = (self.unit, self.canvas.items.len());
        let room = between(live.inset(6.0 * unit, 6.0 * unit), live.y + 2.0 * unit, live.y + live.height * 0.4);
        let mut lines = self.stacked(&self.title().to_uppercase(), room, 1.42, 1.2);
        for (place, line) in lines.iter_mut().enumerate() {
            let (size, colour) =
                (line.pen.size, if place % 2 == 0 && is_dark(self.ground) { GOLD } else { Colour::WHITE });
            let capsule =
                Frame::centred_on(line.frame.centre(), [line.frame.width + (size * 0.8).min(14.0 * unit), size * 1.24]);
            self.canvas.fill(Path::default().rounded_rect(capsule, size * 0.62), colour);
            line.pen.colour = self.deep;
        }
        let y = self.draw_lines(&lines);
        let below = self.subtitle(Role::Bold, self.ink, live.below(y + unit), Align::Centre);
        let bottom = self.foot(live, self.accent);
        self.fan(&self.samples(3), between(live, below + 2.0 * unit, bottom))?;

        // The field lies behind all that, and keeps clear of the small type. Consonants spell nothing by accident.
        let (pitch, mut field) = (8.4 * unit, Canvas::new(self.canvas.typesetter));
        let (consonants, mut rng) =
            (Vec::from_iter(letters_of("BDGHJLMNPQRSTVWXZ")), Rng::new(self.title().len() as u64));
        let pen = Pen::new(Role::Grid, 5.4 * unit).coloured(self.ground.towards(self.ink, 0.16));
        let middles = (0..).map(|row| (row as f32 + 0.5) * pitch).take_while(|&middle| middle < bottom);
        for middle in
            middles.filter(|&middle| self.design.subtitle.is_none() || !(y..below + 2.5 * unit).contains(&middle))
        {
            let letter = |col: usize| (area.x + (col as f32 + 0.5) * pitch, consonants[rng.below(consonants.len())]);
            field.letters((0..=(area.width / pitch) as usize).map(letter), pen, middle);
        }
        let shapes = field.items.iter().filter_map(|item| outline(item, &field.typesetter.fonts));
        self.canvas
            .items
            .splice(first_item..first_item, shapes.map(|(segments, paint)| Item::Path { segments, paint }));
        Ok(())
    }

    fn tiles(&mut self, area: Frame, live: Frame) -> Result<()> {
        let (unit, title) = (self.unit, self.title().to_uppercase());
        let count = |text: &str| letters_of(text).count() as f32;
        let room = between(live, live.y + 2.0 * unit, live.y + live.height * 0.32);
        let side_of = |lines: &Vec<String>| {
            let longest = lines.iter().map(|line| count(line)).fold(1.0, f32::max);
            (room.width / longest).min(room.height / (1.12 * lines.len() as f32)).min(19.0 * unit)
        };
        let lines =
            (1..=6).rev().map(|lines| broken(&title, lines, &count)).max_by(|a, b| side_of(a).total_cmp(&side_of(b)));
        // Only an alphabet whose letters stand apart can be spelled in squares.
        let is_spelled =
            |lines: &Vec<String>| side_of(lines) > 5.0 * unit && grid_form(&title).chars().all(|c| c < '\u{530}');
        let y = match lines.filter(is_spelled) {
            None => self.draw_lines(&self.stacked(&title, room, 1.1, 1.0)),
            Some(lines) => {
                let side = side_of(&lines);
                for (row, line) in lines.iter().enumerate() {
                    let (left, top) = (room.centre()[0] - count(line) * side / 2.0, room.y + row as f32 * side * 1.12);
                    for (col, letter) in letters_of(line).enumerate() {
                        let square = Frame::new([left + col as f32 * side, top], [side; 2]);
                        let colour = if letter == " " {
                            NEAR_BLACK
                        } else if row == 0 && lines.len() > 1 {
                            GOLD
                        } else {
                            Colour::WHITE
                        };
                        self.canvas.fill(Path::default().rect(square), colour);
                        self.canvas.rule(Path::default().rect(square), side * 0.05, NEAR_BLACK);
                        self.set_within(
                            letter,
                            Role::Title,
                            side * 0.74 / unit,
                            NEAR_BLACK,
                            square.grown(-side * 0.08),
                        );
                    }
                }
                room.y + lines.len() as f32 * side * 1.12
            }
        };
        let y = self.subtitle(Role::Body, self.ink, live.below(y), Align::Centre);

        let band = between(
            area,
            live.bottom() - if self.design.author.is_some() { 17.0 } else { 9.0 } * unit,
            area.bottom() + 1.0,
        );
        let (side, mut checks) = (3.2 * unit, [Path::default(), Path::default()]);
        for place in 0..2 * (area.width / side) as usize + 2 {
            let corner = [area.x + (place / 2) as f32 * side, band.y - (1 + place % 2) as f32 * side];
            checks[(place / 2 + place) % 2].rect(Frame::new(corner, [side; 2]));
        }
        self.canvas.fill(checks[0].rect(band), NEAR_BLACK);
        self.canvas.fill(&mut checks[1], Colour::WHITE);
        self.author(Colour::WHITE, live);
        self.set_within(
            &self.claim().to_uppercase(),
            Role::Bold,
            5.6,
            GOLD,
            between(live, band.y + unit, band.y + 10.0 * unit),
        );
        self.fan(&self.samples(3), between(live, y + 2.0 * unit, band.y - 2.0 * side - 2.0 * unit)).map(drop)
    }

    fn elegant(&mut self, live: Frame) -> Result<()> {
        let (unit, accent) = (self.unit, self.accent);
        self.canvas.rule(Path::default().rect(live.grown(1.5 * unit)), 0.9 * unit, accent);
        self.canvas.rule(Path::default().rect(live.grown(0.1 * unit)), 1.0, accent);
        let live = live.grown(-5.0 * unit);
        self.set_within(
            &self.claim().to_uppercase(),
            Role::Bold,
            2.9,
            self.ink,
            between(live, live.y, live.y + 4.0 * unit),
        );
        let mut lines =
            self.stacked(self.title(), between(live, live.y + 7.0 * unit, live.y + live.height * 0.29), 1.05, 1.15);
        lines.iter_mut().for_each(|line| line.pen.colour = accent);
        let y = self.draw_lines(&lines);
        let y = self.subtitle(Role::Italic, self.ink, live.below(y), Align::Centre);
        let room = between(live, y + 3.0 * unit, self.author(self.ink, live) - 2.0 * unit);

        const IN_RING: usize = 14;
        let (radius, centre) = (room.width.min(room.height) / 2.0, room.centre());
        let (drawings, side) = (self.drawings("flowers"), radius * 0.28);
        for (place, drawing) in drawings.iter().take(IN_RING / 2).cycle().take(IN_RING).enumerate() {
            let at = around(centre, radius - side / 2.0, place as f32 / IN_RING as f32);
            self.canvas.picture(drawing, Frame::centred_on(at, [side; 2]), accent);
        }
        self.canvas.fill(Path::default().circle(centre, radius * 0.68), self.ground.towards(accent, 0.9));
        self.card(self.puzzles[0], centre, radius * 0.94, 0.0)
    }

    fn modern(&mut self, area: Frame, live: Frame) -> Result<()> {
        let unit = self.unit;
        let top = match &self.design.author {
            Some(author) => self.set(
                &author.to_uppercase(),
                Role::Bold,
                3.4,
                self.accent,
                between(live, live.y, live.y + 5.0 * unit),
                Align::Left,
            ),
            None => live.y,
        };
        let mut lines =
            self.stacked(self.title(), between(live, top + 3.0 * unit, live.y + live.height * 0.38), 1.06, 1.0);
        lines.iter_mut().for_each(|line| line.frame.x = live.x);
        let y = self.draw_lines(&lines);
        let y = self.subtitle(Role::Body, self.ink, live.below(y), Align::Left) + 6.0 * unit;

        let block = y + (area.bottom() - y) * 0.22;
        let corners = [
            [area.x, block + 12.0 * unit],
            [area.right(), block - 12.0 * unit],
            [area.right(), area.bottom()],
            [area.x, area.bottom()],
        ];
        self.canvas.fill(Path::default().polygon(corners), self.accent);
        let side = ((area.bottom() - y) * 1.02).max(70.0 * unit);
        self.card(self.puzzles[0], [live.x + 33.0 * unit + side * 0.56, y + side * 0.56], side, -8.0)?;
        let (ink, column) =
            (ink_on(self.accent), Frame { width: 33.0 * unit, ..live.below(live.bottom() - 36.0 * unit) });
        let y = self.set(&self.puzzles.len().to_string(), Role::Title, 17.0, ink, column, Align::Left);
        let words = Vec::from_iter([self.design.phrases.get(phrases::PUZZLES)].into_iter().chain(self.promises()));
        self.set(&words.join("\n"), Role::Bold, 4.2, ink, column.below(y - unit), Align::Left);
        Ok(())
    }

    fn kids(&mut self, area: Frame, live: Frame) -> Result<()> {
        const RAYS: usize = 14;
        let (unit, centre, mut rays) = (self.unit, [live.centre()[0], live.y + live.height * 0.62], Path::default());
        for ray in 0..RAYS {
            let edge =
                |share: f32| around(centre, 1.2 * area.height.max(area.width), (ray as f32 + share) / RAYS as f32);
            rays.polygon([centre, edge(0.0), edge(0.5)]);
        }
        self.canvas.fill(&mut rays, self.ground.towards(Colour::WHITE, 0.2));
        let room = between(live.inset(2.0 * unit, 2.0 * unit), live.y + unit, live.y + live.height * 0.35);
        let mut lines: Vec<Line> = self.stacked(self.title(), room, 1.08, 1.3);
        for (line, &colour) in lines.iter_mut().zip([Colour::WHITE].iter().chain(&BRIGHTS).cycle().skip(1)) {
            line.pen.colour = colour;
            self.behind(line, Colour::WHITE, 0.0, line.pen.size * 0.14);
        }
        lines.iter().for_each(|line| self.behind(line, self.deep, 0.0, line.pen.size * 0.085));
        let y = self.draw_lines(&lines);
        let y = self.subtitle(Role::Bold, self.accent, live.below(y + unit), Align::Centre);

        let bottom = self.author(self.accent, live);
        let (side, drawings) = (live.width.min(100.0 * unit) / 5.0, self.drawings("animals"));
        for (place, (drawing, colour)) in drawings.iter().cycle().zip(BRIGHTS).enumerate() {
            let at = [live.centre()[0] + (place as f32 - 2.0) * side, bottom - side * [0.62, 0.5][place % 2]];
            self.canvas.fill(Path::default().circle(at, side * 0.47), Colour::WHITE);
            self.canvas.fill(Path::default().circle(at, side * 0.43), colour);
            self.canvas.picture(drawing, Frame::centred_on(at, [side * 0.62; 2]), self.deep);
        }
        let mut samples = self.samples(3);
        samples.extend(self.puzzles.iter().skip(1).rev().take(3 - samples.len()));
        let card = self.fan(&samples, between(live, y + 2.0 * unit, bottom - side * 1.2))?;
        self.star([live.right() - 10.5 * unit, card.y + 12.0 * unit], 11.5 * unit, BRIGHTS[0]);
        Ok(())
    }

    /// The title and author on bands across the user's picture.
    pub fn title_band(&mut self) {
        let (live, area, pad) = (self.live(self.wrap.front), self.wrap.front_strip(), 3.0 * self.unit);
        let (first_item, top) = (self.canvas.items.len(), live.y + pad);
        let lines = self.stacked(self.title(), between(live, top, top + live.height * 0.2), 1.12, 1.0);
        let y = self.draw_lines(&lines);
        let (below_titles, above_author) =
            (self.subtitle(Role::Body, self.accent, live.below(y), Align::Centre), self.author(self.ink, live));
        let text: Vec<Item> = self.canvas.items.drain(first_item..).collect();
        let mut bands = Path::default();
        bands.rect(between(area, top - pad, below_titles + pad));
        if self.design.author.is_some() {
            bands.rect(between(area, above_author - pad / 2.0, live.bottom() + pad / 2.0));
        }
        self.canvas.fill(&mut bands, self.ground);
        self.canvas.items.extend(text);
    }
}
