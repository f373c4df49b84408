//! Word searches.
//!
//! Terms: an *axis* is one of the four lines through a cell, and a *heading* is an axis read forwards or backwards. A
//! *spot* is a first cell with a heading. An *occurrence* is a listed or blocked word that can be read in the grid. It
//! is *stray* unless it lies wholly inside one placed word, and a finished grid has no stray occurrence.
//!
//! `search` places the words, `message` writes the message and `filler` fills the rest. [`directed`] is the
//! exhaustive search for words whose directions are all given.
//!
//! Imports run one way, and no file imports from this one. Each of these uses only those after it: `directed`,
//! `filler`, `message`, `search`, `assemble`, `layout`, `canvas`, `lexicon`, `verify`, and the files that use no other.

mod assemble;
mod bitboard;
mod canvas;
pub mod directed;
mod filler;
mod geometry;
mod layout;
mod lexicon;
mod message;
mod patterns;
mod puzzle;
mod search;
mod spec;
mod verify;

use self::assemble::assemble;
use self::bitboard::{Lane, with_bitboard};
use self::canvas::Canvas;
use self::layout::Layout;
use self::lexicon::Lexicon;
pub(crate) use self::patterns::Patterns;
pub use self::puzzle::{Message, Placement, WordSearch, cells_of};
pub use self::spec::{Filler, Spec};
use self::verify::verified;
pub use self::verify::{verify, verify_clean};
use crate::rng::Rng;
use crate::silhouette::{Silhouette, keep_one_piece};
use crate::{Result, SkipReason, Word, grid_form, letters_of, limits, refusal, require};

/// Which cells are in use in a grid of that many rows and columns.
pub fn shape([rows, cols]: [usize; 2], mask: Option<&Silhouette>) -> Result<Vec<Vec<bool>>> {
    [rows, cols].into_iter().try_for_each(|side| limits::check_range("size", side, limits::WORD_SEARCH_SIZE))?;
    let Some(mask) = mask else { return Ok(vec![vec![true; cols]; rows]) };
    let centre = |cell: usize| [(cell % cols) as f32 + 0.5, (cell / cols) as f32 + 0.5];
    let mut inside = Vec::from_iter((0..rows * cols).map(|cell| mask.covers([cols as f32, rows as f32], centre(cell))));
    let around = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
    let neighbours =
        |cell: usize| around(cell / cols, rows).flat_map(move |r| around(cell % cols, cols).map(move |c| r * cols + c));
    keep_one_piece(&mut inside, neighbours, crate::message!([size]))?;
    Ok(inside.chunks(cols).map(<[bool]>::to_vec).collect())
}

/// Makes a word search that has passed its verifier.
pub fn generate(spec: &Spec, seed: u64) -> Result<WordSearch> {
    crate::word::check_words(spec.words, limits::WORD_SEARCH_WORDS, "word search")?;
    let shape = spec.shape.map_or_else(|| shape([spec.size; 2], spec.mask), |shape| Ok(shape.to_vec()))?;
    // The search works in a square, of which a grid that is not one is the top left part.
    let (rows, cols) = (shape.len(), shape[0].len());
    let spec = &Spec { size: rows.max(cols), ..*spec };
    let is_inside = |cell: usize| shape.get(cell / spec.size).and_then(|row| row.get(cell % spec.size)) == Some(&true);
    let outline = Vec::from_iter((0..spec.size * spec.size).map(is_inside));
    check_room_for_message(spec, &outline)?;
    let lexicon = Lexicon::new(spec)?;
    let rng = &mut Rng::new(seed);
    let mut puzzle = with_bitboard!(spec.size, compose(spec, &lexicon, &outline, rng))?;
    puzzle.grid.truncate(rows);
    puzzle.grid.iter_mut().for_each(|row| row.truncate(cols));
    verified(puzzle, spec.blocklist)
}

fn check_room_for_message(spec: &Spec, outline: &[bool]) -> Result<()> {
    let Some(text) = spec.message else { return Ok(()) };
    let length = letters_of(&grid_form(text)).count();
    require!(length > 0, InvalidValue: "the message has no letters or digits to hide: reword " [message] ", or leave it out");
    let cells = outline.iter().filter(|&&inside| inside).count();
    let lengths = || spec.words.iter().map(Word::cells);
    if length + lengths().min().unwrap_or(0) <= cells {
        return Ok(());
    }
    // Words fit without a search where they take no more than this share of the cells that the message leaves.
    const EASY_SHARE: f32 = 0.6;
    let needed = (length as f32 + lengths().sum::<usize>() as f32 / EASY_SHARE) * outline.len() as f32 / cells as f32;
    let size = (needed.sqrt().ceil() as usize).max(lengths().max().unwrap_or(0));
    let cure = limits::WORD_SEARCH_SIZE.contains(&size).then(|| crate::message!("use " [size = size] ", or "));
    Err(refusal!(
        WordsDoNotFit: "the message's {length} letters leave no room for words in {cells} cells: " { cure } "shorten the message"
    ))
}

/// The steps of [`generate`], with a bitboard row of type `L`.
fn compose<L: Lane, const ROWS: usize>(
    spec: &Spec,
    lexicon: &Lexicon,
    outline: &[bool],
    rng: &mut Rng,
) -> Result<WordSearch> {
    let mut layout = Layout::<L, ROWS>::new(Canvas::new(lexicon, spec.size, outline));
    let mut reasons: Vec<SkipReason> = (0..spec.words.len())
        .map(|word| if layout.has_room_for(word) { SkipReason::NoRoom } else { SkipReason::TooLong })
        .collect();
    search::place_words(&mut layout, spec, rng);
    loop {
        require!(layout.placed_count() > 0, WordsDoNotFit: { why_nothing_fits(spec, &reasons) });
        // Where a stray occurrence cannot be avoided, the word that causes it is skipped, and the rest try again.
        let stray = match message::write_in_first_free_cells(&mut layout, rng) {
            Err(stray) => stray,
            Ok(message_cells) => match filler::fill(layout.canvas(), &message_cells, spec.filler, rng) {
                Err(stray) => stray,
                Ok(canvas) => return Ok(assemble(spec, &canvas, layout.spots(), &reasons, &message_cells)),
            },
        };
        let word = layout.word_to_blame(&stray).ok_or_else(|| {
            refusal!(
                "this grid cannot be filled without spelling a blocked word: reword the message, or block fewer words"
            )
        })?;
        layout.give_up(word);
        reasons[word] = SkipReason::NotUnique;
    }
}

fn why_nothing_fits(spec: &Spec, reasons: &[SkipReason]) -> crate::Message {
    let (size, longest) = (spec.size, spec.words.iter().map(Word::cells).max().unwrap_or(0));
    if reasons.contains(&SkipReason::NotUnique) {
        "no word can appear just once in this grid: use longer words, or a message that does not hold them".into()
    } else if limits::WORD_SEARCH_SIZE.contains(&longest) {
        crate::message!("no word fits a {size}×{size} grid: use " [size = longest.max(size + 1)] " or more")
    } else {
        format!("no word fits a {size}×{size} grid, and the longest has {longest} letters: is this a word list?").into()
    }
}
