//! The way back in for a contract that was saved.

use v4_field::{Ground, InvalidState, World};

use crate::gala::{Gala, public_floor};
use crate::state::Task;
use crate::{Stealth, Tuning};

impl Stealth {
    pub(crate) fn restored(
        mut self,
        world: World<'_>,
        tuning: &Tuning,
    ) -> Result<Self, InvalidState> {
        let is_the_hero = world.hero().is_none_or(|hero| hero.id() == self.hero);
        InvalidState::unless(is_the_hero, "hero", "is not the first friend in the cast")?;
        // The target's body may have been hidden.
        let is_the_target =
            world.actor(self.target).is_none_or(|target| target.kind() == tuning.target.key());
        if !is_the_target {
            let cause = format_args!("is not the `{}` whom the contract is on", tuning.target);
            return Err(InvalidState::new("target", cause));
        }
        InvalidState::unless(!self.day.0.is_zero(), "day", "takes no time")?;
        InvalidState::unless(
            self.coin.is_none_or(|at| world.contains(at)),
            "coin",
            "is off the level",
        )?;
        if let Some(Task::Picking(cell)) = self.task {
            let is_a_door = world.level().ground(cell) == Ground::Door;
            InvalidState::unless(is_a_door, "task", "picks a lock where there is no door")?;
        }
        self.gala = self.gala.restore(world, tuning).map_err(|fault| fault.within("gala"))?;
        Ok(self)
    }
}

impl Gala {
    /// The guests go by the level's zones, exits and gatherings as they are now.
    fn restore(mut self, world: World<'_>, tuning: &Tuning) -> Result<Gala, InvalidState> {
        self.crowd = self.crowd.restore().map_err(|fault| fault.within("crowd"))?;
        let keeps_time = self.crowd.settings().rate == v4_core::TickRate::DEFAULT;
        InvalidState::unless(keeps_time, "crowd.settings.rate", "is not the field's")?;
        self.floor = public_floor(world, tuning);
        self.crowd.set_exits(world.level().marked("exit"));
        self.crowd.set_gatherings(world.level().marked("gathering"));
        Ok(self)
    }
}
