//! A stat block's attributes in an order in which each comes after all that it depends on.

use v4_core::Name;

use crate::Attribute;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Value(f32),
    Slot(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub name: Name<Attribute>,
    pub base: f32,
    pub min: Limit,
    pub max: Limit,
    /// Whether a later slot is bounded by this one, or follows it live.
    pub has_dependents: bool,
    /// Its bounds, if they are numbers and a change to it has no consequences.
    pub fast_path_bounds: Option<(f32, f32)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub slots: Vec<Slot>,
    pub vital: Option<usize>,
}
