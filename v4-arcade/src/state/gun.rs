//! An enemy's gun as a clock: rest, warn, fire.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::Ticks;

use crate::RATE;
use crate::rules::Attack;

/// It stays open this long after it fires, which is the time to shoot it.
const EXPOSED_FOR: Ticks = Ticks(42);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GunPhase {
    #[default]
    Resting,
    Warning,
    /// Between volleys.
    Firing,
    /// A beam is on.
    Burning,
}

/// What a tick of the clock asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GunAction {
    Warn,
    Fire,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gun {
    #[serde(rename = "beat")]
    pub phase: GunPhase,
    /// Until the next beat.
    pub wait: Ticks,
    /// The volleys of this attack that are over.
    pub volley: u8,
    exposed: Ticks,
    attack: usize,
    /// Where it points; zero until it has aimed.
    pub direction: Vec2,
    /// Where its target was, and the middle of the screen then.
    pub mark: (Vec2, Vec2),
}

impl Gun {
    pub(crate) fn delayed(wait: Ticks) -> Gun {
        Gun { wait, ..Gun::default() }
    }

    /// As it would be after `elapsed` of making `attacks` without a break.
    pub(crate) fn after(attacks: &[Attack], elapsed: i64) -> Gun {
        // A round longer than this starts from its beginning.
        const LONGEST_ROUND: i64 = 3600;
        let mut gun = Gun::default();
        let beats = |attack: &Attack| {
            let time = |seconds| i64::from(RATE.ticks(seconds).0.max(1));
            let volleys = i64::from(attack.volleys.get());
            let burn = attack.beam.as_ref().map_or(0, |beam| time(beam.seconds));
            time(attack.warning)
                + volleys * burn
                + (volleys - 1) * time(attack.gap)
                + time(attack.rest)
        };
        let round = attacks.iter().map(beats).sum();
        for _ in 0..if (1..=LONGEST_ROUND).contains(&round) { elapsed.rem_euclid(round) } else { 0 }
        {
            let Some(attack) = gun.attack(attacks) else { break };
            if gun.tick(attack, true, 1.0) == Some(GunAction::Fire) {
                gun.fired(attack, 1.0);
            }
        }
        gun
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.phase == GunPhase::Resting
    }

    pub(crate) fn is_long_at_rest(&self) -> bool {
        self.is_resting() && self.exposed.is_zero()
    }

    /// The attack that it is making, or will make next.
    pub(crate) fn attack<'k>(&self, attacks: &'k [Attack]) -> Option<&'k Attack> {
        attacks.get(self.attack.checked_rem(attacks.len())?)
    }

    /// Rests are divided by `density`. Follow [`GunAction::Fire`] with [`fired`](Self::fired).
    pub(crate) fn tick(
        &mut self,
        attack: &Attack,
        has_target: bool,
        density: f32,
    ) -> Option<GunAction> {
        self.exposed.count_down();
        self.wait.count_down();
        match self.phase {
            _ if !self.wait.is_zero() => None,
            GunPhase::Burning => {
                self.end_volley(attack, density);
                None
            }
            _ if !has_target => {
                (self.phase, self.volley) = (GunPhase::Resting, 0);
                None
            }
            GunPhase::Resting => {
                (self.phase, self.wait) = (GunPhase::Warning, RATE.ticks(attack.warning));
                Some(GunAction::Warn)
            }
            GunPhase::Warning | GunPhase::Firing => Some(GunAction::Fire),
        }
    }

    pub(crate) fn fired(&mut self, attack: &Attack, density: f32) {
        match attack.beam {
            Some(_) => (self.phase, self.wait) = (GunPhase::Burning, attack.burn()),
            None => self.end_volley(attack, density),
        }
    }

    fn end_volley(&mut self, attack: &Attack, density: f32) {
        (self.exposed, self.volley) = (EXPOSED_FOR, self.volley.saturating_add(1));
        if self.volley < attack.volleys.get() {
            (self.phase, self.wait) = (GunPhase::Firing, RATE.ticks(attack.gap));
        } else {
            let rest = Ticks((RATE.ticks(attack.rest).0 as f32 / density).round() as u32);
            (self.phase, self.wait, self.volley) = (GunPhase::Resting, rest, 0);
            self.attack = self.attack.wrapping_add(1);
        }
    }
}
