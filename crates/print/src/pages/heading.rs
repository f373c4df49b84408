//! The top of a page: name and date lines, the running head, the title, the lines under it, and pictures beside them.

use super::PlacedPuzzle;
use super::sheet::{Sheet, Sheets};
use crate::canvas::{Align, Canvas, Pen};
use crate::display::{Colour, Frame, Path};
use crate::figure::{Legend, View};
use crate::kdp::THINNEST_LINE;
use crate::style::Heading;
use crate::text::Role;
use crate::{Design, Illustrations, Picture, Style, drawings, phrases};

pub(super) const SEPARATOR: &str = "  ·  ";
/// Titles shrink to this share of their size to stay on one line.
const SMALLEST_SHARE: f32 = 0.72;

/// The most that a page's top takes when nothing in it wraps.
pub(super) fn usual_height(design: &Design) -> f32 {
    let sizes = design.sizes();
    2.4 * sizes.title + 3.0 * sizes.small + 2.2 * sizes.note + if design.worksheet { 3.0 * sizes.note } else { 0.0 }
}

pub(super) fn small_pen(design: &Design) -> Pen {
    let is_black = design.large_print || design.style == Style::Senior;
    Pen::new(Role::Body, design.sizes().small).coloured(if is_black { Colour::BLACK } else { Colour::QUIET })
}

/// Where the lines at the top of a page stand.
pub(super) fn alignment(design: &Design) -> Align {
    let is_left = matches!(design.style.look().heading, Heading::SideBar | Heading::BlackBar | Heading::FullRule);
    if is_left { Align::Left } else { Align::Centre }
}

/// The room around a title's text: at each side, and above and below.
fn padding(design: &Design) -> [f32; 2] {
    let shares = match design.style.look().heading {
        Heading::Band => [0.5, 0.25],
        Heading::SideBar => [0.55, 0.0],
        Heading::BlackBar => [0.45, 0.14],
        Heading::Dots => [0.6, 0.26],
        Heading::Plain | Heading::ShortRule | Heading::Ornament | Heading::FullRule => [0.0; 2],
    };
    shares.map(|share| share * design.sizes().title)
}

fn as_set(design: &Design, title: &str) -> String {
    if design.style.look().heading == Heading::BlackBar { title.to_uppercase() } else { title.to_owned() }
}

/// The one pen for some titles in a frame of that width. It is smaller if that keeps each on a line.
pub(super) fn title_pen<'t>(sheets: &Sheets, titles: impl IntoIterator<Item = &'t str>, width: f32) -> Pen {
    let (design, sizes) = (sheets.design, sheets.design.sizes());
    let (pen, room) =
        (Pen::new(Role::Title, sizes.title), [width - 2.0 * padding(design)[0], sheets.block.height / 6.0]);
    let smallest = (sizes.title * SMALLEST_SHARE).max(if design.large_print { 18.0 } else { 12.0 });
    let size_for = |title: &str| {
        let title = as_set(design, title);
        match (pen.size * room[0] / sheets.typesetter.width(&title, pen) * 2.0).floor() / 2.0 {
            on_one_line if on_one_line >= smallest => on_one_line,
            _ => sheets.typesetter.fitted(&title, Pen { size: smallest, ..pen }, sizes.small.max(12.0), room).size,
        }
    };
    Pen::new(Role::Title, titles.into_iter().map(size_for).fold(pen.size, f32::min))
}

