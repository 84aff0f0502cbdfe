//! The way back in for a contract that was saved.

use v4_field::{Ground, InvalidState, Vec3Swizzles, World, at_height};

use crate::state::{Agent, Task};
use crate::{Stealth, Tuning};

impl Stealth {
    pub(crate) fn restored(
        mut self,
        world: World<'_>,
        tuning: &Tuning,
    ) -> Result<Self, InvalidState> {
        if let Some(hero) = world.hero().filter(|_| self.agents.is_empty()) {
            let coin = self.saved_coin.take().map(|at| at_height(at, 0.0));
            self.agents.push(Agent { task: self.saved_task.take(), coin, ..Agent::new(hero.id()) });
        }
        // The target's body may have been hidden.
        let is_the_target =
            world.actor(self.target).is_none_or(|target| target.kind() == tuning.target.key());
        if !is_the_target {
            let cause = format_args!("is not the `{}` whom the contract is on", tuning.target);
            return Err(InvalidState::new("target", cause));
        }
        InvalidState::unless(!self.day.0.is_zero(), "day", "takes no time")?;
        for (index, agent) in self.agents.iter().enumerate() {
            agent.check(world).map_err(InvalidState::in_item("agents", index))?;
        }
        let crowd = self.gala.crowd.restore().map_err(|fault| fault.within("gala.crowd"))?;
        let keeps_time = crowd.settings().rate == v4_core::TickRate::DEFAULT;
        InvalidState::unless(keeps_time, "gala.crowd.settings.rate", "is not the field's")?;
        self.gala.crowd = crowd;
        // A client's view has no crowd to lead.
        if self.guests().next().is_some() {
            self.gala.learn_the_house(world.level());
        }
        Ok(self)
    }
}

impl Agent {
    fn check(&self, world: World<'_>) -> Result<(), InvalidState> {
        let is_played = world.players().any(|player| player.id() == self.id);
        InvalidState::unless(is_played, "id", "is no player's character")?;
        let is_near = self.coin.is_none_or(|at| world.contains(at.xz()) && at.y.abs() < 100.0);
        InvalidState::unless(is_near, "coin", "is off the level")?;
        let Some(Task::Picking(square)) = self.task else { return Ok(()) };
        let is_a_door = world.level().ground(square) == Ground::Door;
        InvalidState::unless(is_a_door, "task", "picks a lock where there is no door")
    }
}
