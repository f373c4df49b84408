//! The commands that only read a source: `words` shows what it holds, and `new book` writes a recipe for it.

use std::path::PathBuf;

use puzzleforge_core::{Error, Message, Result, WordList, require};
use puzzleforge_engine::{Files, Kind, Section, overlay, read_subject, read_words, starter_recipe};
use puzzleforge_words::ReadingJson;

use crate::flags::Words;
use crate::keys::Given;
use crate::terminal;

const LINE_WIDTH: usize = 100;

pub fn show(flags: &Words) -> Result<()> {
    let mut section = overlay(&Section::default(), flags.reading.0.clone())?;
    (section.theme, section.topic, section.write_clues) = (flags.theme.clone(), flags.topic.clone(), flags.write_clues);
    if flags.clues { &mut section.clues_file } else { &mut section.words_file }.clone_from(&flags.file);
    (section.subject, section.count, section.words_per_puzzle) =
        (flags.subject.clone(), flags.count, flags.words_per_puzzle);
    let assets = flags.settings.assets(flags.effort.as_deref() == Some("fast"))?;
    let mut reading = if section.subject.is_some() {
        read_subject(&section.kind(if flags.clues { Kind::Crossword } else { Kind::WordSearch }), flags.seed, &assets)?
    } else {
        read_words(&section, &assets)?
    };
    reading.warnings = reading.warnings.into_iter().map(|warning| warning.with_flags(terminal::flags())).collect();
    if flags.json {
        terminal::print_json(&ReadingJson::from(reading.clone()))?;
    } else if flags.csv {
        terminal::print(&as_csv(&reading.lists).map_err(|error| Error::Internal(error.to_string()))?)?;
    } else {
        let lists: String = (1..).zip(&reading.lists).map(|(number, list)| describe(number, list)).collect();
        let words = reading.lists.iter().map(|list| list.words.len()).sum();
        terminal::print(&format!("{lists}{}, {}\n", counted(reading.lists.len(), "list"), counted(words, "word")))?;
    }
    reading.warnings.iter().for_each(|warning| terminal::report("warning", warning));
    Ok(())
}

pub fn new_book(from: Option<PathBuf>, reading: Given) -> Result<()> {
    if let Some(key) = reading.keys().next() {
        require!(from.is_some(), UnusedKey: { Message::key(key) } " says how to read a file: name one with " [from]);
    }
    let section = from.map(|path| overlay(&Section::default().words_file(path), reading)).transpose()?;
    let (recipe, warnings) = starter_recipe(section.as_ref(), &Files::default())?;
    warnings.into_iter().for_each(|warning| terminal::diagnose("warning", warning));
    terminal::print(&recipe)
}

/// What a source is called in JSON.
fn name_of(source: impl serde::Serialize) -> String {
    serde_json::json!(source).as_str().unwrap_or_default().to_owned()
}

/// A row for each word. The byte-order mark tells Excel that it is UTF-8.
///
/// Each row says what found its word and wrote its clue, unless the user did, so that KDP's disclosure outlasts edits.
fn as_csv(lists: &[WordList]) -> std::io::Result<String> {
    // A spreadsheet would run a cell that begins like a formula. A space before it stops that, and is trimmed on reading.
    let cell = |text: String| if text.starts_with(['=', '+', '-', '@']) { format!(" {text}") } else { text };
    let has_clue_sources = lists.iter().flat_map(|list| &list.words).any(|word| word.clue_source.is_some());
    let [has_facts, has_sources] =
        [lists.iter().any(|list| list.fact.is_some()), lists.iter().any(|list| list.source.is_some())];
    let has_messages = lists.iter().any(|list| list.message.is_some());
    let is_shown = [lists.len() > 1 || has_facts, true, true, has_facts, has_messages, has_sources, has_clue_sources];
    let mut table = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    let mut write = |row: [String; 7]| {
        table.write_record(row.into_iter().zip(is_shown).filter_map(|(text, is_shown)| is_shown.then(|| cell(text))))
    };
    write(["Title", "Word", "Clue", "Fact", "Message", "Word source", "Clue source"].map(str::to_owned))?;
    for (number, list) in (1..).zip(lists) {
        let title = list.title.clone().unwrap_or_else(|| format!("List {number}"));
        for word in &list.words {
            let cells = [
                Some(title.clone()),
                Some(word.display.clone()),
                word.clue.clone(),
                list.fact.clone(),
                list.message.clone(),
                list.source.map(name_of),
                word.clue_source.map(name_of),
            ];
            write(cells.map(Option::unwrap_or_default))?;
        }
    }
    String::from_utf8(table.into_inner().map_err(|error| error.into_error())?).map_err(std::io::Error::other)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list's labels, then its words: in a table if they have clues, and otherwise run together.
fn describe(number: usize, list: &WordList) -> String {
    let mut text =
        format!("{number}. {} ({})\n", list.title.as_deref().unwrap_or("Untitled"), counted(list.words.len(), "word"));
    let source = list.source.map(name_of);
    for (label, value) in
        [("Chapter", &list.chapter), ("Fact", &list.fact), ("Message", &list.message), ("Source", &source)]
    {
        text.extend(value.as_ref().map(|value| format!("   {label}: {value}\n")));
    }
    // The grid's form is shown only where it is more than the word in capitals.
    let shown: Vec<String> = (list.words.iter())
        .map(|word| {
            if word.display.to_uppercase() == word.word {
                word.display.clone()
            } else {
                format!("{} [{}]", word.display, word.word)
            }
        })
        .collect();
    if list.words.iter().any(|word| word.clue.is_some()) {
        let width = shown.iter().map(|word| word.chars().count()).max().unwrap_or(0).min(LINE_WIDTH / 3);
        let rows = shown.iter().zip(&list.words);
        text.extend(
            rows.map(|(shown, word)| format!("   {shown:width$}  {}\n", word.clue.as_deref().unwrap_or("(no clue)"))),
        );
    } else {
        let mut column = 0;
        for word in shown {
            let width = 3 + word.chars().count();
            let starts_line = column == 0 || column + width > LINE_WIDTH;
            text += if column == 0 {
                "   "
            } else if starts_line {
                "\n   "
            } else {
                " · "
            };
            text += &word;
            column = if starts_line { width } else { column + width };
        }
        text.push('\n');
    }
    text + "\n"
}
