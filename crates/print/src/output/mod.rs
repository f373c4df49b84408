//! The output formats, each of which only reads the display list.

mod outlines;
mod pdf;
mod png;
mod pptx;
mod svg;
mod xml;

pub(crate) use outlines::outline;
