use std::fmt;
use std::marker::PhantomData;
use std::sync::OnceLock;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Serialize};

use super::{KnownNames, UnknownName};
use crate::{Key, Name};

/// A type of definition that a [`Table`] holds.
pub trait Named {
    /// What error messages call this type of definition: `effect`, `weapon`.
    const KIND: &'static str;
}

/// The error for a name that is taken, or that hashes like one that is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DuplicateName(String);

/// Definitions by name, found by [`Key`]. In a file it is an object with the names as keys.
///
/// It is ordered by key, so neither the order of a file nor that of loading has any effect.
#[derive(Clone, Debug)]
pub struct Table<T> {
    keys: Vec<Key<T>>,
    rows: Vec<(Name<T>, T)>,
    /// Made when a name is first not found.
    spellings: OnceLock<Box<KnownNames>>,
}

impl<T: PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table { keys: Vec::new(), rows: Vec::new(), spellings: OnceLock::new() }
    }
}

impl<T> Table<T> {
    /// Looks up a definition by name or key.
    pub fn get(&self, key: impl Into<Key<T>>) -> Option<&T> {
        self.entry(key).map(|(_, definition)| definition)
    }

    /// Looks up a definition, with its name as it was written.
    pub fn entry(&self, key: impl Into<Key<T>>) -> Option<(&Name<T>, &T)> {
        let key = key.into();
        // Over a few keys, a scan is quicker than a search.
        let at = match self.keys.len() {
            ..=16 => self.keys.iter().position(|own| *own == key),
            _ => self.keys.binary_search(&key).ok(),
        };
        let (name, definition) = &self.rows[at?];
        Some((name, definition))
    }

    /// Every definition with its name, in order of key.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Name<T>, &T)> {
        self.rows.iter().map(|(name, definition)| (name, definition))
    }

    /// Every name as it was written, in order of key.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|(name, _)| name.as_str())
    }

    /// The few names that `name` could be a slip for. See [`KnownNames::near`].
    pub fn names_near(&self, name: &str) -> impl Iterator<Item = &str> {
        let sort = || Box::new(self.names().collect());
        self.spellings.get_or_init(sort).near(name)
    }
}

impl<T: Named> Table<T> {
    /// Mutable access to every definition, with its name, in order of key.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Name<T>, &mut T)> {
        self.rows.iter_mut().map(|(name, definition)| (&*name, definition))
    }

    /// Adds a definition. Refuses a name that is taken or hashes like another.
    pub fn insert(&mut self, name: impl Into<Name<T>>, definition: T) -> Result<(), DuplicateName> {
        let name = name.into();
        match self.keys.binary_search(&name.key()) {
            Ok(at) if self.rows[at].0.as_str().eq_ignore_ascii_case(name.as_str()) => {
                Err(DuplicateName(format!("the {} `{name}` is defined twice", T::KIND)))
            }
            Ok(at) => Err(DuplicateName(format!(
                "`{name}` and `{}` hash alike; rename one",
                self.rows[at].0
            ))),
            Err(at) => {
                self.spellings.take();
                self.keys.insert(at, name.key());
                self.rows.insert(at, (name, definition));
                Ok(())
            }
        }
    }

    /// Looks up a definition by name. The error suggests the nearest name.
    pub fn find(&self, name: &str) -> Result<&T, UnknownName> {
        self.get(name).ok_or_else(|| UnknownName::new(T::KIND, name, self.names_near(name)))
    }
}

impl<T> IntoIterator for Table<T> {
    type Item = (Name<T>, T);
    type IntoIter = std::vec::IntoIter<(Name<T>, T)>;
    fn into_iter(self) -> Self::IntoIter {
        self.rows.into_iter()
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}

impl<'de, T: Named + Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Rows(PhantomData))
    }
}

struct Rows<T>(PhantomData<T>);

impl<'de, T: Named + Deserialize<'de>> de::Visitor<'de> for Rows<T> {
    type Value = Table<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object with one key for each {}", T::KIND)
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Table<T>, M::Error> {
        let mut rows: Vec<(Name<T>, T)> = Vec::new();
        while let Some(row) = map.next_entry()? {
            rows.push(row);
        }
        // In order, each insertion is at the end. Cached keys need one sort compiled for all tables.
        rows.sort_by_cached_key(|(name, _)| name.key().bits());
        let mut table = Table::default();
        for (name, definition) in rows {
            table.insert(name, definition).map_err(de::Error::custom)?;
        }
        Ok(table)
    }
}
