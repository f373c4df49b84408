use std::collections::BTreeSet;

use puzzleforge_core::Difficulty::{self, Easy, Expert, Hard, Medium};
use puzzleforge_core::sudoku::{Spec, Sudoku, Symmetry, Technique, generate, grade, identity, steps, verify};

fn make(size: usize, difficulty: Difficulty, seed: u64) -> Sudoku {
    generate(&Spec { size, difficulty, symmetry: Symmetry::Rotational, variant: Default::default() }, seed).unwrap()
}

#[test]
fn every_size_has_its_grades_with_symmetric_givens() {
    for (size, grades) in
        [(4, &[Easy, Medium, Hard][..]), (6, &[Easy, Medium, Hard, Expert]), (9, &[Easy, Medium, Hard, Expert])]
    {
        for (&difficulty, seed) in grades.iter().flat_map(|grade| (0..5).map(move |seed| (grade, seed))) {
            let givens = make(size, difficulty, seed).givens.concat();
            assert_eq!(grade(&givens), Ok(difficulty));
            assert!(givens.iter().zip(givens.iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0)));
            let filled = steps(&givens).unwrap().iter().filter(|step| step.placement.is_some()).count();
            let blanks = givens.iter().filter(|&&digit| digit == 0).count();
            assert_eq!(filled == blanks, difficulty != Expert, "only an expert puzzle outruns the techniques");
        }
    }
    assert!(
        generate(&Spec { size: 4, difficulty: Expert, symmetry: Symmetry::None, variant: Default::default() }, 1)
            .is_err()
    );
}

#[test]
fn every_technique_is_used_and_never_contradicts_the_solution() {
    let mut used: BTreeSet<Technique> = BTreeSet::new();
    for (size, difficulty, seed) in (0..60).flat_map(|seed| [(9, Hard, seed), (9, Expert, seed), (6, Hard, seed)]) {
        let puzzle = make(size, difficulty, seed);
        let solution = puzzle.solution.concat();
        for step in steps(&puzzle.givens.concat()).unwrap() {
            assert!(step.placement.is_none_or(|(cell, digit)| solution[cell] == digit), "{step:?}");
            assert!(step.eliminations.iter().all(|&(cell, digit)| solution[cell] != digit), "{step:?}");
            assert!(step.placement.is_some() || !step.eliminations.is_empty());
            used.insert(step.technique);
        }
    }
    assert_eq!(used.len(), 14, "{used:?}");
}

#[test]
fn an_improper_puzzle_is_named_as_such() {
    let puzzle = make(9, Hard, 1);
    let (mut wrong, solution) = (puzzle.givens.concat(), puzzle.solution.concat());
    assert_eq!(grade(&[0; 81]).unwrap_err().to_string(), "several solutions");
    assert!(grade(&wrong[..80]).unwrap_err().to_string().starts_with("wrong length"));
    let blank = wrong.iter().position(|&digit| digit == 0).unwrap();
    for digit in (1..=9).filter(|&digit| digit != solution[blank]) {
        wrong[blank] = digit;
        assert!(grade(&wrong).unwrap_err().to_string().starts_with("no solution"));
    }
}

#[test]
fn turning_and_relabelling_give_the_same_puzzle() {
    let (puzzle, mut twin) = (make(9, Medium, 1), make(9, Medium, 2));
    assert_ne!(identity(&puzzle), identity(&twin));
    twin.givens = (0..9).map(|row| (0..9).map(|col| (10 - puzzle.givens[8 - col][row]) % 10).collect()).collect();
    assert_eq!(identity(&puzzle), identity(&twin));
}

#[test]
fn the_verifier_finds_each_fault() {
    let good = make(9, Hard, 1);
    let fault = |change: &dyn Fn(&mut Sudoku)| {
        let mut puzzle = good.clone();
        change(&mut puzzle);
        verify(&puzzle).unwrap_err().to_string()
    };
    assert!(fault(&|puzzle| puzzle.givens[..2].fill(vec![0; 9])).contains("more than one"));
    assert!(fault(&|puzzle| puzzle.givens[0] = puzzle.solution[1].clone()).contains("differs"));
    assert!(
        fault(&|puzzle| (puzzle.givens[0], puzzle.solution[0]) = (vec![0; 9], vec![200; 9])).contains("not 1 to 9")
    );
    assert!(
        fault(&|puzzle| (puzzle.givens[0], puzzle.solution[0]) = (vec![0; 9], vec![1; 9])).contains("breaks the rules")
    );
    assert!(fault(&|puzzle| puzzle.size = 6).contains("do not match"));
}
