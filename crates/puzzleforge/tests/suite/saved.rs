use std::path::Path;

use puzzleforge::Recipe;
use puzzleforge_core::Result;
use puzzleforge_engine::{Collection, Files, load};
use serde_json::{Value, json};

use crate::{FIXTURES, InMemory, output, refusal};

pub fn first_format() -> Value {
    serde_json::from_slice(&std::fs::read(format!("{FIXTURES}/format-1.json")).unwrap()).unwrap()
}

pub fn reopen(json: impl ToString, change: impl Fn(Recipe) -> Recipe) -> Result<Collection> {
    let saved = load(Path::new("saved.json"), &InMemory::of("saved.json", json.to_string()))?;
    let settings = change(saved.book().clone());
    saved.with_settings(&settings, &Files::default(), &puzzleforge_engine::Unwatched)
}

#[test]
fn the_first_format_opens_whole() {
    let (files, _) = output(&reopen(first_format(), |settings| settings).unwrap(), "again.json").unwrap();
    let mut again: Value = serde_json::from_slice(&files[0]).unwrap();
    // All that is new is that each puzzle names its section, which the counts gave before.
    let named = again["puzzles"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .map(|puzzle| puzzle.as_object_mut().unwrap().remove("section"));
    let counts = Vec::from_iter(
        first_format()["sections"].as_array().unwrap().iter().map(|section| section["count"].as_u64().unwrap()),
    );
    let counted = (0..).zip(counts).flat_map(|(place, count)| (0..count).map(move |_| Some(json!(place))));
    assert!(named.eq(counted));
    assert_eq!(again, first_format());
}

#[test]
fn a_damaged_file_is_refused_with_its_puzzle_and_cause() {
    for (pointer, value, expected) in [
        ("/format", json!(2), "newer PuzzleForge"),
        ("/puzzles", json!([]), "no puzzles"),
        ("/puzzles/0/kind", json!("riddle"), "puzzle 1 is damaged"),
        ("/puzzles/0/placements/0/row", json!(99), "not where its placement says"),
        ("/puzzles/0/placements/0/display", json!("spade"), "“spade” is listed"),
        ("/puzzles/0/grid/0/0", json!("ab"), "not one capital"),
        ("/puzzles/3/entries/0/number", json!(9), "puzzle 4 is damaged"),
        ("/puzzles/4/rows", json!(4_000_000_000u64), "limit"),
        ("/puzzles/8/solution/0/0", json!(0), "puzzle 9 is damaged"),
        ("/puzzles/8/title", json!("x".repeat(999)), "characters"),
        ("/sections/0/puzzles_per_page", json!(0), "puzzles a page"),
    ] {
        let mut file = first_format();
        *file.pointer_mut(pointer).unwrap() = value;
        let message = refusal(reopen(file, |settings| settings));
        assert!(message.starts_with("saved.json: ") && message.contains(expected), "{pointer}: {message}");
    }
    assert!(refusal(reopen(&first_format().to_string()[..500], |settings| settings)).contains("damaged"));
}

#[test]
fn another_programs_file_with_only_the_documented_fields_opens() {
    let maze = json!({"kind": "maze", "title": "", "rows": 2, "cols": 2, "cell_count": 4, "passages": [[2, 3], [0, 1], [0, 2]], "start": 0, "finish": 3, "solution": [0, 2, 3]});
    let (_, summary) =
        output(&reopen(json!({"format": 1, "puzzles": [maze]}), |settings| settings).unwrap(), "a.pdf").unwrap();
    assert_eq!((summary.pages, summary.puzzles[0].title.as_str()), (Some(2), "Maze 1"));
}

#[test]
fn a_first_release_book_loses_its_title_from_each_puzzles() {
    let mut file = first_format();
    file["puzzles"][4]["title"] = json!("Garden Puzzles 5");
    let renamed = reopen(file, |settings| settings.title("New")).unwrap();
    assert_eq!(output(&renamed, "a.json").unwrap().1.puzzles[4].title, "Puzzle 5");
}
