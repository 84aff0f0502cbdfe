//! Shooting, jumping and dropping. Each is an ability: the pawn has the last word on all three.

use v4_core::Key;
use v4_gameplay::{Ability, Call, Refusal};

use super::{Hero, POWERED_UP};
use crate::{Rules, Weapon};

const SHOOT: Key<Ability> = Key::new("Shoot");
const JUMP: Key<Ability> = Key::new("Jump");
const DROP_PLATFORM: Key<Ability> = Key::new("DropPlatform");

/// Why a hero did not shoot, jump or drop. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum VerbRefusal {
    /// The ability system said no: another cell, no grant, a blocking tag or a cooldown.
    #[error(transparent)]
    Ability(#[from] Refusal),
    /// Nothing to shoot with.
    #[error("the hero has no weapon")]
    MissingWeapon,
    /// The weapon in hand cannot fire.
    #[error("the weapon has no rate, no projectiles or no damage")]
    InvalidWeapon,
    /// Nothing to jump from.
    #[error("the hero is in the air")]
    NoFooting,
    /// Nothing to drop through.
    #[error("the hero is not on a one-way platform")]
    NotOnPlatform,
}

impl VerbRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            VerbRefusal::Ability(refusal) => refusal.tag(),
            VerbRefusal::MissingWeapon => "missing-arcade-weapon",
            VerbRefusal::InvalidWeapon => "arcade-weapon-invalid",
            VerbRefusal::NoFooting => "arcade-jump-no-footing",
            VerbRefusal::NotOnPlatform => "arcade-drop-not-on-platform",
        }
    }
}

impl Hero {
    /// Activates `Shoot`, and returns the weapon whose projectiles are now due.
    pub fn shoot<'r>(&mut self, rules: &'r Rules) -> Result<&'r Weapon, VerbRefusal> {
        let weapon = self.weapon.ok_or(VerbRefusal::MissingWeapon).and_then(|key| {
            rules
                .weapons
                .get(key)
                .filter(|weapon| weapon.can_fire())
                .ok_or(VerbRefusal::InvalidWeapon)
        });
        let boost = if self.pawn.tags().has(&POWERED_UP) { rules.powered_up_rate } else { 1.0 };
        let rate = weapon.as_ref().map_or(1.0, |weapon| weapon.rate() * boost);
        self.perform(rules, Call::new(SHOOT).value("FireRate", rate), weapon)
    }

    /// Activates `Jump`: from the ground, a ladder or a wall, or just after leaving one.
    pub fn jump(&mut self, rules: &Rules) -> Result<(), VerbRefusal> {
        self.perform(
            rules,
            JUMP.into(),
            self.body.can_jump().then_some(()).ok_or(VerbRefusal::NoFooting),
        )?;
        self.body.jump(&rules.tuning.movement);
        Ok(())
    }

    /// Activates `DropPlatform`.
    pub fn drop_platform(&mut self, rules: &Rules) -> Result<(), VerbRefusal> {
        self.perform(
            rules,
            DROP_PLATFORM.into(),
            self.body.can_drop().then_some(()).ok_or(VerbRefusal::NotOnPlatform),
        )?;
        self.body.drop_through(&rules.tuning.movement);
        Ok(())
    }

    /// The ability system's reason comes before the hero's own, and nothing is spent on either.
    fn perform<T>(
        &mut self,
        rules: &Rules,
        ability: Call<'_, Ability>,
        own: Result<T, VerbRefusal>,
    ) -> Result<T, VerbRefusal> {
        if own.is_err() {
            self.pawn.can_activate(&rules.gameplay, ability)?;
        } else {
            self.pawn
                .activate(&rules.gameplay, ability, [])?
                .deliver(&rules.gameplay, &mut self.pawn);
        }
        own
    }
}
