//! Setting a figure's word list, clues and notes at one size.

use std::rc::Rc;

use super::flow::{Inset, Part, Row};
use super::sheet::Sheets;
use crate::canvas::{Canvas, Pen};
use crate::display::{Colour, Frame};
use crate::figure::{Legend, List};
use crate::style::Listing;
use crate::text::Role;
use crate::{Picture, WordPictures, drawings};

/// A column of clues narrower than this, in ems, holds too few words a line, and one wide column is used.
const NARROWEST_CLUES: f32 = 11.0;
const MOST_WORD_COLUMNS: usize = 5;
/// The side of a picture that is a clue, and of one beside a word, in ems.
const CLUE_PICTURE: f32 = 3.4;
const WORD_PICTURE: f32 = 2.0;
/// The room for a box to tick, in ems.
const TICK_BOX: f32 = 1.15;

/// How much closer than usual the lines of a long list are, and its entries, in ems. Their bold numbers part them.
const TIGHTENING: f32 = 0.16;
const NARROW_SPACING: f32 = -0.07;

/// Lays a legend out at one size of type. `spacing` is the room between entries, in ems.
pub(super) fn parts(sheets: &Sheets, legend: &Legend, size: f32, spacing: f32) -> Vec<Part> {
    let gutter = size * 1.6;
    let columns = if (sheets.block.width - gutter) / 2.0 >= NARROWEST_CLUES * size { 2 } else { 1 };
    let clues = match legend.clues.iter().flat_map(|list| &list.entries).all(|(_, text)| drawings::is_emoji(text)) {
        // Pictures are as short as words, and are set as those are.
        true => {
            legend.clues.iter().flat_map(|list| headed_words(sheets, list, size, spacing, Listing::Plain)).collect()
        }
        false => vec![clues(sheets, &legend.clues, size, spacing, columns, gutter)],
    };
    clues.into_iter().chain(words_and_notes(sheets, legend, size, spacing)).collect()
}

/// The same with its clues set close, running on through that many columns.
pub(super) fn narrow_parts(sheets: &Sheets, legend: &Legend, size: f32, columns: usize) -> Vec<Part> {
    let mut clues = clues(sheets, &legend.clues, size, NARROW_SPACING, columns, size);
    clues.rows.iter_mut().for_each(|row| row.gap -= TIGHTENING * size);
    let clues = Part { gap: size * 0.8, ..clues };
    std::iter::once(clues).chain(words_and_notes(sheets, legend, size, 0.0)).collect()
}

/// The width of a column in which no clue or heading would take two lines.
pub(super) fn widest_clue(sheets: &Sheets, legend: &Legend, size: f32) -> f32 {
    let texts = legend.clues.iter().flat_map(|list| list.entries.iter().map(|(_, text)| text).chain(&list.heading));
    let widths = texts.map(|text| sheets.typesetter.width(text, Pen::new(Role::Bold, size)));
    widths.fold(0.0, f32::max) + indent_of(sheets, &legend.clues, size)
}

/// The room that the clues' numbers take.
fn indent_of(sheets: &Sheets, lists: &[List], size: f32) -> f32 {
    let labels = lists.iter().flat_map(|list| &list.entries).filter(|(label, _)| !label.is_empty());
    labels.map(|(label, _)| sheets.typesetter.width(label, Pen::new(Role::Bold, size)) + size * 0.5).fold(0.0, f32::max)
}

/// A drawing to stand before a row's text, with a little room after it. Without an emoji it is only that room.
fn inset(sheets: &Sheets, emoji: Option<&str>, side: f32) -> Rc<Inset> {
    let mut canvas = Canvas::new(sheets.typesetter);
    emoji.inspect(|&emoji| {
        canvas.picture(&Picture::Drawing(emoji.to_owned()), Frame::new([0.0; 2], [side; 2]), Colour::BLACK)
    });
    Rc::new(Inset { items: canvas.items, size: [side * 1.15, side] })
}

/// The rows of an entry, set as `row` is.
fn entry_rows(sheets: &Sheets, (label, text): &(String, String), row: Row, width: f32) -> Vec<Row> {
    let row = Row { label: label.clone(), ..row };
    match drawings::is_emoji(text) {
        true => vec![Row { inset: Some(inset(sheets, Some(text), row.pen.size * CLUE_PICTURE)), ..row }],
        false => row.paragraph(text, width, sheets.typesetter),
    }
}

fn headed_words(sheets: &Sheets, list: &List, size: f32, spacing: f32, listing: Listing) -> Vec<Part> {
    let (width, pen) = (sheets.block.width, Pen::new(Role::Body, size));
    let heading =
        list.heading.as_ref().map(|heading| Part::wide(heading_rows(sheets, heading, pen, width), width, size * 0.9));
    let words =
        Part { gap: if heading.is_some() { 0.5 } else { 1.1 } * size, ..words(sheets, list, pen, spacing, listing) };
    heading.into_iter().chain([words]).filter(|_| !list.entries.is_empty()).collect()
}

fn words_and_notes(sheets: &Sheets, legend: &Legend, size: f32, spacing: f32) -> Vec<Part> {
    let (width, listing) = (sheets.block.width, sheets.design.style.look().listing);
    let mut parts =
        Vec::from_iter(legend.words.iter().flat_map(|list| headed_words(sheets, list, size, spacing, listing)));
    for (role, text) in &legend.notes {
        let row = Row { is_centred: true, ..Row::new(Pen::new(*role, sheets.design.sizes().note.min(size))) };
        parts.push(Part::wide(row.paragraph(text, width, sheets.typesetter), width, size * (0.8 + spacing)));
    }
    parts
}

