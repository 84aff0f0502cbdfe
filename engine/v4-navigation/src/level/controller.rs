//! Moving a character: sliding along walls, stepping up stairs and keeping to the ground.

use glam::{Vec3, Vec3Swizzles};

use super::sweep::{Capsule, Contact, SKIN};
use super::{Level, LevelPart};
use crate::agent_size::AgentSize;
use crate::geometry::{WORLD_EDGE, is_in_world};

const MAX_SLIDES: usize = 5;
/// How far past the edge of a step its top is looked for, in metres.
const OVER_EDGE: f32 = 0.02;

/// Where [`Level::move_and_slide`] left a character, and what it touched.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// The new position of its feet.
    pub position: Vec3,
    /// The normal of the ground that it stands on; `None` if it is in the air, or on too steep a slope.
    pub ground: Option<Vec3>,
    /// The normal of the last wall that turned it aside.
    pub wall: Option<Vec3>,
    /// The normal of the ceiling that it hit on the way up.
    pub ceiling: Option<Vec3>,
}

/// Walkable ground that a capsule rests on.
#[derive(Clone, Copy)]
struct Footing {
    feet: Vec3,
    normal: Vec3,
    /// The height of the point that is touched. On the edge of a step, that is above the feet.
    height: f32,
}

struct Controller<'a> {
    capsule: Capsule<'a>,
    climb: f32,
    least_normal_y: f32,
}

impl Level {
    /// Moves a character, as an upright capsule with its lowest point at `feet`. It slides along
    /// walls, walks up slopes and steps that the agent can take, and keeps to the ground on the way
    /// down them. No motion is too fast to be stopped by a thin wall.
    ///
    /// Put gravity and jumps in `motion`. It keeps no state, so it rewinds with the position. If a
    /// figure is not finite or is out of its range, the character does not move.
    pub fn move_and_slide(&self, feet: Vec3, motion: Vec3, agent: &AgentSize) -> Moved {
        self.whole().move_and_slide(feet, motion, agent)
    }
}

impl LevelPart<'_> {
    /// As [`Level::move_and_slide`], among this part's triangles.
    pub fn move_and_slide(&self, feet: Vec3, motion: Vec3, agent: &AgentSize) -> Moved {
        let mut moved = Moved { position: feet, ground: None, wall: None, ceiling: None };
        if !is_in_world(feet) || !motion.is_finite() || agent.check().is_err() {
            return moved;
        }
        let motion = motion / (motion.abs().max_element() / WORLD_EDGE).max(1.0);
        let capsule = Capsule::new(*self, feet, agent);
        let controller =
            Controller { capsule, climb: agent.climb, least_normal_y: agent.least_normal_y() };
        let start = controller.capsule.freed(|feet, contact| controller.bears(feet, contact));
        let before = controller.footing(start, 3.0 * SKIN).filter(|_| motion.y <= 0.0);

        let mut at;
        (at, moved.wall) = controller.walk(start, motion.with_y(0.0));
        // A short step sinks into a wall unnoticed, and the next call pushes the capsule out again.
        let pushed = start.with_y(0.0).try_normalize().filter(|push| push.dot(motion) < 0.0);
        moved.wall = moved.wall.or(pushed);
        if let Some((before, wall)) = before.zip(moved.wall)
            && let Some((stepped, wall)) =
                controller.step_up(start, before, motion.with_y(0.0), wall)
            && (stepped - at).xz().dot(motion.xz().normalize_or_zero()) > -1e-4
        {
            (at, moved.wall) = (stepped, wall);
        }

        if motion.y > 0.0 {
            (at, moved.ceiling) = controller.rise(at, motion.y);
        } else {
            let kept_down = before.and_then(|_| controller.footing(at, agent.climb + 3.0 * SKIN));
            (at, moved.ground) = match kept_down {
                Some(footing) => (footing.feet, Some(footing.normal)),
                None => controller.fall(at, -motion.y),
            };
        }
        Moved { position: feet + at, ..moved }
    }
}

