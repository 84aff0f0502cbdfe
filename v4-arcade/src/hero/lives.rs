use glam::IVec2;
use v4_core::Ticks;
use v4_gameplay::Call;

use super::{Hero, Hit, Life};
use crate::Rules;
use crate::movement::Body;

/// Why a hero cannot continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContinueRefusal {
    /// The hero still has lives.
    #[error("a continue is only for a hero with no lives left")]
    LivesLeft,
    /// The hero's continues are used up.
    #[error("there are no continues left")]
    NoneLeft,
}

impl ContinueRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            ContinueRefusal::LivesLeft => "arcade-continue-lives-left",
            ContinueRefusal::NoneLeft => "arcade-continue-none-left",
        }
    }
}

impl Hero {
    /// Its lives, counting the one that it is on.
    pub fn lives(&self) -> u32 {
        self.pawn.get("Lives").unwrap_or(0.0) as u32
    }

    /// How many continues the hero has left.
    pub fn continues(&self) -> u8 {
        self.continues
    }

    /// How many lives it has lost.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// Whether it is alive and on the stage.
    pub fn is_playing(&self) -> bool {
        self.life == Life::Playing
    }

    /// Whether its lives and its continues are gone, or it let its chance to continue pass.
    pub fn is_game_over(&self) -> bool {
        self.life == Life::Out || (self.lives() == 0 && self.continues == 0)
    }

    /// Lets this life and each later one take one hit without dying.
    pub fn allow_extra_hit(&mut self, rules: &Rules) {
        self.hits_a_life = 2;
        if self.is_playing() {
            self.restore_health(rules);
        }
    }

    /// Applies the `Damage` effect, and what follows from it.
    pub fn hit(&mut self, rules: &Rules) -> Hit {
        if !self.is_playing() || !self.apply(rules, "Damage") {
            Hit::Ignored
        } else if self.pawn.get("Health").is_some_and(|health| health > 0.0) {
            self.apply(rules, "Grace");
            Hit::Absorbed
        } else {
            self.die(rules);
            Hit::Fatal
        }
    }

    /// Takes a life whatever protects it, as a pit does.
    pub(crate) fn die(&mut self, rules: &Rules) {
        self.apply(rules, "LoseLife");
        self.apply(rules, "Down");
        self.life = Life::Down(Ticks::ZERO);
        self.deaths += 1;
    }

    /// Brings it back at `feet`, briefly invulnerable and with its own gun. Returns false, and
    /// does nothing, if it is in play or has no lives.
    pub fn respawn(&mut self, rules: &Rules, feet: IVec2) -> bool {
        if self.is_playing() || self.life == Life::Out || self.lives() == 0 {
            return false;
        }
        self.restore_health(rules);
        self.apply(rules, "Grace");
        (self.life, self.body, self.weapon) = (Life::Playing, Body::at(feet, 1), self.own_weapon);
        true
    }

    /// Spends a continue on a fresh set of lives.
    pub fn use_continue(&mut self, rules: &Rules) -> Result<(), ContinueRefusal> {
        if self.lives() > 0 {
            return Err(ContinueRefusal::LivesLeft);
        } else if self.is_game_over() {
            return Err(ContinueRefusal::NoneLeft);
        }
        self.continues -= 1;
        self.apply(rules, "Continue");
        Ok(())
    }

    fn restore_health(&mut self, rules: &Rules) {
        self.apply(rules, Call::new("Revive").value("Hits", self.hits_a_life.into()));
    }
}
