//! The `preflight` command.

use std::path::Path;
use std::process::ExitCode;

use puzzleforge::internal::{Assets, Files};
use puzzleforge::{Recipe, Result};
use puzzleforge_print::preflight::check_pdf;

use crate::flags::overlay;
use crate::terminal;

/// Enough for a long book of pictures.
const MOST_BYTES: usize = 650 << 20;

pub fn check(path: &Path, paper: Option<String>) -> Result<ExitCode> {
    let paper = overlay(&Recipe::default(), &serde_json::json!({"paper": paper}))?.paper.unwrap_or_default();
    let report = check_pdf(Files.read(path, "a PDF", MOST_BYTES)?, paper).map_err(|error| error.at(path.display()))?;
    for finding in &report.findings {
        terminal::report(if finding.broken { "error" } else { "warning" }, &finding.message);
    }
    terminal::print_json(&report)?;
    Ok(if report.passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
