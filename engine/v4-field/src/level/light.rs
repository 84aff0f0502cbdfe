//! The light on each square of a level.

use glam::Vec3Swizzles;

use super::Level;
use crate::Square;

/// The light right under a lamp, which is over 1 so that a pool of full light forms there.
const GLARE: f32 = 1.25;

impl Level {
    /// Each square has its tile's light, and that of every lamp on its storey that no wall hides.
    /// One with no floor is as bright as the one below, at least.
    pub(crate) fn shine(&mut self, lamps: impl IntoIterator<Item = (Square, f32)>) {
        let own = |square| self.tile(square).filter(|tile| !tile.is.is_open_air());
        let mut lights =
            Vec::from_iter(self.squares().map(|square| own(square).map_or(0.0, |tile| tile.light)));
        let clear = |storey| self.grid(|cell| !self.ground(Square { cell, storey }).is_opaque());
        let storeys = Vec::from_iter((0..self.storeys()).map(clear));
        for (lamp, range) in lamps {
            let Some(grid) = storeys.get(usize::from(lamp.storey)) else { continue };
            for (square, _) in Square::near(lamp, range) {
                let (way, far) = (square.center() - lamp.center()).xz().normalize_and_length();
                if let Some(index) = self.index(square)
                    && (far == 0.0 || grid.raycast(lamp.center().xz(), way, far) >= far)
                {
                    lights[index] = (lights[index] + GLARE * (1.0 - far / range).max(0.0)).min(1.0);
                }
            }
        }
        for (index, square) in self.squares().enumerate() {
            if let Some(below) =
                square.below().and_then(|below| self.index(below)).filter(|_| own(square).is_none())
            {
                lights[index] = lights[index].max(lights[below]);
            }
        }
        self.lights = lights;
    }

    /// Each lamp among the tiles, with its range in metres.
    pub(crate) fn lamps(&self) -> impl Iterator<Item = (Square, f32)> {
        let lamp = |square| Some((square, self.tile(square)?.lamp));
        self.squares().filter_map(lamp).filter(|(_, range)| *range > 0.0)
    }
}
