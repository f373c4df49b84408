//! The real binary: its flags, streams, exit statuses and files.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples");

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn run_with_input(folder: &TempDir, line: &str, input: &str) -> Outcome {
    let arguments = line.split(' ').map(|argument| argument.replace("SAMPLES", SAMPLES));
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_puzzleforge"))
        .current_dir(folder)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), stdout, stderr }
}

fn run(folder: &TempDir, line: &str) -> Outcome {
    run_with_input(folder, line, "")
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn each_kind_writes_its_default_book_and_prints_only_the_summary() {
    let folder = TempDir::new().unwrap();
    for line in [
        "wordsearch --words-file SAMPLES/wordsearch_animals.txt",
        "crossword --clues-file SAMPLES/crossword_clues.csv",
        "maze",
        "sudoku",
    ] {
        let (summary, name) = (run(&folder, line).json(), format!("{}.pdf", line.split(' ').next().unwrap()));
        let keys: Vec<&String> = summary.as_object().unwrap().keys().collect();
        assert_eq!(
            keys,
            [
                "seed",
                "pages",
                "bytes",
                "minimum_paperback_24pages_met",
                "outputs",
                "puzzles",
                "model_written",
                "topics",
                "warnings",
                "diagnostics"
            ]
        );
        assert_eq!(
            (&summary["pages"], &summary["outputs"], &summary["puzzles"][11]["skipped"]),
            (&json!(24), &json!([name]), &json!([]))
        );
        assert_eq!(summary["bytes"], std::fs::metadata(folder.path().join(name)).unwrap().len());
    }
}

#[test]
fn the_reported_seed_and_the_saved_file_both_give_the_book_again() {
    let folder = TempDir::new().unwrap();
    let seed = run(&folder, "maze --title Twists --trim a4 --out new/a.pdf --out a.json").json()["seed"].clone();
    run(&folder, &format!("maze --title Twists --trim a4 --seed {seed} --out b.pdf")).json();
    run(&folder, "render a.json").json();
    let [first, second, third] =
        ["new/a.pdf", "b.pdf", "maze.pdf"].map(|name| std::fs::read(folder.path().join(name)).unwrap());
    assert!(first == second && first == third);
    assert_eq!(run(&folder, "render a.json --out b.json").json()["pages"], Value::Null);
}

#[test]
fn bad_input_exits_2_with_its_cause_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("list.json"), r#"["cat", "dog"]"#).unwrap();
    for (line, cause) in [
        ("wordsearch", "--words-file"),
        ("wordsearch --words-file nowhere.txt", "no such file"),
        ("wordsearch --words-file .", "folder"),
        ("wordsearch --words-file list.json --out list.json", "reads that file"),
        ("wordsearch --theme xqzt", "puzzleforge topics"),
        ("wordsearch --subject halloween", "give halloween as --topic"),
        ("wordsearch --theme food --size 101", "2 to 100"),
        ("wordsearch --theme food --difficulty expert", "it takes easy, medium or hard"),
        ("wordsearch --theme food --font list.json", "not a font"),
        ("crossword --clues-file list.json", "has no clue"),
        ("maze --count 0", "1 to 10000"),
        ("maze --size 2000 --count 6", "20 million"),
        ("maze --size 200", "pencil"),
        ("maze --out maze.docx", ".pdf"),
        ("maze --out deep/a.pdf --out deep/a.puz", "cannot hold a maze: use .svg, .png or .json"),
        ("maze --cover cover.pdf", "--title"),
        ("maze --keys-per-page 3", "1, 2, 4 or 6"),
        ("sudoku --size 5", "4, 6, 9 or 16"),
        ("render list.json", "saved puzzles"),
        ("grid list.json", "config"),
        ("preflight list.json", "not a PDF"),
    ] {
        let outcome = run(&folder, line);
        assert!(
            outcome.status == 2 && outcome.stdout.is_empty() && outcome.stderr.contains(cause),
            "{line}: {}",
            outcome.stderr
        );
        assert_eq!(names_in(folder.path()), ["list.json"], "{line}");
    }
}

#[test]
fn a_failed_run_leaves_old_files_as_they_were() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("old.pdf"), "old").unwrap();
    assert_eq!(run(&folder, "maze --out old.pdf --out old.pdf/under-a-file.json").status, 2);
    assert_eq!(std::fs::read_to_string(folder.path().join("old.pdf")).unwrap(), "old");
    assert_eq!(names_in(folder.path()), ["old.pdf"]);
}

