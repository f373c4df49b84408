use std::collections::BTreeSet;

use proptest::prelude::*;
use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::wordsearch::{Filler, Spec, WordSearch, cells_of, generate, verify, verify_clean};
use puzzleforge_core::{Difficulty, Direction, Effort, Error, SkipReason, Word};

use crate::{benchmark_lists, mean, seeded, words};

fn try_make(words: &[Word], seed: u64, change: impl FnOnce(&mut Spec)) -> Result<WordSearch, Error> {
    let blocklist = &Blocklist::built_in();
    let (difficulty, effort, filler) = (Difficulty::Hard, Effort::Normal, Filler::List);
    let mut spec =
        Spec { words, size: 15, difficulty, effort, message: None, filler, mask: None, shape: None, blocklist };
    change(&mut spec);
    generate(&spec, seed)
}

fn make(words: &[Word], seed: u64, change: impl FnOnce(&mut Spec)) -> WordSearch {
    try_make(words, seed, change).unwrap()
}

fn used_cells(puzzle: &WordSearch) -> BTreeSet<[usize; 2]> {
    puzzle.placements.iter().flat_map(cells_of).collect()
}

fn unused_cells(puzzle: &WordSearch) -> Vec<[usize; 2]> {
    let (size, used) = (puzzle.grid.len(), used_cells(puzzle));
    (0..size * size).map(|cell| [cell / size, cell % size]).filter(|cell| !used.contains(cell)).collect()
}

fn filler(puzzle: &WordSearch) -> String {
    unused_cells(puzzle).into_iter().map(|[row, col]| puzzle.grid[row][col].as_deref().unwrap()).collect()
}

/// Finds a word by brute force, and counts the places that lie inside no one placed word.
fn stray_count(puzzle: &WordSearch, word: &str) -> usize {
    let size = puzzle.grid.len() as isize;
    let own: Vec<BTreeSet<[usize; 2]>> =
        puzzle.placements.iter().map(|placement| cells_of(placement).collect()).collect();
    let starts = (0..size * size).flat_map(|cell| (0..9).filter(|&way| way != 4).map(move |way| (cell, way)));
    let is_stray = |&(cell, way): &(isize, isize)| {
        let steps = 0..word.chars().count() as isize;
        let cells: Vec<[usize; 2]> = steps
            .map(|n| [(cell / size + n * (way / 3 - 1)) as usize, (cell % size + n * (way % 3 - 1)) as usize])
            .collect();
        let read: Option<String> = cells.iter().map(|&[row, col]| puzzle.grid.get(row)?.get(col)?.as_deref()).collect();
        read.as_deref() == Some(word) && !own.iter().any(|own| cells.iter().all(|cell| own.contains(cell)))
    };
    starts.filter(is_stray).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_list_gives_each_word_once_or_skips_it(
        typed in prop_oneof![
            prop::collection::vec("[ab]{2,5}", 1..8),
            prop::collection::vec("[aeist]{2,7}", 1..25),
            prop::collection::vec("[a-zñд]{2,20}", 1..25),
        ],
        size in prop_oneof![4usize..18, 30usize..36],
        difficulty in prop::sample::select(vec![Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]),
        message in prop::option::of(prop::sample::select(vec!["Sit at tea", "Boxes", "abba"])),
        seed: u64,
    ) {
        let list = words(typed);
        let change = |spec: &mut Spec| (spec.size, spec.difficulty, spec.effort, spec.message) = (size, difficulty, Effort::Fast, message);
        match try_make(&list, seed, change) {
            Err(error) => prop_assert!(matches!(error, Error::Input(_)), "{error}"),
            Ok(puzzle) => {
                prop_assert_eq!(puzzle.placements.len() + puzzle.skipped.len(), list.len());
                for word in puzzle.placements.iter().map(|placement| placement.word.as_str()).chain(["TIT", "ASS", "SEX"]) {
                    prop_assert_eq!(stray_count(&puzzle, word), 0, "{}", word);
                }
                if let Some(message) = &puzzle.message {
                    prop_assert_eq!(&message.cells[..], &unused_cells(&puzzle)[..message.cells.len()]);
                }
            }
        }
    }
}

