use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Seconds};

use super::foot::{self, Foot, FootContact};
use super::matcher::{MAX_STEP, Matcher};
use super::pose_blend::PoseBlend;
use super::steering::Steering;
use super::{Database, PoseId, Query, Stick};
use crate::placement::MAX_SAVED_NUMBER;
use crate::rotation::{self, QuatExt};
use crate::spring::{Decay, Spring};
use crate::{Placement, Pose};

/// In metres a second.
const STOPPED: f32 = 0.3;

/// Settings for how a [`Character`] responds to the stick and blends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Handling {
    /// The time in which the character gets half way to a new velocity or facing. The default is
    /// 0.25 s.
    pub response: Seconds,
    /// The half-life of the blend after a jump between poses. The default is 0.1 s.
    pub blending: Seconds,
    /// The time between searches for a better pose. The default is 0.1 s.
    pub searching: Seconds,
    /// How far the character may be from the stick's path, in metres. The default is 0.3.
    pub leash: f32,
    /// Whether planted feet are held still. They are by default.
    pub locks_feet: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Handling {
            response: Seconds(0.25),
            blending: Seconds(0.1),
            searching: Seconds(0.1),
            leash: 0.3,
            locks_feet: true,
        }
    }
}

/// A motion-matched character that is driven by a stick. It is plain data, and every call takes the
/// same [`Database`]. Pass one that was deserialized through [`restore`](Self::restore).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Character {
    /// The character's response and blending settings, which can be changed at any time.
    pub handling: Handling,
    matcher: Matcher,
    /// From what is played to what is shown, since the last jumps: for each joint's rotation, and for
    /// the hips.
    turns: Vec<Spring<Vec3>>,
    hips: Spring<Vec3>,
    feet: [Foot; 2],
    pose: Pose,
}

/// A character's fields, in the order of its saved form.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Character")]
struct Saved {
    handling: Handling,
    steering: Steering,
    root: Placement,
    wall: Vec3,
    playing: PoseId,
    share: f32,
    until_search: f32,
    turns: Vec<Spring<Vec3>>,
    hips: Spring<Vec3>,
    drift: Spring<Vec3>,
    feet: [Foot; 2],
    pose: Pose,
}

impl From<Saved> for Character {
    fn from(saved: Saved) -> Character {
        let Saved { steering, root, wall, playing, share, until_search, drift, .. } = saved;
        let matcher = Matcher { steering, root, wall, playing, share, until_search, drift };
        let Saved { handling, turns, hips, feet, pose, .. } = saved;
        Character { handling, matcher, turns, hips, feet, pose }
    }
}

impl From<Character> for Saved {
    fn from(Character { handling, matcher, turns, hips, feet, pose }: Character) -> Saved {
        let Matcher { steering, root, wall, playing, share, until_search, drift } = matcher;
        Saved {
            handling,
            steering,
            root,
            wall,
            playing,
            share,
            until_search,
            turns,
            hips,
            drift,
            feet,
            pose,
        }
    }
}

impl Character {
    /// A character at rest at `placement`, in the database's stillest pose.
    pub fn new(database: &Database, placement: Placement) -> Character {
        let (pose, handling) = (database.skeleton.rest().clone(), Handling::default());
        let mut character = Character {
            handling,
            matcher: Matcher::new(database, &handling, placement, Vec3::ZERO),
            turns: vec![Spring::default(); pose.transforms().len()],
            hips: Spring::default(),
            feet: Default::default(),
            pose,
        };
        character.update_pose(database);
        character
    }

    /// Takes back a character that was deserialized, or says why it cannot play on with `database`.
    ///
    /// One that was saved with this database comes back unchanged. One that was saved with another
    /// is adopted if this has as many joints and has its pose's number, and plays on from the pose
    /// of that number.
    pub fn restore(self, database: &Database) -> Result<Character, InvalidState> {
        let joints = database.skeleton.joints().len();
        for (field, count) in [("pose", self.pose.0.len()), ("turns", self.turns.len())] {
            if count != joints {
                let cause = format!("has {count} joints, and the database's skeleton has {joints}");
                return Err(InvalidState::new(field, cause));
            }
        }
        self.matcher.check(database)?;
        // A game may set any handling, such as an endless leash, and the wait for a search is a copy
        // of one of its times.
        let matcher = Matcher { until_search: 0.0, ..self.matcher };
        let rest = Character { handling: Handling::default(), matcher, ..self.clone() };
        InvalidState::unless_bounded(&rest, MAX_SAVED_NUMBER)?;
        Ok(self)
    }