#[test]
fn formats_that_hold_one_thing_get_numbered_files() {
    let folder = TempDir::new().unwrap();
    run(&folder, "sudoku --count 2 --out page.svg --out one.ipuz").json();
    run(&folder, "sudoku --count 1 --bare --out bare.png --out lone.ipuz").json();
    let expected = [
        "bare-key.png",
        "bare.png",
        "lone.ipuz",
        "one-1.ipuz",
        "one-2.ipuz",
        "page-1.svg",
        "page-2.svg",
        "page-3.svg",
        "page-4.svg",
    ];
    assert_eq!(names_in(folder.path()), expected);
}

#[test]
fn a_flag_overrides_its_key_in_either_direction() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.toml"), "seed = 7\nfinal = true\n[[section]]\nkind = 'maze'\ncount = 4")
        .unwrap();
    assert_eq!(run(&folder, "book a.toml").status, 2);
    let summary = run(&folder, "book a.toml --final=false --seed 8 --keys-per-page 4").json();
    assert_eq!(
        (&summary["seed"], &summary["pages"], &summary["outputs"]),
        (&json!(8), &json!(5), &json!(["book.pdf"]))
    );
    assert_eq!(run(&folder, "preflight book.pdf").status, 1);
}

#[test]
fn words_reads_standard_input_for_a_program_or_a_person() {
    let folder = TempDir::new().unwrap();
    let words = json!([{"word": "POLARBEAR", "display": "Polar bear", "clue": null}]);
    assert_eq!(
        run_with_input(&folder, "words - --json", "Polar bear\n").json(),
        json!({"lists": [{"title": null, "fact": null, "words": words}], "warnings": [], "diagnostics": []})
    );
    let shown = run_with_input(&folder, "words -", "# Birds\nrobin\nbarn owl\n").stdout;
    assert_eq!(shown, "1. Birds (2 words)\n   robin · barn owl [BARNOWL]\n\n1 list, 2 words\n");
}

