//! The way back in for a duel that was saved.

use v4_field::{InvalidState, Side, World};

use crate::brain::{Fact, Task};
use crate::state::Fighter;
use crate::{ActionRpg, Tuning};

impl ActionRpg {
    pub(crate) fn restored(
        mut self,
        world: World<'_>,
        tuning: &Tuning,
    ) -> Result<Self, InvalidState> {
        let is_the_hero = world.hero().is_none_or(|hero| hero.id() == self.hero);
        InvalidState::unless(is_the_hero, "hero", "is not the first friend in the cast")?;
        self.phase = self.phase.min(tuning.phases.len());
        self.master.restore(world, tuning).map_err(|fault| fault.within("master"))?;
        for (index, fighter) in self.lesser.iter_mut().enumerate() {
            fighter.restore(world, tuning).map_err(InvalidState::in_item("lesser", index))?;
        }
        Ok(self)
    }
}

impl Fighter {
    /// It gives up an attack that the level no longer has.
    fn restore(&mut self, world: World<'_>, tuning: &Tuning) -> Result<(), InvalidState> {
        let is_a_foe = world.actor(self.id).is_none_or(|actor| actor.side() == Side::Foe);
        InvalidState::unless(is_a_foe, "id", "is not a foe")?;
        self.swing.take_if(|swing| tuning.attacks.get(swing.attack).is_none());
        let has_begun =
            self.swing.is_none_or(|swing| swing.began <= world.now() && swing.began < swing.lands);
        InvalidState::unless(has_begun, "swing", "has not begun, or lands before it does")?;
        if let Some((brain, tree)) = self.brain.take().zip(world.tree::<Task, Fact>()) {
            self.brain = Some(brain.restore(tree).map_err(|fault| fault.within("brain"))?);
        }
        Ok(())
    }
}
