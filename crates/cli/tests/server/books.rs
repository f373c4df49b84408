//! Books: their files, previews and limits.

use serde_json::json;

use crate::process::{Server, eventually};
use crate::{items, repository_file, text};

#[test]
fn a_book_has_the_bytes_that_the_command_makes_from_its_recipe() {
    let server = Server::start("");
    let lists = json!([{"title": "Pond", "words": ["otter", {"word": "heron", "direction": "vertical"}]}, {"words": ["oak", "ash"]}]);
    let sections = json!([{"kind": "wordsearch", "lists": lists}, {"kind": "sudoku", "count": 10, "difficulty": ["easy", "hard"]}]);
    let id = server.order(&json!({"title": "Été \"1\"", "section": sections}));
    let recipe = server.book_file(&id, "recipe.toml");
    server.site.write("book.toml", &recipe);
    let line = "book book.toml --out interior.pdf --out puzzles.json --cover cover.pdf";
    assert!(server.site.command(line).output().unwrap().status.success());
    for name in ["interior.pdf", "cover.pdf", "puzzles.json"] {
        assert!(server.book_file(&id, name) == std::fs::read(server.site.path(name)).unwrap(), "{name}");
    }
    let job = server.ended_job(&id);
    assert_eq!((&job["done"], &job["total"], &job["summary"]["pages"]), (&json!(12), &json!(12), &json!(24)));
    assert_eq!(
        server.get(&format!("/api/books/{id}/cover.pdf")).header("content-disposition"),
        "attachment; filename=\"Ete-1-cover.pdf\"; filename*=UTF-8''%C3%89t%C3%A9-1-cover.pdf"
    );
    let again = server.order(&server.send("POST", "/api/recipes", &[], &recipe).json(200));
    assert!(server.book_file(&again, "interior.pdf") == server.book_file(&id, "interior.pdf"));
    server.send("POST", "/api/recipes", &[], b"\ntitel = 'x'").assert_problem(400, "line 2");
}

#[test]
fn any_page_can_be_previewed_with_the_books_findings() {
    let server = Server::start("");
    let art = server.upload("cover", "art.png", &repository_file("docs/images/heart.png"));
    let recipe = json!({"title": "<Mazes>", "cover_art": art, "section": [{"kind": "maze", "count": 3}]});
    let report = server.post("/api/preflight", &recipe).json(200);
    assert_eq!((&report["pages"], &report["exact"]), (&json!(6), &json!(true)));
    assert!(
        items(&report["findings"]).iter().any(|finding| text(&finding["message"]).ends_with("use count = 12 or more"))
    );
    assert!(items(&report["warnings"]).iter().any(|warning| text(warning).contains("DPI")), "{report}");

    let page = server.post("/api/preview?page=3", &recipe).expect(200);
    assert_eq!(page.header("content-type"), "image/svg+xml");
    assert!(page.text().contains("<title>&lt;Mazes&gt;</title>"));
    assert!(server.post("/api/preview?page=cover", &recipe).expect(200).text().contains("href=\"data:image/jpeg"));
    server.post("/api/preview?page=7", &recipe).assert_problem(400, "pages 1 to 6");
}

#[test]
fn the_limits_over_http_are_refused_at_once() {
    let server = Server::start("");
    let book = |section| server.post("/api/books", &json!({"section": [section]}));
    book(json!({"kind": "crossword", "theme": "food", "count": 415})).assert_problem(400, "limit of 828");
    book(json!({"kind": "maze", "rows": 201})).assert_problem(400, "2 to 200");
    book(json!({"kind": "maze", "size": 200})).assert_problem(400, "too narrow");
    book(json!({"kind": "maze", "sise": 20})).assert_problem(400, "sise");
    server.post("/api/puzzles", &json!({"kind": "maze", "size": 201})).assert_problem(400, "2 to 200");
    server.post("/api/puzzles", &json!({"kind": "maze", "sise": 20})).assert_problem(400, "sise");
    server.post("/api/puzzles", &json!({"kind": "maze", "count": 2})).assert_problem(400, "one puzzle");
    server.post("/api/puzzles", &json!({"kind": "maze", "size": 200})).expect(201);
}

