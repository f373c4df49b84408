//! From entries as they were typed, in a file or a recipe, to lists that the generators can take.

use std::collections::hash_map::Entry;
use std::fmt::Display;

use puzzleforge_core::limits::{self, check_length, excerpt};
use puzzleforge_core::{
    ClueSource, Code, Diagnostic, Direction, Message, Result, Warnings, Word, WordList, WordSource, diagnostic,
    refusal, require,
};
use rustc_hash::FxHashMap;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

/// Past this many, warnings are only counted.
const MOST_WARNINGS: usize = 50;

/// What a source holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// At least one list, each with at least one word.
    pub lists: Vec<WordList>,
    /// What was dropped, and which reading was taken where there were two.
    pub warnings: Vec<Diagnostic>,
}

/// What a source holds.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Reading))]
pub struct ReadingJson {
    /// At least one list, each with at least one word.
    lists: Vec<WordList>,
    #[serde(flatten)]
    warnings: Warnings,
}

impl From<Reading> for ReadingJson {
    fn from(Reading { lists, warnings }: Reading) -> Self {
        Self { lists, warnings: warnings.into() }
    }
}

/// A list before its entries are checked. `P` says where an entry stands in its source.
#[derive(Debug, Clone)]
pub struct TypedList<P> {
    /// The list's title.
    pub title: Option<String>,
    /// A sentence to print with it.
    pub fact: Option<String>,
    /// A message to hide in its puzzle.
    pub message: Option<String>,
    /// The group of lists that it belongs to.
    pub chapter: Option<String>,
    /// What found its words, unless the user did.
    pub source: Option<WordSource>,
    /// Its entries.
    pub entries: Vec<TypedEntry<P>>,
}

impl<P> Default for TypedList<P> {
    fn default() -> Self {
        Self { title: None, fact: None, message: None, chapter: None, source: None, entries: Vec::new() }
    }
}

/// An entry before it is checked.
#[derive(Debug, Clone)]
pub struct TypedEntry<P> {
    /// Where it stands, such as "line 8".
    pub place: P,
    /// The word.
    pub word: String,
    /// Its clue.
    pub clue: Option<String>,
    /// What wrote that clue, unless the user did.
    pub clue_source: Option<ClueSource>,
    /// The way that it must run in a word search.
    pub direction: Option<Direction>,
}

/// Gathers checked lists, and warnings about what was dropped from them.
#[derive(Debug, Default)]
pub struct Collector {
    needs_clues: bool,
    folds_accents: bool,
    reading: Reading,
    entries_seen: usize,
    warnings_seen: usize,
}

impl Collector {
    /// With `needs_clues`, an entry without a clue is an error.
    pub fn new(needs_clues: bool, folds_accents: bool) -> Self {
        Self { needs_clues, folds_accents, ..Self::default() }
    }

    /// Warns that something was left out.
    pub fn warn(&mut self, warning: impl Display) {
        self.note(|| Diagnostic::new(Code::DroppedEntry, warning.to_string()));
    }

    /// Warns that a reading was a guess.
    pub fn doubt(&mut self, doubt: impl Into<Message>) {
        self.note(|| Diagnostic::new(Code::AmbiguousList, doubt));
    }

    fn note(&mut self, warning: impl FnOnce() -> Diagnostic) {
        self.warnings_seen += 1;
        if self.warnings_seen <= MOST_WARNINGS {
            self.reading.warnings.push(warning());
        }
    }

