//! The table of contents.

use super::flow::Row;
use super::front::{body_row, text_page};
use super::sheet::{Sheets, Target};
use super::{PlacedPuzzle, placed};
use crate::text::Role;
use crate::{Keys, phrases};

/// Lists the chapters. Under each stand its puzzles if they have titles of their own, or else their pages if those are
/// scattered through the book.
pub(super) fn add(sheets: &mut Sheets, puzzles: &[PlacedPuzzle]) {
    let (design, typesetter) = (sheets.design, sheets.typesetter);
    let (size, front) = (design.sizes().body[0], &design.front_matter);
    let width = sheets.block.width - 3.5 * size;
    let main =
        |text: &str, page_of| Row { page_of, ..body_row(design, Role::Bold, 0.9) }.paragraph(text, width, typesetter);
    let under = || Row { indent: size, ..body_row(design, Role::Body, 0.2) };
    let text_pages = |is_at_back: bool| {
        let pages = front.text_pages.iter().enumerate().filter(move |(_, page)| page.is_at_back == is_at_back);
        pages.filter_map(|(index, page)| Some(main(page.title.as_ref()?, Some(Target::TextPage(index))))).flatten()
    };

    let mut rows = Vec::from_iter(text_pages(false));
    if front.how_to_play {
        rows.extend(main(design.phrases.get(phrases::HOW_TO_PLAY), Some(Target::HowToPlay)));
    }
    for chapter in placed::grouped(puzzles, |placed| placed.chapter_index) {
        let first = chapter[0];
        let is_scattered = chapter.windows(2).any(|pair| pair[0].index + 1 != pair[1].index);
        rows.extend(main(first.chapter_title(), (!is_scattered).then_some(Target::Chapter(first.chapter_index))));
        let stem = |placed: &PlacedPuzzle| placed.puzzle.title().replace(|c: char| c.is_ascii_digit(), "");
        if chapter.iter().any(|placed| stem(placed) != stem(&first)) {
            for PlacedPuzzle { puzzle, index, .. } in chapter {
                let row = Row { page_of: Some(Target::Puzzle(index)), ..under() };
                rows.extend(row.paragraph(&format!("{}. {}", index + 1, puzzle.title()), width, typesetter));
            }
        } else if is_scattered {
            let pages =
                chapter.chunk_by(|a, b| a.index + 1 == b.index).flat_map(|run| run.chunks(first.chapter.per_page));
            let pages = Vec::from_iter(pages.map(|page| Target::Puzzle(page[0].index)));
            let widest = "8".repeat((4 * puzzles.len()).ilog10() as usize + 1) + ", ";
            let label = design.phrases.get(phrases::ON_PAGES);
            let in_row =
                ((width - typesetter.width(label, under().pen)) / typesetter.width(&widest, under().pen)) as usize;
            let texts = std::iter::once(label).chain(std::iter::repeat("{page}"));
            let row =
                |(pages, text): (&[Target], &str)| Row { pages_of: pages.to_vec(), text: text.to_owned(), ..under() };
            rows.extend(pages.chunks(in_row.max(1)).zip(texts).map(row));
        }
    }
    if !design.worksheet && puzzles.iter().any(|placed| placed.puzzle.hint().is_some()) {
        rows.extend(main(design.phrases.get(phrases::HINTS), Some(Target::Hints)));
    }
    if design.keys == Keys::Back {
        rows.extend(main(design.phrases.get(phrases::ANSWER_KEYS), Some(Target::Keys)));
    }
    rows.extend(text_pages(true));
    // A chapter's line stays with its first puzzle's.
    for index in 1..rows.len() {
        rows[index - 1].stays_with_next |= rows[index - 1].indent < rows[index].indent;
    }
    text_page(sheets, Some(design.phrases.get(phrases::CONTENTS)), rows);
}
