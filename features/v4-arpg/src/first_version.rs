//! Saves and `gameplay.json` of version 1, which date from when the duel's rules were in code.

use v4_core::{Seconds, Tag, Ticks};
use v4_field::v4_gameplay::Step;
use v4_field::{DefinitionsBuilder, STEP, Vec2, WorldMut};

use crate::state::Fighter;
use crate::{ActionRpg, Move, Tuning};

/// Gives the hero's moves what the built-in ones have gained.
pub(crate) fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
    Move::ALL.into_iter().fold(definitions, |definitions, own| {
        definitions.amend_ability(own.verb(), |verb| {
            let (verb, any_move) = (verb.buffer(Seconds(0.2)), Tag::new("Move"));
            match own {
                Move::Spell | Move::Finisher => verb.tags(any_move),
                Move::Parry => (verb.tags(Tag::new("Move.Guard")).blocks(any_move))
                    .grants_tags(Tag::new("Guarding"))
                    .first_step(Step::Hold("Duel.ParryWindow".into())),
                _ => verb.tags(any_move.clone()).blocks(any_move),
            }
        })
    })
}

impl ActionRpg {
    /// Gives the pawns of a duel that version 1 saved their triggers, the master's attack and the hero's early press.
    pub(crate) fn migrate(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        if self.saved_began.take().is_none() {
            return;
        }
        self.arm_the_hero(sim, tuning);
        Fighter::arm(sim, self.master.id);
        self.master.is_awake = true;
        if let Some(swing) = self.master.swing {
            // The pawns are a tick behind, until they step.
            let left = (swing.lands + Ticks::ONE).since(sim.world().now());
            self.wind_up(
                sim,
                tuning,
                self.master.id,
                swing.attack,
                Some(Seconds(left.0 as f32 * STEP)),
            );
            self.master.swing = self.master.swing.and(Some(swing));
        }
        if let Some(own @ (Move::Light | Move::Heavy)) =
            sim.world().actor(self.hero).and_then(Move::of)
        {
            self.begin_move(sim, tuning, own, v4_core::Tick(sim.world().now().0.saturating_sub(1)));
        }
        if let Some((wish, _)) = self.saved_press.take() {
            self.press(sim, tuning, wish, Vec2::ZERO);
        }
    }
}
