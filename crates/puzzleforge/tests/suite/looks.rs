//! Even pages, styles, covers and pictures.

use std::collections::BTreeSet;

use puzzleforge::{
    Binding, Collection, CoverStyle, Format, Kind, List, Paper, Recipe, Section, Style, TextPage, build_book,
};
use puzzleforge_print::preflight::check_pdf;

use crate::{book_of, page_texts, refusal};

pub const STYLES: [Style; 8] = [
    Style::House,
    Style::Classic,
    Style::Playful,
    Style::Modern,
    Style::Elegant,
    Style::Magazine,
    Style::Senior,
    Style::EarlyReader,
];

fn has(page: &[String], text: &str) -> bool {
    page.iter().any(|own| own == text)
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(width, height, [90].into()).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_sections_grids_have_one_size_and_one_place() {
    let words = puzzleforge_words::themes::theme("animals").unwrap().words;
    let list = |title: &str, count: usize| {
        List::from_iter(words.iter().filter(|word| word.cells() <= 7).take(count).map(|word| word.display.clone()))
            .title(title)
    };
    let lists = vec![
        list("Few", 4),
        list("Many", 24).fact("A fact that takes a line."),
        list(&"A very long title ".repeat(5), 9),
    ];
    let book = Collection::make(&book_of(Kind::WordSearch, Section::default().lists(lists)).large_print(true)).unwrap();
    let frame = |page: &puzzleforge::File| {
        String::from_utf8_lossy(&page.bytes)
            .lines()
            .find(|line| line.contains(r#"stroke-width="1.25""#))
            .unwrap()
            .to_owned()
    };
    let pages = book.export(Format::Svg, "page").unwrap();
    assert_eq!((pages.len(), BTreeSet::from_iter(pages[..3].iter().map(frame)).len()), (6, 1));
}

#[test]
fn if_one_puzzle_needs_a_spread_all_have_one_with_the_grid_on_the_left() {
    let list = |title: &str, words: [&str; 3], times| {
        List::from_iter(words.map(|word| (word, "A clue that goes on. ".repeat(times)))).title(title)
    };
    let lists = vec![list("Long", ["otter", "trout", "heron"], 20), list("Short", ["maple", "alder", "elm"], 1)];
    let recipe = book_of(Kind::Crossword, Section::default().lists(lists)).large_print(true).title("Spreads");
    let pages = page_texts(&Collection::make(&recipe).unwrap());
    let titles = ["Spreads", "Long", "Long (continued)", "Short", "Short (continued)", "Answer Key: Long"];
    assert!(pages.iter().zip(titles).all(|(page, title)| has(page, title)), "{pages:?}");
}

#[test]
fn headings_are_numbers_quotes_are_curly_and_an_emoji_prints() {
    let recipe = book_of(Kind::Maze, Section::default().count(2)).title("100 'Easy' Mazes 🎄");
    let pages = page_texts(&Collection::make(&recipe).unwrap());
    assert!(["100 ‘Easy’ Mazes ", "🎄", "Puzzle 2"].iter().all(|text| has(&pages[1], text)), "{:?}", pages[1]);
}

#[test]
fn each_style_has_its_own_pages_and_keeps_the_rules_with_pictures() {
    let words = Section::default().kind(Kind::WordSearch).theme("farm-animals").count(1);
    let recipe =
        STYLES.into_iter().fold(Recipe::default().seed(1), |recipe, style| recipe.section(words.clone().style(style)));
    let recipe = recipe.border(["christmas"]).illustration(["auto"]).how_to_play(true).section_openers(true);
    let pdf = build_book(&recipe).unwrap().pdf;
    let fonts = String::from_utf8_lossy(&pdf).into_owned();
    for font in ["Atkinson", "Andika", "Poppins", "Lora", "Oswald", "LiberationSerif", "NotoEmoji"] {
        assert!(fonts.contains(font), "{font}");
    }
    let broken = check_pdf(pdf, Paper::White, Binding::Paperback).unwrap().findings;
    assert!(broken.iter().all(|finding| !finding.broken || finding.message.contains("not 24")), "{broken:?}");
}

#[test]
fn a_child_gets_a_childs_instructions() {
    let page = |style| {
        page_texts(&Collection::make(&book_of(Kind::Maze, Section::default().count(1)).style(style)).unwrap())
            .swap_remove(0)
    };
    assert!(
        has(&page(Style::EarlyReader), "Draw a path from S to F.")
            && has(&page(Style::House), "Find the way from S to F.")
    );
}

#[test]
fn every_cover_differs_and_takes_any_title_on_any_trim() {
    use CoverStyle::{Elegant, Kids, Letters, Modern, Poster, Squares, Tiles};
    let saved = Collection::make(&book_of(Kind::Sudoku, Section::default().size(4).count(2))).unwrap().save().unwrap();
    for (title, trim) in [
        ("X".to_owned(), "4x6"),
        ("W".repeat(200), "8.25x6"),
        ("Word ".repeat(40), "6x9"),
        ("ספר חידות 🎄".to_owned(), "a4"),
    ] {
        let cover = |style| {
            let settings =
                |book: Recipe| book.title(&title).subtitle(&title).author(&title).trim(trim).cover_style(style);
            Collection::load_with(&saved, settings).unwrap().cover().unwrap().0
        };
        assert_eq!(BTreeSet::from([Poster, Squares, Letters, Tiles, Elegant, Modern, Kids].map(cover)).len(), 7);
    }
}

#[test]
fn the_authors_pictures_are_printed_and_a_coarse_one_is_reported() {
    let recipe = |pixels| {
        let page = TextPage::from("Hello").picture("own.png");
        let recipe = book_of(Kind::Maze, Section::default()).attach("own.png", png(pixels, pixels * 3 / 2));
        recipe.text_pages([page]).illustration(["own.png"]).border(["own.png"])
    };
    let book = build_book(&recipe(1_700)).unwrap();
    assert_eq!(book.summary.warnings, [""; 0]);
    let pages = Collection::make(&recipe(40)).unwrap().export(Format::Svg, "page").unwrap();
    assert!(pages[..2].iter().all(|page| String::from_utf8_lossy(&page.bytes).matches("<image").count() == 2));
    assert!(refusal(build_book(&recipe(40).is_final(true))).contains("300 DPI"));
    assert!(
        refusal(build_book(&book_of(Kind::Maze, Section::default()).border(["snowflak"])))
            .contains("Did you mean “snowflake”")
    );
}

#[test]
fn the_sample_recipes_make_their_books() {
    for (name, pages) in [("christmas", 82), ("variety", 52), ("ages-5-to-7", 30), ("spanish", 2), ("logic", 46)] {
        let path = format!("{}/../../samples/recipes/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        let recipe =
            puzzleforge_engine::RecipeFile::read(path.as_ref(), &Recipe::default().files()).unwrap().recipe().unwrap();
        assert_eq!(build_book(&recipe).unwrap().summary.pages, Some(pages), "{name}");
    }
}
