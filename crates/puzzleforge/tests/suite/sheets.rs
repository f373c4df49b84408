//! The sheets that teachers ask for, and KDP's other bindings and trims.

use std::cell::Cell;
use std::path::Path;

use puzzleforge::{
    Binding, Case, Code, Collection, Drawing, Format, Keys, Kind, Paper, Puzzle, Recipe, Section, Show, WordPictures,
    build_book,
};
use puzzleforge_engine::{Assets, Progress, Run, Sizing};
use puzzleforge_print::preflight::check_pdf;

use crate::{book_of, page_texts, refusal};

const CASA: &[u8] = "word,clue\nsilla,chair\nBaño,bathroom\ncama,bed\n".as_bytes();

fn sheet(section: Section) -> Recipe {
    book_of(Kind::WordSearch, section.words_file("casa.csv")).attach("casa.csv", CASA).worksheet(true)
}

fn first_page(recipe: &Recipe) -> Vec<String> {
    page_texts(&Collection::make(recipe).unwrap()).swap_remove(0)
}

fn sides(recipe: &Recipe) -> Vec<[usize; 2]> {
    let of = |puzzle: &Puzzle| {
        if let Puzzle::WordSearch(own) = puzzle { [own.grid.len(), own.grid[0].len()] } else { panic!() }
    };
    Collection::make(recipe).unwrap().puzzles().iter().map(of).collect()
}

#[test]
fn a_list_is_as_typed_or_in_one_case_or_sorted_or_clues_or_nothing() {
    let listed = |recipe: Recipe| Vec::from_iter(first_page(&recipe).into_iter().rev().take(3).rev());
    let plain = || sheet(Section::default());
    assert_eq!(listed(plain()), ["silla", "Baño", "cama"]);
    assert_eq!(listed(plain().case(Case::Upper).sort_words(true)), ["BAÑO", "CAMA", "SILLA"]);
    let lower = first_page(&plain().case(Case::Lower));
    assert!(lower[lower.len() - 8..].iter().all(|text| *text == text.to_lowercase()), "{lower:?}");
    let clues = first_page(&plain().show(Show::Clues));
    assert!(clues.iter().any(|text| text.starts_with("bathroom")) && !clues.iter().any(|text| text == "silla"));
    let nothing = first_page(&plain().show(Show::Nothing));
    assert!(
        nothing.iter().any(|text| text.starts_with("3 words are hidden"))
            && !nothing.iter().any(|text| text == "silla")
    );
}

#[test]
fn clues_cannot_be_shown_where_there_are_none() {
    let recipe = book_of(Kind::WordSearch, Section::default().words(["otter", "heron"]).count(1));
    assert!(refusal(Collection::make(&recipe.clone().show(Show::Clues))).contains("has no clue"));
    let saved = Collection::make(&recipe).unwrap().save().unwrap();
    assert!(refusal(Collection::load_with(saved, |book| book.show(Show::Clues))).contains("without a clue"));
}

#[test]
fn a_grid_suits_its_list_or_has_the_sides_that_are_given() {
    let six = Section::default().words(["cat", "dog", "pig", "hen", "cow", "fox"]);
    assert_eq!(sides(&book_of(Kind::WordSearch, six).worksheet(true)), [[7, 7]]);
    assert_eq!(sides(&sheet(Section::default().rows(4).cols(9).message("Muy bien"))), [[4, 9]]);
    assert_eq!(sides(&sheet(Section::default().rows(20))), [[20, 15]]);
    let lists = b"title,word\nShort,cat\nShort,dog\nLong,hippopotamus\nLong,crocodile\n";
    let recipe = book_of(Kind::WordSearch, Section::default().words_file("a.csv")).attach("a.csv", &lists[..]);
    assert_eq!(sides(&recipe), [[13, 13]; 2]);
}

#[test]
fn a_list_hides_its_own_message() {
    let lists = b"Title,Word,Hidden message\nPets,goldfish,Good job\nPets,dog,\nPets,jerboa,\nFarm,cow,\nFarm,horse,\nFarm,wagon,\n";
    for kind in [Kind::WordSearch, Kind::Scramble] {
        let recipe =
            book_of(kind, Section::default().words_file("a.csv").message("Oh wow")).attach("a.csv", &lists[..]);
        let book = Collection::make(&recipe).unwrap();
        assert_eq!(
            Vec::from_iter(book.puzzles().iter().map(|puzzle| puzzle.content().message())),
            [Some("Good job"), Some("Oh wow")]
        );
    }
}

#[test]
fn keys_stand_at_the_back_or_after_each_or_apart() {
    let are_keys = |keys: Keys| {
        let book = Collection::make(&book_of(Kind::Maze, Section::default().count(2)).keys(keys)).unwrap();
        assert_eq!(check_pdf(book.keys().unwrap(), Paper::White, Binding::Paperback).unwrap().pages, 2);
        let pages = page_texts(&book);
        assert_eq!(pages[0].iter().any(|text| text.contains("Answer on page")), keys == Keys::Back);
        Vec::from_iter(pages.iter().map(|page| page[0].starts_with("Answer Key")))
    };
    assert_eq!(are_keys(Keys::Back), [false, false, true, true]);
    assert_eq!(are_keys(Keys::After), [false, true, false, true]);
    assert_eq!(are_keys(Keys::None), [false, false]);
}

