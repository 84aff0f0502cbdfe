//! Gathering definitions from files and from Rust.

use serde::Deserialize;
use v4_core::content::{Document, Findings, Named, Table, Version};
use v4_core::{Key, Tag, TickRate};

use super::diagnostics::Diagnostics;
use super::stage::Pipeline;
use super::{Ability, Definitions, Diminishing, Effect, HitKind, HitStage, StatBlock};
use crate::Formula;
use crate::custom_step::{CustomStep, StepContext, StepStatus};
use crate::formula::{Calculation, MAX_ARGUMENTS};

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

/// Stat blocks, effects and abilities.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<2>,
    /// Sets of attributes, by name.
    #[serde(default)]
    stat_blocks: Table<StatBlock>,
    /// The effects, by name.
    #[serde(default)]
    effects: Table<Effect>,
    /// The abilities, by name.
    #[serde(default)]
    abilities: Table<Ability>,
    /// The types that damage can have.
    #[serde(default)]
    damage_types: Vec<Tag>,
    /// The stages that all damage passes through, in order.
    #[serde(default)]
    damage: Vec<HitStage>,
    /// The stages that all healing passes through, in order.
    #[serde(default)]
    healing: Vec<HitStage>,
    /// Groups of effects that grow shorter when repeated, by name.
    #[serde(default)]
    diminishing: Table<Diminishing>,
    /// Formulas that the game and other formulas use, by name.
    #[serde(default)]
    formulas: Table<Formula>,
}

/// Which of a file's definitions are added.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    All,
    New,
}

struct Reader<'a> {
    diagnostics: &'a mut Diagnostics,
    document: &'a Document,
    names: Names,
}

impl Reader<'_> {
    fn add<T: Named>(&mut self, section: &str, table: &mut Table<T>, rows: Table<T>) {
        let is_wanted = |name: &_| self.names == Names::All || table.get(name).is_none();
        let rows = Vec::from_iter(rows.into_iter().filter(|(name, _)| is_wanted(name)));
        self.diagnostics.add((section, table), rows, Some(self.document));
    }
}

/// Gathers definitions from files and from Rust. They may refer to each other in any order.
#[derive(Clone, Debug, Default)]
pub struct DefinitionsBuilder {
    pub(super) rate: TickRate,
    pub(super) blocks: Table<StatBlock>,
    pub(super) effects: Table<Effect>,
    pub(super) abilities: Table<Ability>,
    pub(super) calculations: Table<Calculation>,
    pub(super) custom_steps: Table<CustomStep>,
    pub(super) pipeline: Pipeline,
    pub(super) diminishing: Table<Diminishing>,
    pub(super) formulas: Table<Formula>,
    pub(super) diagnostics: Diagnostics,
}

impl DefinitionsBuilder {
    /// Sets how many times a second you call [`Pawn::step`](crate::Pawn::step).
    #[must_use]
    pub fn rate(self, rate: TickRate) -> Self {
        DefinitionsBuilder { rate, ..self }
    }

    /// Adds a JSON file: `"version": 2` or 1, and any of these keys.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `stat_blocks`, `effects`, `abilities` | by name, each a [`StatBlock`], an [`Effect`] or an [`Ability`] |
    /// | `damage_types` | a list of tags |
    /// | `damage`, `healing` | a list of [`HitStage`]s, which come after those of earlier files |
    /// | `diminishing`, `formulas` | by name, each a [`Diminishing`] group or a [`Formula`] |
    #[must_use]
    pub fn document(self, document: Document) -> Self {
        self.add_file(&document, Names::All)
    }

    /// Adds those of a file's definitions and stages whose names are not yet taken. Use it for your
    /// own file, after a player's older copy of it that lacks what you have added since.
    #[must_use]
    pub fn defaults(self, document: Document) -> Self {
        self.add_file(&document, Names::New)
    }

