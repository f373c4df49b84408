//! Text that runs through columns and on to further pages, so that nothing is ever clipped.

use std::rc::Rc;

use super::sheet::{Sheets, Target};
use crate::canvas::{Align, Pen};
use crate::display::{Colour, Frame, Item, Path};
use crate::kdp::THINNEST_LINE;
use crate::text::{Role, Typesetter};

/// Something drawn beforehand, from the origin.
#[derive(Debug)]
pub(super) struct Inset {
    pub items: Vec<Item>,
    pub size: [f32; 2],
}

/// One line of text in a column.
#[derive(Debug, Clone)]
pub(super) struct Row {
    pub text: String,
    pub pen: Pen,
    pub is_centred: bool,
    pub indent: f32,
    /// A bold number that hangs in the indent.
    pub label: String,
    /// The room above it, except at the top of a column.
    pub gap: f32,
    /// Whether it should not end a column, being a heading or part of a short entry.
    pub stays_with_next: bool,
    pub is_underlined: bool,
    /// A page whose number stands at the right, after dots.
    pub page_of: Option<Target>,
    /// Pages whose numbers stand for the `{page}` in its text.
    pub pages_of: Vec<Target>,
    /// Whether a box to tick hangs in the indent.
    pub has_tick_box: bool,
    /// What stands between the indent and the text.
    pub inset: Option<Rc<Inset>>,
}

impl Row {
    pub fn new(pen: Pen) -> Self {
        let (text, label) = (String::new(), String::new());
        Self {
            text,
            pen,
            is_centred: false,
            indent: 0.0,
            label,
            gap: 0.0,
            stays_with_next: false,
            is_underlined: false,
            page_of: None,
            pages_of: Vec::new(),
            has_tick_box: false,
            inset: None,
        }
    }

    /// A row that is only something drawn.
    pub fn of_inset(items: Vec<Item>, size: [f32; 2], gap: f32) -> Self {
        Self { gap, inset: Some(Rc::new(Inset { items, size })), ..Self::new(Pen::new(Role::Body, 0.0)) }
    }

    fn inset_size(&self) -> [f32; 2] {
        self.inset.as_ref().map_or([0.0; 2], |inset| inset.size)
    }

    /// Its height with the room above it.
    fn advance(&self) -> f32 {
        self.gap + self.pen.leading().max(self.inset_size()[1])
    }

    /// The rows of a paragraph, set as this one is. The first has its label, inset and gap, and the last its page.
    pub fn paragraph(self, text: &str, width: f32, typesetter: &Typesetter) -> Vec<Self> {
        let (role, ems) = (self.pen.role, (width - self.indent - self.inset_size()[0]) / self.pen.size);
        let lines =
            if self.is_centred { typesetter.wrap_evenly(text, role, ems) } else { typesetter.wrap(text, role, ems) };
        let last = lines.len().saturating_sub(1);
        let row = |(index, line): (usize, &str)| Self {
            text: line.to_owned(),
            label: if index == 0 { self.label.clone() } else { String::new() },
            gap: if index == 0 { self.gap } else { 0.0 },
            // A long paragraph may break, but not after its first line or before its last.
            stays_with_next: if index == last {
                self.stays_with_next
            } else {
                last < 5 || index == 0 || index + 1 == last
            },
            is_underlined: self.is_underlined && index == last,
            page_of: self.page_of.filter(|_| index == last),
            pages_of: Vec::new(),
            has_tick_box: self.has_tick_box && index == 0,
            inset: self.inset.clone().filter(|_| index == 0),
            indent: self.indent + if index == 0 { 0.0 } else { self.inset_size()[0] },
            ..self
        };
        lines.into_iter().enumerate().map(row).collect()
    }
}

/// Rows that share a set of columns.
#[derive(Debug, Clone)]
pub(super) struct Part {
    pub rows: Vec<Row>,
    /// Each column's left edge.
    pub columns: Vec<f32>,
    pub column_width: f32,
    /// The room above it.
    pub gap: f32,
    /// The row that should start the second column, if there is room for that.
    pub second_column_from: Option<usize>,
    /// How much higher than the others the first column starts, beside a figure. Such a part stays on one page.
    pub first_column_rise: f32,
    /// The room above and below its rows on a shaded panel. With none it has no panel.
    pub panel_padding: f32,
    /// How many rows each column has, if the columns were made to measure for those.
    pub rows_each: Option<usize>,
}

