//! The pages around the puzzles: title, copyright, the author's text, openers and pages for notes.

use puzzleforge_core::Result;

use super::flow::{self, Part, Row};
use super::sheet::{Sheets, Target};
use super::{PlacedPuzzle, contents, heading, rules};
use crate::canvas::{Canvas, Pen};
use crate::display::{Colour, Frame, Path};
use crate::kdp::THINNEST_LINE;
use crate::text::{Role, paragraphs};
use crate::{Design, Illustrations, Picture, Printable, Style, drawings, phrases};

pub(super) fn add_before_puzzles(
    sheets: &mut Sheets,
    puzzles: &[PlacedPuzzle],
    examples: &[&dyn Printable],
    credit: &str,
) -> Result<()> {
    let front = &sheets.design.front_matter;
    if front.title_page {
        title_page(sheets);
    }
    if front.copyright_page {
        copyright_page(sheets, credit);
    }
    sheets.reach_right_hand_page();
    if front.contents {
        contents::add(sheets, puzzles);
    }
    add_text_pages(sheets, false);
    if front.how_to_play {
        rules::add(sheets, puzzles, examples)?;
    }
    if sheets.design.blank_backs {
        sheets.reach_right_hand_page();
    }
    Ok(())
}

/// Marks where a section or the keys begin, with an opener if there is a title for one.
pub(super) fn begin_part(sheets: &mut Sheets, opener: Option<&str>, target: Target) {
    let Some(title) = opener else { return sheets.mark_next(target) };
    sheets.reach_right_hand_page();
    sheets.mark_next(target);
    sheets.start_unnumbered();
    let y = display_title(sheets, title, 0.075, sheets.block.height * 0.36);
    ornament(sheets, y + 16.0);
    pictures(sheets, title, y + 44.0);
}

/// Fills the right-hand page that a spread would otherwise leave empty before it.
pub(super) fn notes_page(sheets: &mut Sheets) {
    const PITCH: f32 = 28.0;
    let (design, block) = (sheets.design, sheets.block);
    if design.blank_backs {
        return sheets.start_unnumbered();
    }
    sheets.start();
    let (top, mut lines) = (heading::title(sheets, design.phrases.get(phrases::NOTES), 0.0), Path::default());
    if design.phrases.is_for_children {
        lines.rounded_rect(block.below(top + 12.0).grown(-1.0), 14.0);
    } else {
        let heights = (1..).map(|line| top + PITCH * line as f32).take_while(|&y| y < block.bottom());
        heights.for_each(|y| _ = lines.line([0.5, y], [block.width - 0.5, y]));
    }
    sheets.canvas().stroke(&mut lines, THINNEST_LINE, Colour::grey(40));
}

/// A row of the book's pictures from `top`, if it has any.
fn pictures(sheets: &mut Sheets, title: &str, top: f32) {
    let pictures: Vec<Picture> = match &sheets.design.illustrations {
        Illustrations::None => Vec::new(),
        Illustrations::Fitting => {
            let titles = [Some(title), sheets.design.title.as_deref()].into_iter().flatten();
            drawings::distinct(titles.flat_map(drawings::for_title)).into_iter().map(Picture::from).collect()
        }
        Illustrations::Given(pictures) => pictures.clone(),
    };
    let (block, pictures) = (sheets.block, &pictures[..pictures.len().min(3)]);
    let side = block.width.min(block.height * 0.7) * 0.2;
    for (place, picture) in pictures.iter().enumerate() {
        let x = block.centre()[0] + (place as f32 - (pictures.len() - 1) as f32 / 2.0) * side * 1.3;
        sheets.canvas().picture(picture, Frame::new([x - side / 2.0, top], [side; 2]), Colour::BLACK);
    }
}

/// Draws large type, sized by a `share` of the page's width and centred on the y `middle`. Gives the y below it.
fn display_title(sheets: &mut Sheets, text: &str, share: f32, middle: f32) -> f32 {
    let (block, smallest) = (sheets.block, sheets.design.sizes().small);
    let pen = Pen::new(Role::Title, (block.width * share * 1.2).max(sheets.design.sizes().title));
    let pen = sheets.typesetter.fitted(text, pen, smallest, [block.width, block.height * 0.36]);
    let top = middle - sheets.typesetter.height(text, pen, block.width) / 2.0;
    sheets.canvas().centred(text, pen, block.below(top))
}

/// Three small squares between two rules, like a corner of a grid, or a row of dots for children.
fn ornament(sheets: &mut Sheets, y: f32) {
    let (middle, side) = (sheets.block.width / 2.0, 7.0);
    let square = |index: f32| Frame::new([middle + (index - 0.5) * side, y - side / 2.0], [side; 2]);
    if matches!(sheets.design.style, Style::Playful | Style::EarlyReader) {
        for (place, radius, ink) in [(-2.0, 4.0, 20), (-1.0, 6.0, 45), (0.0, 8.0, 100), (1.0, 6.0, 45), (2.0, 4.0, 20)]
        {
            sheets.canvas().fill(Path::default().circle([middle + place * 22.0, y], radius), Colour::grey(ink));
        }
        return;
    }
    let canvas = sheets.canvas();
    canvas.fill(Path::default().rect(square(0.0)), Colour::BLACK);
    let mut lines = Path::default();
    for sign in [-1.0, 1.0] {
        lines.rect(square(sign)).line([middle + sign * side * 2.7, y], [middle + sign * side * 9.0, y]);
    }
    canvas.rule(&mut lines, 1.0, Colour::BLACK);
}

