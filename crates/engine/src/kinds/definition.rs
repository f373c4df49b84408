//! What a kind of puzzle declares about itself.

use std::sync::{Mutex, PoisonError};

use puzzleforge_core::{Error, Result};
use puzzleforge_print::{Names, Phrase, Printable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Content, Kind, Puzzle};
use crate::edit::Remake;
use crate::keys::{Key, section};
use crate::plan::{Brief, Planner, Task};
use crate::{Files, Recipe, Run, Section, Sizing};

/// How many levels each kind has, from a child's first puzzle to an expert's.
pub const LEVELS: usize = 10;

/// A kind of puzzle. It is implemented for the kind's puzzle.
pub(crate) trait PuzzleKind: Content + DeserializeOwned + Into<Puzzle> {
    /// What it is called on a page, and its rules.
    const NAMES: Names;
    /// The other phrases that its figure prints.
    const PHRASES: &[Phrase];
    /// What its command does, in a line.
    const ABOUT: &str;
    /// Some flags for its command, as examples.
    const EXAMPLES: &[&str];
    /// Its sections' keys, in tables that it may share with other kinds.
    const KEYS: &[&[Key]];
    /// Which it has a use for, of the book's keys that not every kind does.
    const BOOK_KEYS: &[&str] = &[];
    /// Whether its key is a sentence, many of which share a page.
    const HAS_WRITTEN_KEY: bool = false;
    /// Enough for its largest saved puzzle, however that is indented.
    const MOST_SAVED_BYTES: usize = 8 << 20;

    /// What a browser needs to play it beside the saved puzzle, so that its rules stand only in Rust.
    type Aids: Serialize;

    /// A task for each puzzle of a section, whose keys have been checked against `KEYS`.
    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>>;

    /// The section for each level, without its words.
    fn levels() -> [Section; LEVELS];

    /// The section for the puzzle of the day, if that is not a middle level on a theme.
    fn daily() -> Option<Section> {
        None
    }

    /// The section for a puzzle like this one, small enough to stand beside its rules.
    fn example(&self) -> Section;

    /// Another puzzle like this one, from what it holds.
    fn remade(&self, remake: &Remake) -> Result<Puzzle>;

    fn aids(&self) -> Result<Self::Aids>;
}

/// The same as a value, for code that knows no kind.
pub struct Definition {
    /// What it is called on a page, and its rules.
    pub names: Names,
    /// What its command does, in a line.
    pub about: &'static str,
    /// Some flags for its command, as examples.
    pub examples: &'static [&'static str],
    /// Which it has a use for, of the book's keys that not every kind does.
    pub book_keys: &'static [&'static str],
    pub(crate) phrases: &'static [Phrase],
    pub(crate) has_written_key: bool,
    pub(crate) most_saved_bytes: usize,
    pub(crate) plan: fn(&mut Planner, &Brief) -> Result<Vec<Task>>,
    pub(crate) parse: fn(&str) -> serde_json::Result<Puzzle>,
    keys: &'static [&'static [Key]],
    levels: fn() -> [Section; LEVELS],
    daily: fn() -> Option<Section>,
}

impl Definition {
    pub(super) const fn of<K: PuzzleKind>() -> Self {
        Self {
            names: K::NAMES,
            about: K::ABOUT,
            examples: K::EXAMPLES,
            book_keys: K::BOOK_KEYS,
            phrases: K::PHRASES,
            has_written_key: K::HAS_WRITTEN_KEY,
            most_saved_bytes: K::MOST_SAVED_BYTES,
            plan: K::plan,
            parse: |json| serde_json::from_str::<K>(json).map(Into::into),
            keys: K::KEYS,
            levels: K::levels,
            daily: K::daily,
        }
    }

    /// Its sections' keys.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.keys.iter().copied().chain([section::ANY_KIND]).flatten().copied()
    }

    /// Its sections' key of that name.
    pub fn key(&self, name: &str) -> Option<Key> {
        self.keys().find(|key| key.name == name)
    }

    /// Whether its puzzles are made from a list of words.
    pub fn takes_words(&self) -> bool {
        self.key("words").is_some()
    }

    /// Whether its puzzles have clues without being asked to show them.
    pub fn takes_clues(&self) -> bool {
        self.key(section::WRITE_CLUES.name).is_some() && self.key(section::SHOW.name).is_none()
    }
}

impl Kind {
    /// The section for a level, from 1, without its words.
    #[doc(hidden)]
    pub fn level(self, level: usize) -> Section {
        (self.definition().levels)()[level - 1].clone().kind(self)
    }

    /// The section for its puzzle of the day, if it has one of its own.
    #[doc(hidden)]
    pub fn daily(self) -> Option<Section> {
        (self.definition().daily)().map(|section| section.kind(self))
    }
}

impl Puzzle {
    /// A small puzzle with the same rules, to stand beside them. A test sees that each can be made.
    pub(crate) fn example(&self) -> Option<&'static Self> {
        static MADE: Mutex<Vec<&Puzzle>> = Mutex::new(Vec::new());
        // The lock is not held during the making, in which this thread may take up work that asks for an example.
        let made = || MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let known = made().iter().copied().find(|example| example.names() == self.names());
        known.or_else(|| {
            let recipe = Recipe::default().seed(1).section(self.example_section().kind(self.kind()).count(1));
            let example =
                &*Box::leak(Box::new(Run::new(Sizing::Fixed, &Files::default()).make(&recipe).ok()?.puzzles.pop()?));
            made().push(example);
            Some(example)
        })
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// The aids of a kind that needs none.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(crate) struct NoAids {}

/// What a browser needs beside a saved puzzle of any kind, as JSON.
#[derive(Debug, Clone, Serialize)]
pub struct Aids(Box<RawValue>);

impl Aids {
    pub(super) fn new(aids: &impl Serialize) -> Result<Self> {
        serde_json::value::to_raw_value(aids).map(Self).map_err(|error| Error::Internal(error.to_string()))
    }
}

#[cfg(feature = "openapi")]
pub(super) type Schema = utoipa::openapi::RefOr<utoipa::openapi::Schema>;

/// One object with every kind's fields, none of them required.
#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Aids {
    fn schema() -> Schema {
        let mut all = utoipa::openapi::Object::new();
        all.description =
            Some("What a player needs beside the saved puzzle. Each kind has its own fields, or none.".into());
        for part in Self::parts(&mut Vec::new()) {
            if let Schema::T(utoipa::openapi::Schema::Object(part)) = part {
                all.properties.extend(part.properties);
            }
        }
        all.into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Aids {
    fn schemas(schemas: &mut Vec<(String, Schema)>) {
        Self::parts(schemas);
    }
}
