//! Breaking text into lines.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::{Role, Typesetter};

/// The paragraphs of an author's text, which empty lines part. A short line keeps its break, as in a poem or an address;
/// a long one was only wrapped to suit an editor.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    const LONG_LINE: usize = 60;
    let lines: Vec<String> = text
        .lines()
        .map(|line| line.trim().strip_prefix("- ").map_or(line.trim().to_owned(), |item| format!("• {item}")))
        .collect();
    let is_item =
        |line: &str| line.starts_with('•') || line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(". ");
    let paragraph = |lines: &[String]| {
        let runs = lines.chunk_by(|line, next| line.chars().count() >= LONG_LINE && !is_item(next));
        runs.map(|run| run.join(" ")).collect::<Vec<_>>().join("\n")
    };
    lines.split(String::is_empty).filter(|lines| !lines.is_empty()).map(paragraph).collect()
}

impl Typesetter<'_> {
    /// The lines of a text, none wider than `ems`. A word that is wider by itself is broken between letters.
    pub fn wrap<'t>(&self, text: &'t str, role: Role, ems: f32) -> Vec<&'t str> {
        let width = |text: &str| self.line(text, role).width;
        // Most text is a word or a short clue, which is then shaped only once.
        if text.len() < 100 && !text.contains('\n') && width(text) <= ems {
            return vec![text];
        }
        let mut lines = Vec::new();
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        for (next, opportunity) in linebreaks(text) {
            let word = &text[end..next];
            // A hyphenated word stays whole if a line can hold it.
            if word.ends_with('-')
                && next < text.len()
                && text[end..].split(' ').next().is_some_and(|whole| whole.len() < 100 && width(whole) <= ems)
            {
                continue;
            }
            let pieces = if width(word.trim_end()) > ems { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                if end > start && used + width(piece.trim_end()) > ems {
                    lines.push(text[start..end].trim_end());
                    (start, used) = (end, 0.0);
                }
                (end, used) = (end + piece.len(), used + width(piece));
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(text[start..end].trim_end());
                (start, used) = (end, 0.0);
            }
        }
        lines
    }

    /// As many lines as [`Self::wrap`] gives, but of nearly equal length, as centred text should have.
    pub fn wrap_evenly<'t>(&self, text: &'t str, role: Role, ems: f32) -> Vec<&'t str> {
        let mut lines = self.wrap(text, role, ems);
        if lines.len() > 1 {
            let longest_word = text.split_whitespace().map(|word| self.line(word, role).width).fold(0.0, f32::max);
            for narrower in
                (10..20).rev().map(|twentieths| ems * twentieths as f32 / 20.0).filter(|&ems| ems >= longest_word)
            {
                lines = Some(self.wrap(text, role, narrower)).filter(|even| even.len() == lines.len()).unwrap_or(lines);
            }
        }
        lines
    }
}