    fn add_file(mut self, document: &Document, names: Names) -> Self {
        let Some(file) = self.diagnostics.findings.take(document.read::<File>()) else {
            return self;
        };
        let mut reader = Reader { diagnostics: &mut self.diagnostics, document, names };
        reader.add("stat_blocks", &mut self.blocks, file.stat_blocks);
        reader.add("effects", &mut self.effects, file.effects);
        reader.add("abilities", &mut self.abilities, file.abilities);
        reader.add("diminishing", &mut self.diminishing, file.diminishing);
        reader.add("formulas", &mut self.formulas, file.formulas);
        for tag in file.damage_types {
            self = self.damage_type(tag);
        }
        for (kind, stages) in HitKind::BOTH.into_iter().zip([file.damage, file.healing]) {
            for (at, stage) in stages.into_iter().enumerate() {
                let known = &mut self.pipeline.stages[kind as usize];
                if names == Names::All || known.iter().all(|other| other.name != stage.name) {
                    let [id, path] =
                        [known.len(), at].map(|at| format!("{}[{at}]", kind.section()));
                    self.diagnostics.place(id, document, path);
                    known.push(stage);
                }
            }
        }
        self
    }

    /// Changes an ability that has been added, if there is one of that name.
    #[must_use]
    pub fn amend_ability(mut self, name: &str, change: impl FnOnce(Ability) -> Ability) -> Self {
        if let Some((_, ability)) =
            self.abilities.iter_mut().find(|(own, _)| own.key() == Key::new(name))
        {
            *ability = change(std::mem::take(ability));
        }
        self
    }

    /// Sends an effect that was written with no stages in mind through those of damage: what it would
    /// `add` to health becomes its `damage`, with the other sign. One that already hits, or that
    /// changes only the current value, stays as it is.
    #[must_use]
    pub fn loss_as_damage(mut self, effect: &str) -> Self {
        let found = self.effects.iter_mut().find(|(own, _)| own.key() == Key::new(effect));
        if let Some((_, effect)) =
            found.filter(|(_, it)| it.hit().is_none() && !it.modifies_current())
        {
            let aliases = self.blocks.iter().filter_map(|(_, block)| block.health.clone());
            let loss = aliases.chain(["Health".into()]).find_map(|name| effect.add.remove(&name));
            effect.damage = Some(loss.map_or(0.0.into(), |loss| -loss));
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

    /// Adds a type that effects and stages can name.
    #[must_use]
    pub fn damage_type(mut self, tag: Tag) -> Self {
        if !self.pipeline.types.contains(&tag) {
            self.pipeline.types.push(tag);
        }
        self
    }

    /// Adds a stage of damage or of healing, after those that it has.
    #[must_use]
    pub fn stage(mut self, kind: HitKind, stage: HitStage) -> Self {
        self.pipeline.stages[kind as usize].push(stage);
        self
    }

    /// Adds a group of effects with diminishing returns.
    #[must_use]
    pub fn diminishing(mut self, name: &str, group: Diminishing) -> Self {
        self.diagnostics.add(("diminishing", &mut self.diminishing), [(name.into(), group)], None);
        self
    }

    /// Names a formula, for [`Pawn::evaluate`](crate::Pawn::evaluate).
    #[must_use]
    pub fn formula(mut self, name: &str, formula: Formula) -> Self {
        self.diagnostics.add(("formulas", &mut self.formulas), [(name.into(), formula)], None);
        self
    }

    /// Lets abilities run `function` as the step `{ "custom": name }`: at once, and then on each tick
    /// while it is [`Running`](StepStatus::Running). It must give the same result on every machine.
    ///
    /// `outputs` are the values that it sets for later steps. They start at 0.
    ///
    /// ```
    /// # use v4_gameplay::{Definitions, StepContext, StepStatus, Tag};
    /// /// Draws a bow for as long as the pawn has a tag.
    /// fn draw(step: &mut StepContext<'_>) -> StepStatus {
    ///     step.set("Draw", step.seconds().0.min(1.0));
    ///     if step.has_tag(&Tag::new("Input.Held")) { StepStatus::Running } else { StepStatus::Done }
    /// }
    /// let builder = Definitions::builder().custom_step("DrawBow", &["Draw"], draw);
    /// ```
    #[must_use]
    pub fn custom_step(
        mut self,
        name: &str,
        outputs: &[&str],
        function: fn(&mut StepContext<'_>) -> StepStatus,
    ) -> Self {
        let step =
            CustomStep { function, outputs: outputs.iter().map(|name| Key::new(name)).collect() };
        self.diagnostics.add(("custom_steps", &mut self.custom_steps), [(name.into(), step)], None);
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
}

#[cfg(feature = "schema")]
v4_core::has_format!(Definitions, File, "gameplay");
