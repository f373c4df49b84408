//! Applies the rules to each table, and gathers its entries into lists.

use std::collections::BTreeMap;

use puzzleforge_core::Result;
use puzzleforge_core::limits::excerpt;
use rustc_hash::FxHashMap;

use super::columns::{self, Columns, Shape};
use super::outline::{self, Block};
use super::table::{Cell, Place, Row, Table};
use super::{Layout, Options, Selector, header, looks};
use crate::{Collector, TypedEntry, TypedList};

type List<'a> = TypedList<Place<'a>>;

pub(super) fn collect_sheets(mut tables: Vec<Table>, options: &Options, collector: &mut Collector) -> Result<()> {
    tables.retain(|table| !table.rows.is_empty());
    let name = |table: &Table| excerpt(table.sheet.as_deref().unwrap_or_default());
    // Beside sheets with a header, one without is most likely notes.
    if tables.iter().any(|table| header::find(&table.rows).is_some_and(|row| table.rows[row].cells.len() > 1)) {
        for table in tables.extract_if(.., |table| header::find(&table.rows).is_none()) {
            collector
                .warn(format_args!("the sheet “{}” has no header and was left out. --sheet reads it", name(&table)));
        }
    }
    let has_several = tables.len() > 1;
    for mut table in tables {
        let rows = std::mem::take(&mut table.rows);
        let in_sheet =
            |error: puzzleforge_core::Error| error.at(format_args!("the sheet “{}” (--sheet picks one)", name(&table)));
        let mut lists = lists_of(&table, rows, options, collector)
            .map_err(|error| if has_several { in_sheet(error) } else { error })?;
        match &mut lists[..] {
            [only] if has_several => only.title = only.title.take().or(table.sheet.clone()),
            lists if has_several => {
                lists.iter_mut().for_each(|list| list.chapter = list.chapter.take().or(table.sheet.clone()))
            }
            // One chapter for all is the book's own title.
            lists if lists.iter().all(|list| list.chapter == lists[0].chapter) => {
                lists.iter_mut().for_each(|list| list.chapter = None)
            }
            _ => {}
        }
        for mut list in lists {
            check_entries(&mut list, collector);
            collector.add(list)?;
        }
    }
    Ok(())
}

fn lists_of<'a>(
    table: &'a Table,
    mut rows: Vec<Row>,
    options: &Options,
    collector: &mut Collector,
) -> Result<Vec<List<'a>>> {
    let header_index = header::find(&rows).or_else(|| row_named_by_flags(&rows, options));
    let header_index = header_index.filter(|_| options.layout != Some(Layout::Columns));
    let mut title_above = None;
    let header = header_index.map(|index| {
        let mut above: Vec<Row> = rows.drain(..=index).collect();
        let header = above.pop().expect("the header was drained too");
        title_above = above.first().map(|row| title_in(row, table));
        // Each block may have the header again, under its own title.
        for next in 1..rows.len() {
            if header::repeats(&header, &rows[next]) && rows[next - 1].cells.len() == 1 && header.cells.len() > 1 {
                rows[next - 1].cells[0].raw = format!("Title: {}", title_in(&rows[next - 1], table)).into();
            }
        }
        rows.retain(|row| !header::repeats(&header, row));
        header
    });

    let (mut blocks, are_titles_guessed) =
        outline::blocks(rows, header.is_some(), options.layout == Some(Layout::Blocks));
    if let Some(first) = blocks.first_mut() {
        first.title = first.title.take().or(title_above);
    }
    if are_titles_guessed && let Some(title) = blocks.first().and_then(|block| block.title.as_deref()) {
        collector.warn(format_args!(
            "“{}” was read as a title, by its capitals and the empty line. If it is a word, take the empty line out",
            excerpt(title)
        ));
    }
    let rows: Vec<&Row> = blocks.iter().flat_map(|block| &block.rows).collect();
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let are_titled = blocks.iter().filter(|block| !block.rows.is_empty()).count() > 1
        || (rows.len() == 1 && blocks[0].title.is_some());
    let decision = columns::decide(table, header.as_ref(), &rows, are_titled, options)?;
    decision.doubt.into_iter().for_each(|doubt| collector.warn(doubt));

    let gaps = rows.iter().skip(1).filter(|row| row.follows_gap).count();
    let has_one_list = !matches!(
        decision.shape,
        Shape::ListColumns | Shape::ListRows | Shape::Records(Columns { title: Some(_), .. })
    );
    // An empty line after every word is only spacing.
    if has_one_list
        && blocks.len() == 1
        && header.is_none()
        && gaps > 0
        && 3 * (gaps + 1) <= rows.iter().map(|row| row.cells.len()).sum()
    {
        collector
            .warn("its empty lines were ignored, so it is one list. If they part several lists, use --layout blocks");
    }
    Ok(blocks.into_iter().flat_map(|block| lists_in(table, block, &decision.shape)).collect())
}

