//! How far a sound has to go to an ear: straight, round corners, or through a wall.

use glam::Vec3;
use v4_core::{Space, Surroundings};

use crate::surroundings::WorldIn;

/// No floor is between two points whose heights differ by less than this, in metres.
const LEVEL: f32 = 0.5;
/// The higher of two points is raised by this much, so that a thin floor that it lies on counts.
const OFF_THE_FLOOR: f32 = 0.05;

/// One sound on its way to one ear.
#[derive(Clone, Copy)]
pub(crate) struct SoundPath {
    pub ear: Vec3,
    pub source: Vec3,
    pub space: Space,
    /// How far this ear would hear it in the open, in metres.
    pub reach: f32,
    /// The shares of that which are left through a wall, and through a floor.
    pub through_walls: f32,
    pub through_floors: f32,
}

/// Whether a sound is heard. If so, it would have carried so many metres further.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audible {
    No,
    Yes(f32),
    /// It depends on what is in the way.
    Maybe,
}

impl SoundPath {
    pub(crate) fn is_level(&self) -> bool {
        self.space.height(self.ear - self.source).abs() < LEVEL
    }

    /// What can be told with no ray.
    pub(crate) fn at_a_glance(&self) -> Audible {
        let distance = self.ear.distance(self.source);
        let sure = if self.is_level() {
            self.through_walls
        } else {
            self.through_walls.min(self.through_floors)
        };
        match self.reach > 0.0 && distance <= self.reach {
            false => Audible::No,
            true if distance <= self.reach * sure => Audible::Yes(self.reach - distance),
            true => Audible::Maybe,
        }
    }

    /// How many metres further the sound would have carried; `None` if it is not heard.
    pub(crate) fn trace(&self, world: &impl Surroundings) -> Option<f32> {
        match self.at_a_glance() {
            Audible::No => return None,
            Audible::Yes(spare) => return Some(spare),
            Audible::Maybe => {}
        }
        let (world, distance) =
            (WorldIn { world, space: self.space }, self.ear.distance(self.source));
        let rise = self.space.height(self.source - self.ear);
        let raised = |point: Vec3, by: f32| point + self.space.up() * by;
        let [ear, source] = match rise {
            _ if self.is_level() => [self.ear, self.source],
            0.0.. => [self.ear, raised(self.source, OFF_THE_FLOOR)],
            _ => [raised(self.ear, OFF_THE_FLOOR), self.source],
        };
        if world.is_clear(ear, source) {
            return Some(self.reach - distance);
        }
        // A floor is over the lower of the two, and under the higher.
        let rise = self.space.height(source - ear);
        let is_floor = !self.is_level()
            && !world.is_clear(ear, raised(ear, rise))
            && !world.is_clear(raised(source, -rise), source);
        let share = if is_floor { self.through_floors } else { self.through_walls };
        if distance <= self.reach * share {
            return Some(self.reach - distance);
        }
        let way = world.way_round(self.ear, self.source, self.reach)?;
        (way <= self.reach).then(|| self.reach - way.max(distance))
    }
}
