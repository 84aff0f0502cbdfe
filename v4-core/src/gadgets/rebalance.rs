//! Changing a profile, with an entry in the ledger.

use super::{Entry, Field, Library, Row};
use crate::content::UnknownName;

/// Why a profile was not changed. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RebalanceRefusal {
    /// No gadget has that id. The message suggests the nearest.
    #[error("{0}")]
    UnknownGadget(UnknownName),
    /// The value is out of range, or would make the library invalid.
    #[error("{0}")]
    Invalid(String),
    /// The field already has that value.
    #[error("the {0} is that already")]
    Unchanged(Field),
    /// The reason is blank.
    #[error("a change needs a reason")]
    NoReason,
}

impl RebalanceRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            RebalanceRefusal::UnknownGadget(_) => "unknown-gadget",
            RebalanceRefusal::Invalid(_) => "invalid-profile",
            RebalanceRefusal::Unchanged(_) => "unchanged",
            RebalanceRefusal::NoReason => "no-reason",
        }
    }
}

impl Library {
    /// The balance ledger, with one row for each gadget.
    pub fn ledger(&self) -> &[Row] {
        &self.ledger
    }

    /// Changes a profile, and enters that in the ledger. [`to_json`](Self::to_json) gives the file with both.
    pub fn rebalance(
        &mut self,
        gadget: &str,
        field: Field,
        new: f32,
        reason: &str,
    ) -> Result<Entry, RebalanceRefusal> {
        // Without its sign, if it is zero.
        let new = new + 0.0;
        let mut changed = self.find(gadget).map_err(RebalanceRefusal::UnknownGadget)?.clone();
        let entry =
            Entry { field, old: changed.profile.get(field), new, reason: reason.trim().into() };
        field.check_range(new).map_err(RebalanceRefusal::Invalid)?;
        changed.profile.set(field, new);
        if entry.old == new {
            return Err(RebalanceRefusal::Unchanged(field));
        } else if entry.reason.is_empty() {
            return Err(RebalanceRefusal::NoReason);
        } else if let Some((_, cause)) = changed.faults(&self.gadgets).into_iter().next() {
            return Err(RebalanceRefusal::Invalid(cause));
        }
        let rows = self.ledger.iter_mut().filter(|row| row.gadget == changed.id);
        rows.for_each(|row| row.entries.push(entry.clone()));
        self.gadgets
            .iter_mut()
            .filter(|it| it.id == changed.id)
            .for_each(|it| it.profile = changed.profile);
        Ok(entry)
    }
}
