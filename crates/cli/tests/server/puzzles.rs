//! Topics and single puzzles.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::process::{Server, Site};
use crate::{items, repository_file, text};

fn words_in(list: &Value) -> BTreeSet<String> {
    items(list).iter().map(|word| text(&word["word"]).to_owned()).collect()
}

#[test]
fn a_generated_crossword_is_full_fair_and_as_hard_as_asked() {
    let server = Server::start("--rate-limit off");
    let topics = ["animals", "food", "technology"]
        .map(|id| words_in(&server.get(&format!("/api/words/{id}")).json(200)["words"]));
    let letters = ["easy", "medium", "hard"].map(|difficulty| {
        let made = (0..8).map(|seed| {
            let request = json!({"topics": ["animals", "Food", " TECHNOLOGY"], "difficulty": difficulty, "seed": seed});
            let made = server.post("/api/generate", &request).json(200);
            assert_eq!(made["metadata"]["topics"], json!(["animals", "food", "technology"]));
            assert_eq!((&made["metadata"]["seed"], &made["metadata"]["skipped"]), (&json!(seed), &json!([])));
            assert_eq!(server.post("/api/generate", &request).json(200)["grid"], made["grid"]);
            for clue in items(&made["clues"]) {
                let [row, col] = ["row", "col"].map(|key| clue[key].as_u64().unwrap() as usize);
                assert_eq!(
                    made["grid"][row][col],
                    json!({"letter": text(&clue["word"])[..1], "number": clue["number"]})
                );
            }
            let words = words_in(&made["clues"]);
            let source = |word: &&String| topics.iter().position(|topic| topic.contains(*word));
            assert_eq!([0, 1, 2].map(|topic| words.iter().filter(|word| source(word) == Some(topic)).count()), [4; 3]);
            words.iter().map(String::len).sum::<usize>()
        });
        made.sum::<usize>()
    });
    assert!(letters[0] < letters[1] && letters[1] < letters[2], "{letters:?}");
    server.post("/api/generate", &json!({"topics": ["xqzt"]})).assert_problem(400, "no topic “xqzt”");
    server.post("/api/generate", &json!({"topics": []})).assert_problem(400, "no topic is given");
    server.get("/api/words/sad-dragons").assert_problem(404, "dragons\"");
}

#[test]
fn answers_are_checked_in_any_case_and_in_part() {
    let server = Server::start("");
    let made = server.post("/api/generate", &json!({"topics": ["ocean"], "difficulty": "easy"})).json(200);
    let check = |answers: &Map<String, Value>| {
        server.post("/api/validate", &json!({"id": made["metadata"]["id"], "answers": answers}))
    };
    let typed = |clue: &Value| {
        let word = text(&clue["word"]).to_lowercase();
        (format!("{}-{}", clue["number"], text(&clue["direction"])), json!(format!(" {} {}", &word[..1], &word[1..])))
    };
    let mut answers: Map<String, Value> = items(&made["clues"]).iter().map(typed).collect();
    assert_eq!(check(&answers).json(200)["complete"], true);

    let (first, second) = (typed(&made["clues"][0]), typed(&made["clues"][1]));
    answers = Map::from_iter([first.clone(), (second.0.clone(), json!("zz"))]);
    assert_eq!(check(&answers).json(200), json!({"complete": false, "results": {first.0: true, second.0: false}}));
    answers.insert("99-down".to_owned(), json!("x"));
    check(&answers).assert_problem(400, "99-down");
    server.post("/api/validate", &json!({"id": "' OR 1=1 --", "answers": {}})).assert_problem(404, "no puzzle");
}

#[test]
fn each_kind_is_stored_as_it_is_saved_and_outlives_a_kill() {
    let server = Server::start("");
    let sections = [
        json!({"kind": "wordsearch", "words": ["otter", "an extraordinarily long"], "title": "<b>Pond</b>\r\nX: y"}),
        json!({"kind": "crossword", "theme": "space", "effort": "fast"}),
        json!({"kind": "maze", "shape": "hex", "mask": "heart", "size": 20}),
        json!({"kind": "sudoku", "difficulty": "expert", "seed": 3}),
    ];
    let made = sections.map(|section| server.post("/api/puzzles", &section).json(201));
    assert_eq!(items(&made[0]["puzzle"]["grid"]).len(), "anextraordinarilylong".len());

    let server = server.kill().serve("");
    let paths = made.each_ref().map(|made| format!("/api/puzzles/{}", text(&made["id"])));
    for (path, made) in paths.iter().zip(&made) {
        assert_eq!(server.get(path).json(200), json!({"id": made["id"], "puzzle": made["puzzle"]}));
        assert!(server.get(&format!("{path}/puzzle.pdf?trim=a4")).expect(200).body.starts_with(b"%PDF"));
    }
    let pdf = server.get(&format!("{}/puzzle.pdf", paths[0]));
    assert!(pdf.header("content-disposition").starts_with("inline; filename=\"b-Pond-b-X-y-puzzle.pdf\";"));

    let aids = paths.map(|path| server.get(&format!("{path}/aids")).json(200));
    assert_eq!((&aids[0], &aids[1]["is_full"]), (&json!({}), &json!(false)));
    assert_eq!(items(&aids[1]["enumerations"]).len(), items(&made[1]["puzzle"]["entries"]).len());
    assert_eq!(json!(items(&aids[2]["maze"]["cells"]).len()), made[2]["puzzle"]["cell_count"]);
    assert_eq!(items(&aids[2]["maze"]["doors"]).len(), items(&made[2]["puzzle"]["passages"]).len());
    let mut board = made[3]["puzzle"]["givens"].clone();
    for hint in items(&aids[3]["hints"]) {
        let cell = hint["cell"].as_u64().unwrap() as usize;
        assert_eq!(std::mem::replace(&mut board[cell / 9][cell % 9], hint["digit"].clone()), 0);
    }
    assert_eq!(board, made[3]["puzzle"]["solution"]);
    server.get("/api/puzzles/AAAAAAAAAAAAAAAAAAAAAA").assert_problem(404, "no puzzle");
}

