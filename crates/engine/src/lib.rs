//! The one way from a recipe to a book, and the kinds of puzzle that go through it.
//!
//! A [`Run`] resolves a [`Recipe`] to a [`Plan`], makes that into a [`Collection`], and [`publish`] writes that out.
//! Only `kinds` names a kind. This crate is internal; the promised API is the `puzzleforge` crate's.

mod assets;
mod collection;
mod edit;
mod export;
pub mod keys;
mod kinds;
mod make;
mod mask;
mod memo;
mod part;
mod picture;
mod plan;
mod proof;
mod publish;
mod recipe;
mod repeats;
mod run;
mod saved;
mod series;
mod skips;
mod summary;
mod trial;

pub use assets::{Assets, Files, NO_TOPICS};
pub use collection::Collection;
pub use export::html::{NO_WEB_APP, Player};
pub use kinds::{
    Aids, Answer, Content, Definition, Familiarity, Kind, LEVELS, MIDDLING, Puzzle, fill, grid_with_collection, import,
    public,
};
pub use make::{Progress, Unwatched};
pub use mask::{built_in_masks, load as load_mask};
pub use memo::Memo;
pub use picture::artwork as load_picture;
pub use plan::{Ceiling, Plan, Sizing, draw_seed, kinds_of, read_subject, read_words, subject_counts, unused_keys};
pub use proof::{Proof, PuzzlePages, cover_svg, page_svg, proof};
pub use publish::{Format, Output, draw, publish};
pub use recipe::{
    List, Lists, Ramp, Recipe, RecipeFile, Section, TextPage, Word, first_of, overlay, recipe_toml, starter_recipe,
};
pub use run::Run;
pub use saved::{Saved, load, parse_puzzle};
pub use summary::{PuzzleSummary, Summary, TopicSummary};
