use v4_core::InvalidState;

use super::body::check_place;
use crate::{Hero, Rules};

/// More than any game has, and few enough that those of all heroes and rounds can be added up.
const MAX_DEATHS: u32 = 1 << 24;

impl Hero {
    /// Takes back a hero that was read from a save, or says why it cannot be played on. A
    /// [`Battle`](crate::Battle) does this for its own.
    pub fn restore(mut self, rules: &Rules) -> Result<Hero, InvalidState> {
        self.body.check().map_err(|fault| fault.within("body"))?;
        check_place(self.refuge.as_vec2(), "refuge")?;
        for (field, weapon) in [("weapon", self.weapon()), ("own_weapon", self.own_weapon)] {
            let is_known = weapon.is_none_or(|weapon| rules.weapons.get(weapon).is_some());
            InvalidState::unless(is_known, field, "is not among the weapons")?;
        }
        InvalidState::unless(self.deaths() <= MAX_DEATHS, "deaths", "are more than any game has")?;
        self.pawn = self.pawn.restore(&rules.gameplay).map_err(|fault| fault.within("pawn"))?;
        Ok(self)
    }
}
