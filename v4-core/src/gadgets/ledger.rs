//! How each profile came to be what it is.

use serde::{Deserialize, Serialize};

use super::{Field, Gadget, Profile};
use crate::Name;

/// One gadget's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// Whose it is.
    pub gadget: Name<Gadget>,
    /// The profile that it began with.
    pub opening: Profile,
    /// Every change since, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Entry>,
}

/// One change to a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What changed.
    pub field: Field,
    /// From this.
    pub old: f32,
    /// To this.
    pub new: f32,
    /// Why.
    pub reason: String,
}
