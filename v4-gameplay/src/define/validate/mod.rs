//! The faults that show only once all definitions are together.

mod ability;
mod check;
mod effect;
mod shared_rules;
mod stat_block;

use std::collections::BTreeMap;

use self::check::Check;
use super::Definitions;
use super::HitKind;
use super::diagnostics::Diagnostics;

pub(super) fn all(definitions: &Definitions, diagnostics: &mut Diagnostics) {
    let spellings = BTreeMap::new();
    let check = &mut Check { definitions, diagnostics, spellings, path: String::new(), cell: None };
    for (name, block) in definitions.blocks.iter() {
        check.at(format!("stat_blocks.{name}"), None).stat_block(block);
    }
    for (name, effect) in definitions.effects.iter() {
        check.at(format!("effects.{name}"), effect.cell).effect(effect);
    }
    for (name, ability) in definitions.abilities.iter() {
        check.at(format!("abilities.{name}"), ability.cell).ability(ability);
    }
    for (kind, stages) in HitKind::BOTH.into_iter().zip(&definitions.pipeline.stages) {
        for (at, stage) in stages.iter().enumerate() {
            check.at(format!("{}[{at}]", kind.section()), None).stage(stage, &stages[..at]);
        }
    }
    for (name, group) in definitions.diminishing.iter() {
        check.at(format!("diminishing.{name}"), None).diminishing(group);
    }
    for (name, formula) in definitions.formulas.iter() {
        check.at(format!("formulas.{name}"), None).formula("", formula, check::NAMED);
    }
}
