//! Topics in free text, with the real embedding model, the smallest language model and a real Redis.

#![cfg(feature = "topics")]

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::process::{Server, Site, redis};
use crate::{items, text};

const SMALL_MODEL: &str = "--language-model HuggingFaceTB/SmolLM2-135M-Instruct";

/// The JSON that a command prints, and its messages.
#[track_caller]
fn run(command: &mut Command) -> (Value, String) {
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    (serde_json::from_slice(&output.stdout).unwrap(), messages)
}

fn words_of(list: &Value) -> BTreeSet<&str> {
    items(&list["words"]).iter().map(|word| text(&word["word"])).collect()
}

#[test]
fn each_source_answers_when_the_better_ones_cannot() {
    for (flags, source, warning) in [
        (SMALL_MODEL, "language-model", ""),
        ("--language-model ./nothing", "embeddings", "./nothing: its folder has no config.json"),
        ("--embedding-model ./nothing", "dictionary", "./nothing: its folder has no config.json"),
    ] {
        let (mut read, messages) = run(&mut Site::new().command(&format!("words --topic baseball --json {flags}")));
        let list = read["lists"][0].take();
        assert!(list["source"] == source && messages.contains(warning), "{list} {messages}");
        let known = BTreeSet::from([
            "BAT",
            "BATTER",
            "CATCHER",
            "INNING",
            "PITCH",
            "PITCHER",
            "SHORTSTOP",
            "UMPIRE",
            "BUNT",
            "DUGOUT",
        ]);
        assert!(words_of(&list).intersection(&known).count() >= 3, "{source}: {:?}", words_of(&list));
        for word in items(&list["words"]).iter().filter(|word| !word["clue"].is_null()) {
            assert!(
                word["clue_source"].is_string()
                    && !text(&word["clue"]).to_uppercase().split(' ').any(|part| part == word["word"]),
                "{word}"
            );
        }
    }
}

#[test]
fn nonsense_and_unfit_topics_are_refused() {
    for (topic, cause) in
        [("xqzt flurble", "dictionary knows"), ("gulags", "children"), ("!!!", "no words"), ("the", "dictionary knows")]
    {
        let output = Site::new().command("wordsearch --language-model off --topic").arg(topic).output().unwrap();
        assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause), "{topic}");
    }
}

#[test]
fn a_cached_topic_needs_no_model_and_its_csv_makes_a_book() {
    let site = Site::new();
    let (first, _) =
        run(&mut site.command("crossword --topic Sailing --count 1 --seed 1 --out a.json --language-model off"));
    assert_eq!(
        (&first["topics"], &first["puzzles"][0]["placed"]),
        (&json!([{"topic": "Sailing", "source": "embeddings"}]), &json!(12))
    );

    let mut offline = site.command("words --topic SAILING! --clues --csv --language-model off");
    let output = offline.env("HF_HUB_OFFLINE", "1").env("HF_HUB_CACHE", site.path("empty")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    site.write("sailing.csv", &output.stdout);
    let (book, _) =
        run(&mut site.command("crossword --clues-file sailing.csv --words-per-puzzle 10 --count 1 --out b.json"));
    assert_eq!((&book["puzzles"][0]["placed"], &book["model_written"]), (&json!(10), &json!(false)));
    assert_eq!(run(&mut site.command("wordsearch --theme food --count 1 --out c.json")).0["model_written"], true);
    assert_eq!(run(&mut site.command("render c.json")).0["model_written"], true);
}

#[test]
fn a_bare_list_is_clued_in_its_own_senses_and_forms() {
    let site = Site::new();
    site.write("band.txt", "bass\nguitar\ndrums\ntrumpet\npiano\nviolin\nxqzt\n");
    site.write("lake.txt", "bass\ntrout\nperch\nsalmon\nsturgeon\nminnow\n");
    let [band, lake] =
        ["band", "lake"].map(|name| run(&mut site.command(&format!("words {name}.txt --write-clues --json"))).0);
    let clue = |read: &Value, place: usize| text(&read["lists"][0]["words"][place]["clue"]).to_lowercase();
    assert!(
        clue(&lake, 0).contains("fish") && clue(&lake, 2).contains("fish") && !clue(&band, 0).contains("fish"),
        "{lake} {band}"
    );
    assert!(clue(&band, 2).ends_with("(plural)") && text(&band["warnings"][0]).contains("“xqzt”"), "{band}");
    let (book, _) = run(&mut site.command("crossword --clues-file lake.txt --write-clues --count 1 --seed 1"));
    assert_eq!(book["puzzles"][0]["placed"], 6);

    site.write("ice.txt", "polar bear\nwalrus\nseal\n");
    assert!(run(&mut site.command("words ice.txt --write-clues --json")).0["lists"][0]["words"][0]["clue"].is_string());

    site.write("sums.csv", "word,clue\ntwo,=1+1\nminus,-\n");
    let csv = site.command("words sums.csv --csv").output().unwrap().stdout;
    assert_eq!(String::from_utf8(csv).unwrap(), "\u{FEFF}Word,Clue\ntwo, =1+1\nminus, -\n");
}

/// A hub whose one large file breaks off, is then corrupt, and is whole only the third time.
fn unreliable_hub(downloads: Arc<AtomicUsize>) -> String {
    const SHA_256_OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
            let (etag, body) = match (head[0].contains("safetensors"), head[0].starts_with("GET")) {
                (false, is_get) => ("1234", if is_get { "{ }" } else { "" }),
                (true, false) => (SHA_256_OF_ABC, ""),
                (true, true) => (SHA_256_OF_ABC, ["a", "abx", "abc"][downloads.fetch_add(1, Ordering::SeqCst).min(2)]),
            };
            let commit = "0".repeat(40);
            _ = write!(
                stream,
                "HTTP/1.1 200 OK\r\netag: \"{etag}\"\r\nx-repo-commit: {commit}\r\ncontent-length: 3\r\nconnection: close\r\n\r\n{body}"
            );
        }
    });
    address
}

