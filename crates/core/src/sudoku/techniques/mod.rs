//! Solving as a person does: at each turn, the easiest technique that makes progress.
//!
//! The order, and the 9×9 grades, follow Sukaku Explainer's ratings and the bands of the Sudoku Exchange puzzle bank.

mod fish;
mod links;
mod locked;
mod rectangles;
mod singles;
mod subsets;
mod wings;

use serde::Serialize;

use super::board::{Board, Digits, digits_in};
use super::shape::{Cell, Cells, Digit};
use crate::Difficulty;

/// A way of making progress, from the easiest to the hardest, and then those for cages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    /// A house has one blank.
    LastCell,
    /// The rows alone, or the columns alone, leave a digit one place in a box.
    OneWayScan,
    /// Rows and columns together leave a digit one place in a box.
    SingleInBox,
    /// A digit has one place in a row or column.
    SingleInLine,
    /// Locked candidates that at once leave a digit one place, which takes no pencil marks to see.
    DirectLocked,
    /// A hidden pair that at once leaves a digit one place.
    DirectHiddenPair,
    /// A cell has one candidate.
    NakedSingle,
    /// A digit's places in one house all lie in another.
    LockedCandidates,
    /// Two or three cells of a house have only as many candidates.
    NakedSubset,
    /// Two or three digits have only as many places in a house.
    HiddenSubset,
    /// An X-wing or a swordfish.
    Fish,
    /// A skyscraper, two-string kite or empty rectangle.
    TwoStrongLinks,
    /// An XY-wing or an XYZ-wing.
    Wing,
    /// Avoiding four cells whose two digits could be swapped.
    UniqueRectangle,
    /// A cage must hold a digit, and has one place for it.
    SingleInCage,
    /// Only some sets of digits make a cage's target.
    CageCombination,
    /// Only some arrangements of a cage's three blanks do.
    CageArrangement,
    /// The same with four blanks.
    LongArrangement,
    /// A cage must hold a digit, and its places there all lie in one house.
    CageDigit,
    /// The rule of 45: one blank is left over from a house's total.
    HouseTotal,
    /// The same with several houses or several blanks.
    BandTotal,
}

impl Technique {
    /// The grade of a puzzle that needs it. Every 4×4 falls to singles in boxes, so its bands begin sooner.
    pub(super) fn grade(self, size: usize) -> Difficulty {
        let [medium, hard] = match size {
            4 => [Self::OneWayScan, Self::SingleInBox],
            _ => [Self::SingleInLine, Self::LockedCandidates],
        };
        match self {
            _ if self >= hard => Difficulty::Hard,
            _ if self >= medium => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}

/// One deduction. Cells are numbered in reading order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Step {
    /// How it was made.
    pub technique: Technique,
    /// The cells to look at.
    pub pattern: Vec<usize>,
    /// The cell that it fills, and its digit.
    pub placement: Option<(usize, u8)>,
    /// The candidates that it rules out.
    pub eliminations: Vec<(usize, u8)>,
}

/// What a technique found.
enum Finding {
    Place { pattern: Cells, cell: Cell, digit: Digit },
    Eliminate { pattern: Cells, cells: Cells, digits: Digits },
}

impl Finding {
    /// Rules the digits out of the cells, if any of them is still a candidate there.
    fn eliminating(board: &Board, pattern: Cells, cells: Cells, digits: Digits) -> Option<Self> {
        digits_in(digits).any(|digit| board.open(digit).meets(cells)).then_some(Self::Eliminate {
            pattern,
            cells,
            digits,
        })
    }
}

type Finder = fn(&Board) -> Option<Finding>;

const FINDERS: [(Technique, Finder); 14] = [
    (Technique::LastCell, singles::last_cell),
    (Technique::OneWayScan, singles::one_way_scan),
    (Technique::SingleInBox, |board| singles::hidden(board, board.shape.boxes())),
    (Technique::SingleInLine, |board| singles::hidden(board, board.shape.lines())),
    (Technique::DirectLocked, locked::direct),
    (Technique::DirectHiddenPair, subsets::direct_hidden_pair),
    (Technique::NakedSingle, singles::naked),
    (Technique::LockedCandidates, locked::find),
    (Technique::NakedSubset, subsets::naked),
    (Technique::HiddenSubset, subsets::hidden),
    (Technique::Fish, fish::find),
    (Technique::TwoStrongLinks, links::find),
    (Technique::Wing, wings::find),
    (Technique::UniqueRectangle, rectangles::find),
];

/// Makes the easiest deduction that there is, on a board with one solution.
pub(super) fn take_step(board: &mut Board) -> Option<Step> {
    let (technique, finding) = FINDERS.iter().find_map(|&(technique, find)| Some((technique, find(board)?)))?;
    let (mut placement, mut eliminations) = (None, Vec::new());
    let pattern = match finding {
        Finding::Place { pattern, cell, digit } => {
            board.place(cell, digit);
            placement = Some((cell.index(), digit));
            pattern
        }
        Finding::Eliminate { pattern, cells, digits } => {
            for digit in digits_in(digits) {
                eliminations.extend((board.open(digit) & cells).iter().map(|cell| (cell.index(), digit)));
                board.eliminate(cells, digit);
            }
            pattern
        }
    };
    Some(Step { technique, pattern: pattern.iter().map(Cell::index).collect(), placement, eliminations })
}

/// Every choice of two items, then of three.
fn pairs_and_triples<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let pairs = move || (0..items.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let triples = pairs()
        .flat_map(move |(first, second)| (0..first).map(move |third| vec![items[third], items[first], items[second]]));
    pairs().map(|(first, second)| vec![items[first], items[second]]).chain(triples)
}