/// Draws a title at the top of a frame, and gives the y below it.
fn draw_title(canvas: &mut Canvas, design: &Design, text: &str, pen: Pen, frame: Frame) -> f32 {
    let (heading, [aside, above], text) = (design.style.look().heading, padding(design), as_set(design, text));
    let text_frame = frame.inset(aside, aside).below(frame.y + above);
    let area = Frame { height: canvas.typesetter.height(&text, pen, text_frame.width) + 2.0 * above, ..frame };
    let (middle, bottom, mut path) = (area.centre()[0], area.bottom(), Path::default());
    let under = match heading {
        Heading::Plain => 0.0,
        Heading::ShortRule => {
            let reach = area.width * 0.15;
            canvas.rule(
                path.line([middle - reach, bottom + 2.0], [middle + reach, bottom + 2.0]),
                THINNEST_LINE,
                Colour::BLACK,
            );
            7.0
        }
        Heading::Band => {
            canvas.fill(path.rounded_rect(area, pen.size), Colour::TINT);
            4.0
        }
        Heading::SideBar => {
            canvas
                .fill(path.rect(Frame::new([area.x, area.y + 3.0], [aside * 0.42, area.height - 6.0])), Colour::BLACK);
            1.0
        }
        Heading::Ornament => {
            let (y, reach) = (bottom + 5.0, area.width * 0.2);
            canvas.fill(
                path.polygon([[middle - 5.0, y], [middle, y - 3.2], [middle + 5.0, y], [middle, y + 3.2]]),
                Colour::BLACK,
            );
            let mut rules = Path::default();
            rules.line([middle - reach, y], [middle - 10.0, y]).line([middle + 10.0, y], [middle + reach, y]);
            canvas.stroke(&mut rules, THINNEST_LINE, Colour::BLACK);
            12.0
        }
        Heading::BlackBar => {
            canvas.fill(path.rect(area), Colour::BLACK);
            4.0
        }
        Heading::FullRule => {
            canvas.fill(path.rect(Frame { y: bottom + 1.0, height: 2.5, ..area }), Colour::BLACK);
            7.0
        }
        Heading::Dots => {
            let (track, count) = (area.grown(-2.0), (area.width / 9.0).round());
            for step in 0..=count as usize {
                let x = track.x + track.width * step as f32 / count;
                path.line([x, track.y], [x + 0.01, track.y]).line([x, track.bottom()], [x + 0.01, track.bottom()]);
            }
            canvas.stroke(&mut path, 3.4, Colour::grey(45));
            4.0
        }
    };
    let ink = if heading == Heading::BlackBar { Colour::WHITE } else { Colour::BLACK };
    canvas.paragraph(&text, pen.coloured(ink), text_frame, alignment(design));
    bottom + under
}

/// Draws a title across the last page from `y`, and gives the y below it.
pub(super) fn title(sheets: &mut Sheets, text: &str, y: f32) -> f32 {
    let (design, frame, pen) = (sheets.design, sheets.block.below(y), title_pen(sheets, [text], sheets.block.width));
    draw_title(sheets.canvas(), design, text, pen, frame)
}

/// The side of the pictures beside a puzzle's title, which is 0 if there are none.
fn picture_side(sheets: &Sheets, view: View) -> f32 {
    let share = match &sheets.design.illustrations {
        _ if view == View::Key => 0.0,
        Illustrations::None => 0.0,
        Illustrations::Given(pictures) if pictures.iter().any(|picture| matches!(picture, Picture::Image(_))) => 0.2,
        _ => 0.125,
    };
    share * sheets.block.width.min(sheets.block.height)
}

/// The room for a puzzle's title, between any pictures.
pub(super) fn title_frame(sheets: &Sheets, view: View) -> Frame {
    let room = picture_side(sheets, view) * 1.12;
    sheets.block.inset(if alignment(sheets.design) == Align::Centre { room } else { 0.0 }, room)
}

