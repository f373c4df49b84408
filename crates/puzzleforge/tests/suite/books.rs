//! Pages, and what does not fit them.

use puzzleforge::{Direction, Effort, Kind, Recipe, Section, Shape, Word, build_book};
use puzzleforge_print::kdp::Paper;
use puzzleforge_print::preflight::check_pdf;

use crate::{InMemory, book_of, collect, output, refusal};

fn number_after(message: &str, flag: &str) -> usize {
    message
        .split(flag)
        .nth(1)
        .unwrap_or_else(|| panic!("{message}"))
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn a_final_book_is_even_and_the_count_named_for_a_short_one_works() {
    let mazes = |count| book_of(Kind::Maze, Section::default().count(count)).keys_per_page(4).is_final(true);
    assert_eq!(build_book(&mazes(20)).unwrap().summary.pages, Some(26));
    let count = number_after(&refusal(build_book(&mazes(3))), "count = ");
    assert_eq!(build_book(&mazes(count)).unwrap().summary.pages, Some(24));
    assert!(build_book(&mazes(count - 1)).is_err());
    assert!(refusal(build_book(&mazes(500).trim("8.5x11"))).contains("at most 590"));
}

#[test]
fn the_size_named_for_a_grid_that_does_not_fit_is_the_largest_that_prints() {
    let words = |size| book_of(Kind::WordSearch, Section::default().theme("food").size(size).count(1));
    let size = number_after(&refusal(build_book(&words(100))), "size = ");
    assert!(build_book(&words(size)).is_ok() && build_book(&words(size + 1)).is_err());

    let maze = |cols| book_of(Kind::Maze, Section::default().rows(10).cols(cols).count(1));
    let cols = number_after(&refusal(build_book(&maze(200))), "cols = ");
    assert!(build_book(&maze(cols)).is_ok() && build_book(&maze(cols + 1)).is_err());
}

#[test]
fn the_size_named_allows_for_small_keys() {
    let maze = |[rows, cols]: [usize; 2]| {
        book_of(Kind::Maze, Section::default().rows(rows).cols(cols).shape(Shape::Triangle).count(6)).keys_per_page(6)
    };
    let message = refusal(build_book(&maze([100, 100])));
    assert!(build_book(&maze(["rows = ", "cols = "].map(|flag| number_after(&message, flag)))).is_ok());
}

#[test]
fn a_right_to_left_grid_is_printed_mirrored() {
    // Where a letter stands in the key's row of answers, from the left.
    let first_letter_at = |word: &str, letter: char| {
        let section = Section::default().words([Word::from(word).direction(Direction::Horizontal)]).size(4).count(1);
        let (pages, _) =
            output(&collect(&book_of(Kind::WordSearch, section), &InMemory::default()).unwrap(), "a.svg").unwrap();
        let key = String::from_utf8(pages[1].clone()).unwrap();
        let rows = key.split("<title>").filter_map(|rest| rest.split_once('<')).map(|(text, _)| text);
        let mut answers = rows.filter(|text| text.chars().count() == 4 && word.chars().all(|own| text.contains(own)));
        answers.next().unwrap().chars().position(|own| own == letter)
    };
    assert_eq!((first_letter_at("LAMB", 'L'), first_letter_at("שלום", 'ש')), (Some(0), Some(3)));
}

#[test]
fn long_text_runs_on_within_the_margins() {
    let clue = "A long clue that goes on and on, well past the end of its line. ".repeat(7);
    let theme = puzzleforge_words::themes::theme("science").unwrap().words;
    let clued = theme.iter().take(50).map(|word| (word.display.clone(), clue.clone()));
    let section = Section::default().words(clued).size(27).count(4).effort(Effort::Fast);
    let recipe = book_of(Kind::Crossword, section)
        .title("Wide ".repeat(40))
        .footer("W".repeat(200))
        .word_bank(true)
        .allow_repeats(true)
        .is_final(true);
    let book = build_book(&recipe).unwrap();
    assert!(book.summary.pages.unwrap() > 24);
    assert_eq!(check_pdf(book.pdf, Paper::White, Default::default()).unwrap().findings, []);
}

#[test]
fn the_gutter_widens_with_a_long_book() {
    let book =
        build_book(&book_of(Kind::Sudoku, Section::default().count(360).size(6)).trim("5x8").is_final(true)).unwrap();
    let report = check_pdf(book.pdf, Paper::White, Default::default()).unwrap();
    assert_eq!((report.pages, report.findings), (720, vec![]));
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    let message = refusal(build_book(&book_of(Kind::WordSearch, Section::default().words(["漢字", "cat"]))));
    assert!(message.contains("set font") && (message.contains('漢') || message.contains('字')), "{message}");
    for words in [["שלום", "ספר"], ["ẹ̀kọ́", "ilé"], ["μήλο", "ҡояш"]] {
        assert!(build_book(&book_of(Kind::WordSearch, Section::default().words(words).count(1))).is_ok());
    }
}

#[test]
fn front_matter_and_blank_backs_take_their_pages() {
    let pages = |change: fn(Recipe) -> Recipe| {
        build_book(&change(book_of(Kind::Maze, Section::default().count(3)).title("Mazes")))
            .unwrap()
            .summary
            .pages
            .unwrap()
    };
    assert_eq!(pages(|recipe| recipe), 6);
    assert_eq!(pages(|recipe| recipe.blank_backs(true)), 9);
    assert_eq!(pages(|recipe| recipe.title_page(true).contents(true).how_to_play(true)), 2 + 2 + 6);
    assert_eq!(pages(|recipe| recipe.section_openers(true)), 4 + 4);
}
