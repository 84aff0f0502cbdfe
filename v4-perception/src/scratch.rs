use std::ops::Range;

use crate::in_view::FoundPoint;
use crate::index::SpatialIndex;
use crate::mind::Contact;
use crate::mind_update::SightCheck;
use crate::target_points::TargetPoints;

/// Room that is kept between batches, and is no part of the state.
#[derive(Debug)]
pub(crate) struct Scratch<E> {
    pub(crate) index: SpatialIndex,
    pub(crate) targets: TargetPoints<E>,
    pub(crate) slots: Vec<u32>,
    pub(crate) found: Vec<FoundPoint>,
    pub(crate) contacts: Vec<Contact<E>>,
    pub(crate) checks: Vec<SightCheck<E>>,
    /// For each observer, its part of `checks` and how many rays it gets.
    pub(crate) shares: Vec<(Range<usize>, usize)>,
}

impl<E> Default for Scratch<E> {
    fn default() -> Self {
        Scratch {
            index: SpatialIndex::default(),
            targets: TargetPoints::default(),
            slots: Vec::new(),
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
