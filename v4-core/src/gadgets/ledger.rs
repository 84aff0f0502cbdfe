//! How each profile came to be what it is.

use serde::{Deserialize, Serialize};

use super::{Field, Gadget, Profile};
use crate::Name;

/// One gadget's balance history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// The id of the gadget.
    pub gadget: Name<Gadget>,
    /// The profile that the gadget began with.
    pub opening: Profile,
    /// Every change to the profile, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Entry>,
}

/// One change to a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Entry {
    /// The number that changed.
    pub field: Field,
    /// The value before the change.
    pub old: f32,
    /// The value after the change.
    pub new: f32,
    /// Why the change was made.
    pub reason: String,
}
