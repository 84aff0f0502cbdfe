use std::ops::Range;

use glam::Vec3;

use crate::index::SpatialIndex;
use crate::mind::Contact;
use crate::mind_update::SightCheck;

/// Room that is kept between batches, and is no part of the state.
#[derive(Debug)]
pub(crate) struct Scratch<E> {
    pub(crate) index: SpatialIndex,
    /// Each target's id and position, close together.
    pub(crate) positions: Vec<(E, Vec3)>,
    pub(crate) found: Vec<(Vec3, u32)>,
    pub(crate) contacts: Vec<Contact<E>>,
    pub(crate) checks: Vec<SightCheck>,
    /// For each observer, its part of `checks` and how many rays it gets.
    pub(crate) shares: Vec<(Range<usize>, usize)>,
}

impl<E> Default for Scratch<E> {
    fn default() -> Self {
        Scratch {
            index: SpatialIndex::default(),
            positions: Vec::new(),
            found: Vec::new(),
            contacts: Vec::new(),
            checks: Vec::new(),
            shares: Vec::new(),
        }
    }
}

impl<E> Clone for Scratch<E> {
    fn clone(&self) -> Self {
        Scratch::default()
    }
}

impl<E> PartialEq for Scratch<E> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
