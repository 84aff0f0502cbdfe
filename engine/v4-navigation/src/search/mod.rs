//! Cheapest paths on a mesh.
//!
//! A shortest path turns only at corners, so the search is A* over corners, and finds each corner's
//! successors by scanning what it hides. Where areas of different cost meet, points along the
//! border count as corners too. An [`Index`] makes that quick, and changes no result's length.

mod expansion;
mod field;
mod frontier;
mod index;
mod landmarks;
mod links;
mod paged;
mod profile;
mod relax;
mod to_goal;
mod windows;

pub(crate) use self::field::{Field, UnfinishedField};
pub(crate) use self::index::Index;
pub(crate) use self::links::{AnchoredLink, Links};
pub(crate) use self::to_goal::Search;
use crate::surface::View;

/// All that a search reads.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub view: View<'a>,
    pub index: Option<&'a Index>,
    pub links: &'a Links,
}
