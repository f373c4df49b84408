//! Amazon KDP's figures, taken from its help pages and from transcriptions of its cover calculator. No upload has confirmed them.

use std::ops::RangeInclusive;

use puzzleforge_core::{Error, diagnostic, refusal};
use serde::{Deserialize, Serialize};

/// Points in an inch.
pub const INCH: f32 = 72.0;
/// How far ink runs past a cut edge.
pub const BLEED: f32 = 0.125 * INCH;
/// The smallest type, in points.
pub const SMALLEST_TYPE: f32 = 7.0;
/// The thinnest line, in points.
pub const THINNEST_LINE: f32 = 0.75;
/// The fewest pages in a paperback.
pub const FEWEST_PAGES: usize = 24;

/// The size of a page after cutting, written as `6x9`, `170x240mm`, `letter` or `a4`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trim {
    inches: [f32; 2],
    /// What it is called, if not by its sides.
    name: Option<&'static str>,
}

/// The width and the height of a paperback, in inches.
const CUSTOM: [RangeInclusive<f32>; 2] = [4.0..=8.5, 6.0..=11.695];
const HARDCOVERS: [[f32; 2]; 5] = [[5.5, 8.5], [6.0, 9.0], [6.14, 9.21], [7.0, 10.0], [8.25, 11.0]];
const HARDCOVER_PAGES: RangeInclusive<usize> = 75..=550;

/// KDP's own trims, with the most pages on each paper in the order of [`Paper`]: 0 where it is not offered. Groundwood's
/// limit is known at 6×9, and is taken to be about as far below white's elsewhere.
const LISTED: [(&[[f32; 2]], [usize; 5]); 4] = [
    (
        &[
            [5.0, 8.0],
            [5.06, 7.81],
            [5.25, 8.0],
            [5.5, 8.5],
            [6.0, 9.0],
            [6.14, 9.21],
            [6.69, 9.61],
            [7.0, 10.0],
            [7.44, 9.69],
            [7.5, 9.25],
            [8.0, 10.0],
        ],
        [828, 776, 600, 828, 812],
    ),
    (&[[8.25, 6.0], [8.25, 8.25]], [800, 750, 600, 800, 784]),
    (&[[8.5, 8.5], [8.5, 11.0]], [590, 550, 600, 590, 578]),
    (&[[8.27, 11.69]], [780, 730, 0, 590, 764]),
];
/// Sides this close, in inches, are the same. A4 and KDP's 8.27×11.69 differ by less.
const SLACK: f32 = 0.0105;

impl Trim {
    /// The usual size of a book.
    pub const SIX_BY_NINE: Self = Self::of([6.0, 9.0]);
    /// The usual size of a large book.
    pub const LARGE: Self = Self::of([8.5, 11.0]);
    /// The same size, as a sheet of office paper.
    pub const LETTER: Self = Self { name: Some("letter"), ..Self::LARGE };
    const A4: Self = Self { inches: [210.0 / 25.4, 297.0 / 25.4], name: Some("a4") };

    const fn of(inches: [f32; 2]) -> Self {
        Self { inches, name: None }
    }

    /// The trims that KDP lists, and the two sizes of office paper.
    pub fn all() -> impl Iterator<Item = Self> {
        let listed = LISTED.iter().flat_map(|(trims, _)| *trims).chain(&HARDCOVERS[4..]).copied().map(Self::of);
        let first = [Self::SIX_BY_NINE, Self::LARGE, Self::LETTER, Self::A4];
        first.into_iter().chain(listed.filter(move |trim| !first.contains(trim)))
    }

    /// The largest that a binding has, for large print.
    pub fn largest(binding: Binding) -> Self {
        if binding == Binding::Hardcover { Self::of(HARDCOVERS[4]) } else { Self::LARGE }
    }

    /// The trim that KDP lists with that size in points, if there is one.
    pub(crate) fn listed(size: [f32; 2]) -> Option<Self> {
        Self::all().find(|trim| trim.is(size.map(|side| side / INCH)))
    }

    /// The trim with that size in points, if a paperback can have it.
    pub(crate) fn custom(size: [f32; 2]) -> Option<Self> {
        let inches = size.map(|side| (side / INCH * 1000.0).round() / 1000.0);
        (0..2).all(|axis| CUSTOM[axis].contains(&inches[axis])).then_some(Self::of(inches))
    }

    fn is(self, inches: [f32; 2]) -> bool {
        (0..2).all(|axis| (self.inches[axis] - inches[axis]).abs() <= SLACK)
    }

    /// Its width and height in points.
    pub fn size(self) -> [f32; 2] {
        self.inches.map(|inches| inches * INCH)
    }

