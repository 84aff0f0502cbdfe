//! A whole pawn in words, for logs and consoles.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Display};

use v4_core::{Key, Printable};

use super::{ActiveEffect, Pawn};
use crate::wording::{name_in, name_or_gone, short};
use crate::{Ability, Definitions, EntityId};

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
        let trigger = defs.abilities.get(ability).and_then(|it| it.activation.trigger());
        let state = match self.running.iter().find(|run| run.root == ability) {
            Some(run) if run.ability == ability => "running".into(),
            Some(run) => format!("running as {}", name_in(&defs.abilities, run.ability)),
            None if let Some(signal) = trigger => format!("on {signal}"),
            None => match self.can_activate(defs, ability) {
                Ok(()) => "ready".into(),
                Err(refusal) => refusal.to_string(),
            },
        };
        let buffered = if self.buffered() == Some(ability) { ", buffered" } else { "" };
        format!("ability {}: {state}{buffered}", name_in(&defs.abilities, ability))
    }
}
