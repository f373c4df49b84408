//! The pages of a book in the making, before they have their numbers.

use std::collections::BTreeMap;

use puzzleforge_core::{Result, require};

use super::{border, heading};
use crate::Design;
use crate::canvas::{Align, Canvas, Pen};
use crate::display::{Frame, Page};
use crate::kdp::BLEED;
use crate::text::{Typefaces, Typesetter};

/// Stands in for a page number that is not yet known. No real one is wider.
const WIDEST_NUMBER: &str = "88888";

/// A place whose page number another page prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Puzzle(usize),
    Key(usize),
    Chapter(usize),
    Hints,
    Keys,
    HowToPlay,
    TextPage(usize),
}

/// Text that holds `{page}`, where the numbers of some pages go.
struct Reference {
    text: String,
    targets: Vec<Target>,
    pen: Pen,
    typefaces: Typefaces,
    frame: Frame,
    align: Align,
}

pub(super) struct Sheet<'a> {
    pub canvas: Canvas<'a>,
    references: Vec<Reference>,
    has_footer: bool,
}

impl Sheet<'_> {
    /// Keeps room at the top of a frame for text that holds the targets' `{page}`, and gives the y below it.
    pub fn refer(&mut self, text: String, targets: Vec<Target>, pen: Pen, frame: Frame, align: Align) -> f32 {
        let typesetter = self.canvas.typesetter;
        let height = reference_height(typesetter, &text, pen, frame.width);
        self.references.push(Reference { text, targets, pen, typefaces: typesetter.typefaces.get(), frame, align });
        frame.y + height
    }
}

pub(super) fn reference_height(typesetter: &Typesetter, text: &str, pen: Pen, width: f32) -> f32 {
    typesetter.height(&text.replace("{page}", WIDEST_NUMBER), pen, width)
}

pub(super) struct Sheets<'a> {
    /// The whole book's design, and that of the pages in hand.
    pub book: &'a Design,
    pub design: &'a Design,
    pub typesetter: &'a Typesetter<'a>,
    /// The room for content. Its corner is the origin.
    pub block: Frame,
    /// Whether the pages face each other.
    pub is_bound: bool,
    /// The block's height when no room is kept for a note.
    full_height: f32,
    /// The outside, inside and top margins.
    margins: [f32; 3],
    footer: Frame,
    sheets: Vec<Sheet<'a>>,
    page_numbers: BTreeMap<Target, usize>,
}

fn footer_pen(design: &Design) -> Pen {
    let is_bare_number = design.footer == "{page}";
    let pen = heading::small_pen(design);
    Pen { size: pen.size + if is_bare_number { 1.0 } else { 0.0 }, ..pen }
}

impl<'a> Sheets<'a> {
    /// An empty book, with the margins for that many pages.
    pub fn new(design: &'a Design, typesetter: &'a Typesetter<'a>, pages: usize) -> Result<Self> {
        typesetter.typefaces.set(design.style.look().typefaces);
        let ([width, height], [outside, inside], [top, bottom]) =
            (design.trim.size(), design.side_margins(pages), design.end_margins());
        let [outside, inside, top, bottom] = border::margins_within(design, pages, [outside, inside, top, bottom]);
        let (width, pen) = (width - outside - inside, footer_pen(design));
        let footer_height = reference_height(typesetter, &design.footer, pen, width);
        let footer = Frame::new([0.0, height - top - bottom - footer_height], [width, footer_height]);
        let block = Frame::new([0.0; 2], [width, footer.y - pen.size * 1.25]);
        require!(block.height > height / 2.0, DoesNotFitPage: "the footer takes too much of the page: shorten " [footer]);
        Ok(Self {
            book: design,
            design,
            typesetter,
            block,
            is_bound: !design.worksheet,
            full_height: block.height,
            margins: [outside, inside, top],
            footer,
            sheets: Vec::new(),
            page_numbers: BTreeMap::default(),
        })
    }

