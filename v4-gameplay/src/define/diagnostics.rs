use std::collections::BTreeMap;
use std::fmt::Display;

use v4_core::Name;
use v4_core::content::{ContentError, Document, Findings, Named, Table};

/// Turns a fault in a definition into an error in the file that it came from.
#[derive(Clone, Debug, Default)]
pub(super) struct Diagnostics {
    /// By the definition's path, such as `effects.Burn`.
    files: BTreeMap<String, Document>,
    pub(super) findings: Findings,
}

impl Diagnostics {
    pub(super) fn report(&mut self, definition: &str, within: &str, cause: impl Display) {
        self.findings.push(self.error(definition, within, cause));
    }

    pub(super) fn error(
        &self,
        definition: &str,
        within: &str,
        cause: impl Display,
    ) -> ContentError {
        let path = format!("{definition}.{within}");
        let path = path.trim_end_matches('.');
        match self.files.get(definition) {
            Some(file) => file.error(path, cause),
            None => ContentError::new("(defined in Rust)", format!("{path}: {cause}")),
        }
    }

    pub(super) fn add<T: Named>(
        &mut self,
        (section, table): (&str, &mut Table<T>),
        rows: impl IntoIterator<Item = (Name<T>, T)>,
        file: Option<&Document>,
    ) {
        for (name, definition) in rows {
            let path = format!("{section}.{name}");
            match file {
                Some(file) => self.files.insert(path.clone(), file.clone()),
                None => self.files.remove(&path),
            };
            if let Err(cause) = table.insert(name, definition) {
                self.report(&path, "", cause);
            }
        }
    }
}
