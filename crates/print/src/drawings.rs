//! The built-in line drawings, which are Noto Emoji's, and the words that name them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use crate::Artwork;

/// A built-in drawing or a picture of the user's.
#[derive(Debug, Clone)]
pub enum Picture {
    /// An emoji.
    Drawing(String),
    /// A PNG or JPEG.
    Image(Artwork),
}

/// One built-in drawing.
#[derive(Debug)]
pub struct Drawing {
    /// Its character.
    pub emoji: &'static str,
    /// What it shows, the usual word first.
    pub names: Vec<&'static str>,
    /// Whether a child would name it from the picture alone, so that it can be a clue.
    pub is_plain: bool,
    /// The themes that it can decorate.
    pub themes: Vec<&'static str>,
}

/// A theme has no more than this many drawings, since its first are its most typical.
const MOST_FOR_THEME: usize = 8;

/// Every drawing that has a name.
pub fn all() -> &'static [Drawing] {
    static ALL: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
        let drawing = |line: &'static str| {
            let mut fields = line.split(" | ");
            let (emoji, names) = (fields.next()?, fields.next()?);
            Some(Drawing {
                emoji,
                names: names.trim_start_matches('~').split(", ").collect(),
                is_plain: !names.starts_with('~'),
                themes: fields.flat_map(|themes| themes.split(", ")).collect(),
            })
        };
        include_str!("../drawings.txt").lines().filter(|line| !line.starts_with('#')).filter_map(drawing).collect()
    });
    &ALL
}

/// Text in lower case, without spaces and punctuation.
fn plain(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The drawing of exactly that word or phrase.
pub fn of(word: &str) -> Option<&'static Drawing> {
    static BY_NAME: LazyLock<FxHashMap<String, &Drawing>> = LazyLock::new(|| {
        all().iter().flat_map(|drawing| drawing.names.iter().map(move |name| (plain(name), drawing))).collect()
    });
    BY_NAME.get(&plain(word)).copied()
}

/// The drawing of a word, or of its singular.
pub(crate) fn beside(word: &str) -> Option<&'static Drawing> {
    let word = plain(word);
    of(&word).or_else(|| of(word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s'))?))
}

fn of_theme(theme: &str) -> impl Iterator<Item = &'static Drawing> + use<> {
    let theme = plain(theme);
    let is_it = move |other: &&str| plain(other).trim_end_matches('s') == theme.trim_end_matches('s');
    all().iter().filter(move |drawing| drawing.themes.iter().any(&is_it)).take(MOST_FOR_THEME)
}

impl From<&Drawing> for Picture {
    fn from(drawing: &Drawing) -> Self {
        Self::Drawing(drawing.emoji.to_owned())
    }
}

/// Whether text is one emoji and nothing else.
pub fn is_emoji(text: &str) -> bool {
    let is_pictograph = |c| matches!(c, '\u{231A}'..='\u{23FA}' | '\u{2600}'..='\u{27BF}' | '\u{2B1B}'..='\u{2B55}' | '\u{1F000}'..='\u{1FAFF}');
    text.starts_with(is_pictograph) && text.graphemes(true).nth(1).is_none()
}

/// What a name stands for: an emoji, one drawing, or a theme's drawings.
pub fn named(name: &str) -> Vec<Picture> {
    match of(name) {
        _ if name.is_empty() => Vec::new(),
        _ if is_emoji(name) => vec![Picture::Drawing(name.to_owned())],
        Some(drawing) => vec![drawing.into()],
        None => Some(Vec::from_iter(of_theme(name).map(Picture::from)))
            .filter(|theme| !theme.is_empty())
            .unwrap_or_else(|| beside(name).into_iter().map(Picture::from).collect()),
    }
}

/// Drawings that suit a title, the most fitting first. Words that only say what sort of book it is do not count.
pub(crate) fn for_title(title: &str) -> Vec<&'static Drawing> {
    const OF_ANY_BOOK: [&str; 14] = [
        "book", "books", "puzzle", "puzzles", "word", "words", "search", "print", "key", "game", "games", "time",
        "play", "work",
    ];
    let words = Vec::from_iter(title.unicode_words().filter(|word| !OF_ANY_BOOK.contains(&plain(word).as_str())));
    let phrases = words.windows(2).map(<[&str]>::concat).chain(words.iter().map(|&word| word.to_owned()));
    let phrases = Vec::from_iter(phrases);
    let shown = phrases.iter().filter_map(|phrase| beside(phrase));
    distinct(phrases.iter().flat_map(|phrase| of_theme(phrase)).chain(shown))
}

/// Some drawings, each once.
pub(crate) fn distinct(drawings: impl Iterator<Item = &'static Drawing>) -> Vec<&'static Drawing> {
    let mut seen = rustc_hash::FxHashSet::default();
    drawings.filter(|drawing| seen.insert(drawing.emoji)).collect()
}

#[test]
fn each_drawing_is_in_the_font_and_each_name_is_one_drawings() {
    let font = crate::text::Font::Emoji;
    let face = font.is_built_in().then(|| rustybuzz::Face::from_slice(font.bytes(), 0).unwrap());
    assert!(all().len() > 400);
    for drawing in all() {
        assert!(is_emoji(drawing.emoji), "{drawing:?}");
        assert!(face.iter().all(|face| drawing.emoji.chars().all(|c| face.glyph_index(c).is_some())), "{drawing:?}");
        assert!(drawing.names.iter().all(|name| of(name).unwrap().emoji == drawing.emoji), "{drawing:?}");
    }
}
