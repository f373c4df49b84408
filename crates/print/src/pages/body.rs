//! The order of a book's pages.

use std::collections::BTreeSet;

use puzzleforge_core::Result;

use super::credits::Credits;
use super::full_page::{self, FullPage};
use super::placed::{self, PlacedPuzzle};
use super::sheet::{Sheets, Target};
use super::{front, listed, panels};
use crate::figure::View;
use crate::{Book, Keys, phrases};

/// How a puzzle or a key is set, which its whole section has decided.
enum Setting<'a> {
    FullPage(Box<FullPage<'a>>),
    /// One of that many on a page, with cells of that side.
    Panel(usize, f32),
}

/// The setting of each puzzle's one face, by the puzzle's place. Each is taken as its page is added.
struct Settings<'a>(Vec<Option<Setting<'a>>>, View);

impl<'a> Settings<'a> {
    fn new(
        sheets: &mut Sheets<'a>,
        puzzles: &[PlacedPuzzle<'a>],
        view: View,
        per_page: impl Fn(PlacedPuzzle) -> usize,
    ) -> Result<Self> {
        let mut settings = Vec::from_iter((0..puzzles.last().map_or(0, |last| last.index + 1)).map(|_| None));
        for section in placed::grouped(puzzles, |placed| (placed.chapter.section, placed.puzzle.names().one.key)) {
            let own: Vec<Setting> = match per_page(section[0]) {
                1 => full_page::lay_out(sheets, &section, view)?
                    .into_iter()
                    .map(Box::new)
                    .map(Setting::FullPage)
                    .collect(),
                count => {
                    let cell = panels::cell_of(sheets, &section, count, view)?;
                    section.iter().map(|_| Setting::Panel(count, cell)).collect()
                }
            };
            section.iter().zip(own).for_each(|(placed, setting)| settings[placed.index] = Some(setting));
            sheets.typesetter.check()?;
        }
        Ok(Self(settings, view))
    }

    fn takes_spread(&self, placed: PlacedPuzzle) -> bool {
        matches!(&self.0[placed.index], Some(Setting::FullPage(page)) if page.takes_spread())
    }

    /// Adds one page's worth of puzzles.
    fn add(&mut self, sheets: &mut Sheets<'a>, puzzles: &[PlacedPuzzle<'a>]) -> Result<()> {
        let (mut cells, mut per_page) = (Vec::new(), 0);
        for &placed in puzzles {
            match self.0[placed.index].take() {
                Some(Setting::FullPage(page)) => full_page::add(sheets, *page),
                Some(Setting::Panel(count, cell)) => {
                    cells.push((placed, cell));
                    per_page = count;
                }
                None => {}
            }
        }
        if cells.is_empty() { Ok(()) } else { panels::add(sheets, &cells, per_page, self.1) }
    }
}

pub(super) fn add_book<'a>(sheets: &mut Sheets<'a>, book: &Book<'a>) -> Result<()> {
    let design = sheets.book;
    let (puzzles, credits) = (placed::all(book, design.keys == Keys::Back), Credits::of(design, book));
    front::add_before_puzzles(sheets, &puzzles, &book.examples, &credits.copyright_page)?;

    let last_note = if design.keys == Keys::Back { "" } else { &credits.last_page };
    sheets.keep_room_for(if last_note.is_empty() { &credits.each_puzzle } else { last_note });
    let per_page = |placed: PlacedPuzzle| placed.chapter.per_page;
    let mut settings = Settings::new(sheets, &puzzles, View::Puzzle, per_page)?;
    let mut keys =
        (design.keys == Keys::After).then(|| Settings::new(sheets, &puzzles, View::Key, per_page)).transpose()?;
    let mut begun = BTreeSet::new();
    for run in puzzles.chunk_by(|a, b| (a.chapter_index, a.chapter.section) == (b.chapter_index, b.chapter.section)) {
        let first = run[0];
        sheets.take_up(first.chapter.design);
        if begun.insert(first.chapter_index) {
            // A page must stand before a spread anyway, and a title is better there than nothing.
            let needs_page = settings.takes_spread(first) && sheets.is_next_on_right() && sheets.is_bound;
            let is_alone = book.chapters.len() == 1 && !design.front_matter.title_page;
            let title = design.title.as_deref().filter(|_| is_alone).unwrap_or(first.chapter_title());
            let has_opener = needs_page || (design.front_matter.section_openers && !design.interleaves);
            front::begin_part(sheets, has_opener.then_some(title), Target::Chapter(first.chapter_index));
        }
        for page in run.chunks(first.chapter.per_page) {
            settings.add(sheets, page)?;
            sheets.add_note(&credits.each_puzzle);
            if let Some(keys) = &mut keys {
                if design.blank_backs {
                    sheets.reach_right_hand_page();
                }
                keys.add(sheets, page)?;
            }
            if page[0].index + page.len() == puzzles.len() {
                sheets.add_note(last_note);
            }
            if design.blank_backs {
                sheets.reach_right_hand_page();
            }
        }
    }
    sheets.keep_room_for("");
    let hints = Vec::from_iter(puzzles.iter().filter_map(|&placed| Some((placed, placed.puzzle.hint()?))));
    if !design.worksheet && !hints.is_empty() {
        sheets.mark_next(Target::Hints);
        listed::add(sheets, phrases::HINTS, &hints);
    }
    if design.keys == Keys::Back {
        sheets.take_up(design);
        let title = design.front_matter.section_openers.then(|| design.phrases.get(phrases::ANSWER_KEYS));
        front::begin_part(sheets, title, Target::Keys);
        add_keys(sheets, &puzzles, &credits.last_page)?;
    }
    sheets.take_up(design);
    front::add_text_pages(sheets, true);
    if design.pads_to_even {
        sheets.reach_right_hand_page();
    }
    Ok(())
}

/// Adds all the keys together, with a note under the last.
pub(super) fn add_keys<'a>(sheets: &mut Sheets<'a>, puzzles: &[PlacedPuzzle<'a>], note: &str) -> Result<()> {
    let per_page = sheets.book.keys_per_page;
    sheets.keep_room_for(note);
    let drawn = Vec::from_iter(puzzles.iter().copied().filter(|placed| placed.puzzle.written_key().is_none()));
    let mut settings = Settings::new(sheets, &drawn, View::Key, |_| per_page)?;
    drawn.chunks(per_page).try_for_each(|page| settings.add(sheets, page))?;
    let written = puzzles.iter().filter_map(|&placed| Some((placed, placed.puzzle.written_key()?)));
    listed::add(sheets, phrases::ANSWER_KEYS, &Vec::from_iter(written));
    sheets.add_note(note);
    sheets.keep_room_for("");
    Ok(())
}
