//! Which words go in which puzzle.

use std::collections::BTreeSet;

use puzzleforge::{Difficulty, Effort, Kind, List, Recipe, Section, build_book};

use crate::{InMemory, book_of, collect, output, puzzles, refusal, words_in};

fn quick() -> Section {
    Section::default().effort(Effort::Fast)
}

fn numbered_words(count: usize) -> Vec<String> {
    (0..count)
        .map(|n| format!("w{}{}rd{n}", char::from(b'a' + (n % 26) as u8), char::from(b'a' + (n / 26 % 26) as u8)))
        .collect()
}

#[test]
fn no_word_comes_again_until_the_pool_is_used_up() {
    for (kind, each) in [(Kind::WordSearch, 15), (Kind::Crossword, 12)] {
        let (book, _) = puzzles(&book_of(kind, quick().theme("animals").count(40)), &InMemory::default());
        assert!(
            book.iter()
                .all(|puzzle| words_in(puzzle).len() == each && puzzle["skipped"].as_array().unwrap().is_empty())
        );
        let dealt: Vec<String> = book.iter().flat_map(words_in).collect();
        let before_any_repeat = 200 / each * each;
        assert_eq!(dealt[..before_any_repeat].iter().collect::<BTreeSet<_>>().len(), before_any_repeat);
    }
}

#[test]
fn difficulty_sets_a_crosswords_word_length_and_size() {
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
        let (book, _) = puzzles(
            &book_of(Kind::Crossword, quick().theme("food").count(5).difficulty(difficulty)),
            &InMemory::default(),
        );
        (
            book.iter().flat_map(words_in).map(|word| word.len()).sum::<usize>(),
            book.iter().map(|puzzle| puzzle["grid"][0].as_array().unwrap().len()).max().unwrap(),
        )
    });
    assert!(
        easy.0 < medium.0 && medium.0 < hard.0 && easy.1 <= 11 && easy.1 < medium.1 && medium.1 < hard.1,
        "{easy:?} {medium:?} {hard:?}"
    );
}

#[test]
fn a_long_list_is_a_pool_with_a_warning_or_a_strict_error() {
    let recipe = book_of(Kind::WordSearch, quick().words(numbered_words(200)).count(2));
    let (book, warnings) = puzzles(&recipe, &InMemory::default());
    assert!(words_in(&book[0]).len() == 15 && warnings.contains("pool"), "{warnings}");
    assert!(refusal(collect(&recipe.strict(true), &InMemory::default())).contains("words_per_puzzle"));
}

#[test]
fn a_small_pool_gives_all_its_words_with_a_warning() {
    let (book, warnings) =
        puzzles(&book_of(Kind::WordSearch, quick().words(numbered_words(4)).words_per_puzzle(9)), &InMemory::default());
    assert!(book.iter().all(|puzzle| words_in(puzzle).len() == 4) && warnings.contains("only 4 words"), "{warnings}");
}

#[test]
fn each_list_is_a_puzzle_and_mending_one_changes_only_that() {
    let lists = |second: &str| {
        vec![
            List::from_iter(["robin", "heron"]).title("Birds"),
            List::from_iter(["oak", second]),
            List::from_iter(["eel", "pike"]),
        ]
    };
    let [(before, _), (after, _)] = ["ash", "elm"]
        .map(|word| puzzles(&book_of(Kind::WordSearch, quick().lists(lists(word))), &InMemory::default()));
    assert_eq!((before.len(), &before[0]["title"], &before[1]["title"]), (3, &"Birds".into(), &"Puzzle 2".into()));
    assert!(before[0] == after[0] && before[1] != after[1] && before[2] == after[2]);
    assert!(
        refusal(collect(&book_of(Kind::WordSearch, quick().lists(lists("ash")).count(4)), &InMemory::default()))
            .contains("only 3 lists")
    );
}

