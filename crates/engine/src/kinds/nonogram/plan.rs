//! Choosing nonograms' pictures, and setting each on a grid.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::nonogram::{self, Nonogram};
use puzzleforge_core::rng::Rng;
use puzzleforge_core::silhouette::Silhouette;
use puzzleforge_core::{Blame, Code, Difficulty, Message, Result, diagnostic, message, refusal, require};
use puzzleforge_print::silhouettes::{self, Icon};
use rustc_hash::FxHashMap;

use crate::keys::{Key, Takes, section};
use crate::plan::{Attempt, Brief, NO_FONTS, Planner, Spec, Task};
use crate::recipe::{nearest, one_or_many};
use crate::{Puzzle, mask};

const MOST_PICTURES: usize = 200;
const SIZE: Key = Key::new("size", "Grid size", Takes::side(nonogram::SIZES), "The side of the grid").or_number(15);
const PICTURE: Key = Key::new(
    "picture",
    "Pictures",
    Takes::Pictures,
    "A picture for each puzzle: a built-in one such as cat, or a PNG, JPEG or SVG of a dark shape",
)
.or_else("built-in ones, all different");
pub(super) const KEYS: &[Key] = &[
    section::COUNT.or_else("12, or one for each picture"),
    section::DIFFICULTY,
    SIZE,
    PICTURE,
    section::PUZZLES_PER_PAGE,
];

/// How much more or less ink than usual may fill a cell.
const SHIFTS: [f32; 3] = [0.0, 0.08, -0.08];

/// The ways to set a picture on its grid, the truest first. Each may have another grade.
fn leanings_of(shape: &Silhouette, icon: Option<&Icon>, size: usize) -> Vec<Vec<f32>> {
    // Lines that are thinner than a cell would break up if they had to cover half of it.
    let enough = match icon {
        Some(icon) if icon.is_thin() => 0.42,
        None if shape.shares(size, size).iter().filter(|&&share| share > 0.9).count() < size => 0.28,
        _ => 0.5,
    };
    // On the coarsest grid, a picture that is a cell smaller is no longer made out.
    let spans = (size - 1..=size).rev().filter(|span| nonogram::SIZES.contains(span));
    let with_shifts =
        |shares: Vec<f32>| SHIFTS.map(|shift| Vec::from_iter(shares.iter().map(|share| share - enough - shift)));
    let mut ways = Vec::from_iter(spans.flat_map(|span| with_shifts(shape.shares(size, span))));
    if icon.is_some_and(|icon| !icon.is_thin() && icon.smallest <= (size - 5).max(10)) {
        ways.extend(Vec::from_iter(ways.iter().take(4).map(|solid| nonogram::outlined(solid))));
    }
    ways
}

pub(super) fn built_in(name: &str) -> Option<&'static Icon> {
    silhouettes::all()
        .iter()
        .find(|icon| icon.name.eq_ignore_ascii_case(name) || icon.name.replace(' ', "-").eq_ignore_ascii_case(name))
}

/// A built-in picture as a puzzle of that grade, if it makes one. That is worked out once.
fn graded(icon: &'static Icon, size: usize, difficulty: Difficulty) -> Option<Arc<Nonogram>> {
    type Known = FxHashMap<(&'static str, usize), [Option<Arc<Nonogram>>; 3]>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let found = known().get(&(icon.name, size)).cloned();
    let by_grade = found.or_else(|| {
        let mut by_grade = [None, None, None];
        // There are other ways and other pictures, so none need be changed much.
        for puzzle in leanings_of(&icon.silhouette()?, Some(icon), size)
            .iter()
            .flat_map(|way| nonogram::of_picture(icon.name, way, 2))
        {
            let grade = puzzle.difficulty as usize;
            by_grade[grade].get_or_insert(Arc::new(puzzle));
        }
        known().insert((icon.name, size), by_grade.clone());
        Some(by_grade)
    });
    by_grade?.into_iter().nth(difficulty as usize)?
}

/// The built-in pictures that can be made out at a size, in a seed's order.
fn shuffled(size: usize, seed: u64) -> Vec<&'static Icon> {
    let mut icons = Vec::from_iter(silhouettes::all().iter().filter(|icon| icon.smallest <= size));
    Rng::new(seed).shuffle(&mut icons);
    icons
}

/// The first of some pictures that makes a puzzle of the grade.
fn next_graded(
    icons: &mut impl Iterator<Item = &'static Icon>,
    size: usize,
    difficulty: Difficulty,
) -> Option<Arc<Nonogram>> {
    icons.find_map(|icon| graded(icon, size, difficulty))
}

/// A puzzle of any built-in picture.
pub(super) fn any(size: usize, attempt: &Attempt) -> Result<Puzzle> {
    let found = next_graded(&mut shuffled(size, attempt.seed).into_iter(), size, attempt.difficulty);
    found
        .map(|puzzle| Arc::unwrap_or_clone(puzzle).into())
        .ok_or_else(|| refusal!(MissingFont: "a built-in picture {NO_FONTS}"))
}

/// A built-in picture. If another section or an earlier book has it, any other will do.
#[derive(Hash)]
struct BuiltIn(Arc<Nonogram>);

impl Spec for BuiltIn {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        if attempt.repeats == 0 { Ok((*self.0).clone().into()) } else { any(self.0.solution.len(), attempt) }
    }

    fn most_repeats(&self) -> usize {
        300
    }

    fn more_variety(&self) -> Message {
        message!("use another " [size] " or " [difficulty] ", or give pictures of your own with " [picture])
    }
}

