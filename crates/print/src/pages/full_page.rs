//! Pages with one puzzle or one key.

use puzzleforge_core::Result;

use super::fitting::checked_cell;
use super::flow::{self, Part};
use super::settings::{Section, Setting, facing_height};
use super::sheet::{Sheet, Sheets};
use super::{PlacedPuzzle, front, heading};
use crate::display::Frame;
use crate::figure::{Figure, Legend, View};
use crate::phrases;
use crate::style::Listing;
use crate::text::Role;

/// A page whose top is drawn, and whose figure and legend have their places.
pub(super) struct FullPage<'a> {
    placed: PlacedPuzzle<'a>,
    view: View,
    title: String,
    sheet: Sheet<'a>,
    figure: Box<dyn Figure + 'a>,
    /// The figure is centred at the top of this.
    frame: Frame,
    cell: f32,
    parts: Vec<Part>,
    /// Where the legend begins, or `None` on a spread.
    legend_top: Option<f32>,
}

impl FullPage<'_> {
    pub fn takes_spread(&self) -> bool {
        self.legend_top.is_none()
    }
}

/// Lays a section's puzzles or keys out alike.
pub(super) fn lay_out<'a>(
    sheets: &mut Sheets<'a>,
    section: &[PlacedPuzzle<'a>],
    view: View,
) -> Result<Vec<FullPage<'a>>> {
    sheets.take_up(section[0].chapter.design);
    let (sheets, design) = (&*sheets, sheets.design);
    let title_of = |placed: &PlacedPuzzle| match view {
        View::Puzzle => placed.puzzle.title().to_owned(),
        View::Key => design.phrases.fill(phrases::ANSWER_KEY, &[("title", &placed.puzzle.title())]),
    };
    let titles = Vec::from_iter(section.iter().map(title_of));
    let pen = heading::title_pen(sheets, titles.iter().map(String::as_str), heading::title_frame(sheets, view).width);
    let (mut pages, mut legends, mut top) = (Vec::new(), Vec::new(), 0.0f32);
    for (&placed, title) in section.iter().zip(titles) {
        let figure = placed.puzzle.figure()?;
        let mut legend = figure.legend(design, view);
        legend
            .notes
            .extend(placed.puzzle.fact().filter(|_| view == View::Puzzle).map(|fact| (Role::Italic, fact.to_owned())));
        let (sheet, y) = heading::of_puzzle(sheets, placed, view, (&title, pen), figure.instruction(design), &legend);
        let (frame, parts) = (sheets.block, Vec::new());
        pages.push(FullPage { placed, view, title, sheet, figure, frame, cell: 0.0, parts, legend_top: None });
        legends.push(legend);
        top = top.max(y);
    }
    let frame = sheets.block.below(top);
    let largest = pages.iter().try_fold(f32::MAX, |least, page| {
        checked_cell(sheets, &*page.figure, page.placed, frame, view).map(|cell| cell.min(least))
    })?;

    let setting = |legends: &[Legend], may_spread: bool| {
        let pages = pages.iter().map(|page| &*page.figure as &dyn Figure).zip(legends).collect();
        let mut section = Section { sheets, pages, view, frame, largest, tightest: 0 };
        section.on_single_pages().or_else(|| may_spread.then(|| section.on_spreads()))
    };
    // The grid is the key. A list of answers is not worth another page.
    let only_notes =
        || Vec::from_iter(legends.iter().map(|legend| Legend { notes: legend.notes.clone(), ..Legend::default() }));
    let Setting { frame, cell, legends: all_parts, slack } = setting(&legends, view == View::Puzzle)
        .or_else(|| setting(&only_notes(), true))
        .expect("a spread takes any legend");

    // A figure with nothing under it sits a little above the middle. Otherwise a little of the slack opens the gaps.
    let spare = slack.unwrap_or(0.0);
    let (above, between) = match all_parts.iter().all(Vec::is_empty) {
        true => (spare * 0.3, 0.0),
        false => ((spare * 0.15).min(24.0), (spare * 0.18).min(24.0)),
    };
    let has_lists_first = design.style.look().listing == Listing::AboveGrid
        && slack.is_some()
        && legends.iter().all(|legend| legend.clues.is_empty() && legend.words.is_some());
    let tallest = pages.iter().map(|page| page.figure.height(cell, design)).fold(0.0, f32::max);
    let longest = |most: f32, parts: &Vec<Part>| Some(most.max(flow::measure(parts, frame.height - tallest)?.0));
    let lists_height = has_lists_first.then(|| all_parts.iter().try_fold(0.0, longest)).flatten();
    for (page, parts) in pages.iter_mut().zip(all_parts) {
        let figure_top = frame.y + above + lists_height.map_or(0.0, |height| height + between);
        let legend_top = match lists_height {
            Some(_) => frame.y + above - parts.first().map_or(0.0, |part| part.gap),
            None => figure_top + page.figure.height(cell, design) + between,
        };
        (page.frame, page.cell, page.parts, page.legend_top) =
            (frame.below(figure_top), cell, parts, slack.map(|_| legend_top));
    }
    Ok(pages)
}

pub(super) fn add<'a>(sheets: &mut Sheets<'a>, page: FullPage<'a>) {
    let FullPage { placed, view, title, sheet, figure, frame, cell, parts, legend_top } = page;
    let design = placed.chapter.design;
    sheets.take_up(design);
    if legend_top.is_none() && sheets.is_bound && sheets.is_next_on_right() {
        front::notes_page(sheets);
    }
    sheets.mark_next(placed.target(view));
    sheets.push(sheet);
    figure.draw_in(sheets.canvas(), frame, cell, design, view);
    let turn_page = |sheets: &mut Sheets| {
        sheets.start();
        let y = heading::title(sheets, &design.phrases.fill(phrases::CONTINUED, &[("title", &title)]), 0.0);
        let (pen, frame, align) = (heading::small_pen(design), sheets.block.below(y + 1.0), heading::alignment(design));
        heading::version(placed).map_or(y, |version| sheets.canvas().paragraph(&version, pen, frame, align)) + pen.size
    };
    let y = match legend_top {
        Some(y) => y,
        // Clues that fit the facing page are better kept together there.
        None if flow::measure(&parts, facing_height(sheets)).is_some() => {
            turn_page(sheets) - parts.first().map_or(0.0, |part| part.gap)
        }
        None => frame.y + figure.height(cell, design),
    };
    flow::draw_across_pages(sheets, &parts, y, turn_page);
}
