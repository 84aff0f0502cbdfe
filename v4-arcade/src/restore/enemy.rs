use v4_core::InvalidState;

use super::body::{check_facing, check_place, check_way};
use crate::Mission;
use crate::state::{Enemy, Origin, Travel};

impl Enemy {
    /// It keeps the health that it had, and takes the rest from its kind as that is now.
    pub(super) fn restore(
        &mut self,
        Mission { rules, stage, .. }: &Mission,
    ) -> Result<(), InvalidState> {
        let Some((name, kind)) = rules.enemies.entry(self.kind) else {
            return Err(InvalidState::new("kind", "is not among the kinds of enemy"));
        };
        self.nature = kind.nature;
        if let Origin::Placed(index) = self.origin {
            let placed = stage.layout.enemies.get(index);
            if placed
                .is_none_or(|placed| placed.kind != self.kind || placed.at.as_vec2() != self.home.0)
            {
                let cause = format_args!(
                    "is the stage's enemy {index}, which is not a `{name}` at {}",
                    self.home.0
                );
                return Err(InvalidState::new("origin", cause));
            }
        }
        let is_an_arena = self.guards.is_none_or(|arena| arena < stage.layout.arenas.len());
        InvalidState::unless(is_an_arena, "guards", "is not an arena of the stage")?;
        let is_health = self.full_health > 0 && self.health <= self.full_health;
        InvalidState::unless(is_health, "health", "is not a share of `full_health`")?;
        self.check_motion()
    }

    fn check_motion(&self) -> Result<(), InvalidState> {
        check_place(self.position, "position")?;
        check_facing(self.facing, "facing")?;
        check_place(self.home.0, "home")?;
        check_facing(self.home.1, "home[1]")?;
        check_way(self.stride, "stride")?;
        check_way(self.gun.direction, "gun.direction")?;
        check_way(self.gun.mark.0, "gun.mark")?;
        check_place(self.gun.mark.1, "gun.mark")?;
        match &self.travel {
            Travel::OnFoot(body) => body.check().map_err(|fault| fault.within("travel")),
            Travel::Aloft(velocity) => check_way(*velocity, "travel"),
            _ => Ok(()),
        }
    }
}
