//! A Star Battle: heavy lines around the regions and, above the corner, as many stars as each must have.

use std::f32::consts::PI;

use puzzleforge_core::starbattle::StarBattle;
use puzzleforge_print::figure::{Canvas, Colour, Figure, Path, Placing, Point, View};
use puzzleforge_print::{Design, phrases};

use crate::kinds::digits::{HEAVIEST_LINE, SMALLEST_BLANK, draw_regions};

phrases! {
    ONE_STAR_TASK "one_star_task" "Place one star in every row, column and region. Stars may not touch, even at a corner." or "Draw one star in each row, column and shape.",
    TWO_STARS_TASK "two_stars_task" "Place two stars in every row, column and region. Stars may not touch, even at a corner." or "Draw two stars in each row, column and shape.",
}

/// The room above the grid, in cells.
const BADGE_HEIGHT: f32 = 0.6;
const SMALLEST_KEY_CELL: f32 = 7.0;
const LARGEST_CELL: f32 = 80.0;

pub(super) struct StarBattleFigure<'a>(pub &'a StarBattle);

fn star(path: &mut Path, [x, y]: Point, radius: f32) {
    path.polygon((0..10).map(|corner| {
        let (angle, reach) = (corner as f32 * PI / 5.0, if corner % 2 == 0 { radius } else { radius * 0.42 });
        // Its lower points are nearer its centre than its top is.
        [x + reach * libm::sinf(angle), y + radius * 0.09 - reach * libm::cosf(angle)]
    }));
}

impl Figure for StarBattleFigure<'_> {
    fn span(&self) -> [f32; 2] {
        [self.0.size as f32, self.0.size as f32 + BADGE_HEIGHT]
    }

    fn padding(&self, _: &Design) -> [f32; 2] {
        [HEAVIEST_LINE / 2.0; 2]
    }

    fn cell_range(&self, design: &Design, view: View) -> [f32; 2] {
        let smallest = if view == View::Puzzle { SMALLEST_BLANK } else { SMALLEST_KEY_CELL };
        [smallest * if design.large_print { 1.6 } else { 1.0 }, LARGEST_CELL]
    }

    fn draw(&self, canvas: &mut Canvas, placing: Placing, _: &Design, view: View) {
        let (grid, mut stars) =
            (Placing { frame: placing.frame.below(placing.point([0.0, BADGE_HEIGHT])[1]), ..placing }, Path::default());
        draw_regions(canvas, grid, &self.0.regions);
        for place in 0..self.0.stars {
            star(
                &mut stars,
                placing.point([self.0.size as f32 - 0.22 - 0.48 * place as f32, 0.22]),
                placing.cell * 0.22,
            );
        }
        let shown = self.0.solution.iter().filter(|_| view == View::Key);
        shown.for_each(|&cell| star(&mut stars, grid.centre_of(cell), placing.cell * 0.38));
        canvas.fill(&mut stars, Colour::BLACK);
    }

    fn instruction(&self, design: &Design) -> Option<String> {
        Some(design.phrases.get([ONE_STAR_TASK, TWO_STARS_TASK][self.0.stars - 1]).to_owned())
    }
}