fn heading_rows(sheets: &Sheets, text: &str, pen: Pen, width: f32) -> Vec<Row> {
    let row =
        Row { gap: pen.size, stays_with_next: true, is_underlined: true, ..Row::new(Pen { role: Role::Bold, ..pen }) };
    row.paragraph(text, width, sheets.typesetter)
}

fn clues(sheets: &Sheets, lists: &[List], size: f32, spacing: f32, count: usize, gutter: f32) -> Part {
    let (pen, indent) = (Pen::new(Role::Body, size), indent_of(sheets, lists, size));
    let column_width = (sheets.block.width - gutter * (count - 1) as f32) / count as f32;
    let columns = Vec::from_iter((0..count).map(|column| column as f32 * (column_width + gutter)));
    let (mut rows, mut last_list_from) = (Vec::new(), 0);
    for List { heading, entries } in lists {
        last_list_from = rows.len();
        rows.extend(heading.iter().flat_map(|heading| heading_rows(sheets, heading, pen, column_width)));
        for (index, entry) in entries.iter().enumerate() {
            let gap = pen.size * if index == 0 { 0.45 } else { 0.1 + spacing * 0.7 };
            rows.extend(entry_rows(sheets, entry, Row { indent, gap, ..Row::new(pen) }, column_width));
        }
    }
    Part {
        rows,
        second_column_from: (count == 2 && lists.len() == 2).then_some(last_list_from),
        first_column_rise: 0.0,
        panel_padding: 0.0,
        rows_each: None,
        columns,
        column_width,
        gap: pen.size * 1.3,
    }
}

/// Columns, each as wide as its longest word, spread evenly across the page. With no spacing to spare, nothing is
/// spent on a panel or on boxes to tick.
fn words(sheets: &Sheets, list: &List, pen: Pen, spacing: f32, listing: Listing) -> Part {
    let listing = if spacing < 0.0 { Listing::Plain } else { listing };
    let (entries, padding) = (&list.entries, if listing == Listing::OnPanel { pen.size * 0.7 } else { 0.0 });
    let (width, gutter) = (sheets.block.width - 2.0 * padding, pen.size * 0.9);
    let has_pictures = sheets.design.word_pictures == Some(WordPictures::Beside)
        && entries.iter().any(|(_, word)| drawings::beside(word).is_some());
    let has_tick_box = listing == Listing::Ticked && !has_pictures && entries.iter().all(|(label, _)| label.is_empty());
    let indent =
        if has_tick_box { TICK_BOX * pen.size } else { indent_of(sheets, std::slice::from_ref(list), pen.size) };
    let width_of = |(_, text): &(String, String)| match drawings::is_emoji(text) {
        true => CLUE_PICTURE * pen.size,
        false => sheets.typesetter.width(text, pen) + if has_pictures { 1.15 * WORD_PICTURE * pen.size } else { 0.0 },
    };
    // One very long entry wraps, so that it does not force the rest into a single column.
    let column_width = (width - gutter) / 2.0;
    let widths = Vec::from_iter(entries.iter().map(|entry| width_of(entry) + indent + 0.1));
    let wanted = match entries.len() {
        _ if entries.iter().all(|(_, text)| drawings::is_emoji(text)) => MOST_WORD_COLUMNS + 1,
        ..=18 if spacing > 0.0 => 3,
        ..=40 if spacing > 0.0 => 4,
        _ => MOST_WORD_COLUMNS,
    };
    let columns_of = |count: usize| {
        let columns = widths.chunks(widths.len().div_ceil(count).max(1));
        Vec::from_iter(columns.map(|column| column.iter().copied().fold(0.0, f32::max)))
    };
    let fits = |columns: &Vec<f32>| {
        columns.iter().all(|&own| own <= column_width)
            && columns.iter().map(|own| own + gutter).sum::<f32>() - gutter <= width
    };
    let fitting = (2..=wanted).rev().find(|&count| fits(&columns_of(count)));
    let (columns, rows_each) =
        (fitting.map_or_else(|| vec![column_width; 2], columns_of), fitting.map(|count| widths.len().div_ceil(count)));
    let (count, spare) = (columns.len() as f32, width - columns.iter().sum::<f32>());
    let between = (spare / count).max(gutter.min(spare / (count - 1.0).max(1.0)));
    let mut x = padding + (spare - between * (count - 1.0)) / 2.0;
    let rows = |entry: &(String, String)| {
        let emoji = || drawings::beside(&entry.1).map(|drawing| drawing.emoji);
        let inset = has_pictures.then(|| inset(sheets, emoji(), WORD_PICTURE * pen.size));
        entry_rows(
            sheets,
            entry,
            Row { gap: pen.size * spacing, indent, has_tick_box, inset, ..Row::new(pen) },
            column_width,
        )
    };
    Part {
        rows: entries.iter().flat_map(rows).collect(),
        panel_padding: padding,
        rows_each,
        columns: columns
            .iter()
            .map(|own| {
                x += own + between;
                x - own - between
            })
            .collect(),
        column_width,
        gap: 0.0,
        second_column_from: None,
        first_column_rise: 0.0,
    }
}
