//! What is kept of a player, and how the puzzles served follow their skill. All the players are simulated.

use puzzleforge_core::rng::Rng;
use serde_json::{Value, json};

use crate::player::{Player, finished, marked, rated, serve};
use crate::process::Site;
use crate::{items, text};

const KINDS: [&str; 4] = ["crossword", "wordsearch", "sudoku", "maze"];

#[test]
fn a_player_sees_takes_and_erases_their_own_history_alone() {
    let server = serve(&Site::new(), "");
    let [ann, bob] = [1, 2].map(|number| Player::new(&server, number));
    let (first, second) = (ann.crossword("Ocean, food", 1), ann.play(&json!({"kind": "maze", "mode": "for-you"})));
    let word = text(&first["puzzle"]["entries"][0]["word"]);
    ann.report(&first, &[finished(true), rated(2), rated(5), marked(word, "clue", "wrong"), finished(false)]);
    ann.report(&second, &[json!({"type": "started"})]);
    ann.ask("player/combinations", Some(&json!({"name": " Mine ", "topics": ["Space", "Old  MAPS!"]}))).expect(200);

    let record = ann.record();
    let history = items(&record["history"]).iter().map(|play| json!([play["puzzle"], play["state"], play["stars"]]));
    assert!(history.eq([json!([second["id"], "started", null]), json!([first["id"], "solved", 5])]), "{record}");
    assert_eq!(record["topics"][1], json!({"topic": "food", "name": "Food", "listed": true}));
    assert_eq!(
        record["combinations"][0]["topics"][1],
        json!({"topic": "old maps", "name": "Old Maps", "listed": false})
    );
    assert_eq!((&bob.record()["history"], &bob.record()["combinations"]), (&json!([]), &json!([])));
    bob.delete("player/combinations/Mine").assert_problem(404, "no combination");
    server.get("/api/player").assert_problem(400, "X-Player-Token");
    let export = ann.ask("player/export", None).json(200);
    assert_eq!((items(&export["plays"]).len(), items(&export["events"]).len()), (2, 6));
    assert_eq!(server.admin("overview", None).json(200)["stars"], json!([0, 0, 0, 0, 1]));

    ann.delete("player").expect(204);
    assert_eq!(ann.ask("player/export", None).json(200), bob.ask("player/export", None).json(200));
    assert_eq!(server.admin("flags", None).json(200)["flags"], json!([]));
}

#[test]
fn events_are_checked_counted_once_and_rolled_up() {
    let server = serve(&Site::new(), "");
    let player = Player::new(&server, 1);
    let id = player.play(&json!({"kind": "wordsearch", "mode": "daily"}))["id"].take();
    let event = |name: &str, action| json!({"id": format!("event-{name}"), "puzzle": id, "action": action});
    let events = json!({"events": [
        event("early", rated(3)), event("finish", finished(true)), event("finish", finished(true)), event("many", rated(6)),
        event("word", marked("XQZ", "word", "good")), {"id": "event-lost", "puzzle": "nothing", "action": finished(true)},
    ]});
    let receipt = player.ask("events", Some(&events)).json(200);
    assert_eq!((&receipt["accepted"], &receipt["duplicates"]), (&json!(1), &json!(1)));
    let reasons = receipt["rejected"].to_string();
    assert!(
        ["once it is finished", "1 to 5", "no word “XQZ”", "no puzzle"].iter().all(|cause| reasons.contains(cause)),
        "{reasons}"
    );
    player.ask("events", Some(&json!({"events": vec![event("rate", rated(3)); 101]}))).assert_problem(400, "1 to 100");
    player.ask("events", Some(&json!({"events": [event("\0", rated(3))]}))).assert_problem(400, "id takes");
    player.ask("player?utc_offset=900", None).assert_problem(400, "minutes east");

    let site = server.kill();
    site.sql("UPDATE events SET received_at = received_at - 31 * 86400");
    let server = serve(&site, "");
    let (export, overview) =
        (Player::new(&server, 1).ask("player/export", None).json(200), server.admin("overview", None).json(200));
    assert_eq!((&export["events"], &export["plays"][0]["state"]), (&json!([]), &json!("solved")));
    assert_eq!((&overview["events"], &overview["kinds"][1]["unaided"]), (&json!(1), &json!(1)));
}

#[test]
fn with_learning_off_nothing_is_taken() {
    let server = serve(&Site::new(), "--learning off");
    let player = Player::new(&server, 1);
    let events =
        json!({"events": [{"id": "event-one", "puzzle": player.crossword("food", 1)["id"], "action": finished(true)}]});
    player.ask("events", Some(&events)).assert_problem(404, "turned that off");
    for path in ["player", "player/export", "topics/trending", "topics/suggestions?q=a"] {
        player.ask(path, None).assert_problem(404, "turned that off");
    }
    assert_eq!(server.get("/api/options").json(200)["learning"], false);
}

