//! A killer's cages: a dashed line just inside each, which leaves a gap for its sum.

use puzzleforge_core::digits::SumCage;
use puzzleforge_print::Design;
use puzzleforge_print::figure::{Align, CAP_HEIGHT, Canvas, Colour, Path, Placing, Point};
use puzzleforge_print::kdp::THINNEST_LINE;

use crate::kinds::digits::{label_pen, numbered};

/// Adds a dashed line that begins and ends with a dash.
fn dashed(path: &mut Path, from: Point, to: Point, dash: f32) {
    let length = (to[0] - from[0]) + (to[1] - from[1]);
    let parts = 2 * (length / dash / 2.0) as usize + 1;
    let at = |part: usize| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part as f32 / parts as f32);
    (0..parts).step_by(2).filter(|_| length > 0.0).for_each(|part| _ = path.line(at(part), at(part + 1)));
}

pub(super) fn draw(canvas: &mut Canvas, cages: &[SumCage], size: usize, placing: Placing, design: &Design) {
    let (numbers, pen) = (numbered(cages.iter().map(|cage| &cage.cells[..]), size), label_pen(placing, design, 2));
    let (inset, mut path) = ((placing.cell * 0.09).clamp(2.4, 5.0), Path::default());
    for (place, SumCage { cells, sum, .. }) in cages.iter().enumerate() {
        let (corner, label) = (cells.iter().copied().min().unwrap_or_default(), sum.to_string());
        let (frame, indent) = (placing.frame_of(corner), inset - 0.4);
        canvas.text(&label, pen, [frame.x + indent, frame.y + indent + pen.size * CAP_HEIGHT], Align::Left);
        let label_size = [canvas.width(&label, pen) + 0.8, pen.size * CAP_HEIGHT + 1.2];
        // Each side of each cell: the axis that it runs along, and which way it faces on the other.
        for (&[row, col], (axis, facing)) in
            cells.iter().flat_map(|cell| [(0, -1), (0, 1), (1, -1), (1, 1)].map(|side| (cell, side)))
        {
            let is_own = |along: isize, out: isize| {
                let [right, down] = if axis == 0 { [along, out] } else { [out, along] };
                numbers.get(row.wrapping_add_signed(down)).and_then(|cells| cells.get(col.wrapping_add_signed(right)))
                    == Some(&(place as u8))
            };
            let has_side = |along: isize| is_own(along, 0) && !is_own(along, facing);
            if !has_side(0) || has_side(-1) {
                continue;
            }
            let count = (1..).find(|&along| !has_side(along)).unwrap_or(1);
            // A line stops short at an outer corner, and runs on at an inner one.
            let reach = |along: isize| if is_own(along, 0) { inset } else { -inset };
            let mut from = placing.point([col as f32, row as f32]);
            from[1 - axis] += if facing < 0 { inset } else { placing.cell - inset };
            let mut to = from;
            to[axis] += count as f32 * placing.cell + reach(count);
            from[axis] += if [row, col] == corner && facing < 0 { label_size[axis] } else { 0.0 } - reach(-1);
            dashed(&mut path, from, to, (placing.cell * 0.07).max(2.2));
        }
    }
    canvas.stroke(&mut path, THINNEST_LINE, Colour::grey(80));
}
