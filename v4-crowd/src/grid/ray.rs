use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_perception::Surroundings;

use super::Grid;

/// Closed cells block sight and muffle sound. The grid lies in x and y, and z does not count.
impl Surroundings for Grid {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (from, to) = (from.xy(), to.xy());
        let (mut cell, last) = (self.cell_at(from), self.cell_at(to));
        if !self.is_open(cell) || !self.is_open(last) {
            return false;
        }
        let (step, span) = ((last - cell).signum(), (to - from).abs());
        let edge = (cell + step.max(IVec2::ZERO)).as_vec2() * self.cell_size;
        // How far it is to the next edge on each axis, times the other axis's span: no division.
        let mut next = (edge - from).abs() * Vec2::new(span.y, span.x);
        while cell != last && self.is_open(cell) {
            if cell.y == last.y || (cell.x != last.x && next.x < next.y) {
                (cell.x, next.x) = (cell.x + step.x, next.x + self.cell_size * span.y);
            } else {
                (cell.y, next.y) = (cell.y + step.y, next.y + self.cell_size * span.x);
            }
        }
        cell == last
    }
}