    /// The page counts that KDP prints at this trim, or what it has instead. A custom trim is given the limits of the
    /// first listed one that it could be cut from, or else the lowest.
    pub fn pages(self, paper: Paper, binding: Binding) -> Result<RangeInclusive<usize>, Error> {
        if binding == Binding::Hardcover {
            let trims = HARDCOVERS.map(|inches| Self::of(inches).to_string());
            if !HARDCOVERS.into_iter().any(|inches| self.is(inches)) {
                let larger = HARDCOVERS.into_iter().position(|inches| inches[0] >= self.inches[0]).unwrap_or(4);
                let problem =
                    diagnostic!(PageCount("trim"): "KDP has no {self} hardcover: its trims are " (trims.join(", ")));
                return Err(problem.suggest("trim", [trims[larger].clone()]).into());
            }
            return match paper {
                Paper::White | Paper::Cream | Paper::PremiumColour => Ok(HARDCOVER_PAGES),
                _ => Err(refusal!(PageCount: "KDP has no hardcover on {paper} paper: choose another " [paper])),
            };
        }
        let holds = |inches: &[f32; 2]| (0..2).all(|axis| self.inches[axis] <= inches[axis] + SLACK);
        let own = LISTED.iter().find(|(trims, _)| trims.iter().any(|&inches| self.is(inches)));
        let most = match own.or_else(|| LISTED.iter().find(|(trims, _)| trims.iter().any(holds))) {
            Some((_, most)) => most[paper as usize],
            None => LISTED[2].1[paper as usize].min(LISTED[3].1[paper as usize]),
        };
        let pages = Some(if paper == Paper::StandardColour { 72 } else { FEWEST_PAGES }..=most);
        pages
            .filter(|pages| !pages.is_empty())
            .ok_or_else(|| refusal!(PageCount: "KDP does not print {self} on {paper} paper: choose another " [paper]))
    }
}

impl std::fmt::Display for Trim {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [width, height] = self.inches;
        formatter.pad(&self.name.map_or_else(|| format!("{width}x{height}"), str::to_owned))
    }
}

impl From<Trim> for String {
    fn from(trim: Trim) -> Self {
        trim.to_string()
    }
}

impl TryFrom<String> for Trim {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        let plain = name.to_lowercase().replace(['×', '*'], "x").replace(',', ".").replace([' ', '"', '″'], "");
        if let Some(named) = [Self::LETTER, Self::A4].into_iter().find(|trim| trim.name == Some(&plain)) {
            return Ok(named);
        }
        let units = [("mm", 25.4), ("cm", 2.54), ("in", 1.0)].into_iter().find(|(unit, _)| plain.ends_with(unit));
        let (unit, per_inch) = units.unwrap_or(("in", 1.0));
        let side = |text: &str| text.trim_end_matches(unit).parse::<f32>().ok().map(|side| side / per_inch * INCH);
        let size = plain.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?]));
        size.and_then(|size| Self::listed(size).filter(|trim| trim.name.is_none()).or_else(|| Self::custom(size))).ok_or_else(|| {
            refusal!(
                "there is no trim “{}”: give letter, a4, or a width of 4 to 8.5 in and a height of 6 to 11.69 in, as in \
                 6x9, 8.5x11 or 170x240mm",
                puzzleforge_core::limits::excerpt(&name)
            )
        })
    }
}

/// How a book is bound.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Binding {
    /// A card cover, cut with the pages.
    #[default]
    Paperback,
    /// A printed sheet wrapped round boards.
    Hardcover,
}

impl std::fmt::Display for Binding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// What a binding adds to the pages' own measures, in points.
pub(crate) struct Allowances {
    /// All round the cover: the bleed, or what is folded over the boards.
    pub edge: f32,
    /// To the width and the height of each face.
    pub face: [f32; 2],
    pub spine: f32,
    /// The part of each face, next to the spine, that bends.
    pub hinge: f32,
}

impl Binding {
    pub(crate) fn allowances(self) -> Allowances {
        let [edge, width, height, spine, hinge] = match self {
            Self::Paperback => [0.125, 0.0, 0.0, 0.0, 0.0],
            Self::Hardcover => [0.591, 0.197, 0.236, 0.189, 0.394],
        }
        .map(|inches| inches * INCH);
        Allowances { edge, face: [width, height], spine, hinge }
    }
}

/// The paper and ink of a book's interior.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Paper {
    /// Black ink on white paper.
    #[default]
    White,
    /// Black ink on cream paper.
    Cream,
    /// Standard colour on white paper.
    #[serde(alias = "standard-color")]
    StandardColour,
    /// Premium colour on white paper.
    #[serde(alias = "premium-color")]
    PremiumColour,
    /// Black ink on a rougher, newsprint-like paper.
    Groundwood,
}

impl std::fmt::Display for Paper {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// The pages' thickness in points. KDP rounds a page count up to an even one.
pub fn spine(pages: usize, paper: Paper) -> f32 {
    pages.next_multiple_of(2) as f32 * [0.002_252, 0.002_5, 0.002_252, 0.002_347, 0.002_35][paper as usize] * INCH
}

/// The least inside margin in points, which grows with the page count.
pub fn gutter(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}
