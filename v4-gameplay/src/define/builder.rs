//! Building definitions from files and from Rust.

use serde::Deserialize;
use v4_core::content::{Document, Findings, Table, Version};
use v4_core::{HashVersion, StateHash, TickRate};

use super::cooldown_group::group_key;
use super::diagnostics::Diagnostics;
use super::merged::MergedLayouts;
use super::{Ability, Definitions, Effect, Layout, StatBlock, Step, unused_keys, validate};
use crate::formula::{Calculation, MAX_ARGUMENTS, Origin, order_inputs};

impl Definitions {
    /// An empty builder, at 60 ticks a second.
    pub fn builder() -> DefinitionsBuilder {
        DefinitionsBuilder::default()
    }

    /// Reads definitions from one file's text, called `name` in errors. See
    /// [`DefinitionsBuilder::document`].
    pub fn from_json(name: &str, text: &str) -> Result<Definitions, Findings> {
        Definitions::builder().document(Document::new(name, text)).build()
    }
}

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    #[serde(default)]
    stat_blocks: Table<StatBlock>,
    #[serde(default)]
    effects: Table<Effect>,
    #[serde(default)]
    abilities: Table<Ability>,
}

/// Gathers definitions from files and from Rust. They may refer to each other in any order.
#[derive(Clone, Debug, Default)]
pub struct DefinitionsBuilder {
    rate: TickRate,
    blocks: Table<StatBlock>,
    effects: Table<Effect>,
    abilities: Table<Ability>,
    calculations: Table<Calculation>,
    diagnostics: Diagnostics,
}

impl DefinitionsBuilder {
    /// Sets how many times a second you call [`Pawn::step`](crate::Pawn::step).
    #[must_use]
    pub fn rate(self, rate: TickRate) -> Self {
        DefinitionsBuilder { rate, ..self }
    }

    /// Adds a JSON file: `"version": 1`, and any of `stat_blocks`, `effects` and `abilities`, each
    /// an object keyed by name.
    #[must_use]
    pub fn document(mut self, document: Document) -> Self {
        if let Some(file) = self.diagnostics.findings.take(document.read::<File>()) {
            let from = Some(&document);
            self.diagnostics.add(("stat_blocks", &mut self.blocks), file.stat_blocks, from);
            self.diagnostics.add(("effects", &mut self.effects), file.effects, from);
            self.diagnostics.add(("abilities", &mut self.abilities), file.abilities, from);
        }
        self
    }

    /// Adds a stat block.
    #[must_use]
    pub fn stat_block(mut self, name: &str, block: StatBlock) -> Self {
        self.diagnostics.add(("stat_blocks", &mut self.blocks), [(name.into(), block)], None);
        self
    }

    /// Adds an effect.
    #[must_use]
    pub fn effect(mut self, name: &str, effect: Effect) -> Self {
        self.diagnostics.add(("effects", &mut self.effects), [(name.into(), effect)], None);
        self
    }

    /// Adds an ability.
    #[must_use]
    pub fn ability(mut self, name: &str, ability: Ability) -> Self {
        self.diagnostics.add(("abilities", &mut self.abilities), [(name.into(), ability)], None);
        self
    }

    /// Lets formulas call `function` as `name(…)` with that many arguments, up to 8. It must give
    /// the same result on every machine.
    #[doc(alias = "ModMagnitudeCalculation", alias = "ExecutionCalculation")]
    #[must_use]
    pub fn calculation(
        mut self,
        name: &str,
        arguments: usize,
        function: fn(&[f32]) -> f32,
    ) -> Self {
        if arguments > MAX_ARGUMENTS {
            self.diagnostics.report(
                name,
                "",
                format!("a calculation takes at most {MAX_ARGUMENTS} arguments"),
            );
        }
        let row = (name.into(), Calculation { arguments, function });
        self.diagnostics.add(("calculations", &mut self.calculations), [row], None);
        self
    }

    /// Validates the definitions, and reports every error at once. A file that cannot be read, as
    /// with an unknown key, is reported by its first fault. A key that would do nothing is no
    /// error, and is among the result's [`warnings`](Definitions::warnings).
    pub fn build(self) -> Result<Definitions, Findings> {
        let Self { rate, mut blocks, mut effects, mut abilities, calculations, mut diagnostics } =
            self;
        // What an unreadable file defines is missing, and each use of it would be reported too.
        diagnostics.findings.clone().or(())?;
        for (name, effect) in effects.iter_mut() {
            effect.prepare(rate);
            for attribute in &effect.repeated {
                let cause = format!("`{attribute}` is given two amounts for one operation");
                diagnostics.report(&format!("effects.{name}"), "", cause);
            }
        }
        for (_, ability) in abilities.iter_mut() {
            ability.group_keys = ability.shared_cooldowns.keys().map(group_key).collect();
            list_inputs(ability, &effects);
        }
        for (name, block) in blocks.iter_mut() {
            match Layout::of(block, &effects) {
                Ok(layout) => block.layout = layout,
                Err(ring) => diagnostics.report(
                    &format!("stat_blocks.{name}"),
                    "attributes",
                    format!(
                        "a loop of bounds or live(target.…) runs through `{}`",
                        ring.join("`, `")
                    ),
                ),
            }
        }
        let functions: Vec<_> = calculations.iter().map(|(name, _)| name).collect();
        let all = (rate, &blocks, &effects, &abilities, functions);
        let (hash, revision) = (StateHash::of(&all), revision_of(&all));
        let (merged, warnings) = (MergedLayouts::default(), Vec::new());
        let mut definitions = Definitions {
            rate,
            blocks,
            effects,
            abilities,
            calculations,
            merged,
            hash,
            revision,
            warnings,
        };
        definitions.warnings = unused_keys::all(&definitions, &diagnostics);
        validate::all(&definitions, &mut diagnostics);
        diagnostics.findings.or(definitions)
    }
}

fn list_inputs(ability: &mut Ability, effects: &Table<Effect>) {
    let mut inputs: Vec<_> = ability.formulas().flat_map(|(_, formula)| formula.inputs()).collect();
    for step in &ability.steps {
        let effect = step.effect().and_then(|name| effects.get(name));
        inputs.extend(effect.iter().flat_map(|effect| effect.inputs.iter().cloned()));
        if let Step::Channel(channel) = step {
            inputs.extend(channel.cost.values().flat_map(|amount| amount.inputs()));
        } else if let Step::Refund { seconds, .. } = step {
            inputs.extend(seconds.inputs());
        }
    }
    inputs.retain(|(origin, _)| !matches!(origin, Origin::Target | Origin::LiveTarget));
    order_inputs(&mut inputs);
    (ability.inputs, ability.revision) = (inputs, revision_of(ability));
}

/// Saved pawns hold these, so they are made in the same way in every release.
fn revision_of(definition: &impl serde::Serialize) -> u64 {
    StateHash::with_version(definition, HashVersion::V1).bits()
}
