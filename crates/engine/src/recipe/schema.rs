//! For the OpenAPI document: the shapes of the keys that can be written in more than one way.

#![expect(dead_code, reason = "the types are described, never made")]

use puzzleforge_core::{ClueSource, Difficulty, Direction};
use utoipa::ToSchema;

/// One text, or several.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Texts {
    One(String),
    Several(Vec<String>),
}

/// One difficulty, or several that share a section out evenly, in order.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Ramp {
    One(Difficulty),
    Several(Vec<Difficulty>),
}

/// A word as it is typed, alone or with its clue or direction.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Word {
    Plain(String),
    Full { word: String, clue: Option<String>, clue_source: Option<ClueSource>, direction: Option<Direction> },
}

/// One whole number, or several.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Numbers {
    One(usize),
    Several(Vec<usize>),
}
