//! An enemy's gun as a clock: rest, warn, fire.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::Ticks;

use crate::RATE;
use crate::rules::Attack;

/// It stays open this long after it fires, which is the time to shoot it.
const EXPOSED_FOR: Ticks = Ticks(42);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Beat {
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
pub(super) enum Stroke {
    Warn,
    Fire,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gun {
    pub beat: Beat,
    /// Until the next beat.
    pub wait: Ticks,
    /// The volleys of this attack that are over.
    pub volley: u8,
    exposed: Ticks,
    attack: usize,
    /// Where it points; zero until it has aimed.
    pub direction: Vec2,
    /// Where its prey was, and the middle of the screen then.
    pub mark: (Vec2, Vec2),
}

impl Gun {
    pub(super) fn delayed(wait: Ticks) -> Gun {
        Gun { wait, ..Gun::default() }
    }

    /// As it would be after `elapsed` of making `attacks` without a break.
    pub(super) fn after(attacks: &[Attack], elapsed: i64) -> Gun {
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
            if gun.tick(attack, true, 1.0) == Some(Stroke::Fire) {
                gun.fired(attack, 1.0);
            }
        }
        gun
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.beat == Beat::Resting
    }

    pub(super) fn is_long_at_rest(&self) -> bool {
        self.is_resting() && self.exposed.is_zero()
    }

    /// The attack that it is making, or will make next.
    pub(crate) fn attack<'k>(&self, attacks: &'k [Attack]) -> Option<&'k Attack> {
        attacks.get(self.attack.checked_rem(attacks.len())?)
    }

    /// Rests are divided by `density`. Follow [`Stroke::Fire`] with [`fired`](Self::fired).
    pub(super) fn tick(
        &mut self,
        attack: &Attack,
        has_target: bool,
        density: f32,
    ) -> Option<Stroke> {
        self.exposed.count_down();
        self.wait.count_down();
        match self.beat {
            _ if !self.wait.is_zero() => None,
            Beat::Burning => {
                self.end_volley(attack, density);
                None
            }
            _ if !has_target => {
                (self.beat, self.volley) = (Beat::Resting, 0);
                None
            }
            Beat::Resting => {
                (self.beat, self.wait) = (Beat::Warning, RATE.ticks(attack.warning));
                Some(Stroke::Warn)
            }
            Beat::Warning | Beat::Firing => Some(Stroke::Fire),
        }
    }

    pub(super) fn fired(&mut self, attack: &Attack, density: f32) {
        match attack.beam {
            Some(_) => (self.beat, self.wait) = (Beat::Burning, attack.burn()),
            None => self.end_volley(attack, density),
        }
    }

    fn end_volley(&mut self, attack: &Attack, density: f32) {
        (self.exposed, self.volley) = (EXPOSED_FOR, self.volley.saturating_add(1));
        if self.volley < attack.volleys.get() {
            (self.beat, self.wait) = (Beat::Firing, RATE.ticks(attack.gap));
        } else {
            let rest = Ticks((RATE.ticks(attack.rest).0 as f32 / density).round() as u32);
            (self.beat, self.wait, self.volley) = (Beat::Resting, rest, 0);
            self.attack += 1;
        }
    }
}