#[test]
fn difficulty_sets_the_directions() {
    let list = &benchmark_lists("wordsearch", "animals.txt")[0][..20];
    for (difficulty, expected) in
        [(Difficulty::Easy, vec![(0, 1), (1, 0)]), (Difficulty::Medium, vec![(0, 1), (1, 0), (1, 1)])]
    {
        let puzzle = make(list, 1, |spec| spec.difficulty = difficulty);
        let steps: BTreeSet<_> = puzzle.placements.iter().map(|placement| (placement.dr, placement.dc)).collect();
        assert_eq!(Vec::from_iter(steps), expected);
    }
    assert_eq!(
        make(list, 1, |_| {})
            .placements
            .iter()
            .map(|placement| (placement.dr, placement.dc))
            .collect::<BTreeSet<_>>()
            .len(),
        8
    );
}

#[test]
fn a_word_keeps_the_direction_that_it_is_given() {
    let mut list = words(["rake", "hoe", "trowel"]);
    list[1].direction = Some(Direction::Vertical);
    for seed in 0..20 {
        let hoe = &make(&list, seed, |_| {}).placements[1];
        assert_eq!((hoe.dr, hoe.dc), (1, 0));
    }
}

#[test]
fn nested_reversed_and_palindromic_words_each_have_a_place() {
    let list = words(["cat", "catfish", "stop", "pots", "level", "aa", "ab"]);
    for seed in 0..30 {
        assert_eq!(make(&list, seed, |spec| spec.size = 9).placements.len(), list.len());
    }
}

#[test]
fn a_message_that_spells_a_listed_word_is_broken_up() {
    let list = words(["cats", "love", "kitten", "whiskers", "purring"]);
    for seed in 0..30 {
        let puzzle = make(&list, seed, |spec| spec.message = Some("I love cats"));
        assert_eq!((puzzle.skipped.len(), &filler(&puzzle)[..9]), (0, "ILOVECATS"));
    }
}

#[test]
fn the_size_named_for_a_long_message_works() {
    let (list, message) = (words(["otter", "heron"]), Some("The quick brown fox jumps over the lazy dog"));
    let error = try_make(&list, 1, |spec| (spec.size, spec.message) = (6, message)).unwrap_err().to_string();
    assert!(error.contains("size = 8"), "{error}");
    assert!(make(&list, 1, |spec| (spec.size, spec.message) = (8, message)).skipped.is_empty());
}

#[test]
fn filler_follows_the_lists_alphabet() {
    let russian = filler(&make(&words(["река", "остров", "пустыня", "гора"]), 1, |_| {}));
    assert!(russian.chars().all(|letter| "РЕКАОСТВПУЫНЯГ".contains(letter)), "{russian}");
    for seed in 0..20 {
        assert!(
            filler(&make(&words(["niño", "manzana", "escuela", "primavera", "biblioteca"]), seed, |_| {}))
                .contains('Ñ')
        );
    }
    let consonants = filler(&make(&words(["otter"]), 1, |spec| spec.filler = Filler::Consonants));
    assert!(consonants.chars().all(|letter| "TNSRLDCMHGPBFWKJXZ".contains(letter)), "{consonants}");
}

#[test]
fn a_word_too_long_is_skipped_with_that_reason() {
    let puzzle = make(&words(["hippopotamus", "yak"]), 1, |spec| spec.size = 8);
    assert_eq!((puzzle.skipped[0].word.as_str(), puzzle.skipped[0].reason), ("HIPPOPOTAMUS", SkipReason::TooLong));
}

#[test]
fn the_users_blocked_words_never_appear() {
    let (list, own) = (words(["tenant", "eaten", "antenna"]), Blocklist::with(&["tea".into()]).unwrap());
    let (mut unblocked, mut blocked) = (0, 0);
    for seed in 0..10 {
        let loose = make(&list, seed, |_| {});
        unblocked += usize::from(verify_clean(&loose, &own).is_err());
        let (difficulty, effort, filler) = (Difficulty::Hard, Effort::Fast, Filler::List);
        let spec = Spec {
            words: &list,
            size: 15,
            difficulty,
            effort,
            message: None,
            filler,
            mask: None,
            shape: None,
            blocklist: &own,
        };
        blocked += stray_count(&generate(&spec, seed).unwrap(), "TEA");
    }
    assert!(unblocked > 0);
    assert_eq!(blocked, 0);
}