#[test]
fn the_valentine_sample_is_always_the_same_grid() {
    let folder = TempDir::new().unwrap();
    let grid = run(&folder, "grid SAMPLES/valentine.json").json();
    assert_eq!(names_in(folder.path()), [""; 0]);
    assert_eq!(run(&folder, "grid SAMPLES/valentine.json --out card.pdf").json(), grid);
    let spell = |cells: &Value| -> String {
        let letter = |at: &Value| {
            grid["cells"][at["row"].as_u64().unwrap() as usize][at["col"].as_u64().unwrap() as usize]["letter"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        cells.as_array().unwrap().iter().map(letter).collect()
    };
    assert_eq!(spell(&grid["hiddenMessageCells"]), "BEMYVALENTINE");
    let words: Vec<String> =
        grid["wordPlacements"].as_array().unwrap().iter().map(|placement| spell(&placement["cells"])).collect();
    assert_eq!(words, ["CRIMINAL", "FOREVER", "TORONTO", "OTTIE", "DINN", "LOVE", "BEBE"]);
}

#[test]
fn grade_reports_a_bad_line_by_its_number_and_goes_on() {
    let folder = TempDir::new().unwrap();
    run(&folder, "sudoku --difficulty easy,expert --count 2 --out a.json").json();
    let saved: Value = serde_json::from_slice(&std::fs::read(folder.path().join("a.json")).unwrap()).unwrap();
    let [easy, expert] =
        [0, 1].map(|index| saved["puzzles"][index]["givens"].to_string().replace(|c: char| !c.is_ascii_digit(), ""));
    let input = format!(
        "# two good, three bad\n{easy}\n123\n{}\n{}\r\n{}\tfrom a book\n",
        "0".repeat(81),
        "1".repeat(81),
        expert.replace('0', ".")
    );
    let outcome = run_with_input(&folder, "grade -", &input);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (2, "easy\ninvalid\ninvalid\ninvalid\nexpert\n"));
    for expected in ["line 3: wrong length", "line 4: several solutions", "line 5: no solution"] {
        assert!(outcome.stderr.contains(expected), "{}", outcome.stderr);
    }
}

#[test]
fn every_commands_help_has_examples() {
    let folder = TempDir::new().unwrap();
    for command in [
        "wordsearch",
        "crossword",
        "maze",
        "sudoku",
        "book",
        "render",
        "new book",
        "preflight",
        "words",
        "grid",
        "grade",
        "completions",
        "man",
        #[cfg(feature = "topics")]
        "models fetch",
        #[cfg(feature = "topics")]
        "models list",
        #[cfg(feature = "server")]
        "copy-database",
        #[cfg(feature = "server")]
        "serve",
        #[cfg(feature = "server")]
        "worker",
    ] {
        assert!(
            run(&folder, &format!("{command} --help")).stdout.contains(&format!("Examples:\n  puzzleforge {command} ")),
            "{command}"
        );
    }
}

#[track_caller]
fn assert_refused(folder: &TempDir, line: &str, cause: &str) {
    let (before, outcome) = (names_in(folder.path()), run(folder, line));
    assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    assert_eq!(names_in(folder.path()), before, "{line}");
}

#[test]
fn a_flag_that_would_change_nothing_is_refused_and_a_stored_key_is_warned_of() {
    let folder = TempDir::new().unwrap();
    for (line, flag) in [
        ("wordsearch --theme food --word-bank", "--word-bank"),
        ("maze --effort best", "--effort"),
        ("maze --size 9 --rows 5 --cols 5", "--size"),
        ("maze --data-dir data", "--data-dir"),
        ("maze --bare", "--bare"),
        ("maze --year 2027", "--year"),
        ("maze --blurb Fun", "--blurb"),
        ("maze --worksheet --paper cream", "--paper"),
        ("sudoku --strict", "--strict"),
        ("sudoku --block homework", "--block"),
        ("sudoku --language-model off", "--language-model"),
        ("words --theme food --effort fast", "--effort"),
        ("new book --layout rows", "--layout"),
        ("grid SAMPLES/valentine.json --title Love", "--title"),
        #[cfg(feature = "topics")]
        ("models list --redis-url redis://127.0.0.1", "--redis-url"),
    ] {
        assert_refused(&folder, line, flag);
    }
    std::fs::write(folder.path().join("old.toml"), "word_bank = true\n[[section]]\nkind = 'maze'\neffort = 'best'")
        .unwrap();
    let warnings = run(&folder, "book old.toml").json()["warnings"].to_string();
    assert!(warnings.contains("--word-bank") && warnings.contains("--effort"), "{warnings}");
}

#[test]
fn no_output_replaces_an_input_another_output_or_a_read_only_file() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    run(&folder, "maze --count 1 --bare --out logo-1.png").json();
    std::fs::hard_link(path("logo-1.png"), path("twin.png")).unwrap();
    std::fs::write(path("kept.pdf"), "mine").unwrap();
    let mut permissions = path("kept.pdf").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path("kept.pdf"), permissions).unwrap();
    std::fs::write(
        path("heart-1.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0z'/></svg>",
    )
    .unwrap();
    for (line, cause) in [
        ("maze --mask heart-1.svg --count 1 --out heart.svg", "this run reads that file"),
        ("maze --title A --cover-art logo-1.png --cover c.pdf --out twin.png", "this run reads that file"),
        ("maze --title A --out b.pdf --cover sub/../b.pdf", "a name of its own"),
        (
            "maze --count 1 --out a.svg --out a-1.svg --out a-1-1.svg --bare --out a-key.svg",
            "another output has that name",
        ),
        ("maze --out kept.pdf", "read-only"),
    ] {
        assert_refused(&folder, line, cause);
    }
}

