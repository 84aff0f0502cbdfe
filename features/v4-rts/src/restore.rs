//! The way back in for a skirmish that was saved.

use v4_field::{InvalidState, World};

use crate::army::{Army, Order, Unit};
use crate::brain::{Fact, Task};
use crate::tuning::Is;
use crate::{Rts, Tuning};

impl Rts {
    pub(crate) fn restored(
        mut self,
        world: World<'_>,
        tuning: &Tuning,
    ) -> Result<Self, InvalidState> {
        let walks =
            |id| world.actor(id).map(|actor| matches!(tuning.is(actor), Is::Fighter | Is::Worker));
        let all_walk = self.army.units.iter().all(|unit| walks(unit.id) != Some(false));
        InvalidState::unless(all_walk, "army.units", "include one whose role is to be a building")?;
        let none_walks = self.sites.iter().all(|site| walks(site.id) != Some(true));
        InvalidState::unless(none_walks, "sites", "include one whose role is to fight or work")?;
        let is_work = self.sites.iter().all(|site| site.work_left.is_finite());
        InvalidState::unless(is_work, "sites", "need work that is infinite or NaN")?;
        let are_near = self.sites.iter().filter_map(|site| site.rally).all(|at| world.contains(at));
        InvalidState::unless(are_near, "sites", "have a rally point off the level")?;
        let are_amounts =
            [self.waves.waited, self.waves.earned].iter().all(|amount| amount.is_finite());
        InvalidState::unless(are_amounts, "waves", "hold a number that is infinite or NaN")?;
        self.army = self.army.restore(world).map_err(|fault| fault.within("army"))?;
        Ok(self)
    }
}

impl Army {
    /// Units take the speed that their kind has now.
    fn restore(mut self, world: World<'_>) -> Result<Army, InvalidState> {
        self.crowd = self.crowd.restore().map_err(|fault| fault.within("crowd"))?;
        let is_plain = self.crowd.settings() == Army::default().crowd.settings();
        InvalidState::unless(is_plain, "crowd.settings", "are not an army's")?;
        let is_in_order = self.units.is_sorted_by(|one, other| one.id < other.id);
        InvalidState::unless(is_in_order, "units", "are not in order of id, each id once")?;
        let mut agents = Vec::from_iter(self.units.iter().map(|unit| unit.agent));
        agents.sort_unstable();
        let has_one_each = agents.is_sorted_by(|one, other| one < other)
            && agents.len() == self.crowd.agents().len();
        InvalidState::unless(has_one_each, "crowd.agents", "are not one for each unit")?;
        for (index, unit) in self.units.iter_mut().enumerate() {
            if let Some(actor) = world.actor(unit.id) {
                _ = self.crowd.set_speed(unit.agent, world.kind(actor).speed * world.pace(actor));
            }
            InvalidState::unless(
                self.crowd.agent(unit.agent).is_some(),
                "agent",
                "is not in the crowd",
            )
            .and_then(|()| check_orders(unit, world))
            .and_then(|()| restore_brain(unit, world))
            .map_err(InvalidState::in_item("units", index))?;
        }
        Ok(self)
    }
}

fn check_orders(unit: &Unit, world: World<'_>) -> Result<(), InvalidState> {
    let across = world.level().size().as_vec2().length();
    let mut spots = unit.habit.into_iter().chain([unit.order]).flat_map(Order::spots);
    let are_near = spots.all(|spot| world.contains(spot.at) && spot.offset.length() <= across);
    InvalidState::unless(are_near, "order", "leads off the level")
}

fn restore_brain(unit: &mut Unit, world: World<'_>) -> Result<(), InvalidState> {
    if let Some((brain, tree)) = unit.brain.take().zip(world.tree::<Task, Fact>()) {
        unit.brain = Some(brain.restore(tree).map_err(|fault| fault.within("brain"))?);
    }
    Ok(())
}
