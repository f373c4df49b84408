//! A look at a book's pages before it is published.

use puzzleforge_core::{Code, Diagnostic, Message, Result, diagnostic, message, refusal};
use puzzleforge_print::preflight::{Finding, Rule};
use puzzleforge_print::{Book, Design, Page, Printer};
use serde::Serialize;

use crate::collection::Origin;
use crate::{Ceiling, Collection, Kind, Puzzle};

/// What laying a book out shows.
pub struct Proof {
    /// The count of its pages.
    pub pages: usize,
    /// The rules of KDP's that they do not keep. A worksheet has no such rules.
    pub findings: Vec<(Finding, Diagnostic)>,
    /// What is wrong with its cover, if it has one.
    pub cover_warnings: Vec<Diagnostic>,
    /// Where each puzzle stands, in the book's order.
    pub places: Vec<PuzzlePages>,
}

/// Where a puzzle stands in a proof, and what can be changed in it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PuzzlePages {
    /// The number by which `drop`, `move`, `redo` and `replace` know it: the one that it has with no edits.
    pub number: usize,
    /// Its kind.
    pub kind: Kind,
    /// The page that it begins on and then, if the book has keys, its key's.
    pub pages: Vec<usize>,
    /// Its words as they are printed, and then any that it skipped.
    pub words: Vec<String>,
    /// The clue of each of those, if it prints clues.
    pub clues: Vec<String>,
}

fn places_in(collection: &Collection, pages: &[Page]) -> Vec<PuzzlePages> {
    let place = |(index, (puzzle, number)): (usize, (&Puzzle, usize))| {
        let (content, skipped) =
            (puzzle.content(), puzzle.skipped().iter().map(|skipped| (&*skipped.word, skipped.clue.as_deref())));
        let entries = content.answers().into_iter().map(|answer| (answer.display, answer.clue)).chain(skipped);
        let (words, mut clues): (_, Vec<_>) =
            entries.map(|(word, clue)| (word.to_owned(), clue.unwrap_or_default().to_owned())).unzip();
        clues.retain(|_| content.prints_clues(collection.design_of(index)));
        PuzzlePages { number, kind: puzzle.kind(), pages: Vec::new(), words, clues }
    };
    let mut places = Vec::from_iter(collection.puzzles.iter().zip(collection.numbers()).enumerate().map(place));
    for (number, page) in (1..).zip(pages) {
        page.puzzles.iter().for_each(|&index| places[index].pages.push(number));
    }
    places
}

/// Lays a book and its cover out, and checks them.
pub fn proof(collection: &Collection) -> Result<Proof> {
    let printer = Printer::new(&collection.design);
    let pages = printer.book(&collection.contents())?;
    let cover_warnings = match collection.has_cover().then(|| printer.cover(&collection.printables(), pages.len())) {
        None => Vec::new(),
        Some(Ok((_, warnings))) => warnings,
        Some(Err(error)) => vec![error.into()],
    };
    Ok(Proof {
        pages: pages.len(),
        findings: findings_on(collection, &printer, &pages),
        cover_warnings,
        places: places_in(collection, &pages),
    })
}

/// A page, counted from 1, as SVG.
pub fn page_svg(collection: &Collection, number: usize) -> Result<String> {
    let printer = Printer::new(&collection.design);
    let pages = printer.book(&collection.contents())?;
    let page = pages.get(number.wrapping_sub(1));
    Ok(printer.svg(
        page.ok_or_else(
            || refusal!(InvalidValue: "there is no page {number}: the book has pages 1 to " (pages.len())),
        )?,
    ))
}

/// The wrap-around cover as SVG.
pub fn cover_svg(collection: &Collection) -> Result<String> {
    let printer = Printer::new(&collection.design);
    let pages = printer.book(&collection.contents())?.len();
    Ok(printer.svg(&printer.cover(&collection.printables(), pages)?.0))
}

impl Collection {
    /// Whether its pages could be published, with no fault of that code.
    pub(crate) fn prints_without(&self, code: Code, ceiling: Ceiling) -> bool {
        let printer = Printer::new(&self.design);
        let Ok(pages) = printer.book(&self.contents()) else { return false };
        ceiling.check_pages(pages.len()).is_ok()
            && broken_rules(self, &printer, &pages).is_ok_and(|broken| broken.iter().all(|rule| rule.code != code))
    }
}

/// A warning for each of KDP's rules that a book's pages break or, if the book is final, the error.
pub(crate) fn broken_rules(collection: &Collection, printer: &Printer, pages: &[Page]) -> Result<Vec<Diagnostic>> {
    let findings = findings_on(collection, printer, pages).into_iter();
    let mut broken: Vec<Diagnostic> =
        findings.filter_map(|(finding, problem)| finding.broken.then_some(problem)).collect();
    match broken.len() {
        1 if collection.book.is_final => Err(broken.remove(0).into()),
        2.. if collection.book.is_final => {
            Err(refusal!(KdpRule: { Message::join(broken.iter().map(Diagnostic::message), "\n") }))
        }
        _ => Ok(broken),
    }
}

