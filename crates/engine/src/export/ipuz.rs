//! The open ipuz format. Each kind that it can hold gives its own fields.

use puzzleforge_core::{Grid, Result, refusal};
use puzzleforge_print::Printable;
use serde_json::{Value, json};

use crate::Puzzle;

pub(crate) fn write(puzzle: &Puzzle, author: Option<&str>) -> Result<Vec<u8>> {
    let cannot_hold =
        || refusal!(UnwritableFile: "the ipuz format cannot hold this " (puzzle.kind()) ": use .json, .svg or .png");
    let fields = puzzle.content().ipuz().ok_or_else(cannot_hold)?;
    let kind = format!("http://ipuz.org/{}#1", puzzle.kind());
    let mut file = json!({"version": "http://ipuz.org/v2", "kind": [kind], "title": html(puzzle.title())});
    let difficulty = puzzle.difficulty().map(|difficulty| difficulty.to_string());
    for (key, text) in [
        ("author", author),
        ("copyright", puzzle.credit().map(|credit| credit.english)),
        ("intro", puzzle.fact()),
        ("difficulty", difficulty.as_deref()),
    ] {
        text.inspect(|text| file[key] = html(text).into());
    }
    fields.as_object().into_iter().flatten().for_each(|(key, value)| file[key] = value.clone());
    Ok(format!("{file}\n").into_bytes())
}

/// ipuz reads titles and clues as HTML.
pub(crate) fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The width and height of a grid of letters.
pub(crate) fn dimensions(grid: &Grid) -> Value {
    json!({"width": grid[0].len(), "height": grid.len()})
}
