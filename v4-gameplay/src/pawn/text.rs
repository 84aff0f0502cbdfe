//! A whole pawn in words, for logs, consoles and debuggers.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Display};

use v4_core::inspect::{Panel, Row, Tone};
use v4_core::{Key, Printable};

use super::{ActiveEffect, Pawn};
use crate::wording::{name_in, name_or_gone, short};
use crate::{Ability, Definitions, EntityId, Refusal};

impl<E: EntityId + Debug> Pawn<E> {
    /// The pawn's attributes, tags, effects and abilities by name, a line for each. The wording may
    /// change between releases.
    #[doc(alias = "showdebug")]
    pub fn display(&self, definitions: &Definitions) -> impl Display {
        fmt::from_fn(move |to| {
            let block = Printable(name_in(&definitions.blocks, self.block));
            let life = if self.is_dead(definitions) { ", dead" } else { "" };
            write!(to, "{block} {:?} at tick {}{life}", self.id, self.now.0)?;
            self.lines(definitions)
                .iter()
                .try_for_each(|line| write!(to, "\n  {}", Printable(line)))
        })
    }

    fn lines(&self, defs: &Definitions) -> Vec<String> {
        let attributes = self.stats.iter().filter_map(|stat| {
            let (name, sum) =
                (name_or_gone(defs.attribute_name(stat.key)), self.explain(defs, stat.key)?);
            let is_plain = sum.contributions.is_empty() && sum.base == sum.current;
            Some(if is_plain {
                format!("{name}: {}", short(sum.current))
            } else {
                format!("{name}: {sum}")
            })
        });
        let mut lines = Vec::from_iter(attributes);
        lines.sort();
        lines.extend(self.tags.iter().map(|tag| format!("tag {tag}")));
        lines.extend(self.effects.iter().map(|active| self.effect_line(defs, active)));
        let mut seen = BTreeSet::new();
        let abilities = self.abilities().filter(|ability| seen.insert(*ability));
        lines.extend(abilities.map(|ability| self.ability_line(defs, ability)));
        lines
    }

    fn effect_line(&self, defs: &Definitions, active: &ActiveEffect<E>) -> String {
        let mut line =
            format!("effect {}, from {:?}", name_in(&defs.effects, active.effect), active.source);
        line.extend(
            active.ends().map(|ends| format!(", {} left", defs.rate.seconds(ends.since(self.now)))),
        );
        line + if active.is_suspended() { ", suspended" } else { "" }
    }

    fn ability_line(&self, defs: &Definitions, ability: Key<Ability>) -> String {
        format!(
            "ability {}: {}",
            name_in(&defs.abilities, ability),
            self.ability_state(defs, ability)
        )
    }
}

impl<E: EntityId> Pawn<E> {
    /// The pawn's attributes with their reasons, its effects and tags, and its abilities, for a
    /// debugger. `name_of` says what to call the source of an effect.
    pub fn describe(&self, definitions: &Definitions, name_of: &dyn Fn(E) -> String) -> [Panel; 3] {
        let mut attributes = Vec::from_iter(self.stats.iter().filter_map(|stat| {
            let name = name_or_gone(definitions.attribute_name(stat.key));
            let (row, sum) = (Row::new(name, stat.current), self.explain(definitions, stat.key)?);
            let is_plain = sum.contributions.is_empty() && sum.base == sum.current;
            Some(if is_plain { row } else { row.why(sum.to_string()) })
        }));
        attributes.sort_by(|one, other| one.name.cmp(&other.name));
        let mut seen = BTreeSet::new();
        let newest = self.effects.iter().rev().filter(|active| seen.insert(active.effect));
        let effects = newest.map(|active| self.effect_row(definitions, active, name_of));
        let tags = self.tags.iter().map(|tag| Row::new(format!("tag {tag}"), "present"));
        let mut seen = BTreeSet::new();
        let abilities = self.abilities().filter(|ability| seen.insert(*ability)).map(|ability| {
            let name = name_in(&definitions.abilities, ability);
            let tone = if self.is_running(ability) { Tone::Good } else { Tone::Plain };
            let state = match self.can_activate(definitions, ability) {
                Err(Refusal::MissingValue(value)) => format!("ready, given {value}"),
                _ => self.ability_state(definitions, ability),
            };
            Row::new(name, state).tone(tone)
        });
        [
            Panel::new("Attributes", attributes),
            Panel::new("Effects", effects.chain(tags)),
            Panel::new("Abilities", abilities),
        ]
    }

    /// For all the stacks of an effect, from one of them.
    fn effect_row(
        &self,
        defs: &Definitions,
        active: &ActiveEffect<E>,
        name_of: &dyn Fn(E) -> String,
    ) -> Row {
        let state = match active.ends().map(|ends| defs.rate.seconds(ends.since(self.now))) {
            _ if active.is_suspended() => "suspended".into(),
            Some(left) => format!("{left} left"),
            None => "until removed".into(),
        };
        let stacks = Some(self.stacks(active.effect)).filter(|stacks| *stacks > 1);
        let source = (active.source != self.id).then(|| format!("from {}", name_of(active.source)));
        let why = Vec::from_iter(
            stacks.map(|stacks| format!("{stacks} stacks")).into_iter().chain(source),
        );
        Row::new(name_in(&defs.effects, active.effect), state).why(why.join(", "))
    }

    fn ability_state(&self, defs: &Definitions, ability: Key<Ability>) -> String {
        let trigger = defs.abilities.get(ability).and_then(|it| it.activation.trigger());
        let state: String = match self.running.iter().find(|run| run.root == ability) {
            Some(run) if run.ability == ability => "running".into(),
            Some(run) => format!("running as {}", name_in(&defs.abilities, run.ability)),
            None if let Some(signal) = trigger => format!("on {signal}"),
            None => match self.can_activate(defs, ability) {
                Ok(()) => "ready".into(),
                Err(refusal) => refusal.to_string(),
            },
        };
        let buffered = if self.buffered() == Some(ability) { ", buffered" } else { "" };
        state + buffered
    }
}
