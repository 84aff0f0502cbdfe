//! What a hero takes from one stage into the next.

use v4_gameplay::Call;
use v4_host::Carried;

use super::{Hero, POWERED_UP};
use crate::Rules;

const POWER_UP: &str = "PowerUp";

impl Hero {
    /// What it has, for [`Setup::carried`](v4_host::Setup::carried).
    pub fn carried(&self, rules: &Rules) -> Carried {
        let mut carried = Carried::default();
        (carried.score, carried.lives, carried.continues) =
            (self.score(), self.lives(), self.continues);
        let weapon =
            self.weapon.filter(|_| self.is_playing()).and_then(|key| rules.weapons.entry(key));
        carried.items.extend(weapon.map(|(name, _)| name.to_string()));
        carried.items.extend(self.pawn.tags().has(&POWERED_UP).then(|| POWER_UP.into()));
        carried
    }

    /// One who was out gets a life, so that a partner's win brings both back.
    pub(crate) fn take_up(&mut self, rules: &Rules, carried: &Carried) {
        self.apply(rules, Call::new("Carry").value("Lives", carried.lives.max(1) as f32));
        // The change is no event of this stage.
        self.pawn.step(&rules.gameplay).for_each(drop);
        self.continues = self.continues.min(carried.continues);
        self.score = self.score.map(|_| carried.score);
        for item in &carried.items {
            match rules.weapons.entry(item.as_str()) {
                Some((name, weapon)) if weapon.can_fire() => self.weapon = Some(name.key()),
                _ if item == POWER_UP => _ = self.apply(rules, POWER_UP),
                _ => {}
            }
        }
    }
}
