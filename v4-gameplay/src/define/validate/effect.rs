//! Faults in an effect.

use v4_core::Tag;

use super::check::{BESIDE_HIT, Check, IN_EFFECT, NAMED};
use crate::define::Lasts;
use crate::{Effect, Op};

impl Check<'_> {
    pub(super) fn effect(&mut self, effect: &Effect) {
        let follows_hit = effect.hit().is_some() && !effect.modifies_current();
        for modifier in &effect.modifiers {
            let within = format!("{}.{}", modifier.op.key(), modifier.attribute);
            self.attribute(&within, &modifier.attribute, self.cell);
            let barred = if follows_hit { BESIDE_HIT } else { IN_EFFECT };
            let amount = self.formula(&within, &modifier.amount, barred);
            if amount == Some(0.0) && modifier.op == Op::Divide {
                self.report(&within, "this divides by zero");
            }
        }
        for (key, formula) in effect.formulas() {
            if key != "lasts" {
                self.number(["", key], formula, IN_EFFECT);
            } else if self.formula(key, formula, IN_EFFECT).is_some_and(|seconds| seconds <= 0.0) {
                self.report(key, "it must be above zero; leave it out for an instant effect");
            }
        }
        for (at, ability) in effect.grants_abilities.iter().enumerate() {
            let within = format!("grants_abilities[{at}]");
            self.known(&within, &self.definitions.abilities, ability.as_str());
        }
        self.not_against_itself("suspended_by", &effect.suspended_by, &effect.grants_tags);
        self.not_both(&effect.requires, &effect.blocked_by);
        self.hit(effect);
        self.aura(effect);
        self.timing(effect);
    }

    fn hit(&mut self, effect: &Effect) {
        if effect.damage.is_some() && effect.heal.is_some() {
            self.report("heal", "an effect has `damage` or `heal`, not both");
        }
        if let Some(tag) = &effect.damage_type {
            self.damage_type("type", tag);
        }
        if let Some((kind, _)) = effect.hit() {
            let key = if kind == crate::HitKind::Damage { "damage" } else { "heal" };
            self.attribute(key, &"Health".into(), self.cell);
        }
    }

    fn aura(&mut self, effect: &Effect) {
        let Some(aura) = &effect.aura else { return };
        self.number(["", "aura.radius"], &aura.radius, NAMED);
        let (within, name) = ("aura.effect", aura.effect.as_str());
        let Some(given) = self.known(within, &self.definitions.effects, name) else { return };
        let fault = if !matches!(given.lasts, Lasts::Forever) {
            "must last `forever`: it ends when the pawn leaves the aura"
        } else if given.aura.is_some() {
            "has an aura too, so pawns could keep it going for each other"
        } else if given.chance.is_some() {
            "has a `chance`, which would be rolled until it came up"
        } else {
            return;
        };
        self.report(within, format!("`{name}` {fault}"));
    }

    fn timing(&mut self, effect: &Effect) {
        if effect.pulses_on_apply && effect.period.is_none() {
            self.report("pulses_on_apply", "this needs a `period`");
        }
        if let (Lasts::For(lasts), Some(period), false) =
            (&effect.lasts, &effect.period, effect.pulses_on_apply)
            && lasts
                .constant()
                .zip(period.0.constant())
                .is_some_and(|(lasts, period)| lasts < period)
        {
            self.report("period", "it is longer than the effect lasts, so it would never pulse");
        }
        if effect.stacking.as_ref().is_some_and(|rules| rules.limit.fixed() == Some(0)) {
            self.report("stacking.limit", "it must be at least 1");
        }
        if let Some(group) = &effect.diminishes {
            self.known("diminishes", &self.definitions.diminishing, group.as_str());
            if !matches!(effect.lasts, Lasts::For(_)) {
                self.report(
                    "diminishes",
                    "this shortens the effect, so it needs `lasts` in seconds",
                );
            }
        }
        let needs_time = [
            ("period", effect.period.is_some()),
            ("stacking", effect.stacking.is_some()),
            ("active_while", !effect.active_while.is_empty()),
            ("suspended_by", !effect.suspended_by.is_empty()),
            ("grants_tags", !effect.grants_tags.is_empty()),
            ("grants_abilities", !effect.grants_abilities.is_empty()),
            ("immunity", !effect.immunity.is_empty()),
            ("aura", effect.aura.is_some()),
            ("taunts", !effect.taunts.is_empty()),
        ];
        for (key, is_given) in needs_time {
            if is_given && effect.is_instant() {
                self.report(key, "an instant effect cannot have this; give it `lasts`");
            }
        }
    }

    fn not_against_itself(&mut self, within: &str, stops: &[Tag], granted: &[Tag]) {
        if let Some(tag) = granted.iter().find(|tag| stops.iter().any(|stop| tag.is_within(stop))) {
            self.report(within, format!("it grants `{tag}`, so it would switch itself on and off"));
        }
    }
}
