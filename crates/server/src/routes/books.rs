//! Books: looking at one, ordering it and fetching it.

use axum::http::header::{CONTENT_TYPE, LOCATION};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use puzzleforge_engine::Recipe;
use puzzleforge_service::{BookFile, Ownership, PageName, Preflight};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Asker, Routes, Shared};
use crate::download::{self, Disposition};
use crate::extract::{Json, Named, Query};
use crate::identity::authority;
use crate::openapi::Binary;
use crate::problem::{Problem, Reply};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(preflight))
        .routes(routes!(preview))
        .routes(routes!(order_book))
        .routes(routes!(delete_book))
        .routes(routes!(interior))
        .routes(routes!(cover))
        .routes(routes!(keys))
        .routes(routes!(slides))
        .routes(routes!(saved_puzzles))
        .routes(routes!(recipe))
}

fn example() -> serde_json::Value {
    serde_json::json!({"title": "Rainy Day Puzzles", "seed": 7, "section": [{"kind": "wordsearch", "theme": "ocean"}]})
}

/// Say what a recipe would make, and check it against KDP's rules
///
/// A recipe without a seed is taken with 0.
#[utoipa::path(
    post, path = "/api/preflight", tag = "Books", request_body(content = Recipe, example = example),
    responses((status = 200, description = "Its pages, findings and warnings", body = Preflight)),
)]
async fn preflight(app: Shared, client: Asker, Json(recipe): Json<Recipe>) -> Reply<axum::Json<Preflight>> {
    Ok(axum::Json(app.service.books.preflight(*client, recipe).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PageKey {
    /// A page's number, from 1, or `cover`. By default 1.
    #[param(pattern = "^([1-9][0-9]*|cover)$")]
    page: Option<String>,
}

/// Draw one page of a recipe's book
///
/// A recipe without a seed is taken with 0.
#[utoipa::path(
    post, path = "/api/preview", tag = "Books", params(PageKey), request_body(content = Recipe, example = example),
    responses((status = 200, description = "The page", body = String, content_type = "image/svg+xml")),
)]
async fn preview(
    app: Shared,
    client: Asker,
    Query(key): Query<PageKey>,
    Json(recipe): Json<Recipe>,
) -> Reply<Response> {
    let page = match key.page.as_deref().unwrap_or("1") {
        "cover" => PageName::Cover,
        number => PageName::Number(
            number
                .parse()
                .map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "page takes a number from 1, or cover"))?,
        ),
    };
    Ok(([(CONTENT_TYPE, "image/svg+xml")], app.service.books.preview(*client, recipe, page).await?).into_response())
}

/// A book that has been taken on.
#[derive(Serialize, ToSchema)]
struct Ordered {
    /// The id of the book and of its job.
    id: String,
    /// What deletes it. It is told only now, and a link does not hold it.
    delete_token: String,
}

/// Order a book
///
/// The recipe names uploads in place of files. Once it is accepted, the book is made even if the server is restarted.
#[utoipa::path(
    post, path = "/api/books", tag = "Books", request_body(content = Recipe, example = example),
    responses((status = 202, description = "It will be made", body = Ordered)),
)]
async fn order_book(app: Shared, client: Asker, Json(recipe): Json<Recipe>) -> Reply<Response> {
    let Ownership { id, delete_token } = app.service.books.order(*client, recipe).await?;
    let location = [(LOCATION, format!("/api/jobs/{id}"))];
    Ok((StatusCode::ACCEPTED, location, axum::Json(Ordered { id, delete_token })).into_response())
}

/// Delete a book for good, with its recipe and uploads
///
/// It takes `Authorization: Bearer TOKEN`, with the book's `delete_token` or the operator's token.
#[utoipa::path(
    delete, path = "/api/books/{id}", tag = "Books", params(("id" = String, Path)),
    responses((status = 204, description = "It is gone"), (status = 401, description = "The token is missing or wrong")),
)]
async fn delete_book(app: Shared, Named(id): Named, headers: HeaderMap) -> Reply<StatusCode> {
    Ok(app.service.books.delete(&id, authority(&headers, &app)).await.map(|()| StatusCode::NO_CONTENT)?)
}

/// The route of one of a finished book's files.
macro_rules! book_file {
    ($name:ident, $file:expr, $path:literal, $summary:literal, $body:ident, $media_type:literal) => {
        #[utoipa::path(
                            get, path = $path, tag = "Books", summary = $summary, params(("id" = String, Path)),
                            responses(
                                (status = 200, description = "The file", body = $body, content_type = $media_type),
                                (status = 409, description = "The job is unfinished, or has failed"),
                                (status = 410, description = "It has expired: retry the job"),
                            ),
                        )]
        async fn $name(app: Shared, client: Asker, Named(id): Named) -> Reply<Response> {
            Ok(download::reply(app.service.books.file(*client, &id, $file).await?, $file.name(), Disposition::Attachment))
        }
    };
}

book_file!(interior, BookFile::Interior, "/api/books/{id}/interior.pdf", "A book's pages", Binary, "application/pdf");
book_file!(cover, BookFile::Cover, "/api/books/{id}/cover.pdf", "A book's cover", Binary, "application/pdf");
book_file!(
    keys,
    BookFile::Keys,
    "/api/books/{id}/keys.pdf",
    "A book's answer keys by themselves",
    Binary,
    "application/pdf"
);
book_file!(
    slides,
    BookFile::Slides,
    "/api/books/{id}/interior.pptx",
    "A book's pages as slides",
    Binary,
    "application/vnd.openxmlformats-officedocument.presentationml.presentation"
);
book_file!(
    saved_puzzles,
    BookFile::Puzzles,
    "/api/books/{id}/puzzles.json",
    "A book's saved puzzles",
    Object,
    "application/json"
);

/// A book's recipe, with its seed
#[utoipa::path(
    get, path = "/api/books/{id}/recipe.toml", tag = "Books", params(("id" = String, Path)),
    responses((status = 200, description = "The file", body = String, content_type = "application/toml")),
)]
async fn recipe(app: Shared, Named(id): Named) -> Reply<Response> {
    Ok(download::reply(app.service.books.recipe(&id).await?, "recipe.toml", Disposition::Attachment))
}
