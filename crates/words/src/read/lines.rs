//! The line rule: which lines hold something, and what they say without their bullets and numbers.

use puzzleforge_core::{Result, require};

use super::looks::{self, after_bullet};
use super::table::{MOST_CELLS, MOST_ROWS};
use crate::entries::too_many_words;

pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub is_bulleted: bool,
    /// A heading or label, which no separator splits.
    pub is_whole: bool,
    /// A bullet with a list of its own under it.
    pub is_title: bool,
    indent: usize,
}

pub(super) fn lines_of(text: &str) -> Result<Vec<Line<'_>>> {
    require!(text.bytes().filter(|byte| b",;|\t".contains(byte)).count() <= 2 * MOST_CELLS, "{}", too_many_words());
    let mut lines: Vec<Line> = Vec::new();
    for (number, whole) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        require!(lines.len() < MOST_ROWS, "{}", too_many_words());
        let text = whole.trim_matches(' ');
        let is_rule =
            text.len() >= 3 && text.chars().all(|c| "-=_*|: ".contains(c)) && text.contains(['-', '=', '_', '*']);
        if is_rule || text.starts_with("```") || (number == 1 && text.starts_with("sep=")) {
            continue;
        }
        let after_label = ["Words: ", "words: ", "WORDS: "].iter().find_map(|label| text.strip_prefix(label));
        let rest = after_bullet(text.trim_start()).or(after_label);
        let bare = rest.unwrap_or(text).trim_end_matches([',', ';', '\t']);
        let is_label = looks::heading(bare).is_some() || (rest.is_none() && looks::named_label(bare).is_some());
        let is_whole = is_label && !bare.starts_with('"');
        let (text, indent) =
            (if is_whole { bare } else { rest.unwrap_or(text) }, whole.len() - whole.trim_start().len());
        lines.push(Line { number, text, is_bulleted: rest.is_some() && !is_whole, is_whole, is_title: false, indent });
    }
    strip_counters(&mut lines);
    for index in 1..lines.len() {
        // One space may only be lining “9.” up with “10.”.
        if lines[index - 1].is_bulleted && lines[index].is_bulleted && lines[index].indent > lines[index - 1].indent + 1
        {
            let title = &mut lines[index - 1];
            (title.is_title, title.is_whole, title.is_bulleted) = (true, true, false);
        }
    }
    Ok(lines)
}

/// “7 dwarfs” and “E. coli” are entries, but lines that count up from 1, a or i are numbered.
fn strip_counters(lines: &mut [Line]) {
    const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let counters: [fn(&str) -> Option<usize>; 3] = [
        |mark| mark.trim_start_matches('#').trim_end_matches(['\u{FE0F}', '\u{20E3}']).replace('🔟', "10").parse().ok(),
        |mark| match mark.strip_suffix('.')?.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1),
            _ => None,
        },
        |mark| {
            let numeral = mark.strip_suffix(['.', ')'])?.to_lowercase();
            let units = numeral.trim_start_matches('x');
            Some(10 * (numeral.len() - units.len()) + ROMAN.iter().position(|&known| known == units)?)
        },
    ];
    for counter in counters {
        let count_of = |text: &str| {
            let (mark, rest) = text
                .split_once([' ', '\t'])
                .filter(|(mark, _)| !mark.ends_with(char::is_numeric) || !text.contains('\t'))?;
            Some((counter(mark)?, mark.len() + 1)).filter(|_| rest.starts_with(char::is_alphabetic))
        };
        let counts: Vec<usize> = lines.iter().filter_map(|line| count_of(line.text)).map(|(count, _)| count).collect();
        let counts_up = |pair: &[usize]| pair[1] == 1 || Some(pair[1]) == pair[0].checked_add(1);
        if counts.starts_with(&[1, 2]) && counts.windows(2).all(counts_up) {
            for line in lines.iter_mut() {
                if let Some((_, length)) = count_of(line.text) {
                    (line.text, line.is_bulleted) = (&line.text[length..], true);
                }
            }
        }
    }
}
