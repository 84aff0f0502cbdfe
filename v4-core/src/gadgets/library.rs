//! A set of gadgets, and its file.

use serde::{Deserialize, Serialize};

use super::{Gadget, Quotas, Row};
use crate::Key;
use crate::content::{Document, Files, Findings, UnknownName, Version};

/// The path of the gadget library within [`default_files`].
pub const FILE: &str = "gadgets/gadgets.json";
/// Each is compared with all the others.
const MAX_GADGETS: usize = 256;

/// The built-in gadgets, under `gadgets/`.
pub fn default_files() -> Files {
    crate::embed!("content", ["gadgets/gadgets.json", "gadgets/quotas.json", "gadgets/text/pt.ftl"])
}

/// A gadget library: up to 256 gadgets, no two alike, with a ledger that accounts for every number.
#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    pub(super) gadgets: Vec<Gadget>,
    pub(super) ledger: Vec<Row>,
}

/// The gadgets, and the record of their balance.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Every gadget.
    gadgets: Vec<Gadget>,
    /// Each gadget's first figures, and every change to them since.
    #[serde(default)]
    ledger: Vec<Row>,
}

impl Library {
    /// V4's own library of 60 gadgets.
    pub fn shipped() -> Library {
        let file = default_files().document(FILE).map_err(Findings::from);
        file.and_then(|it| Library::read(&it)).expect("the shipped gadgets are valid")
    }

    /// Reads a JSON file of `version`, `gadgets` and `ledger`, and reports every fault at once.
    pub fn read(file: &Document) -> Result<Library, Findings> {
        Library::check(file, &Quotas::default())
    }

    /// Reads a library as [`read`](Self::read) does, and also checks it against `quotas`.
    pub fn check(file: &Document, quotas: &Quotas) -> Result<Library, Findings> {
        let (File { gadgets, ledger, .. }, mut found) = (file.read()?, Findings::default());
        if gadgets.len().max(ledger.len()) > MAX_GADGETS {
            return Err(file
                .error("gadgets", format!("there can be at most {MAX_GADGETS}"))
                .into());
        }
        let library = Library { gadgets, ledger };
        library.check_gadgets(file, &mut found);
        library.check_ledger(file, &mut found);
        library.check_quotas(file, quotas, &mut found);
        found.or(library)
    }

    /// Every gadget, in the file's order.
    pub fn gadgets(&self) -> &[Gadget] {
        &self.gadgets
    }

    /// Looks up a gadget by id.
    pub fn get(&self, id: impl Into<Key<Gadget>>) -> Option<&Gadget> {
        let id = id.into();
        self.gadgets.iter().find(|it| it.id.key() == id)
    }

    /// Looks up a gadget by id. The error suggests the nearest id.
    pub fn find(&self, id: &str) -> Result<&Gadget, UnknownName> {
        self.get(id.trim()).ok_or_else(|| {
            UnknownName::new("gadget", id, self.gadgets.iter().map(|it| it.id.as_str()))
        })
    }

    /// Writes the library as JSON that [`read`](Self::read) accepts, with a line for each gadget
    /// and each ledger row.
    pub fn to_json(&self) -> String {
        fn lines(rows: &[impl Serialize]) -> String {
            let line = |row| serde_json::to_string(row).expect("rows have only string keys");
            Vec::from_iter(rows.iter().map(line)).join(",\n    ")
        }
        let (gadgets, ledger) = (lines(&self.gadgets), lines(&self.ledger));
        format!(
            "{{\n  \"version\": 1,\n  \"gadgets\": [\n    {gadgets}\n  ],\n  \"ledger\": [\n    {ledger}\n  ]\n}}\n"
        )
    }
}

#[cfg(feature = "schema")]
crate::has_format!(Library, File, "gadgets");
