//! The stages that every hit passes through.

use serde::{Deserialize, Serialize};
use v4_core::{Name, Tag};

use crate::setters::setters;
use crate::{Attribute, Formula};

/// How many stages damage can have, and how many healing can.
pub const MAX_STAGES: usize = u32::BITS as usize;

/// Whether a hit takes health or restores it. Each kind has stages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HitKind {
    /// From an effect's [`damage`](crate::Effect::damage).
    Damage,
    /// From an effect's [`heal`](crate::Effect::heal).
    Healing,
}

impl HitKind {
    pub(super) const BOTH: [HitKind; 2] = [HitKind::Damage, HitKind::Healing];

    /// The key of its stages in a file.
    pub(super) fn section(self) -> &'static str {
        match self {
            HitKind::Damage => "damage",
            HitKind::Healing => "healing",
        }
    }
}

/// One rule for all damage or all healing: a bonus, a critical hit, a resistance, a block, a shield.
/// A hit passes through the stages in the order in which they were defined.
///
/// In JSON, an item of the file's `damage` or `healing` list. Each method is a key of the same name:
///
/// ```json
/// { "name": "Critical", "chance": "source.Crit", "multiply": 2, "tag": "Critical" }
/// ```
///
/// Its formulas read `source.` as it was when the effect was sent, `target.` as it is now, and the
/// hit so far as `hit.`. An attribute or a value that is not there counts as 0. The stage is skipped
/// if a formula finds none of those that it reads, or divides by zero. No stage takes a hit below zero.
#[doc(alias = "ExecutionCalculation", alias = "DamagePipeline")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HitStage {
    /// What explanations call the stage.
    pub(crate) name: Name<HitStage>,
    /// The types of hit that it is for. Without any, all.
    #[serde(default)]
    pub(crate) types: Vec<Tag>,
    /// It applies only if this holds.
    #[serde(rename = "if")]
    pub(crate) condition: Option<Formula>,
    /// The chance that it applies, from 0 to 1.
    pub(crate) chance: Option<Formula>,
    /// What it sets the amount to.
    pub(crate) set: Option<Formula>,
    /// What it adds to the amount.
    pub(crate) add: Option<Formula>,
    /// What it multiplies the amount by.
    pub(crate) multiply: Option<Formula>,
    /// The attribute that soaks the amount up, as a shield.
    pub(crate) absorb: Option<Name<Attribute>>,
    /// The tag that the hit gets if it applies.
    pub(crate) tag: Option<Tag>,
    /// Whether a formula reads `hit.roll`.
    #[serde(skip)]
    pub(crate) has_roll: bool,
}

impl HitStage {
    /// A stage that does nothing yet. An [explanation](crate::Hit::explain) shows its name.
    pub fn new(name: &str) -> HitStage {
        HitStage {
            name: name.into(),
            types: Vec::new(),
            condition: None,
            chance: None,
            set: None,
            add: None,
            multiply: None,
            absorb: None,
            tag: None,
            has_roll: false,
        }
    }

    setters! {
        /// Limits the stage to hits of this [type](crate::Effect::damage_type), or of one below it.
        push types: Tag;
        /// Limits the stage to hits for which this is true. In JSON, `if`.
        some condition: Formula;
        /// Applies the stage with this chance, from 0 to 1, rolled for each hit.
        some chance: Formula;
        /// Replaces the amount. A stage has just one of `set`, `add`, `multiply` and `absorb`.
        some set: Formula;
        /// Adds to the amount.
        #[expect(clippy::should_implement_trait, reason = "it is named after its key")]
        some add: Formula;
        /// Multiplies the amount.
        some multiply: Formula;
        /// Takes as much of the hit as it can out of this attribute of the target: out of its lasting
        /// `add` modifiers, the oldest first, and then its base. A timed effect that only adds to
        /// the attribute ends when it is used up.
        some absorb: Name<Attribute>;
        /// Gives this tag to each hit that the stage applies to, for later stages, triggers and the host.
        some tag: Tag;
    }

    /// Each with its key.
    pub(super) fn formulas(&self) -> impl Iterator<Item = (&'static str, &Formula)> {
        let all = [
            ("if", &self.condition),
            ("chance", &self.chance),
            ("set", &self.set),
            ("add", &self.add),
            ("multiply", &self.multiply),
        ];
        all.into_iter().filter_map(|(key, formula)| Some((key, formula.as_ref()?)))
    }

    pub(super) fn takes(&self, damage_type: Option<&Tag>) -> bool {
        self.types.is_empty()
            || damage_type.is_some_and(|own| self.types.iter().any(|kind| own.is_within(kind)))
    }
}

/// All the damage types and stages.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Pipeline {
    pub types: Vec<Tag>,
    /// By [`HitKind`].
    pub stages: [Vec<HitStage>; 2],
}

impl Pipeline {
    /// The stages whose bits are set in `chosen`, each with its bit.
    #[inline]
    pub(crate) fn stages(
        &self,
        kind: HitKind,
        mut chosen: u32,
    ) -> impl Iterator<Item = (u32, &HitStage)> {
        std::iter::from_fn(move || {
            let at = (chosen != 0).then(|| chosen.trailing_zeros())?;
            let stage = self.stages[kind as usize].get(at as usize)?;
            chosen &= chosen - 1;
            Some((1 << at, stage))
        })
    }
}
