use proptest::prelude::*;
use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::rng::Rng;
use puzzleforge_core::wordsearch::{WordSearch, directed};
use puzzleforge_core::{Direction, Result, Word};

use crate::seeded;

const WAYS: [(Direction, [usize; 2]); 3] =
    [(Direction::Horizontal, [0, 1]), (Direction::Vertical, [1, 0]), (Direction::Diagonal, [1, 1])];

fn make(size: usize, words: &[(impl AsRef<str>, Direction)], message: Option<&str>) -> Result<WordSearch> {
    let words: Vec<Word> =
        words.iter().map(|(word, way)| Word { direction: Some(*way), ..Word::new(word.as_ref()) }).collect();
    directed::generate(&words, size, message, &Blocklist::built_in(), 0)
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Words read off a grid of all-different letters have a layout, however tightly they overlap.
    #[test]
    fn a_planted_layout_is_found(size in 4usize..=7, count in 4usize..14, seed: u64) {
        let (rng, mut planted) = (&mut Rng::new(seed), Vec::<(String, Direction)>::new());
        let letter = |row: usize, col: usize| char::from_u32(0x4E00 + (row * size + col) as u32).unwrap();
        for _ in 0..count {
            let ((way, [dr, dc]), length) = (WAYS[rng.below(3)], 3 + rng.below(size - 2));
            let (row, col) = (rng.below(size - dr * (length - 1)), rng.below(size - dc * (length - 1)));
            let word: String = (0..length).map(|n| letter(row + n * dr, col + n * dc)).collect();
            if planted.iter().all(|(other, _)| !other.contains(&word) && !word.contains(other)) {
                planted.push((word, way));
            }
        }
        let puzzle = make(size, &planted, None).unwrap();
        for (placement, (_, way)) in puzzle.placements.iter().zip(&planted) {
            prop_assert!(WAYS.contains(&(*way, [placement.dr as usize, placement.dc as usize])));
        }
    }
}

#[test]
fn a_word_square_is_found() {
    let across = ["CAT", "ORE", "WED"].map(|word| (word, Direction::Horizontal));
    let down = ["COW", "ARE", "TED"].map(|word| (word, Direction::Vertical));
    let rows: Vec<String> = make(3, &[across, down].concat(), None)
        .unwrap()
        .grid
        .iter()
        .map(|row| row.iter().flatten().map(|letter| &**letter).collect())
        .collect();
    assert_eq!(rows, ["CAT", "ORE", "WED"]);
}

#[test]
fn a_config_without_a_layout_is_refused() {
    let error = make(3, &[("CAT", Direction::Horizontal), ("DOG", Direction::Vertical)], None).unwrap_err().to_string();
    assert!(error.contains("no layout") && error.contains("gridSize"), "{error}");
}

#[test]
fn the_message_covers_the_grid_and_the_rest_is_weighted_consonants() {
    let puzzle = make(100, &[("AEIOU", Direction::Diagonal)], Some("You are a joy")).unwrap();
    let rows: Vec<usize> = puzzle.message.unwrap().cells.iter().map(|[row, _]| row / 10).collect();
    assert!(rows.iter().enumerate().all(|(index, row)| index.abs_diff(*row) <= 1), "{rows:?}");
    for (letter, weight) in
        [("T", 12.0), ("N", 10.0), ("L", 8.0), ("D", 6.0), ("H", 4.0), ("B", 3.0), ("K", 2.0), ("Z", 1.0), ("Q", 0.0)]
    {
        let count = puzzle.grid.iter().flatten().filter(|cell| cell.as_deref() == Some(letter)).count() as f64;
        let expected: f64 = 10_000.0 * weight / 94.0;
        assert!((count - expected).abs() <= 4.0 * expected.sqrt(), "{count} of {letter}");
    }
}

#[test]
fn a_list_that_nearly_fills_the_grid_is_placed() {
    let list = &crate::benchmark_lists("wordsearch", "garden.txt")[0][..34];
    let words: Vec<(&str, Direction)> =
        list.iter().zip(WAYS.iter().cycle()).map(|(word, (way, _))| (word.word.as_str(), *way)).collect();
    assert_eq!(make(15, &words, None).unwrap().placements.len(), 34);
}
