//! What is different between two libraries.

use std::fmt;

use serde::Serialize;

use super::{Field, Gadget, Library};
use crate::Name;

/// One difference between two gadget libraries. It prints as a line of patch notes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The id of the gadget that changed.
    pub gadget: Name<Gadget>,
    /// How the gadget changed.
    #[serde(flatten)]
    pub kind: ChangeKind,
}

/// The kinds of [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the `field` went from `old` to `new`")]
pub enum ChangeKind {
    /// A number changed in favour of the gadget's user.
    Buff { field: Field, old: f32, new: f32 },
    /// A number changed against the gadget's user.
    Nerf { field: Field, old: f32, new: f32 },
    /// The gadget's name, domain, class, delivery or payloads differ.
    Reworked,
    /// Only the newer library has the gadget.
    Added,
    /// Only the older library has the gadget.
    Removed,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gadget = &self.gadget;
        match self.kind {
            ChangeKind::Buff { field, old, new } => {
                write!(f, "buff      {gadget}: {field} {old} → {new}")
            }
            ChangeKind::Nerf { field, old, new } => {
                write!(f, "nerf      {gadget}: {field} {old} → {new}")
            }
            ChangeKind::Reworked => write!(f, "reworked  {gadget}"),
            ChangeKind::Added => write!(f, "added     {gadget}"),
            ChangeKind::Removed => write!(f, "removed   {gadget}"),
        }
    }
}

impl Library {
    /// Lists what `newer` has added or changed, in its order, and then what it has removed.
    pub fn diff(&self, newer: &Library) -> Vec<Change> {
        let mut changes = Vec::new();
        for gadget in &newer.gadgets {
            let kinds =
                self.get(&gadget.id).map_or(vec![ChangeKind::Added], |old| between(old, gadget));
            changes
                .extend(kinds.into_iter().map(|kind| Change { gadget: gadget.id.clone(), kind }));
        }
        let removed = self.gadgets.iter().filter(|it| newer.get(&it.id).is_none());
        changes
            .extend(removed.map(|it| Change { gadget: it.id.clone(), kind: ChangeKind::Removed }));
        changes
    }
}

fn between(older: &Gadget, newer: &Gadget) -> Vec<ChangeKind> {
    let nature = |it: &Gadget| (it.name.clone(), it.domain, it.class, it.delivery, it.does.clone());
    let numbers = Field::ALL.iter().filter_map(|&field| {
        let (old, new) = (older.profile.get(field), newer.profile.get(field));
        (old != new).then(|| match (new > old) == field.is_better_higher(newer.class) {
            true => ChangeKind::Buff { field, old, new },
            false => ChangeKind::Nerf { field, old, new },
        })
    });
    (nature(older) != nature(newer))
        .then_some(ChangeKind::Reworked)
        .into_iter()
        .chain(numbers)
        .collect()
}
