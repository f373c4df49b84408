//! The generators and verifiers.

mod crossword;
mod directed;
mod hints;
mod logic;
mod maze;
mod rng;
mod sudoku;
mod wordsearch;

use proptest::test_runner::{Config, RngSeed};
use puzzleforge_core::Word;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Distinct words, each with a clue.
fn words<S: AsRef<str>>(typed: impl IntoIterator<Item = S>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for word in typed.into_iter().map(|text| Word { clue: Some("A clue".into()), ..Word::new(text.as_ref()) }) {
        if words.iter().all(|other| other.word != word.word) {
            words.push(word);
        }
    }
    words
}

/// The benchmark's lists in a folder whose names end a certain way.
fn benchmark_lists(folder: &str, ending: &str) -> Vec<Vec<Word>> {
    let folder = format!("{}/../../benchmarks/wordlists/{folder}", env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_str().unwrap().ends_with(ending));
    paths.sort();
    assert!(!paths.is_empty());
    let list = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        words(text.lines().filter(|line| *line != "word,clue").map(|line| line.split(',').next().unwrap()))
    };
    paths.into_iter().map(list).collect()
}

fn mean(values: impl IntoIterator<Item = usize>) -> f64 {
    let values: Vec<usize> = values.into_iter().collect();
    values.iter().sum::<usize>() as f64 / values.len() as f64
}
