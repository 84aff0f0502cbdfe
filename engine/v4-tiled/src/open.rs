//! Opening a map, a tileset or a template, in either syntax.

use std::rc::Rc;

use v4_core::content::{ContentError, Files};

use crate::element::{Element, Source};
use crate::{Result, json, xml};

impl Element {
    /// The root of a file, which must be a `kind`. The text decides the syntax, not the extension.
    pub(crate) fn open(files: &Files, path: &str, kind: &str) -> Result<Element> {
        let source = Rc::new(Source { path: path.into(), document: files.document(path)? });
        let fault = |cause: String| Err(ContentError::new(source.document.name(), cause));
        let root = match source.document.text().trim_start().chars().next() {
            Some('<') => xml::read(&source)?,
            Some('{') => json::read(&source)?,
            Some(_) => {
                return fault(format!("this is not a Tiled {kind}: it is neither XML nor JSON"));
            }
            None => return fault("the file is empty".into()),
        };
        match &*root.name {
            found if found == kind => Ok(root),
            found @ ("map" | "tileset" | "template") => {
                fault(format!("this is a Tiled {found}, not a {kind}"))
            }
            _ => fault(format!("this is not a Tiled {kind}")),
        }
    }

    /// Opens the file that attribute `key` names. An error in it says who wanted it.
    pub(crate) fn follow(&self, files: &Files, key: &str, kind: &str) -> Result<Option<Element>> {
        let Some(path) = self.path(key) else { return Ok(None) };
        let opened = Element::open(files, &path, kind);
        opened.map(Some).map_err(|error| self.error(format!("its {kind} cannot be read: {error}")))
    }
}
