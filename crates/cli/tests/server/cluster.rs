//! Several processes as one service.

use serde_json::json;

use crate::player::{Player, finished, marked, rated, serve};
use crate::process::{Server, Site, eventually, redis, redis_on};
use crate::{items, text};

#[test]
fn servers_that_start_together_share_puzzles_books_and_lessons() {
    let site = Site::new();
    let [first, second, _third] = std::thread::scope(|scope| {
        ["--jobs off", "", ""].map(|flags| scope.spawn(|| serve(&site, flags))).map(|starting| starting.join().unwrap())
    });
    let list = first.upload("list", "pets.txt", b"cat\ndog\nrabbit\n");
    let book = first.order(&json!({"section": [{"kind": "wordsearch", "words_file": list, "count": 1}]}));
    assert!(first.book_file(&book, "interior.pdf") == second.book_file(&book, "interior.pdf"));

    let puzzle = Player::new(&first, 0).crossword("food", 1);
    let word = text(&puzzle["puzzle"]["entries"][0]["word"]);
    std::thread::scope(|scope| {
        for (number, server) in [&first, &second].repeat(10).into_iter().enumerate() {
            let (player, puzzle) = (Player::new(server, number), &puzzle);
            scope.spawn(move || player.report(puzzle, &[finished(true), rated(4), marked(word, "word", "unfit")]));
        }
    });
    for server in [&first, &second] {
        eventually(|| (server.admin("flags", None).json(200)["flags"][0]["unfit"] == 20).then_some(()));
        assert_eq!(server.admin("overview", None).json(200)["stars"][3], 20);
    }
}

#[test]
fn words_are_filtered_by_length_and_difficulty() {
    let server = Server::start("");
    let words = |query: &str| items(&server.get(&format!("/api/words/food?{query}")).json(200)["words"]).to_vec();
    let all = words("");
    for (query, lengths, difficulty) in [
        ("length=5", 5..=5, None),
        ("min_length=4&max_length=6&difficulty=easy", 4..=6, Some("easy")),
        ("difficulty=hard", 0..=99, Some("hard")),
    ] {
        let wanted = all.iter().filter(|word| lengths.contains(&text(&word["word"]).len()));
        let wanted =
            Vec::from_iter(wanted.filter(|word| difficulty.is_none_or(|name| word["difficulty"] == name)).cloned());
        assert!(!wanted.is_empty() && words(query) == wanted, "{query}");
    }
    server.get("/api/words/food?length=five").assert_problem(400, "length");
    server.get("/api/words/food?lenght=5").assert_problem(400, "lenght");
}

#[test]
fn redis_counts_for_all_and_each_counts_alone_while_it_is_away() {
    let Some((redis, port)) = redis() else { return };
    let [first, second] = [(); 2].map(|()| Server::start(&format!("--redis-url redis://127.0.0.1:{port}")));
    let remaining = |server: &Server| server.get("/api/topics").expect(200).header("ratelimit-remaining").to_owned();
    assert_eq!([&first, &second, &first].map(remaining), ["99", "98", "97"]);
    drop(redis);
    assert_eq!([&first, &second].map(remaining), ["97", "98"]);
    let _redis = redis_on(port);
    for server in [&first, &second] {
        eventually(|| (server.get("/api/health").json(200)["parts"]["redis"] == "ok").then_some(()));
    }
    assert_eq!([&first, &second].map(remaining), ["99", "98"]);
}

/// It has something to do only in the run against PostgreSQL.
#[test]
fn a_data_folder_is_copied_into_postgresql_whole_and_only_once() {
    let (folder, cluster) = (Site::with_sqlite(), Site::new());
    let refusal = folder.command("copy-database --database-url mysql://localhost/x").output().unwrap();
    assert!(refusal.status.code() == Some(2) && String::from_utf8_lossy(&refusal.stderr).contains("postgres://"));
    let Some(url) = &cluster.1 else { return };

    let server = serve(&folder, "");
    let puzzle = Player::new(&server, 1).crossword("food", 1);
    Player::new(&server, 1).report(&puzzle, &[finished(true), rated(4)]);
    let list = server.upload("list", "pets.txt", b"cat\ndog\nrabbit\n");
    let recipe = json!({"seed": 1, "section": [{"kind": "wordsearch", "words_file": list, "count": 1}]});
    let done = server.order(&recipe);
    let (pdf, record) = (server.book_file(&done, "interior.pdf"), Player::new(&server, 1).record());
    let waiting = serve(&server.kill(), "--jobs off").order(&recipe);

    serve(&cluster, "").kill();
    let copy = || folder.command(&format!("copy-database --database-url {url}")).output().unwrap();
    let (first, second) = (copy(), copy());
    assert!(String::from_utf8_lossy(&first.stdout).contains(" 2  jobs\n"), "{first:?}");
    assert!(second.status.code() == Some(2) && String::from_utf8_lossy(&second.stderr).contains("already has rows"));
    let server = serve(&cluster, "");
    assert_eq!(server.get(&format!("/api/puzzles/{}", text(&puzzle["id"]))).json(200)["puzzle"], puzzle["puzzle"]);
    assert_eq!(Player::new(&server, 1).record(), record);
    assert!(server.book_file(&done, "interior.pdf") == pdf && server.book_file(&waiting, "interior.pdf") == pdf);
}
