//! Enemies and bosses, composed from a motion, attacks, parts and phases. `docs/enemies.md` has
//! the format.
//!
//! Offsets are world units from the enemy's position, for one that faces right.

use std::num::{NonZeroU8, NonZeroU16};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Name, Seconds, Ticks};

use super::{Aiming, Beam, BulletKind, Degrees, Share, SpriteRef, Units};
use crate::RATE;
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Offset([i16; 2]);

impl Offset {
    pub(crate) fn facing(self, facing: i32) -> Vec2 {
        IVec2::new(i32::from(self.0[0]) * facing, self.0[1].into()).as_vec2()
    }
}

/// Left, bottom, right and top.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Extent([i16; 4]);

impl Extent {
    pub(crate) fn facing(self, facing: i32) -> Rect {
        let [left, bottom, right, top] = self.0.map(i32::from);
        if facing < 0 {
            Rect::new(-right, bottom, -left, top)
        } else {
            Rect::new(left, bottom, right, top)
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct EnemyKind {
    /// Its title, if the stage ends with it.
    #[serde(serialize_with = "v4_core::hashing::any_case")]
    pub boss: Option<String>,
    /// The damage that destroys it. The machine gun does 9 a second.
    pub health: NonZeroU16,
    /// The points for destroying it.
    #[serde(default)]
    pub score: u32,
    /// Where it can be hurt: for a boss, its weak point.
    pub body: Extent,
    /// Armour that stops shots.
    pub hull: Option<Extent>,
    /// What sort of thing it is.
    #[serde(default)]
    pub nature: Nature,
    /// When it can be hurt.
    #[serde(default)]
    pub opens: Opening,
    /// The way that it faces.
    faces: Option<Faces>,
    /// How it moves.
    #[serde(default)]
    pub motion: Motion,
    /// Used in turn, until a phase begins.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// The last one whose conditions hold is in force.
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// Other enemies that move with it.
    #[serde(default)]
    pub parts: Vec<Part>,
    /// The enemies that come out when it is destroyed.
    #[serde(default)]
    pub leaves: Vec<Name<EnemyKind>>,
    /// One volley that is fired when it is destroyed. It cannot be a beam.
    pub last_gasp: Option<Attack>,
    /// Its sprites.
    #[serde(skip_serializing)]
    pub look: Look,
}

impl Named for EnemyKind {
    const KIND: &'static str = "enemy";
}

/// Phase 0 is the time before the first of `phases`.
impl EnemyKind {
    fn phase(&self, phase: usize) -> Option<&Phase> {
        self.phases.get(phase.checked_sub(1)?)
    }

    pub(crate) fn attacks_in(&self, phase: usize) -> &[Attack] {
        self.phase(phase).and_then(|it| it.attacks.as_ref()).unwrap_or(&self.attacks)
    }

    pub(crate) fn motion_in(&self, phase: usize) -> &Motion {
        self.phase(phase).and_then(|it| it.motion.as_ref()).unwrap_or(&self.motion)
    }

    pub(crate) fn look_in(&self, phase: usize) -> &Look {
        self.phase(phase).and_then(|it| it.look.as_ref()).unwrap_or(&self.look)
    }

    pub(crate) fn faces(&self) -> Faces {
        let is_built_in = self.boss.is_some() || self.nature != Nature::Foe;
        self.faces.unwrap_or(if is_built_in { Faces::Fixed } else { Faces::Player })
    }

    /// What meets the ground: all of it down to its feet, and the same either way round, so that
    /// turning never puts it in a wall.
    pub(crate) fn footprint(&self) -> Rect {
        let (body, hull) = (self.body.facing(1), self.hull.unwrap_or(self.body).facing(1));
        let (min, max) = (body.min.min(hull.min), body.max.max(hull.max));
        let half = max.x.max(-min.x);
        Rect::new(-half, min.y.min(0), half, max.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Nature {
    #[default]
    Foe,
    /// A touch opens it.
    Friend,
    /// Bars the way until it is shot.
    Door,
    /// Cannot be shot, and keeps to the stage's clock.
    Trap,
    /// A trap that is harmless to touch.
    Emitter,
}

impl Nature {
    pub(crate) fn is_trap(self) -> bool {
        matches!(self, Nature::Trap | Nature::Emitter)
    }

    pub(crate) fn hurts_to_touch(self) -> bool {
        matches!(self, Nature::Foe | Nature::Trap)
    }

    pub(crate) fn holds_an_arena(self) -> bool {
        matches!(self, Nature::Foe | Nature::Door)
    }
}

/// When it can be hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opening {
    #[default]
    Always,
    Attacking,
    Resting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Faces {
    Player,
    Fixed,
    /// The way that it goes.
    Ahead,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum Motion {
    #[default]
    Still,
    Lurk,
    Run { speed: Units },
    Patrol { speed: Units },
    Hop { speed: Units, height: Units, rest: Seconds },
    Roll { speed: Units, #[serde(default)] bounce: Units },
    Charge { speed: Units, warning: Seconds, rest: Seconds },
    Drift { speed: Units, height: Units, every: Seconds },
    Swoop { speed: Units, range: Units, warning: Seconds },
    Chase { speed: Units, turn: Units },
    Fall { speed: Units, range: Units, warning: Seconds },
    Weave { sway: Offset, every: Seconds },
    Orbit { sway: Offset, every: Seconds },
    Stalk { speed: Units, reach: Offset },
    Path { points: Vec<Offset>, speed: Units, #[serde(default)] pause: Seconds },
    Blink { points: Vec<Offset>, stay: Seconds, warning: Seconds },
}

impl Motion {
    pub(crate) fn is_on_foot(&self) -> bool {
        use Motion::{Charge, Hop, Lurk, Patrol, Roll, Run, Still};
        matches!(
            self,
            Still | Lurk | Run { .. } | Patrol { .. } | Hop { .. } | Roll { .. } | Charge { .. }
        )
    }

    /// Whether it leaves its place for good.
    pub(crate) fn roams(&self) -> bool {
        use Motion::{Chase, Drift, Hop, Roll, Run, Swoop};
        matches!(
            self,
            Run { .. } | Hop { .. } | Roll { .. } | Drift { .. } | Swoop { .. } | Chase { .. }
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Phase {
    /// At most this many parts are left.
    pub parts_left: Option<u8>,
    /// At most this share of its health is left.
    pub health_left: Option<Share>,
    /// Its attacks, in place of the enemy's own.
    pub attacks: Option<Vec<Attack>>,
    /// Its motion, in place of the enemy's own.
    pub motion: Option<Motion>,
    /// Its sprites, in place of the enemy's own.
    #[serde(skip_serializing)]
    pub look: Option<Look>,
}

/// An enemy of its own that weaves or circles about `at`, on a neck from `socket`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Part {
    /// The part's own kind.
    pub enemy: Name<EnemyKind>,
    /// Where its neck begins.
    #[serde(default)]
    pub socket: Offset,
    /// Its place on the whole.
    pub at: Offset,
    /// How far it weaves or circles about that.
    #[serde(default)]
    pub sway: Offset,
    /// The time of one round.
    #[serde(default)]
    pub every: Seconds,
    /// Whether it circles, and does not weave.
    #[serde(default)]
    pub orbits: bool,
    /// The share of a turn at which it starts.
    #[serde(default)]
    pub starts_at: Share,
    /// It keeps this far behind the whole, along the whole's path.
    pub trails: Option<Units>,
    /// Before its first attack, so that parts take turns.
    #[serde(default)]
    pub delay: Seconds,
    /// Whether the whole is safe while it is left.
    #[serde(default = "yes")]
    pub shields: bool,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Look {
    /// Its usual sprite.
    pub sprite: Name<SpriteRef>,
    /// The sprite while it aims up.
    pub aiming_up: Option<Name<SpriteRef>>,
    /// The sprite while it aims down.
    pub aiming_down: Option<Name<SpriteRef>>,
    /// The sprite while it attacks.
    pub attacking: Option<Name<SpriteRef>>,
    /// While it cannot be hurt.
    pub guarded: Option<Name<SpriteRef>>,
    /// The sprite while it moves.
    pub moving: Option<Name<SpriteRef>>,
    /// The sprite while it is in the air.
    pub airborne: Option<Name<SpriteRef>>,
    /// Drawn at the pivot. Its frames are directions.
    pub barrel: Option<Name<SpriteRef>>,
    /// Drawn at its position; `sprite` then goes in the middle of its body.
    pub hull: Option<Name<SpriteRef>>,
    /// The hull's sprite while it attacks.
    pub hull_attacking: Option<Name<SpriteRef>>,
    /// The hull's sprite while it moves.
    pub hull_moving: Option<Name<SpriteRef>>,
    /// The hull's sprite while it is in the air.
    pub hull_airborne: Option<Name<SpriteRef>>,
    /// Repeated from the socket to a part.
    pub neck: Option<Name<SpriteRef>>,
}

impl Look {
    pub(crate) fn sprites(&self) -> impl Iterator<Item = &Name<SpriteRef>> {
        let poses = [&self.aiming_up, &self.aiming_down, &self.attacking, &self.guarded];
        let others = [&self.moving, &self.airborne, &self.barrel, &self.hull, &self.hull_attacking];
        poses
            .into_iter()
            .chain(others)
            .chain([&self.hull_moving, &self.hull_airborne, &self.neck])
            .flatten()
            .chain([&self.sprite])
    }
}

/// It has one of `bullet`, `summons` and `beam`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Attack {
    /// The kind of bullet that it fires.
    pub bullet: Option<Name<BulletKind>>,
    /// The enemy that comes out, in place of a bullet.
    pub summons: Option<Name<EnemyKind>>,
    /// The beam that it lights, in place of a bullet.
    pub beam: Option<Beam>,
    /// The bullets' speed.
    #[serde(default)]
    pub speed: Units,
    /// The way that it fires.
    #[serde(default)]
    pub aim: Aiming,
    /// Where on the enemy it comes from.
    #[serde(default)]
    pub pivot: Offset,
    /// From the pivot to the muzzle.
    #[serde(default)]
    pub reach: Units,
    /// In a volley, `fan` degrees from first to last.
    #[serde(default = "one")]
    pub shots: NonZeroU8,
    /// The degrees from a volley's first shot to its last. 360 is an even ring.
    #[serde(default)]
    pub fan: Units,
    /// In the attack, `gap` apart, each turned by `spin` from the last.
    #[serde(default = "one")]
    pub volleys: NonZeroU8,
    /// The time between two volleys.
    #[serde(default)]
    pub gap: Seconds,
    /// How far each volley is turned from the last.
    #[serde(default)]
    pub spin: Degrees,
    /// How long it shows that it is about to fire.
    #[serde(default)]
    pub warning: Seconds,
    /// The pause after it.
    #[serde(default)]
    pub rest: Seconds,
}

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}

impl Attack {
    /// Those of its keys that are set, and that say what happens before or after its first volley.
    pub(crate) fn keys_that_take_time(&self) -> impl Iterator<Item = &'static str> {
        let keys = [
            ("beam", self.beam.is_some()),
            ("volleys", self.volleys != one()),
            ("gap", self.gap.0 != 0.0),
            ("spin", self.spin.0 != 0.0),
            ("warning", self.warning.0 != 0.0),
            ("rest", self.rest.0 != 0.0),
        ];
        keys.into_iter().filter_map(|(key, is_set)| is_set.then_some(key))
    }

    /// How long each volley's beam lasts.
    pub(crate) fn burn(&self) -> Ticks {
        self.beam.as_ref().map_or(Ticks::ZERO, |beam| RATE.ticks(beam.seconds))
    }
}
