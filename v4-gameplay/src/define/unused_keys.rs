//! Keys that do nothing beside the others of their definition. They are warnings, and the
//! definitions still build.

use std::collections::BTreeSet;

use v4_core::content::ContentError;
use v4_core::{Name, Seconds, Tag};

use super::diagnostics::Diagnostics;
use super::{
    Ability, Activation, Definitions, Effect, Expiry, Keep, Lasts, Op, Stacking, Step, Targets,
    Timer,
};
use super::{inputs, misspelt_tags};
use crate::values::input_named;
use crate::{AbilityStep, Formula, Time};

/// One warning for each such key, in order of file and line.
pub(super) fn all(definitions: &Definitions, diagnostics: &Diagnostics) -> Vec<ContentError> {
    let (effects, abilities) = (&definitions.effects, &definitions.abilities);
    let effect_tags = effects.iter().flat_map(|(_, effect)| &effect.tags).map(as_prefix).collect();
    let ability_tags =
        abilities.iter().flat_map(|(_, ability)| &ability.tags).map(as_prefix).collect();
    let follow_ups: BTreeSet<&Name<Ability>> = definitions
        .steps()
        .filter_map(|step| if let Step::Combo { next, .. } = step { Some(next) } else { None })
        .collect();

    let mut review = Review { definitions, diagnostics, path: String::new(), found: Vec::new() };
    for (name, effect) in effects.iter() {
        review.path = format!("effects.{name}");
        review.modifiers(effect);
        review.timing(effect);
        review.unmatched("immunity", &effect.immunity, "effect", &effect_tags);
        review.unmatched("removes", &effect.removes, "effect", &effect_tags);
        review.unmatched("interrupts", &effect.interrupts, "ability", &ability_tags);
        review.unmatched("taunts", &effect.taunts, "ability", &ability_tags);
    }
    for (name, ability) in abilities.iter() {
        review.path = format!("abilities.{name}");
        review.ability(ability);
        review.steps(ability);
        // A follow-up takes its targets from the press that starts it, whatever its activation.
        if !follow_ups.contains(&name) {
            review.targets(ability);
        }
        review.unmatched("cancels", &ability.cancels, "ability", &ability_tags);
        review.unmatched("blocks", &ability.blocks, "ability", &ability_tags);
    }
    review.found.extend(misspelt_tags::all(definitions, diagnostics));
    review.found.sort_by_key(|found| (found.file().to_owned(), found.line(), found.column()));
    review.found
}

/// A tag in lower case with a dot at its end, so that it sorts just before the tags below it.
fn as_prefix(tag: &Tag) -> String {
    format!("{}.", tag.as_str().to_ascii_lowercase())
}

struct Review<'a> {
    definitions: &'a Definitions,
    diagnostics: &'a Diagnostics,
    /// Of the definition under review, such as `effects.Burn`.
    path: String,
    found: Vec<ContentError>,
}

