//! Where a book names its author and its sources, whichever pages it has.

use super::heading::SEPARATOR;
use crate::{Book, Design, phrases};

/// The text for each place. It is empty where there is none.
#[derive(Default)]
pub(super) struct Credits {
    pub copyright_page: String,
    /// A worksheet is handed out by itself, so each has the credit.
    pub each_puzzle: String,
    /// The subtitle, author and sources that no front page shows, which go under the last puzzle or key.
    pub last_page: String,
}

impl Credits {
    pub fn of(design: &Design, book: &Book) -> Self {
        let credit = book.puzzles.iter().find_map(|(puzzle, _)| puzzle.credit());
        let sources = credit.map_or("", |credit| design.phrases.get(credit)).to_owned();
        let front = &design.front_matter;
        if design.worksheet {
            return Self { each_puzzle: sources, ..Self::default() };
        }
        let author = design.author.as_ref().filter(|_| !front.title_page && !front.copyright_page);
        let unplaced = [
            design.subtitle.clone().filter(|_| !front.title_page),
            author.map(|author| design.phrases.fill(phrases::BYLINE, &[("author", author)])),
            Some(sources.clone()).filter(|credit| !credit.is_empty() && !front.copyright_page),
        ];
        let last_page = unplaced.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR);
        Self { copyright_page: sources, last_page, ..Self::default() }
    }
}
