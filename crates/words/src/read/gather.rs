//! From a block's rows to its lists, once their shape is known.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::columns::{Columns, Shape};
use super::header::{Role, role_of, source_named};
use super::looks;
use super::outline::Block;
use super::table::{Cell, Place, Row, Table};
use crate::entries::tidy;
use crate::{TypedEntry, TypedList};

pub(super) type List<'a> = TypedList<Place<'a>>;

fn entry<'a>(table: &'a Table, row: &Row, column: usize, word: &str, clue: Option<&str>) -> TypedEntry<Place<'a>> {
    TypedEntry {
        place: table.place(row.number, column),
        word: looks::plain_word(word).to_owned(),
        clue: clue
            .map(|clue| if table.is_unquoted && clue.starts_with('"') { clue } else { looks::plain(clue) }.to_owned()),
        clue_source: None,
        direction: None,
    }
}

pub(super) fn lists_in<'a>(table: &'a Table, block: Block, shape: &Shape) -> Vec<List<'a>> {
    let Block { title, chapter, fact, rows } = block;
    let labels = List { title, chapter, fact, ..List::default() };
    // A title, then perhaps a fact, then words.
    let titled = |cells: &[(&Row, &Cell)]| {
        let mut list = List { title: Some(looks::plain(cells[0].1.text()).to_owned()), fact: None, ..labels.clone() };
        for &(row, cell) in &cells[1..] {
            match list.fact {
                None if looks::is_statement(cell.text()) => list.fact = Some(cell.text().to_owned()),
                _ => list.entries.push(entry(table, row, cell.column, cell.text(), None)),
            }
        }
        list
    };
    match shape {
        _ if rows.is_empty() => vec![labels],
        Shape::Records(columns) => records(table, &labels, rows, columns),
        Shape::Loose => {
            let words = rows.iter().flat_map(|row| {
                words_of(row, table).into_iter().map(move |(column, word)| entry(table, row, column, word, None))
            });
            vec![List { entries: words.collect(), ..labels }]
        }
        Shape::ListRows => {
            let cells =
                |row| -> Vec<_> { cells_of(row).skip_while(|(_, cell)| looks::is_number(cell.text())).collect() };
            rows.iter().map(cells).filter(|cells| !cells.is_empty()).map(|cells| titled(&cells)).collect()
        }
        Shape::ListColumns => {
            // After an empty row, another row of titles starts another band of lists.
            let is_titles = |row: &Row| {
                row.follows_gap && looks::stand_out(row.texts(), rows.iter().skip(1).take(20).flat_map(Row::texts))
            };
            let bands = rows.chunk_by(|_, row| !is_titles(row)).flat_map(|band| {
                let mut columns: BTreeMap<usize, Vec<(&Row, &Cell)>> = BTreeMap::new();
                band.iter().flat_map(cells_of).for_each(|found| columns.entry(found.1.column).or_default().push(found));
                columns.into_values()
            });
            let is_label = |text: &str| {
                matches!(role_of(text), Some((Role::Word | Role::Fact, _))) || matches!(text.parse::<u16>(), Ok(..1000))
            };
            bands
                .filter(|cells| !looks::most(&cells[1..], |(_, cell)| is_label(cell.text())))
                .map(|cells| titled(&cells))
                .collect()
        }
    }
}

fn cells_of(row: &Row) -> impl Iterator<Item = (&Row, &Cell)> {
    row.cells.iter().map(move |cell| (row, cell))
}

/// A row's cells with their columns. A typed line may end as a sentence does: “robin, heron and swift.”
pub(super) fn words_of<'r>(row: &'r Row, table: &Table) -> Vec<(usize, &'r str)> {
    let mut words: Vec<(usize, &str)> = row.cells.iter().map(|cell| (cell.column, cell.text())).collect();
    if let [others @ .., (column, last)] = &words[..]
        && (table.is_typed && others.len() >= 2 && !others.iter().any(|(_, word)| word.contains(" and ")))
    {
        let (column, last) = (*column, last.strip_suffix('.').filter(|last| !last.contains('.')).unwrap_or(last));
        words.pop();
        words.extend(last.strip_prefix("and ").unwrap_or(last).split(" and ").map(|word| (column, word)));
    }
    words
}

