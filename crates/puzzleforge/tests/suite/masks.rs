use std::io::Cursor;

use puzzleforge::{Kind, Section, Shape, generate_maze, generate_word_search};
use puzzleforge_engine::built_in_masks;

use crate::{InMemory, book_of, collect, puzzles, refusal};

fn png(side: u32, pixel: impl Fn(u32, u32) -> [u8; 2]) -> InMemory {
    let mut bytes = Cursor::new(Vec::new());
    image::GrayAlphaImage::from_fn(side, side, |x, y| image::LumaA(pixel(x, y)))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    InMemory::of("mask.pic", bytes.into_inner())
}

fn svg(body: &str) -> InMemory {
    InMemory::of("mask.pic", format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{body}</svg>"#))
}

fn masked_maze() -> puzzleforge::Recipe {
    book_of(Kind::Maze, Section::default().mask("mask.pic").size(6).count(1))
}

#[test]
fn a_heart_looks_like_a_heart() {
    let puzzle = generate_word_search(&Section::default().theme("food").mask("heart"), 1).unwrap();
    let rows: Vec<String> =
        puzzle.grid.iter().map(|row| row.iter().map(|cell| if cell.is_some() { '#' } else { '.' }).collect()).collect();
    assert_eq!(
        [&rows[0], &rows[4], &rows[10], &rows[14]],
        ["..###.....###..", "###############", "...#########...", ".......#......."]
    );
}

#[test]
fn every_built_in_mask_works_for_every_shape() {
    for mask in built_in_masks() {
        assert_eq!(
            generate_word_search(&Section::default().theme("animals").mask(mask), 1).unwrap().skipped,
            [],
            "{mask}"
        );
        for shape in [Shape::Rect, Shape::Hex, Shape::Triangle, Shape::Circle] {
            assert!(generate_maze(&Section::default().mask(mask).shape(shape), 1).unwrap().mask.is_some());
        }
    }
}

#[test]
fn pictures_of_one_shape_give_one_mask() {
    let is_inside = |x, y| x < 30 || y >= 30;
    for picture in [
        png(60, |x, y| [if is_inside(x, y) { 0 } else { 255 }, 255]),
        png(62, |x, y| {
            [if (1..61).contains(&x) && (1..61).contains(&y) && is_inside(x - 1, y - 1) { 255 } else { 0 }, 255]
        }),
        png(90, |x, y| [if (x < 60 && y < 60 && is_inside(x, y)) || (x, y) == (89, 89) { 190 } else { 255 }, 255]),
        png(60, |x, y| [255, if is_inside(x, y) { 255 } else { 0 }]),
        svg(r#"<rect width="60" height="60" fill="white"/><path d="M0 0h30v30h30v30H0z" fill="gold"/>"#),
    ] {
        assert_eq!(
            puzzles(&masked_maze(), &picture).0[0]["mask"],
            serde_json::json!(["###...", "###...", "###...", "######", "######", "######"])
        );
    }
}

#[test]
fn an_unusable_mask_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("outside.svg");
    std::fs::write(&outside, svg(r#"<rect width="60" height="60"/>"#).0.into_values().next().unwrap()).unwrap();
    for (picture, cause) in [
        (png(20, |_, _| [255, 255]), "empty"),
        (png(60, |x, _| [if (20..40).contains(&x) { 255 } else { 0 }, 255]), "separate pieces"),
        (png(4097, |_, _| [0, 255]), "4096×4096"),
        (svg(&format!(r#"<image href="{}" width="60" height="60"/>"#, outside.display())), "empty"),
        (InMemory::of("mask.pic", "GIF89a"), "neither a PNG, a JPEG nor an SVG"),
        (InMemory::of("mask.pic", "plain text"), "neither a PNG nor an SVG"),
    ] {
        let message = refusal(collect(&masked_maze(), &picture));
        assert!(message.contains(cause), "{message}");
    }
}
