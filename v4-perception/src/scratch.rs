use std::ops::Range;

use glam::Vec3;

use crate::index::Index;
use crate::mind::Contact;
use crate::turn::Look;

/// Room that is kept between batches, and is no part of the state.
#[derive(Debug)]
pub(crate) struct Scratch<E> {
    pub(crate) index: Index,
    /// Each target's id and position, close together.
    pub(crate) spots: Vec<(E, Vec3)>,
    pub(crate) found: Vec<(Vec3, u32)>,
    pub(crate) contacts: Vec<Contact<E>>,
    pub(crate) looks: Vec<Look>,
    /// For each observer, its part of `looks` and how many rays it gets.
    pub(crate) shares: Vec<(Range<usize>, usize)>,
}

impl<E> Default for Scratch<E> {
    fn default() -> Self {
        Scratch {
            index: Index::default(),
            spots: Vec::new(),
            found: Vec::new(),
            contacts: Vec::new(),
            looks: Vec::new(),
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
