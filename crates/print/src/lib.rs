//! From puzzles to pages, and from pages to PDF, SVG, PNG and PowerPoint. It knows no kind of puzzle: each brings its own figure.
//!
//! Layout makes one display list of positioned glyphs and paths, which each output format only reads. Lengths are in
//! points, with y growing downwards. This crate is internal; the promised API is the `puzzleforge` crate's.

mod artwork;
mod canvas;
mod cover;
mod design;
mod display;
pub mod drawings;
pub mod figure;
pub mod kdp;
mod output;
mod pages;
pub mod phrases;
pub mod preflight;
mod printable;
pub mod silhouettes;
mod style;
mod text;

pub use artwork::Artwork;
pub use cover::{CoverDesign, CoverStyle};
pub use design::{Case, Design, FrontMatter, Illustrations, Keys, Show, TextPage, WordPictures};
pub use display::Page;
pub use drawings::Picture;
pub use pages::Printer;
pub use phrases::{Phrase, Phrases};
pub use printable::{Book, Chapter, Names, Printable};
pub use style::Style;
pub use text::{FontFile, font_notices};
