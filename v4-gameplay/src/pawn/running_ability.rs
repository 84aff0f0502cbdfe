//! What a host can read of an ability that is under way.

use v4_core::{Key, Seconds, Ticks};

use super::Pawn;
use super::ability_state::Running;
use super::active_effect::NEVER;
use crate::values::{input_named, lookup};
use crate::{Ability, Cue, Definitions, EntityId, Step};

/// An ability that has started and not yet ended: enough to draw a cast bar, or to move a dash.
#[derive(Clone, Copy, Debug)]
pub struct RunningAbility<'a, E> {
    run: &'a Running<E>,
    pawn: &'a Pawn<E>,
}

impl<E: EntityId> Pawn<E> {
    /// The ability if it is running, or else the follow-up of a combo that it began.
    pub fn running(&self, ability: impl Into<Key<Ability>>) -> Option<RunningAbility<'_, E>> {
        let key = ability.into();
        let run = self.running.iter().find(|run| run.ability == key || run.root == key)?;
        Some(RunningAbility { run, pawn: self })
    }
}

impl<'a, E: EntityId> RunningAbility<'a, E> {
    /// The ability whose steps it takes.
    pub fn ability(&self) -> Key<Ability> {
        self.run.ability
    }

    /// The ids of its targets.
    pub fn targets(&self) -> &'a [E] {
        &self.run.targets
    }

    /// The index of the step that it is waiting in.
    pub fn step(&self) -> usize {
        self.run.step
    }

    /// The ticks since it came to that step.
    pub fn elapsed(&self) -> Ticks {
        self.pawn.now.since(self.run.since)
    }

    /// The ticks until that step's time is up; `None` if it has no limit.
    pub fn left(&self) -> Option<Ticks> {
        (self.run.until != NEVER).then(|| self.run.until.since(self.pawn.now))
    }

    /// The ticks until it next plays a cue, to telegraph a blow or for an AI to answer it. `None` if
    /// that cue is not to come, or if anything but a plain `wait` takes time before it.
    pub fn time_to_cue(
        &self,
        definitions: &Definitions,
        cue: impl Into<Key<Cue>>,
    ) -> Option<Ticks> {
        let (cue, mut left) = (cue.into(), self.left()?);
        let steps = definitions.abilities.get(self.run.ability)?.steps.get(self.run.step..)?;
        let (_, later) =
            steps.split_first().filter(|(now, _)| matches!(now.action, Step::Wait(_)))?;
        for step in later {
            let is_plain =
                step.with.is_empty() && step.condition.is_none() && step.chance.is_none();
            match &step.action {
                Step::Cue(own) if own.key() == cue => return Some(left),
                Step::Wait(time) if is_plain => {
                    let time = self.pawn.own_amount(definitions, &time.0, &self.run.values).ok()?;
                    left.0 = left.0.saturating_add(definitions.rate.ticks(Seconds(time)).0);
                }
                action if action.takes_time() => return None,
                _ => {}
            }
        }
        None
    }

    /// A value that its caller passed, or that a custom step has set.
    pub fn value(&self, name: &str) -> Option<f32> {
        lookup(&self.run.values, input_named(Key::new(name)))
    }
}
