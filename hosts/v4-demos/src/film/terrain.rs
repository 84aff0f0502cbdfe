//! The ground under a film's characters.

use glam::{Vec2, Vec3};

const RISE: f32 = 0.17;
const TREAD: f32 = 0.3;

/// The ground of a [`Film`](crate::Film). It climbs along +Z from the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Terrain {
    /// Level ground.
    #[default]
    Flat,
    /// A slope of so many degrees.
    Slope(f32),
    /// Steps that are 17 cm high and 30 cm deep.
    Stairs,
}

impl Terrain {
    /// The point of the ground that is over or under `point`, and the normal there.
    pub fn surface(self, point: Vec3) -> (Vec3, Vec3) {
        match self {
            Terrain::Flat => (point.with_y(0.0), Vec3::Y),
            Terrain::Slope(degrees) => {
                let (sine, cosine) = libm::sincosf(degrees.to_radians());
                (point.with_y(point.z * sine / cosine), Vec3::new(0.0, cosine, -sine))
            }
            Terrain::Stairs => (point.with_y((point.z / TREAD).floor() * RISE), Vec3::Y),
        }
    }

    /// Tiles that cover the ground within `reach` of `focus`, each with whether it is a dark one.
    pub(super) fn tiles(self, focus: Vec3, reach: f32) -> Vec<([Vec3; 4], bool)> {
        let side = if self == Terrain::Stairs { TREAD } else { (reach / 8.0).max(0.5) };
        let (count, under) = ((reach / side).min(60.0) as i32, (focus / side).floor());
        let mut tiles = Vec::new();
        for (x, z) in (-count..=count).flat_map(|x| (-count..=count).map(move |z| (x, z))) {
            let cell = Vec2::new(under.x + x as f32, under.z + z as f32);
            let middle = (cell + 0.5) * side;
            let (middle, normal) = self.surface(Vec3::new(middle.x, 0.0, middle.y));
            let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                .map(|(x, z)| middle + Vec3::new(x, -z * normal.z / normal.y, z) * side / 2.0);
            let is_dark = cell.element_sum().rem_euclid(2.0) < 1.0;
            tiles.push((corners, is_dark));
            if self == Terrain::Stairs {
                let ([left, _, _, right], down) = (corners, Vec3::NEG_Y * RISE);
                tiles.push(([left, right, right + down, left + down], is_dark));
            }
        }
        tiles
    }
}
