//! The shape of a door, an obstacle or a marked area.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, hull, is_in_world};

const MAX_CORNERS: usize = 64;
/// What [`Volume::is_valid`] asks, for messages.
pub(crate) const RULES: &str =
    "a volume has 1 to 64 corners, all finite and within 32768 m of the origin";
/// A floor that is level with a volume's top to within this many metres is over the volume.
const TOP_MARGIN: f32 = 0.1;

/// An upright convex prism: an outline seen from above, between two heights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volume {
    outline: Vec<Vec2>,
    bottom: f32,
    top: f32,
}

impl Volume {
    /// A box along the axes, from its centre and its whole width, height and depth.
    pub fn cuboid(center: Vec3, size: Vec3) -> Volume {
        let half = size / 2.0;
        let corners = [(-1.0, -1.0, -1.0), (1.0, -1.0, -1.0), (1.0, 1.0, 1.0), (-1.0, 1.0, 1.0)];
        Volume::around(corners.map(|corner| center + half * Vec3::from(corner)))
    }

    /// An upright cylinder, from its centre. Its outline is the octagon around the circle.
    pub fn cylinder(center: Vec3, radius: f32, height: f32) -> Volume {
        let short = std::f32::consts::SQRT_2 - 1.0;
        let quarter = [Vec2::new(1.0, short), Vec2::new(short, 1.0)];
        let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        Volume::around(turns.into_iter().flat_map(|turn| {
            let corners = quarter.map(|corner| turn.rotate(corner) * radius);
            [(corners[0], -0.5), (corners[1], 0.5)]
                .map(|(corner, up)| center + Vec3::new(corner.x, up * height, corner.y))
        }))
    }

    /// The smallest volume around some points, such as the corners of a box that has toppled.
    /// Its outline can have up to 64 corners.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Volume {
        let points = Vec::from_iter(points);
        if !points.iter().all(|point| point.is_finite()) {
            // Whatever it is given to refuses it.
            return Volume { outline: Vec::new(), bottom: 0.0, top: 0.0 };
        }
        let Bounds { min, max } = Bounds::around(points.iter().copied());
        let outline = hull(points.iter().map(|point| point.xz()).collect());
        Volume { outline, bottom: min.y, top: max.y }
    }

    /// Turns the volume about the vertical through its middle, as `Quat::from_rotation_y` does.
    #[must_use]
    pub fn turned(self, radians: f32) -> Volume {
        let Bounds { min, max } = self.bounds();
        let (middle, turn) = ((min + max).xz() / 2.0, libm::sincosf(-radians));
        let turned = |corner: &Vec2| middle + Vec2::new(turn.1, turn.0).rotate(*corner - middle);
        Volume { outline: self.outline.iter().map(turned).collect(), ..self }
    }

    /// The corners of the outline, as x and z.
    pub fn outline(&self) -> &[Vec2] {
        &self.outline
    }

    /// The heights of the bottom and the top.
    pub fn heights(&self) -> std::ops::RangeInclusive<f32> {
        self.bottom..=self.top
    }

    /// Whether the line between two points touches it.
    pub(crate) fn is_crossed(&self, from: Vec3, to: Vec3) -> bool {
        // How far outside of each face the two ends are.
        let caps =
            [[from.y - self.top, to.y - self.top], [self.bottom - from.y, self.bottom - to.y]];
        let ends = self.outline.iter().cycle().skip(1);
        let edges = self.outline.iter().zip(ends).map(|(start, end)| (*start, *end - *start));
        let sides = edges
            .clone()
            .map(|(start, edge)| [from, to].map(|at| (at.xz() - start).perp_dot(edge)));
        let is_flat = self.outline.len() < 3;
        let rims = edges
            .filter(|_| is_flat)
            .map(|(start, edge)| [from, to].map(|at| (start - at.xz()).dot(edge)));
        let (mut enters, mut leaves) = (0.0f32, 1.0f32);
        for [first, last] in caps.into_iter().chain(sides).chain(rims) {
            match (first > 0.0, last > 0.0) {
                (true, true) => return false,
                (true, false) => enters = enters.max(first / (first - last)),
                (false, true) => leaves = leaves.min(first / (first - last)),
                (false, false) => {}
            }
        }
        self.outline.len() > 1 && enters <= leaves + 1e-6
    }

    fn corners(&self) -> impl Iterator<Item = Vec3> {
        let ends = |at: &Vec2| [self.bottom, self.top].map(|y| Vec3::new(at.x, y, at.y));
        self.outline.iter().flat_map(ends)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::around(self.corners())
    }

    /// The lowest and highest floor that counts as inside. A baked floor can be a little over or
    /// under the real one, on which a thin volume lies.
    pub(crate) fn floor_heights(&self, climb: f32) -> [f32; 2] {
        let slack = climb.max(TOP_MARGIN);
        [self.bottom - slack, (self.top - TOP_MARGIN).max(self.bottom + slack)]
    }

    pub(crate) fn is_valid(&self) -> bool {
        (1..=MAX_CORNERS).contains(&self.outline.len())
            && self.bottom <= self.top
            && self.corners().all(is_in_world)
    }
}
