//! Writing the hidden message.

use super::bitboard::Lane;
use super::canvas::{Canvas, Occurrence, Stray};
use super::geometry::Spot;
use super::layout::Layout;
use super::patterns::Pattern;
use crate::letters_of;
use crate::rng::Rng;

/// How many words may be moved to break up stray occurrences in the message, before a word is given up.
const MOVES: usize = 400;

/// Finds the message its cells: the first that no word uses.
///
/// A message often spells a listed word (I LOVE CATS), or a blocked one backwards (BOXES) or across a space (KIDS
/// EXPLORE). Moving a word across the occurrence breaks it up.
pub(super) fn write_in_first_free_cells<L: Lane, const ROWS: usize>(
    layout: &mut Layout<L, ROWS>,
    rng: &mut Rng,
) -> Result<Vec<usize>, Stray> {
    if layout.lexicon().message.is_empty() {
        return Ok(Vec::new());
    }
    let mut moves = 0;
    loop {
        let cells: Vec<usize> = layout.canvas().free_cells().take(layout.lexicon().message.len()).collect();
        match with_message(layout.canvas(), &cells) {
            Ok(_) => return Ok(cells),
            Err(stray) if moves == MOVES => return Err(stray),
            Err(stray) => break_up(layout, &stray, rng),
        }
        moves += 1;
    }
}

/// Free cells for the message, one from each stretch of the reading order, so that it covers the whole grid.
pub(super) fn scattered_cells(canvas: &Canvas, rng: &mut Rng) -> Vec<usize> {
    let free: Vec<usize> = canvas.free_cells().collect();
    let letters = canvas.lexicon.message.len();
    let stretch = |letter: usize| &free[letter * free.len() / letters..(letter + 1) * free.len() / letters];
    (0..letters).filter_map(|letter| rng.pick(stretch(letter))).collect()
}

/// The canvas with the message in the given cells, unless that leaves a stray occurrence.
pub(super) fn with_message<'a>(canvas: &Canvas<'a>, cells: &[usize]) -> Result<Canvas<'a>, Stray> {
    let mut canvas = canvas.clone();
    cells.iter().zip(&canvas.lexicon.message).for_each(|(&cell, &symbol)| canvas.write(cell, symbol));
    // A blocked word that the author typed, within one word of the message, is no accident. One across a space is.
    let is_authors_own = |occurrence: &Occurrence| {
        let Pattern { letters, word_text, .. } = occurrence.pattern;
        let Some(first) = cells.iter().position(|&cell| cell == occurrence.first_cell) else { return false };
        let (span, line) =
            (first..first + letters.len(), canvas.line(occurrence.first_cell, occurrence.axis, letters.len()));
        let is_one_word = |words: &[usize]| words.first() == words.last();
        occurrence.is_blocked
            && cells.get(span.clone()).is_some_and(|cells| line.eq(cells.iter().copied()))
            && canvas.lexicon.message_words.get(span).is_some_and(is_one_word)
            && letters.iter().map(|letter| &**letter).eq(letters_of(word_text))
    };
    canvas.any_stray(&is_authors_own).map_or(Ok(()), Err)?;
    Ok(canvas)
}

/// Moves one word: across the occurrence if it can, or else anywhere, which may make room for the next try.
fn break_up<L: Lane, const ROWS: usize>(layout: &mut Layout<L, ROWS>, stray: &Stray, rng: &mut Rng) {
    let placed: Vec<usize> = (0..layout.spots().len()).filter(|&word| layout.spots()[word].is_some()).collect();
    let Some((word, old_spot)) = rng.pick(&placed).and_then(|word| Some((word, layout.lift(word)?))) else { return };
    let mut spots = Vec::new();
    for &heading in layout.lexicon().entries[word].headings {
        if let Some(openings) = layout.openings(word, heading) {
            openings.all.for_each(|cell| spots.push(Spot::new(cell, heading)));
        }
    }
    // A diagonal stays one if it can, which keeps the grid's balance.
    rng.shuffle(&mut spots);
    spots.sort_by_cached_key(|&spot| {
        let misses = !layout.canvas().cells_at(word, spot).any(|cell| stray.cells[1..].contains(&cell));
        (misses, spot.heading.axis.is_diagonal() != old_spot.heading.axis.is_diagonal())
    });
    if !spots.into_iter().any(|spot| layout.try_place(word, spot)) {
        layout.place(word, old_spot);
    }
}