#[test]
fn a_drawing_is_a_clue_and_a_word_without_one_is_named() {
    let recipe = |words: [&str; 3]| {
        book_of(Kind::Crossword, Section::default().words(words)).worksheet(true).pictures(WordPictures::Clues)
    };
    let book = Collection::make(&recipe(["lion", "tiger", "snake"])).unwrap();
    assert!(["🦁", "🐍"].iter().all(|emoji| page_texts(&book)[0].iter().any(|text| text == emoji)));
    assert!(
        refusal(Collection::make(&recipe(["lion", "tiger", "gratitude"])))
            .contains("no built-in drawing of “gratitude”")
    );
}

#[test]
fn a_bare_picture_has_a_clear_ground() {
    let maze = puzzleforge::generate(&Section::default().kind(Kind::Maze), 1).unwrap();
    let corner = |drawing| {
        let png = puzzleforge::draw(&maze, drawing, Format::Png, &Recipe::default()).unwrap();
        image::load_from_memory(&png).unwrap().into_rgba8().get_pixel(0, 0).0[3]
    };
    assert_eq!([corner(Drawing::Grid), corner(Drawing::Page)], [0, 255]);
}

#[test]
fn a_hardcover_has_its_own_trims_pages_and_wrap() {
    let recipe = |count| {
        book_of(Kind::Sudoku, Section::default().size(6).count(count))
            .title("Sudoku")
            .binding(Binding::Hardcover)
            .is_final(true)
    };
    assert!(refusal(build_book(&recipe(12))).contains("a KDP hardcover needs at least 75: use count = 38"));
    assert!(refusal(build_book(&recipe(52).trim("8.5x11"))).contains("no 8.5x11 hardcover"));
    assert!(refusal(build_book(&recipe(52).paper(Paper::Groundwood))).contains("no hardcover on groundwood"));
    // KDP's own template for 104 pages at 6×9 is 13.999 × 10.417 in.
    let cover = String::from_utf8_lossy(&build_book(&recipe(52)).unwrap().cover().unwrap()).into_owned();
    let sides = cover.split("/MediaBox").nth(1).unwrap().split(['[', ']']).nth(1).unwrap();
    let inches = Vec::from_iter(sides.split(' ').skip(2).map(|points| points.parse::<f32>().unwrap() / 72.0));
    assert!((inches[0] - 13.999).abs() < 0.002 && (inches[1] - 10.417).abs() < 0.002, "{inches:?}");
}

#[test]
fn a_custom_trim_is_made_and_passes() {
    for (typed, known) in [("6.5 × 9.5", "6.5x9.5"), ("170x240mm", "6.693x9.449"), ("4x6in", "4x6")] {
        let recipe = book_of(Kind::Maze, Section::default())
            .trim(typed)
            .paper(Paper::Groundwood)
            .bleed(typed.len() > 5)
            .is_final(true);
        let report = check_pdf(build_book(&recipe).unwrap().pdf, Paper::Groundwood, Binding::Paperback).unwrap();
        assert_eq!((report.trim.unwrap().to_string(), report.findings), (known.to_owned(), vec![]));
    }
    assert!(refusal(build_book(&book_of(Kind::Maze, Section::default()).trim("9x12"))).contains("4 to 8.5 in"));
}

#[test]
fn a_word_file_is_read_once() {
    struct Counting(Cell<usize>);
    impl Assets for Counting {
        fn read(&self, _: &Path, _: &str, _: usize) -> puzzleforge_core::Result<Vec<u8>> {
            self.0.update(|reads| reads + 1);
            Ok(CASA.to_vec())
        }
    }
    let section = |kind| Section::default().kind(kind).words_file("casa.csv").count(1);
    let recipe = [Kind::WordSearch, Kind::Crossword, Kind::Scramble]
        .map(section)
        .into_iter()
        .fold(Recipe::default(), Recipe::section);
    let assets = Counting(Cell::new(0));
    Run::new(Sizing::Growing, &assets).plan(&recipe).unwrap();
    assert_eq!(assets.0.get(), 1);
}

#[test]
fn what_cannot_be_printed_is_refused_before_any_search() {
    struct Unused;
    impl Progress for Unused {
        fn report(&self, _: usize, _: usize) {
            panic!("a puzzle was made");
        }
    }
    let code_of = |recipe: Recipe| {
        let files = recipe.files();
        let run = Run { is_printed: true, has_cover: true, progress: &Unused, ..Run::new(Sizing::Fixed, &files) };
        puzzleforge_core::Diagnostic::from(run.make(&recipe).err().unwrap()).code
    };
    let crosswords = Section::default().theme("science").words_per_puzzle(60).size(40).count(30);
    assert_eq!(
        code_of(book_of(Kind::Crossword, crosswords).large_print(true).trim("5x8").title("A")),
        Code::DoesNotFitPage
    );
    assert_eq!(
        code_of(book_of(Kind::Sudoku, Section::default().count(900)).is_final(true).title("A")),
        Code::PageCount
    );
    assert_eq!(code_of(book_of(Kind::Sudoku, Section::default())), Code::MissingKey);
    let lists = "title,word\nA,cat\nB,dog\nC,hen\nD,漢字\n".as_bytes();
    let recipe = book_of(Kind::WordSearch, Section::default().words_file("a.csv")).attach("a.csv", lists).title("A");
    assert_eq!(code_of(recipe), Code::MissingFont);
}