#[test]
fn the_verifier_finds_each_fault() {
    let list = words(["catfish", "cat", "otter"]);
    let good = make(&list, 3, |spec| (spec.difficulty, spec.message) = (Difficulty::Easy, Some("Hi")));
    let fault = |change: &dyn Fn(&mut WordSearch)| {
        let mut puzzle = good.clone();
        change(&mut puzzle);
        verify(&puzzle).unwrap_err().to_string()
    };
    assert!(fault(&|puzzle| puzzle.placements[0].row = usize::MAX).contains("not where"));
    assert!(fault(&|puzzle| puzzle.placements[0].dr = isize::MIN).contains("no direction"));
    assert!(fault(&|puzzle| _ = puzzle.grid[3].pop()).contains("differ in length"));
    assert!(fault(&|puzzle| puzzle.message.as_mut().unwrap().text = "Ho".into()).contains("do not spell"));
    let inside = |puzzle: &mut WordSearch| {
        puzzle.placements[1] = puzzle.placements[0].clone();
        puzzle.placements[1].word = "CAT".into();
    };
    assert!(fault(&inside).contains("inside another"));
    let copied = |puzzle: &mut WordSearch| {
        let free = unused_cells(puzzle);
        let run = free.windows(3).rfind(|run| run[0][0] == run[2][0] && run[0][1] + 2 == run[2][1]).unwrap();
        for (&[row, col], [from_row, from_col]) in run.iter().zip(cells_of(&good.placements[1])) {
            puzzle.grid[row][col] = good.grid[from_row][from_col].clone();
        }
    };
    assert!(fault(&copied).contains("second place"));
}

#[test]
fn quality_holds_on_the_benchmarks_lists() {
    let lists = benchmark_lists("wordsearch", ".txt");
    for (count, least) in [(20, 20.0), (30, 30.0), (36, 36.0), (40, 39.7)] {
        let puzzles: Vec<WordSearch> =
            lists.iter().flat_map(|list| (0..6).map(|seed| make(&list[..count], seed, |_| {}))).collect();
        let placed = mean(puzzles.iter().map(|puzzle| puzzle.placements.len()));
        assert!(placed >= least, "{placed} of {count}");
        for puzzle in puzzles {
            let diagonal = 100 * puzzle.placements.iter().filter(|placement| placement.dr * placement.dc != 0).count()
                / puzzle.placements.len();
            assert!((35..=65).contains(&diagonal), "{diagonal}% of {count}");
        }
    }
}

#[test]
fn a_short_list_is_spread_over_the_grid() {
    let list = &benchmark_lists("wordsearch", "food.txt")[0][..10];
    let blocks = |seed| {
        used_cells(&make(list, seed, |_| {}))
            .into_iter()
            .map(|cell| cell.map(|at| at / 5))
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert!(mean((0..30).map(blocks)) > 8.0);
}

#[test]
fn a_message_spells_no_blocked_word_across_its_spaces() {
    let (list, blocklist) = (words(["otter", "heron", "badger", "kestrel", "marten"]), Blocklist::built_in());
    for message in ["Kids explore", "kids-explore", "Let’s examine it, who’re you? Ha, pass experts a gas stove"] {
        for seed in 0..30 {
            let difficulty = [Difficulty::Easy, Difficulty::Hard][seed as usize % 2];
            let puzzle = make(&list, seed, |spec| (spec.message, spec.difficulty) = (Some(message), difficulty));
            let rows = puzzle.grid.iter().map(|row| row.iter().flatten().map(|letter| &**letter).collect::<String>());
            let rows = rows.collect::<Vec<_>>().join(" ");
            assert!(puzzle.skipped.is_empty() && !rows.contains("SEX") && !rows.contains("WHORE"), "{rows}");
        }
    }

    // One word of the message is the author's own. The same letters as two words are caught, but a saved book opens.
    let spelled = |puzzle: &WordSearch| {
        puzzle.message.as_ref().unwrap().cells[..5].windows(2).all(|pair| pair[0][1] + 1 == pair[1][1])
    };
    let mut puzzle = (0..).map(|seed| make(&list, seed, |spec| spec.message = Some("Essex"))).find(spelled).unwrap();
    puzzle.message.as_mut().unwrap().text = "Ess ex".to_owned();
    assert!(verify(&puzzle).is_ok() && verify_clean(&puzzle, &blocklist).is_err());
}
