//! What holds for every kind. A new kind is tried here without being named.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzleforge::{Code, Drawing, Effort, Format, Kind, Recipe, Section, draw, generate};
use puzzleforge_engine::keys::{BOOK, Key, Takes};
use puzzleforge_engine::{Aids, Files, LEVELS, Progress, Run, Sizing, load, overlay, parse_puzzle};
use puzzleforge_print::kdp::{Paper, Trim};
use puzzleforge_print::preflight::check_pdf;
use serde_json::json;

use crate::{InMemory, book_of, collect, output, puzzles, refusal};

/// A section with a kind's defaults, made quickly.
fn with_words(kind: Kind, section: Section) -> Section {
    let section = if kind.definition().takes_words() { section.theme("animals") } else { section };
    if kind.definition().key("effort").is_some() { section.effort(Effort::Fast) } else { section }.kind(kind)
}

fn each_kind() -> impl Iterator<Item = Recipe> {
    Kind::ALL.iter().map(|&kind| book_of(kind, with_words(kind, Section::default())))
}

fn one_of(kind: Kind) -> Section {
    with_words(kind, Section::default().count(1))
}

#[test]
fn threads_and_rendering_again_give_the_same_bytes() {
    for recipe in each_kind() {
        let on_threads = |count| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
            pool.install(|| {
                ["book.pdf", "book.json"]
                    .map(|name| output(&collect(&recipe, &InMemory::default()).unwrap(), name).unwrap().0.remove(0))
            })
        };
        let [pdf, json] = on_threads(1);
        assert!(on_threads(5) == [pdf.clone(), json.clone()]);
        let saved = load(Path::new("saved"), &InMemory::of("saved", json.clone())).unwrap();
        let settings = saved.book().clone();
        let again = saved.with_settings(&settings, &Files::default(), &puzzleforge_engine::Unwatched).unwrap();
        assert!(output(&again, "book.pdf").unwrap().0 == [pdf] && output(&again, "book.json").unwrap().0 == [json]);
    }
}

#[test]
fn a_default_book_has_24_pages_that_pass_preflight_as_a_file() {
    for recipe in each_kind() {
        let (mut files, summary) =
            output(&collect(&recipe.is_final(true), &InMemory::default()).unwrap(), "book.pdf").unwrap();
        assert_eq!(
            (summary.pages, summary.minimum_paperback_24pages_met, &summary.warnings[..]),
            (Some(24), true, &[][..])
        );
        assert_eq!(check_pdf(files.remove(0), Paper::White, Default::default()).unwrap().findings, []);
    }
}

#[test]
fn every_trim_keeps_the_rules_with_and_without_bleed() {
    // The smallest page has room for only one long cryptogram.
    let alone =
        |section: Section| if section.kind == Some(Kind::Cryptogram) { section.puzzles_per_page(1) } else { section };
    let sections = each_kind().map(|recipe| alone(recipe.sections[0].clone().count(2)));
    let mixed = sections.fold(Recipe::default().seed(1), Recipe::section);
    let json = output(&collect(&mixed, &InMemory::default()).unwrap(), "book.json").unwrap().0.remove(0);
    for (index, trim) in Trim::all().enumerate() {
        let style = crate::looks::STYLES[index % 8];
        let settings = Recipe::default()
            .trim(trim.to_string())
            .bleed(index % 2 == 0)
            .style(style)
            .keys_per_page([1, 2][index % 2])
            .is_final(true);
        let collection = load(Path::new("saved"), &InMemory::of("saved", json.clone()))
            .unwrap()
            .with_settings(&settings, &Files::default(), &puzzleforge_engine::Unwatched)
            .unwrap();
        let report =
            check_pdf(output(&collection, "book.pdf").unwrap().0.remove(0), Paper::White, Default::default()).unwrap();
        assert_eq!((report.findings, report.bleed), (vec![], index % 2 == 0), "{trim}");
    }
}

