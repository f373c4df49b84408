//! The commands that only read a source: `words` shows what it holds, and `new book` writes a recipe for it.

use std::path::PathBuf;

use puzzleforge::internal::{Files, read_words, starter_recipe};
use puzzleforge::{Result, Section};
use puzzleforge_core::{Error, WordList};

use crate::flags::{Reading, Words, overlay};
use crate::terminal;

const LINE_WIDTH: usize = 100;

pub fn show(flags: &Words) -> Result<()> {
    let mut section = overlay(&Section::default(), &flags.reading)?;
    (section.theme, section.topic, section.write_clues) = (flags.theme.clone(), flags.topic.clone(), flags.write_clues);
    if flags.clues { &mut section.clues_file } else { &mut section.words_file }.clone_from(&flags.file);
    let mut reading = read_words(&section, &flags.settings.assets(flags.effort.as_deref() == Some("fast")))?;
    if flags.clues && flags.topic.is_some() {
        reading.lists.iter_mut().for_each(|list| list.words.retain(|word| word.clue.is_some()));
    }
    if flags.json {
        terminal::print_json(&reading)?;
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

pub fn new_book(from: Option<PathBuf>, reading: &Reading) -> Result<()> {
    let section = from.map(|path| overlay(&Section::default().words_file(path), reading)).transpose()?;
    let (recipe, warnings) = starter_recipe(section.as_ref(), &Files)?;
    warnings.iter().for_each(|warning| terminal::report("warning", warning));
    terminal::print(&recipe)
}

/// A row for each word. The byte-order mark tells Excel that it is UTF-8.
fn as_csv(lists: &[WordList]) -> std::io::Result<String> {
    // A spreadsheet would run a cell that begins like a formula. A space before it stops that, and is trimmed on reading.
    let cell = |text: &str| if text.starts_with(['=', '+', '-', '@']) { format!(" {text}") } else { text.to_owned() };
    let (mut table, columns) =
        (csv::Writer::from_writer(Vec::from("\u{FEFF}")), if lists.len() > 1 { 0..3 } else { 1..3 });
    table.write_record(&["Title", "Word", "Clue"][columns.clone()])?;
    for (number, list) in (1..).zip(lists) {
        let title = list.title.clone().unwrap_or_else(|| format!("List {number}"));
        for word in &list.words {
            table.write_record(
                &[&title, &word.display, word.clue.as_deref().unwrap_or_default()].map(cell)[columns.clone()],
            )?;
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
    let source = list.source.and_then(|source| serde_json::json!(source).as_str().map(str::to_owned));
    for (label, value) in [("Chapter", &list.chapter), ("Fact", &list.fact), ("Source", &source)] {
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
