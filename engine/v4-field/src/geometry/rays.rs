//! Lines of sight and of fire.

use glam::{Vec3, Vec3Swizzles};
use v4_core::Surroundings;

use super::Geometry;
use crate::terrain::PLACED_WALL;
use crate::{Place, Square, at_height};

/// Two places are in the clear if a line this many metres above both is. It passes over cover.
const OVER_COVER: f32 = 1.3;

/// Where a ray met a wall, a floor or a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// How far the ray went, in metres.
    pub distance: f32,
    /// The unit normal of the surface, on the side that the ray came from.
    pub normal: Vec3,
}

impl Geometry<'_> {
    /// The first surface within `range` metres along the unit vector `way`.
    pub fn raycast(self, from: Vec3, way: Vec3, range: f32) -> Option<Impact> {
        let Some(solids) = self.solids() else { return self.raycast_flat(from, way, range) };
        let is_solid = |triangle: usize| self.stops_rays(solids.roles[triangle]);
        let hit = solids.triangles.only(&is_solid).raycast(from, way, range);
        let fixed = hit.map(|hit| Impact { distance: hit.distance, normal: hit.normal });
        let placed =
            self.terrain.placed.iter().filter_map(|square| placed_wall(*square, from, way));
        nearest(fixed.into_iter().chain(placed), range)
    }

    fn raycast_flat(self, from: Vec3, way: Vec3, range: f32) -> Option<Impact> {
        let floor =
            (way.y < 0.0).then(|| Impact { distance: (from.y / -way.y).max(0.0), normal: Vec3::Y });
        let (heading, share) = way.xz().normalize_and_length();
        let reach = self.terrain.reach(from.xz(), heading, range * share);
        let wall = (reach < range * share).then(|| {
            let point = from.xz() + heading * reach;
            let off_edge = (point - point.round()).abs();
            let axis =
                if off_edge.x < off_edge.y { heading.with_y(0.0) } else { heading.with_x(0.0) };
            Impact { distance: reach / share, normal: at_height(-axis.normalize_or(heading), 0.0) }
        });
        nearest(floor.into_iter().chain(wall), range)
    }

    /// How far a ray goes along the unit vector `way`, up to `most` metres.
    pub fn reach(self, from: Vec3, way: Vec3, most: f32) -> f32 {
        self.raycast(from, way, most).map_or(most, |impact| impact.distance)
    }

    /// Whether nothing solid is on the line between two points.
    pub fn is_line_clear(self, from: Vec3, to: Vec3) -> bool {
        let Some(solids) = self.solids() else { return self.terrain.is_clear(from.xz(), to.xz()) };
        let is_solid = |triangle: usize| self.stops_rays(solids.roles[triangle]);
        let (way, far) = (to - from).normalize_and_length();
        let is_in_the_way = |square: &Square| {
            placed_wall(*square, from, way).is_some_and(|wall| wall.distance < far)
        };
        !self.terrain.placed.iter().any(is_in_the_way)
            && solids.triangles.only(&is_solid).is_clear(from, to)
    }

    /// Whether no wall or floor is between people who stand at two places.
    pub fn is_clear(self, from: impl Place, to: impl Place) -> bool {
        self.is_line_clear(from.y_up() + Vec3::Y * OVER_COVER, to.y_up() + Vec3::Y * OVER_COVER)
    }

    /// The floor straight under a point, or else the nearest that can be walked on.
    pub fn floor_under(self, point: Vec3) -> Vec3 {
        match self.raycast(point + Vec3::Y * 0.05, Vec3::NEG_Y, f32::MAX) {
            _ if self.level.is_flat() => point.with_y(0.0),
            Some(floor) => point + Vec3::Y * (0.05 - floor.distance),
            None => self.floor_near(point),
        }
    }
}

fn nearest(impacts: impl Iterator<Item = Impact>, range: f32) -> Option<Impact> {
    impacts
        .filter(|impact| impact.distance <= range)
        .min_by(|one, other| one.distance.total_cmp(&other.distance))
}

fn placed_wall(square: Square, from: Vec3, way: Vec3) -> Option<Impact> {
    let corners = [Vec3::new(-0.5, 0.0, -0.5), Vec3::new(0.5, PLACED_WALL, 0.5)];
    let way = way.abs().max(Vec3::splat(1e-9)).copysign(way);
    let [one, other] = corners.map(|corner| (square.center() + corner - from) / way);
    let (entries, exit) = (one.min(other), one.max(other).min_element());
    let distance = entries.max_element();
    let normal = Vec3::select(entries.cmpeq(Vec3::splat(distance)), -way.signum(), Vec3::ZERO);
    (0.0..=exit).contains(&distance).then_some(Impact { distance, normal })
}