fn title_page(sheets: &mut Sheets) {
    let (design, block) = (sheets.design, sheets.block);
    let sizes = design.sizes();
    sheets.start_unnumbered();
    let y = display_title(sheets, design.title.as_deref().unwrap_or_default(), 0.09, block.height * 0.28);
    ornament(sheets, y + 18.0);
    pictures(sheets, design.title.as_deref().unwrap_or_default(), block.height * 0.59);
    for (text, role, top) in
        [(&design.subtitle, Role::Italic, y + 38.0), (&design.author, Role::Body, block.height * 0.78)]
    {
        let Some(text) = text else { continue };
        let pen = sheets.typesetter.fitted(
            text,
            Pen::new(role, sizes.body[0] * 1.35),
            sizes.small,
            [block.width, block.height * 0.2],
        );
        sheets.canvas().centred(text, pen, block.below(top));
    }
}

fn copyright_page(sheets: &mut Sheets, credit: &str) {
    let (design, block) = (sheets.design, sheets.block);
    let (front, phrases) = (&design.front_matter, &design.phrases);
    let year = front.year.map(|year| year.to_string()).unwrap_or_default();
    let notice =
        phrases.fill(phrases::COPYRIGHT, &[("year", &year), ("author", &design.author.as_deref().unwrap_or_default())]);
    let notices = [
        design.title.clone().map(|title| (Role::Bold, title)),
        Some((Role::Body, notice.split_whitespace().collect::<Vec<_>>().join(" "))),
        Some((Role::Body, phrases.get(phrases::RIGHTS_RESERVED).to_owned())),
        (!credit.is_empty()).then(|| (Role::Body, credit.to_owned())),
        front.isbn.as_ref().map(|isbn| (Role::Body, phrases.fill(phrases::ISBN, &[("isbn", isbn)]))),
    ];
    let size = design.sizes().small + 1.0;
    let rows = |(role, text): (Role, String)| {
        Row { gap: size * 0.7, is_centred: true, ..Row::new(Pen::new(role, size)) }.paragraph(
            &text,
            block.width,
            sheets.typesetter,
        )
    };
    let parts = [Part::wide(notices.into_iter().flatten().flat_map(rows).collect(), block.width, 0.0)];
    let height = flow::measure(&parts, block.height).map_or(block.height, |(height, _)| height);
    sheets.start_unnumbered();
    flow::draw_across_pages(sheets, &parts, (block.height - height - 1.0).max(0.0), |sheets| {
        sheets.start_unnumbered();
        0.0
    });
}

/// Rows under a title, on as many pages as they take.
pub(super) fn text_page(sheets: &mut Sheets, title: Option<&str>, rows: Vec<Row>) {
    let sink = sheets.block.height * 0.06;
    sheets.start();
    let y = title.map_or(sink, |title| heading::title(sheets, title, sink) + sheets.design.sizes().title * 1.3);
    flow::draw_across_pages(sheets, &[Part::wide(rows, sheets.block.width, 0.0)], y, |sheets| {
        sheets.start();
        0.0
    });
}

pub(super) fn body_row(design: &Design, role: Role, gap_in_ems: f32) -> Row {
    let size = design.sizes().body[0];
    Row { gap: size * gap_in_ems, ..Row::new(Pen::new(role, size)) }
}

pub(super) fn add_text_pages(sheets: &mut Sheets, is_at_back: bool) {
    let design = sheets.design;
    for (index, page) in
        design.front_matter.text_pages.iter().enumerate().filter(|(_, page)| page.is_at_back == is_at_back)
    {
        sheets.mark_next(Target::TextPage(index));
        let rows =
            |text: String| body_row(design, Role::Body, 0.75).paragraph(&text, sheets.block.width, sheets.typesetter);
        let picture = page.picture.as_ref().map(|picture| {
            let block = sheets.block;
            let height = match picture {
                Picture::Drawing(_) => block.height * 0.18,
                // With no text it has the page.
                Picture::Image(artwork) => {
                    let most = block.height * if page.text.trim().is_empty() { 0.72 } else { 0.42 };
                    most.min(block.width * artwork.pixels[1] / artwork.pixels[0])
                }
            };
            let mut canvas = Canvas::new(sheets.typesetter);
            canvas.picture(picture, Frame { height, ..block }, Colour::BLACK);
            Row::of_inset(canvas.items, [block.width, height + 8.0], 0.0)
        });
        let rows = picture.into_iter().chain(paragraphs(&page.text).into_iter().flat_map(rows)).collect();
        text_page(sheets, page.title.as_deref(), rows);
    }
}
