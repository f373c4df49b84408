//! Crosswords with full grids, and filling a given pattern.

use std::collections::{BTreeMap, BTreeSet};

use puzzleforge::Difficulty::{Easy, Hard, Medium};
use puzzleforge::GridStyle::{American, British};
use puzzleforge::{Code, Collection, Crossword, Effort, Kind, Puzzle, Recipe, Section, fill_pattern};
use puzzleforge_core::giveaway::giveaways;
use puzzleforge_engine::parse_puzzle;
use puzzleforge_words::bank;
use serde_json::json;

use crate::{book_of, refusal};

fn crosswords(recipe: &Recipe) -> Vec<Crossword> {
    let own = |puzzle: &Puzzle| if let Puzzle::Crossword(own) = puzzle { own.clone() } else { unreachable!() };
    Collection::make(recipe).unwrap().puzzles().iter().map(own).collect()
}

fn made(section: Section) -> Vec<Crossword> {
    crosswords(&book_of(Kind::Crossword, section))
}

fn blocks(puzzle: &Crossword) -> Vec<bool> {
    puzzle.grid.iter().flatten().map(Option::is_none).collect()
}

#[test]
fn a_book_of_twenty_has_sound_grids_that_differ_and_seldom_repeats_itself() {
    let book = made(Section::default().grid_style(American).count(20));
    let (mut grids_with, mut clues) = (BTreeMap::new(), Vec::new());
    for puzzle in &book {
        let words = BTreeSet::from_iter(puzzle.entries.iter().map(|entry| entry.word.clone()));
        assert!(words.len() <= 78 && blocks(puzzle).iter().filter(|&&block| block).count() <= 42);
        assert!(words.iter().filter(|word| word.len() >= 8).count() >= 4);
        for (word, ending) in words.iter().flat_map(|word| ["S", "ED", "ING"].map(|ending| (word, ending))) {
            assert!(!words.contains(&format!("{word}{ending}")), "{word}");
        }
        let clued = |entry: &puzzleforge::Entry| puzzleforge_core::Word {
            clue: Some(entry.clue.clone()),
            ..puzzleforge_core::Word::new(&entry.word)
        };
        assert_eq!(giveaways(&Vec::from_iter(puzzle.entries.iter().map(clued))), []);
        words.into_iter().for_each(|word| *grids_with.entry(word).or_insert(0) += 1);
        clues.extend(puzzle.entries.iter().map(|entry| &entry.clue));
    }
    assert_eq!(BTreeSet::from_iter(book.iter().map(blocks)).len(), 20);
    assert_eq!(grids_with.into_values().max(), Some(3));
    assert!(100 * BTreeSet::from_iter(&clues).len() > 97 * clues.len());
}

#[test]
fn every_size_is_made_with_and_without_a_theme() {
    for (style, sizes) in [(American, 5..=14), (British, 11..=15)] {
        for (size, section) in
            sizes.flat_map(|size| [(size, Section::default()), (size, Section::default().theme("ocean"))])
        {
            let has_theme = section.theme.is_some();
            for puzzle in made(section.grid_style(style).size(size).count(2)) {
                assert_eq!((puzzle.grid.len(), puzzle.grid_style), (size, style));
                assert_eq!(puzzle.entries.iter().any(|entry| entry.theme), has_theme);
            }
        }
    }
    let too_small = book_of(Kind::Crossword, Section::default().grid_style(British).size(9));
    assert!(refusal(Collection::make(&too_small)).contains("11 to 15"));
}

#[test]
fn a_subject_gives_each_grid_a_title_and_four_long_answers_in_symmetric_slots() {
    let book = made(Section::default().grid_style(American).subject("gardening").count(2));
    assert_ne!(book[0].title, book[1].title);
    for puzzle in book {
        let theme = Vec::from_iter(puzzle.entries.iter().filter(|entry| entry.theme));
        let slots = BTreeSet::from_iter(theme.iter().map(|entry| (entry.row, entry.col, entry.word.len())));
        assert_eq!(slots.len(), 4);
        assert!(
            slots
                .iter()
                .all(|&(row, col, length)| length >= 7 && slots.contains(&(14 - row, 15 - col - length, length)))
        );
    }
}

#[test]
fn the_users_clues_are_kept_and_too_few_are_refused() {
    let words = [
        ("lantern", "Ann's light"),
        ("teapot", "It has a spout"),
        ("orange", "Citrus"),
        ("río", "River"),
        ("easel", "Stand"),
    ];
    let section = |count| Section::default().grid_style(American).words(words[..count].to_vec()).count(1);
    let book = Collection::make(&book_of(Kind::Crossword, section(5))).unwrap();
    assert!(book.summary().warnings[0].contains("“río” cannot be in the theme"));
    let Puzzle::Crossword(puzzle) = &book.puzzles()[0] else { unreachable!() };
    let clues = BTreeSet::from_iter(puzzle.entries.iter().filter(|entry| entry.theme).map(|entry| entry.clue.as_str()));
    assert_eq!(clues, ["Ann's light", "Citrus", "It has a spout", "Stand"].into());
    assert!(refusal(Collection::make(&book_of(Kind::Crossword, section(4)))).contains("only 3"));
}