/// The pictures for a page: the right one, and then the left one if there are two.
fn pictures(design: &Design, placed: PlacedPuzzle, legend: &Legend) -> Vec<Picture> {
    let most = if alignment(design) == Align::Centre { 2 } else { 1 };
    match &design.illustrations {
        Illustrations::None => Vec::new(),
        Illustrations::Given(all) => {
            let count = if all.iter().any(|picture| matches!(picture, Picture::Image(_))) { 1 } else { most };
            (0..count).map(|place| all[(placed.index * count + place) % all.len()].clone()).collect()
        }
        Illustrations::Fitting => {
            // Only what the page prints anyway, so that no answer is given away.
            let listed =
                legend.words.iter().flat_map(|list| &list.entries).filter_map(|(_, word)| drawings::beside(word));
            let listed = listed.filter(|drawing| drawing.is_plain && design.word_pictures.is_none());
            let titles = [placed.chapter.title, design.title.as_deref()].into_iter().flatten();
            let mut general = drawings::distinct(titles.flat_map(drawings::for_title));
            let turn = (placed.index * most).checked_rem(general.len()).unwrap_or(0);
            general.rotate_left(turn);
            let all = drawings::distinct(listed.chain(drawings::for_title(placed.puzzle.title())).chain(general));
            all.iter().cycle().take(most).map(|&drawing| drawing.into()).collect()
        }
    }
}

/// A page that has the top of a puzzle's or its key's, and the y below that.
pub(super) fn of_puzzle<'a>(
    sheets: &Sheets<'a>,
    placed: PlacedPuzzle,
    view: View,
    (title, pen): (&str, Pen),
    instruction: Option<String>,
    legend: &Legend,
) -> (Sheet<'a>, f32) {
    let (design, mut sheet, side) = (sheets.design, sheets.loose(), picture_side(sheets, view));
    let (sizes, frame, align) = (design.sizes(), title_frame(sheets, view), alignment(design));
    let top = name_and_date(&mut sheet.canvas, sheets, view);
    let y = running_head(&mut sheet.canvas, design, frame.below(top), placed.chapter.title, title);
    let mut y = draw_title(&mut sheet.canvas, design, title, pen, frame.below(y));
    let details = details(placed, view, true);
    if !details.is_empty() {
        y = sheet.refer(details, vec![placed.target(other(view))], small_pen(design), frame.below(y + 1.0), align);
    }
    if side > 0.0 {
        for (picture, x) in pictures(design, placed, legend).iter().zip([sheets.block.width - side, 0.0]) {
            let middle = top + (y - top).max(side) / 2.0;
            sheet.canvas.picture(picture, Frame::new([x, middle - side / 2.0], [side; 2]), Colour::BLACK);
        }
        y = y.max(top + side - sizes.small * 0.4);
    }
    if let Some(instruction) = instruction.filter(|text| view == View::Puzzle && !text.is_empty()) {
        y = sheet.canvas.paragraph(
            &instruction,
            Pen::new(Role::Body, sizes.note),
            sheets.block.below(y + sizes.small * 0.7),
            align,
        );
    }
    (sheet, y + sizes.small * 1.3)
}

/// A page that has the top of one with several puzzles or keys, and the y below that.
pub(super) fn of_panels<'a>(sheets: &Sheets<'a>, view: View, title: &str) -> (Sheet<'a>, f32) {
    let (design, block, mut sheet) = (sheets.design, sheets.block, sheets.loose());
    let y = name_and_date(&mut sheet.canvas, sheets, view);
    let y = running_head(&mut sheet.canvas, design, block.below(y), None, title);
    let y = draw_title(&mut sheet.canvas, design, title, title_pen(sheets, [title], block.width), block.below(y));
    (sheet, y + design.sizes().small)
}

