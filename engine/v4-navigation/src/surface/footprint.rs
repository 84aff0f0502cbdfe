//! What a volume covers of the ground.

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};

use super::Base;
use crate::area::Area;
use crate::geometry::{Bounds, hull, offset, sides};
use crate::volume::Volume;

/// A corner that is sharper than this cosine is bevelled when it is widened, so that a right angle
/// keeps agents off by at most 1.09 times their radius.
const BEVEL: f64 = 0.65;

/// What a volume does to the ground under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Hole,
    /// An area as wide and as deep as a hole would be.
    Gate(Area),
    Area(Area),
}

/// The points on one side of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct HalfPlane {
    /// Of unit length, and pointing out.
    normal: DVec2,
    reach: f64,
}

impl HalfPlane {
    /// How far outside a point is; zero if it is within `tolerance` of the line.
    #[inline]
    pub(super) fn side(&self, point: DVec2, tolerance: f64) -> f64 {
        let distance = self.normal.dot(point) - self.reach;
        if distance.abs() <= tolerance { 0.0 } else { distance }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Footprint {
    pub(super) effect: Effect,
    /// The volume's own sides come first, so that the bevels cut off only small corners.
    pub(super) planes: Vec<HalfPlane>,
    /// Its heights are those of the floors that it acts on.
    pub(super) bounds: Bounds,
}

impl Footprint {
    /// A hole is wider than its volume by the agent's radius, and is also made in a floor that the
    /// volume hangs too low over.
    pub(crate) fn new(base: &Base, volume: &Volume, effect: Effect) -> Footprint {
        let (agent, outline) = (base.layout.agent, hull(volume.outline().to_vec()));
        let furthest = |normal: DVec2| {
            outline.iter().map(|corner| normal.dot(corner.as_dvec2())).fold(f64::MIN, f64::max)
        };
        let mut normals = match outline[..] {
            [_] => vec![DVec2::X, DVec2::NEG_X],
            _ => {
                sides(&outline).map(|[start, end]| -offset(start, end).normalize().perp()).collect()
            }
        };
        let width = normals.iter().map(|normal| furthest(*normal) + furthest(-*normal));
        let is_thin = width.fold(f64::MAX, f64::min) < 4.0 * base.tolerance;
        let is_solid = !matches!(effect, Effect::Area(_));
        let radius = if is_solid { f64::from(agent.radius) } else { 0.0 };
        let margin = if is_thin { radius.max(2.0 * base.tolerance) } else { radius };
        if margin > 0.0 {
            for [before, after] in Vec::from_iter(sides(&normals)) {
                add_bevels(before, after, &mut normals);
            }
        }
        let plane = |normal: DVec2| HalfPlane { normal, reach: furthest(normal) + margin };

        let mut bounds = volume.bounds().grown(Vec3::new(1.2, 0.0, 1.2) * margin as f32);
        let [lowest, highest] = volume.floor_heights(agent.climb);
        bounds.min.y = if is_solid { bounds.min.y - agent.height } else { lowest };
        bounds.max.y = highest;
        Footprint { effect, planes: normals.into_iter().map(plane).collect(), bounds }
    }

    /// The baked polygons that it acts on, in order.
    pub(super) fn polygons(&self, base: &Base) -> Vec<u32> {
        let mut polygons = Vec::new();
        base.bvh.overlapping(&self.bounds, |polygon| {
            let corners = base.polygon(polygon).corners().map(|corner| corner.as_dvec2());
            let under = self.clip(corners.collect(), base.tolerance);
            let middle = under.iter().sum::<DVec2>() / under.len() as f64;
            let heights = under.iter().chain([&middle]).filter(|_| !under.is_empty());
            let floor = Bounds::around(heights.map(|at| base.lift(polygon, at.as_vec2())));
            if floor.min.y < self.bounds.max.y && floor.max.y > self.bounds.min.y {
                polygons.push(polygon);
            }
        });
        polygons.sort_unstable();
        polygons
    }

    /// What it covers of a convex polygon, which is nothing if they only touch.
    pub(super) fn clip(&self, mut corners: Vec<DVec2>, tolerance: f64) -> Vec<DVec2> {
        let mut inside = Vec::with_capacity(corners.len() + 2);
        for plane in &self.planes {
            if !corners.iter().any(|corner| plane.side(*corner, tolerance) < 0.0) {
                return Vec::new();
            }
            for [start, end] in sides(&corners) {
                let [from, to] = [start, end].map(|corner| plane.side(corner, tolerance));
                inside.extend((from <= 0.0).then_some(start));
                inside.extend(
                    (from * to < 0.0).then(|| start + (end - start) * (from / (from - to))),
                );
            }
            std::mem::swap(&mut corners, &mut inside);
            inside.clear();
        }
        corners
    }

    /// Whether it is solid, and a line that starts outside it goes in.
    pub(super) fn is_entered(&self, ends: [Vec2; 2], tolerance: f64) -> bool {
        let (mut enters, mut leaves) = (0.0f64, 1.0f64);
        for plane in &self.planes {
            match ends.map(|end| plane.side(end.as_dvec2(), 0.0) + 4.0 * tolerance).into() {
                (0.0.., 0.0..) => return false,
                (from @ 0.0.., to) => enters = enters.max(from / (from - to)),
                (from, to @ 0.0..) => leaves = leaves.min(from / (from - to)),
                _ => {}
            }
        }
        !matches!(self.effect, Effect::Area(_)) && enters > 0.0 && enters < leaves
    }

    #[inline]
    pub(super) fn may_cover(&self, [min, max]: [Vec2; 2]) -> bool {
        min.cmple(self.bounds.max.xz()).all() && max.cmpge(self.bounds.min.xz()).all()
    }
}

fn add_bevels(before: DVec2, after: DVec2, normals: &mut Vec<DVec2>) {
    if before.dot(after) < BEVEL {
        // Square to the chord between them, which holds even when they are opposite.
        let between = -(after - before).normalize().perp();
        normals.push(between);
        add_bevels(before, between, normals);
        add_bevels(between, after, normals);
    }
}