/// The row that holds a column name given in a flag, which makes it the header whatever it says.
fn row_named_by_flags(rows: &[Row], options: &Options) -> Option<usize> {
    let names: Vec<String> = [&options.word_column, &options.clue_column, &options.title_column]
        .into_iter()
        .filter_map(
            |selector| if let Some(Selector::Name(name)) = selector { Some(name.trim().to_lowercase()) } else { None },
        )
        .filter(|name| name.chars().count() > 1 && name.parse::<usize>().is_err())
        .collect();
    rows.iter().take(10).position(|row| row.texts().any(|text| names.contains(&text.to_lowercase())))
}

fn title_in(row: &Row, table: &Table) -> String {
    let text = row.cells.iter().map(|cell| &*cell.raw).collect::<Vec<_>>().join(table.separator.unwrap_or(" "));
    match looks::named_label(&text) {
        Some(looks::Label::Title(title)) => title.to_owned(),
        _ => looks::heading(text.trim()).unwrap_or(looks::plain(&text)).to_owned(),
    }
}

fn entry<'a>(table: &'a Table, row: &Row, column: usize, word: &str, clue: Option<&str>) -> TypedEntry<Place<'a>> {
    TypedEntry {
        place: table.place(row.number, column),
        word: looks::plain_word(word).to_owned(),
        clue: clue.map(|clue| looks::plain(clue).to_owned()),
        direction: None,
    }
}

fn lists_in<'a>(table: &'a Table, block: Block, shape: &Shape) -> Vec<List<'a>> {
    let Block { title, chapter, fact, rows } = block;
    let of_cell = |row: &Row, cell: &Cell| entry(table, row, cell.column, cell.text(), None);
    let titled =
        |title: &str| List { title: Some(looks::plain(title).to_owned()), chapter: chapter.clone(), ..List::default() };
    match shape {
        _ if rows.is_empty() => vec![List { title, ..List::default() }],
        Shape::Loose => {
            let entries = rows.iter().flat_map(|row| row.cells.iter().map(move |cell| of_cell(row, cell))).collect();
            vec![List { title, chapter, fact, entries }]
        }
        Shape::ListRows => {
            let list = |row: &Row| {
                let mut cells = row.cells.iter().skip_while(|cell| looks::is_number(cell.text()));
                let mut list = titled(cells.next().map_or(row.first(), Cell::text));
                let (facts, words): (Vec<&Cell>, _) =
                    cells.partition(|cell| looks::is_sentence(cell.text()) && cell.text().ends_with('.'));
                list.fact = facts.first().map(|cell| cell.text().to_owned());
                list.entries = words.into_iter().map(|cell| of_cell(row, cell)).collect();
                list
            };
            rows.iter().map(list).collect()
        }
        Shape::ListColumns => {
            let mut lists: BTreeMap<usize, List> =
                rows[0].cells.iter().map(|cell| (cell.column, titled(cell.text()))).collect();
            for row in &rows[1..] {
                row.cells
                    .iter()
                    .for_each(|cell| lists.entry(cell.column).or_default().entries.push(of_cell(row, cell)));
            }
            let is_index = |list: &List| {
                list.entries
                    .iter()
                    .zip(1..)
                    .all(|(entry, n)| [n, n - 1].map(|n: usize| n.to_string()).contains(&entry.word))
            };
            lists.into_values().filter(|list| list.entries.is_empty() || !is_index(list)).collect()
        }
        Shape::Records(columns) => records(table, List { title, chapter, fact, entries: Vec::new() }, rows, columns),
    }
}

