//! Pages of saved puzzles against reference pictures. `PUZZLEFORGE_UPDATE_PICTURES=1` writes them anew.

use std::path::Path;

use puzzleforge::{Recipe, Style};
use resvg::{tiny_skia, usvg};

use crate::output;
use crate::saved::{first_format, reopen};

const PAGES_ACROSS: usize = 7;
const PIXELS_PER_POINT: f32 = 0.6;

/// A book's pages side by side, drawn from its SVG files.
fn contact_sheet(settings: impl Fn(Recipe) -> Recipe) -> image::GrayImage {
    let (pages, _) = output(&reopen(first_format(), settings).unwrap(), "page.svg").unwrap();
    let pages: Vec<usvg::Tree> = pages
        .iter()
        .map(|svg| {
            usvg::Tree::from_data(svg, &usvg::Options { dpi: 72.0, ..Default::default() }, &Default::default()).unwrap()
        })
        .collect();
    let [width, height] =
        [pages[0].size().width(), pages[0].size().height()].map(|side| (side * PIXELS_PER_POINT) as usize + 2);
    let mut sheet =
        tiny_skia::Pixmap::new((width * PAGES_ACROSS) as u32, (height * pages.len().div_ceil(PAGES_ACROSS)) as u32)
            .unwrap();
    for (index, page) in pages.iter().enumerate() {
        let corner = tiny_skia::Transform::from_translate(
            (index % PAGES_ACROSS * width) as f32,
            (index / PAGES_ACROSS * height) as f32,
        );
        resvg::render(page, corner.pre_scale(PIXELS_PER_POINT, PIXELS_PER_POINT), &mut sheet.as_mut());
    }
    image::GrayImage::from_raw(
        sheet.width(),
        sheet.height(),
        sheet.pixels().iter().map(|pixel| pixel.green()).collect(),
    )
    .unwrap()
}

fn check(name: &str, settings: impl Fn(Recipe) -> Recipe) {
    let (drawn, path) =
        (contact_sheet(settings), Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png")));
    if std::env::var_os("PUZZLEFORGE_UPDATE_PICTURES").is_some() {
        drawn.save(&path).unwrap();
    }
    let reference = image::open(&path).unwrap().into_luma8();
    // Another processor may round a pixel's coverage differently.
    let is_same = reference.dimensions() == drawn.dimensions()
        && reference.iter().zip(drawn.iter()).all(|(a, b)| a.abs_diff(*b) <= 16);
    if !is_same {
        let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        drawn.save(&copy).unwrap();
        panic!("{} differs from {}", copy.display(), path.display());
    }
}

fn without_front_matter(recipe: Recipe) -> Recipe {
    Recipe::default().title(recipe.title.unwrap())
}

#[test]
fn the_house_style() {
    check("house", |recipe| recipe);
}

#[test]
fn the_classic_style_with_small_keys() {
    check("classic", |recipe| without_front_matter(recipe).style(Style::Classic).keys_per_page(6));
}

#[test]
fn playful_worksheets() {
    check("worksheets", |recipe| {
        without_front_matter(recipe).style(Style::Playful).worksheet(true).word_bank(true).keys_per_page(4)
    });
}

#[test]
fn large_print() {
    check("large-print", |recipe| without_front_matter(recipe).large_print(true).keys_per_page(2));
}
