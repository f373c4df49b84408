//! A book's files, from its plan or from its saved puzzles.

use std::collections::BTreeMap;
use std::path::Path;

use bytes::Bytes;
use puzzleforge_core::{Message, Result, refusal};
use puzzleforge_engine::keys::{BOOK, Group, Takes};
use puzzleforge_engine::{Collection, Progress, Run, Summary, load, overlay, publish};
use rayon::ThreadPool;
use serde_json::{Map, Value};

use super::{BookFile, Books, StoredPlan};
use crate::deadline::in_time;
use crate::sources::{Attached, UNTAILORED};
use crate::{CEILING, Client, Download, Sources};

/// A book's summary, and its files by name.
pub(crate) type Printed = (Summary, Vec<(String, Vec<u8>)>);

fn print(collection: &Collection, wanted: impl IntoIterator<Item = BookFile>) -> Result<Printed> {
    let (outputs, mut files) = (Vec::from_iter(wanted.into_iter().map(BookFile::output)), Vec::new());
    let summary = publish(collection, &outputs, &mut |name, bytes| {
        files.push((name.display().to_string(), bytes));
        Ok(())
    })?;
    CEILING.check_pages(summary.pages.unwrap_or_default()).map(|()| (summary, files))
}

fn print_all(collection: &Collection) -> Result<Printed> {
    print(
        collection,
        [BookFile::Interior, BookFile::Puzzles].into_iter().chain(collection.has_cover().then_some(BookFile::Cover)),
    )
}

/// Works on saved puzzles, with some print settings in place of their own. It blocks.
fn with_saved<T>(
    sources: &Sources,
    json: &[u8],
    settings: Map<String, Value>,
    progress: &dyn Progress,
    work: impl FnOnce(&Collection) -> Result<T>,
) -> crate::Result<T> {
    let saved = load(Path::new("the book"), &Attached(json))?;
    let book = overlay(saved.book(), settings)?;
    let open = |run: Run| {
        let collection = saved.with_settings(&book, run.assets, progress)?;
        work(&collection).map_err(|error| error.map(|error| collection.try_fixes(error, CEILING, run.assets)))
    };
    Ok(sources.run(BTreeMap::new(), UNTAILORED, progress, open)?.0)
}

/// The print settings in a query. A key that takes several values comes once for each, or empty for none.
fn settings_in(query: Vec<(String, String)>) -> Result<Map<String, Value>> {
    let mut settings = Map::new();
    for (name, text) in query {
        let key =
            BOOK.iter().find(|key| key.name == name && key.group != Group::Generating && key.takes != Takes::Data);
        let key =
            key.ok_or_else(|| refusal!(UnknownKey: { Message::key(&name) } " is no setting of a book's pages"))?;
        let slot = settings.entry(name).or_insert(Value::Null);
        match key.takes {
            takes if takes.is_repeated() => {
                let earlier = slot.as_array().into_iter().flatten().cloned();
                *slot = earlier.chain((!text.is_empty()).then(|| key.parse(&text)).transpose()?).collect();
            }
            Takes::File if text.is_empty() => {}
            _ => *slot = key.parse(&text)?,
        }
    }
    Ok(settings)
}

impl Books {
    /// A job's files. A book that has been made before is printed from its saved puzzles, which a later release would
    /// not repeat. It blocks.
    pub(crate) fn print_job(
        &self,
        StoredPlan { recipe, themes }: StoredPlan,
        saved: Option<Vec<u8>>,
        threads: &ThreadPool,
        progress: &dyn Progress,
    ) -> crate::Result<Printed> {
        threads.install(|| match saved {
            Some(json) => with_saved(&self.sources, &json, Map::new(), progress, print_all),
            None => {
                let make = |run: Run| Run { is_printed: true, ..run }.make_and(&recipe, |made| print_all(&made));
                Ok(self.sources.run(themes, UNTAILORED, progress, make)?.0)
            }
        })
    }

    /// One file of some saved puzzles, with the print settings and the edits of a query. Nothing is stored.
    pub async fn render(
        &self,
        client: Client,
        json: Bytes,
        query: Vec<(String, String)>,
        file: BookFile,
    ) -> crate::Result<Download> {
        let (sources, settings) = (self.sources.clone(), settings_in(query)?);
        let render = move |collection: &Collection| {
            // Each puzzle takes a sixth of a page at the least.
            CEILING.check_pages(collection.puzzles.len() / 6)?;
            let (_, mut files) = print(collection, [file])?;
            Ok(Download {
                title: collection.settings().title.clone().unwrap_or_default(),
                bytes: files.swap_remove(0).1,
            })
        };
        self.pool
            .run(client, move || {
                in_time("the edits", |deadline| with_saved(&sources, &json, settings, deadline, render))
            })
            .await
    }
}