fn height_of(rows: &[Row]) -> f32 {
    rows.iter().map(Row::advance).sum::<f32>() - rows.first().map_or(0.0, |row| row.gap)
}

/// How many rows go in a column. With `must_take_some` it is at least one, even if that breaks a paragraph badly.
fn rows_fitting(rows: &[Row], height: f32, must_take_some: bool) -> usize {
    let mut used = -rows.first().map_or(0.0, |row| row.gap);
    let fits = |row: &&Row| {
        used += row.advance();
        used <= height + 0.01
    };
    let most = rows.iter().take_while(fits).count();
    let clean = (1..=most).rev().find(|&count| count == rows.len() || !rows[count - 1].stays_with_next);
    clean.unwrap_or(if must_take_some { most.max(1).min(rows.len()) } else { 0 })
}

impl Part {
    /// One column across the whole width.
    pub fn wide(rows: Vec<Row>, width: f32, gap: f32) -> Self {
        Self {
            rows,
            columns: vec![0.0],
            column_width: width,
            gap,
            second_column_from: None,
            first_column_rise: 0.0,
            panel_padding: 0.0,
            rows_each: None,
        }
    }

    /// The same rows in columns of one width, as they must be to break anywhere.
    pub fn flexible(&self, width: f32) -> Self {
        if self.rows_each.is_none() {
            return self.clone();
        }
        Self {
            columns: vec![self.panel_padding, width - self.panel_padding - self.column_width],
            rows_each: None,
            ..self.clone()
        }
    }

    /// Fills each column to a height, and gives them with the rows that are left.
    fn fill<'r>(&self, mut rows: &'r [Row], height: f32, must_take_some: bool) -> (Vec<&'r [Row]>, &'r [Row]) {
        let take = |column| {
            rows.split_off(..rows_fitting(rows, height - 2.0 * self.panel_padding + self.rise(column), must_take_some))
                .unwrap_or_default()
        };
        ((0..self.columns.len()).map(take).collect(), rows)
    }

    fn rise(&self, column: usize) -> f32 {
        if column == 0 { self.first_column_rise } else { 0.0 }
    }

    /// The rows in columns as even as can be, if they all fit that height.
    fn balance<'r>(&self, rows: &'r [Row], height: f32) -> Option<Vec<&'r [Row]>> {
        if let Some(each) = self.rows_each.filter(|_| rows.len() == self.rows.len()) {
            return Some(Vec::from_iter(rows.chunks(each))).filter(|columns| self.height(columns) <= height + 0.01);
        }
        let halves =
            self.second_column_from.filter(|_| rows.len() == self.rows.len()).map(|at| vec![&rows[..at], &rows[at..]]);
        if let Some(halves) = halves.filter(|halves| halves.iter().all(|half| height_of(half) <= height)) {
            return Some(halves);
        }
        let attempt = |height| {
            Some(self.fill(rows, height, false)).filter(|(_, rest)| rest.is_empty()).map(|(columns, _)| columns)
        };
        let mut best = attempt(height)?;
        // No column can be lower than their mean.
        let whole = rows.iter().map(|row| row.advance() - row.gap.max(0.0)).sum::<f32>() - self.first_column_rise;
        let (mut too_low, mut enough) = ((whole / self.columns.len() as f32 - 1.0).max(0.0), self.height(&best));
        while enough - too_low > 1.0 {
            let middle = (too_low + enough) / 2.0;
            match attempt(middle) {
                Some(columns) => (enough, best) = (self.height(&columns).min(middle), columns),
                None => too_low = middle,
            }
        }
        Some(best)
    }

    fn height(&self, columns: &[&[Row]]) -> f32 {
        let heights = columns.iter().enumerate().map(|(column, rows)| height_of(rows) - self.rise(column));
        heights.fold(0.0, f32::max) + 2.0 * self.panel_padding
    }

    fn draw(&self, sheets: &mut Sheets, columns: &[&[Row]], top: f32) -> f32 {
        let area = Frame { y: top, height: self.height(columns), ..sheets.block };
        if self.panel_padding > 0.0 && !columns[0].is_empty() {
            sheets.canvas().fill(Path::default().rounded_rect(area, self.panel_padding), Colour::TINT);
        }
        for (column, (rows, &x)) in columns.iter().zip(&self.columns).enumerate() {
            let mut y = top + self.panel_padding - self.rise(column) - rows.first().map_or(0.0, |row| row.gap);
            for row in *rows {
                draw_row(sheets, row, Frame::new([x, y + row.gap], [self.column_width, row.advance() - row.gap]));
                y += row.advance();
            }
        }
        area.bottom()
    }
}

