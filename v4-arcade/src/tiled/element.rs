use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use glam::Vec2;
use v4_core::content::{ContentError, Document, Files};

use super::{Read, json, xml};

/// No coordinate or size is believed beyond this many pixels.
const FARTHEST: f32 = 1e7;

#[derive(Clone, Debug)]
pub(super) enum Place {
    Offset(usize),
    Path(String),
}

#[derive(Debug)]
pub(super) struct Source {
    /// As [`Files`] knows it, for finding what the file refers to.
    pub path: String,
    pub document: Document,
}

/// A node in the shape of Tiled's XML, whichever syntax it was read from.
#[derive(Clone, Debug)]
pub(crate) struct Element {
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
    pub(super) source: Rc<Source>,
    pub(super) place: Place,
}

impl Element {
    pub(super) fn new(name: &str, source: &Rc<Source>, place: Place) -> Element {
        Element {
            name: name.into(),
            attributes: Vec::new(),
            children: Vec::new(),
            text: String::new(),
            source: source.clone(),
            place,
        }
    }

    /// The root of a file, which must be a `kind`. The text decides the syntax, not the extension.
    pub(super) fn open(files: &Files, path: &str, kind: &str) -> Read<Element> {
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
    pub(super) fn follow(&self, files: &Files, key: &str, kind: &str) -> Read<Option<Element>> {
        let Some(path) = self.path(key) else { return Ok(None) };
        let opened = Element::open(files, &path, kind);
        opened.map(Some).map_err(|error| self.error(format!("its {kind} cannot be read: {error}")))
    }

    /// The path in attribute `key`, taken from this file's folder.
    pub(super) fn path(&self, key: &str) -> Option<String> {
        self.text_of(key).map(|reference| Files::beside(&self.source.path, reference))
    }

    /// A copy without its contents, kept to blame in errors.
    pub(super) fn alone(&self) -> Element {
        Element {
            attributes: self.attributes.clone(),
            ..Element::new(&self.name, &self.source, self.place.clone())
        }
    }

    pub(crate) fn error(&self, cause: impl Display) -> ContentError {
        let message = match (self.text_of("name"), self.text_of("id")) {
            (Some(name), _) => format!("{} `{name}`: {cause}", self.name),
            (None, Some(id)) => format!("{} {id}: {cause}", self.name),
            (None, None) => format!("{}: {cause}", self.name),
        };
        match &self.place {
            Place::Offset(offset) => self.source.document.error_at_offset(*offset, message),
            Place::Path(path) => self.source.document.error(path, message),
        }
    }

    /// An attribute, unless it is missing or empty.
    pub(super) fn text_of(&self, key: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn whole<T: FromStr>(&self, key: &str) -> Read<Option<T>> {
        let parse = |text: &str| {
            let fault =
                |_| self.error(format!("`{key}` is `{text}`, which is no whole number in range"));
            text.trim_end_matches(".0").parse().map_err(fault)
        };
        self.text_of(key).map(parse).transpose()
    }

    /// A whole number that must be there, and above zero.
    pub(super) fn count(&self, key: &str) -> Read<i32> {
        let count =
            self.whole::<i32>(key)?.ok_or_else(|| self.error(format!("`{key}` is missing")))?;
        if count > 0 { Ok(count) } else { Err(self.error(format!("`{key}` must be above zero"))) }
    }

    pub(super) fn number(&self, key: &str, default: f32) -> Read<f32> {
        self.text_of(key).map_or(Ok(default), |text| self.parse_number(key, text))
    }

    pub(super) fn parse_number(&self, key: &str, text: &str) -> Read<f32> {
        let number = text.trim().parse().ok().filter(|number: &f32| number.abs() <= FARTHEST);
        number.ok_or_else(|| {
            self.error(format!("`{key}` is `{text}`, which is no number within ±{FARTHEST}"))
        })
    }

    pub(super) fn pair(&self, x: &str, y: &str, default: f32) -> Read<Vec2> {
        Ok(Vec2::new(self.number(x, default)?, self.number(y, default)?))
    }

    pub(super) fn flag(&self, key: &str) -> Option<bool> {
        self.text_of(key).map(is_yes)
    }

    /// Its class, which Tiled has written under two names over the years.
    pub(super) fn class(&self) -> Option<&str> {
        self.text_of("class").or(self.text_of("type"))
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }
}

pub(super) fn is_yes(text: &str) -> bool {
    text == "1" || text.eq_ignore_ascii_case("true")
}
