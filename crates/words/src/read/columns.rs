//! The column rule: which columns hold words, clues and titles, from the flags or the header.

use std::collections::BTreeMap;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Message, Result, message, refusal, require};
use rustc_hash::FxHashSet;

use super::content::by_content;
use super::header::{Role, UNSURE, role_of};
use super::looks::{self, most, parts};
use super::table::{Row, Table, column_letters};
use super::{Layout, Options, Selector};

/// How the rows of a block give entries.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each row has its word, and perhaps its clue and its list's title, in set columns.
    Records(Columns),
    /// Every cell is a word.
    Loose,
    /// Each column is a list under its title.
    ListColumns,
    /// Each row is a list after its title.
    ListRows,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Columns {
    /// One column, or several as in “Word 1, Word 2”.
    pub words: Vec<usize>,
    pub clue: Option<usize>,
    pub title: Option<usize>,
    /// The puzzles' numbers, which part two lists of one title.
    pub number: Option<usize>,
    pub fact: Option<usize>,
    pub message: Option<usize>,
    pub chapter: Option<usize>,
    /// What found each word, and what wrote its clue.
    pub sources: [Option<usize>; 2],
    /// How many fields a line should have. One with more has separators in its clue.
    pub width: usize,
}

/// A shape, and what to tell the user if it is a guess.
pub(super) struct Decision {
    pub shape: Shape,
    pub doubt: Option<Message>,
}

pub(super) fn sure(shape: Shape) -> Decision {
    Decision { shape, doubt: None }
}

pub(super) fn guess(shape: Shape, doubt: impl Into<Message>) -> Decision {
    Decision { shape, doubt: Some(doubt.into()) }
}

/// The filled cells of one column.
pub(super) struct Column<'a> {
    pub index: usize,
    pub cells: Vec<&'a str>,
}

impl Column<'_> {
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        most(&self.cells, |cell| test(cell))
    }

    pub fn mean_parts(&self) -> f32 {
        self.cells.iter().map(|cell| parts(cell)).sum::<usize>() as f32 / self.cells.len() as f32
    }

    /// Whether it names groups of rows: it is filled only on each group's first row, or repeats down the group.
    pub fn groups(&self, rows: usize, fewest_rows: usize) -> bool {
        let runs = self.cells.chunk_by(|a, b| a == b).count();
        let distinct = self.cells.iter().collect::<FxHashSet<_>>().len();
        runs == distinct && runs * fewest_rows <= rows
    }
}

pub(super) fn columns_of<'a>(rows: &[&'a Row]) -> Vec<Column<'a>> {
    let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    rows.iter().flat_map(|row| &row.cells).for_each(|cell| columns.entry(cell.column).or_default().push(cell.text()));
    columns.into_iter().map(|(index, cells)| Column { index, cells }).collect()
}

/// `rows` are the entries' rows of all the blocks, and `are_titled` says whether the blocks have titles of their own.
pub(super) fn decide(
    table: &Table,
    header: Option<&Row>,
    rows: &[&Row],
    are_titled: bool,
    options: &Options,
) -> Result<Decision> {
    let Options { word_column, clue_column, title_column, .. } = options;
    let names_columns = word_column.is_some() || clue_column.is_some() || title_column.is_some();
    match options.layout {
        Some(Layout::Columns) => return Ok(sure(Shape::ListColumns)),
        Some(Layout::Rows) if header.is_none() => return Ok(sure(Shape::ListRows)),
        _ => {}
    }
    let names_entries = |header: &&Row| header.texts().filter_map(role_of).any(|(role, _)| role != Role::Other);
    let decision = match header.filter(names_entries) {
        Some(header) => by_header(header, rows),
        None => by_content(table, rows, are_titled, options.clues || names_columns, options.layout)?,
    };
    if !names_columns {
        return Ok(decision);
    }
    let Shape::Records(guessed) = decision.shape else { return Ok(decision) };
    let pick = |key, selector: &Option<Selector>| selector.as_ref().map(|it| select(key, it, header, rows)).transpose();
    let picked =
        [pick("word_column", word_column)?, pick("clue_column", clue_column)?, pick("title_column", title_column)?];
    let is_free = |column: &usize| !picked.contains(&Some(Some(*column)));
    // A guess gives way to a flag that takes its column, and then takes the first column that is left.
    let spare = || {
        let is_spare = |column: &Column| is_free(&column.index) && !column.mostly(looks::is_number);
        columns_of(rows).into_iter().filter(is_spare).map(|column| column.index)
    };
    let words: Vec<usize> = match picked[0] {
        Some(column) => column.into_iter().collect(),
        None if guessed.words.iter().any(is_free) => guessed.words.into_iter().filter(is_free).collect(),
        None => spare().take(1).collect(),
    };
    require!(!words.is_empty(), UnreadableList: "no column is left for the words: name one with " [word_column]);
    let is_unused = |column: &usize| is_free(column) && !words.contains(column);
    let title = picked[2].unwrap_or(guessed.title.filter(is_unused));
    let spare_clue = || spare().find(|column| options.clues && is_unused(column) && Some(*column) != title);
    let clue = picked[1].unwrap_or_else(|| guessed.clue.filter(is_unused).or_else(spare_clue));
    Ok(sure(Shape::Records(Columns {
        words,
        clue,
        title,
        number: guessed.number.filter(|_| title.is_some()),
        ..guessed
    })))
}

