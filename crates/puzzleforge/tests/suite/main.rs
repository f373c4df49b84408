//! The library, from recipes to bytes.

mod books;
mod clueless;
mod diagnostics;
mod editing;
mod importing;
mod kinds;
mod logic;
mod looks;
mod masks;
mod newspaper;
mod pictures;
mod pools;
mod recipes;
mod repeats;
mod saved;
mod scramble;
mod sheets;
mod subjects;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use puzzleforge::{Kind, Recipe, Section, Summary};
use puzzleforge_core::Result;
use puzzleforge_engine::{Assets, Collection, Files, Output, Run, Sizing, publish};
use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Files that exist only in a test.
#[derive(Default)]
struct InMemory(BTreeMap<PathBuf, Vec<u8>>);

impl InMemory {
    fn of(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self(BTreeMap::from([(name.into(), bytes.into())]))
    }
}

impl Assets for InMemory {
    fn read(&self, path: &Path, what: &str, limit: usize) -> Result<Vec<u8>> {
        self.0.get(path).cloned().map_or_else(|| Files::default().read(path, what, limit), Ok)
    }
}

fn collect(recipe: &Recipe, assets: &InMemory) -> Result<Collection> {
    Run::new(Sizing::Fixed, assets).make(recipe)
}

/// The files that one output gives, and the summary.
fn output(collection: &Collection, name: &str) -> Result<(Vec<Vec<u8>>, Summary)> {
    let mut files = Vec::new();
    let summary = publish(collection, &[Output::new(Path::new(name), false, None)?], &mut |_, bytes| {
        files.push(bytes);
        Ok(())
    })?;
    Ok((files, summary))
}

fn book_of(kind: Kind, section: Section) -> Recipe {
    Recipe::default().seed(1).section(section.kind(kind))
}

/// A book's saved puzzles, and its warnings in one text.
fn puzzles(recipe: &Recipe, assets: &InMemory) -> (Vec<Value>, String) {
    let (files, summary) = output(&collect(recipe, assets).unwrap(), "book.json").unwrap();
    (
        serde_json::from_slice::<Value>(&files[0]).unwrap()["puzzles"].as_array().unwrap().clone(),
        summary.warnings.join("\n"),
    )
}

fn words_in(puzzle: &Value) -> Vec<String> {
    let words = puzzle["placements"].as_array().or(puzzle["entries"].as_array()).unwrap();
    words.iter().map(|word| word["word"].as_str().unwrap().to_owned()).collect()
}

/// The texts on each of a book's pages, as its SVG files label them.
fn page_texts(collection: &puzzleforge::Collection) -> Vec<Vec<String>> {
    let texts = |page: puzzleforge::File| {
        let svg = String::from_utf8(page.bytes).unwrap();
        svg.split("<title>").skip(1).map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
    };
    collection.export(puzzleforge::Format::Svg, "page").unwrap().into_iter().map(texts).collect()
}

/// The message of an error that blames the input.
#[track_caller]
fn refusal<T>(outcome: std::result::Result<T, impl Into<puzzleforge::Error>>) -> String {
    let error: puzzleforge::Error = outcome.err().expect("it was not refused").into();
    assert!(error.is_bad_input(), "{error}");
    error.to_string()
}