#[test]
fn levels_open_in_turn_and_the_daily_puzzle_is_the_players_own_dates() {
    let server = serve(&Site::new(), "");
    let player = Player::new(&server, 1);
    for (place, kind) in KINDS.into_iter().enumerate() {
        for level in 1..=10 {
            let served = player.play(&json!({"kind": kind, "mode": "level", "level": level, "seed": level}));
            assert!(served["puzzle"]["skipped"].as_array().is_none_or(Vec::is_empty), "{kind} {level}");
            player.report(&served, &[finished(level != 4)]);
        }
        assert_eq!(player.record()["standings"][place]["level"], 4);
    }
    assert_eq!(player.record()["topics"], json!([]), "the server chose those themes");
    player.ask("play", Some(&json!({"kind": "maze", "mode": "level", "level": 11}))).assert_problem(400, "1 to 10");

    // These zones are 26 hours apart, so they never share a date.
    let daily = |number, zone: i32| {
        Player::new(&server, number).play(&json!({"kind": "crossword", "mode": "daily", "utc_offset": zone}))
    };
    let (east, west) = (daily(1, 840), daily(1, -720));
    assert!(text(&east["daily"]) > text(&west["daily"]) && east["id"] != west["id"] && east == daily(2, 840));
    let solve =
        json!({"events": [{"id": "daily-one", "puzzle": east["id"], "utc_offset": 840, "action": finished(true)}]});
    player.ask("events", Some(&solve)).expect(200);
    let streak = player.ask("player?utc_offset=840", None).json(200)["streak"].take();
    assert_eq!((&streak["current"], &streak["best"]), (&json!(1), &json!(1)));
}

/// Plays one “For you” puzzle, and gives the chance that there was of solving it.
///
/// The truth here goes by the level alone, and the server does not know it.
fn play_one(player: &Player, kind: &str, skill: f64, rng: &mut Rng) -> f64 {
    let served = player.play(&json!({"kind": kind, "mode": "for-you", "seed": rng.below(1 << 30)}));
    let rating = 650.0 + 140.0 * served["level"].as_f64().unwrap();
    let chance = 1.0 / (1.0 + libm::pow(10.0, (rating - skill) / 400.0));
    player.report(&served, &[finished(rng.chance(chance as f32))]);
    chance
}

#[test]
fn weak_and_strong_players_come_to_solve_three_in_four_and_one_who_improves_is_followed() {
    let (server, mut rng) = (serve(&Site::new(), ""), Rng::new(1));
    let mut mean_chance = |first: usize, skills: &[f64]| {
        let last_chance = |number: usize| {
            let (player, kind) = (Player::new(&server, first + number), KINDS[number % 4]);
            skills.iter().fold(0.0, |_, &skill| play_one(&player, kind, skill, &mut rng))
        };
        (0..16).map(last_chance).sum::<f64>() / 16.0
    };
    let improving = [[1100.0; 10], [1500.0; 10], [1500.0; 10], [1500.0; 10]].concat();
    let chances = [mean_chance(0, &[1100.0; 15]), mean_chance(100, &[2000.0; 15]), mean_chance(200, &improving)];
    assert!(chances.iter().all(|chance| (chance - 0.75).abs() <= 0.1), "{chances:?}");
}

#[test]
fn words_that_prove_hard_make_their_puzzles_count_as_harder() {
    let site = Site::new();
    let list = |words: &str| words.split(' ').map(|word| format!("{word},A short clue\n")).collect::<String>();
    site.write("topics/sly.csv", list("ant eel ape ram rat hen asp tern seal hare mare mole"));
    site.write("topics/plain.csv", list("tea oat pea ale nut ham pie rice pear date lime meat"));
    let server = serve(&site, "--topics-dir topics");
    let easy = |topic: &str| json!({"kind": "crossword", "topic": topic, "difficulty": "easy", "effort": "fast"});
    let redraws = |topic: &str| {
        let before = server.metric("puzzleforge_puzzles_redrawn_total");
        server.post("/api/puzzles", &easy(topic)).expect(201);
        server.metric("puzzleforge_puzzles_redrawn_total") - before
    };
    assert_eq!(["sly", "plain"].map(redraws), [0, 0]);

    let player = Player::new(&server, 1);
    for topic in ["sly", "plain"].repeat(40) {
        player.report(&player.ask("puzzles", Some(&easy(topic))).json(201), &[finished(topic == "plain")]);
    }
    assert_eq!(["sly", "plain"].map(redraws), [3, 0]);
    let level = |topic| -> Value {
        player.play(&json!({"kind": "crossword", "mode": "for-you", "topics": [topic], "seed": 1}))["level"].take()
    };
    assert!(level("sly").as_u64() < level("plain").as_u64());
}
