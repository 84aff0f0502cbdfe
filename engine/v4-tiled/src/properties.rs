use std::collections::BTreeMap;

use v4_core::content::loosely;

use crate::element::is_yes;
use crate::{Element, Result};

/// Custom properties, found by name in any spelling.
#[derive(Clone, Debug, Default)]
pub struct Properties(pub(crate) BTreeMap<String, Element>);

impl Properties {
    pub(crate) fn of(element: &Element) -> Properties {
        let all = element.all("properties").flat_map(|properties| properties.all("property"));
        Properties(all.filter_map(|it| Some((loosely(it.text_of("name")?), it.clone()))).collect())
    }

    /// A property's value as text, whatever its type.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(&loosely(name))?.text_of("value")
    }

    /// A property's value as a number. It is an error if the property holds something else.
    pub fn number(&self, name: &str) -> Result<Option<f32>> {
        let property = self.0.get(&loosely(name)).zip(self.text(name));
        property.map(|(element, text)| element.parse_number("value", text)).transpose()
    }

    /// The names of all the properties, as they were written.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().filter_map(|it| it.text_of("name"))
    }

    /// Whether a property is there and true.
    pub fn is_set(&self, name: &str) -> bool {
        self.text(name).is_some_and(is_yes)
    }
}