impl Controller<'_> {
    /// The normal of the walkable ground at a contact, if there is any.
    fn ground_at(&self, contact: &Contact) -> Option<Vec3> {
        if contact.normal.y >= self.least_normal_y {
            return Some(contact.normal);
        }
        // On the edge of a step, what counts is the top of the step.
        let beyond = -contact.normal.with_y(0.0).normalize_or_zero() + 2.0 * Vec3::Y;
        let from = self.capsule.origin + contact.point + beyond * OVER_EDGE;
        let top = self.capsule.solids.raycast(from, Vec3::NEG_Y, 4.0 * OVER_EDGE)?.normal;
        (contact.normal.y > 0.0 && top.y >= self.least_normal_y).then_some(top)
    }

    /// Whether a contact holds the capsule up: level ground, or the edge of a step that it is on.
    fn bears(&self, feet: Vec3, contact: &Contact) -> bool {
        contact.normal.y >= self.least_normal_y
            || (contact.normal.y > 0.1
                && self.ground_at(contact).is_some()
                && !self.is_on_floor(feet))
    }

    /// Whether there is a surface right under the capsule's lowest point.
    fn is_on_floor(&self, feet: Vec3) -> bool {
        self.capsule
            .solids
            .raycast(self.capsule.origin + feet + Vec3::Y * SKIN, Vec3::NEG_Y, 3.0 * SKIN)
            .is_some()
    }

    /// The ground that the capsule would land on within `depth`.
    fn footing(&self, feet: Vec3, depth: f32) -> Option<Footing> {
        // Further than asked, since a capsule that only grazes the edge of a step sinks into it slowly.
        let reach = depth + 20.0 * SKIN;
        let down = Vec3::NEG_Y * reach;
        let contact =
            self.capsule.sweep(feet, down).filter(|contact| contact.share * reach <= depth)?;
        Some(Footing {
            feet: feet + down * contact.share,
            normal: self.ground_at(&contact)?,
            height: contact.point.y,
        })
    }

    /// Moves level, and up walkable slopes at the same speed seen from above.
    fn walk(&self, mut feet: Vec3, wanted: Vec3) -> (Vec3, Option<Vec3>) {
        let (mut motion, mut wall) = (wanted, None::<Vec3>);
        for _ in 0..MAX_SLIDES {
            let Some(Contact { share, normal, .. }) = self.capsule.sweep(feet, motion) else {
                return (feet + motion, wall);
            };
            feet += motion * share;
            motion *= 1.0 - share;
            if normal.y >= self.least_normal_y {
                motion.y = -normal.xz().dot(motion.xz()) / normal.y;
                continue;
            }
            // A slope that is too steep is as upright as a wall.
            let upright = normal.with_y(0.0).normalize_or(-wanted.normalize_or_zero());
            motion = motion.with_y(0.0) - upright * upright.dot(motion).min(0.0);
            if wall.replace(upright).is_some_and(|earlier| earlier.dot(motion) < -1e-6)
                || motion.dot(wanted) <= 0.0
            {
                break;
            }
        }
        (feet, wall)
    }

    /// Lifts the capsule by its climb, walks, and puts it down; `None` if that is not on ground
    /// that it can climb to.
    fn step_up(
        &self,
        feet: Vec3,
        before: Footing,
        motion: Vec3,
        wall: Vec3,
    ) -> Option<(Vec3, Option<Vec3>)> {
        // The edge of a step that it only leans on is not what it climbs from.
        let from_height = if self.is_on_floor(feet) { feet.y } else { before.height };
        let wanted = (from_height - feet.y).max(0.0) + self.climb;
        let lift = wanted
            * self.capsule.sweep(feet, Vec3::Y * wanted).map_or(1.0, |contact| contact.share);
        // However slowly it walks, it must get far enough over the edge to rest there.
        let hastened = motion - wall * (OVER_EDGE + motion.dot(wall));
        let mut motions =
            [motion].into_iter().chain((-motion.dot(wall) < OVER_EDGE).then_some(hastened));
        motions.find_map(|motion| {
            let (over, wall) = self.walk(feet + Vec3::Y * lift, motion);
            let footing = self.footing(over, over.y - feet.y + SKIN)?;
            let is_climbed =
                footing.feet.y > feet.y + 1e-4 && footing.height - from_height <= self.climb + SKIN;
            is_climbed.then_some((footing.feet, wall))
        })
    }

    fn rise(&self, feet: Vec3, height: f32) -> (Vec3, Option<Vec3>) {
        self.slide(feet, Vec3::Y * height, |contact| {
            (contact.normal.y <= -self.least_normal_y).then_some(contact.normal)
        })
    }

    fn fall(&self, feet: Vec3, depth: f32) -> (Vec3, Option<Vec3>) {
        let (feet, ground) =
            self.slide(feet, Vec3::NEG_Y * depth, |contact| self.ground_at(contact));
        match ground.is_none().then(|| self.footing(feet, SKIN)).flatten() {
            Some(footing) => (footing.feet, Some(footing.normal)),
            None => (feet, ground),
        }
    }

    /// Slides along all that it meets, until `stops` gives a normal.
    fn slide(
        &self,
        mut feet: Vec3,
        mut motion: Vec3,
        stops: impl Fn(&Contact) -> Option<Vec3>,
    ) -> (Vec3, Option<Vec3>) {
        let mut earlier: Option<Vec3> = None;
        for _ in 0..MAX_SLIDES {
            let Some(contact) = self.capsule.sweep(feet, motion) else {
                return (feet + motion, None);
            };
            feet += motion * contact.share;
            if let Some(normal) = stops(&contact) {
                return (feet, Some(normal));
            }
            let remaining = motion * (1.0 - contact.share);
            motion = remaining - contact.normal * contact.normal.dot(remaining);
            if let Some(earlier) =
                earlier.replace(contact.normal).filter(|earlier| earlier.dot(motion) < 0.0)
            {
                let crease = earlier.cross(contact.normal).normalize_or_zero();
                motion = crease * crease.dot(remaining);
            }
        }
        (feet, None)
    }
}
