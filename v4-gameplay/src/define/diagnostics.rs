use std::collections::BTreeMap;
use std::fmt::Display;

use v4_core::Name;
use v4_core::content::{ContentError, Document, Findings, Named, Table};

/// Turns a fault in a definition into an error in the file that it came from.
#[derive(Clone, Debug, Default)]
pub(super) struct Diagnostics {
    /// By the definition's path, such as `effects.Burn`: its file, and its path there. The two paths
    /// differ for a stage that follows those of another file.
    files: BTreeMap<String, (Document, String)>,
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
        let place = self.files.get(definition);
        let path = format!("{}.{within}", place.map_or(definition, |(_, path)| path));
        let path = path.trim_end_matches('.');
        match place {
            Some((file, _)) => file.error(path, cause),
            None => ContentError::new("(defined in Rust)", format!("{path}: {cause}")),
        }
    }

    pub(super) fn place(&mut self, definition: String, file: &Document, path: String) {
        self.files.insert(definition, (file.clone(), path));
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
                Some(file) => self.place(path.clone(), file, path.clone()),
                None => drop(self.files.remove(&path)),
            }
            if let Err(cause) = table.insert(name, definition) {
                self.report(&path, "", cause);
            }
        }
    }
}
