//! Planting feet on uneven ground.

mod bed;

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Seconds};

use self::bed::Bed;
use crate::ik::orient;
use crate::placement::MAX_SAVED_NUMBER;
use crate::rotation::{self, QuatExt};
use crate::spring::{Decay, Spring};
use crate::{Leg, Placement, Pose, Rig, Skeleton};

/// In lengths of a leg. The ground is looked for this far above the character's own, and below it.
const REACH: f32 = 0.75;
/// Level ground that is further down than this is a drop, and no floor.
const MAX_SINKING: f32 = 0.42;
/// The hips resist going lower than that by this share. At 1, they would jump with the root on stairs.
const FIRMNESS: f32 = 0.6;
/// A foot that is found inside a step gets out at this speed, in a second.
const CLIMBING_SPEED: f32 = 4.0;
/// A foot follows the ground's tilt less as it lifts, and not at all from this height.
const TILT_HEIGHT: f32 = 0.25;
/// A foot that goes further than this in one step has been teleported.
const TELEPORT: f32 = 2.0;
/// A swinging foot makes ready for the ground that it will be over in this many seconds.
const LOOK_AHEAD: f32 = 0.12;
/// The half-life, in seconds, with which a foot gets over the edge of a step or takes a new tilt.
const HALF_LIFE: f32 = 0.04;
/// That with which the hips follow it over the edge.
const HIPS_HALF_LIFE: f32 = 0.12;
/// The sine of the steepest ground that a foot lies flat on: 45°.
const MAX_TILT: f32 = std::f32::consts::FRAC_1_SQRT_2;

/// Where a ray that was cast straight down met the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundHit {
    /// The height of the ground there, in the world.
    pub height: f32,
    /// The ground's unit normal there.
    pub normal: Vec3,
}

/// The host's ground, as a ray cast. A closure with the same arguments implements it.
pub trait Ground {
    /// The first ground within `range` straight down from `from`, which is in the world.
    fn cast_down(&self, from: Vec3, range: f32) -> Option<GroundHit>;
}

impl<F: Fn(Vec3, f32) -> Option<GroundHit>> Ground for F {
    fn cast_down(&self, from: Vec3, range: f32) -> Option<GroundHit> {
        self(from, range)
    }
}

/// Foot IK: puts the feet of a pose that was made for level ground onto slopes and stairs, and lowers
/// the hips so that the lower foot reaches. Keep one for each character. It is plain data.
///
/// ```
/// use v4_animation::{Feet, GroundHit, Placement, Rig, Seconds, Vec3, figure};
///
/// let motion = figure::walker();
/// let (rig, mut feet) = (Rig::guess(&motion.skeleton)?, Feet::default());
/// // A kerb of 20 cm under the left foot. Call your physics here.
/// let ground = |from: Vec3, _range: f32| Some(GroundHit { height: if from.x > 0.0 { 0.2 } else { 0.0 }, normal: Vec3::Y });
///
/// let mut pose = motion.clip("idle")?.sample(Seconds(0.0));
/// feet.plant(&motion.skeleton, &rig, &mut pose, Placement::default(), &ground, Seconds(1.0 / 60.0));
/// let [left, right] = rig.legs().map(|leg| motion.skeleton.world_of(&pose, leg.toe).translation.y);
/// assert!((left - right - 0.2).abs() < 0.001);
/// # Ok::<(), v4_animation::InvalidAnimation>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feet {
    feet: [Option<Foot>; 2],
    /// The ground under a body that is lying down.
    bed: Option<Bed>,
}

/// One foot, as it was in the last step. All is in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Foot {
    toe: Vec3,
    /// The floor that the foot stands on, and the one that the hips would by this foot.
    floor: Floor,
    hips_floor: Floor,
    /// The normal that is shown.
    up: Vec3,
    /// Whether there was no ground in reach.
    is_loose: bool,
}

/// The height of the level ground that would carry a foot where it should be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Floor {
    ground: Plane,
    /// From the ground's height to the one that is shown, since the last edges.
    lag: Spring<f32>,
}

/// The ground that a ray found, with its height taken at the toe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Plane {
    height: f32,
    normal: Vec3,
}

impl Plane {
    /// The same plane, with its height taken so far away.
    fn moved(self, way: Vec3) -> Plane {
        let height = self.height - (self.normal.x * way.x + self.normal.z * way.z) / self.normal.y;
        Plane { height, ..self }
    }

    fn higher(self, other: Plane) -> Plane {
        if other.height > self.height { other } else { self }
    }

    fn lower(self, other: Plane) -> Plane {
        if other.height < self.height { other } else { self }
    }
}

impl Floor {
    fn at(ground: Plane) -> Floor {
        Floor { ground, lag: Spring::default() }
    }

