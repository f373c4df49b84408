//! Choosing one size of cell and one of type for all of a section's pages.
//!
//! The *legend* is the words, clues and notes that go with a grid. Where it does not fit, its spacing gives way first,
//! then its type and the grid in turn. A long list of clues is set as a newspaper does it, in narrow columns beside and
//! under the grid. Past what is comfortable to read, every puzzle of the section gets a spread of two facing pages.

use super::flow::{self, Part};
use super::sheet::Sheets;
use super::{heading, legend};
use crate::display::Frame;
use crate::figure::{Figure, Legend, View};

/// The steps to try, in order: the grid's share of its full size, how far the type is from its largest size to its
/// smallest, and the room between entries in ems.
const STEPS: [(f32, f32, f32); 16] = [
    (1.0, 0.0, 0.45),
    (1.0, 0.0, 0.25),
    (1.0, 0.2, 0.15),
    (0.93, 0.2, 0.15),
    (1.0, 0.4, 0.0),
    (0.93, 0.4, 0.0),
    (0.86, 0.4, 0.0),
    (0.86, 0.7, 0.0),
    (0.78, 0.7, 0.0),
    (0.78, 1.0, 0.0),
    (0.7, 1.0, 0.0),
    (0.62, 1.0, 0.0),
    (0.55, 1.0, 0.0),
    (0.48, 1.0, 0.0),
    (0.48, 1.0, -0.12),
    (0.48, 1.0, -0.2),
];
/// A grid does not shrink for its legend's sake below cells of this size, in points: 6 mm, room for a pencil.
const COMFORTABLE_CELL: f32 = 16.5;
/// A cell of this size is roomy, and gives way before the type does.
const ROOMY_CELL: f32 = 30.0;
/// A legend with this many clues is set as a newspaper's.
const MANY_CLUES: usize = 36;
/// The narrowest column of clues, in ems.
const NARROWEST: f32 = 10.4;
const MOST_COLUMNS: usize = 5;
/// The largest type in narrow columns, and the smallest there that counts as large print.
const NEWSPRINT: f32 = 10.5;
const SMALLEST_LARGE_PRINT: f32 = 16.0;
/// The sides to try for a grid's cells, in points, where a spread's clues must begin under it.
const SPREAD_CELLS: [f32; 3] = [24.0, 22.0, 18.0];

/// How all the pages are set.
pub(super) struct Setting {
    /// Where the grids are centred, and their cells' side.
    pub frame: Frame,
    pub cell: f32,
    /// Each page's legend.
    pub legends: Vec<Vec<Part>>,
    /// The height that the fullest page has left over, or `None` for spreads.
    pub slack: Option<f32>,
}

/// A section's figures and legends, and the room that each has under its heading.
pub(super) struct Section<'s, 'a> {
    pub sheets: &'s Sheets<'a>,
    pub pages: Vec<(&'s dyn Figure, &'s Legend)>,
    pub view: View,
    pub frame: Frame,
    /// The largest cell with which every figure fits that by itself.
    pub largest: f32,
    /// The page that last did not fit. It is tried first, so that a step which fails does so at once.
    pub tightest: usize,
}

/// The sizes of type from the largest to the smallest, half a point apart.
fn sizes_between(largest: f32, smallest: f32) -> impl Iterator<Item = f32> + Clone {
    (0..).map(move |step| largest - 0.5 * step as f32).take_while(move |&size| size >= smallest)
}

impl Section<'_, '_> {
    /// What `fit` makes of every page, unless it fails on one.
    fn all<T>(&mut self, fit: impl Fn(&dyn Figure, &Legend) -> Option<T>) -> Option<Vec<T>> {
        let (figure, legend) = self.pages[self.tightest];
        fit(figure, legend)?;
        let fitted = self.pages.iter().enumerate().map(|(place, &(figure, legend))| fit(figure, legend).ok_or(place));
        fitted.collect::<Result<_, _>>().map_err(|place| self.tightest = place).ok()
    }

    fn smallest_cell(&self) -> f32 {
        self.pages.iter().map(|(figure, _)| figure.cell_range(self.sheets.design, self.view)[0]).fold(0.0, f32::max)
    }

    fn has_many_clues(&self) -> bool {
        let clues = |legend: &Legend| legend.clues.iter().map(|list| list.entries.len()).sum::<usize>();
        self.view == View::Puzzle && self.pages.iter().any(|(_, legend)| clues(legend) >= MANY_CLUES)
    }

    /// The best setting with which each puzzle has one page.
    pub fn on_single_pages(&mut self) -> Option<Setting> {
        let [biggest, smallest] = self.sheets.design.sizes().body;
        let newsprint = if self.sheets.design.large_print { biggest } else { NEWSPRINT.max(biggest - 2.5) };
        let in_columns =
            self.has_many_clues().then(|| sizes_between(newsprint, smallest).find_map(|size| self.in_columns(size)));
        in_columns.flatten().or_else(|| self.one_under_another())
    }