#[test]
fn a_long_books_preview_is_the_book_and_a_new_author_makes_no_puzzle_again() {
    let (server, made) = (Server::start(""), "puzzleforge_puzzles_previewed_total");
    let mut recipe =
        json!({"seed": 1, "title": "Food", "section": [{"kind": "crossword", "theme": "food", "count": 55}]});
    let preflight = |recipe: &serde_json::Value| {
        eventually(|| Some(server.post("/api/preflight", recipe)).filter(|reply| reply.status != 503)).json(200)
    };
    let (preview, before) = (preflight(&recipe), server.metric(made));
    recipe["author"] = "A. Writer".into();
    assert!(preflight(&recipe)["exact"] == true && before >= 55 && server.metric(made) == before);

    let id = server.order(&recipe);
    assert_eq!(server.ended_job(&id)["summary"]["pages"], preview["pages"]);
    server.site.write("book.json", server.book_file(&id, "puzzles.json"));
    assert!(server.site.command("render book.json --out page.svg").output().unwrap().status.success());
    assert!(
        std::fs::read(server.site.path("page-040.svg")).unwrap() == server.post("/api/preview?page=40", &recipe).body
    );
}

#[test]
fn a_problem_has_its_code_key_section_and_tried_fixes() {
    let server = Server::start("");
    let problem = |recipe: serde_json::Value| {
        let problem = server.post("/api/preflight", &recipe).json(400);
        json!([problem["code"], problem["key"], problem["section"], problem["fixes"]])
    };
    let crowded = json!({"keys_per_page": 6, "section": [{"kind": "maze"}, {"kind": "wordsearch", "theme": "ocean", "size": 26}]});
    let fixes = json!([{"key": "size", "value": 14}, {"key": "keys_per_page", "value": 2}]);
    assert_eq!(problem(crowded), json!(["does-not-fit-page", "keys_per_page", 1, fixes]));
    assert_eq!(problem(json!({"section": [{"kind": "maze", "rows": 201}]})), json!(["invalid-value", "rows", 0, []]));
    assert_eq!(problem(json!({"section": [{}, {"rows": "many"}]})), json!(["invalid-input", "rows", 1, []]));
    assert_eq!(server.get("/api/jobs/none").json(404)["code"], "not-found");
}

#[test]
fn saved_puzzles_are_rendered_as_the_command_renders_them() {
    let (server, saved) = (Server::start(""), repository_file("crates/puzzleforge/tests/fixtures/format-1.json"));
    let wanted = puzzleforge::Collection::load_with(&saved, |book| book.trim("8.5x11").title("Again")).unwrap();
    let render = |file: &str, query: &str| server.send("POST", &format!("/api/render/{file}?{query}"), &[], &saved);
    assert!(render("interior.pdf", "trim=8.5x11&title=Again").body == wanted.book().unwrap().pdf);
    assert!(render("cover.pdf", "trim=8.5x11&title=Again").body == wanted.cover().unwrap().0);
    render("interior.pdf", "seed=3").assert_problem(400, "no setting of a book's pages");
    render("interior.pdf", "keys_per_page=5").assert_problem(400, "1, 2, 4 or 6");
    render("interior.pdf", "font=own.ttf").assert_problem(400, "is not an upload");
}

#[test]
fn a_proof_is_mended_by_its_recipe_or_from_its_saved_puzzles() {
    let server = Server::start("");
    let square = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 2"><rect width="9" height="2"/></svg>"#;
    let picture = server.upload("cover", "own.svg", square);
    let mut recipe = json!({"seed": 1, "section": [{"kind": "maze", "count": 3, "illustration": picture}]});
    let id = server.order(&recipe);
    let saved = server.book_file(&id, "puzzles.json");
    assert!(
        server.book_file(&id, "keys.pdf").starts_with(b"%PDF")
            && server.book_file(&id, "interior.pptx").starts_with(b"PK")
    );
    let mended = server.send("POST", "/api/render/puzzles.json?drop=1&redo=3&move=3:2", &[], &saved).json(200);

    (recipe["drop"], recipe["redo"], recipe["move"]) = (json!(1), json!([3]), json!("3:2"));
    let places = &server.post("/api/preflight", &recipe).json(200)["places"];
    assert_eq!(
        [&places[0]["number"], &places[1]["number"], &places[1]["pages"]],
        [&json!(3), &json!(2), &json!([2, 4])]
    );
    let ordered: serde_json::Value =
        serde_json::from_slice(&server.book_file(&server.order(&recipe), "puzzles.json")).unwrap();
    assert_eq!(ordered, mended);
}