#[test]
fn a_selection_picks_lists_of_a_file() {
    let file = InMemory::of("lists.txt", "# One\nant\n# Two\nbee\n# Three\ncat\n# Four\ndog");
    let recipe = |selection: &str| book_of(Kind::WordSearch, quick().words_file("lists.txt").lists(selection));
    assert_eq!(puzzles(&recipe("1,3-"), &file).0.iter().flat_map(words_in).collect::<Vec<_>>(), ["ANT", "CAT", "DOG"]);
    assert!(refusal(collect(&recipe("2-9"), &file)).contains("1-4"));
}

#[test]
fn the_size_that_a_warning_names_fits_every_word() {
    let words = ["hippopotamus", "rhinoceros", "antelope", "elephant", "leopard", "giraffe", "gorilla", "cheetah"]
        .map(|word| (word, "An animal"));
    for kind in [Kind::WordSearch, Kind::Crossword] {
        let sized = |size| book_of(kind, Section::default().words(words).size(size).count(2));
        let (_, warnings) = puzzles(&sized(9), &InMemory::default());
        let size = warnings
            .split("size = ")
            .nth(1)
            .unwrap()
            .split(|c: char| !c.is_ascii_digit())
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(refusal(collect(&sized(9).strict(true), &InMemory::default())).contains("HIPPOPOTAMUS"));
        assert!(collect(&sized(size).strict(true), &InMemory::default()).is_ok());
    }
}

#[test]
fn a_mixed_book_grows_its_grids_until_every_word_fits() {
    let recipe = book_of(Kind::WordSearch, quick().words(["supercalifragilistic", "cat"]).count(1));
    assert_eq!(build_book(&recipe).unwrap().summary.puzzles[0].placed, 2);
    assert_eq!(words_in(&puzzles(&recipe, &InMemory::default()).0[0]), ["CAT"]);
}

#[test]
fn a_class_gets_different_grids_of_the_same_words() {
    for kind in [Kind::WordSearch, Kind::Crossword] {
        let (sheets, warnings) =
            puzzles(&book_of(kind, quick().theme("space").count(30)).worksheet(true), &InMemory::default());
        assert_eq!(sheets.iter().map(|sheet| BTreeSet::from_iter(words_in(sheet))).collect::<BTreeSet<_>>().len(), 1);
        assert_eq!(
            (sheets.iter().map(|sheet| sheet["grid"].to_string()).collect::<BTreeSet<_>>().len(), warnings.as_str()),
            (30, "")
        );
    }
}

#[test]
fn a_sequel_avoids_earlier_words_and_puzzles() {
    let sequel = |first: Recipe| {
        let earlier = InMemory::of(
            "first.json",
            output(&collect(&first, &InMemory::default()).unwrap(), "first.json").unwrap().0.remove(0),
        );
        (puzzles(&first, &earlier).0, puzzles(&first.avoid(["first.json"]), &earlier))
    };
    let (first, (second, warnings)) = sequel(book_of(Kind::WordSearch, quick().theme("food").count(6)));
    let [first, second] = [first, second].map(|book| book.iter().flat_map(words_in).collect::<BTreeSet<_>>());
    assert!(first.is_disjoint(&second) && warnings.is_empty(), "{warnings}");

    let (first, (second, _)) = sequel(book_of(Kind::Sudoku, quick()));
    assert!(second.iter().all(|puzzle| first.iter().all(|earlier| earlier["givens"] != puzzle["givens"])));
    let (_, (_, warnings)) = sequel(book_of(Kind::WordSearch, quick().words(numbered_words(8)).count(1)));
    assert!(warnings.contains("nearly the same"), "{warnings}");
}

#[test]
fn the_authors_own_words_are_placed_with_the_warnings_that_they_call_for() {
    let warnings = |words: [&str; 2], count| {
        puzzles(&book_of(Kind::WordSearch, quick().words(words).count(count)), &InMemory::default()).1
    };
    assert!(warnings(["blue tit", "robin"], 1).contains("“blue tit” may be offensive"));
    assert!(warnings(["река", "гора"], 1).contains("block_file"));
    assert_eq!(warnings(["bass", "grape"], 1), "");
    assert_eq!(warnings(["bass", "grape"], 5).matches("same words").count(), 1);
}
