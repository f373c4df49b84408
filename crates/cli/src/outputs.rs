//! The files that a run is asked for, and writing them.

use std::path::{Path, PathBuf};

use puzzleforge_core::{Diagnostic, Result, diagnostic, refusal, require};
use puzzleforge_engine::{Collection, Format, Output, Summary, publish};

use crate::files::{Places, Staging};
use crate::flags::Outputs;
use crate::{terminal, web_app};

/// What a run writes, and the files that it reads, which it must not.
pub struct Delivery {
    pub outputs: Vec<Output>,
    inputs: Vec<PathBuf>,
}

impl Delivery {
    /// Checks the names as far as they are known before the pages are.
    pub fn new(flags: &Outputs, default_name: Option<&str>, inputs: Vec<PathBuf>) -> Result<Self> {
        let default = default_name.filter(|_| flags.out.is_empty()).map(|name| PathBuf::from(format!("{name}.pdf")));
        let (mut places, mut outputs) = (Places::apart_from(inputs.clone()), Vec::new());
        for path in flags.out.iter().chain(&default) {
            if !places.has(path) {
                places.claim(path)?;
                outputs.push(Output::new(path, flags.bare, web_app::player()?)?);
            }
        }
        for (path, format) in [(&flags.cover, Format::Cover), (&flags.cover_guide, Format::CoverGuide)] {
            let Some(path) = path else { continue };
            let is_pdf = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
            require!(is_pdf, "{}: a cover must end in .pdf", path.display());
            require!(!places.has(path), "{}: the cover needs a name of its own", path.display());
            places.claim(path)?;
            outputs.push(Output { path: path.clone(), format, is_bare: false, is_keys: false });
        }
        if let Some(path) = &flags.keys_out {
            let output = Output::new(path, false, None).ok().filter(Output::needs_pages);
            let output = output.ok_or_else(
                || refusal!(UnwritableFile: (path.display()) ": " [keys_out] " must end in .pdf, .pptx, .svg or .png"),
            )?;
            require!(!places.has(path), "{}: the keys need a name of their own", path.display());
            places.claim(path)?;
            outputs.push(Output { is_keys: true, ..output });
        }
        let delivery = Self { outputs, inputs };
        require!(
            !flags.bare || delivery.has(|format| matches!(format, Format::Svg | Format::Png)),
            UnusedKey: [bare] " is of use only with an " [out] " that ends in .svg or .png: take it out"
        );
        Ok(delivery)
    }

    pub fn has(&self, is_wanted: impl Fn(Format) -> bool) -> bool {
        self.outputs.iter().any(|output| is_wanted(output.format))
    }

    /// Writes every output or none, and shows the warnings.
    pub fn write(&self, collection: &Collection) -> Result<Summary> {
        let mut staging = Staging::new(Places::apart_from(self.inputs.clone()));
        let mut summary = publish(collection, &self.outputs, &mut |path, bytes| staging.add(path, &bytes))?;
        staging.commit()?;
        let series = self.outputs.iter().filter(|output| output.is_series());
        summary.warn(series.filter_map(|output| self.leftovers(&output.path, &staging.places)));
        drop(staging);
        let summary = summary.with_flags(terminal::flags());
        summary.warnings.iter().for_each(|warning| terminal::report("warning", warning));
        Ok(summary)
    }

    /// A warning about files that look like part of a numbered series, and that this run did not write. They may be
    /// the user's own, so they are not removed.
    fn leftovers(&self, path: &Path, written: &Places) -> Option<Diagnostic> {
        let (stem, ending) = (path.file_stem()?.to_str()?, path.extension()?.to_str()?);
        let is_of_series = |name: &str| {
            let middle = name.strip_prefix(stem)?.strip_suffix(ending)?.strip_suffix('.')?;
            let number = middle.strip_suffix("-key").unwrap_or(middle);
            Some(number.is_empty() || number.strip_prefix('-')?.parse::<u32>().is_ok())
        };
        let is_input =
            |path: &Path| self.inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false));
        let entries = path.with_file_name(".").read_dir().ok()?.flatten();
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| {
            let other = path.with_file_name(name);
            is_of_series(name) == Some(true) && !written.has(&other) && !is_input(&other)
        });
        names.sort();
        let named = match &names[..] {
            [] => return None,
            [only] => format!("{only} is"),
            [first, .., last] => format!("{} files, from {first} to {last}, are", names.len()),
        };
        Some(
            diagnostic!(LeftoverFiles: "{named} not from this run, though named like its own: remove what an earlier run has left"),
        )
    }
}