impl Review<'_> {
    fn warn(&mut self, key: &str, reason: &str) {
        let cause = format!("this does nothing, since {reason}");
        self.found.push(self.diagnostics.error(&self.path, key, cause));
    }

    fn modifiers(&mut self, effect: &Effect) {
        if effect.priority != 0 && effect.r#override.is_empty() {
            self.warn("priority", "the effect has no `override` to rank");
        } else if effect.priority != 0 && !effect.modifies_current() {
            self.warn("priority", "an instant or periodic effect writes the base at once");
        }
        for modifier in effect.modifiers.iter().filter(|modifier| modifier.op != Op::Override) {
            if effect.r#override.contains_key(&modifier.attribute) {
                let key = format!("{}.{}", modifier.op.key(), modifier.attribute);
                self.warn(&key, "the effect also overrides that attribute");
            }
        }
    }

    fn timing(&mut self, effect: &Effect) {
        let has_pulse = effect.hit().is_some()
            || !(effect.modifiers.is_empty() && effect.cues.is_empty() && effect.emits.is_empty());
        if effect.period.is_some() && !has_pulse {
            self.warn("period", "the effect has no amounts, `cues` or `emits` to repeat");
        }
        let Some(Stacking { ref limit, timer, expiry, keep, .. }) = effect.stacking else { return };
        if keep == Keep::Stronger && effect.inputs.is_empty() {
            self.warn("stacking.keep", "every application is as strong as any other");
        }
        let is_endless = matches!(effect.lasts, Lasts::Forever);
        if timer != Timer::Refresh && is_endless {
            self.warn("stacking.timer", "the effect lasts forever");
        }
        if expiry != Expiry::All && is_endless {
            self.warn("stacking.expiry", "the effect lasts forever");
        } else if expiry != Expiry::All && limit.fixed() == Some(1) {
            self.warn("stacking.expiry", "there is never a second stack");
        }
    }

    /// Warns of each of `wanted` that covers none of the `tags` that definitions of `kind` have,
    /// given [`as_prefix`].
    fn unmatched(&mut self, key: &str, wanted: &[Tag], kind: &str, tags: &BTreeSet<String>) {
        for (at, wanted) in wanted.iter().enumerate() {
            let prefix = as_prefix(wanted);
            if !tags.range(prefix.clone()..).next().is_some_and(|tag| tag.starts_with(&prefix)) {
                let reason = format!("no {kind} has `{wanted}` among its `tags`");
                self.warn(&format!("{key}[{at}]"), &reason);
            }
        }
    }

    fn ability(&mut self, ability: &Ability) {
        let refills_at_once = ability.cooldown.as_ref().and_then(Formula::constant) == Some(0.0);
        if ability.charges.as_ref().is_some_and(|charges| charges.fixed() != Some(1))
            && refills_at_once
        {
            self.warn("charges", "a cooldown of 0 refills them at once");
        }
        if ability.buffer.is_some() && ability.activation != Activation::Manual {
            self.warn("buffer", "the ability starts by itself");
        }
        if ability.chains && ability.activation.trigger().is_none() {
            self.warn("chains", "the ability is not triggered");
        }
        let goes_on = ability.activation == Activation::Passive
            || ability.steps.iter().any(|step| step.action.takes_time());
        for (key, tags) in
            [("blocks", &ability.blocks), ("interrupted_by", &ability.interrupted_by)]
        {
            if !tags.is_empty() && !goes_on {
                self.warn(key, "no step waits, so the ability ends as it starts");
            }
        }
    }

    /// The host reads a launch's values, and a custom step its own.
    fn values(&mut self, at: usize, step: &AbilityStep) {
        if matches!(step.action, Step::Launch { .. } | Step::Custom(_)) {
            return;
        }
        let effects = &self.definitions.effects;
        let mut read = inputs::of_step(&step.action.clone().into(), effects);
        let sent = step.action.effects().iter().filter_map(|name| effects.get(name));
        read.extend(sent.flat_map(|effect| effect.stage_inputs.iter().cloned()));
        if matches!(step.action, Step::Cue(_) | Step::Emit(_)) {
            read.extend(Formula::caller("amount").inputs());
        }
        for name in step.with.keys() {
            if !read.iter().any(|(origin, own)| (*origin, own.key()) == input_named(name.key())) {
                self.warn(&format!("steps[{at}].with.{name}"), "nothing in the step reads it");
            }
        }
    }

    fn steps(&mut self, ability: &Ability) {
        let Definitions { rate, effects, abilities, .. } = self.definitions;
        let is_passive = ability.activation == Activation::Passive;
        let acts_on_arrival = |name: &Name<Effect>| {
            effects.get(name).is_some_and(|effect| {
                let lists = [&effect.removes, &effect.emits, &effect.interrupts];
                effect.pulses_on_apply
                    || effect.hit().is_some()
                    || lists.iter().any(|list| !list.is_empty())
            })
        };
        for (at, step) in ability.steps.iter().enumerate() {
            let is_last = at + 1 == ability.steps.len();
            self.values(at, step);
            let is_certain = step.condition.is_none() && step.chance.is_none();
            let ticks = |time: &Time| time.0.constant().map(|time| rate.ticks(Seconds(time)));
            match &step.action {
                Step::Hold(name) if is_last && !is_passive && !acts_on_arrival(name) => {
                    self.warn(
                        &format!("steps[{at}]"),
                        "the ability ends here, and lets go at once",
                    );
                }
                Step::Reset(name) | Step::Refund { ability: name, .. }
                    if abilities.get(name).is_some_and(|other| other.cooldown.is_none()) =>
                {
                    self.warn(
                        &format!("steps[{at}]"),
                        &format!("`{name}` has no `cooldown` of its own"),
                    );
                }
                Step::Combo { .. } if !step.action.takes_time() => {
                    self.warn(&format!("steps[{at}]"), "its `window` is never open");
                }
                Step::Channel(channel) => match &channel.lasts {
                    None if !is_last && is_certain => {
                        let reason = "the channel before it has no `lasts`, and never finishes";
                        return self.warn(&format!("steps[{}]", at + 1), reason);
                    }
                    Some(lasts)
                        if ticks(lasts)
                            .is_some_and(|lasts| Some(lasts) < ticks(&channel.every)) =>
                    {
                        let reason = "the channel ends before its first hit";
                        self.warn(&format!("steps[{at}].channel.hit"), reason);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
    }

    fn targets(&mut self, ability: &Ability) {
        let is_passive = ability.activation == Activation::Passive;
        let targets = ability.targets.resolve(|_| Some(f32::MAX));
        match (&ability.activation, targets) {
            (Activation::Passive, Targets::One | Targets::UpTo(_)) => {
                self.warn("targets", "a passive ability is given no target");
            }
            (Activation::On(_), Targets::UpTo(2..)) => {
                self.warn("targets", "a triggered ability's one target is the event's cause");
            }
            _ => {}
        }
        if is_passive || targets == Targets::None {
            let steps = ability.steps.iter().map(|step| &step.action);
            let untargeted = steps.take_while(|step| !matches!(step, Step::WaitFor { .. }));
            for (at, step) in untargeted.enumerate() {
                if matches!(step, Step::Hit(_) | Step::Channel(_)) {
                    let reason = "the ability has no target until a `wait-for` gives it one";
                    self.warn(&format!("steps[{at}]"), reason);
                }
            }
        }
    }
}