    /// Each legend under its grid. A step that keeps each list of clues in its own column is worth a few more.
    fn one_under_another(&mut self) -> Option<Setting> {
        const STEPS_FOR_OWN_COLUMNS: usize = 4;
        let Self { sheets, frame, largest, .. } = *self;
        let ([biggest, smallest], floor) =
            (sheets.design.sizes().body, self.smallest_cell().max(COMFORTABLE_CELL).min(largest));
        let roomy = largest.min(ROOMY_CELL.max(floor));
        let large_cells =
            std::iter::successors(Some(largest), |cell| Some(cell * 0.95)).take_while(|&cell| cell > roomy);
        let steps = large_cells.map(|cell| (cell, 0.0, 0.25));
        let steps = [(largest, 0.0, 0.45)]
            .into_iter()
            .chain(steps)
            .chain(STEPS.map(|(share, shrink, spacing)| ((roomy * share).max(floor), shrink, spacing)));
        let mut fitting = steps.filter_map(|(cell, shrink, spacing)| {
            let fits = self.all(|figure, legend| {
                let parts = legend::parts(sheets, legend, biggest + (smallest - biggest) * shrink, spacing);
                let room = frame.height - figure.height(cell, sheets.design);
                flow::measure(&parts, room).map(|(used, is_ideal)| (parts, room - used, is_ideal))
            })?;
            let (slack, is_ideal) = (fits.iter().map(|fit| fit.1).reduce(f32::min), fits.iter().all(|fit| fit.2));
            Some((Setting { frame, cell, legends: fits.into_iter().map(|fit| fit.0).collect(), slack }, is_ideal))
        });
        let (first, is_ideal) = fitting.next()?;
        let ideal = (!is_ideal).then(|| fitting.take(STEPS_FOR_OWN_COLUMNS).find(|(_, is_ideal)| *is_ideal)).flatten();
        Some(ideal.map_or(first, |(setting, _)| setting))
    }

    /// Each grid in the top right corner, with a column of clues beside it and the others under it.
    fn in_columns(&mut self, size: f32) -> Option<Setting> {
        let (sheets, frame, design) = (self.sheets, self.frame, self.sheets.design);
        let mut widths = self.pages.iter().map(|(_, legend)| legend::widest_clue(sheets, legend, size));
        let narrowest = widths.try_fold(0.0, |most: f32, width| (width < NARROWEST * size).then(|| most.max(width)));
        let columns =
            (((frame.width + size) / (narrowest.unwrap_or(NARROWEST * size) + size)) as usize).min(MOST_COLUMNS);
        let frame = frame.inset((frame.width + size) / columns.max(1) as f32, 0.0);
        let cell =
            self.pages.iter().map(|(figure, _)| figure.cell_in(frame, design, View::Puzzle)).fold(f32::MAX, f32::min);
        if columns < 3 || cell < self.smallest_cell().max(COMFORTABLE_CELL) {
            return None;
        }
        let legends = self.all(|figure, legend| {
            let (mut parts, height) =
                (legend::narrow_parts(sheets, legend, size, columns), figure.height(cell, design));
            parts[0].first_column_rise = height + parts[0].gap;
            flow::measure(&parts, frame.height - height).map(|_| parts)
        })?;
        Some(Setting { frame, cell, legends, slack: Some(0.0) })
    }

    /// Each grid on a left-hand page, and its legend on the facing one or, if it must, from under the grid on.
    pub fn on_spreads(&mut self) -> Setting {
        let (sheets, frame, largest, design) = (self.sheets, self.frame, self.largest, self.sheets.design);
        let ([biggest, smallest], is_narrow, floor) =
            (design.sizes().body, self.has_many_clues(), self.smallest_cell());
        let facing_height = facing_height(sheets);
        let parts = |legend: &Legend, size: f32| match is_narrow {
            true => {
                let columns = ((sheets.block.width / size + 1.2) / (NARROWEST + 1.2)) as usize;
                legend::narrow_parts(sheets, legend, size, columns.clamp(1, 3))
            }
            false => legend::parts(sheets, legend, size, 0.25),
        };
        let sizes =
            sizes_between(biggest, if design.large_print && is_narrow { SMALLEST_LARGE_PRINT } else { smallest });
        let cells =
            if is_narrow { Vec::from(SPREAD_CELLS.map(|cell| cell.min(largest).max(floor))) } else { vec![largest] };
        // `None` for a cell keeps the whole legend on the facing page. Large type is worth clues under the grid.
        let mut steps =
            Vec::from_iter(sizes.flat_map(|size| {
                [None].into_iter().chain(cells.iter().copied().map(Some)).map(move |cell| (size, cell))
            }));
        steps.sort_by_key(|(_, cell)| !design.large_print && cell.is_some());
        let fitting = steps.into_iter().find_map(|(size, cell)| {
            let legends = self.all(|figure, legend| {
                Some(parts(legend, size)).filter(|parts| match cell {
                    None => flow::measure(parts, facing_height).is_some(),
                    Some(cell) => flow::fits_two_pages(
                        parts,
                        frame.width,
                        frame.height - figure.height(cell, design),
                        facing_height,
                    ),
                })
            })?;
            Some((cell.unwrap_or(largest), legends))
        });
        let (cell, legends) = fitting
            .unwrap_or_else(|| (cells[0], self.pages.iter().map(|(_, legend)| parts(legend, smallest)).collect()));
        Setting { frame, cell, legends, slack: None }
    }
}

/// The room for a legend on the second page of a spread.
pub(super) fn facing_height(sheets: &Sheets) -> f32 {
    sheets.block.height - heading::usual_height(sheets.design) / 2.0
}
