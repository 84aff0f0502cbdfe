//! The words that key poses are written in.
//!
//! X is to the figure's left, Y is up and Z is ahead. Angles are a pitch (ahead and down), a yaw
//! (to the left) and a roll (to the right).

use glam::Vec3;

use crate::figure::joints::Side;

pub(super) const L: Side = Side::Left;
pub(super) const R: Side = Side::Right;

/// What a hand moves with. For a part of a body, a point is given as if that body stood at rest, so
/// `(0, 156, 11)` of a head is always its mouth.
#[derive(Clone, Copy, Default)]
pub(super) enum Space {
    #[default]
    Ground,
    Chest,
    Head,
    /// The victim's chest, in a takedown.
    TheirChest,
    /// The victim's head, in a takedown.
    TheirHead,
    /// The right hand's grip, for the left hand.
    Weapon,
}

/// One change from the key before. Whatever a key does not mention, it holds.
#[derive(Clone, Copy)]
pub(super) enum Cue {
    /// All of these.
    Like(&'static [Cue]),
    /// All of these, so much further ahead.
    At(i16, &'static [Cue]),
    /// Where the hips are. They rise if the body would be in the floor.
    Hips(i16, i16, i16),
    /// The angles of the hips.
    Pelvis(i16, i16, i16),
    /// The angles of the chest on the hips. The yaw is a twist about the bent spine.
    Back(i16, i16, i16),
    /// The angles of the head on the chest.
    Look(i16, i16, i16),
    /// Where a wrist is. The hand follows the forearm, unless a later cue turns it.
    Hand(Side, Space, i16, i16, i16),
    /// The way that the knuckles or a gun point, with the thumb up, in the hand's [`Space`].
    Point(Side, i16, i16, i16),
    /// The way that a palm faces, in the hand's [`Space`].
    Palm(Side, i16, i16, i16),
    /// The way that a sword points, in the right hand's [`Space`].
    Blade(i16, i16, i16),
    /// The way that an elbow points from the chest: outward, up and ahead.
    Elbow(Side, i16, i16, i16),
    /// A foot's X, Z and yaw, flat on the ground. It steps there from where it was.
    Foot(Side, i16, i16, i16),
    /// A foot's pitch about its ball or its heel, and its height.
    Tilt(Side, i16, i16),
    /// The height that the trunk, knees and arms stay above.
    Floor(i16),
    /// A marker at the key's time.
    Mark(&'static str),
}

#[derive(Clone, Copy, Default)]
pub(super) enum Wrist {
    #[default]
    Loose,
    Point(Vec3),
    Palm(Vec3),
    Blade(Vec3),
}

#[derive(Clone, Copy, Default)]
pub(super) struct HandKey {
    pub space: Space,
    pub position: Vec3,
    pub wrist: Wrist,
    pub elbow: Vec3,
}

#[derive(Clone, Copy, Default)]
pub(super) struct FootKey {
    /// Under the ankle when the foot is flat, and raised by the foot's height.
    pub position: Vec3,
    pub pitch: f32,
    pub yaw: f32,
}

/// A whole pose, in metres and radians.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub time: f32,
    pub hips: Vec3,
    pub pelvis: Vec3,
    pub back: Vec3,
    pub look: Vec3,
    pub hands: [HandKey; 2],
    pub feet: [FootKey; 2],
    pub floor: f32,
}

fn metres(x: i16, y: i16, z: i16) -> Vec3 {
    Vec3::new(x.into(), y.into(), z.into()) / 100.0
}

fn radians(degrees: i16) -> f32 {
    f32::from(degrees).to_radians()
}

impl Key {
    /// `origin` is added to whatever the cues place on the ground.
    pub(super) fn follow(&mut self, cues: &[Cue], origin: Vec3) {
        let way = |x, y, z| metres(x, y, z).normalize();
        for cue in cues {
            match *cue {
                Cue::Like(cues) => self.follow(cues, origin),
                Cue::At(z, cues) => self.follow(cues, origin + metres(0, 0, z)),
                Cue::Hips(x, y, z) => self.hips = origin + metres(x, y, z),
                Cue::Pelvis(x, y, z) => self.pelvis = [x, y, z].map(radians).into(),
                Cue::Back(x, y, z) => self.back = [x, y, z].map(radians).into(),
                Cue::Look(x, y, z) => self.look = [x, y, z].map(radians).into(),
                Cue::Hand(side, space, x, y, z) => {
                    let origin = if matches!(space, Space::Ground) { origin } else { Vec3::ZERO };
                    let (hand, position) = (self.hand(side), origin + metres(x, y, z));
                    *hand = HandKey { space, position, wrist: Wrist::Loose, ..*hand };
                }
                Cue::Point(side, x, y, z) => self.hand(side).wrist = Wrist::Point(way(x, y, z)),
                Cue::Palm(side, x, y, z) => self.hand(side).wrist = Wrist::Palm(way(x, y, z)),
                Cue::Blade(x, y, z) => self.hand(R).wrist = Wrist::Blade(way(x, y, z)),
                Cue::Elbow(side, x, y, z) => {
                    self.hand(side).elbow = way(x, y, z) * Vec3::new(side.sign(), 1.0, 1.0);
                }
                Cue::Foot(side, x, z, yaw) => {
                    let position = origin + metres(x, 0, z);
                    self.feet[side as usize] = FootKey { position, pitch: 0.0, yaw: radians(yaw) };
                }
                Cue::Tilt(side, pitch, height) => {
                    let foot = &mut self.feet[side as usize];
                    (foot.pitch, foot.position.y) = (radians(pitch), f32::from(height) / 100.0);
                }
                Cue::Floor(height) => self.floor = f32::from(height) / 100.0,
                Cue::Mark(_) => {}
            }
        }
    }

    fn hand(&mut self, side: Side) -> &mut HandKey {
        &mut self.hands[side as usize]
    }
}