/// Draws the book's and the chapter's titles at the top of a frame, unless the page's says them. Gives the y below.
fn running_head(canvas: &mut Canvas, design: &Design, frame: Frame, chapter: Option<&str>, title: &str) -> f32 {
    let (pen, align, typesetter) = (small_pen(design), alignment(design), canvas.typesetter);
    let mut line = |text: &str, y: f32| canvas.paragraph(text, pen, frame.below(y), align) + 2.0;
    // A worksheet has no title page to say these on.
    let byline = [&design.subtitle, &design.author].into_iter().flatten().map(String::as_str).collect::<Vec<_>>();
    let y = if design.worksheet && !byline.is_empty() { line(&byline.join(SEPARATOR), frame.y) } else { frame.y };
    let mut parts: Vec<&str> = [design.title.as_deref(), chapter].into_iter().flatten().collect();
    parts.dedup();
    let has_any = !parts.is_empty();
    parts.retain(|part| !title.contains(part));
    // A title too long for one line is on the title page and the cover, and would only crowd the puzzle here.
    match (0..parts.len())
        .map(|first| parts[first..].join(SEPARATOR))
        .find(|text| typesetter.width(text, pen) <= frame.width)
    {
        Some(text) => line(&text, y),
        // In a book the line is kept, so that every title stands as high.
        None if parts.is_empty() && has_any && !design.worksheet => y + pen.leading() + 2.0,
        None if parts.is_empty() || design.front_matter.title_page => y,
        None => line(&parts.join(SEPARATOR), y),
    }
}

/// Draws a worksheet's lines for a name and a date, and gives the y below them.
fn name_and_date(canvas: &mut Canvas, sheets: &Sheets, view: View) -> f32 {
    let (design, width) = (sheets.design, sheets.block.width);
    if !design.worksheet || view == View::Key {
        return 0.0;
    }
    let pen = Pen::new(Role::Body, design.sizes().note);
    let baseline = pen.baseline(0.0);
    for (phrase, from, to) in [(phrases::NAME, 0.0, width * 0.62), (phrases::DATE, width * 0.66, width)] {
        let label = design.phrases.get(phrase);
        let line_start = from + canvas.width(label, pen) + 5.0;
        canvas.text(label, pen, [from, baseline], Align::Left);
        let mut line = Path::default();
        canvas.rule(
            line.line([line_start.min(to), baseline + 1.0], [to, baseline + 1.0]),
            THINNEST_LINE,
            Colour::BLACK,
        );
    }
    pen.size * 2.8
}

pub(super) fn other(view: View) -> View {
    if view == View::Key { View::Puzzle } else { View::Key }
}

/// What tells one sheet of a class set from another, or the puzzles on one sheet.
pub(super) fn version(placed: PlacedPuzzle) -> Option<String> {
    let design = placed.chapter.design;
    let phrase = if placed.chapter.per_page > 1 { phrases::PUZZLE_NUMBER } else { phrases::VERSION };
    (placed.total > 1 && design.worksheet).then(|| design.phrases.fill(phrase, &[("number", &(placed.index + 1))]))
}

/// The line under a title. It may hold the `{page}` of the puzzle's other face.
pub(super) fn details(placed: PlacedPuzzle, view: View, may_name_kind: bool) -> String {
    let (PlacedPuzzle { puzzle, index, total, chapter, .. }, design) = (placed, placed.chapter.design);
    let (number, kind) = ((index + 1).to_string(), design.phrases.get(puzzle.names().one));
    let has_own_number = puzzle.title().split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number);
    let is_kind_said = puzzle.title().contains(kind) || chapter.title.is_some_and(|title| title.contains(kind));
    let reference = if view == View::Key { phrases::PUZZLE_ON_PAGE } else { phrases::KEY_ON_PAGE };
    let parts = [
        version(placed),
        (total > 1 && !design.worksheet && !has_own_number)
            .then(|| design.phrases.fill(phrases::PUZZLE_NUMBER, &[("number", &number)])),
        (may_name_kind && placed.is_mixed && !is_kind_said).then(|| kind.to_owned()),
        (puzzle.difficulty().filter(|_| view == View::Puzzle && (!design.worksheet || !puzzle.has_words())))
            .map(|difficulty| design.phrases.get(phrases::for_difficulty(difficulty)).to_owned()),
        (!design.worksheet && placed.has_cross_reference).then(|| design.phrases.get(reference).to_owned()),
    ];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(SEPARATOR)
}
