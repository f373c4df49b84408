//! A cover's template, for those who design it elsewhere.

use super::{FEWEST_PAGES_FOR_SPINE_TEXT, SAFE, SPINE_SAFE, Wrap};
use crate::canvas::{Canvas, Pen};
use crate::display::{Colour, Path};
use crate::kdp::INCH;
use crate::text::Role;
use crate::{Page, Printer, Style};

const BLEED_TINT: Colour = Colour([250, 205, 205]);
const UNSAFE_TINT: Colour = Colour([255, 238, 200]);
const FOLD: Colour = Colour([30, 100, 200]);

impl Printer<'_> {
    /// The cover's exact size for a book of that many pages, with its cut, folds, safe areas and barcode marked.
    pub fn cover_guide(&self, pages: usize) -> Page {
        let (wrap, mut canvas) = (Wrap::new(self.design, pages), Canvas::new(&self.typesetter));
        self.typesetter.typefaces.set(Style::House.look().typefaces);
        let whole = wrap.strip(0.0, wrap.size[0]);
        let cut = wrap.visible;
        canvas.fill(Path::default().rect(whole), BLEED_TINT);
        canvas.fill(Path::default().rect(cut), UNSAFE_TINT);
        let mut safe = Path::default();
        safe.rect(wrap.back.grown(-SAFE)).rect(wrap.front.grown(-SAFE));
        if wrap.allows_spine_text {
            let between_folds = wrap.spine.grown(-SPINE_SAFE);
            safe.rect(crate::display::Frame {
                x: between_folds.x,
                width: between_folds.width,
                ..wrap.back.grown(-SAFE)
            });
        }
        canvas.fill(&mut safe, Colour::WHITE);
        canvas.fill(Path::default().rect(wrap.barcode), Colour::grey(22));
        canvas.rule(Path::default().rect(cut), 0.75, Colour::BLACK);
        let mut folds = Path::default();
        [wrap.spine.x, wrap.spine.right()].into_iter().for_each(|x| _ = folds.line([x, 0.0], [x, whole.height]));
        canvas.rule(&mut folds, 0.75, FOLD);

        let ([width, height], spine) = (wrap.size.map(|points| points / INCH), wrap.spine.width / INCH);
        let [across, down] = [width, height].map(|inches| (inches * 300.0).ceil());
        let spine_text = if wrap.allows_spine_text {
            "may have text in its white strip".to_owned()
        } else {
            format!("has no text under {FEWEST_PAGES_FOR_SPINE_TEXT} pages")
        };
        let facts = format!(
            "A {} of {pages} pages, {} trim, {} paper\n{width:.4} × {height:.3} in\n{across} × {down} pixels at 300 DPI\n\nThe spine is {spine:.4} in wide, and {spine_text}.",
            self.design.binding, self.design.trim, self.design.paper
        );
        let key = "White: safe for text\nYellow: may be cut or folded\nRed: cut off or folded in, to be filled with background\nBlack line: the edge of the book\nBlue lines: the folds\n\nTake this guide out before you upload.";
        for (face, name, text) in [(wrap.front, "Front", facts.as_str()), (wrap.back, "Back", key)] {
            let frame = face.grown(-2.0 * SAFE).below(face.height * 0.25);
            let y = canvas.centred(name, Pen::new(Role::Bold, 24.0), frame);
            canvas.centred(text, Pen::new(Role::Body, 12.0), frame.below(y + 12.0));
        }
        canvas.centred(
            "Barcode: keep clear",
            Pen::new(Role::Body, 10.0),
            wrap.barcode.below(wrap.barcode.centre()[1] - 7.0),
        );
        Page::plain(wrap.size, canvas.items)
    }
}