/// The column that a flag names, or `None` for “none”.
fn select(key: &str, selector: &Selector, header: Option<&Row>, rows: &[&Row]) -> Result<Option<usize>> {
    let names: Vec<(usize, &str)> =
        header.iter().flat_map(|row| &row.cells).map(|cell| (cell.column, cell.text())).collect();
    let filled: Vec<usize> = columns_of(rows).iter().map(|column| column.index).collect();
    let text = selector.to_string();
    let by_letter = || filled.iter().copied().find(|&column| column_letters(column).eq_ignore_ascii_case(&text));
    match selector.find(names.iter().copied()).or_else(by_letter) {
        Some(column) if filled.contains(&column) => Ok(Some(column)),
        None if text.eq_ignore_ascii_case("none") => Ok(None),
        _ => {
            let name =
                |column: &usize| names.iter().find(|(index, _)| index == column).map(|(_, name)| format!(" “{name}”"));
            let known: Vec<String> =
                filled.iter().take(20).map(|c| format!("{}{}", c + 1, name(c).unwrap_or_default())).collect();
            Err(
                refusal!(InvalidValue: { Message::key(key) } " is “{text}”, which names no column that has entries. These have: " (known.join(", "))),
            )
        }
    }
}

fn by_header(header: &Row, rows: &[&Row]) -> Decision {
    let roles: Vec<(usize, Role, usize)> = header
        .cells
        .iter()
        .filter_map(|cell| role_of(cell.text()).map(|(role, rank)| (cell.column, role, rank)))
        .collect();
    let all_of = |wanted: Role| {
        let surest = roles.iter().filter(|found| found.1 == wanted).map(|found| found.2).min();
        roles.iter().filter(move |found| found.1 == wanted && Some(found.2) == surest).map(|found| found.0)
    };
    let mut words: Vec<usize> = all_of(Role::Word).collect();
    let mut doubt = None;
    if words.is_empty() {
        let is_unnamed = |column: &Column| roles.iter().all(|found| found.0 != column.index || found.2 >= UNSURE);
        let column = columns_of(rows).into_iter().find(|column| is_unnamed(column) && !column.mostly(looks::is_number));
        words.push(column.map_or(0, |column| column.index));
    }
    let is_free = |column: &usize| !words.contains(column);
    let [clue, title, fact, message, chapter] =
        [Role::Clue, Role::Title, Role::Fact, Role::Message, Role::Chapter].map(|role| all_of(role).find(is_free));
    let sources = [Role::WordSource, Role::ClueSource].map(|role| all_of(role).find(is_free));
    // “Title,Words” over rows that run on past the header has a list on each row.
    let last = header.cells.last().map_or(0, |cell| cell.column);
    if words == [last] && clue.is_none() && title.is_some() {
        words.extend(columns_of(rows).iter().map(|column| column.index).filter(|&column| column > last));
    }
    if header.cells.len() == 1
        && rows.first().is_some_and(|row| looks::case_of(row.first()) == looks::case_of(header.first()))
    {
        doubt = Some(
            format!(
                "“{}” at the top was read as a header. If it is one of the words, add a line “Words” above it",
                header.first()
            )
            .into(),
        );
    }
    let others: Vec<Column> = columns_of(rows)
        .into_iter()
        .filter(|column| {
            !words.contains(&column.index)
                && ![clue, title, fact, chapter, sources[0], sources[1]].contains(&Some(column.index))
        })
        .collect();
    let has_role = |column: &Column, role| roles.iter().any(|found| (found.0, found.1) == (column.index, role));
    let number = others
        .iter()
        .find(|column| has_role(column, Role::Title) && column.mostly(looks::is_number))
        .map(|column| column.index);
    let is_grouping = |column: &&Column| {
        !has_role(column, Role::Other) && column.groups(rows.len(), 2) && column.cells.first() != column.cells.last()
    };
    if let Some(column) = others.iter().find(is_grouping).filter(|_| title.is_none()) {
        let name = header.get(column.index).map_or_else(|| (column.index + 1).to_string(), excerpt);
        doubt = Some(message!(
            "the column “{name}” was ignored. If it says which puzzle each word is for, use "
                [title_column = column.index + 1]
        ));
    }
    Decision {
        shape: Shape::Records(Columns {
            words,
            clue,
            title,
            number,
            fact,
            message,
            chapter,
            sources,
            width: header.fields,
        }),
        doubt,
    }
}
