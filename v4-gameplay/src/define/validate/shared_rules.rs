//! Faults in the rules that effects share: stages, and diminishing returns.

use super::check::{Check, IN_EFFECT, IN_STAGE};
use crate::{Diminishing, HitStage, MAX_STAGES};

impl Check<'_> {
    pub(super) fn stage(&mut self, stage: &HitStage, earlier: &[HitStage]) {
        if earlier.len() == MAX_STAGES {
            self.report("", format!("there can be at most {MAX_STAGES} stages"));
        }
        if earlier.iter().take(MAX_STAGES).any(|other| other.name == stage.name) {
            self.report("name", format!("there is a stage called `{}` already", stage.name));
        }
        for (at, tag) in stage.types.iter().enumerate() {
            self.damage_type(&format!("types[{at}]"), tag);
        }
        for (key, formula) in stage.formulas() {
            match key {
                "add" => drop(self.formula(key, formula, IN_STAGE)),
                _ => self.number(["", key], formula, IN_STAGE),
            }
        }
        if let Some(attribute) = &stage.absorb {
            self.attribute("absorb", attribute, None);
            let is_health = |block: &crate::StatBlock| {
                block.resolve(attribute.key()) == block.resolve(crate::attribute::HEALTH)
            };
            if self.definitions.blocks.iter().any(|(_, block)| is_health(block)) {
                self.report(
                    "absorb",
                    "health takes what the stages leave; name a shield's attribute",
                );
            }
        }
        let changes = [&stage.set, &stage.add, &stage.multiply].into_iter().flatten().count();
        match changes + usize::from(stage.absorb.is_some()) {
            0 if stage.tag.is_none() => {
                self.report("", "a stage needs `set`, `add`, `multiply`, `absorb` or a `tag`");
            }
            2.. => self.report("", "a stage has just one of `set`, `add`, `multiply` and `absorb`"),
            _ => {}
        }
    }

    pub(super) fn diminishing(&mut self, group: &Diminishing) {
        self.number(["", "resets"], &group.resets.0, IN_EFFECT);
        if !group.factors.first().is_some_and(|first| *first > 0.0) {
            self.report("factors", "there must be a first, and it must be above zero");
        } else if !group.factors.iter().all(|factor| (0.0..=1.0).contains(factor)) {
            self.report("factors", "each is from 0 to 1");
        }
    }
}
