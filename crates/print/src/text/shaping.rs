//! From text to glyphs. Lengths here are in ems, so one shaping serves every size.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Error, Result, refusal};
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Feature, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::{Font, Fonts, Role, Typefaces, curled};

/// The cache of shaped lines is emptied at this many, so that a long book's clues do not pile up in it.
const MOST_CACHED: usize = 20_000;

#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// To the right and upwards.
    pub offset: [f32; 2],
    /// The bytes of its run's text that it stands for.
    pub text: Range<u32>,
}

/// Glyphs of one face, from left to right.
#[derive(Debug, Clone, Default)]
pub(crate) struct Run {
    pub face: usize,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    /// Whether it is a row of a grid, whose letters each stand in a cell.
    pub is_spaced: bool,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// One line of text, as runs from left to right.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    pub runs: Vec<Rc<Run>>,
    pub width: f32,
}

pub(crate) struct Typesetter<'a> {
    pub fonts: Fonts<'a>,
    /// The typefaces of the page in hand.
    pub typefaces: Cell<Typefaces>,
    /// What has been shaped for each font.
    lines: [RefCell<FxHashMap<String, Rc<Line>>>; Font::ALL.len()],
    /// Making a plan takes longer than shaping a word with it.
    plans: RefCell<FxHashMap<(usize, Script, Direction), ShapePlan>>,
    /// The first letter that no font had. Layout goes on without it, and fails at its next check.
    missing: RefCell<Option<Error>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: Fonts<'a>, typefaces: Typefaces) -> Self {
        let typefaces = Cell::new(typefaces);
        Self { fonts, typefaces, lines: Default::default(), plans: RefCell::default(), missing: RefCell::default() }
    }

    /// Fails if any text since the last check had a letter that no font has.
    pub fn check(&self) -> Result<()> {
        let missing = self.missing.take();
        if missing.is_some() {
            self.lines.iter().for_each(|cache| cache.borrow_mut().clear());
        }
        missing.map_or(Ok(()), Err)
    }

    /// Shapes text that has no line break.
    pub fn line(&self, text: &str, role: Role) -> Rc<Line> {
        let font = self.typefaces.get().of(role);
        let mut cache = self.lines[font as usize].borrow_mut();
        if let Some(line) = cache.get(text) {
            return Rc::clone(line);
        }
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        let (plain, chain) = (curled(&text.replace(char::is_control, " ")), self.fonts.chain(font));
        let mut runs = Vec::new();
        // No script before Hebrew reads from right to left, and most text is in those.
        if !plain.contains(|c| c >= '\u{590}') {
            let parts = self.split_by_face(&plain, &chain, text).into_iter();
            runs.extend(parts.map(|(face, part)| Rc::new(self.shape(face, part, Direction::LeftToRight))));
        } else {
            let bidi = ParagraphBidiInfo::new(&plain, None);
            let (levels, spans) = bidi.visual_runs(0..plain.len());
            for span in spans {
                let direction =
                    if levels[span.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
                let mut parts = self.split_by_face(&plain[span], &chain, text);
                if direction == Direction::RightToLeft {
                    parts.reverse();
                }
                runs.extend(parts.into_iter().map(|(face, part)| Rc::new(self.shape(face, part, direction))));
            }
        }
        let line = Rc::new(Line { width: runs.iter().map(|run: &Rc<Run>| run.width()).sum(), runs });
        cache.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    fn split_by_face(&self, text: &str, chain: &[usize], whole: &str) -> Vec<(usize, String)> {
        let mut parts: Vec<(usize, String)> = Vec::new();
        // Every built-in text font has these.
        if chain[0] < Font::ALL.len()
            && chain[0] != Font::Emoji as usize
            && text.chars().all(|c| c.is_ascii() || c == '·')
        {
            return Vec::from_iter((!text.is_empty()).then(|| (chain[0], text.to_owned())));
        }
        for cluster in text.graphemes(true) {
            match (self.fonts.face_for(chain, cluster), parts.last_mut()) {
                (Some(face), Some((last, part))) if face == *last => part.push_str(cluster),
                (Some(face), _) => parts.push((face, cluster.to_owned())),
                (None, _) => _ = self.missing.borrow_mut().get_or_insert_with(|| no_font_has(cluster, whole)),
            }
        }
        parts
    }

    fn shape(&self, index: usize, text: String, direction: Direction) -> Run {
        let face = self.fonts.face(index);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        buffer.set_script(script);
        let mut plans = self.plans.borrow_mut();
        let plan = plans.entry((index, script, direction)).or_insert_with(|| {
            // A solver counts letters, so “fi” stays two.
            let no_ligatures = [Feature::new(Tag::from_bytes(b"liga"), 0, ..)];
            ShapePlan::new(&face.shaper, direction, Some(script), None, &no_ligatures)
        });
        let shaped = rustybuzz::shape_with_plan(&face.shaper, plan, buffer);

        let mut starts: Vec<u32> = shaped.glyph_infos().iter().map(|info| info.cluster).collect();
        starts.sort_unstable();
        let end_of = |start: u32| {
            starts.get(starts.partition_point(|&other| other <= start)).map_or(text.len(), |&end| end as usize)
        };
        let glyph = |(info, position): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| Glyph {
            id: info.glyph_id as u16,
            advance: face.ems(position.x_advance),
            offset: [position.x_offset, position.y_offset].map(|units| face.ems(units)),
            text: info.cluster..end_of(info.cluster) as u32,
        };
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect();
        Run { face: index, text, glyphs, is_spaced: false }
    }
}

fn no_font_has(cluster: &str, text: &str) -> Error {
    let codes: Vec<String> = cluster.chars().take(8).map(|c| format!("U+{:04X}", u32::from(c))).collect();
    let context = if cluster == text { String::new() } else { format!(", in “{}”", excerpt(text)) };
    refusal!(
        MissingFont: "no font has “" (excerpt(cluster)) "” (" (codes.join(" ")) "){context}: take it out, or set " [font]
        " to one that has it"
    )
}
