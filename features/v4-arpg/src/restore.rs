//! The way back in for a duel that was saved.

use v4_field::{InvalidState, Side, World};

use crate::brain::{Fact, Task};
use crate::{ActionRpg, Tuning};

impl ActionRpg {
    /// The master gives up an attack that he no longer has.
    pub(crate) fn restored(
        mut self,
        world: World<'_>,
        tuning: &Tuning,
    ) -> Result<Self, InvalidState> {
        let is_the_hero = world.hero().is_none_or(|hero| hero.id() == self.hero);
        InvalidState::unless(is_the_hero, "hero", "is not the first friend in the cast")?;
        let is_a_foe = world.actor(self.master.id).is_none_or(|master| master.side() == Side::Foe);
        InvalidState::unless(is_a_foe, "master.id", "is not a foe")?;
        self.master.swing.take_if(|swing| tuning.attacks.get(swing.attack).is_none());
        let has_begun = self
            .master
            .swing
            .is_none_or(|swing| swing.began <= world.now() && swing.began < swing.lands);
        InvalidState::unless(has_begun, "master.swing", "has not begun, or lands before it does")?;
        if let Some((brain, tree)) = self.master.brain.take().zip(world.tree::<Task, Fact>()) {
            let brain = brain.restore(tree).map_err(|fault| fault.within("master.brain"))?;
            self.master.brain = Some(brain);
        }
        Ok(self)
    }
}
