use serde::{Deserialize, Serialize};
use v4_core::{Name, Tag};

use crate::{Layer, Montage, Placement, Section, State};

/// Something that happened in an [`Animator`](crate::Animator). Its [`step`](crate::Animator::step)
/// hands them over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event {
    /// A `layer` took a transition, and is now in this innermost `state`.
    Entered { layer: Name<Layer>, state: Name<State> },
    /// A notify, or a marker of a clip, was passed in either direction.
    Notify(Tag),
    /// A montage's time entered a window.
    WindowOpened(Tag),
    /// A montage's time left a window, or the montage ended within it. One follows each opening.
    WindowClosed(Tag),
    /// A `montage` began a `section`, or began it again.
    SectionBegan { montage: Name<Montage>, section: Name<Section> },
    /// A `montage`'s warp came to its sync marker, with the character `at` that place.
    Landed { montage: Name<Montage>, at: Placement },
    /// A `montage`'s warp came to its sync marker with the character only `at` that place, because the
    /// game's collisions held it back.
    FellShort { montage: Name<Montage>, at: Placement },
    /// A `montage` is over, and has begun to blend out. One follows each time that it is played.
    MontageEnded { montage: Name<Montage>, ending: Ending },
}

/// How a montage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// It played to its end.
    Finished,
    /// The game stopped it.
    Stopped,
    /// Another montage took its slot, or it was played again.
    Interrupted,
}

impl std::fmt::Display for Event {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Event::Entered { layer, state } => write!(f, "{layer} enters {state}"),
            Event::Notify(tag) => write!(f, "{tag}"),
            Event::WindowOpened(tag) => write!(f, "{tag} opens"),
            Event::WindowClosed(tag) => write!(f, "{tag} closes"),
            Event::SectionBegan { montage, section } if montage.key() == section.key().cast() => {
                write!(f, "{montage} begins")
            }
            Event::SectionBegan { montage, section } => write!(f, "{montage} begins {section}"),
            Event::Landed { montage, at } => write!(f, "{montage} lands at {:.2}", at.position),
            Event::FellShort { montage, at } => {
                write!(f, "{montage} falls short at {:.2}", at.position)
            }
            Event::MontageEnded { montage, ending: Ending::Finished } => {
                write!(f, "{montage} finishes")
            }
            Event::MontageEnded { montage, ending: Ending::Stopped } => {
                write!(f, "{montage} is stopped")
            }
            Event::MontageEnded { montage, ending: Ending::Interrupted } => {
                write!(f, "{montage} is interrupted")
            }
        }
    }
}