    /// What the last slope does not explain is an edge, and is taken smoothly.
    fn follow(self, ground: Plane, moved: Vec3, decay: Decay) -> Floor {
        let edge = self.ground.moved(moved).height - ground.height;
        Floor { ground, lag: Spring { value: self.lag.value + edge, ..self.lag }.after(decay) }
    }

    fn shown(self) -> f32 {
        self.ground.height + self.lag.value
    }
}

/// What the pose says of one foot, in the world.
struct Posed {
    hip: Vec3,
    ankle: Vec3,
    toe: Vec3,
    /// In the skeleton's space.
    rotation: Quat,
    length: f32,
}

/// What is done to one foot.
struct Planted {
    /// The floor that the hips would stand on, by this foot.
    floor: f32,
    tilt: Quat,
    ankle: Vec3,
}

impl Feet {
    /// Plants the feet of `pose`, for a character at `placement`, whose height is that of the ground
    /// under it. `time` is since the last call. It casts two rays for a foot that is down, and three for one that swings.
    ///
    /// A body that lies down, as in a death or a roll, is laid along the ground instead, with four more rays.
    /// A foot with no ground in reach, or over a drop, stays as it is posed. While the character is in the air, give a
    /// `ground` that finds nothing, so that the feet let go smoothly.
    pub fn plant(
        &mut self,
        skeleton: &Skeleton,
        rig: &Rig,
        pose: &mut Pose,
        placement: Placement,
        ground: &dyn Ground,
        time: Seconds,
    ) {
        let (root, legs) = (placement.transform(), rig.legs());
        let posed = legs.map(|leg| {
            let [hip, knee, ankle] = leg.limb.in_model_space(skeleton, pose);
            let toe = if skeleton.parent(leg.toe) == Some(leg.limb.joints[2]) && ankle.is_even() {
                ankle.point(pose[leg.toe].translation)
            } else {
                skeleton.world_of(pose, leg.toe).translation
            };
            let [hip, knee, at] = [hip, knee, ankle].map(|joint| root.point(joint.translation));
            Posed {
                hip,
                ankle: at,
                toe: root.point(toe),
                rotation: ankle.rotation,
                length: hip.distance(knee) + knee.distance(at),
            }
        });
        if !posed.iter().all(|foot| foot.toe.is_finite() && foot.length.is_normal()) {
            return;
        }
        let (level, seconds) = (placement.position.y, time.0.max(0.0));
        let decays = [HALF_LIFE, HIPS_HALF_LIFE].map(|it| Decay::new(it, seconds.min(1.0)));
        let planted = [0, 1].map(|side| {
            Foot::step(&mut self.feet[side], &posed[side], level, ground, seconds, decays)
        });
        // The hips stand on the lower foot's floor, and sink further if a tilted foot needs it.
        let mut rise = planted[0].floor.min(planted[1].floor) - level;
        for (posed, planted) in posed.iter().zip(&planted) {
            let (reach, way) = (
                posed.hip.distance(posed.ankle).max(0.99 * posed.length),
                planted.ankle - posed.hip,
            );
            rise = rise
                .min(way.y + (reach * reach - way.with_y(0.0).length_squared()).max(0.0).sqrt());
        }
        let hips = skeleton.world_of(pose, rig.hips());
        let (hips_at, length) = (root.point(hips.translation), posed[0].length);
        let lying = Bed::share(hips.translation.y / length);
        self.bed = (lying > 0.0)
            .then(|| Bed::under(hips_at.with_y(level), length, ground, self.bed, decays[1]));
        let lean = self.bed.map_or(Quat::IDENTITY, |bed| bed.tilt(lying));
        let pivot = hips_at.with_y(level);
        let laid = |point: Vec3| {
            pivot + lean.apply(point - pivot) + Vec3::Y * self.bed.map_or(0.0, |bed| bed.rise)
        };
        let ankles = [0, 1].map(|side| planted[side].ankle.lerp(laid(posed[side].ankle), lying));
        let is_as_posed = |side: usize| ankles[side].abs_diff_eq(posed[side].ankle, 1e-5);
        if is_as_posed(0) && is_as_posed(1) {
            return;
        }
        let rise = rise + (-MAX_SINKING * length - rise).max(0.0) * FIRMNESS;
        let back = root.rotation.conjugate();
        let own = |turn: Quat| back.after(turn).after(root.rotation);
        let hips_at = (hips_at + Vec3::Y * rise).lerp(laid(hips_at), lying);
        pose[rig.hips()].translation =
            skeleton.translation_to(pose, rig.hips(), back.apply(hips_at - root.translation));
        if lying > 0.0 {
            orient(skeleton, pose, rig.hips(), own(lean).after(hips.rotation));
        }
        for (side, leg) in legs.into_iter().enumerate() {
            let up = planted[side].tilt.apply(Vec3::Y).lerp(lean.apply(Vec3::Y), lying);
            let tilt =
                if lying > 0.0 { rotation::between(Vec3::Y, up) } else { planted[side].tilt };
            let ankle = back.apply(ankles[side] - root.translation);
            place(skeleton, pose, leg, ankle, own(tilt).after(posed[side].rotation));
        }
    }

