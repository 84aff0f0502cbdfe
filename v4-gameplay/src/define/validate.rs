//! The faults that show only once all definitions are together.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use v4_core::content::{KnownNames, UnknownName};
use v4_core::{Cell, Name, Seconds, Tag};

use super::diagnostics::Diagnostics;
use super::{Ability, Activation, Definitions, Effect, Lasts, Op, StatBlock, Step, Targets};
use crate::formula::Origin;
use crate::{Attribute, Bound, Formula};

pub(super) fn all(definitions: &Definitions, diagnostics: &mut Diagnostics) {
    let spellings = &mut BTreeMap::new();
    for (name, block) in definitions.blocks.iter() {
        let path = format!("stat_blocks.{name}");
        Check { definitions, diagnostics, spellings, path, cell: None }.stat_block(block);
    }
    for (name, effect) in definitions.effects.iter() {
        let path = format!("effects.{name}");
        Check { definitions, diagnostics, spellings, path, cell: effect.cell }.effect(effect);
    }
    for (name, ability) in definitions.abilities.iter() {
        let path = format!("abilities.{name}");
        Check { definitions, diagnostics, spellings, path, cell: ability.cell }.ability(ability);
    }
}

/// The check of one definition.
struct Check<'a> {
    definitions: &'a Definitions,
    diagnostics: &'a mut Diagnostics,
    /// The attributes of each cell, or of all, in which one has been misspelt.
    spellings: &'a mut BTreeMap<Option<Cell>, KnownNames>,
    path: String,
    cell: Option<Cell>,
}

