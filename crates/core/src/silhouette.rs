//! The outline that a shaped word search or maze is cut to, and the picture that a nonogram is made of.

use serde::{Deserialize, Serialize};

/// A black-and-white picture, cropped to its ink.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Silhouette {
    width: usize,
    ink: Vec<bool>,
}

/// A piece of a picture that is this many times smaller than the largest is dirt, which would spoil the crop.
const PIXELS_PER_SPECK: usize = 200;
/// In a picture of no more pixels than this, each is meant.
const PIXEL_ART: usize = 32 * 32;
/// A piece of a mask below this share of the largest is a speck, left by sampling a thin tip, and is dropped.
const SPECK: f32 = 0.04;

impl Silhouette {
    /// Crops rows of `width` pixels to their ink, without its specks. `None` if there is no ink.
    pub fn new(width: usize, pixels: &[bool]) -> Option<Self> {
        let (mut pixels, count) = (pixels.to_vec(), pixels.len());
        let pieces = pieces_of(&pixels, |at| beside(at, width, count));
        let largest = pieces.last()?.len();
        let specks = pieces.into_iter().filter(|piece| piece.len() * PIXELS_PER_SPECK < largest && count > PIXEL_ART);
        specks.flatten().for_each(|pixel| pixels[pixel as usize] = false);

        let inked = || (0..pixels.len()).filter(|&pixel| pixels[pixel]);
        let (top, bottom) = (inked().next()? / width, inked().next_back()? / width);
        let (left, right) = (inked().map(|pixel| pixel % width).min()?, inked().map(|pixel| pixel % width).max()?);
        let rows = pixels.chunks(width).take(bottom + 1).skip(top);
        Some(Self { width: right - left + 1, ink: rows.flat_map(|row| &row[left..=right]).copied().collect() })
    }

    /// The same with all that its ink encloses filled in.
    #[must_use]
    pub fn without_holes(mut self) -> Self {
        let (width, count) = (self.width, self.ink.len());
        let is_on_edge = |&at: &u32| beside(at as usize, width, count).count() < 4;
        let blanks =
            pieces_of(&Vec::from_iter(self.ink.iter().map(|is_inked| !is_inked)), |at| beside(at, width, count));
        blanks
            .into_iter()
            .filter(|piece| !piece.iter().any(is_on_edge))
            .flatten()
            .for_each(|at| self.ink[at as usize] = true);
        self
    }

    /// The share of each cell of a square that is inked, with the picture centred and its longer side `span` cells. One
    /// with fewer pixels than that keeps them whole.
    pub fn shares(&self, size: usize, span: usize) -> Vec<f32> {
        let sides = [self.width, self.ink.len() / self.width];
        let longer = sides[0].max(sides[1]);
        let scale = if longer <= size { (size / longer) as f32 } else { span as f32 / longer as f32 };
        // For each pixel along an axis, the cells that it lies over and how much of each it covers.
        let [across, down] = sides.map(|side| {
            let margin = (size as f32 - side as f32 * scale) / 2.0;
            let margin = if longer <= size || side == longer { (margin + 0.01).floor() } else { margin };
            let overlaps = |pixel: usize| {
                let (from, to) = (margin + pixel as f32 * scale, margin + (pixel + 1) as f32 * scale);
                let cells = from as usize..(to.ceil() as usize).min(size);
                Vec::from_iter(cells.map(|cell| (cell, to.min(cell as f32 + 1.0) - from.max(cell as f32))))
            };
            Vec::from_iter((0..side).map(overlaps))
        });
        let mut shares = vec![0.0; size * size];
        for (pixels, rows) in self.ink.chunks(self.width).zip(&down) {
            let mut line = vec![0.0; size];
            let inked = pixels.iter().zip(&across).filter(|(is_inked, _)| **is_inked);
            inked.flat_map(|(_, cols)| cols).for_each(|&(col, part)| line[col] += part);
            for &(row, part) in rows {
                shares[row * size..].iter_mut().zip(&line).for_each(|(share, own)| *share += part * own);
            }
        }
        shares
    }

    /// Whether most of the unit cell around `centre` is inked, with the picture centred in a frame and as large as fits.
    pub(crate) fn covers(&self, frame: [f32; 2], centre: [f32; 2]) -> bool {
        const OFFSETS: [f32; 3] = [-0.3, 0.0, 0.3];
        let size = [self.width as f32, (self.ink.len() / self.width) as f32];
        let scale = (size[0] / frame[0]).max(size[1] / frame[1]);
        let pixel = |axis: usize, offset: f32| {
            let place = (centre[axis] + offset - frame[axis] / 2.0) * scale + size[axis] / 2.0;
            (0.0..size[axis]).contains(&place).then_some(place as usize)
        };
        let inked = |dx: f32, dy: f32| Some(self.ink[pixel(1, dy)? * self.width + pixel(0, dx)?]);
        let samples = OFFSETS.iter().flat_map(|&dx| OFFSETS.map(|dy| inked(dx, dy)));
        samples.filter(|&sample| sample == Some(true)).count() >= 4
    }
}

/// The pixels that share a side with one, among `count` in rows of `width`.
fn beside(at: usize, width: usize, count: usize) -> impl Iterator<Item = usize> {
    let (left, right) = (!at.is_multiple_of(width), !(at + 1).is_multiple_of(width));
    let below = Some(at + width).filter(|&below| below < count);
    [at.checked_sub(width), below, left.then(|| at - 1), right.then_some(at + 1)].into_iter().flatten()
}

/// The connected pieces of the marked places, from the smallest to the largest.
fn pieces_of<N: IntoIterator<Item = usize>>(marked: &[bool], neighbours: impl Fn(usize) -> N) -> Vec<Vec<u32>> {
    let (mut unseen, mut pieces) = (marked.to_vec(), Vec::new());
    for first in 0..marked.len() {
        if std::mem::take(&mut unseen[first]) {
            let (mut piece, mut next) = (vec![first as u32], 0);
            while let Some(&at) = piece.get(next) {
                let fresh = neighbours(at as usize).into_iter().filter(|&other| std::mem::take(&mut unseen[other]));
                piece.extend(fresh.map(|other| other as u32));
                next += 1;
            }
            pieces.push(piece);
        }
    }
    pieces.sort_by_key(Vec::len);
    pieces
}

/// Drops the specks from the cells that a silhouette covers, and refuses what is then too small or in pieces.
pub(crate) fn keep_one_piece<N: IntoIterator<Item = usize>>(
    inside: &mut [bool],
    neighbours: impl Fn(usize) -> N,
    size_keys: crate::Message,
) -> crate::Result<()> {
    const FEWEST_CELLS: usize = 16;
    let mut pieces = pieces_of(inside, neighbours);
    let largest = pieces.pop().map_or(0, |piece| piece.len());
    let strays = pieces.iter().filter(|piece| piece.len() > 2 && piece.len() as f32 > SPECK * largest as f32).count();
    crate::require!(
        strays == 0,
        UnusableMask: "the mask falls into " (strays + 1) " separate pieces at this size: join them in the picture or, \
         if only a thin part joins them, raise " { size_keys }
    );
    crate::require!(
        largest >= FEWEST_CELLS,
        UnusableMask: "the mask is too small at this size: it covers {largest} cells, and needs {FEWEST_CELLS}. Raise "
        { size_keys } ", or, if the picture is only an outline, fill it in"
    );
    pieces.into_iter().flatten().for_each(|cell| inside[cell as usize] = false);
    Ok(())
}
