use v4_core::content::UnknownName;
use v4_core::{Key, Name, Tag};

use crate::{Montage, Parameter};

/// Why an [`Animator`](crate::Animator) did not do as it was asked. Nothing has changed.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The graph has no parameter, montage or section of that name.
    #[error("{0}")]
    Unknown(UnknownName),
    /// A number is infinite or NaN, or beyond its limit: a million for a parameter, and 100 for a speed.
    #[error("a number is not finite, or is beyond its limit")]
    OutOfRange,
    /// A number was given to a flag or a trigger, or something else than a trigger was fired.
    #[error("`{0}` is another kind of parameter: a flag is 0 or 1, and only a trigger is fired")]
    WrongKind(Name<Parameter>),
    /// The montage has no warp to give a target to.
    #[error("the montage `{0}` has no `warp`")]
    NoWarp(Name<Montage>),
    /// The montage is not playing.
    #[error("the montage `{0}` is not playing")]
    NotPlaying(Name<Montage>),
    /// The montage's `only-from` names nothing that is playing now.
    #[error("the montage `{0}` cannot begin from what is playing now")]
    NotFromHere(Name<Montage>),
}

impl Refusal {
    /// A stable tag for logs, such as `Animation.Unknown`.
    pub fn tag(&self) -> Tag {
        Tag::new(match self {
            Refusal::Unknown(_) => "Animation.Unknown",
            Refusal::OutOfRange => "Animation.OutOfRange",
            Refusal::WrongKind(_) => "Animation.WrongKind",
            Refusal::NoWarp(_) => "Animation.NoWarp",
            Refusal::NotPlaying(_) => "Animation.NotPlaying",
            Refusal::NotFromHere(_) => "Animation.NotFromHere",
        })
    }
}

/// As `Display`, because `unwrap` and a `main` that returns an error print this one.
impl std::fmt::Debug for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// A name in a graph, given as text or as a [`Key`]. With text, a refusal can suggest the right spelling.
#[derive(Debug)]
pub struct Lookup<'a, T> {
    pub(super) key: Key<T>,
    text: Option<&'a str>,
}

impl<'a, T> From<&'a str> for Lookup<'a, T> {
    fn from(text: &'a str) -> Self {
        Lookup { key: Key::new(text), text: Some(text) }
    }
}

impl<'a, T> From<&'a String> for Lookup<'a, T> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl<'a, T> From<&'a Name<T>> for Lookup<'a, T> {
    fn from(name: &'a Name<T>) -> Self {
        Lookup { key: name.key(), text: Some(name.as_str()) }
    }
}

impl<T> From<Key<T>> for Lookup<'_, T> {
    fn from(key: Key<T>) -> Self {
        Lookup { key, text: None }
    }
}

impl<T> Lookup<'_, T> {
    #[cold]
    pub(super) fn unknown<'k>(&self, kind: &str, known: impl Iterator<Item = &'k str>) -> Refusal {
        Refusal::Unknown(UnknownName::new(
            kind,
            self.text.unwrap_or(&format!("{:?}", self.key)),
            known,
        ))
    }
}
