use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use glam::Vec2;
use v4_core::content::{ContentError, Document, Files, UnknownName, loosely};

use crate::Result;

/// No coordinate or size is believed beyond this many pixels.
const FARTHEST: f32 = 1e7;

#[derive(Clone, Debug)]
pub(crate) enum Place {
    Offset(usize),
    Path(String),
}

#[derive(Debug)]
pub(crate) struct Source {
    /// As [`Files`] knows it, for finding what the file refers to.
    pub path: String,
    pub document: Document,
}

/// A node in the shape of Tiled's XML, whichever syntax it was read from.
#[derive(Clone, Debug)]
pub struct Element {
    pub(crate) name: String,
    pub(crate) attributes: Vec<(String, String)>,
    pub(crate) children: Vec<Element>,
    pub(crate) text: String,
    pub(crate) source: Rc<Source>,
    pub(crate) place: Place,
}

impl Element {
    pub(crate) fn new(name: &str, source: &Rc<Source>, place: Place) -> Element {
        Element {
            name: name.into(),
            attributes: Vec::new(),
            children: Vec::new(),
            text: String::new(),
            source: source.clone(),
            place,
        }
    }

    /// The path in attribute `key`, taken from this file's folder.
    pub(crate) fn path(&self, key: &str) -> Option<String> {
        self.text_of(key).map(|reference| Files::beside(&self.source.path, reference))
    }

    /// A copy without its contents, kept to blame in errors.
    pub(crate) fn alone(&self) -> Element {
        Element {
            attributes: self.attributes.clone(),
            ..Element::new(&self.name, &self.source, self.place.clone())
        }
    }

    /// An error about this part of the file, with its name and line.
    pub fn error(&self, cause: impl Display) -> ContentError {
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
    pub(crate) fn text_of(&self, key: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub(crate) fn whole<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            let fault =
                |_| self.error(format!("`{key}` is `{text}`, which is no whole number in range"));
            text.trim_end_matches(".0").parse().map_err(fault)
        };
        self.text_of(key).map(parse).transpose()
    }

    /// A whole number that must be there, and above zero.
    pub(crate) fn count(&self, key: &str) -> Result<i32> {
        let count =
            self.whole::<i32>(key)?.ok_or_else(|| self.error(format!("`{key}` is missing")))?;
        if count > 0 { Ok(count) } else { Err(self.error(format!("`{key}` must be above zero"))) }
    }

    pub(crate) fn number(&self, key: &str, default: f32) -> Result<f32> {
        self.text_of(key).map_or(Ok(default), |text| self.parse_number(key, text))
    }

    pub(crate) fn parse_number(&self, key: &str, text: &str) -> Result<f32> {
        let number = text.trim().parse().ok().filter(|number: &f32| number.abs() <= FARTHEST);
        number.ok_or_else(|| {
            self.error(format!("`{key}` is `{text}`, which is no number within ±{FARTHEST}"))
        })
    }

    pub(crate) fn pair(&self, x: &str, y: &str, default: f32) -> Result<Vec2> {
        Ok(Vec2::new(self.number(x, default)?, self.number(y, default)?))
    }

    pub(crate) fn flag(&self, key: &str) -> Option<bool> {
        self.text_of(key).map(is_yes)
    }

    /// The meaning of an attribute that holds one of some `words`, or the default if it is missing.
    pub(crate) fn choice<T: Copy + Default>(&self, key: &str, words: &[(&str, T)]) -> Result<T> {
        let Some(text) = self.text_of(key) else { return Ok(T::default()) };
        match words.iter().find(|(word, _)| loosely(word) == loosely(text)) {
            Some((_, meaning)) => Ok(*meaning),
            None => {
                Err(self.error(UnknownName::new(key, text, words.iter().map(|(word, _)| *word))))
            }
        }
    }

    /// `#rrggbb`, or `#aarrggbb` without its alpha.
    pub(crate) fn color(&self, key: &str) -> Option<[u8; 3]> {
        let digits = self.text_of(key)?.trim().trim_start_matches('#');
        let [_, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        matches!(digits.len(), 6 | 8).then_some([r, g, b])
    }

    /// Its class, which Tiled has written under two names over the years.
    pub(crate) fn class(&self) -> Option<&str> {
        self.text_of("class").or(self.text_of("type"))
    }

    pub(crate) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(crate) fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }
}

pub(crate) fn is_yes(text: &str) -> bool {
    text == "1" || text.eq_ignore_ascii_case("true")
}