#[test]
fn a_longer_runs_numbered_pages_are_named_and_kept() {
    let folder = TempDir::new().unwrap();
    let warnings =
        |count: usize| run(&folder, &format!("maze --count {count} --out p.svg")).json()["warnings"].to_string();
    assert_eq!([warnings(3), warnings(3)], ["[]", "[]"]);
    assert!(warnings(2).contains("2 files, from p-5.svg to p-6.svg, are not from this run"));
    assert_eq!(names_in(folder.path()).len(), 6);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_nothing() {
    use std::os::unix::process::ExitStatusExt;
    let folder = TempDir::new().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_puzzleforge"));
    let mut child = command.current_dir(&folder).args(["maze", "--count", "400", "--out", "p.png"]).spawn().unwrap();
    while names_in(folder.path()).is_empty() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert_eq!((child.wait().unwrap().signal(), names_in(folder.path())), (Some(2), Vec::new()));
}

#[test]
fn that_a_model_wrote_the_words_outlasts_an_edit_of_their_file() {
    let folder = TempDir::new().unwrap();
    let (csv, json) =
        (run(&folder, "words --theme food --csv").stdout, run(&folder, "words --theme food --json").stdout);
    let as_saved_again = csv.replace("theme", "Theme").replace("Almond", "Walnuts") + "Quince,My own clue,,\n";
    for (file, line) in [
        (csv.as_str(), "wordsearch --words-file"),
        (&as_saved_again, "crossword --clues-file"),
        (&json, "crossword --clues-file"),
    ] {
        let summary =
            run_with_input(&folder, &format!("{line} - --words-per-puzzle 9 --count 1 --out b.json"), file).json();
        assert_eq!((&summary["model_written"], &summary["warnings"]), (&json!(true), &json!([])), "{line}");
    }
    let own = run_with_input(
        &folder,
        "wordsearch --words-file - --count 1 --out b.json",
        "word,source\nant,theme\nbee,theme",
    );
    assert_eq!(own.json()["model_written"], false);
}

#[test]
fn every_licence_that_is_built_in_is_printed() {
    let text = run(&TempDir::new().unwrap(), "licences").stdout;
    let mut expected = vec!["== PuzzleForge", "== Liberation fonts", "Bitstream Vera", "== Swagger UI", "== ring"];
    if std::env::var_os("PUZZLEFORGE_REQUIRE_NPM").is_some() || !puzzleforge_web::FILES.is_empty() {
        expected.extend([
            "== react (npm)",
            "== @fontsource-variable/inter (npm)",
            "== @fontsource-variable/fraunces (npm)",
        ]);
        if cfg!(feature = "topics") {
            expected.extend([
                "WordNet 3.1 Copyright 2011 by Princeton University",
                "agrees to preserve same.",
                "Kevin Atkinson",
            ]);
        }
    }
    assert_eq!(expected.into_iter().find(|notice| !text.contains(notice)), None);
}

#[test]
fn a_subjects_spreadsheet_reads_back_whole() {
    let folder = TempDir::new().unwrap();
    let words = "words --subject holidays --count 50 --seed 3";
    let csv = run(&folder, &format!("{words} --csv")).stdout;
    let mut lists = run(&folder, &format!("{words} --json")).json()["lists"].take();
    for list in lists.as_array_mut().unwrap() {
        let words = list["words"].as_array_mut().unwrap();
        words.iter_mut().for_each(|word| _ = word.as_object_mut().unwrap().shift_remove("difficulty"));
    }
    assert!(!csv[3..].is_ascii(), "some word has an accent");
    assert_eq!(run_with_input(&folder, "words - --json", &csv).json()["lists"], lists);
}

#[test]
fn the_library_is_listed_and_answers_a_topic_first() {
    let folder = TempDir::new().unwrap();
    let found = run(&folder, "topics --search hockey --json").json();
    assert_eq!((&found["topics"][0]["id"], &found["topics"][0]["name"]), (&json!("ice-hockey"), &json!("Ice Hockey")));
    assert!(run(&folder, "topics").stdout.contains("Christmas (--subject christmas, "));
    let summary = run(&folder, "crossword --topic Hockey --count 1 --out a.json").json();
    assert_eq!(summary["topics"], json!([{"topic": "Ice Hockey", "source": "library"}]));
}

#[test]
fn a_message_spells_a_key_as_a_flag_only_where_the_command_has_that_flag() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("short.toml"), "[[section]]\nkind = 'maze'\ncount = 3").unwrap();
    let warning = |line: &str| run(&folder, line).json()["diagnostics"][0]["message"].as_str().unwrap().to_owned();
    assert!(warning("maze --count 3 --out a.pdf --out a.json").ends_with("use --count 12 or more"));
    assert!(warning("book short.toml").ends_with("use count = 12 or more"));
    assert!(warning("render a.json").ends_with("make it with 12 puzzles or more"));
}

#[test]
fn edit_writes_another_file_and_a_flag_adds_to_a_recipes_edits() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("book.toml"), "drop = 1\n[[section]]\nkind = 'maze'\ncount = 5").unwrap();
    let count = |line: &str| run(&folder, line).json()["puzzles"].as_array().unwrap().len();
    assert_eq!(count("book book.toml --drop 2 --out book.json"), 3);
    assert_eq!(count("edit book.json --drop 1,3 --out new.json --keys-out keys.pdf"), 1);
    for (line, cause) in
        [("--drop 1 --out book.json", "book.json"), ("--out new.json", "nothing to change"), ("--drop 1", "--out")]
    {
        let outcome = run(&folder, &format!("edit book.json {line}"));
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    assert_eq!(count("render book.json --out again.json"), 3);
}