    /// Checks a list and keeps it, if any word remains.
    pub fn add<P: Display>(&mut self, list: TypedList<P>) -> Result<()> {
        self.entries_seen += list.entries.len();
        require!(self.entries_seen <= limits::FILE_WORDS, "{}", too_many_words());
        let checked = |what, text: Option<String>, most| {
            let text = text.as_deref().map(tidy).filter(|text| !text.is_empty());
            text.as_ref().map_or(Ok(()), |text| check_length(what, text, most)).map(|()| text)
        };
        let title = checked("the title", list.title, limits::TITLE_CHARS)?;
        let chapter = checked("the chapter", list.chapter, limits::TITLE_CHARS)?;
        let fact = checked("the fact", list.fact, limits::CLUE_CHARS)?;
        let message = checked("the message", list.message, limits::CLUE_CHARS)?;

        let (mut words, mut first_places) = (Vec::new(), FxHashMap::default());
        for TypedEntry { place, word: typed, clue, clue_source, direction } in list.entries {
            check_length("the entry", typed.trim(), limits::WORD_CHARS).map_err(|error| error.at(&place))?;
            let mut word = Word { direction, ..Word::new(&tidy(&typed)) };
            // Built-in words are English ones, such as piñata, and a grid has them without their accents.
            if self.folds_accents || list.source.is_some_and(|source| source != WordSource::RemoteModel) {
                word.word = fold_accents(&word.word);
            }
            let shown = || excerpt(&word.display);
            if word.cells() < 2 {
                self.warn(format_args!("{place}: “{}” was dropped: a word needs 2 letters or digits", shown()));
                continue;
            }
            match first_places.entry(word.word.clone()) {
                Entry::Occupied(first) => {
                    self.warn(format_args!("{place}: “{}” was dropped: it repeats {}", shown(), first.get()));
                }
                Entry::Vacant(slot) => {
                    let clue = checked("the clue", clue, limits::CLUE_CHARS).map_err(|error| error.at(&place))?;
                    require!(
                        clue.is_some() || !self.needs_clues,
                        MissingClue: "{place}: “" (shown()) "” has no clue. Give each word one, as in “kettle,It sings on the stove”"
                    );
                    slot.insert(place);
                    words.push(Word { clue_source: clue_source.filter(|_| clue.is_some()), clue, ..word });
                }
            }
        }
        match title {
            Some(title) if words.is_empty() => {
                self.warn(format_args!("“{}” has no words, so it was left out", excerpt(&title)))
            }
            _ if words.is_empty() => {}
            _ => self.reading.lists.push(WordList {
                title,
                fact,
                message,
                chapter,
                source: list.source,
                fallback: None,
                words,
            }),
        }
        Ok(())
    }

    /// The lists, unless there are none.
    pub fn finish(mut self) -> Result<Reading> {
        if self.reading.lists.is_empty() {
            let cause = self.reading.warnings.first().map(|warning| format!(" ({warning})")).unwrap_or_default();
            return Err(refusal!("it holds no words{cause}. Put one word on each line, each of 2 letters or more"));
        }
        if self.warnings_seen > MOST_WARNINGS {
            self.reading
                .warnings
                .push(diagnostic!(DroppedEntry: "and " (self.warnings_seen - MOST_WARNINGS) " more warnings"));
        }
        Ok(self.reading)
    }
}

pub(crate) fn too_many_words() -> String {
    format!("it is over the limit of {} words: split it into smaller files", limits::FILE_WORDS)
}

/// Text in NFC with single plain spaces, and without the invisible characters that copying brings along.
pub(crate) fn tidy(text: &str) -> String {
    let is_space = |c: char| c.is_whitespace() || c.is_control();
    let spaced = text.split(is_space).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() {
        return spaced;
    }
    let is_invisible =
        |c: &char| matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}');
    spaced.chars().filter(|c| !is_invisible(c)).nfc().collect::<String>().trim().to_owned()
}

/// Text without the accents on its Latin and Greek letters. Other scripts' marks make other letters, and stay.
pub fn fold_accents(text: &str) -> String {
    const WHOLE_LETTERS: [(char, &str); 7] =
        [('Æ', "AE"), ('Œ', "OE"), ('Ø', "O"), ('Ł', "L"), ('Đ', "D"), ('Ð', "D"), ('Þ', "TH")];
    let (mut folded, mut base_folds) = (String::new(), false);
    for c in text.nfd() {
        if let Some((_, plain)) = WHOLE_LETTERS.iter().find(|(letter, _)| c.to_uppercase().eq([*letter])) {
            folded.push_str(plain);
            base_folds = true;
        } else if !unicode_normalization::char::is_combining_mark(c) {
            folded.push(c);
            base_folds = c < '\u{400}';
        } else if !base_folds {
            folded.push(c);
        }
    }
    folded.nfc().collect()
}
