use std::collections::BTreeMap;

use serde::Deserialize;

use super::Domain;
use crate::content::{ContentError, Files, Version};

/// The counts that [`Library::check`](super::Library::check) holds a library to. The default asks
/// for none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Quotas {
    version: Version<1>,
    /// How many gadgets each domain has.
    #[serde(default)]
    pub domains: BTreeMap<Domain, usize>,
    /// How many classes are in use.
    pub classes: Option<usize>,
}

impl Quotas {
    /// Reads `gadgets/quotas.json`, whose keys are these fields and `version`.
    pub fn load(files: &Files) -> Result<Quotas, ContentError> {
        files.document("gadgets/quotas.json")?.read()
    }
}

#[cfg(feature = "schema")]
crate::has_format!(Quotas, Quotas, "gadget-quotas");
