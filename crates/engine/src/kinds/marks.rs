//! What the kinds whose cells are marked or crossed share.

use puzzleforge_core::marks::Deduction;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(crate) struct MarkAids {
    /// The steps that solve a nonogram or a Star Battle, in order.
    pub deductions: Vec<Deduction>,
}
