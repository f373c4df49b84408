//! A cover's back and spine.

use puzzleforge_core::{Result, require};

use super::painter::Painter;
use super::{SAFE, SPINE_SAFE};
use crate::canvas::{Align, Pen};
use crate::display::Frame;
use crate::kdp::SMALLEST_TYPE;
use crate::text::{Role, paragraphs};
use crate::{Names, Printable};

impl Painter<'_, '_> {
    /// The title, the blurb or else what the book holds, and sample puzzles where there is room above the barcode.
    pub fn back(&mut self, blurb: Option<&str>) -> Result<()> {
        let (unit, phrases, puzzles) = (self.unit, &self.design.phrases, self.puzzles);
        let live = self.live(self.wrap.back).inset(3.0 * unit, 3.0 * unit);
        let live = Frame { height: self.wrap.barcode.y - 4.0 * unit - live.y, ..live };
        let top = Frame { height: live.height * 0.2, ..live.below(live.y + 3.0 * unit) };
        let y = self.set(self.title(), Role::Title, 7.5, self.accent, top, Align::Centre) + 4.0 * unit;

        let holds = |kind: Names| {
            let count = puzzles.iter().filter(|puzzle| puzzle.names() == kind).count();
            format!("{count} {}", phrases.get(if count == 1 { kind.one } else { kind.several }))
        };
        let kinds = self.samples(usize::MAX);
        let contents =
            || kinds.iter().map(|sample| holds(sample.names())).chain(self.promises().into_iter().map(str::to_owned));
        let text = blurb.map_or_else(|| Vec::from_iter(contents()).join("\n"), |blurb| paragraphs(blurb).join("\n\n"));
        let y = self.set(
            &text,
            Role::Body,
            if blurb.is_some() { 3.3 } else { 4.2 },
            self.ink,
            live.below(y),
            Align::Centre,
        );
        require!(y <= live.bottom() + 1.0, DoesNotFitPage("blurb"): "the blurb does not fit above the cover's barcode: shorten it");
        let room = live.below(y + 6.0 * unit);
        if room.height > 30.0 * unit {
            let last = |kind: &&dyn Printable| puzzles.iter().copied().rfind(|puzzle| puzzle.names() == kind.names());
            let samples = Vec::from_iter(kinds.iter().rev().take(2).filter_map(last));
            self.cards_in_rows(&samples, Frame { height: room.height.min(60.0 * unit), ..room })?;
        }
        Ok(())
    }

    /// The title and author reading downwards, if KDP allows text on this spine and it fits at a size that prints.
    pub fn spine(&mut self) {
        const LARGEST: f32 = 22.0;
        // From the top of a tall letter to the foot of a descending one, in ems.
        const BODY: f32 = 0.98;
        let (spine, typesetter) = (self.wrap.spine, self.canvas.typesetter);
        let Some(title) = self.design.title.as_deref().filter(|_| self.wrap.allows_spine_text) else { return };
        let (length, thickest) = (spine.height - 4.0 * SAFE, ((spine.width - 2.0 * SPINE_SAFE) / BODY).min(LARGEST));
        let with_author = self.design.author.as_ref().map(|author| format!("{title}    ·    {author}"));
        for text in with_author.as_deref().into_iter().chain([title]) {
            let size = (thickest.min(length / typesetter.line(text, Role::Bold).width) * 10.0).floor() / 10.0;
            if size >= SMALLEST_TYPE {
                let [x, y] = spine.centre();
                return self.canvas.text_reading_down(
                    text,
                    Pen::new(Role::Bold, size).coloured(self.ink),
                    [x - size * 0.27, y],
                );
            }
        }
    }
}