impl Check<'_> {
    fn report(&mut self, within: &str, cause: impl Display) {
        self.diagnostics.report(&self.path, within, cause);
    }

    fn stat_block(&mut self, block: &StatBlock) {
        let known =
            LazyCell::new(|| KnownNames::from_iter(block.attributes.keys().map(Name::as_str)));
        let own = |check: &mut Self, within: &str, name: &Name<Attribute>| {
            if !block.has(block.resolve(name.key())) {
                let near = known.near(name.as_str());
                check.report(within, UnknownName::new("attribute", name.as_str(), near));
            }
        };
        if let Some(health) = &block.health {
            own(self, "health", health);
        }
        for (name, Attribute { base, min, max }) in &block.attributes {
            let within = format!("attributes.{name}");
            if block.resolve(name.key()) != name.key() {
                self.report(&within, "`health` already gives this name to another attribute");
            }
            let [min, max] =
                [("min", min, f32::MIN), ("max", max, f32::MAX)].map(|bound| match bound {
                    (_, Some(Bound::Value(value)), _) => *value,
                    (key, Some(Bound::Attribute(other)), open) => {
                        own(self, &format!("{within}.{key}"), other);
                        open
                    }
                    (_, None, open) => open,
                });
            if ![*base, min, max].iter().all(|number| number.is_finite()) {
                self.report(&within, "its base and bounds must be finite numbers");
            } else if !(min..=max).contains(base) {
                self.report(&within, format!("the base {base} is outside its bounds"));
            }
        }
    }

    fn effect(&mut self, effect: &Effect) {
        self.known_cell();
        for modifier in &effect.modifiers {
            let within = format!("{}.{}", modifier.op.key(), modifier.attribute);
            self.attribute(&within, &modifier.attribute, self.cell);
            if self.formula(&within, &modifier.amount) == Some(0.0) && modifier.op == Op::Divide {
                self.report(&within, "this divides by zero");
            }
        }
        if let Lasts::For(seconds) = &effect.lasts
            && self.formula("lasts", seconds).is_some_and(|seconds| seconds <= 0.0)
        {
            self.report("lasts", "it must be above zero; leave it out for an instant effect");
        }
        self.interval("period", effect.period);
        if effect.pulses_on_apply && effect.period.is_none() {
            self.report("pulses_on_apply", "this needs a `period`");
        }
        for (at, ability) in effect.grants_abilities.iter().enumerate() {
            self.known_ability(&format!("grants_abilities[{at}]"), ability);
        }
        self.not_against_itself("suspended_by", &effect.suspended_by, &effect.grants_tags);
        self.not_both(&effect.requires, &effect.blocked_by);
        if let (Lasts::For(lasts), Some(period), false) =
            (&effect.lasts, effect.period, effect.pulses_on_apply)
            && lasts.constant().is_some_and(|lasts| lasts < period.0)
        {
            self.report("period", "it is longer than the effect lasts, so it would never pulse");
        }
        let needs_time = [
            ("period", effect.period.is_some()),
            ("stacking", effect.stacking.is_some()),
            ("active_while", !effect.active_while.is_empty()),
            ("suspended_by", !effect.suspended_by.is_empty()),
            ("grants_tags", !effect.grants_tags.is_empty()),
            ("grants_abilities", !effect.grants_abilities.is_empty()),
            ("immunity", !effect.immunity.is_empty()),
        ];
        for (key, is_given) in needs_time {
            if is_given && matches!(effect.lasts, Lasts::Instant) {
                self.report(key, "an instant effect cannot have this; give it `lasts`");
            }
        }
    }

    fn ability(&mut self, ability: &Ability) {
        self.known_cell();
        self.costs("cost", &ability.cost);
        if let Some(seconds) = &ability.cooldown {
            self.price("cooldown", seconds);
        }
        for (group, seconds) in &ability.shared_cooldowns {
            self.price(&format!("shared_cooldowns.{group}"), seconds);
        }
        self.interval("buffer", ability.buffer);
        match (ability.charges, &ability.cooldown) {
            (Some(0), _) => self.report("charges", "it must be at least 1"),
            (Some(_), None) => self.report("charges", "charges need a `cooldown` to refill by"),
            _ => {}
        }
        self.not_both(&ability.requires, &ability.blocked_by);
        if ability.targets == Targets::UpTo(0) {
            self.report("targets", "no number of targets would do; write `none`");
        }
        let waits_for_one = ability.steps.iter().any(|step| matches!(step, Step::WaitFor { .. }));
        let has_price = ability.formulas().next().is_some();
        if ability.activation == Activation::Passive && has_price {
            self.report("activation", "a passive ability has no cost or cooldown");
        }
        for (at, step) in ability.steps.iter().enumerate() {
            let within = format!("steps[{at}]");
            self.step(&within, step);
            let effect = step.effect().and_then(|name| self.definitions.effects.get(name));
            let piles_up = effect
                .is_some_and(|it| matches!(it.lasts, Lasts::Forever) && it.stacking.is_none());
            match step {
                Step::Gain(_) if piles_up && ability.activation == Activation::Passive => {
                    self.report(
                        &within,
                        "a passive would gain this again each time it starts; use `hold`",
                    );
                }
                Step::Hit(_) | Step::Channel(_)
                    if ability.targets == Targets::None && !waits_for_one =>
                {
                    self.report(&within, "this hits its targets, and the ability takes none");
                }
                _ => {}
            }
        }
    }

    fn step(&mut self, within: &str, step: &Step) {
        match step.effect().map(|name| (name, self.definitions.effects.find(name.as_str()))) {
            Some((_, Err(cause))) => self.report(within, cause),
            Some((name, Ok(Effect { lasts: Lasts::Instant, .. })))
                if matches!(step, Step::Hold(_)) =>
            {
                self.report(within, format!("`{name}` is instant, so there is nothing to hold"));
            }
            _ => {}
        }
        match step {
            Step::Channel(channel) => {
                self.interval(&format!("{within}.channel.every"), Some(channel.every));
                self.costs(&format!("{within}.channel.cost"), &channel.cost);
            }
            Step::Combo { next, .. } => self.known_ability(&format!("{within}.combo.next"), next),
            Step::Reset(ability) => self.known_ability(within, ability),
            Step::Refund { ability, seconds } => {
                self.known_ability(&format!("{within}.refund.ability"), ability);
                self.price(&format!("{within}.refund.seconds"), seconds);
            }
            _ => {}
        }
    }

    fn known_ability(&mut self, within: &str, name: &Name<Ability>) {
        if let Err(cause) = self.definitions.abilities.find(name.as_str()) {
            self.report(within, cause);
        }
    }

    fn costs(&mut self, within: &str, costs: &BTreeMap<Name<Attribute>, Formula>) {
        for (attribute, amount) in costs {
            let within = format!("{within}.{attribute}");
            self.attribute(&within, attribute, self.cell);
            self.price(&within, amount);
        }
    }

    fn price(&mut self, within: &str, amount: &Formula) {
        if self.formula(within, amount).is_some_and(|amount| amount < 0.0) {
            self.report(within, "it cannot be below zero");
        }
        let on_target = |origin| matches!(origin, Origin::Target | Origin::LiveTarget);
        if amount.inputs().iter().any(|(origin, _)| on_target(*origin)) {
            self.report(
                within,
                "a cost or cooldown cannot read `target.`; the caster is `source.`",
            );
        }
    }

    /// Returns its value, if that is the same every time.
    fn formula(&mut self, within: &str, formula: &Formula) -> Option<f32> {
        for fault in formula.faults(&self.definitions.calculations) {
            self.report(within, fault);
        }
        for (origin, name) in formula.inputs() {
            match origin {
                Origin::Level | Origin::Caller => {}
                Origin::Source | Origin::LiveSource => self.attribute(within, &name, None),
                Origin::Target | Origin::LiveTarget => self.attribute(within, &name, self.cell),
            }
        }
        formula.value(&self.definitions.calculations, &|_| None)
    }

    /// Some stat block of `cell`, or of any cell, has the attribute.
    fn attribute(&mut self, within: &str, name: &Name<Attribute>, cell: Option<Cell>) {
        let blocks = self.definitions.blocks.iter().map(|(_, block)| block);
        let blocks: Vec<_> =
            blocks.filter(|block| cell.is_none_or(|cell| cell == block.cell)).collect();
        let has_it = |block: &&StatBlock| block.has(block.resolve(name.key()));
        if !blocks.iter().any(has_it) {
            let all = blocks.iter().flat_map(|block| block.attributes.keys()).map(Name::as_str);
            let known = self.spellings.entry(cell).or_insert_with(|| all.collect());
            let cause = UnknownName::new("attribute", name.as_str(), known.near(name.as_str()));
            self.report(within, cause);
        }
    }

    fn known_cell(&mut self) {
        let cells: Vec<Cell> =
            self.definitions.blocks.iter().map(|(_, block)| block.cell).collect();
        if let Some(cell) = self.cell.filter(|cell| !cells.contains(cell)) {
            let cause = UnknownName::new("cell", cell.name(), cells.iter().map(Cell::name));
            self.report("cell", format!("no stat block is in it: {cause}"));
            self.cell = None;
        }
    }

    fn interval(&mut self, within: &str, time: Option<Seconds>) {
        if time.is_some_and(|time| !(time.0 > 0.0 && time.0.is_finite())) {
            self.report(within, "it must be above zero");
        }
    }

    fn not_both(&mut self, requires: &[Tag], blocked_by: &[Tag]) {
        if let Some(tag) =
            requires.iter().find(|tag| blocked_by.iter().any(|stop| tag.is_within(stop)))
        {
            self.report(
                "blocked_by",
                format!("it also requires `{tag}`, so it could never be used"),
            );
        }
    }

    fn not_against_itself(&mut self, within: &str, stops: &[Tag], granted: &[Tag]) {
        if let Some(tag) = granted.iter().find(|tag| stops.iter().any(|stop| tag.is_within(stop))) {
            self.report(within, format!("it grants `{tag}`, so it would switch itself on and off"));
        }
    }
}
