use v4_core::content::Named;
use v4_core::{Key, Name, Tag};

use crate::{Chooser, Warp};

/// An action that the game plays over a layer of an [`AnimGraph`](crate::AnimGraph), such as a strike
/// or a reload.
#[derive(Clone, Debug)]
pub struct Montage {
    pub(crate) layer: usize,
    /// Not empty.
    pub(crate) sections: Vec<Section>,
    /// A parameter, and the section to begin in for each of its values.
    pub(crate) choice: Option<(usize, Chooser<usize>)>,
    pub(crate) speed: f32,
    /// In seconds.
    pub(crate) blend_in: f32,
    pub(crate) blend_out: f32,
    /// Whether it stays in its last pose until it is stopped.
    pub(crate) holds: bool,
    /// The states and montages during which it can begin. With `None`, any.
    pub(crate) only_from: Option<Vec<Key<()>>>,
}

impl Montage {
    pub(crate) fn index_of(&self, section: Key<Section>) -> Option<usize> {
        self.sections.iter().position(|own| own.name.key() == section)
    }
}

impl Named for Montage {
    const KIND: &'static str = "montage";
}

/// One part of a [`Montage`].
#[derive(Clone, Debug)]
pub struct Section {
    pub(crate) name: Name<Section>,
    /// The index among the graph's clips.
    pub(crate) clip: usize,
    pub(crate) duration: f32,
    /// In order of time. One is passed when the time goes from at most its own to beyond it, or back.
    pub(crate) marks: Vec<(f32, Mark)>,
    pub(crate) next: Option<usize>,
    pub(crate) warp: Option<Warp>,
    /// For each section, whether that begins in the pose that this one ends in.
    pub(crate) runs_into: Vec<bool>,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// A window's end comes before another's beginning at the same time.
    WindowEnd(Tag),
    Notify(Tag),
    /// With the time of the window's end.
    WindowStart(Tag, f32),
}
