use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use serde::de::DeserializeOwned;

use super::document::with_path;
use super::fault::{Details, Fault};
use super::json::Node;
use super::{ContentError, Document};

/// One value of a [`Document`], not yet read. Reading a file a section at a time finds the faults
/// of each, and a section that is kept can take the blame for a fault found later.
#[derive(Clone)]
pub struct Section {
    document: Document,
    bytes: Range<usize>,
    path: String,
}

impl Section {
    pub(super) fn of(document: &Document, node: &Node<'_>) -> Section {
        let start = node.address() - document.text().as_ptr().addr();
        let bytes = start..start + node.text().len();
        Section { document: document.clone(), bytes, path: node.path().into() }
    }

    /// Deserializes the section as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        self.node().read().map_err(|fault| self.locate_fault(fault))
    }

    /// The items of a list.
    pub fn items(&self) -> Result<Vec<Section>, ContentError> {
        let items = self.node().items().map_err(|fault| self.locate_fault(fault))?;
        Ok(items.iter().map(|item| Section::of(&self.document, item)).collect())
    }

    /// The keys and values of an object, as written. A repeated key is an error.
    pub fn members(&self) -> Result<Vec<(String, Section)>, ContentError> {
        let mut seen = BTreeSet::new();
        let member = |(key, value): (String, Node<'_>)| {
            let (key, value) = (key.trim().to_owned(), Section::of(&self.document, &value));
            match seen.insert(key.to_lowercase()) {
                true => Ok((key, value)),
                false => Err(value.error(format!("`{key}` is given twice"))),
            }
        };
        self.node()
            .entries()
            .map_err(|fault| self.locate_fault(fault))?
            .into_iter()
            .map(member)
            .collect()
    }

    /// Makes an error about the section, with its line and its path.
    pub fn error(&self, cause: impl fmt::Display) -> ContentError {
        self.document.error_at_offset(self.bytes.start, with_path(&self.path, &cause))
    }

    fn node(&self) -> Node<'_> {
        Node::at(&self.document.text()[self.bytes.clone()], &self.path)
    }

    fn locate_fault(&self, fault: Fault) -> ContentError {
        let Details { message, place } = *fault.0;
        let Some((address, path)) = place else { return self.error(message) };
        let offset = address - self.document.text().as_ptr().addr();
        self.document.error_at_offset(offset, with_path(&path, &message))
    }
}

impl fmt::Debug for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.document.name(), self.path)
    }
}

impl Document {
    /// Deserializes the whole document as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        self.section()?.read()
    }

    /// The whole document as a section, to be read a part at a time. Fails if the text is not JSON.
    pub fn section(&self) -> Result<Section, ContentError> {
        self.root().map(|root| Section::of(self, &root))
    }
}