fn draw_row(sheets: &mut Sheets, row: &Row, frame: Frame) {
    let (pen, baseline) = (row.pen, row.pen.baseline(frame.centre()[1] - row.pen.leading() / 2.0));
    let canvas = sheets.canvas();
    if let Some(inset) = &row.inset {
        canvas.items.extend(inset.items.iter().map(|item| item.clone().scaled(1.0, [frame.x + row.indent, frame.y])));
    }
    if row.has_tick_box {
        let side = pen.size * 0.7;
        let square = Frame::new([frame.x + 0.5, baseline - side], [side; 2]);
        canvas.stroke(Path::default().rounded_rect(square, side * 0.18), 1.0, Colour::grey(70));
    }
    canvas.text(
        &row.label,
        Pen { role: Role::Bold, ..pen },
        [frame.x + row.indent - pen.size * 0.5, baseline],
        Align::Right,
    );
    match row.is_centred {
        _ if !row.pages_of.is_empty() => {}
        true => canvas.text(&row.text, pen, [frame.centre()[0], baseline], Align::Centre),
        false => canvas.text(&row.text, pen, [frame.x + row.indent + row.inset_size()[0], baseline], Align::Left),
    }
    if row.is_underlined {
        canvas.rule(
            Path::default().line([frame.x, frame.bottom()], [frame.right(), frame.bottom()]),
            THINNEST_LINE,
            Colour::grey(45),
        );
    }
    if let Some(target) = row.page_of {
        let (dots_pen, dots_end) =
            (Pen::new(Role::Body, pen.size).coloured(Colour::grey(50)), frame.right() - pen.size * 2.2);
        let room = dots_end - (frame.x + row.indent + canvas.typesetter.width(&row.text, pen));
        let dots = " .".repeat((room / canvas.typesetter.width(" .", dots_pen)).max(0.0) as usize);
        canvas.text(&dots, dots_pen, [dots_end, baseline], Align::Right);
        sheets.last().refer("{page}".into(), vec![target], pen, frame, Align::Right);
    }
    if !row.pages_of.is_empty() {
        sheets.last().refer(row.text.clone(), row.pages_of.clone(), pen, frame.inset(row.indent, 0.0), Align::Left);
    }
}

/// The height that the parts take, and whether each has the columns that it would like, if they all fit.
pub(super) fn measure(parts: &[Part], room: f32) -> Option<(f32, bool)> {
    parts.iter().try_fold((0.0, true), |(used, is_ideal), part| {
        let columns = part.balance(&part.rows, room - used - part.gap)?;
        let height = part.height(&columns);
        Some((used + part.gap + height, is_ideal && part.second_column_from.is_none_or(|at| columns[0].len() == at)))
    })
}

/// Whether the parts fit the rest of one page and all of the next.
pub(super) fn fits_two_pages(parts: &[Part], width: f32, rest_of_first: f32, second: f32) -> bool {
    let Some((first, others)) = parts.split_first() else { return true };
    let first = &first.flexible(width);
    let (_, rows) = first.fill(&first.rows, rest_of_first - first.gap, false);
    let carried = Part { rows: rows.to_vec(), gap: 0.0, ..first.clone() };
    measure(&[&[carried], others].concat(), second).is_some()
}

/// Draws the parts from `y`. `turn_page` starts another page when one is full, and gives the y to go on from.
pub(super) fn draw_across_pages(
    sheets: &mut Sheets,
    parts: &[Part],
    mut y: f32,
    turn_page: impl Fn(&mut Sheets) -> f32,
) {
    for part in parts {
        let (mut rows, mut is_fresh_page) = (&part.rows[..], false);
        y += part.gap;
        if let Some(columns) = part.balance(rows, sheets.block.bottom() - y) {
            y = part.draw(sheets, &columns, y);
            continue;
        }
        let part = &part.flexible(sheets.block.width);
        loop {
            let room = sheets.block.bottom() - y;
            let (columns, rest) = part
                .balance(rows, room)
                .map_or_else(|| part.fill(rows, room, is_fresh_page), |columns| (columns, &[][..]));
            y = part.draw(sheets, &columns, y);
            if rest.is_empty() {
                break;
            }
            (rows, is_fresh_page, y) = (rest, true, turn_page(sheets));
        }
    }
}