/// The rules of KDP's that a book's pages do not keep, each with its cure in a recipe's terms where it has one.
fn findings_on(collection: &Collection, printer: &Printer, pages: &[Page]) -> Vec<(Finding, Diagnostic)> {
    let findings = if collection.is_book() { printer.preflight(pages).findings } else { Vec::new() };
    let explained = |finding: Finding| {
        let own = match finding.rule {
            Rule::PageCount => page_count_problem(collection, printer, pages.len()),
            Rule::ImageResolution => Some(diagnostic!(KdpRule("illustration"): (finding.message))),
            Rule::ProofFooter => Some(diagnostic!(KdpRule: (finding.message) ", with " [final])),
            _ => None,
        };
        let problem = own.unwrap_or_else(|| Diagnostic::new(Code::KdpRule, finding.message.as_str()));
        (Finding { message: problem.to_string(), ..finding }, problem)
    };
    findings.into_iter().map(explained).collect()
}

/// How to bring a book of `total` puzzles to `wanted`, where `in_section` are in its last section. Saved puzzles have none.
fn count_for(wanted: usize, [total, in_section]: [usize; 2]) -> Message {
    match (in_section + wanted).checked_sub(total) {
        Some(count @ 1..) if in_section == total => message!("use "[count = count]),
        Some(count @ 1..) if in_section > 0 => message!("in its last section use "[count = count]),
        _ => message!("make it with {wanted} puzzles"),
    }
}

/// The problem with a book of more pages than KDP prints, or of that many at the least.
pub(crate) fn too_many_pages(design: &Design, pages: usize, is_least: bool, counts: [usize; 2]) -> Diagnostic {
    let &Design { trim, paper, binding, keys_per_page, .. } = design;
    let limit = trim.pages(paper, binding).map_or(0, |allowed| *allowed.end());
    let problem = diagnostic!(PageCount:
        "the book has {pages} pages" (if is_least { " or more" } else { "" }) ", and KDP prints at most {limit} in a {trim} {binding} on {paper} paper: "
        { count_for(counts[0] * limit / pages, counts) } " or less, or raise " [keys_per_page]
    );
    problem.suggest("keys_per_page", [2, 4, 6].into_iter().filter(|&count| count > keys_per_page))
}

/// Why KDP would not print a book of that many pages, with a count for its last section at which it would.
fn page_count_problem(collection: &Collection, printer: &Printer, pages: usize) -> Option<Diagnostic> {
    let Design { trim, paper, binding, .. } = collection.design;
    let allowed = match trim.pages(paper, binding) {
        Ok(allowed) => allowed,
        Err(problem) => return Some(problem.into()),
    };
    let (total, is_made) = (collection.puzzles.len(), collection.origin == Origin::Recipe);
    let section = (0..total).map(|index| collection.group_of(index)).max()?;
    let last = Vec::from_iter((0..total).filter(|&index| collection.group_of(index) == section));
    let (fewest, counts) = (allowed.start(), [total, if is_made { last.len() } else { 0 }]);
    let mut problem = if pages > *allowed.end() {
        too_many_pages(&collection.design, pages, false, counts)
    } else {
        let extra = puzzles_short(printer, &collection.contents(), &last, *fewest);
        // A subject brings its own lists.
        let has_own_titles = is_made
            && collection.topics.is_empty()
            && last.len() > 1
            && !collection.puzzles[last[0]].title().ends_with(|c: char| c.is_ascii_digit());
        diagnostic!(PageCount:
            "the book has {pages} page" (if pages == 1 { "" } else { "s" }) ", and a KDP {binding} needs at least {fewest}: "
            { has_own_titles.then(|| format!("add {extra} more lists, and ")) } { count_for(total + extra, counts) } " or more"
        )
    };
    problem.section = is_made.then_some(section);
    Some(problem)
}

/// How many more puzzles like those at some places bring a book to that many pages.
fn puzzles_short(printer: &Printer, book: &Book, like: &[usize], fewest: usize) -> usize {
    let pages_with = |extra: usize| {
        let (mut longer, (_, chapter)) = (book.clone(), book.puzzles[like[like.len() - 1]]);
        longer.puzzles.extend(like.iter().cycle().take(extra).map(|&index| (book.puzzles[index].0, chapter)));
        printer.book(&longer).map_or(usize::MAX, |pages| pages.len().next_multiple_of(2))
    };
    1 + Vec::from_iter(1..=6 * fewest).partition_point(|&extra| pages_with(extra) < fewest)
}