#[test]
fn any_puzzle_can_be_made_again_by_itself() {
    for recipe in each_kind() {
        let recipe = Recipe::default().seed(1).section(recipe.sections[0].clone().count(3));
        let proof = puzzleforge::Collection::make(&recipe).unwrap();
        let mended = puzzleforge::Collection::load_with(proof.save().unwrap(), |book| book.redo_puzzle(2)).unwrap();
        let (old, new) = (proof.puzzles(), mended.puzzles());
        assert!(old[0] == new[0] && old[1] != new[1] && old[2] == new[2], "{}", old[0].kind());
        assert_eq!(
            (old[1].title(), old[1].difficulty(), new[1].skipped()),
            (new[1].title(), new[1].difficulty(), &[][..])
        );
        let [mut before, mut after] = [old, new].map(|puzzles| puzzles[1].content().chosen_words());
        before.sort_unstable();
        after.sort_unstable();
        assert_eq!(before, after);
        assert_eq!(puzzleforge::Collection::make(&recipe.redo_puzzle(2)).unwrap().puzzles(), new);
    }
}

#[test]
fn each_kinds_rules_have_a_worked_example() {
    for &kind in Kind::ALL {
        let book = puzzleforge::Collection::make(&book_of(kind, one_of(kind)).how_to_play(true)).unwrap();
        let first = &crate::page_texts(&book)[0];
        assert!(["Example", "Solution"].iter().all(|caption| first.iter().any(|text| text == caption)), "{kind}");
    }
}

#[test]
fn a_longer_book_begins_with_the_same_puzzles_and_a_seed_changes_them() {
    // Which words a pool deals goes by how many the whole book needs, so these take one list whole.
    let list = ["otter", "heron", "trout", "reeds", "stream", "stone", "water"].map(|word| (word, "By the river"));
    for mut recipe in each_kind() {
        let section = &mut recipe.sections[0];
        section.count = Some(6);
        section.words = section.theme.take().and_then(|_| Section::default().words(list).words);
        let (long, _) = puzzles(&recipe, &InMemory::default());
        recipe.sections[0].count = Some(3);
        assert_eq!(puzzles(&recipe, &InMemory::default()).0, long[..3]);
        assert_ne!(puzzles(&recipe.seed(2), &InMemory::default()).0[0], long[0]);
    }
}

#[test]
fn too_few_distinct_puzzles_are_refused() {
    for (kind, section) in [
        (Kind::Maze, Section::default().size(2).count(50)),
        (Kind::Sudoku, Section::default().size(4).count(2_000)),
        (Kind::Crossword, Section::default().words([("cat", "Pet"), ("cow", "Milker")]).count(5)),
    ] {
        assert!(refusal(collect(&book_of(kind, section), &InMemory::default())).contains("not enough distinct"));
    }
}

#[test]
fn a_run_reports_progress_and_can_be_cancelled() {
    struct StopsAt(usize, AtomicUsize);
    impl Progress for StopsAt {
        fn report(&self, done: usize, _: usize) {
            self.1.fetch_max(done, Ordering::Relaxed);
        }

        fn is_cancelled(&self) -> bool {
            self.1.load(Ordering::Relaxed) >= self.0
        }
    }
    let (recipe, files) = (book_of(Kind::Maze, Section::default().count(1_000)), Files::default());
    let [whole, stopped] = [usize::MAX, 10].map(|at| StopsAt(at, AtomicUsize::new(0)));
    let make = |progress: &StopsAt| Run { progress, ..Run::new(Sizing::Fixed, &files) }.make(&recipe);
    assert!(make(&whole).is_ok() && make(&stopped).is_err());
    assert!(whole.1.into_inner() == 1_000 && stopped.1.into_inner() < 1_000);
}

#[test]
fn a_key_at_its_declared_default_changes_nothing() {
    let pdf = |recipe: &Recipe| output(&collect(recipe, &InMemory::default()).unwrap(), "book.pdf").unwrap().0;
    let defaults = |keys: Vec<Key>| {
        let plain =
            keys.into_iter().filter(|key| key.default_note.is_none() && !["count", "effort"].contains(&key.name));
        Vec::from_iter(plain.filter_map(|key| Some((key.name.to_owned(), json!(key.default?)))))
    };
    for &kind in Kind::ALL {
        let section = overlay(&one_of(kind), defaults(kind.definition().keys().collect())).unwrap();
        let spelled_out = overlay(&book_of(kind, section), defaults(BOOK.to_vec())).unwrap();
        assert!(pdf(&spelled_out) == pdf(&book_of(kind, one_of(kind))), "{kind}");
    }
}

