//! The faces that a book may use, and the order in which each role tries them.

use std::cell::OnceCell;
use std::sync::Arc;

use puzzleforge_core::{Result, refusal, require};
use rustybuzz::ttf_parser::name_id;

use super::built_in::{Font, name_in};

/// A TrueType or OpenType font of the user's.
#[derive(Debug, Clone)]
pub struct FontFile(Arc<Vec<u8>>);

impl FontFile {
    /// Checks that a file is a font that can be printed.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let file = Self(Arc::new(bytes));
        let face = file
            .face()
            .ok_or_else(|| refusal!(UnreadableFile: "it is not a font: " [font] " takes a .ttf, .otf or .ttc file"))?;
        let tables = face.shaper.tables();
        require!(
            (tables.glyf.is_some() || tables.cff.is_some()) && tables.colr.is_none(),
            "it is a colour or bitmap font, which cannot be printed: choose one with plain outlines"
        );
        Ok(file)
    }

    fn face(&self) -> Option<Face<'_>> {
        Face::new(&self.0, Arc::clone(&self.0).into())
    }
}

/// What a piece of text is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// Running text.
    Body,
    /// Headings and numbers.
    Bold,
    /// Facts.
    Italic,
    /// The letters and digits in grids.
    Grid,
    /// The same in bold.
    GridBold,
    /// Titles.
    Title,
    /// A built-in drawing.
    Drawing,
}

/// The font for each role but drawings, in the order of [`Role`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Typefaces(pub [Font; 6]);

impl Typefaces {
    pub fn of(self, role: Role) -> Font {
        self.0.get(role as usize).copied().unwrap_or(Font::Emoji)
    }

    pub fn are_built_in(self) -> bool {
        self.0.iter().all(|font| font.is_built_in())
    }
}

pub(crate) struct Face<'a> {
    pub shaper: rustybuzz::Face<'a>,
    pub embedded: krilla::text::Font,
}

impl<'a> Face<'a> {
    fn new(bytes: &'a [u8], owned: krilla::Data) -> Option<Self> {
        Some(Self { shaper: rustybuzz::Face::from_slice(bytes, 0)?, embedded: krilla::text::Font::new(owned, 0)? })
    }

    /// A length in the font's own units, in ems.
    pub fn ems(&self, units: impl Into<f64>) -> f32 {
        (units.into() / f64::from(self.shaper.units_per_em())) as f32
    }
}

/// Every face that a book may use: the built-in ones by their place in [`Font`], and then the user's.
pub(crate) struct Fonts<'a> {
    built_in: Vec<OnceCell<Face<'static>>>,
    own: Vec<Face<'a>>,
}

impl<'a> Fonts<'a> {
    pub fn new(own: &'a [FontFile]) -> Self {
        Self {
            built_in: Font::ALL.iter().map(|_| OnceCell::new()).collect(),
            own: own.iter().map(|file| file.face().expect("the file was checked")).collect(),
        }
    }

    pub fn face(&self, index: usize) -> &Face<'a> {
        let open = |font: Font| Face::new(font.bytes(), font.bytes().into()).expect("the built-in fonts are sound");
        match Font::ALL.get(index) {
            Some(&font) => self.built_in[index].get_or_init(|| open(font)),
            None => &self.own[index - Font::ALL.len()],
        }
    }

    /// The name by which an office program knows a face.
    pub fn family(&self, index: usize) -> String {
        let built_in = Font::ALL.get(index).map(|font| font.family().to_owned());
        built_in.or_else(|| name_in(&self.face(index).shaper, name_id::FAMILY)).unwrap_or_default()
    }

    /// The faces to try in place of a font: the user's, itself, and then those that have the most letters.
    pub fn chain(&self, font: Font) -> Vec<usize> {
        // Bold is never synthesised: without a bold font of the user's, their regular one stands in.
        let mut own = Vec::from_iter((0..self.own.len()).filter(|_| font != Font::Emoji));
        own.sort_by_key(|&place| {
            let face = &self.own[place].shaper;
            (face.is_italic() != font.is_italic(), face.is_bold() != font.is_heavy())
        });
        let [sans, wide] =
            if font.is_heavy() { [Font::SansBold, Font::DejaVuBold] } else { [Font::Sans, Font::DejaVu] };
        let built_in = [font, sans, wide, Font::DejaVu, Font::Emoji].into_iter().filter(|font| font.is_built_in());
        own.into_iter().map(|place| Font::ALL.len() + place).chain(built_in.map(|font| font as usize)).collect()
    }

    /// The first face of a chain that has every character of a cluster.
    pub fn face_for(&self, chain: &[usize], cluster: &str) -> Option<usize> {
        // The shaper draws these as nothing, whether or not the font has them.
        let is_invisible = |c: char| matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}');
        let covers = |&face: &usize| {
            let has = |c: char| self.face(face).shaper.glyph_index(c).is_some_and(|id| id.0 != 0);
            cluster.chars().all(|c| is_invisible(c) || has(c))
        };
        // Text fonts have a few emoji too, in another hand.
        let emoji = chain.last().filter(|_| cluster.contains(|c| matches!(c, '\u{FE0F}' | '\u{1F000}'..='\u{1FAFF}')));
        emoji.into_iter().chain(chain).copied().find(covers)
    }
}