    /// Sets what follows in that design.
    pub fn take_up(&mut self, design: &'a Design) {
        self.design = design;
        self.typesetter.typefaces.set(design.style.look().typefaces);
    }

    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    /// A page with a footer, which is not yet in the book.
    pub fn loose(&self) -> Sheet<'a> {
        Sheet { canvas: Canvas::new(self.typesetter), references: Vec::new(), has_footer: true }
    }

    pub fn push(&mut self, sheet: Sheet<'a>) {
        self.sheets.push(sheet);
    }

    /// Starts a page with a footer.
    pub fn start(&mut self) {
        self.push(self.loose());
    }

    /// Starts a page without a footer.
    pub fn start_unnumbered(&mut self) {
        self.push(Sheet { has_footer: false, ..self.loose() });
    }

    pub fn is_next_on_right(&self) -> bool {
        self.sheets.len().is_multiple_of(2)
    }

    /// Adds a blank page, if the next would be a left-hand one.
    pub fn reach_right_hand_page(&mut self) {
        if !self.is_next_on_right() {
            self.start_unnumbered();
        }
    }

    pub fn last(&mut self) -> &mut Sheet<'a> {
        self.sheets.last_mut().expect("a page is started before it is drawn on")
    }

    pub fn canvas(&mut self) -> &mut Canvas<'a> {
        &mut self.last().canvas
    }

    /// Keeps room at the foot of the pages that follow for a note in small type, which may be empty.
    pub fn keep_room_for(&mut self, note: &str) {
        self.take_up(self.book);
        let pen = heading::small_pen(self.book);
        let room =
            if note.is_empty() { 0.0 } else { self.typesetter.height(note, pen, self.block.width) + pen.size / 2.0 };
        self.block.height = self.full_height - room;
    }

    /// Sets that note on the last page.
    pub fn add_note(&mut self, note: &str) {
        self.take_up(self.book);
        let pen = heading::small_pen(self.book);
        let frame = self.block.below(self.block.height + pen.size / 2.0);
        self.canvas().centred(note, pen, frame);
    }

    /// Records that the next page to be started is the target.
    pub fn mark_next(&mut self, target: Target) {
        self.page_numbers.insert(target, self.sheets.len() + 1);
    }

    pub fn into_pages(self) -> Result<Vec<Page>> {
        let Self { book: design, typesetter, margins: [outside, inside, top], footer, page_numbers, sheets, .. } = self;
        let (trim, bleed, look) = (design.trim.size(), if design.bleed { BLEED } else { 0.0 }, design.style.look());
        let count = sheets.len();
        let finish = |(number, mut sheet): (usize, Sheet)| {
            for Reference { text, targets, pen, typefaces, frame, align } in sheet.references {
                // A page by itself has no other to refer to, and its text asks for none.
                let mut numbers = Vec::from_iter(targets.iter().filter_map(|target| page_numbers.get(target)));
                numbers.dedup();
                let numbers = Vec::from_iter(numbers.into_iter().map(usize::to_string)).join(", ");
                typesetter.typefaces.set(typefaces);
                sheet.canvas.paragraph(&text.replace("{page}", &numbers), pen, frame, align);
            }
            typesetter.typefaces.set(look.typefaces);
            // Odd pages are on the right, so their binding is on the left and their bleed on the right.
            let is_right = number % 2 == 1;
            let (trim_x, margin) = if is_right { (0.0, inside) } else { (bleed, outside) };
            if sheet.has_footer {
                let corner = if is_right { Align::Right } else { Align::Left };
                let align = if look.has_corner_folio && !design.worksheet { corner } else { Align::Centre };
                sheet.canvas.paragraph(
                    &design.footer.replace("{page}", &number.to_string()),
                    footer_pen(design),
                    footer,
                    align,
                );
                border::draw(&mut sheet.canvas, design, Frame::new([-margin, -top], trim), count, is_right);
            }
            Page {
                trim: Frame::new([trim_x, bleed], trim),
                origin: [trim_x + margin, bleed + top],
                ..Page::plain([trim[0] + bleed, trim[1] + 2.0 * bleed], sheet.canvas.items)
            }
        };
        let mut pages = Vec::from_iter((1..).zip(sheets).map(finish));
        for (target, number) in page_numbers {
            if let Target::Puzzle(index) | Target::Key(index) = target {
                pages[number - 1].puzzles.push(index);
            }
        }
        typesetter.check().map(|()| pages)
    }
}
