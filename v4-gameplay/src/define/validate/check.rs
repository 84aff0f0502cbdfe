//! The checks that every kind of definition uses.

use std::collections::BTreeMap;
use std::fmt::Display;

use v4_core::content::{KnownNames, Named, Table, UnknownName};
use v4_core::{Cell, Name, Tag};

use crate::define::diagnostics::Diagnostics;
use crate::formula::{Origin, Owner};
use crate::{Attribute, Definitions, Formula, StatBlock};

/// What a formula in some place cannot read, each with what to say about it.
pub(super) type Barred = &'static [(Owner, &'static str)];

const NO_HIT: (Owner, &str) = (
    Owner::Hit,
    "`hit.` is for stages, and for what an effect with `damage` or `heal` writes to a base; a trigger reads `event.`",
);
pub(super) const IN_EFFECT: Barred = &[NO_HIT];
pub(super) const BESIDE_HIT: Barred = &[];
pub(super) const ON_CASTER: Barred = &[
    NO_HIT,
    (
        Owner::Target,
        "an ability cannot read `target.`, but its effects can; the caster is `source.`",
    ),
];
pub(super) const IN_STAGE: Barred = &[(Owner::Event, "a stage has no `event.`; it reads `hit.`")];
const ONE_PAWN: &str = "this is about one pawn, which is `source.`";
pub(super) const NAMED: Barred = &[NO_HIT, (Owner::Target, ONE_PAWN), (Owner::Event, ONE_PAWN)];

/// The check of one definition after another.
pub(super) struct Check<'a> {
    pub definitions: &'a Definitions,
    pub diagnostics: &'a mut Diagnostics,
    /// The attributes of each cell, or of all, in which one has been misspelt.
    pub spellings: BTreeMap<Option<Cell>, KnownNames>,
    pub path: String,
    pub cell: Option<Cell>,
}

impl Check<'_> {
    /// Turns to the definition at `path`.
    pub(super) fn at(&mut self, path: String, cell: Option<Cell>) -> &mut Self {
        (self.path, self.cell) = (path, cell);
        self.known_cell();
        self
    }

    pub(super) fn report(&mut self, within: &str, cause: impl Display) {
        self.diagnostics.report(&self.path, within, cause);
    }

    pub(super) fn known<'t, T: Named>(
        &mut self,
        within: &str,
        table: &'t Table<T>,
        name: &str,
    ) -> Option<&'t T> {
        table.find(name).map_err(|cause| self.report(within, cause)).ok()
    }

    /// Returns its value, if that is the same every time.
    pub(super) fn formula(
        &mut self,
        within: &str,
        formula: &Formula,
        barred: Barred,
    ) -> Option<f32> {
        let Definitions { calculations, effects, abilities, .. } = self.definitions;
        for fault in formula.faults(calculations) {
            self.report(within, fault);
        }
        let inputs = formula.inputs();
        for (origin, name) in &inputs {
            match origin {
                Origin::Source | Origin::LiveSource => self.attribute(within, name, None),
                Origin::Target | Origin::LiveTarget => self.attribute(within, name, self.cell),
                Origin::SourceStacks | Origin::TargetStacks => {
                    self.known(within, effects, name.as_str());
                }
                Origin::HitRoll if barred == BESIDE_HIT => {
                    self.report(within, "only a stage can read `hit.roll`")
                }
                Origin::EventFrom => {
                    let (key, text) = (name.key(), name.as_str());
                    if effects.get(key.cast()).is_none() && abilities.get(key.cast()).is_none() {
                        let near = effects.names_near(text).chain(abilities.names_near(text));
                        self.report(within, UnknownName::new("effect or ability", text, near));
                    }
                }
                _ => {}
            }
        }
        for (owner, reason) in barred {
            if inputs.iter().any(|(origin, _)| origin.owner() == *owner) {
                self.report(within, reason);
            }
        }
        formula.value(calculations, &|_, _| None)
    }

    /// Checks a formula, and the range of its value by its `key`, which lies below `parent`.
    pub(super) fn number(&mut self, [parent, key]: [&str; 2], formula: &Formula, barred: Barred) {
        let within = &format!("{parent}{key}");
        let Some(value) = self.formula(within, formula, barred) else { return };
        let fault = match key {
            "chance" if !(0.0..=1.0).contains(&value) => "a chance is from 0 to 1, such as 0.2",
            "period" | "channel.every" | "buffer" if value <= 0.0 => "it must be above zero",
            "if" => return,
            _ if value < 0.0 => "it cannot be below zero",
            _ => return,
        };
        self.report(within, fault);
    }

    pub(super) fn damage_type(&mut self, within: &str, tag: &Tag) {
        let types = &self.definitions.pipeline.types;
        if !types.iter().any(|known| known.is_within(tag)) {
            let cause = UnknownName::new("type", tag.as_str(), types.iter().map(Tag::as_str));
            self.report(within, format!("it is not among the `damage_types`: {cause}"));
        }
    }

    /// Some stat block of `cell`, or of any cell, has the attribute.
    pub(super) fn attribute(&mut self, within: &str, name: &Name<Attribute>, cell: Option<Cell>) {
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

    pub(super) fn not_both(&mut self, requires: &[Tag], blocked_by: &[Tag]) {
        if let Some(tag) =
            requires.iter().find(|tag| blocked_by.iter().any(|stop| tag.is_within(stop)))
        {
            self.report(
                "blocked_by",
                format!("it also requires `{tag}`, so it could never be used"),
            );
        }
    }
}
