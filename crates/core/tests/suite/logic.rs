//! The logic puzzles: each has its grade, its hints are true, and its verifier cannot be fooled.

use puzzleforge_core::Difficulty::{self, Easy, Hard, Medium};
use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::calcudoku::{self, Operations};
use puzzleforge_core::digits::Operation;
use puzzleforge_core::marks::{Deduction, Reason};
use puzzleforge_core::sudoku::{self, Hint, Spec, Sudoku, Technique, Variant};
use puzzleforge_core::{Result, cryptogram, kakuro, nonogram, starbattle};

fn grades_and_seeds() -> impl Iterator<Item = (Difficulty, u64)> {
    [Easy, Medium, Hard].into_iter().flat_map(|difficulty| (0..3).map(move |seed| (difficulty, seed)))
}

fn assert_refused(outcome: Result<()>, cause: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn sudoku_of(size: usize, variant: Variant, difficulty: Difficulty, seed: u64) -> Sudoku {
    sudoku::generate(&Spec { size, variant, difficulty, symmetry: Default::default() }, seed).unwrap()
}

/// Checks that hints fill every blank rightly and rule no true digit out. Says whether any needs one of some techniques.
fn check_hints(hints: &[Hint], givens: &[u8], solution: &[u8], techniques: &[Technique]) -> bool {
    let mut board = givens.to_vec();
    board.resize(solution.len(), 0);
    for hint in hints {
        assert!(hint.technique.is_some() && board[hint.cell] == 0, "{hint:?}");
        assert!(hint.steps.iter().flat_map(|step| &step.ruled_out).all(|&(cell, digit)| solution[cell] != digit));
        board[hint.cell] = hint.digit;
    }
    assert_eq!(board, solution);
    hints
        .iter()
        .flat_map(|hint| hint.after.iter().chain(&hint.technique))
        .any(|technique| techniques.contains(technique))
}

#[test]
fn a_variants_hints_solve_it_and_only_a_hard_one_needs_subsets() {
    use Technique::{BandTotal, HiddenSubset, LockedCandidates, LongArrangement, NakedSubset};
    use Variant::{Classic, Diagonal, Jigsaw, Killer};
    for (size, variant) in
        [(6, Diagonal), (9, Diagonal), (6, Jigsaw), (9, Jigsaw), (6, Killer), (9, Killer), (16, Classic)]
    {
        let hardest =
            [NakedSubset, HiddenSubset, LongArrangement, if variant == Killer { BandTotal } else { LockedCandidates }];
        for (difficulty, seed) in grades_and_seeds() {
            let puzzle = sudoku_of(size, variant, difficulty, seed);
            let (hints, givens) = (sudoku::hints(&puzzle).unwrap(), puzzle.givens.concat());
            assert_eq!(
                check_hints(&hints, &givens, &puzzle.solution.concat(), &hardest),
                difficulty == Hard,
                "{puzzle:?}"
            );
            assert_eq!(givens.iter().all(|&digit| digit == 0), variant == Killer && difficulty > Easy);
        }
    }
}

#[test]
fn a_variant_is_not_sound_without_its_own_rule() {
    let mut diagonal = sudoku_of(9, Variant::Diagonal, Hard, 1);
    diagonal.variant = Variant::Classic;
    assert_refused(sudoku::verify(&diagonal), "more than one solution");
    let mut classic = sudoku_of(9, Variant::Classic, Easy, 1);
    classic.variant = Variant::Diagonal;
    assert_refused(sudoku::verify(&classic), "breaks the rules");
    let mut killer = sudoku_of(9, Variant::Killer, Medium, 1);
    killer.cages[0].sum += 1;
    assert_refused(sudoku::verify(&killer), "breaks the rules");
    killer.cages[0].cells[0] = [usize::MAX, 99];
    assert_refused(sudoku::verify(&killer), "cover each cell once");
    let mut jigsaw = sudoku_of(9, Variant::Jigsaw, Easy, 1);
    jigsaw.regions[0][0] = jigsaw.regions[8][8];
    assert_refused(sudoku::verify(&jigsaw), "one piece");
}

#[test]
fn a_calcudoku_uses_only_the_chosen_operations() {
    use Operation::{Add, Divide, Equal, Multiply, Subtract};
    use Technique::{BandTotal, Fish, HiddenSubset, HouseTotal};
    let choices: [(usize, Operations, &[Operation]); 5] = [
        (9, Operations::All, &[Add, Subtract, Multiply, Divide]),
        (4, Operations::Add, &[Add]),
        (5, Operations::AddSubtract, &[Add, Subtract]),
        (6, Operations::Multiply, &[Multiply]),
        (7, Operations::MultiplyDivide, &[Multiply, Divide]),
    ];
    for ((size, operations, allowed), (difficulty, seed)) in
        choices.into_iter().flat_map(|choice| grades_and_seeds().map(move |own| (choice, own)))
    {
        let puzzle = calcudoku::generate(size, operations, difficulty, seed).unwrap();
        assert!(puzzle.cages.iter().all(|cage| allowed.contains(&cage.op) || cage.op == Equal));
        let is_hard = check_hints(
            &calcudoku::hints(&puzzle),
            &[],
            &puzzle.solution.concat(),
            &[HouseTotal, HiddenSubset, BandTotal, Fish],
        );
        assert_eq!(is_hard, difficulty == Hard, "{puzzle:?}");
    }
}

#[test]
fn a_calcudoku_of_whole_rows_has_many_solutions() {
    let mut puzzle = calcudoku::generate(4, Operations::Add, Easy, 1).unwrap();
    puzzle.cages.truncate(4);
    for (row, cage) in puzzle.cages.iter_mut().enumerate() {
        (cage.cells, cage.op, cage.target) = ((0..4).map(|col| [row, col]).collect(), Operation::Add, 10);
    }
    assert_refused(calcudoku::verify(&puzzle), "more than one solution");
    puzzle.cages[0].op = Operation::Divide;
    assert_refused(calcudoku::verify(&puzzle), "breaks the rules");
}

#[test]
fn a_kakuro_is_symmetric_and_its_hints_solve_it() {
    for (size, (difficulty, seed)) in
        [6, 7, 8, 9, 10, 11, 12, 13, 16].into_iter().cycle().zip(grades_and_seeds().chain(grades_and_seeds().skip(4)))
    {
        let puzzle = kakuro::generate(size, difficulty, seed).unwrap();
        let whites = Vec::from_iter(puzzle.solution[1..].iter().flat_map(|row| &row[1..]).map(|&digit| digit > 0));
        assert!(
            whites.iter().eq(whites.iter().rev()) && puzzle.runs.iter().all(|run| (2..=9).contains(&run.cells.len()))
        );
        let is_hard = check_hints(
            &kakuro::hints(&puzzle),
            &[],
            &puzzle.solution.concat(),
            &[Technique::NakedSubset, Technique::LongArrangement],
        );
        assert_eq!(is_hard, difficulty == Hard, "{puzzle:?}");
    }
}

#[test]
fn a_kakuro_whose_digits_can_swap_is_refused() {
    let mut puzzle = kakuro::generate(6, Easy, 1).unwrap();
    puzzle.solution = vec![vec![0; 6]; 6];
    assert_refused(kakuro::verify(&puzzle), "not those of its grid");
    (puzzle.solution[1][1], puzzle.solution[1][2], puzzle.solution[2][1], puzzle.solution[2][2]) = (1, 2, 2, 1);
    puzzle.runs.truncate(4);
    for (run, cells) in
        puzzle.runs.iter_mut().zip([[[1, 1], [1, 2]], [[2, 1], [2, 2]], [[1, 1], [2, 1]], [[1, 2], [2, 2]]])
    {
        (run.cells, run.sum) = (cells.to_vec(), 3);
    }
    assert_refused(kakuro::verify(&puzzle), "more than one solution");
}

/// The cells that some steps mark, once it is seen that they settle each of that many cells once.
fn marked_by(steps: &[Deduction], cells: usize) -> Vec<usize> {
    let mut settled = Vec::from_iter(steps.iter().flat_map(|step| step.marked.iter().chain(&step.crossed)).copied());
    let mut marked = Vec::from_iter(steps.iter().flat_map(|step| &step.marked).copied());
    settled.sort_unstable();
    marked.sort_unstable();
    assert!(settled.into_iter().eq(0..cells));
    marked
}

#[test]
fn a_star_battles_steps_find_its_stars_and_an_easy_one_needs_no_counting() {
    for ((size, stars), (difficulty, seed)) in
        [(6, 1), (9, 1), (10, 2)].into_iter().flat_map(|own| grades_and_seeds().map(move |grade| (own, grade)))
    {
        let puzzle = starbattle::generate(size, stars, difficulty, seed).unwrap();
        let steps = starbattle::deductions(&puzzle);
        assert!(
            marked_by(&steps, size * size).into_iter().eq(puzzle.solution.iter().map(|[row, col]| row * size + col))
        );
        assert!(difficulty > Easy || steps.iter().all(|step| step.reason != Reason::Counting));
    }
    let mut puzzle = starbattle::generate(6, 1, Easy, 1).unwrap();
    puzzle.regions = (0..6).map(|row| vec![row; 6]).collect();
    assert_refused(starbattle::verify(&puzzle), "more than one solution");
    puzzle.solution = (0..6).map(|at| [at, at]).collect();
    assert_refused(starbattle::verify(&puzzle), "touch");
}

#[test]
fn a_nonogram_keeps_a_fair_picture_and_mends_an_unfair_one_a_little() {
    let leanings = |is_filled: &dyn Fn(usize, usize) -> bool| {
        Vec::from_iter((0..100).map(|cell| if is_filled(cell / 10, cell % 10) { 0.5 } else { -0.5 }))
    };
    let changes = |leanings: &[f32]| {
        let puzzle = nonogram::of_picture("steps", leanings, 4).unwrap();
        let cells = puzzle.solution.concat();
        assert!(
            marked_by(&nonogram::deductions(&puzzle), 100).into_iter().eq((0..100).filter(|&cell| cells[cell] == 1))
        );
        cells.iter().zip(leanings).filter(|&(&cell, &leaning)| (cell == 1) != (leaning > 0.0)).count()
    };
    assert_eq!(changes(&leanings(&|row, col| col <= row)), 0);
    // The two lone cells could as well be on the other diagonal.
    assert_eq!(changes(&leanings(&|row, col| row > 5 || [(1, 1), (2, 2)].contains(&(row, col)))), 1);
    assert_refused(nonogram::of_picture("", &leanings(&|_, _| true), 4).map(drop), "one shade");

    let mut puzzle = nonogram::of_picture("", &leanings(&|row, col| col <= row), 4).unwrap();
    puzzle.solution = (0..10).map(|row| (0..10).map(|col| u8::from(row == col)).collect()).collect();
    assert_refused(nonogram::verify(&puzzle), "does not match");
    (puzzle.row_clues, puzzle.col_clues) = (vec![vec![1]; 10], vec![vec![1]; 10]);
    assert_refused(nonogram::verify(&puzzle), "a line at a time");
}

#[test]
fn a_cryptogram_changes_every_letter_and_an_easier_one_gives_more_away() {
    let blocklist = Blocklist::with(&[]).unwrap();
    for text in [
        "A journey of 1,000 miles doesn’t begin without a single step.",
        "Übung macht den Meister, sagt der große Schneider.",
        "Без труда не выловишь и рыбку из пруда.",
    ] {
        for (difficulty, seed) in grades_and_seeds() {
            let mut puzzle = cryptogram::generate(text, None, difficulty, None, &blocklist, seed).unwrap();
            assert!(
                puzzle
                    .cipher
                    .chars()
                    .zip(text.to_uppercase().chars())
                    .all(|(cipher, plain)| (cipher != plain) == plain.is_alphabetic())
            );
            assert_eq!(puzzle.given.len(), [5, 2, 0][difficulty as usize]);
            puzzle.cipher = text.to_uppercase();
            assert_refused(cryptogram::verify(&puzzle), "stands for itself");
        }
    }
    assert_eq!(cryptogram::generate("Haste makes waste.", None, Hard, None, &blocklist, 1).unwrap().given.len(), 4);
}
