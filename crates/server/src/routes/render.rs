//! Saved puzzles laid out again.

use axum::response::Response;
use puzzleforge_engine::keys::{BOOK, Group, Takes};
use puzzleforge_service::BookFile;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa_axum::routes;

use super::{Asker, Routes, Shared};
use crate::download::{self, Disposition};
use crate::extract::{File, Query};
use crate::openapi::{Binary, schema_of};
use crate::problem::Reply;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(render_interior))
        .routes(routes!(render_cover))
        .routes(routes!(render_keys))
        .routes(routes!(render_slides))
        .routes(routes!(render_puzzles))
}

/// The print settings, each in place of the saved one, and the edits.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Settings(Vec<(String, String)>);

impl IntoParams for Settings {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let keys = BOOK.iter().filter(|key| key.group != Group::Generating && key.takes != Takes::Data);
        let parameter = |key: &puzzleforge_engine::keys::Key| {
            let parameter = Parameter::builder().name(key.name).parameter_in(ParameterIn::Query);
            parameter.description(Some(key.help)).schema(Some(schema_of(key))).build()
        };
        keys.map(parameter).collect()
    }
}

/// Lay saved puzzles out as a book
///
/// The body is a book's `puzzles.json`. `drop`, `move`, `redo` and `replace` mend it, and may be repeated. A font or a picture must name an upload: give `font` or `cover_art` in the
/// query, or leave it empty for none. Nothing is stored.
#[utoipa::path(
    post, path = "/api/render/interior.pdf", tag = "Books", params(Settings),
    request_body(content = Binary, content_type = "application/octet-stream"),
    responses((status = 200, description = "The pages", body = Binary, content_type = "application/pdf")),
)]
async fn render_interior(app: Shared, client: Asker, settings: Query<Settings>, saved: File) -> Reply<Response> {
    render(app, client, settings, saved, BookFile::Interior).await
}

/// The route of another file, which takes what the interior's does.
macro_rules! rendered {
    ($name:ident, $file:expr, $path:literal, $summary:literal, $body:ident, $media_type:literal) => {
        #[utoipa::path(
                    post, path = $path, tag = "Books", summary = $summary, params(Settings),
                    description = "It takes what `/api/render/interior.pdf` takes.",
                    request_body(content = Binary, content_type = "application/octet-stream"),
                    responses((status = 200, description = "The file", body = $body, content_type = $media_type)),
                )]
        async fn $name(app: Shared, client: Asker, settings: Query<Settings>, saved: File) -> Reply<Response> {
            render(app, client, settings, saved, $file).await
        }
    };
}

rendered!(
    render_cover,
    BookFile::Cover,
    "/api/render/cover.pdf",
    "Make the cover for saved puzzles",
    Binary,
    "application/pdf"
);
rendered!(
    render_keys,
    BookFile::Keys,
    "/api/render/keys.pdf",
    "Lay out only the keys of saved puzzles",
    Binary,
    "application/pdf"
);
rendered!(
    render_slides,
    BookFile::Slides,
    "/api/render/interior.pptx",
    "Lay saved puzzles out as slides",
    Binary,
    "application/vnd.openxmlformats-officedocument.presentationml.presentation"
);
rendered!(
    render_puzzles,
    BookFile::Puzzles,
    "/api/render/puzzles.json",
    "Mend saved puzzles, and save them again",
    Object,
    "application/json"
);

async fn render(
    app: Shared,
    client: Asker,
    Query(Settings(query)): Query<Settings>,
    saved: File,
    file: BookFile,
) -> Reply<Response> {
    let pdf = app.service.books.render(*client, saved.bytes, query, file).await?;
    Ok(download::reply(pdf, file.name(), Disposition::Attachment))
}
