//! What every design of cover is painted with: its colours, its drawings and its facts.

use super::{CoverStyle, SAFE, Wrap};
use crate::canvas::Canvas;
use crate::display::{Colour, Frame};
use crate::{Design, Illustrations, Keys, Picture, Printable, drawings, phrases};

pub(super) const GOLD: Colour = Colour([255, 205, 56]);
pub(super) const NEAR_BLACK: Colour = Colour([26, 26, 34]);
const RED: Colour = Colour([166, 24, 38]);
const GREEN: Colour = Colour([22, 100, 58]);
const BLUE: Colour = Colour([18, 66, 138]);
const TEAL: Colour = Colour([8, 104, 116]);
const PURPLE: Colour = Colour([84, 42, 132]);
const RUST: Colour = Colour([168, 66, 20]);
/// Deep colours that white type reads well on, each with the words of a title that call for it.
const GROUNDS: [(Colour, &str); 6] = [
    (RED, "christmas valentine love holiday"),
    (GREEN, "garden nature irish ireland patrick flower bird golf"),
    (BLUE, "winter bible hanukkah space america"),
    (TEAL, "ocean sea beach summer travel"),
    (PURPLE, "halloween easter spring"),
    (RUST, "autumn fall thanksgiving harvest"),
];

pub(super) struct Painter<'c, 'a> {
    pub canvas: &'c mut Canvas<'a>,
    pub design: &'c Design,
    pub wrap: &'c Wrap,
    pub puzzles: &'c [&'c dyn Printable],
    pub style: CoverStyle,
    pub ground: Colour,
    /// The colours for text on the ground: most of it, and what should stand out.
    pub ink: Colour,
    pub accent: Colour,
    /// A colour that reads well on white.
    pub deep: Colour,
    /// A hundredth of the front's width, or less on a squat one. Everything is sized by it.
    pub unit: f32,
}

pub(super) fn is_dark(Colour(channels): Colour) -> bool {
    channels.into_iter().zip([0.3, 0.59, 0.11]).map(|(value, weight)| f32::from(value) * weight).sum::<f32>() < 135.0
}

/// The colour for text on a ground.
pub(super) fn ink_on(ground: Colour) -> Colour {
    if is_dark(ground) { Colour::WHITE } else { NEAR_BLACK }
}

/// The colour that a title calls for or, failing that, one that it picks by chance.
fn colour_of(title: &str) -> Colour {
    let title = title.to_lowercase();
    let words = || title.split(|c: char| !c.is_alphabetic());
    let is_called_for = |names: &str| {
        names.split(' ').any(|name| words().any(|word| word.trim_end_matches('s') == name.trim_end_matches('s')))
    };
    let by_chance = title.bytes().map(usize::from).sum::<usize>() % GROUNDS.len();
    GROUNDS.iter().find(|(_, names)| is_called_for(names)).unwrap_or(&GROUNDS[by_chance]).0
}

impl<'c, 'a> Painter<'c, 'a> {
    pub fn new(
        canvas: &'c mut Canvas<'a>,
        design: &'c Design,
        wrap: &'c Wrap,
        puzzles: &'c [&'c dyn Printable],
        style: CoverStyle,
        chosen: Option<Colour>,
    ) -> Self {
        let own = colour_of(design.title.as_deref().unwrap_or_default());
        let ground = chosen.unwrap_or(match style {
            CoverStyle::Elegant => Colour([250, 244, 228]),
            CoverStyle::Kids => Colour([40, 176, 236]),
            _ => own,
        });
        let deep = match chosen {
            None if style == CoverStyle::Kids => Colour([22, 52, 124]),
            None => own,
            Some(_) => ground.towards(Colour::BLACK, if is_dark(ground) { 0.0 } else { 0.7 }),
        };
        let (accent, unit) =
            (if is_dark(ground) { GOLD } else { deep }, wrap.front.width.min(wrap.front.height * 0.8) / 100.0);
        Self { canvas, design, wrap, puzzles, style, ground, ink: ink_on(ground), accent, deep, unit }
    }

    /// Where text may go on a face: well inside its safe area.
    pub fn live(&self, face: Frame) -> Frame {
        face.grown(-(SAFE + 3.0 * self.unit))
    }

    pub fn title(&self) -> &'c str {
        self.design.title.as_deref().unwrap_or_default()
    }

    /// The first puzzle of each kind, up to that many.
    pub fn samples(&self, most: usize) -> Vec<&'c dyn Printable> {
        let mut samples: Vec<&dyn Printable> = Vec::new();
        for &puzzle in self.puzzles {
            samples.extend(Some(puzzle).filter(|puzzle| samples.iter().all(|sample| sample.names() != puzzle.names())));
        }
        samples.truncate(most);
        samples
    }

    /// What a buyer looks for beside the count: large print, and answers.
    pub fn promises(&self) -> Vec<&'c str> {
        let design = self.design;
        let promises = [(design.large_print, phrases::LARGE_PRINT), (design.keys != Keys::None, phrases::WITH_ANSWERS)];
        promises.into_iter().filter(|(is_so, _)| *is_so).map(|(_, phrase)| design.phrases.get(phrase)).collect()
    }

    /// The count of puzzles and those promises, as one line.
    pub fn claim(&self) -> String {
        let (phrases, count) = (&self.design.phrases, self.puzzles.len());
        let count = match self.design.keys {
            Keys::None => format!("{count} {}", phrases.get(phrases::PUZZLES)),
            _ => phrases.fill(phrases::COVER_COUNT, &[("count", &count)]),
        };
        if self.design.large_print { format!("{}  ·  {count}", phrases.get(phrases::LARGE_PRINT)) } else { count }
    }

    /// The drawings that the book has inside, or else some that suit its titles, or else those of a theme.
    pub fn drawings(&self, theme: &str) -> Vec<Picture> {
        let given = if let Illustrations::Given(pictures) = &self.design.illustrations { &pictures[..] } else { &[] };
        let own = given.iter().chain(&self.design.border).filter(|picture| matches!(picture, Picture::Drawing(_)));
        let titles = [&self.design.title, &self.design.subtitle].into_iter().flatten();
        let fitting = drawings::distinct(titles.flat_map(|title| drawings::for_title(title)));
        let choices =
            [own.cloned().collect(), fitting.into_iter().map(Picture::from).collect(), drawings::named(theme)];
        choices.into_iter().find(|pictures| !pictures.is_empty()).unwrap_or_default()
    }
}