#[test]
fn a_skipped_word_comes_with_a_size_that_cures_it() {
    let server = Server::start("");
    let mut section = json!({"kind": "wordsearch", "words": ["newt", "salamander"], "size": 6});
    let made = server.post("/api/puzzles", &section).json(201);
    assert!(text(&made["warnings"][0]).ends_with(". Every word fits with size = 10"), "{made}");
    assert_eq!(made["diagnostics"][0]["fixes"], json!([{"key": "size", "value": 10}]));
    section["size"] = made["better_size"].clone();
    assert_eq!(server.post("/api/puzzles", &section).json(201)["puzzle"]["skipped"], json!([]));
}

#[test]
fn grid_answers_as_the_command_does() {
    let (server, config) = (Server::start(""), repository_file("samples/valentine.json"));
    server.site.write("grid.json", &config);
    let printed: Value =
        serde_json::from_slice(&server.site.command("grid grid.json").output().unwrap().stdout).unwrap();
    assert_eq!(server.post("/api/grid", &serde_json::from_slice(&config).unwrap()).json(200), printed);
}

#[test]
fn the_library_is_listed_and_its_topics_and_subjects_need_no_model() {
    let server = Server::start("--embedding-model off");
    assert!(items(&server.get("/api/library").json(200)["topics"]).len() > 1_000);
    assert_eq!(server.get("/api/library?search=ice%20hock").json(200)["topics"][0]["id"], "ice-hockey");
    let long = server.get("/api/words/ice-hockey?min_length=8&difficulty=medium").json(200)["words"].take();
    assert!(words_in(&long).contains("SLAPSHOT") && words_in(&long).iter().all(|word| word.len() >= 8));
    let made = server.post("/api/generate", &json!({"topics": ["ice-hockey"], "custom_topics": ["Xmas"]})).json(200);
    let sources =
        json!([{"topic": "Ice Hockey", "source": "library"}, {"topic": "Merry Christmas", "source": "library"}]);
    assert_eq!(made["metadata"]["sources"], sources);

    let book = server.order(&json!({"section": [{"kind": "wordsearch", "subject": "bible", "count": 3}]}));
    let saved: Value = serde_json::from_slice(&server.book_file(&book, "puzzles.json")).unwrap();
    assert!(items(&saved["puzzles"]).iter().all(|puzzle| items(&puzzle["placements"]).len() == 20));
}

#[test]
fn the_operators_files_are_topics() {
    let site = Site::new();
    site.write("topics/Farm life.csv", repository_file("benchmarks/wordlists/crossword/farm12.csv"));
    site.write("topics/pond.txt", "otter\nheron\nnewt\n");
    site.write("topics/broken.xlsx", "\0\0\0");
    let server = site.serve("--topics-dir topics");
    let topics = server.get("/api/topics").json(200);
    assert_eq!(items(&topics).len(), 9);
    assert_eq!(topics[1], json!({"id": "farm-life", "name": "Farm life", "word_count": 12, "has_clues": true}));
    assert!(site.log().contains("broken.xlsx"));

    let farm = words_in(&server.get("/api/words/farm-life").json(200)["words"]);
    let made = server.post("/api/generate", &json!({"topics": ["Farm life", "space"], "seed": 1})).json(200);
    assert_eq!(words_in(&made["clues"]).intersection(&farm).count(), 6);
    server.post("/api/generate", &json!({"topics": ["pond"]})).assert_problem(400, "no clues");
    let search = server.post("/api/puzzles", &json!({"kind": "wordsearch", "theme": "pond"})).json(201);
    assert_eq!(items(&search["puzzle"]["placements"]).len(), 3);
}

#[test]
fn a_puzzle_that_cannot_be_printed_says_so_as_it_is_made() {
    let server = Server::start("");
    let problem = |more: Value| {
        let mut section = json!({"kind": "wordsearch", "words": ["otter", "heron"]});
        section.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let made = server.post("/api/puzzles", &section).json(201);
        let pdf = server.get(&format!("/api/puzzles/{}/puzzle.pdf", text(&made["id"])));
        assert_eq!(made["print_problem"].is_null(), pdf.status == 200);
        made["print_problem"].is_string()
    };
    let cases = [json!({}), json!({"title": "Boo 🎃"}), json!({"words": ["水獭", "苍鹭"]}), json!({"size": 100})];
    assert_eq!(cases.map(problem), [false, false, true, true]);
    server
        .post("/api/puzzles", &json!({"kind": "maze", "style": "senior"}))
        .assert_problem(400, "for books and worksheets");
}

#[test]
fn a_puzzle_and_its_key_come_as_pictures() {
    let server = Server::start("");
    let made = server.post("/api/puzzles", &json!({"kind": "sudoku", "size": 4})).json(201);
    let get = |file: &str| server.get(&format!("/api/puzzles/{}/{file}", text(&made["id"]))).body;
    let svgs = ["", "?key=true", "?bare=true", "?bare=true&key=true", "?trim=a4"]
        .map(|query| get(&format!("puzzle.svg{query}")));
    assert!(svgs.iter().all(|svg| String::from_utf8_lossy(svg).contains("<svg")));
    assert_eq!(std::collections::BTreeSet::from(svgs).len(), 5);
    assert!(get("puzzle.png?bare=true").starts_with(b"\x89PNG"));
}