/// A list for each title in the title column, or the one list that the block's labels describe.
fn records<'a>(table: &'a Table, labels: List<'a>, rows: Vec<Row>, columns: &Columns) -> Vec<List<'a>> {
    let word_cells = |row: &'_ Row| {
        row.cells.iter().filter(|cell| columns.words.binary_search(&cell.column).is_ok()).cloned().collect::<Vec<_>>()
    };
    let has_word_runs = columns.clue.is_none()
        && looks::most(rows.iter().take(100).flat_map(word_cells), |cell| looks::is_word_run(cell.text()));
    let (mut lists, mut indexes) = (Vec::<List>::new(), FxHashMap::default());
    let (mut chapter, mut title, mut current) = (labels.chapter.clone(), labels.title.clone(), None);
    for mut row in rows {
        rejoin_clue(&mut row, columns, table.separator);
        let cell = |column: Option<usize>| row.get(column?).map(looks::plain);
        // A title or chapter holds until the next one.
        for (known, column) in [(&mut chapter, columns.chapter), (&mut title, columns.title)] {
            if let Some(text) = cell(column).filter(|&text| known.as_deref() != Some(text)) {
                (*known, current) = (Some(text.to_owned()), None);
            }
        }
        let index = *current.get_or_insert_with(|| {
            *indexes.entry((chapter.clone(), title.clone())).or_insert_with(|| {
                // A column of puzzle numbers groups the words but makes no title.
                let title = title
                    .clone()
                    .filter(|title| columns.title.is_none() || !matches!(title.parse::<u16>(), Ok(..1000)));
                lists.push(List { title, chapter: chapter.clone(), fact: labels.fact.clone(), entries: Vec::new() });
                lists.len() - 1
            })
        });
        let list = &mut lists[index];
        list.fact = list.fact.take().or(cell(columns.fact).map(str::to_owned));
        let (words, clue) = (word_cells(&row), cell(columns.clue));
        for word in &words {
            let texts: Vec<&str> =
                if has_word_runs { looks::split_run(word.text()).collect() } else { vec![word.text()] };
            list.entries.extend(texts.into_iter().map(|text| entry(table, &row, word.column, text, clue)));
        }
        // A clue or a lone cell without its word is reported as an empty entry.
        if words.is_empty() && (clue.is_some() || (columns.title.is_none() && !row.texts().all(looks::is_number))) {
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

/// Drops a spreadsheet's error values, and warns of entries that look like more than a word.
fn check_entries(list: &mut List, collector: &mut Collector) {
    const ERROR_VALUES: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];
    list.entries.retain(|TypedEntry { place, word, .. }| {
        if word.is_empty() {
            collector.warn(format_args!("{place} has no word, and was dropped"));
        } else if ERROR_VALUES.contains(&word.as_str()) {
            collector.warn(format_args!("{place}: “{word}” was dropped: it is a spreadsheet's error"));
        } else {
            if word.contains([',', ';', ':', '\t', '|', '(', '/']) || word.contains(" - ") || looks::parts(word) > 4 {
                collector.warn(format_args!(
                    "{place}: the whole of “{}” was read as one word. If it is not, give each word a line of its own",
                    excerpt(word)
                ));
            }
            return true;
        }
        false
    });
}
