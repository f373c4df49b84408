//! Mending a proof.

use puzzleforge::{Collection, GridStyle, Kind, List, Puzzle, Recipe, Section};
use serde_json::Value;

use crate::saved::first_format;
use crate::{book_of, page_texts, refusal};

fn mixed() -> Recipe {
    let lists = [("Week 1", ["otter", "heron"]), ("Week 2", ["maple", "birch"]), ("Week 3", ["tulip", "daisy"])];
    let lists = Vec::from(lists.map(|(title, words)| List::from_iter(words).title(title)));
    book_of(Kind::WordSearch, Section::default().lists(lists))
        .section(Section::default().kind(Kind::Sudoku).title("Numbers").size(4).count(4).puzzles_per_page(2))
}

fn edited(book: &Collection, edits: impl FnOnce(Recipe) -> Recipe) -> puzzleforge::Result<Collection> {
    Collection::load_with(book.save().unwrap(), edits)
}

fn untitled(puzzle: &Puzzle) -> Value {
    let mut fields = serde_json::json!(puzzle);
    fields["title"].take();
    fields
}

fn titles(book: &Collection) -> Vec<&str> {
    book.puzzles().iter().map(Puzzle::title).collect()
}

#[test]
fn numbers_are_those_of_the_file_and_follow_the_edits() {
    let proof = Collection::make(&mixed()).unwrap();
    let mended = edited(&proof, |book| book.drop_puzzle(2).move_puzzle(7, 4).move_puzzle(1, 3)).unwrap();
    assert_eq!(titles(&mended), ["Week 3", "Week 1", "Puzzle 3", "Puzzle 4", "Puzzle 5", "Puzzle 6"]);
    let expected = [3, 1, 7, 4, 5, 6].map(|number| untitled(&proof.puzzles()[number - 1]));
    assert_eq!(Vec::from_iter(mended.puzzles().iter().map(untitled)), expected);
    let pages = page_texts(&mended);
    assert_eq!(pages.len(), 2 + 2 + 6);
    assert!(pages[1].contains(&"Puzzle 2  ·  Word Search  ·  Hard  ·  Answer on page 6".to_owned()), "{:?}", pages[1]);
}

#[test]
fn a_line_deleted_by_hand_is_a_drop() {
    let proof = Collection::make(&mixed()).unwrap();
    let saved = proof.save().unwrap();
    let lines = Vec::from_iter(saved.lines().enumerate().filter(|&(number, _)| number != 2).map(|(_, line)| line));
    let by_hand = Collection::load(lines.join("\n")).unwrap();
    assert_eq!(by_hand.save().unwrap(), edited(&proof, |book| book.drop_puzzle(2)).unwrap().save().unwrap());
}

#[test]
fn a_book_of_the_first_release_can_be_mended() {
    let proof = Collection::load(first_format().to_string()).unwrap();
    let count = proof.puzzles().len();
    let redone = Collection::load_with(first_format().to_string(), |book| {
        (2..=count).fold(book.drop_puzzle(1), Recipe::redo_puzzle)
    })
    .unwrap();
    for (old, new) in proof.puzzles()[1..].iter().zip(redone.puzzles()) {
        assert!(old.kind() == new.kind() && untitled(old) != untitled(new) && old.words().len() <= new.words().len());
    }
    assert_eq!(redone.puzzles().len(), count - 1);
    redone.book().unwrap();
}

#[test]
fn a_word_is_replaced_in_its_puzzle_alone() {
    let proof = Collection::make(&mixed()).unwrap();
    let mended = edited(&proof, |book| book.replace_word(2, "BIRCH", "weeping willow")).unwrap();
    assert_eq!(mended.puzzles()[1].words(), ["MAPLE", "WEEPINGWILLOW"]);
    assert!(mended.puzzles()[0] == proof.puzzles()[0] && mended.puzzles()[2..] == proof.puzzles()[2..]);
}

