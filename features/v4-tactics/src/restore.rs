//! The way back in for a patrol that was saved.

use v4_field::{InvalidState, Side, Vec3Swizzles, World};

use crate::Tactics;
use crate::orders::MAX_ORDERS;
use crate::state::{Member, Task};

impl Tactics {
    pub(crate) fn restored(self, world: World<'_>) -> Result<Self, InvalidState> {
        let is_in_order = self.squad.is_sorted_by(|one, other| one.id < other.id);
        InvalidState::unless(is_in_order, "squad", "is not in order of id, each id once")?;
        for (index, member) in self.squad.iter().enumerate() {
            member.check(world).map_err(InvalidState::in_item("squad", index))?;
        }
        let is_a_reserve =
            |part: usize| world.level().cast().get(part).is_some_and(|part| part.reserve);
        if let Some(part) = self.on_patrol.iter().find(|part| !is_a_reserve(**part)) {
            let cause =
                format_args!("names `cast[{part}]`, who is not one of the level's reserves");
            return Err(InvalidState::new("on_patrol", cause));
        }
        Ok(self)
    }
}

impl Member {
    fn check(&self, world: World<'_>) -> Result<(), InvalidState> {
        let is_a_friend = world.actor(self.id).is_none_or(|actor| actor.side() == Side::Friend);
        InvalidState::unless(is_a_friend, "id", "is not a friend")?;
        let is_few = self.orders.len().max(self.planned.len()) <= MAX_ORDERS;
        InvalidState::unless(is_few, "orders", "are more than a plan holds")?;
        let is_on_the_level = |task: &Task| match *task {
            Task::Move(spot) | Task::Gadget(spot) => {
                world.contains(spot.position().xz()) && (0.0..100.0).contains(&spot.position().y)
            }
            Task::Takedown(_) | Task::Skill(_) => true,
        };
        let are_near = self.orders.iter().chain(&self.planned).all(is_on_the_level);
        InvalidState::unless(are_near, "orders", "lead off the level")
    }
}
