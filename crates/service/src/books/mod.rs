//! Ordering a book, and fetching its files.

mod previews;
mod printing;

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzleforge_core::WordList;
use puzzleforge_engine::{Format, Output, Progress, Recipe, Run, recipe_toml};
use puzzleforge_store::{self as store, JobRecord};
use serde::{Deserialize, Serialize};

use self::previews::Previews;
pub use self::previews::{PageName, Preflight};
use crate::deadline::in_time;
use crate::jobs::{PUZZLE_BYTES, Work, no_such_job};
use crate::sources::UNTAILORED;
use crate::{Authority, Client, Download, Failure, Jobs, Ownership, Result, Sources, WorkPool, ids};

/// All that a book depends on but its uploads, which are kept with it. It is stored, so later releases must read it.
///
/// The library's own plan follows from this alone, and is free to change between releases.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPlan {
    /// With its seed.
    pub recipe: Recipe,
    /// The topics' words as they were, since an operator may change them.
    pub themes: BTreeMap<String, WordList>,
}

/// One of a book's files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BookFile {
    /// The pages.
    Interior,
    /// The wrap-around cover.
    Cover,
    /// The saved puzzles.
    Puzzles,
    /// The answer keys by themselves. These and the slides are not stored, but made when they are asked for.
    Keys,
    /// The pages as slides that can be edited.
    Slides,
}

impl BookFile {
    /// What it is stored and served under.
    pub fn name(self) -> &'static str {
        match self {
            Self::Interior => "interior.pdf",
            Self::Cover => "cover.pdf",
            Self::Puzzles => "puzzles.json",
            Self::Keys => "keys.pdf",
            Self::Slides => "interior.pptx",
        }
    }

    pub(crate) fn output(self) -> Output {
        let format = match self {
            Self::Interior | Self::Keys => Format::Pdf,
            Self::Slides => Format::Pptx,
            Self::Cover => Format::Cover,
            Self::Puzzles => Format::Json,
        };
        Output { is_keys: self == Self::Keys, ..Output::named(self.name(), format) }
    }
}

/// Books, from a first look to their files.
pub struct Books {
    sources: Sources,
    jobs: Arc<Jobs>,
    pool: Arc<WorkPool>,
    previews: Previews,
}

impl Books {
    pub(crate) fn new(sources: Sources, jobs: Arc<Jobs>, pool: Arc<WorkPool>) -> Self {
        Self { sources, jobs, pool, previews: Previews::new() }
    }

    /// Checks a recipe and takes it on as a job. The job is on the disk once its id is returned.
    pub async fn order(&self, client: Client, recipe: Recipe) -> Result<Ownership> {
        let (sources, title) = (self.sources.clone(), recipe.title.clone().unwrap_or_default().replace('\0', ""));
        let known = sources.topics.words_for(client, &recipe, None).await?;
        let work = move |deadline: &dyn Progress| {
            let (plan, inputs) =
                sources.run(known, UNTAILORED, deadline, |run| Run { is_printed: true, ..run }.plan(&recipe))?;
            let stored =
                serde_json::to_string(&StoredPlan { recipe: recipe.seed(plan.seed()), themes: inputs.themes })?;
            Ok((stored, Vec::from_iter(inputs.uploads), plan.puzzle_count(), inputs.bytes))
        };
        let (plan, uploads, total, bytes) = self.pool.run(client, || in_time("planning the book", work)).await?;
        self.jobs.accept(client, &title, &plan, &uploads, total, bytes + PUZZLE_BYTES * total).await
    }

    /// Deletes a book for good, with its job, its recipe and the uploads that no other book has used.
    pub async fn delete(&self, id: &str, authority: Authority<'_>) -> Result<()> {
        authority.check(id)?;
        let was_there = ids::is_well_formed(id) && self.sources.store.delete_job(id).await?;
        self.forget_previews();
        was_there.then_some(()).ok_or_else(no_such_job)
    }

    /// One of a finished book's files.
    pub async fn file(&self, client: Client, id: &str, file: BookFile) -> Result<Download> {
        if !matches!(file, BookFile::Keys | BookFile::Slides) {
            return self.stored_file(id, file).await;
        }
        let saved = self.stored_file(id, BookFile::Puzzles).await?;
        self.render(client, saved.bytes.into(), Vec::new(), file).await
    }

    async fn stored_file(&self, id: &str, file: BookFile) -> Result<Download> {
        let JobRecord { title, state, expires_at, .. } = self.jobs.record(id).await?;
        if let Some(bytes) = self.sources.store.book_file(id, file.name()).await? {
            return Ok(Download { title, bytes });
        }
        Err(match state {
            store::JobState::Queued | store::JobState::Running => {
                Failure::NotReady("the book is not finished yet: follow its job".to_owned())
            }
            store::JobState::Failed | store::JobState::Cancelled => {
                Failure::NotReady("the book was not made: its job says why".to_owned())
            }
            store::JobState::Done if expires_at.is_none() => {
                Failure::Expired("that file has expired: retry the book's job to make it again".to_owned())
            }
            store::JobState::Done => {
                Failure::Missing("this book has no cover: a cover needs a title, and a worksheet has none".to_owned())
            }
        })
    }

    /// A book's recipe as TOML, with its seed.
    pub async fn recipe(&self, id: &str) -> Result<Download> {
        let title = self.jobs.record(id).await?.title;
        let Work::Book(plan) = self.jobs.stored_work(id).await? else { return Err(no_such_job()) };
        Ok(Download { title, bytes: recipe_toml(&plan.recipe)?.into_bytes() })
    }
}
