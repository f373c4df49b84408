//! A book's parts, the order of its puzzles, and the numbers in their titles.

use serde::{Deserialize, Serialize};

use crate::plan::Look;

/// Puzzles under one title. It is saved as one of a book's `sections`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub title: Option<String>,
    /// How many puzzles it had when it was saved.
    pub count: usize,
    pub puzzles_per_page: usize,
    /// The recipe's section that it is from. The parts of one are laid out alike. The first release did not save this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<usize>,
    /// The title of its puzzles that have none of their own, with `{number}` for each one's place in the book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub numbering: Option<String>,
    #[serde(flatten)]
    pub look: Look,
}

impl Part {
    pub fn untitled(count: usize) -> Self {
        Self { count, puzzles_per_page: 1, ..Self::default() }
    }

    /// Whether a title is one that its numbering gives.
    pub fn has_numbered(&self, title: &str) -> bool {
        let ends = self.numbering.as_ref().and_then(|numbering| numbering.rsplit_once("{number}"));
        let number = ends.and_then(|(before, after)| title.strip_prefix(before)?.strip_suffix(after));
        number.is_some_and(|number| number.parse::<usize>().is_ok())
    }

    /// The title that its numbering gives, if it has one.
    pub fn numbered(&self, number: usize) -> Option<String> {
        let (before, after) = self.numbering.as_ref()?.rsplit_once("{number}")?;
        Some(format!("{before}{number}{after}"))
    }
}

/// The places of some puzzles in the order in which their sections take turns, a page each. Each is given as its
/// section and the count of its like on a page.
pub(crate) fn interleaved(puzzles: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut counts = std::collections::BTreeMap::<usize, usize>::new();
    let turn = |(place, (section, per_page))| {
        let count = counts.entry(section).or_default();
        *count += 1;
        ((*count - 1) / per_page, section, place)
    };
    let mut turns: Vec<(usize, usize, usize)> = puzzles.enumerate().map(turn).collect();
    turns.sort_unstable();
    turns.into_iter().map(|(_, _, place)| place).collect()
}
