//! The commands that only read a source: `words` shows what it holds, and `new book` writes a recipe for it.

use std::path::PathBuf;

use puzzleforge::internal::{Files, read_words, starter_recipe};
use puzzleforge::{Result, Section};
use puzzleforge_core::WordList;

use crate::flags::{Reading, Words, overlay};
use crate::terminal;

const LINE_WIDTH: usize = 100;

pub fn show(flags: &Words) -> Result<()> {
    let mut section = overlay(&Section::default(), &flags.reading)?;
    section.theme.clone_from(&flags.theme);
    if flags.clues { &mut section.clues_file } else { &mut section.words_file }.clone_from(&flags.file);
    let reading = read_words(&section, &Files)?;
    if flags.json {
        terminal::print_json(&reading)?;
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

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list's labels, then its words: in a table if they have clues, and otherwise run together.
fn describe(number: usize, list: &WordList) -> String {
    let mut text =
        format!("{number}. {} ({})\n", list.title.as_deref().unwrap_or("Untitled"), counted(list.words.len(), "word"));
    for (label, value) in [("Chapter", &list.chapter), ("Fact", &list.fact)] {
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