#[test]
fn a_clue_changes_without_its_grid_and_a_new_word_needs_one() {
    let words = [("otter", "River swimmer"), ("heron", "Tall wader"), ("trout", "Speckled fish")];
    let proof = Collection::make(&book_of(Kind::Crossword, Section::default().words(words).count(1))).unwrap();
    let reclued = edited(&proof, |book| book.replace_word(1, "otter", ("otter", "Playful diver"))).unwrap();
    assert_eq!(reclued.save().unwrap(), proof.save().unwrap().replace("River swimmer", "Playful diver"));
    assert!(
        refusal(edited(&proof, |book| book.replace_word(1, "otter", "qwrtle"))).contains("1:otter=qwrtle=Your clue")
    );
    let mended = edited(&proof, |book| book.replace_word(1, "otter", ("stork", "Baby bringer"))).unwrap();
    assert!(mended.puzzles()[0].words().contains(&"STORK") && mended.save().unwrap().contains("Baby bringer"));
}

#[test]
fn a_full_grid_keeps_its_pattern_around_a_new_answer() {
    let section = Section::default().grid_style(GridStyle::British).size(11).count(1);
    let proof = Collection::make(&book_of(Kind::Crossword, section)).unwrap();
    let Puzzle::Crossword(old) = &proof.puzzles()[0] else { panic!() };
    let entry = old.entries.iter().min_by_key(|entry| entry.word.len()).unwrap();
    let new_word = &"RATIONALE"[..entry.word.len()];
    let mended = edited(&proof, |book| book.replace_word(1, &entry.word, (new_word, "My own"))).unwrap();
    let Puzzle::Crossword(new) = &mended.puzzles()[0] else { panic!() };
    let pairs = || old.entries.iter().zip(&new.entries);
    assert!(pairs().all(|(a, b)| (a.row, a.col, a.dir, a.theme) == (b.row, b.col, b.dir, b.theme)));
    assert!(pairs().any(|(a, b)| a == entry && b.word == new_word && b.clue == "My own"));
    assert!(2 * pairs().filter(|(a, b)| a == b).count() > old.entries.len());
}

#[test]
fn a_puzzle_made_again_spells_none_of_the_authors_blocked_words() {
    let recipe =
        book_of(Kind::WordSearch, Section::default().words(["treat", "attest"]).size(12).count(1)).block(["te"]);
    let saved: Value = serde_json::from_str(&Collection::make(&recipe).unwrap().save().unwrap()).unwrap();
    let mended = Collection::load_with(saved.to_string(), |book| book.redo_puzzle(1)).unwrap();
    let Puzzle::WordSearch(puzzle) = &mended.puzzles()[0] else { panic!() };
    let own = puzzleforge_core::blocklist::Blocklist::with(&["te".to_owned()]).unwrap();
    puzzleforge_core::wordsearch::verify_clean(puzzle, &own).unwrap();
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    let proof = Collection::make(&mixed()).unwrap();
    let says = |edits: fn(Recipe) -> Recipe, cause: &str| {
        let message = refusal(edited(&proof, edits));
        assert!(message.contains(cause), "{message}");
    };
    says(|book| book.drop_puzzle(8), "puzzles 1 to 7");
    says(|book| book.redo_puzzle(0), "puzzles 1 to 7");
    says(|book| (1..=7).fold(book, Recipe::drop_puzzle), "no puzzles");
    says(|book| book.move_puzzle(1, 3).move_puzzle(2, 3), "two puzzles in place 3");
    says(|book| book.replace_word(1, "maple", "oak"), "has no word “maple”");
    says(|book| book.replace_word(1, "otter", "Heron"), "already");
    says(|book| book.replace_word(4, "one", "two"), "has no word");
}

#[test]
fn sections_take_turns_a_page_each_and_can_be_parted_again() {
    let book = Collection::make(&mixed().interleave(true).contents(true)).unwrap();
    assert_eq!(titles(&book), ["Week 1", "Puzzle 2", "Puzzle 3", "Week 2", "Puzzle 5", "Puzzle 6", "Week 3"]);
    let contents = &page_texts(&book)[0];
    assert!(
        ["Numbers", "Pages 3, 5", "Pages 2, 4, 6"].iter().all(|line| contents.iter().any(|text| text == line)),
        "{contents:?}"
    );
    assert_eq!(Collection::load(book.save().unwrap()).unwrap().puzzles(), book.puzzles());
    let apart = edited(&book, |book| book.interleave(false)).unwrap();
    assert_eq!(apart.puzzles(), Collection::make(&mixed()).unwrap().puzzles());
}
