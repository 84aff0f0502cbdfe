use v4_core::content::{ContentError, Table};
use v4_core::{Key, Name, StateHash, TickRate};

use super::merged::{Combination, MergedLayouts};
use super::stage::Pipeline;
use super::{Ability, Cue, Diminishing, Effect, LaunchKind, Layout, StatBlock, Step};
use crate::custom_step::CustomStep;
use crate::formula::Calculation;
use crate::hit_signal::HitSignals;
use crate::{Attribute, Formula};

/// A game's stat blocks, effects and abilities, checked against each other.
///
/// To reload, build new ones and pass those from then on. Each pawn adopts them in its next call,
/// and a build that fails leaves you with the old ones.
#[derive(Clone, Debug)]
pub struct Definitions {
    pub(crate) rate: TickRate,
    pub(crate) blocks: Table<StatBlock>,
    pub(crate) effects: Table<Effect>,
    pub(crate) abilities: Table<Ability>,
    pub(crate) calculations: Table<Calculation>,
    pub(crate) custom_steps: Table<CustomStep>,
    pub(crate) pipeline: Pipeline,
    pub(crate) diminishing: Table<Diminishing>,
    pub(crate) formulas: Table<Formula>,
    /// The signals of a hit that some ability listens for. No other is sent.
    pub(crate) heard: HitSignals,
    /// Whether anything in them is left to chance.
    pub(crate) has_chance: bool,
    pub(super) merged: MergedLayouts,
    pub(super) hash: StateHash,
    /// What a pawn keeps, to notice that the definitions have changed.
    pub(crate) revision: u64,
    pub(super) warnings: Vec<ContentError>,
}

impl Definitions {
    /// The tick rate at which seconds are converted to ticks.
    pub fn rate(&self) -> TickRate {
        self.rate
    }

    /// A hash of all the definitions. The letter case of names does not count, and of a calculation
    /// or a custom step only the name does.
    #[inline]
    pub fn hash(&self) -> StateHash {
        self.hash
    }

    /// The keys that do nothing beside the others of their definition, such as a `priority` with no
    /// `override`. Each has its file and line. Show them to whoever writes the definitions.
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }

    /// The stat blocks, by name.
    pub fn stat_blocks(&self) -> &Table<StatBlock> {
        &self.blocks
    }

    /// The effects, by name.
    pub fn effects(&self) -> &Table<Effect> {
        &self.effects
    }

    /// The abilities, by name.
    pub fn abilities(&self) -> &Table<Ability> {
        &self.abilities
    }

    /// The formulas that have a name, for [`Pawn::evaluate`](crate::Pawn::evaluate).
    pub fn formulas(&self) -> &Table<Formula> {
        &self.formulas
    }

    /// The name of every stat block, attribute, effect and ability, for a debugger's
    /// [`Map::names`](v4_core::inspect::Map::names).
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let blocks = self.blocks.iter().flat_map(|(name, block)| {
            [name.as_str()].into_iter().chain(block.attributes.keys().map(Name::as_str))
        });
        blocks.chain(self.effects.names()).chain(self.abilities.names())
    }

    /// The name behind an attribute's key, as in [`Event::Changed`](crate::Event::Changed).
    pub fn attribute_name(&self, key: Key<Attribute>) -> Option<&Name<Attribute>> {
        self.blocks.iter().flat_map(|(_, block)| block.attributes.keys()).find(|it| it.key() == key)
    }

    /// The name behind a cue's key, as in [`Event::Cue`](crate::Event::Cue).
    pub fn cue_name(&self, key: Key<Cue>) -> Option<&Name<Cue>> {
        let of_steps = self
            .steps()
            .filter_map(|step| if let Step::Cue(cue) = step { Some(cue) } else { None });
        let of_effects = self.effects.iter().flat_map(|(_, effect)| &effect.cues);
        of_effects.chain(of_steps).find(|it| it.key() == key)
    }

    /// The name behind the key of a launch's [`kind`](crate::Launch::kind).
    pub fn launch_name(&self, key: Key<LaunchKind>) -> Option<&Name<LaunchKind>> {
        self.steps().find_map(|step| match step {
            Step::Launch { kind, .. } if kind.key() == key => Some(kind),
            _ => None,
        })
    }

    /// Those of every ability.
    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.abilities.iter().flat_map(|(_, ability)| &ability.steps).map(|step| &step.action)
    }
}

impl Definitions {
    /// The attributes of all `blocks` together, or those that would then depend on each other.
    /// The first block names the vital attribute, and the earliest to have a name defines it.
    #[cold]
    pub(crate) fn merged_layout(
        &self,
        blocks: impl Iterator<Item = Key<StatBlock>> + Clone,
    ) -> &Result<Layout, Vec<String>> {
        let mut link = &self.merged;
        loop {
            let known = link.0.get_or_init(|| Box::new(self.combine(blocks.clone().collect())));
            if known.blocks.iter().copied().eq(blocks.clone()) {
                return &known.layout;
            }
            link = &known.rest;
        }
    }

    fn combine(&self, blocks: Vec<Key<StatBlock>>) -> Combination {
        let mut defined = blocks.iter().filter_map(|key| self.blocks.get(*key));
        let mut all = defined.next().cloned().unwrap_or_default();
        for (name, attribute) in defined.flat_map(|block| &block.attributes) {
            if all.resolve(name.key()) == name.key() {
                all.attributes.entry(name.clone()).or_insert_with(|| attribute.clone());
            }
        }
        Combination {
            blocks,
            layout: Layout::of(&all, &self.effects),
            rest: MergedLayouts::default(),
        }
    }
}
