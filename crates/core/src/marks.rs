//! The hints of a puzzle whose cells are each marked or crossed: a nonogram or a Star Battle.

use serde::Serialize;

/// Why some cells are marked or crossed. Star Battle's reasons are in order, from the easiest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Every way to place a line's runs agrees on them.
    Line,
    /// They touch a star.
    Touching,
    /// Their row, column or region has all its stars.
    Full,
    /// Every way to place a row's, a column's or a region's stars uses them.
    OnlyPlaces,
    /// A region's open cells all lie in their line, or a line's in their region.
    Confined,
    /// A star there would leave a row, a column or a region no room.
    Crowding,
    /// Some neighbouring lines hold as many whole regions, or lie within as many.
    Counting,
}

/// One step, which follows from the clues and the steps before it. Cells are numbered in reading order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deduction {
    /// Why it follows.
    pub reason: Reason,
    /// The cells to look at.
    pub pattern: Vec<usize>,
    /// The cells that are filled, or have a star.
    pub marked: Vec<usize>,
    /// The cells that are empty.
    pub crossed: Vec<usize>,
}
