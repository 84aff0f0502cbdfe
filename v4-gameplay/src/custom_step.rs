//! Steps that a game writes in Rust.

use std::fmt;

use v4_core::content::Named;
use v4_core::{Key, Seconds, Tag, TagSet, TickRate, Ticks};

use crate::Attribute;
use crate::formula::{Input, Values};
use crate::values::{input_named, lookup, set_value};

/// A step of your own, registered with
/// [`DefinitionsBuilder::custom_step`](crate::DefinitionsBuilder::custom_step).
#[doc(alias = "AbilityTask")]
#[derive(Clone, Debug)]
pub struct CustomStep {
    pub(crate) function: fn(&mut StepContext<'_>) -> StepStatus,
    /// The values that it sets for later steps.
    pub(crate) outputs: Vec<Key<Attribute>>,
}

impl Named for CustomStep {
    const KIND: &'static str = "custom step";
}

/// What a custom step tells its ability to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepStatus {
    /// Call the step again on the next tick.
    Running,
    /// Go on to the next step.
    Done,
    /// Cancel the ability.
    Failed,
}

/// An effect that a custom step has asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Hit(Key<()>),
    Gain(Key<()>),
}

/// What a custom step can read and do. All that it [sets](StepContext::set) is kept in the pawn, so
/// the step saves, rewinds and predicts with no code of its own.
pub struct StepContext<'a> {
    pub(crate) attributes: &'a dyn Fn(Key<Attribute>) -> Option<f32>,
    pub(crate) tags: &'a TagSet,
    /// The step's own `with`.
    pub(crate) given: &'a [(Input, f32)],
    pub(crate) values: &'a mut Values,
    pub(crate) elapsed: Ticks,
    pub(crate) rate: TickRate,
    pub(crate) requests: Vec<Request>,
}

impl StepContext<'_> {
    /// The current value of one of the caster's attributes.
    pub fn get(&self, attribute: impl Into<Key<Attribute>>) -> Option<f32> {
        (self.attributes)(attribute.into())
    }

    /// Whether the caster has a tag, or one below it.
    pub fn has_tag(&self, tag: &Tag) -> bool {
        self.tags.has(tag)
    }

    /// The ticks since the step began. The first call has 0.
    pub fn ticks(&self) -> Ticks {
        self.elapsed
    }

    /// The time since the step began.
    pub fn seconds(&self) -> Seconds {
        self.rate.seconds(self.elapsed)
    }

    /// A value from the step's `with` or, failing that, one that was set or that the caller passed.
    pub fn value(&self, name: &str) -> Option<f32> {
        let input = input_named(Key::new(name));
        lookup(self.given, input).or_else(|| lookup(self.values, input))
    }

    /// Keeps a value until the ability ends. Formulas read it as `caller.<name>`, and the host with
    /// [`RunningAbility::value`](crate::RunningAbility::value). One that is infinite or NaN is not kept.
    pub fn set(&mut self, name: &str, value: f32) {
        if value.is_finite() {
            set_value(self.values, input_named(Key::new(name)), value);
        }
    }

    /// Sends an effect to each target, when this call returns.
    pub fn hit(&mut self, effect: &str) {
        self.requests.push(Request::Hit(Key::new(effect)));
    }

    /// Applies an effect to the caster, when this call returns.
    pub fn gain(&mut self, effect: &str) {
        self.requests.push(Request::Gain(Key::new(effect)));
    }
}

impl fmt::Debug for StepContext<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StepContext").field("elapsed", &self.elapsed).finish_non_exhaustive()
    }
}
