//! Turning what a builder has gathered into definitions.

use serde::Serialize;
use v4_core::content::Findings;
use v4_core::{HashVersion, StateHash};

use super::cooldown_group::group_key;
use super::merged::MergedLayouts;
use super::{Ability, Definitions, DefinitionsBuilder, Layout, inputs, unused_keys, validate};
use crate::added_field::hashed_if_set;
use crate::formula::{Calculation, Origin};
use crate::hit_signal::HitSignals;

impl DefinitionsBuilder {
    /// Validates the definitions, and reports every error at once. A file that cannot be read, as
    /// with an unknown key, is reported by its first fault. A key that would do nothing is no
    /// error, and is among the result's [`warnings`](Definitions::warnings).
    pub fn build(mut self) -> Result<Definitions, Findings> {
        // What an unreadable file defines is missing, and each use of it would be reported too.
        self.diagnostics.findings.clone().or(())?;
        self.prepare();
        let (hash, revision) = self.hashes();
        for (name, calculation) in Calculation::built_in() {
            // A game's own of the same name stays.
            _ = self.calculations.insert(name, calculation);
        }
        let mut definitions = Definitions {
            heard: HitSignals::heard_by(self.abilities.iter().flat_map(|(_, it)| it.signals())),
            has_chance: self.has_chance(),
            rate: self.rate,
            blocks: self.blocks,
            effects: self.effects,
            abilities: self.abilities,
            calculations: self.calculations,
            custom_steps: self.custom_steps,
            pipeline: self.pipeline,
            diminishing: self.diminishing,
            formulas: self.formulas,
            merged: MergedLayouts::default(),
            hash,
            revision,
            warnings: Vec::new(),
        };
        definitions.warnings = unused_keys::all(&definitions, &self.diagnostics);
        validate::all(&definitions, &mut self.diagnostics);
        self.diagnostics.findings.or(definitions)
    }

    /// Fills in the fields of each definition that follow from the others.
    fn prepare(&mut self) {
        for (name, effect) in self.effects.iter_mut() {
            effect.prepare(self.rate);
            for attribute in &effect.repeated {
                let cause = format!("`{attribute}` is given two amounts for one operation");
                self.diagnostics.report(&format!("effects.{name}"), "", cause);
            }
        }
        for stage in self.pipeline.stages.iter_mut().flatten() {
            let inputs = Vec::from_iter(stage.formulas().flat_map(|(_, formula)| formula.inputs()));
            stage.has_roll = inputs.iter().any(|(origin, _)| *origin == Origin::HitRoll);
        }
        inputs::link_effects(&mut self.effects, &self.pipeline, &self.diminishing);
        for (_, ability) in self.abilities.iter_mut() {
            ability.group_keys = ability.shared_cooldowns.keys().map(group_key).collect();
            inputs::link_ability(ability, &self.effects, &self.custom_steps);
            ability.hears = HitSignals::heard_by(ability.signals());
            ability.revision = revision_of(ability);
        }
        for (name, block) in self.blocks.iter_mut() {
            match Layout::of(block, &self.effects) {
                Ok(layout) => block.layout = layout,
                Err(ring) => self.diagnostics.report(
                    &format!("stat_blocks.{name}"),
                    "attributes",
                    format!(
                        "a loop of bounds or live(target.…) runs through `{}`",
                        ring.join("`, `")
                    ),
                ),
            }
        }
    }

    fn has_chance(&self) -> bool {
        let in_ability = |ability: &Ability| {
            ability.chance.is_some() || ability.steps.iter().any(|step| step.chance.is_some())
        };
        self.effects.iter().any(|(_, effect)| effect.chance.is_some())
            || self.abilities.iter().any(|(_, ability)| in_ability(ability))
            || self
                .pipeline
                .stages
                .iter()
                .flatten()
                .any(|stage| stage.chance.is_some() || stage.has_roll)
    }

    /// The hash of all the definitions, and their revision.
    fn hashes(&self) -> (StateHash, u64) {
        #[derive(Serialize)]
        struct IfAny<T: Default + PartialEq + Serialize>(
            #[serde(serialize_with = "hashed_if_set")] T,
        );

        let functions = Vec::from_iter(self.calculations.iter().map(|(name, _)| name));
        let steps = Vec::from_iter(self.custom_steps.iter().map(|(name, it)| (name, &it.outputs)));
        let added = (self.pipeline.clone(), self.diminishing.clone(), self.formulas.clone(), steps);
        let all =
            (self.rate, &self.blocks, &self.effects, &self.abilities, functions, IfAny(added));
        (StateHash::of(&all), revision_of(&all))
    }
}

/// Saved pawns hold these, so they are made in the same way in every release.
fn revision_of(definition: &impl Serialize) -> u64 {
    StateHash::with_version(definition, HashVersion::V1).bits()
}