/// That many built-in pictures, all different. The hardest grade has the fewest to choose from, so it chooses first.
fn chosen(planner: &Planner, brief: &Brief, size: usize, count: usize) -> Result<Vec<Arc<dyn Spec>>> {
    let (mut icons, mut specs) = (shuffled(size, brief.seed), Vec::from_iter((0..count).map(|_| None)));
    require!(!icons.is_empty(), MissingFont: "a built-in picture {NO_FONTS}");
    for difficulty in [Difficulty::Hard, Difficulty::Medium, Difficulty::Easy] {
        let places = Vec::from_iter((0..count).filter(|&place| brief.difficulty(place, count) == difficulty));
        let mut rest = icons.clone().into_iter();
        for (found, &place) in places.iter().enumerate() {
            planner.check_cancelled()?;
            // Where no difficulty was asked for, another grade is better than no book. Each puzzle shows its own.
            let mut others =
                [Difficulty::Easy, Difficulty::Hard].into_iter().filter(|_| !brief.has(&section::DIFFICULTY));
            let of_other_grade = || others.find_map(|other| next_graded(&mut icons.iter().copied(), size, other));
            let puzzle = next_graded(&mut rest, size, difficulty).or_else(of_other_grade).ok_or_else(|| {
                let error = diagnostic!(TooFewPuzzles:
                    "only {found} built-in pictures are {difficulty} at this size, of the " (places.len()) " wanted: lower " [count]
                    ", use another " [size] " or " [difficulty] ", or give your own with " [picture]
                );
                error.suggest("count", [count * found / places.len()])
            })?;
            icons.retain(|icon| icon.name != puzzle.picture);
            specs[place] = Some(Arc::new(BuiltIn(puzzle)) as _);
        }
    }
    Ok(specs.into_iter().flatten().collect())
}

/// A picture that was asked for.
#[derive(Hash)]
struct Given(Nonogram);

impl Spec for Given {
    fn generate(&self, _: &Attempt) -> Result<Puzzle> {
        Ok(self.0.clone().into())
    }

    fn most_repeats(&self) -> usize {
        0
    }

    fn more_variety(&self) -> Message {
        message!("give each " [picture] " once")
    }
}

/// The puzzle of a named picture: of the grade, if one is wanted and some way gives it, or else the truest.
fn named(planner: &mut Planner, name: &str, size: usize, wanted: Option<Difficulty>) -> Result<Nonogram> {
    let (title, shape, icon) = if mask::is_file(name) {
        let own = planner.assets().name_of(Path::new(name));
        let stem = Path::new(&own).file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
        (
            stem.chars().take(puzzleforge_core::limits::TITLE_CHARS).collect::<String>(),
            mask::read(name, true, planner.assets())?,
            None,
        )
    } else {
        require!(!silhouettes::all().is_empty(), MissingFont: "a built-in picture {NO_FONTS}");
        let (icon, shape) = built_in(name).and_then(|icon| Some((icon, icon.silhouette()?))).ok_or_else(|| {
            let help = nearest(name, silhouettes::all().iter().map(|icon| icon.name)).map(|right| format!(" Did you mean “{right}”?"));
            refusal!(InvalidValue: "there is no picture “" (excerpt(name)) "”: give another, or a .png, .jpg or .svg file." { help })
        })?;
        require!(size >= icon.smallest, ConflictingKeys: "“" (icon.name) "” cannot be made out on so small a grid: use " [size = icon.smallest]);
        (icon.name.to_owned(), shape, Some(icon))
    };
    let leanings = leanings_of(&shape, icon, size);
    let ways = || leanings.iter().map(|way| nonogram::of_picture(&title, way, size * size / 25));
    let of_grade = wanted.and_then(|wanted| ways().flatten().find(|puzzle| puzzle.difficulty == wanted));
    let truest = || ways().reduce(Result::or).expect("there is a way");
    let puzzle =
        of_grade.or_else(|| ways().flatten().next()).map_or_else(truest, Ok).map_err(|error| error.at(&title))?;
    if let Some(wanted) = wanted.filter(|&wanted| wanted != puzzle.difficulty) {
        planner.warn(diagnostic!(UnusedKey("difficulty"): "“{title}” is " (puzzle.difficulty) " at this size, not {wanted}, and is labelled so"));
    }
    Ok(puzzle)
}

pub(super) fn tasks(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
    let (size, given): (usize, Option<serde_json::Value>) = (brief.get(&SIZE)?, brief.given(&PICTURE)?);
    let given: Vec<String> = given
        .map_or(Ok(Vec::new()), one_or_many)
        .map_err(|_| refusal!(InvalidValue: [picture] " takes a name, or an array of names"))?;
    let names = Vec::from_iter(
        given
            .iter()
            .flat_map(|name| name.split(|c| c == ',' && !mask::is_file(name)))
            .map(str::trim)
            .take(MOST_PICTURES + 1),
    );
    require!(names.len() <= MOST_PICTURES, OverLimit("picture"): "there are more than the limit of {MOST_PICTURES} pictures");
    let mut specs: Vec<Arc<dyn Spec>> = Vec::new();
    if names.is_empty() {
        specs = chosen(planner, brief, size, planner.count(brief)?)?;
    } else {
        let count = brief.given(&section::COUNT)?.unwrap_or(names.len());
        require!(count == names.len(), ConflictingKeys: "each picture makes one puzzle: use " [count = names.len()]);
        for (place, name) in names.into_iter().enumerate() {
            let wanted = brief.has(&section::DIFFICULTY).then(|| brief.difficulty(place, count));
            specs.push(Arc::new(Given(
                named(planner, name, size, wanted).for_key("picture").with_code(Code::UnusableMask)?,
            )));
        }
    }
    planner.tasks_without_words(brief, size * size, specs)
}
