//! An upright capsule against a level's triangles.

use glam::Vec3;

use super::LevelPart;
use super::closest::segment_and_triangle;
use super::ray::BoxRay;
use crate::agent_size::AgentSize;
use crate::geometry::Bounds;

/// A capsule can sink this far into a surface before that stops it, in metres. So one that slides
/// along a floor or a wall does not catch on the edges of its triangles.
pub(super) const SKIN: f32 = 0.005;
const MAX_STEPS: usize = 16;

/// Where a capsule touches a triangle.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The share of the motion that is made first.
    pub share: f32,
    /// From the triangle toward the capsule.
    pub normal: Vec3,
    pub point: Vec3,
}

/// Its positions are those of its lowest point, and are measured from `origin`, so that they are as
/// exact far from the level's own origin as near it.
pub(super) struct Capsule<'a> {
    pub solids: LevelPart<'a>,
    pub origin: Vec3,
    radius: f32,
    height: f32,
}

impl<'a> Capsule<'a> {
    pub(super) fn new(solids: LevelPart<'a>, origin: Vec3, agent: &AgentSize) -> Capsule<'a> {
        let radius = agent.radius.min(agent.height / 2.0).max(4.0 * SKIN);
        Capsule { solids, origin, radius, height: agent.height.max(2.0 * radius) }
    }

    fn half_size(&self) -> Vec3 {
        Vec3::new(self.radius, self.height / 2.0, self.radius)
    }

    fn center(&self, feet: Vec3) -> Vec3 {
        self.origin + feet + Vec3::Y * (self.height / 2.0)
    }

    /// How far the capsule's surface is from a triangle, which is negative if they overlap.
    fn gap(&self, feet: Vec3, triangle: u32) -> (f32, Contact) {
        let triangle = &self.solids.level.triangles[triangle as usize];
        let axis = [self.radius, self.height - self.radius].map(|up| feet + Vec3::Y * up);
        let [own, point] =
            segment_and_triangle(axis, triangle.corners.map(|corner| corner - self.origin));
        let distance = own.distance(point);
        let normal = if distance > 1e-5 {
            (own - point) / distance
        } else {
            let face = triangle.normal();
            face * face.dot((axis[0] + axis[1]) / 2.0 - point).signum()
        };
        (distance - self.radius, Contact { share: 0.0, normal, point })
    }

    /// The first contact of a capsule that moves by `motion`.
    pub(super) fn sweep(&self, feet: Vec3, motion: Vec3) -> Option<Contact> {
        let ray = BoxRay::new(self.center(feet), motion, self.half_size());
        let mut first: Option<Contact> = None;
        self.solids.level.bvh.nearest(
            1.0,
            |bounds| ray.entry(bounds),
            |triangle, limit| {
                let is_near = self.solids.has(triangle)
                    && ray.entry(&Bounds::around(
                        self.solids.level.triangles[triangle as usize].corners,
                    )) < limit;
                let contact =
                    is_near.then(|| self.sweep_triangle(feet, motion, triangle)).flatten();
                first = first
                    .filter(|first| contact.is_none_or(|contact| first.share <= contact.share))
                    .or(contact);
                first.map_or(limit, |first| first.share.next_up())
            },
        );
        first
    }

    /// The gap is convex in time, so Newton's method closes it from one side and never overshoots.
    fn sweep_triangle(&self, feet: Vec3, motion: Vec3, triangle: u32) -> Option<Contact> {
        let mut share = 0.0;
        for step in 1..=MAX_STEPS {
            let (gap, contact) = self.gap(feet + motion * share, triangle);
            let closing = -contact.normal.dot(motion);
            if closing <= 1e-6 || gap - closing * (1.0 - share) >= -SKIN {
                return None;
            } else if gap < 1e-4 - SKIN || step == MAX_STEPS {
                return Some(Contact { share: (share + gap / closing).max(0.0), ..contact });
            }
            share += (gap + SKIN) / closing;
        }
        None
    }

    /// Pushes the capsule out of whatever it is sunk in. What `bears` it pushes it straight up, so
    /// that it does not creep downhill, and nothing else lifts it, so that it does not creep up.
    pub(super) fn freed(&self, bears: impl Fn(Vec3, &Contact) -> bool) -> Vec3 {
        let mut feet = Vec3::ZERO;
        for _ in 0..MAX_STEPS {
            let mut deepest = (-1e-4, None);
            let bounds = Bounds::around([self.center(feet)]).grown(self.half_size());
            self.solids.level.bvh.overlapping(&bounds, |triangle| {
                if self.solids.has(triangle)
                    && Bounds::around(self.solids.level.triangles[triangle as usize].corners)
                        .overlaps(&bounds)
                {
                    let (gap, contact) = self.gap(feet, triangle);
                    deepest = if gap < deepest.0 { (gap, Some(contact)) } else { deepest };
                }
            });
            let (gap, Some(contact)) = deepest else { break };
            let (normal, level) = (contact.normal, contact.normal.with_y(0.0));
            let push = match normal.y {
                _ if bears(feet, &contact) => Vec3::Y,
                0.0..0.99 => level,
                _ => normal,
            };
            feet -= push * (gap / push.dot(normal));
        }
        feet
    }
}