    /// Advances by `time`, up to a quarter of a second. Returns the pose that matching jumped to,
    /// if it jumped.
    pub fn step(&mut self, database: &Database, stick: &Stick, time: Seconds) -> Option<PoseId> {
        let seconds = Some(time.0.min(MAX_STEP)).filter(|_| time.0 > 0.0)?;
        let jump = self.matcher.choose(database, &self.handling, stick, seconds);
        if let Some(pose) = jump {
            self.jump(database, pose);
        }
        self.matcher.play(database, &self.handling, seconds);
        let decay = Decay::new(self.handling.blending.0, seconds);
        for spring in self.turns.iter_mut().chain([&mut self.hips]) {
            *spring = spring.after(decay);
        }
        self.update_pose(database);
        self.lock_feet(database, seconds);
        jump
    }

    /// The query that the character would search for now.
    pub fn query(&self, database: &Database) -> Query {
        self.matcher.query(database, &self.handling)
    }

    /// Inertialization: the difference, and how fast it is changing, go into the springs, so nothing that is shown changes.
    fn jump(&mut self, database: &Database, pose: PoseId) {
        let (old, new) =
            (self.matcher.moment(database), PoseBlend::of(database, pose, self.matcher.share));
        for (joint, turn) in self.turns.iter_mut().enumerate().take(old.0.rotations.len()) {
            let shown = rotation::of_offset(turn.value).after(old.rotation(joint));
            turn.value = shown.after(new.rotation(joint).conjugate()).offset();
            turn.speed += old.spin(joint) - new.spin(joint);
        }
        self.hips.value += old.hips().value - new.hips().value;
        self.hips.speed += old.hips().speed - new.hips().speed;
        self.matcher.jump(database, pose);
    }

    fn update_pose(&mut self, database: &Database) {
        let moment = self.matcher.moment(database);
        let rotation = |joint: usize| {
            let turn = self.turns.get(joint).map_or(Vec3::ZERO, |turn| turn.value);
            rotation::of_offset(turn).after(moment.rotation(joint))
        };
        database.write_pose(&mut self.pose, moment.hips().value + self.hips.value, rotation);
    }

    fn lock_feet(&mut self, database: &Database, seconds: f32) {
        let (root, planted) = (self.matcher.root.transform(), self.planted(database));
        let speed = (self.matcher.moment(database).drift() + self.matcher.drift.value).length();
        for (side, leg) in database.rig.legs().into_iter().enumerate() {
            let footing = match planted[side] && self.handling.locks_feet {
                true if speed < STOPPED && self.feet[1 - side].is_locked() => FootContact::Standing,
                true => FootContact::Planted,
                false => FootContact::Lifted,
            };
            let toe = root.point(database.skeleton.world_of(&self.pose, leg.toe).translation);
            let mut by = self.feet[side].step(toe.with_y(root.translation.y), footing, seconds);
            // A blend between two poses can dip a toe that neither does.
            let sunk = database.floor + root.translation.y - toe.y;
            by.y = by.y.max(if self.handling.locks_feet { sunk } else { 0.0 });
            if by.length_squared() > 1e-10 {
                foot::shift(
                    &database.skeleton,
                    &mut self.pose,
                    leg,
                    root.rotation.conjugate().apply(by),
                );
            }
        }
    }

    /// The pose to draw: each joint relative to its parent, for a skeleton that stands at
    /// [`placement`](Self::placement).
    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// The position and yaw at which to draw the character.
    pub fn placement(&self) -> Placement {
        self.matcher.root
    }

    /// Where the stick alone would have taken the character. Collide this, and give the result to
    /// [`set_position`](Self::set_position).
    pub fn goal(&self) -> Placement {
        self.matcher.steering.placement
    }

    /// Moves the character's goal, after a step. A push within the leash is taken for a wall: the
    /// body stays on this side of it, and stops or walks along it. A longer push carries the body
    /// with it.
    pub fn set_position(&mut self, position: Vec3) {
        if !position.is_finite() {
            return;
        }
        let push =
            position - std::mem::replace(&mut self.matcher.steering.placement.position, position);
        let is_far = push.with_y(0.0).length() > self.handling.leash;
        let carried =
            if is_far { push } else { Vec3::Y * (position.y - self.matcher.root.position.y) };
        self.feet.iter_mut().for_each(|foot| foot.carry(carried));
        if let Some(wall) = push.with_y(0.0).try_normalize().filter(|_| !is_far) {
            self.matcher.wall = wall;
        }
        self.matcher.root.position =
            self.matcher.clear_of_the_wall(self.matcher.root.position + carried);
    }

    /// The database pose that the character is playing.
    pub fn playing(&self) -> PoseId {
        self.matcher.playing
    }

    /// Whether the current clip has the left foot, and the right foot, on the ground.
    pub fn planted(&self, database: &Database) -> [bool; 2] {
        let PoseBlend(from, to, share) = self.matcher.moment(database);
        if share < 0.5 { from.is_planted } else { to.is_planted }
    }
}
