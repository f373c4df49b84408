//! Other programs' formats, each of which holds one puzzle.

pub(crate) mod ipuz;
pub(crate) mod puz;
