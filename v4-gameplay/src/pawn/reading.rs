//! Working out formulas on a pawn, and capturing what they read from it.

use v4_core::{Key, Name};

use super::Pawn;
use crate::formula::{Input, NamedInput, Origin, Owner, Values};
use crate::values::lookup;
use crate::{Attribute, Call, Definitions, Effect, EntityId, Formula, Refusal};

impl<E: EntityId> Pawn<E> {
    /// Works out one of the definitions' named `formulas`, with this pawn as its `source.`. Use it
    /// for a figure that follows from a pawn's attributes and tags, such as its pace.
    pub fn evaluate<'a>(
        &self,
        definitions: &Definitions,
        formula: impl Into<Call<'a, Formula>>,
    ) -> Result<f32, Refusal> {
        let call = formula.into();
        self.own_amount(definitions, call.find(&definitions.formulas)?, &call.values)
    }

    /// An attribute, whether it has a tag, or how many stacks it has of an effect.
    #[inline]
    pub(super) fn read(&self, origin: Origin, name: &Name<Attribute>) -> Option<f32> {
        match origin {
            Origin::SourceTag | Origin::TargetTag => {
                Some(self.tags.iter().any(|tag| tag.is_within_name(name.as_str())).into())
            }
            Origin::SourceStacks | Origin::TargetStacks => {
                Some(self.stacks(name.key().cast()) as f32)
            }
            _ => self.get(name),
        }
    }

    /// What a formula reads, where this pawn is the source.
    #[inline]
    fn read_as_source(
        &self,
        origin: Origin,
        name: &Name<Attribute>,
        passed: &[(Input, f32)],
    ) -> Option<f32> {
        match origin.owner() {
            Owner::Source => self.read(origin, name),
            _ => lookup(passed, (origin, name.key())).or((origin == Origin::Level).then_some(1.0)),
        }
    }

    /// Whether this pawn, with the values that are `passed`, has all that `inputs` need of a source.
    #[inline]
    pub(super) fn check_inputs(
        &self,
        inputs: &[NamedInput],
        passed: &[(Input, f32)],
    ) -> Result<(), Refusal> {
        let lacks =
            |(origin, name): &&NamedInput| self.read_as_source(*origin, name, passed).is_none();
        inputs.iter().find(lacks).map_or(Ok(()), |input| Err(missing(input)))
    }

    /// What an effect and its stages read from its caller, and from this pawn as its source.
    #[inline]
    pub(super) fn capture(
        &self,
        effect: &Effect,
        passed: &[(Input, f32)],
    ) -> Result<Values, Refusal> {
        let mut captured = Vec::new();
        for input @ (origin, name) in &effect.inputs {
            if !matches!(origin.owner(), Owner::Target | Owner::Hit) {
                let value = self.read_as_source(*origin, name, passed);
                captured.push(((*origin, name.key()), value.ok_or_else(|| missing(input))?));
            }
        }
        for (origin, name) in &effect.stage_inputs {
            if let Some(value) = self.read_as_source(*origin, name, passed) {
                captured.push(((*origin, name.key()), value));
            }
        }
        Ok(captured)
    }

    pub(super) fn require(&self, origin: Origin, name: &Name<Attribute>) -> Result<f32, Refusal> {
        self.read(origin, name).ok_or_else(|| Refusal::MissingAttribute(name.clone()))
    }

    /// A formula of an effect that has landed on this pawn.
    #[inline]
    pub(super) fn amount(
        &self,
        definitions: &Definitions,
        formula: &Formula,
        captured: &[(Input, f32)],
    ) -> Option<f32> {
        formula.value(&definitions.calculations, &|origin, name| match origin {
            Origin::LiveTarget => self.get(name),
            _ => lookup(captured, (origin, name.key())),
        })
    }

    /// A formula of one of this pawn's abilities.
    #[inline]
    pub(super) fn own_amount(
        &self,
        definitions: &Definitions,
        formula: &Formula,
        passed: &[(Input, f32)],
    ) -> Result<f32, Refusal> {
        let read = |origin, name: &_| self.read_as_source(origin, name, passed);
        formula.value(&definitions.calculations, &read).ok_or_else(|| {
            self.check_inputs(&formula.inputs(), passed).err().unwrap_or(Refusal::NotANumber)
        })
    }

    /// The values that an ability's newest grant has, so that an upgrade need not revoke the old one first.
    pub(super) fn granted_values(&self, ability: Key<crate::Ability>) -> Option<&[(Input, f32)]> {
        self.grants.iter().rfind(|grant| grant.ability == ability).map(|grant| &grant.values[..])
    }
}

#[cold]
fn missing(input @ (origin, name): &NamedInput) -> Refusal {
    match origin.owner() {
        Owner::Source => Refusal::MissingAttribute(name.clone()),
        _ => Refusal::MissingValue(describe(input)),
    }
}

/// The input with its owner, unless that is the caller.
pub(super) fn describe((origin, name): &NamedInput) -> String {
    match origin.owner() {
        Owner::Caller => name.to_string(),
        Owner::Source => format!("source.{name}"),
        Owner::Target => format!("target.{name}"),
        Owner::Event => format!("event.{name}"),
        Owner::Hit => format!("hit.{name}"),
    }
}