#[test]
fn a_broken_download_is_tried_again_and_never_kept() {
    let (site, downloads) = (Site::new(), Arc::new(AtomicUsize::new(0)));
    let hub = unreliable_hub(Arc::clone(&downloads));
    let models = |action: &str| {
        let mut command = site.command(&format!("models {action} --embedding-model some/model --language-model off"));
        let output = command
            .env("HF_ENDPOINT", &hub)
            .env("HF_HUB_CACHE", site.path("hub"))
            .env("NO_PROXY", "*")
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_eq!(models("list"), "embedding  some/model  not on this machine\nlanguage   off\n");
    assert_eq!(models("fetch"), "embedding  some/model  ready, 9 B\nlanguage   off\n");
    assert_eq!(downloads.load(Ordering::SeqCst), 3);
}

fn source_for(server: &Server, topic: &str) -> Value {
    server.post("/api/generate", &json!({"custom_topics": [topic]})).json(200)["metadata"]["sources"][0]["source"]
        .take()
}

#[test]
fn the_server_answers_quickly_and_then_better_by_a_job() {
    let server = Server::start(SMALL_MODEL);
    assert_ne!(server.get("/api/health").json(200)["parts"]["embeddings"], "loaded");
    let made = server.post("/api/generate", &json!({"topics": ["space"], "custom_topics": ["Gardening"]})).json(200);
    let sources = json!([{"topic": "Space", "source": "theme"}, {"topic": "Gardening", "source": "embeddings"}]);
    assert_eq!((&made["metadata"]["sources"], items(&made["clues"]).len()), (&sources, 12));
    let book = server.order(&json!({"section": [{"kind": "wordsearch", "topic": "gardening", "count": 2}]}));
    server.book_file(&book, "interior.pdf");

    let job = server.post("/api/topics/prepare", &json!({"topics": ["gardening"]})).json(202)["id"].take();
    let events = server.get(&format!("/api/jobs/{}/events", text(&job))).text();
    assert!(events.contains("\"stage\":\"Listing words\"") && events.contains("\"state\":\"done\""), "{events}");
    assert_eq!(source_for(&server, "gardening"), "language-model");
    assert_eq!(server.get("/api/health").json(200)["parts"]["language_model"], "loaded");
    server.post("/api/generate", &json!({"custom_topics": ["xqzt"]})).assert_problem(400, "dictionary knows");
}

#[test]
fn redis_shares_topics_and_its_death_costs_only_time() {
    let Some((redis, port)) = redis() else { return };
    let mut connection = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let [first, second] =
        [(); 2].map(|()| Server::start(&format!("--language-model off --redis-url redis://127.0.0.1:{port}")));
    let sources = std::thread::scope(|scope| {
        [&first, &second]
            .map(|server| scope.spawn(|| source_for(server, "camping")))
            .map(|asking| asking.join().unwrap())
    });
    let parts = [&first, &second].map(|server| server.get("/api/health").json(200)["parts"].take());
    assert!(sources == ["embeddings"; 2] && parts[0]["redis"] == "ok");
    assert_eq!(parts.iter().filter(|parts| parts["embeddings"] == "loaded").count(), 1, "one worked, and one waited");

    let mut reply = String::new();
    write!(connection, "EVAL \"return redis.call('TTL', redis.call('KEYS', 'puzzleforge:topic:*')[1])\" 0\r\n")
        .unwrap();
    BufReader::new(connection).read_line(&mut reply).unwrap();
    // It is a day, which is doubled on a machine so busy that the making was slow.
    let hours = reply.trim_matches([':', '\r', '\n']).parse::<u32>().unwrap().div_ceil(3_600);
    assert!(hours == 24 || hours == 48, "{reply}");

    drop(redis);
    assert_eq!(source_for(&first, "chess"), "embeddings");
    assert_eq!(first.get("/api/health").json(200)["parts"]["redis"], "unavailable");
}
