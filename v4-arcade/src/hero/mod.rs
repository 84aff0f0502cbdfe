//! A player's character: a pawn of the ability system, a body, and a gun.

mod carry;
mod kit;
mod life;
mod lives;
mod verbs;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::Seat;
use v4_core::{Key, Tag};
use v4_gameplay::{Call, Effect, Pawn};
use v4_input::Pad;

pub use self::kit::Kit;
pub use self::life::Hit;
pub(crate) use self::life::Life;
pub use self::lives::ContinueRefusal;
pub use self::verbs::VerbRefusal;
use crate::movement::{Body, Command};
use crate::rules::PickupKind;
use crate::{Aim, Rules, Stance, Weapon};

pub(crate) const POWERED_UP: Tag = Tag::new("State.PoweredUp");
pub(crate) const IN_GRACE: Tag = Tag::new("State.Invulnerable.Grace");
pub(crate) const IN_BARRIER: Tag = Tag::new("State.Invulnerable.Barrier");

/// Heights of the gun's pivot above the feet, and its length, to match the art.
const SHOULDER: f32 = 60.0;
const TUCKED_SHOULDER: f32 = 44.0;
const PRONE_SHOULDER: f32 = 14.0;
const BARREL: f32 = 40.0;
const PRONE_BARREL: f32 = 52.0;

/// One player's character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub(crate) pawn: Pawn<Seat>,
    pub(crate) body: Body,
    pub(crate) life: Life,
    weapon: Option<Key<Weapon>>,
    /// What it starts each life with.
    pub(crate) own_weapon: Option<Key<Weapon>>,
    pub(crate) aim: Aim,
    /// The pad of the tick before, to tell a press from a hold.
    pub(crate) pad: Pad,
    /// Where it last stood on safe ground.
    pub(crate) refuge: IVec2,
    hits_a_life: u8,
    continues: u8,
    pub(crate) collects: bool,
    /// `None` for one that earns no points.
    score: Option<u64>,
    deaths: u32,
}

impl Hero {
    /// The hero's attributes, effects and abilities.
    pub fn pawn(&self) -> &Pawn<Seat> {
        &self.pawn
    }

    /// The hero's pawn, to grant abilities and apply effects.
    pub fn pawn_mut(&mut self) -> &mut Pawn<Seat> {
        &mut self.pawn
    }

    /// The seat of the player whose hero it is.
    pub fn seat(&self) -> Seat {
        self.pawn.id()
    }

    /// Where it stands, in world units from the stage's bottom left.
    pub fn feet(&self) -> IVec2 {
        self.body.feet
    }

    /// Whether the hero stands, lies, jumps, slides or climbs.
    pub fn stance(&self) -> Stance {
        self.body.stance
    }

    /// Where its gun points.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Option<Key<Weapon>> {
        self.weapon
    }

    /// Takes up another weapon, or none, and hands back the one that it replaces.
    pub fn equip(&mut self, weapon: Option<Key<Weapon>>) -> Option<Key<Weapon>> {
        std::mem::replace(&mut self.weapon, weapon)
    }

    /// The hero's points.
    pub fn score(&self) -> u64 {
        self.score.unwrap_or(0)
    }

    /// Adds `points` times its score multiplier, with any extra lives that they earn. Returns what
    /// was added.
    pub fn award(&mut self, rules: &Rules, points: u32) -> u64 {
        let Some(before) = self.score else { return 0 };
        let added =
            (points as f32 * self.pawn.get("ScoreMultiplier").unwrap_or(1.0)).round() as u64;
        let step = u64::from(rules.tuning.lives.score_for_a_life.get());
        let after = *self.score.insert(before.saturating_add(added));
        if !self.is_game_over() {
            // More at once than a stat block would hold are not worth the loop.
            for _ in (before / step..after / step).take(100) {
                self.apply(rules, "ExtraLife");
            }
        }
        added
    }

    pub(crate) fn collect(&mut self, rules: &Rules, pickup: &PickupKind) -> u64 {
        let weapon = pickup.weapon.as_ref().and_then(|name| rules.weapons.entry(name));
        let shield = weapon.and_then(|(_, weapon)| weapon.shield.as_ref());
        if let (Some((name, _)), None) = (weapon, shield) {
            self.equip(Some(name.key()));
        }
        for effect in shield.into_iter().chain(&pickup.effect) {
            self.apply(rules, effect);
        }
        self.award(rules, pickup.score)
    }

    /// Returns whether it landed. The effects' own tags and cells decide that.
    fn apply<'a>(&mut self, rules: &Rules, effect: impl Into<Call<'a, Effect>>) -> bool {
        self.pawn.apply(&rules.gameplay, effect).is_ok()
    }

    pub(crate) fn take_aim(&mut self, command: Command) {
        let (body, mut way) = (&self.body, command.way);
        match body.stance {
            Stance::Prone => way = IVec2::ZERO,
            Stance::Sliding => way.x = body.facing,
            // Up and down alone are for climbing.
            Stance::Climbing if way.x == 0 && !command.stands_fast => way.y = 0,
            _ => {}
        }
        self.aim = Aim::of(way.as_vec2()).unwrap_or(Aim::level(body.facing));
    }

    /// The gun's pivot, and the length from there to its muzzle.
    pub(crate) fn gun(&self) -> (Vec2, f32) {
        let (height, length) = gun_of(&self.body);
        (self.body.feet.as_vec2() + Vec2::Y * height, length)
    }
}

/// The height of the pivot, and the length of the barrel.
pub(crate) fn gun_of(body: &Body) -> (f32, f32) {
    match body.stance {
        Stance::Prone => (PRONE_SHOULDER, PRONE_BARREL),
        Stance::Airborne if body.has_jumped => (TUCKED_SHOULDER, BARREL),
        _ => (SHOULDER, BARREL),
    }
}
