//! The `preflight` command.

use std::path::Path;
use std::process::ExitCode;

use puzzleforge_core::Result;
use puzzleforge_engine::{Assets, Files, Recipe, overlay};
use puzzleforge_print::preflight::check_pdf;

use crate::keys::Given;
use crate::terminal;

/// Enough for a long book of pictures.
const MOST_BYTES: usize = 650 << 20;

pub fn check(path: &Path, paper: Given) -> Result<ExitCode> {
    let Recipe { paper, binding, .. } = overlay(&Recipe::default(), paper)?;
    let report = check_pdf(
        Files::default().read(path, "a PDF", MOST_BYTES)?,
        paper.unwrap_or_default(),
        binding.unwrap_or_default(),
    )
    .map_err(|error| error.at(path.display()))?;
    for finding in &report.findings {
        terminal::report(if finding.broken { "error" } else { "warning" }, &finding.message);
    }
    terminal::print_json(&report)?;
    Ok(if report.passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
