//! The CPU time of one depth-first maze from each library's public API. Ours includes its solution and its verifier.

use std::hint::black_box;

use cpu_time::ProcessTime;
use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
use puzzleforge::{Section, generate_maze};

/// knossos recurses once for each cell, and overflows an ordinary stack.
const STACK_BYTES: usize = 2 << 30;
const ROUNDS: usize = 5;

/// The milliseconds that one call takes, in the quickest of a few rounds.
fn time(calls: u64, make: impl Fn(u64)) -> f64 {
    let round = |_| {
        let start = ProcessTime::now();
        (0..calls).for_each(&make);
        start.elapsed().as_secs_f64() * 1e3 / calls as f64
    };
    (0..ROUNDS).map(round).fold(f64::MAX, f64::min)
}

fn compare() {
    for (side, calls) in [(40, 1_000), (1_000, 3)] {
        let section = Section::default().size(side);
        let ours = time(calls, |seed| _ = black_box(generate_maze(&section, seed).expect("the size is allowed")));
        let knossos = time(calls, |seed| {
            let builder = OrthogonalMazeBuilder::new().width(side).height(side).seed(Some(seed));
            black_box(builder.algorithm(Box::new(RecursiveBacktracking)).build());
        });
        println!(r#"{{"side": {side}, "ours_ms": {ours}, "knossos_ms": {knossos}}}"#);
    }
}

fn main() -> std::io::Result<()> {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(compare)?.join().expect("the comparison ran");
    Ok(())
}
