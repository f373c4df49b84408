//! The outline rule: which rows are entries, and which are the titles, chapters and facts that group them.

use super::looks::{self, Label, is_statement, kept, most, stand_out};
use super::table::Row;

/// Rows of entries, and the labels above them.
#[derive(Debug, Default)]
pub(super) struct Block {
    pub title: Option<String>,
    pub chapter: Option<String>,
    pub fact: Option<String>,
    pub rows: Vec<Row>,
}

/// The blocks, and whether their titles were told from words by letter case alone.
///
/// With `gaps_part_blocks`, an empty row starts a block even where no title does.
pub(super) fn blocks(rows: Vec<Row>, has_header: bool, gaps_part_blocks: bool) -> (Vec<Block>, bool) {
    let mut is_title = by_shape(&rows, has_header);
    let is_guessed = !has_header && !is_title.contains(&true) && by_letter_case(&rows, &mut is_title);

    let mut blocks = vec![Block::default()];
    for (row, is_title) in rows.into_iter().zip(is_title) {
        let last = blocks.last_mut().expect("there is always a block");
        let (is_open, chapter) = (last.rows.is_empty(), last.chapter.clone());
        let label = label_of(&row).or(is_title.then(|| Label::Title(looks::plain(row.first()))));
        // A sentence straight under a title tells a fact.
        let is_fact = is_open && last.title.is_some() && row.cells.len() == 1 && is_statement(row.first());
        match label {
            Some(Label::Fact(fact)) => last.fact = Some(kept(fact)),
            _ if is_fact && last.fact.is_none() && !row.is_bulleted => {
                last.fact = Some(kept(looks::plain(row.first())))
            }
            // The two halves of one crossword's clues.
            Some(Label::Title(title)) if ["across", "down"].contains(&title.to_lowercase().as_str()) => {}
            Some(Label::Chapter(chapter)) => blocks.push(Block { chapter: Some(kept(chapter)), ..Block::default() }),
            // A title straight under another makes that one a chapter.
            Some(Label::Title(title)) if is_open => last.chapter = last.title.replace(kept(title)).or(chapter),
            Some(Label::Title(title)) => blocks.push(Block { title: Some(kept(title)), chapter, ..Block::default() }),
            None if gaps_part_blocks && row.follows_gap && !is_open => {
                blocks.push(Block { chapter, rows: vec![row], ..Block::default() });
            }
            None => last.rows.push(row),
        }
    }
    blocks.retain(|block| block.title.is_some() || !block.rows.is_empty());
    (blocks, is_guessed)
}

fn label_of(row: &Row) -> Option<Label<'_>> {
    let text = Some(row.first()).filter(|_| row.cells.len() == 1 && !row.is_bulleted)?;
    looks::named_label(text).or_else(|| looks::heading(text).map(Label::Title))
}

/// The rows that are titles by their shape: labelled, or unlike the entries in bullets, bold type or count of cells.
fn by_shape(rows: &[Row], has_header: bool) -> Vec<bool> {
    let is_bold = |row: &Row| row.first().starts_with("**");
    let entries = || rows.iter().filter(|row| label_of(row).is_none());
    let (are_bulleted, are_bold) = (most(entries(), |row| row.is_bulleted), most(entries(), is_bold));
    let is_title = |(index, row): (usize, &Row)| {
        let above_wider_row = rows.get(index + 1).is_some_and(|next| next.cells.len() > 1);
        // Under a header, a word without its clue after an empty row is no title.
        let opens_block = (index == 0 || row.follows_gap) && !has_header && !row.is_bulleted;
        row.is_title
            || label_of(row).is_some()
            || (are_bulleted && !row.is_bulleted && row.cells.len() == 1)
            || (row.cells.len() == 1 && ((is_bold(row) && !are_bold) || (opens_block && above_wider_row)))
    };
    rows.iter().enumerate().map(is_title).collect()
}

/// Marks the first row of every block as its title, if all of them stand out from the words below. A block of one row
/// is the title of the next.
fn by_letter_case(rows: &[Row], is_title: &mut [bool]) -> bool {
    let mut firsts: Vec<usize> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if index == 0 || (row.follows_gap && firsts.last() != Some(&(index - 1))) {
            firsts.push(index);
        }
    }
    let words = rows.iter().enumerate().filter(|(index, _)| firsts.binary_search(index).is_err());
    let titles = || firsts.iter().map(|&index| rows[index].first());
    let is_wordy = |title: &str| looks::is_sentence(title) && most(rows, |row| looks::parts(row.first()) == 1);
    let lengths_allow =
        firsts.iter().zip(firsts.iter().skip(1).chain([&rows.len()])).all(|(first, next)| next - first >= 3);
    // One capital at the top of a lone list is more often a name than a title.
    let is_set_apart = firsts.len() > 1 || rows.get(1).is_some_and(|row| row.follows_gap);
    let are_titles = rows.iter().all(|row| row.cells.len() == 1)
        && lengths_allow
        && is_set_apart
        && (stand_out(titles(), words.map(|(_, row)| row.first())) || titles().all(is_wordy));
    firsts.iter().for_each(|&index| is_title[index] = are_titles);
    are_titles && !firsts.is_empty()
}
