//! An actor's legs by motion matching, under a body that keeps its sword on guard.

use glam::{Vec2, Vec3Swizzles};
use v4_animation::{Character, Database, Pose, Stick};
use v4_core::Seconds;
use v4_core::inspect::{Panel, Row};

use super::Wardrobe;
use crate::acts::placement;
use crate::{Actor, STEP};

/// The dataset has no side steps that are faster than this, in metres a second, so the figure then turns and runs.
const SIDLING: f32 = 2.3;
/// How much of the arms' pose is the guard's.
const GUARDING: f32 = 0.85;

#[derive(Debug)]
pub(super) struct Matched {
    character: Character,
    age: f32,
}

impl Matched {
    pub(super) fn new(database: &Database, actor: &Actor) -> Matched {
        let mut character = Character::new(database, placement(actor.at, actor.facing));
        // The mission has moved the actor already, so the figure must not lag behind it.
        (character.handling.response, character.handling.leash) = (Seconds(0.08), 0.15);
        Matched { character, age: 0.0 }
    }

    pub(super) fn step(&mut self, database: &Database, actor: &Actor, velocity: Vec2) {
        let mut stick = Stick::new(velocity);
        stick.facing = Some(actor.facing).filter(|_| velocity.length() < SIDLING);
        self.character.step(database, &stick, Seconds(STEP));
        self.age += STEP;
    }

    pub(super) fn describe(&self, database: &Database) -> Panel {
        let (clip, time) = database.source(self.character.playing());
        Panel::new(
            "Animation",
            [Row::new("matched clip", clip), Row::new("seconds into it", time.0)],
        )
    }

    pub(super) fn facing(&self) -> Vec2 {
        self.character.placement().facing().xz()
    }

    pub(super) fn pose(&self, wardrobe: &Wardrobe) -> Pose {
        let (mut pose, skeleton) = (self.character.pose().clone(), &wardrobe.motion.skeleton);
        let Ok(guard) = wardrobe.motion.clip("guard") else { return pose };
        let mut guarding = pose.clone();
        guarding.blend(&guard.sample(Seconds(self.age)), GUARDING);
        let is_of_an_arm = |name: &str| {
            name.ends_with("Arm") || name.ends_with("Forearm") || name.ends_with("Hand")
        };
        for joint in skeleton.joints().filter(|joint| is_of_an_arm(skeleton.name(*joint))) {
            pose[joint] = guarding[joint];
        }
        pose
    }
}
