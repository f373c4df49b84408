//! A book's pages and findings before it is ordered.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use puzzleforge_core::{Code, Diagnostic, Warnings};
use puzzleforge_engine::{
    Collection, Memo, Progress, Puzzle, PuzzlePages, PuzzleSummary, Recipe, Run, Summary, cover_svg, page_svg, proof,
};
use puzzleforge_print::preflight::Finding;
use serde::Serialize;
use utoipa::ToSchema;

use super::Books;
use crate::deadline::in_time;
use crate::sources::UNTAILORED;
use crate::{Client, Failure, Result, ids};

const CACHE_BYTES: u64 = 48 << 20;
const PUZZLES_BYTES: u64 = 96 << 20;
/// Only a maze is larger, and it is made again sooner than its room would be worth.
const MOST_KEPT_CELLS: usize = 10_000;
/// About what a cell takes in memory, and how much a font or picture grows when it is opened.
const CELL_BYTES: usize = 32;
const UPLOAD_GROWTH: usize = 4;

/// A recipe's puzzles, kept so that turning a page does not make them again.
struct Draft {
    collection: Collection,
    preflight: Preflight,
    weight: usize,
}

type PuzzleCache = moka::sync::Cache<u64, Arc<Puzzle>>;

/// What is kept between previews.
pub(super) struct Previews {
    drafts: moka::future::Cache<String, Arc<Draft>>,
    /// Each puzzle under all that it was made from, so that a change of title or author remakes none.
    puzzles: PuzzleCache,
}

impl Previews {
    pub fn new() -> Self {
        let least_recent = moka::policy::EvictionPolicy::lru;
        let drafts = moka::future::Cache::builder().max_capacity(CACHE_BYTES).time_to_idle(Duration::from_secs(120));
        let drafts = drafts.weigher(|_, draft: &Arc<Draft>| draft.weight.try_into().unwrap_or(u32::MAX));
        let puzzles = PuzzleCache::builder().max_capacity(PUZZLES_BYTES).time_to_idle(Duration::from_mins(30));
        let puzzles = puzzles.weigher(|_, puzzle| (CELL_BYTES * puzzle.content().cell_count() + 1_000) as u32);
        Self {
            drafts: drafts.eviction_policy(least_recent()).build(),
            puzzles: puzzles.eviction_policy(least_recent()).build(),
        }
    }
}

/// The kept puzzles, and how many one preview has added.
struct CountingMemo {
    puzzles: PuzzleCache,
    added: AtomicUsize,
}

impl Memo for CountingMemo {
    fn get(&self, key: u64) -> Option<Puzzle> {
        self.puzzles.get(&key).map(Arc::unwrap_or_clone)
    }

    fn put(&self, key: u64, puzzle: &Puzzle) {
        metrics::counter!("puzzleforge_puzzles_previewed_total").increment(1);
        if puzzle.content().cell_count() <= MOST_KEPT_CELLS {
            self.puzzles.insert(key, Arc::new(puzzle.clone()));
            self.added.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// What a recipe would make.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Preflight {
    /// The count of pages.
    pages: usize,
    /// Whether these are the book's own puzzles. They always are.
    exact: bool,
    /// The rules of KDP's that the pages do not keep.
    findings: Vec<Explained>,
    puzzles: Vec<PuzzleSummary>,
    /// Where each of those puzzles stands, and what can be changed in it.
    places: Vec<PuzzlePages>,
    #[serde(flatten)]
    warnings: Warnings,
}

/// A rule that some pages do not keep, in a recipe's terms too.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = BookFinding)]
struct Explained {
    #[serde(flatten)]
    finding: Finding,
    diagnostic: Diagnostic,
}

/// A recipe's puzzles, and what they come to on pages.
fn drafted(run: &Run, recipe: &Recipe) -> puzzleforge_core::Result<(Collection, Preflight)> {
    let (proof, collection) = run.make_and(recipe, |collection| Ok((proof(&collection)?, collection)))?;
    let Summary { seed, puzzles, diagnostics, .. } = Summary::of(&collection);
    let explained = |(finding, diagnostic): (Finding, Diagnostic)| match diagnostic.code {
        Code::PageCount => Explained { finding, diagnostic: run.try_fixes(diagnostic, recipe, seed) },
        _ => Explained { finding, diagnostic },
    };
    let (findings, warnings) =
        (proof.findings.into_iter().map(explained).collect(), [diagnostics, proof.cover_warnings].concat());
    Ok((
        collection,
        Preflight {
            pages: proof.pages,
            exact: true,
            findings,
            puzzles,
            places: proof.places,
            warnings: warnings.into(),
        },
    ))
}

/// A page to look at.
#[derive(Debug, Clone, Copy)]
pub enum PageName {
    /// A page of the interior, from 1.
    Number(usize),
    /// The wrap-around cover.
    Cover,
}

impl Books {
    /// A recipe's count of pages, findings and warnings.
    pub async fn preflight(&self, client: Client, recipe: Recipe) -> Result<Preflight> {
        Ok(self.draft(client, recipe).await?.preflight.clone())
    }

    /// One of a recipe's pages as SVG.
    pub async fn preview(&self, client: Client, recipe: Recipe, page: PageName) -> Result<String> {
        let draft = self.draft(client, recipe).await?;
        let draw = move || match page {
            PageName::Number(number) => Ok(page_svg(&draft.collection, number)?),
            PageName::Cover => Ok(cover_svg(&draft.collection)?),
        };
        self.pool.run(client, draw).await
    }

    /// Drops every kept preview, since any may hold the words of an upload that has been deleted. Without the upload,
    /// the puzzles kept between previews cannot be asked for.
    pub(crate) fn forget_previews(&self) {
        self.previews.drafts.invalidate_all();
    }

    async fn draft(&self, client: Client, mut recipe: Recipe) -> Result<Arc<Draft>> {
        // Pages that are asked for one by one must be of the same book.
        recipe.seed.get_or_insert(0);
        let (sources, json) = (self.sources.clone(), serde_json::to_vec(&recipe)?);
        let known = sources.topics.words_for(client, &recipe, None).await?;
        // A topic's words may have been bettered, or ruled on, since the last look.
        let key = ids::of_contents(&serde_json::to_vec(&(&recipe, &known, sources.topics.revision()))?);
        let memo = Arc::new(CountingMemo { puzzles: self.previews.puzzles.clone(), added: AtomicUsize::new(0) });
        let work = move |deadline: &dyn Progress| {
            let make =
                |run: Run| drafted(&Run { memo: Some(Arc::clone(&memo) as _), is_printed: true, ..run }, &recipe);
            let ((collection, preflight), inputs) =
                sources.run(known, UNTAILORED, deadline, make).map_err(|failure| match failure {
                    Failure::Internal(_) if deadline.is_cancelled() && memo.added.load(Ordering::Relaxed) > 0 => {
                        Failure::Unfinished(
                            "the book's puzzles are still being made: ask again, and the preview goes on from there"
                                .to_owned(),
                        )
                    }
                    other => other,
                })?;
            let cells: usize = collection.puzzles.iter().map(|puzzle| puzzle.content().cell_count()).sum();
            let weight = json.len() + CELL_BYTES * cells + UPLOAD_GROWTH * inputs.bytes;
            Ok(Arc::new(Draft { collection, preflight, weight }))
        };
        Ok(self.previews.drafts.try_get_with(key, self.pool.run(client, || in_time("the preview", work))).await?)
    }
}