#[test]
fn every_choice_is_taken_and_a_number_past_its_range_is_refused_at_its_key() {
    for &kind in Kind::ALL {
        for key in kind.definition().keys().filter(|key| key.name != "layout" && key.name != "effort") {
            let with =
                |value| collect(&book_of(kind, one_of(kind).set(key.name, value).unwrap()), &InMemory::default());
            for choice in key.takes.choices() {
                assert_eq!(with(json!(choice.value)).err(), None, "{kind} {} {}", key.name, choice.value);
            }
            if let Takes::Number { max, .. } | Takes::Side { max, .. } = key.takes {
                let error = puzzleforge::Diagnostic::from(with(json!(max + 1)).err().unwrap());
                assert_eq!(
                    (error.code, error.key.as_deref(), error.section),
                    (Code::InvalidValue, Some(key.name), Some(0))
                );
            }
        }
    }
}

#[test]
fn another_kinds_key_is_refused() {
    let all = Kind::ALL.iter().flat_map(|kind| kind.definition().keys());
    for (key, value) in all.filter_map(|key| Some((key.name, json!(key.default?)))).filter(|&(key, _)| key != "effort")
    {
        for &kind in Kind::ALL.iter().filter(|kind| kind.definition().key(key).is_none()) {
            let error = generate(&one_of(kind).set(key, value.clone()).unwrap(), 1).unwrap_err();
            assert_eq!((error.diagnostic().code, error.diagnostic().key.as_deref()), (Code::UnusedKey, Some(key)));
        }
    }
}

#[test]
fn every_field_of_a_recipe_is_declared_as_a_key() {
    let fields = |value: serde_json::Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    for field in fields(json!(Recipe::default())).into_iter().filter(|field| field != "section") {
        assert!(BOOK.iter().any(|key| key.name == field), "{field}");
    }
    for field in fields(json!(Section::default())).into_iter().filter(|field| field != "kind") {
        assert!(Kind::ALL.iter().any(|kind| kind.definition().key(&field).is_some()), "{field}");
    }
}

#[test]
fn each_level_is_made_saved_and_played_and_the_last_is_far_harder_than_the_first() {
    for &kind in Kind::ALL {
        let rating = |level| {
            let puzzle = generate(&with_words(kind, kind.level(level)), 3).unwrap();
            assert_eq!(parse_puzzle(&json!(puzzle).to_string()).as_ref(), Ok(&puzzle));
            assert!(json!(Aids::of(&puzzle).unwrap()).is_object());
            puzzle.content().rating(&|_| None)
        };
        let ratings = Vec::from_iter((1..=LEVELS).map(rating));
        assert!(ratings[0] + 500.0 < ratings[LEVELS - 1], "{kind}: {ratings:?}");
    }
}

#[test]
fn a_puzzle_and_its_key_are_drawn_in_each_format() {
    for &kind in Kind::ALL {
        let puzzle = generate(&one_of(kind), 1).unwrap();
        let drawn = |drawing, format| draw(&puzzle, drawing, format, &Recipe::default()).unwrap();
        let drawings = [Drawing::Page, Drawing::KeyPage, Drawing::Grid, Drawing::KeyGrid];
        let svgs = std::collections::BTreeSet::from(drawings.map(|drawing| drawn(drawing, Format::Svg)));
        assert_eq!(svgs.len(), drawings.len(), "{kind}");
        assert!(drawn(Drawing::KeyPage, Format::Pdf).starts_with(b"%PDF"));
        assert!(drawn(Drawing::Grid, Format::Png).starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_web_page_holds_its_own_kinds_game_and_no_other() {
    let game = |kind: &Kind| puzzleforge_web::FILES.iter().find(|(name, _)| *name == format!("player/{kind}.html"));
    for kind in Kind::ALL.iter().filter(|_| !puzzleforge_web::FILES.is_empty()) {
        let page = draw(&generate(&one_of(*kind), 1).unwrap(), Drawing::Page, Format::Html, &Recipe::default());
        let page = String::from_utf8(page.unwrap()).unwrap();
        let held = Kind::ALL.iter().filter(|other| page.contains(str::from_utf8(game(other).unwrap().1).unwrap()));
        assert_eq!(Vec::from_iter(held), [kind]);
    }
}
