//! Reading a word list as people save one.
//!
//! `workbook`, or `text` by the rules in `lines` and `separator`, turns a file into tables of cells. The rules in
//! `header`, `outline`, `columns` and `content` say what each row and column is; `lists` applies them, and `gather`
//! collects the entries. JSON has its own shapes, in `json`.

mod columns;
mod content;
mod gather;
mod header;
mod json;
mod lines;
mod lists;
mod looks;
mod outline;
pub mod quotations;
mod separator;
mod table;
mod text;
mod workbook;
mod workbook_size;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use puzzleforge_core::{Blame, Code, Diagnostic, Fix, Result, limits, require};
use serde::{Deserialize, Serialize};

use crate::{Collector, Reading};

/// How a file holds several lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Empty lines part the lists.
    Blocks,
    /// Each column is a list, with its title at the top.
    Columns,
    /// Each row is a list, with its title first.
    Rows,
}

/// A sheet or column: its name, or its number from 1. A column may also be given by its letter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
#[serde(expecting = "a name, or a number from 1")]
#[non_exhaustive]
pub enum Selector {
    /// Its number, from 1.
    Number(usize),
    /// Its name, in any letter case.
    Name(String),
}

impl From<usize> for Selector {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Selector {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl std::fmt::Display for Selector {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Name(name) => name.fmt(formatter),
        }
    }
}

impl Selector {
    /// The index that it picks among named things. A name wins over a number that is spelled the same.
    fn find<'a>(&self, names: impl IntoIterator<Item = (usize, &'a str)>) -> Option<usize> {
        let wanted = self.to_string().trim().to_lowercase();
        let is_wanted =
            |&(_, name): &(usize, &str)| matches!(self, Self::Name(_)) && name.trim().to_lowercase() == wanted;
        names
            .into_iter()
            .find(is_wanted)
            .map(|(index, _)| index)
            .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1))
    }
}

/// What the user has said about a file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// Every word must have a clue.
    pub clues: bool,
    /// Accents leave the grid.
    pub fold_accents: bool,
    /// How it holds several lists.
    pub layout: Option<Layout>,
    /// The one sheet to read.
    pub sheet: Option<Selector>,
    /// The column of words.
    pub word_column: Option<Selector>,
    /// The column of clues, or `none`.
    pub clue_column: Option<Selector>,
    /// The column of titles, or `none`.
    pub title_column: Option<Selector>,
}

impl Options {
    fn with(&self, Fix { key, value, .. }: &Fix) -> Option<Self> {
        let mut options = serde_json::to_value(self).ok()?;
        options[key] = value.clone();
        serde_json::from_value(options).ok()
    }
}

/// Reads the lists in a file's bytes. Errors and warnings begin with its `name`, and their fixes are the other
/// readings that they propose, where the file can be read so.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Reading> {
    let read = |options: &Options| {
        let mut collector = Collector::new(options.clues, options.fold_accents);
        collect(name, bytes, options, &mut collector).and_then(|()| collector.finish())
    };
    let with_fixes = |mut diagnostic: Diagnostic| {
        diagnostic.try_fixes(|fix| options.with(fix).is_some_and(|options| read(&options).is_ok()));
        diagnostic.at(name)
    };
    match read(options).with_code(Code::UnreadableList) {
        Ok(Reading { lists, warnings }) => {
            Ok(Reading { lists, warnings: warnings.into_iter().map(with_fixes).collect() })
        }
        Err(error) => Err(error.map(with_fixes)),
    }
}

fn collect(name: &str, bytes: &[u8], options: &Options, collector: &mut Collector) -> Result<()> {
    let most = limits::FILE_BYTES;
    require!(bytes.len() <= most, "it is over the limit of {} MiB for a word list: split it", most >> 20);
    if workbook::is_workbook(bytes) {
        return lists::collect_sheets(workbook::tables(bytes, options.sheet.as_ref())?, options, collector);
    }
    require!(options.sheet.is_none(), UnusedKey: [sheet] " is for spreadsheets, and this file is not one");
    let (text, encoding) = decode_naming_encoding(bytes);
    let is_document =
        ["%PDF-", "{\\rtf", "<?xml", "<!DOCTYPE", "<!doctype", "<html"].iter().any(|mark| text.starts_with(mark));
    require!(
        !is_document && !text.contains(|c: char| c.is_ascii_control() && !matches!(c, '\t'..='\r' | '\u{1A}')),
        "it is not plain text, JSON or a spreadsheet: save the list as .txt, .csv or .xlsx"
    );
    // Only Unicode says what it is. The guess at any other encoding can be wrong for a short list.
    if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
        && let Some(sample) =
            text.split(|c: char| c.is_ascii_whitespace() || c.is_ascii_punctuation()).find(|word| !word.is_ascii())
    {
        let (encoding, sample) = (encoding.name(), limits::excerpt(sample));
        collector
            .doubt(format!("it was read as {encoding}, which gives “{sample}”. If that is wrong, save it as UTF-8"));
    }
    match json::parse(&text, name.to_lowercase().ends_with(".json"))? {
        Some(value) => json::collect(&value, options, collector),
        None => lists::collect_sheets(vec![text::table(&text, options, collector)?], options, collector),
    }
}

/// Text from bytes in any of the encodings that Notepad and Excel write.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_naming_encoding(bytes).0
}

fn decode_naming_encoding(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}
