//! Faults in an ability and its steps.

use super::check::{Check, ON_CASTER};
use crate::define::{Lasts, TargetRule, inputs};
use crate::formula::Owner;
use crate::{Ability, AbilityStep, Activation, Definitions, Step};

const NO_EVENT: &str =
    "this reads `event.`, but the ability is not triggered, and no `wait-for` comes before it";

impl Check<'_> {
    pub(super) fn ability(&mut self, ability: &Ability) {
        let is_triggered = ability.activation.trigger().is_some();
        for attribute in ability.cost.keys() {
            self.attribute(&format!("cost.{attribute}"), attribute, self.cell);
        }
        for (within, formula) in ability.formulas() {
            self.number(["", &within], formula, ON_CASTER);
            let reads = |owner| formula.inputs().iter().any(|(origin, _)| origin.owner() == owner);
            if reads(Owner::Event) && (!is_triggered || within == "charges") {
                self.report(&within, NO_EVENT);
            }
        }
        match (&ability.charges, &ability.cooldown) {
            (Some(charges), _) if charges.fixed() == Some(0) => {
                self.report("charges", "it must be at least 1");
            }
            (Some(_), None) => self.report("charges", "charges need a `cooldown` to refill by"),
            _ => {}
        }
        self.not_both(&ability.requires, &ability.blocked_by);
        if ability.targets == TargetRule::UpTo(0.into()) {
            self.report("targets", "no number of targets would do; write `none`");
        }
        if ability.chance.is_some() && !is_triggered {
            self.report(
                "chance",
                "only a triggered ability has this; put it on a step or an effect",
            );
        }
        if ability.activation == Activation::Passive {
            self.passive(ability);
        }
        self.steps(ability);
    }

    fn passive(&mut self, ability: &Ability) {
        if ability.prices().next().is_some() {
            self.report("activation", "a passive ability has no cost or cooldown");
        }
        if ability.condition.is_some() {
            self.report(
                "if",
                "a passive ability follows only tags; use `requires` or `blocked_by`",
            );
        }
        if !ability.interrupted_by.is_empty() {
            self.report("interrupted_by", "a passive ability would start again; use `blocked_by`");
        }
    }

    fn steps(&mut self, ability: &Ability) {
        let effects = &self.definitions.effects;
        let is_a_wait = |step: &AbilityStep| matches!(step.action, Step::WaitFor { .. });
        let first_wait = ability.steps.iter().position(is_a_wait);
        for (at, step) in ability.steps.iter().enumerate() {
            let within = format!("steps[{at}]");
            self.step(&within, step);
            let has_event =
                ability.activation.trigger().is_some() || first_wait.is_some_and(|wait| wait < at);
            let reads = inputs::of_step(step, effects);
            if !has_event && reads.iter().any(|(origin, _)| origin.owner() == Owner::Event) {
                self.report(&within, NO_EVENT);
            }
            match &step.action {
                Step::Gain(name) if ability.activation == Activation::Passive => {
                    let effect = effects.get(name).filter(|effect| effect.stacking.is_none());
                    if effect.is_some_and(|effect| matches!(effect.lasts, Lasts::Forever)) {
                        let cause =
                            "a passive would gain this again each time it starts; use `hold`";
                        self.report(&within, cause);
                    }
                }
                Step::Hit(_) | Step::Channel(_)
                    if ability.targets == TargetRule::None && first_wait.is_none() =>
                {
                    self.report(&within, "this hits its targets, and the ability takes none");
                }
                _ => {}
            }
        }
    }

    fn step(&mut self, within: &str, step: &AbilityStep) {
        let Definitions { effects, abilities, custom_steps, .. } = self.definitions;
        for name in step.action.effects() {
            let is_instant =
                self.known(within, effects, name.as_str()).is_some_and(|it| it.is_instant());
            if is_instant && matches!(step.action, Step::Hold(_)) {
                self.report(within, format!("`{name}` is instant, so there is nothing to hold"));
            }
        }
        for (key, formula) in step.action.formulas().into_iter().chain(step.qualifiers()) {
            match key.starts_with("with.") {
                true => drop(self.formula(&format!("{within}.{key}"), formula, ON_CASTER)),
                false => self.number([&format!("{within}."), &key], formula, ON_CASTER),
            }
        }
        let mut ability = |key: &str, name: &v4_core::Name<Ability>| {
            self.known(&format!("{within}{key}"), abilities, name.as_str());
        };
        match &step.action {
            Step::Combo { next, .. } => ability(".combo.next", next),
            Step::Reset(name) => ability("", name),
            Step::Refund { ability: name, .. } => ability(".refund.ability", name),
            Step::Custom(name) => drop(self.known(within, custom_steps, name.as_str())),
            Step::Channel(channel) => {
                for name in channel.cost.keys() {
                    self.attribute(&format!("{within}.channel.cost.{name}"), name, self.cell);
                }
            }
            _ => {}
        }
    }
}