/// A list for each title in the title column, or the one list that the block's labels describe.
fn records<'a>(table: &'a Table, labels: &List<'a>, rows: Vec<Row>, columns: &Columns) -> Vec<List<'a>> {
    let is_word = |cell: &&Cell| columns.words.binary_search(&cell.column).is_ok();
    let sample = rows.iter().take(100).flat_map(|row| row.cells.iter().filter(is_word));
    let has_word_runs = columns.clue.is_none() && looks::most(sample, |cell| looks::is_word_run(cell.text()));
    let (mut lists, mut indexes) = (Vec::<List>::new(), FxHashMap::default());
    let (mut group, mut current) = ([labels.chapter.clone(), None, labels.title.clone()], None);
    for mut row in rows {
        rejoin_clue(&mut row, columns, table.separator);
        let cell = |column: Option<usize>| row.get(column?).map(looks::plain);
        // A chapter, number or title holds until the next one.
        for (known, column) in group.iter_mut().zip([columns.chapter, columns.number, columns.title]) {
            if let Some(text) = cell(column).filter(|&text| known.as_deref() != Some(text)) {
                (*known, current) = (Some(looks::kept(text)), None);
            }
        }
        let index = *current.get_or_insert_with(|| {
            *indexes
                .entry(group.each_ref().map(|label| label.as_deref().map(|label| tidy(label).to_lowercase())))
                .or_insert_with(|| {
                    // A column of puzzle numbers groups the words but makes no title.
                    let [chapter, _, title] = group.clone();
                    let title =
                        title.filter(|title| columns.title.is_none() || !matches!(title.parse::<u16>(), Ok(..1000)));
                    lists.push(List { title, chapter, ..labels.clone() });
                    lists.len() - 1
                })
        });
        let list = &mut lists[index];
        list.fact = list.fact.take().or(cell(columns.fact).map(str::to_owned));
        list.message = list.message.take().or(cell(columns.message).map(str::to_owned));
        list.source = list.source.max(cell(columns.sources[0]).and_then(source_named));
        let clue_source = cell(columns.sources[1]).and_then(source_named);
        let entries_before = list.entries.len();
        for word in row.cells.iter().filter(is_word) {
            // In “Word 1, Clue 1, Word 2, Clue 2”, each clue stands as far from its word as the first does.
            let clue = columns.clue.and_then(|clue| row.get(clue + word.column - columns.words[0]));
            let texts: Vec<&str> =
                if has_word_runs { looks::split_run(word.text()).collect() } else { vec![word.text()] };
            list.entries.extend(
                texts.into_iter().map(|text| TypedEntry { clue_source, ..entry(table, &row, word.column, text, clue) }),
            );
        }
        // A clue or a lone cell without its word is reported as an empty entry.
        let holds_something =
            cell(columns.clue).is_some() || (columns.title.is_none() && !row.texts().all(looks::is_number));
        if list.entries.len() == entries_before && holds_something {
            list.entries.push(entry(table, &row, columns.words[0], "", None));
        }
    }
    lists
}

/// Puts back together a clue that unquoted separators split.
fn rejoin_clue(row: &mut Row, columns: &Columns, separator: Option<&str>) {
    let (Some(first), Some(separator)) = (columns.clue, separator) else { return };
    let extra = row.fields.saturating_sub(columns.width.max(first + 1));
    if extra > 0 {
        let pieces: Vec<Cell> =
            row.cells.extract_if(.., |cell| (first..=first + extra).contains(&cell.column)).collect();
        row.cells.iter_mut().filter(|cell| cell.column > first).for_each(|cell| cell.column -= extra);
        let raw = pieces.iter().map(|piece| &*piece.raw).collect::<Vec<_>>().join(separator).into();
        row.cells.insert(row.cells.partition_point(|cell| cell.column < first), Cell { column: first, raw });
    }
}
