use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_core::{Space, Surroundings};

use super::{Grid, Pathfinder};

impl Grid {
    /// How far a ray goes from `from` along the unit vector `direction` before it enters a closed
    /// cell or leaves the grid, up to `range` metres. The cell that it starts in does not stop it.
    /// A ray that is not finite goes nowhere.
    pub fn raycast(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        // No ray is longer inside the grid, so an endless one can be cut to this.
        let longest = self.size().element_sum() as f32 * self.cell_size;
        let to = from + direction * range.min(longest);
        if !to.is_finite() {
            return 0.0;
        } else if direction == Vec2::ZERO {
            return range;
        }
        let Some((cell, axis)) = self.first_closed(from, to) else { return range };
        let edge = (cell[axis] + i32::from(direction[axis] < 0.0)) as f32 * self.cell_size;
        ((edge - from[axis]) / direction[axis]).abs().min(range)
    }

    /// The first closed cell that a line enters, and the axis along which it steps into that.
    #[inline]
    pub(super) fn first_closed(&self, from: Vec2, to: Vec2) -> Option<(IVec2, usize)> {
        let (mut cell, last) = (self.cell_at(from), self.cell_at(to));
        let (step, span) = (last.saturating_sub(cell).signum(), (to - from).abs());
        let edge = cell.saturating_add(step.max(IVec2::ZERO)).as_vec2() * self.cell_size;
        // How far it is to the next edge on each axis, times the other axis's span: no division.
        let mut next = (edge - from).abs() * Vec2::new(span.y, span.x);
        while cell != last {
            let is_along_x = cell.y == last.y || (cell.x != last.x && next.x < next.y);
            if is_along_x {
                (cell.x, next.x) = (cell.x + step.x, next.x + self.cell_size * span.y);
            } else {
                (cell.y, next.y) = (cell.y + step.y, next.y + self.cell_size * span.x);
            }
            if !self.is_open(cell) {
                return Some((cell, usize::from(!is_along_x)));
            }
        }
        None
    }
}

/// Closed cells block sight and muffle sound, which also goes round them. Senses give the grid their
/// points as x and y, and height does not count.
impl Surroundings for Grid {
    fn space(&self) -> Option<Space> {
        Some(Space::Flat)
    }

    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (from, to) = (from.xy(), to.xy());
        self.is_open(self.cell_at(from))
            && self.is_open(self.cell_at(to))
            && self.first_closed(from, to).is_none()
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        // A way by cells is longer than the same way straightened, by at most this.
        let cells = limit / self.cell_size * 1.09 + 2.0;
        let (from, to) = (from.xy(), to.xy());
        let path =
            Pathfinder::default().find_short(self, self.cell_at(from), self.cell_at(to), cells)?;
        let points = self.straightened(from, &Vec::from_iter(path.cells()), to);
        let length = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        (length <= limit).then_some(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_stops_at_the_first_wall_or_the_edge() {
        // A room of 10 × 6 m, with a wall at x = 5 and a door at y = 1.
        let room = Grid::from_fn(10, 6, |cell| cell.x != 5 || cell.y == 1).expect("a grid");
        let from = Vec2::new(2.5, 3.5);
        let ways = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
        assert_eq!(ways.map(|way| room.raycast(from, way, f32::INFINITY)), [2.5, 2.5, 2.5, 3.5]);
        assert_eq!(room.raycast(Vec2::new(2.5, 1.5), Vec2::X, 6.0), 6.0);
        // A triangle of 3, 4 and 5: 2.5 m east takes 3.125 m.
        assert!((room.raycast(from, Vec2::new(0.8, 0.6), 9.0) - 3.125).abs() < 1e-5);
        assert_eq!(room.raycast(Vec2::new(5.5, 3.5), Vec2::X, 3.0), 3.0);
        assert_eq!(room.raycast(from, Vec2::NAN, 6.0), 0.0);
    }
}
