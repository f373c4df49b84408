//! What is particular to the books of cryptograms, nonograms and sudoku variants.

use std::collections::BTreeSet;

use puzzleforge::{Code, Collection, Diagnostic, Difficulty, Kind, Puzzle, Recipe, Section, Variant, build_book};

use crate::book_of;

fn with(key: &str, value: impl Into<serde_json::Value>) -> Section {
    Section::default().set(key, value).unwrap()
}

fn refusal(recipe: &Recipe) -> Diagnostic {
    Collection::make(recipe).map(drop).unwrap_err().diagnostic().clone()
}

fn own_texts(recipe: &Recipe) -> Vec<String> {
    let text = |puzzle: &Puzzle| match puzzle {
        Puzzle::Cryptogram(own) => own.text.clone(),
        Puzzle::Nonogram(own) => own.picture.clone(),
        other => panic!("{other:?}"),
    };
    Collection::make(recipe).unwrap().puzzles().iter().map(text).collect()
}

#[test]
fn no_saying_or_picture_comes_twice_in_a_book() {
    for (kind, count) in [(Kind::Cryptogram, 200), (Kind::Nonogram, 15)] {
        let section = Section::default().kind(kind).count(count);
        let texts = own_texts(
            &Recipe::default().seed(1).section(section.clone()).section(section.difficulty(Difficulty::Easy)),
        );
        assert_eq!(BTreeSet::from_iter(texts).len(), 2 * count);
    }
    for (kind, section) in [(Kind::Cryptogram, Section::default()), (Kind::Nonogram, Section::default().size(10))] {
        assert_eq!(refusal(&book_of(kind, section.count(700))).code, Code::TooFewPuzzles);
    }
}

#[test]
fn cryptograms_share_pages_and_their_hints_and_keys_are_listed() {
    let pages =
        |section: Section| build_book(&book_of(Kind::Cryptogram, section.count(15))).unwrap().summary.pages.unwrap();
    assert_eq!([pages(Section::default()), pages(Section::default().puzzles_per_page(5))], [5 + 2, 3 + 2]);
}

#[test]
fn the_users_sentences_and_pictures_are_taken_in_order() {
    let quotes = ["Look before you leap, and think before you speak.", "A stitch in time saves nine, they say."];
    assert_eq!(own_texts(&book_of(Kind::Cryptogram, with("quotes", quotes))), quotes);
    assert_eq!(refusal(&book_of(Kind::Cryptogram, with("quotes", quotes).count(3))).code, Code::TooFewPuzzles);
    assert_eq!(
        own_texts(&book_of(Kind::Cryptogram, with("quotes", quotes[0]).count(3)).worksheet(true)),
        [quotes[0]; 3]
    );
    assert_eq!(own_texts(&book_of(Kind::Nonogram, with("picture", "Anchor, alarm-clock"))), ["anchor", "alarm clock"]);
    for (section, cause) in
        [(with("picture", "ancor"), "Did you mean “anchor”"), (with("picture", "anchor").size(10), "size = 15")]
    {
        let message = refusal(&book_of(Kind::Nonogram, section)).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn each_variant_has_rules_and_an_example_of_its_own() {
    let section = |variant| Section::default().kind(Kind::Sudoku).variant(variant).count(1);
    let recipe = [Variant::Classic, Variant::Killer, Variant::Diagonal, Variant::Jigsaw]
        .map(section)
        .into_iter()
        .fold(Recipe::default().seed(1), Recipe::section);
    let text = crate::page_texts(&Collection::make(&recipe.how_to_play(true)).unwrap()).concat().join("\n");
    assert_eq!(text.matches("Example").count(), 4, "{text}");
    assert!(["Killer Sudoku", "Diagonal Sudoku", "Jigsaw Sudoku"].iter().all(|name| text.contains(name)));
    assert_eq!(refusal(&book_of(Kind::Sudoku, section(Variant::Killer).size(16))).code, Code::ConflictingKeys);
}

#[test]
fn a_coloured_drawing_keeps_its_dark_lines() {
    let face = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 12 12"><rect x=".5" y=".5" width="9" height="9" fill="gold" stroke="black"/><rect x="3" y="3" width="4" height="4"/></svg>"#;
    let book = Collection::make(
        &book_of(Kind::Nonogram, with("picture", "big_eye.svg").size(10)).attach("big_eye.svg", face.as_bytes()),
    )
    .unwrap();
    let Puzzle::Nonogram(own) = &book.puzzles()[0] else { panic!() };
    assert_eq!((&*own.picture, &own.row_clues[1][..], &own.row_clues[4][..]), ("big eye", &[1, 1][..], &[1, 4, 1][..]));
}

#[test]
fn a_sheet_of_several_puzzles_says_what_to_do() {
    let sheet = book_of(Kind::Calcudoku, Section::default().size(4).count(4).puzzles_per_page(4)).worksheet(true);
    let text = crate::page_texts(&Collection::make(&sheet).unwrap())[0].join(" ");
    assert!(
        text.contains("Fill every row and column") && text.contains("Puzzle 4") && !text.contains("Version"),
        "{text}"
    );
}

#[test]
fn a_thin_outline_stays_whole() {
    let frame = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 12 12"><rect x=".2" y=".2" width="9.6" height="9.6" fill="none" stroke="black" stroke-width=".4"/></svg>"#;
    let recipe = book_of(Kind::Nonogram, with("picture", "frame.svg").size(10)).attach("frame.svg", frame.as_bytes());
    let book = Collection::make(&recipe).unwrap();
    let Puzzle::Nonogram(own) = &book.puzzles()[0] else { panic!() };
    assert_eq!(own.row_clues[..2], [vec![10], vec![1, 1]]);
}
