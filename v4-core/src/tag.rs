use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::name::hash_name;

#[derive(Clone)]
enum Text {
    Static(&'static str),
    Shared(Arc<str>),
}

/// A dotted, hierarchical label such as `State.Stunned.Hard`, in any letter case.
///
/// A tag carries its own name, so there is no table to register it in.
///
/// ```
/// # use v4_core::Tag;
/// const STUNNED: Tag = Tag::new("State.Stunned");
/// assert!(STUNNED.is_within(&Tag::new("State")));
/// assert!(!STUNNED.is_within(&Tag::new("Stat")));
/// ```
#[doc(alias = "GameplayTag")]
#[derive(Clone)]
pub struct Tag {
    hash: u64,
    text: Text,
}

impl Tag {
    /// The tag with this name. For text from outside, use [`str::parse`].
    ///
    /// # Panics
    /// If a part is empty or holds a space. In a `const`, that is a compile error.
    pub const fn new(name: &'static str) -> Tag {
        assert!(is_well_formed(name), "a tag is words joined by single dots, with no spaces");
        Tag { hash: hash_name(name), text: Text::Static(name) }
    }

    /// The tag's name, as it was written.
    #[inline]
    pub fn as_str(&self) -> &str {
        match &self.text {
            Text::Static(text) => text,
            Text::Shared(text) => text,
        }
    }

    /// Whether this is `parent`, or lies below it.
    #[inline]
    pub fn is_within(&self, parent: &Tag) -> bool {
        self.is_within_name(parent.as_str())
    }

    /// Whether this is the tag of that name, or lies below it.
    #[inline]
    pub fn is_within_name(&self, parent: &str) -> bool {
        let (own, above) = (self.as_str().as_bytes(), parent.as_bytes());
        match own.get(above.len()) {
            // Most names that differ do so at once.
            _ if own.first().map(u8::to_ascii_lowercase)
                != above.first().map(u8::to_ascii_lowercase) =>
            {
                false
            }
            None => own.eq_ignore_ascii_case(above),
            Some(b'.') => own[..above.len()].eq_ignore_ascii_case(above),
            Some(_) => false,
        }
    }
}

const fn is_well_formed(name: &str) -> bool {
    let (bytes, mut at, mut after_dot) = (name.as_bytes(), 0, true);
    while at < bytes.len() {
        let is_dot = bytes[at] == b'.';
        if bytes[at] <= b' ' || (is_dot && after_dot) {
            return false;
        }
        after_dot = is_dot;
        at += 1;
    }
    !after_dot
}

impl PartialEq for Tag {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.as_str().eq_ignore_ascii_case(other.as_str())
    }
}

impl Eq for Tag {}

impl Ord for Tag {
    fn cmp(&self, other: &Self) -> Ordering {
        let lower = |byte: u8| byte.to_ascii_lowercase();
        self.as_str().bytes().map(lower).cmp(other.as_str().bytes().map(lower))
    }
}

impl PartialOrd for Tag {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Tag {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tag({self})")
    }
}

impl FromStr for Tag {
    type Err = InvalidTag;
    fn from_str(name: &str) -> Result<Self, InvalidTag> {
        if !is_well_formed(name) {
            return Err(InvalidTag(name.into()));
        }
        Ok(Tag { hash: hash_name(name), text: Text::Shared(name.into()) })
    }
}

impl Serialize for Tag {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        crate::hashing::any_case(self.as_str(), to)
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.trim().parse().map_err(serde::de::Error::custom)
    }
}

/// Text that cannot name a [`Tag`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a tag: write words joined by single dots, with no spaces")]
pub struct InvalidTag(String);

/// Counted tags: one added twice stays until it is removed twice.
///
/// Kept in order of name, so the order in which tags were added never reaches a save or a hash.
#[doc(alias = "GameplayTagContainer")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Tag, u32)>")]
pub struct TagSet(Vec<(Tag, u32)>);

impl TagSet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one grant of `tag`, and returns how many there are now.
    pub fn add(&mut self, tag: Tag) -> u32 {
        self.add_many(tag, 1)
    }

    fn add_many(&mut self, tag: Tag, grants: u32) -> u32 {
        let at = self.0.binary_search_by(|(held, _)| held.cmp(&tag)).unwrap_or_else(|at| {
            self.0.insert(at, (tag, 0));
            at
        });
        self.0[at].1 = self.0[at].1.saturating_add(grants);
        self.0[at].1
    }

    /// Takes away one grant of exactly `tag`, and returns how many are left; `None` if it had none.
    pub fn remove(&mut self, tag: &Tag) -> Option<u32> {
        let at = self.0.iter().position(|(held, _)| held == tag)?;
        self.0[at].1 -= 1;
        let left = self.0[at].1;
        if left == 0 {
            self.0.remove(at);
        }
        Some(left)
    }

    /// Whether the set holds `tag` or one below it.
    pub fn has(&self, tag: &Tag) -> bool {
        self.iter().any(|held| held.is_within(tag))
    }

    /// Whether the set [has](Self::has) every one of `tags`. True of no tags.
    pub fn has_all<'a>(&self, tags: impl IntoIterator<Item = &'a Tag>) -> bool {
        tags.into_iter().all(|tag| self.has(tag))
    }

    /// Whether the set [has](Self::has) at least one of `tags`. False of no tags.
    pub fn has_any<'a>(&self, tags: impl IntoIterator<Item = &'a Tag>) -> bool {
        tags.into_iter().any(|tag| self.has(tag))
    }

    /// How many grants of exactly `tag` the set holds, not counting tags below it.
    pub fn count(&self, tag: &Tag) -> u32 {
        self.0.iter().find(|(held, _)| held == tag).map_or(0, |(_, grants)| *grants)
    }

    /// Each tag once, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = &Tag> {
        self.0.iter().map(|(tag, _)| tag)
    }

    /// Whether the set holds no tags.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<(Tag, u32)>> for TagSet {
    fn from(counted: Vec<(Tag, u32)>) -> Self {
        let mut set = TagSet::new();
        for (tag, grants) in counted.into_iter().filter(|(_, grants)| *grants > 0) {
            set.add_many(tag, grants);
        }
        set
    }
}

impl FromIterator<Tag> for TagSet {
    fn from_iter<I: IntoIterator<Item = Tag>>(tags: I) -> Self {
        tags.into_iter().map(|tag| (tag, 1)).collect::<Vec<_>>().into()
    }
}
