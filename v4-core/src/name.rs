use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// 64-bit FNV-1a of the text in lower case. Saved states hold these, so it can never change.
pub(crate) const fn hash_name(text: &str) -> u64 {
    let (bytes, mut hash, mut at) = (text.as_bytes(), 0xcbf2_9ce4_8422_2325_u64, 0);
    while at < bytes.len() {
        hash = (hash ^ bytes[at].to_ascii_lowercase() as u64).wrapping_mul(0x100_0000_01b3);
        at += 1;
    }
    hash
}

/// How state refers to a definition of type `T`: a stable hash of its name, in any letter case.
///
/// ```
/// # use v4_core::Key;
/// struct Spell;
/// const FIREBALL: Key<Spell> = Key::new("Fireball");
/// assert_eq!(FIREBALL, "fireball".into());
/// ```
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Key<T> {
    hash: u64,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    /// The key of `name`.
    pub const fn new(name: &str) -> Self {
        Key { hash: hash_name(name), of: PhantomData }
    }

    /// Reinterprets the key as that of a definition of another type with the same name.
    pub const fn cast<U>(self) -> Key<U> {
        Key { hash: self.hash, of: PhantomData }
    }

    /// The key's 64-bit hash.
    pub const fn bits(self) -> u64 {
        self.hash
    }

    /// The key that has these [`bits`](Self::bits).
    pub const fn from_bits(bits: u64) -> Self {
        Key { hash: bits, of: PhantomData }
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> From<&str> for Key<T> {
    fn from(name: &str) -> Self {
        Key::new(name)
    }
}

impl<T> From<&String> for Key<T> {
    fn from(name: &String) -> Self {
        Key::new(name)
    }
}

impl<T> From<&Name<T>> for Key<T> {
    fn from(name: &Name<T>) -> Self {
        name.key
    }
}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:016x}", self.hash)
    }
}

/// How definitions name a `T`: the text, for messages, with its [`Key`]. Equal when the keys are.
pub struct Name<T> {
    key: Key<T>,
    text: Arc<str>,
}

impl<T> Name<T> {
    /// A name with this text.
    pub fn new(text: &str) -> Self {
        Name { key: Key::new(text), text: text.into() }
    }

    /// The name's stable hash.
    pub fn key(&self) -> Key<T> {
        self.key
    }

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl<T> Clone for Name<T> {
    fn clone(&self) -> Self {
        Name { key: self.key, text: self.text.clone() }
    }
}

impl<T> From<&str> for Name<T> {
    fn from(text: &str) -> Self {
        Name::new(text)
    }
}

impl<T> fmt::Display for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl<T> fmt::Debug for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl<T> Serialize for Name<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        crate::hashing::any_case(self.as_str(), to)
    }
}

impl<'de, T> Deserialize<'de> for Name<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match String::deserialize(from)?.trim() {
            "" => Err(serde::de::Error::custom("a name cannot be empty")),
            text => Ok(Name::new(text)),
        }
    }
}

/// Comparison by the fields named, without the bound on `T` that a derive would add.
macro_rules! compare_by {
    ($type:ident, $($field:ident),+) => {
        impl<T> PartialEq for $type<T> {
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&+
            }
        }
        impl<T> Eq for $type<T> {}
        impl<T> Ord for $type<T> {
            fn cmp(&self, other: &Self) -> Ordering {
                ($(self.$field),+).cmp(&($(other.$field),+))
            }
        }
        impl<T> PartialOrd for $type<T> {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }
        impl<T> Hash for $type<T> {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                $(self.$field.hash(hasher);)+
            }
        }
    };
}
pub(crate) use compare_by;

compare_by!(Key, hash);
compare_by!(Name, key);