    /// Takes back feet that were deserialized, or says which number is out of range.
    pub fn restore(self) -> Result<Feet, InvalidState> {
        InvalidState::unless_bounded(&self, MAX_SAVED_NUMBER).map(|()| self)
    }
}

fn place(skeleton: &Skeleton, pose: &mut Pose, leg: Leg, ankle: Vec3, rotation: Quat) {
    orient(skeleton, pose, leg.limb.joints[2], rotation);
    leg.limb.reach_keeping_bend(skeleton, pose, ankle);
}

/// The ground under a point, within `reach` of `level`.
fn cast(ground: &dyn Ground, under: Vec3, level: f32, reach: f32) -> Option<Plane> {
    let hit = ground.cast_down(under.with_y(level + reach), 2.0 * reach)?;
    let aside = hit.normal.with_y(0.0).clamp_length_max(MAX_TILT);
    let normal = aside.with_y((1.0 - aside.length_squared()).sqrt());
    ((hit.height - level).abs() <= reach && normal.is_finite())
        .then_some(Plane { height: hit.height, normal })
}

impl Foot {
    fn step(
        state: &mut Option<Foot>,
        posed: &Posed,
        level: f32,
        ground: &dyn Ground,
        seconds: f32,
        [decay, hips_decay]: [Decay; 2],
    ) -> Planted {
        let toe = posed.toe;
        let plane_at = |point| {
            cast(ground, point, level, REACH * posed.length).map(|it| it.moved(toe - point))
        };
        let under = [toe, posed.ankle].into_iter().filter_map(plane_at).reduce(Plane::higher);
        let is_a_drop = |plane: &Plane| {
            level - plane.moved(posed.hip - toe).height > MAX_SINKING * posed.length
        };
        let under = under.filter(|plane| !is_a_drop(plane));
        let last = state.filter(|last| last.toe.distance(toe) < TELEPORT * posed.length);
        let moved = last.map_or(Vec3::ZERO, |last| (toe - last.toe).with_y(0.0));
        let ahead = (moved * (LOOK_AHEAD / seconds.max(1e-4))).clamp_length_max(posed.length / 2.0);
        let is_swinging = under.is_some() && ahead.length() > 0.1 * posed.length;
        let here = under.unwrap_or(Plane { height: level, normal: Vec3::Y });
        let coming = is_swinging.then(|| plane_at(toe + ahead)).flatten();
        let coming = coming.filter(|plane| !is_a_drop(plane)).unwrap_or(here);
        // The foot lifts early for a step up, and the hips sink early for a step down.
        let (high, low, is_loose) = (here.higher(coming), here.lower(coming), under.is_none());
        let mut foot = Foot {
            toe,
            floor: Floor::at(high),
            hips_floor: Floor::at(low),
            up: high.normal,
            is_loose,
        };
        if let Some(mut last) = last {
            // With no ground the floor is the character's own, so its moving is no edge.
            if is_loose && last.is_loose {
                (last.floor.ground, last.hips_floor.ground) = (here, here);
            }
            foot.floor = last.floor.follow(high, moved, decay);
            foot.hips_floor = last.hips_floor.follow(low, moved, hips_decay);
            foot.up = high.normal.lerp(last.up, decay.left).normalize_or(Vec3::Y);
        }
        let (lift, mut sunk) = ((toe.y.min(posed.ankle.y) - level).max(0.0), 0.0);
        if !is_loose {
            // A foot may lag behind a step's edge by as much as it is lifted, and no further for long.
            let inside = here.height - high.height - lift - foot.floor.lag.value;
            foot.floor.lag.value += inside.min(CLIMBING_SPEED * posed.length * seconds).max(0.0);
            // A blend of two clips can dip a toe under the ground, where neither does.
            sunk = (level - toe.y).max(0.0);
        }
        *state = Some(foot);
        let flat = (1.0 - lift / (TILT_HEIGHT * posed.length)).clamp(0.0, 1.0);
        let tilt =
            rotation::between(Vec3::Y, Vec3::Y.lerp(foot.up, flat * flat * (3.0 - 2.0 * flat)));
        let ankle =
            toe + Vec3::Y * (foot.floor.shown() - level + sunk) + tilt.apply(posed.ankle - toe);
        Planted { floor: foot.hips_floor.shown(), tilt, ankle }
    }
}
