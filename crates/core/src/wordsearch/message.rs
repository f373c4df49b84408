//! Writing the hidden message.

use super::bitboard::Lane;
use super::canvas::{Canvas, Sighting, Stray};
use super::geometry::Spot;
use super::layout::Layout;
use crate::rng::Rng;

/// How many words may be moved to break up stray sightings in the message, before a word is given up.
const MOVES: usize = 400;

/// Finds the message its cells: the first that no word uses.
///
/// A message often spells a listed word (I LOVE CATS), or a blocked one backwards (BOXES). Moving a word across the
/// sighting breaks it up.
pub(super) fn write_in_first_free_cells<L: Lane, const ROWS: usize>(
    layout: &mut Layout<L, ROWS>,
    rng: &mut Rng,
) -> Result<Vec<usize>, Stray> {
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

/// The canvas with the message in the given cells, unless that leaves a stray sighting.
pub(super) fn with_message<'a>(canvas: &Canvas<'a>, cells: &[usize]) -> Result<Canvas<'a>, Stray> {
    let mut canvas = canvas.clone();
    cells.iter().zip(&canvas.lexicon.message).for_each(|(&cell, &symbol)| canvas.write(cell, symbol));
    // A blocked word inside the message, as the author typed it, is no accident.
    let is_authors_own = |sighting: &Sighting| {
        let letters = &sighting.pattern.letters;
        sighting.is_blocked
            && canvas.line(sighting.first_cell, sighting.axis, letters.len()).all(|cell| cells.contains(&cell))
            && canvas.lexicon.message_text.contains(&*sighting.pattern.word_text)
    };
    canvas.any_stray(&is_authors_own).map_or(Ok(()), Err)?;
    Ok(canvas)
}

/// Moves one word: across the sighting if it can, or else anywhere, which may make room for the next try.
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