#[test]
fn difficulty_sets_how_familiar_the_answers_are_and_a_blocked_word_is_never_one() {
    let everyday = [Easy, Medium, Hard].map(|difficulty| {
        let book = made(Section::default().grid_style(American).size(9).count(6).difficulty(difficulty));
        let entries = Vec::from_iter(book.iter().flat_map(|puzzle| &puzzle.entries));
        let scores = Vec::from_iter(entries.iter().map(|entry| bank::for_filling().find(&entry.word).unwrap().score));
        assert!(difficulty > Easy || !scores.contains(&30));
        scores.iter().filter(|&&score| score == 50).count()
    });
    assert!(everyday[0] > everyday[1] && everyday[1] > everyday[2], "{everyday:?}");

    let recipe = book_of(Kind::Crossword, Section::default().grid_style(American).size(5).count(1));
    let word = crosswords(&recipe)[0].entries[0].word.clone();
    assert!(crosswords(&recipe.block([&word]))[0].entries.iter().all(|entry| entry.word != word));
}

#[test]
fn the_puzzles_do_not_depend_on_the_threads_or_on_how_many_follow() {
    let on = |threads, count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| made(Section::default().grid_style(American).size(7).count(count)))
    };
    assert_eq!(on(1, 11), on(3, 20)[..11]);
}

#[test]
fn a_full_grid_takes_one_large_page_and_otherwise_a_spread() {
    let section = Section::default().grid_style(American).count(4).effort(Effort::Fast);
    let pages = |settings: fn(Recipe) -> Recipe| {
        let recipe = settings(book_of(Kind::Crossword, section.clone()));
        puzzleforge::build_book(&recipe).unwrap().summary.pages.unwrap() - 4
    };
    assert_eq!(pages(|recipe| recipe.trim("8.5x11").grey_blocks(true)), 4);
    // A blank first page puts each grid on the left of its clues.
    assert_eq!([pages(|recipe| recipe), pages(|recipe| recipe.large_print(true))], [1 + 8; 2]);
}

#[test]
fn a_saved_grid_that_breaks_its_styles_rules_is_refused() {
    let relabelled = |section: Section, style: &str| {
        let mut saved = json!(Puzzle::Crossword(made(section.count(1)).remove(0)));
        saved["grid_style"] = style.into();
        refusal(parse_puzzle(&saved.to_string()))
    };
    assert!(relabelled(Section::default().grid_style(British), "american").contains("in no other answer"));
    assert!(relabelled(Section::default().theme("food"), "british").contains("symmetry"));
}

#[test]
fn a_pattern_keeps_its_letters_and_takes_the_best_scored_words() {
    let fill = |pattern, list| fill_pattern(pattern, Some(list), Effort::Normal, 1).unwrap();
    for list in [
        "cat;50\ncot;50;A note\ntoe;50\ntoy;10",
        "cat 50\ncot\ntoe\t50\ntoy 10",
        "Word,Score\r\nCat,60\r\n\r\nc-o-t,55\r\nTOY,20\r\ntoé,50\r\n",
    ] {
        assert_eq!(fill("c a t\r\n. # #\r\n. . .\r\n", list), "CAT\nO##\nTOE\n");
    }
    // A full slot is the constructor's own, and a poor word is better than no fill.
    assert_eq!(fill("CQX\n.##\n...", "cot;50\ntoy;10"), "CQX\nO##\nTOY\n");
    assert!(!fill_pattern("#....\n.....\n.....\n.....\n....#", None, Effort::Normal, 1).unwrap().contains('.'));
}

#[test]
fn no_fill_is_told_from_none_found_and_from_a_bad_pattern() {
    let error = |pattern: &str, list| fill_pattern(pattern, list, Effort::Fast, 1).unwrap_err();
    let open = format!("{}\n", ".".repeat(7)).repeat(7);
    for (pattern, list, code, cause) in [
        ("...\n.##\n...", Some("cat\ncot"), Code::NoFill, "there is no fill"),
        ("....\n####\n...#", Some("rat\nrats"), Code::NoFill, "there is no fill"),
        ("QQ...", None, Code::NoFill, "QQ... across from row 1, column 1"),
        (&format!("{open}#######\n{open}"), None, Code::GaveUp, "there may be one"),
        ("...\n..", None, Code::InvalidInput, "line 2 has 2 squares"),
        (".#\n#.", None, Code::InvalidInput, "row 1, column 1 is in no word"),
        ("..*", None, Code::InvalidInput, "line 1 has “*”"),
        (&".".repeat(26), None, Code::OverLimit, "25 squares"),
        ("...", Some("cat;high"), Code::UnreadableList, "line 1"),
    ] {
        let error = error(pattern, list);
        assert!(error.diagnostic().code == code && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn theme_answers_share_no_root_while_there_are_others() {
    let words = ["painter", "painted", "paints", "painting", "gallery", "palette", "canvas", "sculptor", "portrait"];
    let section = Section::default()
        .grid_style(puzzleforge::GridStyle::British)
        .size(15)
        .words(words.map(|word| (word, "Art word")))
        .count(3);
    for puzzle in puzzleforge::Collection::make(&book_of(Kind::Crossword, section)).unwrap().puzzles() {
        assert!(puzzle.words().iter().filter(|word| word.starts_with("PAINT")).count() <= 1, "{:?}", puzzle.words());
    }
}

#[test]
fn a_few_theme_words_for_the_usual_count_are_said_to_come_often() {
    let words = ["gallery", "palette", "sculptor", "portrait"].map(|word| (word, "Art word"));
    let recipe =
        book_of(Kind::Crossword, Section::default().grid_style(puzzleforge::GridStyle::British).size(11).words(words));
    let warnings = puzzleforge::Collection::make(&recipe).unwrap().summary().warnings.join("\n");
    assert!(warnings.contains("12 grids need 24 theme answers") && !warnings.contains("each grid takes"), "{warnings}");
}
