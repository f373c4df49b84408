//! A page with several puzzles or keys, each under a caption.

use puzzleforge_core::Result;

use super::fitting::checked_cell;
use super::sheet::{Sheet, Sheets, reference_height};
use super::{PlacedPuzzle, heading};
use crate::canvas::{Align, Pen};
use crate::display::Frame;
use crate::figure::{Figure, View};
use crate::text::Role;
use crate::{Design, Keys, phrases};

/// Between panels: side by side, and one above another.
const GAPS: [f32; 2] = [20.0, 10.0];
const UNDER_CAPTION: f32 = 3.0;

fn caption_pen(design: &Design) -> Pen {
    Pen::new(Role::Bold, design.sizes().small + 2.0)
}

pub(super) fn usual_caption_height(design: &Design) -> f32 {
    caption_pen(design).leading() + heading::small_pen(design).leading() + UNDER_CAPTION
}

/// The panels of a frame, in reading order.
pub(super) fn frames(frame: Frame, count: usize, is_stacked: bool) -> Vec<Frame> {
    let (short, long) = if is_stacked || count == 2 || count % 2 == 1 { (1, count) } else { (2, count / 2) };
    let (cols, rows) = if frame.width > frame.height && !is_stacked { (long, short) } else { (short, long) };
    let size = [(frame.width + GAPS[0]) / cols as f32 - GAPS[0], (frame.height + GAPS[1]) / rows as f32 - GAPS[1]];
    let corner = |index: usize| {
        [frame.x + (index % cols) as f32 * (size[0] + GAPS[0]), frame.y + (index / cols) as f32 * (size[1] + GAPS[1])]
    };
    (0..count).map(|index| Frame::new(corner(index), size)).collect()
}

/// A puzzle or a key in its panel.
struct Panel<'a> {
    figure: Box<dyn Figure + 'a>,
    caption_pen: Pen,
    details: String,
    notes: Vec<(Role, String)>,
    /// The height of the title, and of the whole caption.
    heights: [f32; 2],
    /// What is left for the figure.
    room: Frame,
}

impl<'a> Panel<'a> {
    fn new(sheets: &mut Sheets<'a>, placed: PlacedPuzzle<'a>, frame: Frame, view: View) -> Result<Self> {
        sheets.take_up(placed.chapter.design);
        let (design, typesetter, figure, title) =
            (sheets.design, sheets.typesetter, placed.puzzle.figure()?, placed.puzzle.title());
        let (small_pen, one_line) = (heading::small_pen(design), [frame.width, caption_pen(design).leading()]);
        let smallest = design.sizes().smallest_letter[View::Key as usize];
        let caption_pen = typesetter.fitted(title, caption_pen(design), smallest, one_line);
        let (details, notes) = (heading::details(placed, view, false), figure.legend(design, view).notes);
        let notes_height: f32 = notes.iter().map(|(_, note)| typesetter.height(note, small_pen, frame.width)).sum();
        let title_height = typesetter.height(title, caption_pen, frame.width).max(one_line[1]);
        let details_height =
            if details.is_empty() { 0.0 } else { reference_height(typesetter, &details, small_pen, frame.width) };
        let caption = title_height + details_height + UNDER_CAPTION;
        let room = Frame { height: frame.height - caption - notes_height, ..frame.below(frame.y + caption) };
        Ok(Self { figure, caption_pen, details, notes, heights: [title_height, caption], room })
    }
}

/// A page with its top drawn, and its panels' frames.
fn start<'a>(sheets: &mut Sheets<'a>, first: PlacedPuzzle<'a>, per_page: usize, view: View) -> (Sheet<'a>, Vec<Frame>) {
    // The keys at the back may be of several sections.
    sheets.take_up(if view == View::Key && sheets.book.keys != Keys::After {
        sheets.book
    } else {
        first.chapter.design
    });
    let design = sheets.design;
    let title = match view {
        View::Key => design.phrases.get(phrases::ANSWER_KEYS),
        View::Puzzle => first
            .chapter
            .title
            .or(design.title.as_deref().filter(|_| design.worksheet))
            .unwrap_or(first.chapter_title()),
    };
    let ((mut sheet, mut y), figure) = (heading::of_panels(sheets, view, title), first.puzzle.figure().ok());
    // A book has a page for its rules, and a sheet has only itself.
    if let Some(task) = figure
        .as_ref()
        .filter(|_| design.worksheet && view == View::Puzzle)
        .and_then(|figure| figure.instruction(design))
    {
        let pen = Pen::new(Role::Body, design.sizes().note);
        y = sheet.canvas.paragraph(&task, pen, sheets.block.below(y - pen.size / 2.0), heading::alignment(design))
            + pen.size / 2.0;
    }
    let is_stacked = view == View::Puzzle || sheets.book.keys == Keys::After;
    (sheet, frames(sheets.block.below(y), per_page, is_stacked && figure.is_some_and(|figure| figure.is_wide())))
}

/// The largest cell with which each of a section's puzzles or keys fits its panel.
pub(super) fn cell_of<'a>(
    sheets: &mut Sheets<'a>,
    section: &[PlacedPuzzle<'a>],
    per_page: usize,
    view: View,
) -> Result<f32> {
    let frame = start(sheets, section[0], per_page, view).1[0];
    section.iter().try_fold(f32::MAX, |least, &placed| {
        let Panel { figure, room, .. } = Panel::new(sheets, placed, frame, view)?;
        checked_cell(sheets, &*figure, placed, room, view).map(|cell| cell.min(least))
    })
}

/// Adds a page of puzzles or keys, each with the side of its cells.
pub(super) fn add<'a>(
    sheets: &mut Sheets<'a>,
    puzzles: &[(PlacedPuzzle<'a>, f32)],
    per_page: usize,
    view: View,
) -> Result<()> {
    puzzles.iter().for_each(|(placed, _)| sheets.mark_next(placed.target(view)));
    let (sheet, frames) = start(sheets, puzzles[0].0, per_page, view);
    sheets.push(sheet);
    for (&(placed, cell), frame) in puzzles.iter().zip(frames) {
        let Panel { figure, caption_pen, details, notes, heights: [title_height, caption], room } =
            Panel::new(sheets, placed, frame, view)?;
        let (design, small_pen) = (sheets.design, heading::small_pen(sheets.design));
        let cell = cell.min(checked_cell(sheets, &*figure, placed, room, view)?);
        // Captions in a row line up whatever their figures' heights, so the slack is measured from a square figure.
        let y = frame.y + (room.height - room.width.max(figure.height(cell, design))).max(0.0) * 0.35;
        sheets.canvas().centred(placed.puzzle.title(), caption_pen, frame.below(y));
        sheets.last().refer(
            details,
            vec![placed.target(heading::other(view))],
            small_pen,
            frame.below(y + title_height),
            Align::Centre,
        );
        figure.draw_in(sheets.canvas(), frame.below(y + caption), cell, design, view);
        let below = y + caption + figure.height(cell, design);
        notes.iter().fold(below, |y, (_, note)| sheets.canvas().centred(note, small_pen, frame.below(y)));
    }
    Ok(())
}
