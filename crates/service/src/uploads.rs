//! Users' files: keeping one for a recipe to name, and reading one at once.

use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use puzzleforge_engine::{Recipe, RecipeFile, Section, load, load_mask, load_picture, read_words};
use puzzleforge_print::FontFile;
use puzzleforge_words::{Options, Reading, ReadingJson};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sources::Attached;
use crate::{Client, Result, Storage, Store, WorkPool, ids};

const PREFIX: &str = "uploads/";
const NAME_CHARS: usize = 100;

/// What an upload is for.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum UploadKind {
    /// A word list, for `words_file`, `clues_file` or `block_file`, or quotations for `quotes_file`.
    List,
    /// A PNG, JPEG or SVG silhouette, for `mask` or a nonogram's `picture`.
    Mask,
    /// A font, for `font`.
    Font,
    /// A PNG, JPEG or SVG, for `cover_art`, `illustration`, `border` or a page's `picture`.
    Cover,
    /// Saved puzzles, for `avoid`.
    Puzzles,
}

/// A file that the server holds.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Upload {
    /// What a recipe calls it.
    path: String,
    /// Its size.
    bytes: usize,
    /// When it is removed unless a book has used it, in seconds since 1970.
    expires_at: i64,
}

/// The id and the file's name in an upload's path.
pub(crate) fn split_path(path: &Path) -> Option<(&str, &str)> {
    path.to_str()?.strip_prefix(PREFIX)?.split_once('/').filter(|(id, _)| ids::is_well_formed(id))
}

/// A file's own name, without its folders, and fit to quote.
fn plain_name(name: &str) -> String {
    let last = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let name: String = last.trim().chars().filter(|c| !c.is_control()).take(NAME_CHARS).collect();
    if name.is_empty() || name == "-" { "file".to_owned() } else { name }
}

/// Refuses a file that is not of its kind, so that the store holds only what a recipe could use.
fn check(kind: UploadKind, name: &str, bytes: &[u8]) -> Result<()> {
    match kind {
        // A list that is ambiguous as it stands may be read in a recipe that gives its layout.
        UploadKind::List => read_any_way(name, bytes)
            .map(drop)
            .or_else(|error| if has_sentences(name, bytes) { Ok(()) } else { Err(error) })?,
        UploadKind::Mask => _ = load_mask(&format!("./{name}"), &Attached(bytes))?,
        UploadKind::Font => _ = FontFile::new(bytes.to_vec()).map_err(|error| error.at(name))?,
        UploadKind::Cover => _ = load_picture(Path::new(name), &Attached(bytes))?,
        UploadKind::Puzzles => _ = load(Path::new(name), &Attached(bytes))?,
    }
    Ok(())
}

fn has_sentences(name: &str, bytes: &[u8]) -> bool {
    puzzleforge_words::quotations::read(name, bytes)
        .is_ok_and(|(found, _)| found.iter().all(|own| own.text.contains(' ')))
}

fn read_any_way(name: &str, bytes: &[u8]) -> puzzleforge_core::Result<Reading> {
    let read = |word_column| puzzleforge_words::read(name, bytes, &Options { word_column, ..Options::default() });
    read(None).or_else(|error| read(Some(1.into())).map_err(|_| error))
}

/// Users' files.
pub struct Uploads {
    pub(crate) store: Store,
    pub(crate) storage: Arc<Storage>,
    pub(crate) pool: Arc<WorkPool>,
}

impl Uploads {
    /// Checks a file, and keeps it for recipes to name.
    pub async fn add(&self, client: Client, kind: UploadKind, name: &str, bytes: Bytes) -> Result<Upload> {
        let (name, file) = (plain_name(name), bytes.clone());
        // Each client has a copy of their own, so that one's deleting leaves another's.
        let owner = client.for_jobs().map(|owner| format!("{} {} ", owner.address, owner.browser)).unwrap_or_default();
        let id_of = move |file: &[u8]| ids::of_contents((owner + &ids::of_contents(file)).as_bytes());
        let identify = move || check(kind, &name, &file).map(|()| (id_of(&file), name));
        let (id, name) = self.pool.run(client, identify).await?;
        let expires_at = self.storage.expiry();
        // A file that is here already takes no more room.
        if !self.store.renew_upload(&id, expires_at).await? {
            self.storage.reserve(client, bytes.len()).await?;
            self.store.add_upload(&id, &bytes, expires_at).await?;
        }
        Ok(Upload { path: format!("{PREFIX}{id}/{name}"), bytes: bytes.len(), expires_at })
    }

    /// What a word list holds, when it is read with a section's reading keys.
    pub async fn read_list(
        &self,
        client: Client,
        name: &str,
        bytes: Bytes,
        keys: Section,
        needs_clues: bool,
    ) -> Result<ReadingJson> {
        let name = plain_name(name);
        let section = if needs_clues { keys.clues_file(name) } else { keys.words_file(name) };
        self.pool.run(client, move || Ok(read_words(&section, &Attached(&bytes))?.into())).await
    }

    /// The recipe in a TOML file.
    pub async fn read_recipe(&self, client: Client, bytes: Bytes) -> Result<Recipe> {
        self.pool.run(client, move || Ok(RecipeFile::read(Path::new("the recipe"), &Attached(&bytes))?.recipe()?)).await
    }
}
